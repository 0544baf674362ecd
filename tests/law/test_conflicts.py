"""The engine abstains on a conflict exactly when the conflict changes the tax."""

import pytest
from law.facts import (
    CHILD,
    CHILD_AT_HOME,
    COUPLE,
    SEPARATE,
    WIDOW,
    YEAR,
    born,
    deduction,
    denied,
    died,
    event,
    home_cost,
    income,
    job,
    joint,
    kin,
    lives,
    maintains,
    married,
    solve,
    total,
)

LAST_YEAR = {"start": "2014-01-01", "end": "2014-12-31"}
MOTHER, SHARED = kin("mother", "Vera"), CHILD + lives("Ida", "Nell")
BLIND, ALIEN = event("blindness", agent="Ida"), event("nonresident_alien", agent="Ida")
STANDARD = event("standard_deduction", agent="Ida", **YEAR)

# The kind, the facts, the statement that contradicts them, and consistent facts for the second reading.
CONFLICTS = {
    "not married": ("marital_status", COUPLE, denied("marriage", agent="Ida", **YEAR), ""),
    "married during the year": (
        "marital_status",
        married(start="2015-12-30"),
        denied("marriage", agent=["Omar", "Ida"], **YEAR),
        "",
    ),
    "unmarried in the year of death": (
        "marital_status",
        WIDOW,
        denied("marriage", agent="Ida", **LAST_YEAR),
        CHILD_AT_HOME,
    ),
    "two spouses": ("marital_status", SEPARATE, married(other="Hugo", sentence=9), married()),
    "separate returns": ("filing_status", COUPLE, event("separate_return", agent="Omar", **YEAR), married()),
    "no joint return": ("filing_status", COUPLE, denied("joint_return", agent="Ida", **YEAR), married()),
    "no dependents": ("dependents", CHILD_AT_HOME, denied("dependency", agent="Ida", **YEAR), ""),
    "no dependents on a joint return": (
        "dependents",
        COUPLE + kin("son", "Max", ["Ida", "Omar"]),
        denied("dependency", agent="Ida"),
        COUPLE,
    ),
    "not that dependent": (
        "dependents",
        MOTHER + CHILD,
        denied("dependency", agent="Ida", patient="Vera"),
        CHILD,
    ),
    "not her mother": ("kinship", MOTHER, denied("mother", agent="Vera", patient="Ida"), ""),
    "not her daughter, from the other side": (
        "kinship",
        MOTHER,
        denied("daughter", agent="Ida", patient="Vera"),
        "",
    ),
    "not her sister, from the other side": (
        "kinship",
        kin("brother", "Max"),
        denied("sister", agent="Ida"),
        "",
    ),
    "lived apart": ("residence", CHILD_AT_HOME, denied("residence", agent=["Nell", "Ida"], **YEAR), CHILD),
    "not in that home": (
        "residence",
        CHILD_AT_HOME,
        denied("residence", agent="Nell", patient="house"),
        CHILD,
    ),
    "another home": ("residence", CHILD_AT_HOME, lives("Nell", home="college", sentence=9, **YEAR), CHILD),
    "paid nothing": ("maintenance", SHARED + home_cost(1), denied("maintenance", agent="Ida", **YEAR), CHILD),
    "another maintainer": ("maintenance", CHILD_AT_HOME, maintains("Hugo", sentence=9, **YEAR), CHILD),
    "a maintainer against weights": (
        "maintenance",
        SHARED + home_cost(1),
        maintains("Hugo", sentence=9),
        CHILD,
    ),
    "alive": ("death", WIDOW, denied("death", agent="Omar", end="2015-12-31"), married() + CHILD_AT_HOME),
    "two deaths": ("death", WIDOW, died("Omar", "2011-01-01", sentence=9), CHILD_AT_HOME),
    "a joint return after death": ("death", married() + died("Omar", "2012-01-01"), joint(), COUPLE),
    "two births": ("birth_date", born("Ida", "1940-01-01"), born("Ida", "1970-01-01", sentence=9), ""),
    "not blind": ("blindness", BLIND, denied("blindness", agent="Ida", **YEAR), ""),
    "not an alien": ("alien_status", ALIEN, denied("nonresident_alien", agent="Ida", **YEAR), ""),
    "did no work": ("employment", job(3_000), denied("service", agent="Lena", patient="Ida"), ""),
    "did no work that year": (
        "employment",
        job(3_000, start="2010-01-01", end="2019-01-01"),
        denied("service", agent="Lena", **YEAR),
        "",
    ),
    "the standard deduction": ("deduction", deduction(9_000), STANDARD, ""),
    "the other spouse's deduction": ("deduction", COUPLE + deduction(9_000, "Omar"), STANDARD, COUPLE),
    "no deductions": ("deduction", deduction(9_000), denied("deduction", agent="Ida", **YEAR), ""),
    "no income": ("income", MOTHER + income(10, "Vera"), income(0, "Vera"), MOTHER),
    "no income over several years": (
        "income",
        MOTHER + income(10, "Vera"),
        income(0, "Vera", 2012, end="2016-12-31"),
        MOTHER,
    ),
    "two totals": ("income", total(60_000), total(70_000, sentence=9), total(70_000)),
    "two amounts for one sum": ("amount", income(1_000, name="tips"), 'amount_("tips",3000).', income(3_000)),
}


@pytest.mark.parametrize(("kind", "facts", "against", "otherwise"), CONFLICTS.values(), ids=CONFLICTS)
def test_a_conflict_that_matters_shows_the_tax_under_each_reading(kind, facts, against, otherwise):
    assessment = solve(income() + facts + against)
    assert assessment.tax is None
    [conflict] = assessment.conflicts
    assert conflict.kind == kind
    expected = [solve(income() + facts).tax, solve(income() + otherwise).tax]
    assert [reading.tax for reading in conflict.readings] == expected


CONSISTENT = {
    "unmarried before the wedding": (
        married(start="2015-03-01"),
        denied("marriage", agent="Ida", **LAST_YEAR),
    ),
    "someone else is unmarried": (COUPLE + CHILD, denied("marriage", agent="Nell", **YEAR)),
    "unmarried after a death": (WIDOW, denied("marriage", agent="Ida", **YEAR)),
    "unmarried after a divorce": (
        married(name="m") + event("legal_separation", patient="m", start="2014-05-01"),
        denied("marriage", agent="Ida", **YEAR),
    ),
    "separate returns last year": (COUPLE, event("separate_return", agent="Ida", **LAST_YEAR)),
    "no dependents last year": (CHILD, denied("dependency", agent="Ida", **LAST_YEAR)),
    "a child who is no dependent": (
        kin("daughter", "Nell") + income(9, "Nell"),
        denied("dependency", agent="Ida", **YEAR),
    ),
    "a daughter but no son": (CHILD, denied("son", patient="Ida")),
    "alive before the death": (WIDOW, denied("death", agent="Omar", end="2014-04-09")),
    "an adoption after the birth": (CHILD, born("Nell", "2005-01-01")),
    "shares that fit": (SHARED + maintains(amount=60), maintains("Hugo", amount=40)),
    "the same total twice": (total(60_000), total(60_000)),
    "a sum within the total": (total(60_000), income(10_000)),
    "no income last year": ("", income(0, year=2014)),
    "a spouse itemizes on his own return": (SEPARATE + deduction(900, "Omar"), STANDARD),
    "strangers disagree": ("", born("Zed", "1950-01-01") + born("Zed", "1960-01-01")),
}


def notes(assessment):
    return [step.text for step in assessment.proof.steps if not step.section]


@pytest.mark.parametrize(("facts", "added"), CONSISTENT.values(), ids=CONSISTENT)
def test_statements_that_can_both_be_true_are_no_conflict(facts, added):
    assessment = solve(income() + facts + added)
    assert assessment.tax == solve(income() + facts).tax is not None
    assert notes(assessment) == []


def test_a_conflict_that_leaves_the_tax_unchanged_gives_the_tax_and_a_note():
    assessment = solve(income() + born("Ida", "1970-01-01") + born("Ida", "1975-01-01"))
    assert (assessment.tax, assessment.conflicts) == (solve(income()).tax, [])
    assert "Ida was born on 1975-01-01? No answer changes the tax" in notes(assessment)[0]


def test_two_conflicts_that_matter_only_together_are_both_reported():
    # Nell is a dependent as long as she is either Ida's daughter or her housemate.
    not_kin, apart = denied("daughter", agent="Nell"), denied("residence", agent=["Ida", "Nell"])
    assert solve(income() + SHARED + not_kin).tax == solve(income() + SHARED + apart).tax is not None
    both = solve(income() + SHARED + not_kin + apart)
    assert {conflict.kind for conflict in both.conflicts} == {"kinship", "residence"}


def test_a_conflict_names_its_sentences_and_leaves_out_the_harmless_one():
    facts = married(sentence=1) + income(sentence=2) + denied("marriage", agent="Ida", sentence=4, **YEAR)
    [conflict] = solve(facts + born("Ida", "1970-01-01", sentence=3) + born("Ida", "1971-01-01")).conflicts
    assert conflict.sentences == [1, 4]


def test_sums_add_up_but_may_not_exceed_a_total():
    assert solve(income(20_000) + income(30_000)).tax == solve(total(50_000)).tax
    assert solve(total(49_999) + income(20_000) + income(40_000)).conflicts[0].kind == "income"


def test_without_the_check_the_affirmative_facts_are_computed():
    facts = income() + COUPLE
    against = denied("marriage", agent="Ida") + income(0)
    assert solve(facts + against, check=False).tax == solve(facts).tax


def test_many_conflicts_about_one_fact_are_all_reported():
    facts = "".join(denied("blindness", agent="Ida") for _ in range(13))
    assert len(solve(income() + BLIND + facts).conflicts) == 13
