"""An amount is missing exactly when some positive filling changes the tax."""

import pytest
from law.facts import (
    CHILD,
    COUPLE,
    DOMESTIC,
    FARM,
    SEPARATE,
    born,
    crew,
    deduction,
    event,
    home_cost,
    income,
    job,
    kin,
    lives,
    maintains,
    married,
    solve,
    total,
)

X = "unknown"
SHARED = income() + CHILD + lives("Ida", "Nell")

MATTERS = {
    "her income": income(X),
    "her whole income": total(X) + income(900),
    "an income with no amount": event("income", agent="Ida", start="2015-12-31"),
    "a spouse's income on a joint return": COUPLE + income(X, "Omar"),
    "a deduction": income() + deduction(X),
    "a deduction that can save only a dollar": income(2_004) + deduction(X),
    "wages": job(X),
    "wages with ten dollars of room under the cap": job(6_990) + job(X),
    "last year's wages, which make an employer": job(900) + job(X, year=2014),
    "farm pay that may reach the threshold": crew(2, 7_000, purpose=FARM) + job(X, purpose=FARM),
    "her share of the home": SHARED + maintains(amount=X),
    "another's payments for the home": SHARED + home_cost(60) + home_cost(X, "Hugo"),
    "a couple's income on separate returns": married() + total(80_000, ["Ida", "Omar"]),
}
IRRELEVANT = {
    "income of another year": income() + income(X, year=2014),
    "income within a stated total": total(50_000) + income(X),
    "a spouse's income on a separate return": income() + married() + income(X, "Omar"),
    "a spouse's deduction on a separate return": income() + SEPARATE + deduction(X, "Omar"),
    "a mother's income": income() + kin("mother", "Vera") + income(X, "Vera"),
    "a deduction with no income to reduce": income(1_500) + deduction(X),
    "wages above the cap": job(7_000) + job(X),
    "pay to a parent": job(X) + kin("mother", "Lena"),
    "one farm worker's pay": job(X, purpose=FARM),
    "domestic service paid in kind": job(X, purpose=DOMESTIC, paid={"means": "goods"}),
    "the only payments for the home": SHARED + home_cost(X),
    "a share that cannot exceed half": SHARED + maintains(amount=X) + maintains("Hugo", amount=50),
    "a couple's income on a joint return": COUPLE + total(80_000, ["Ida", "Omar"]) + income(9_000, "Omar"),
}


@pytest.mark.parametrize("facts", MATTERS.values(), ids=MATTERS)
@pytest.mark.parametrize("check", [True, False])
def test_an_amount_that_can_change_the_tax_is_missing(facts, check):
    assessment = solve(facts, check=check)
    assert (assessment.tax, assessment.errors) == (None, [])
    [gap] = assessment.missing
    assert len({reading.tax for reading in gap.readings}) > 1


@pytest.mark.parametrize("facts", IRRELEVANT.values(), ids=IRRELEVANT)
def test_an_amount_that_cannot_change_the_tax_leaves_the_answer(facts):
    taxes = {solve(facts.replace(f'"{X}"', filling)).tax for filling in ("1", "40")}
    assert taxes == {solve(facts).tax} != {None}


def test_a_total_withheld_in_one_place_and_given_in_another_is_known():
    assert solve(total(50_000) + total(X)).tax == solve(total(50_000)).tax is not None


def test_the_readings_are_likely_fillings_with_their_taxes():
    [gap] = solve(income(X, name="salary", sentence=2)).missing
    assert (gap.event, gap.sentences) == ("salary", [2])
    assert [(reading.text, reading.tax) for reading in gap.readings] == [
        ("The income of Ida in 2015 is $30,000", solve(income(30_000)).tax),
        ("The income of Ida in 2015 is $90,000", solve(income(90_000)).tax),
    ]


@pytest.mark.parametrize(("workers", "missing"), [(2, 0), (3, 3), (40, 40)])
def test_amounts_that_matter_only_together_are_all_missing(workers, missing):
    assert len(solve(crew(workers, X, purpose=FARM)).missing) == missing


def test_only_the_amounts_that_matter_are_reported():
    assessment = solve(income(X, name="hers") + married() + income(X, "Omar"))
    assert [gap.event for gap in assessment.missing] == ["hers"]


def test_an_amount_that_matters_under_one_side_of_a_conflict_is_missing():
    ages = born("Lena", "2000-01-01", sentence=1) + born("Lena", "1980-01-01", sentence=2)
    assessment = solve(job(X) + kin("daughter", "Lena") + ages)
    assert (len(assessment.missing), len(assessment.conflicts)) == (1, 1)
