"""Other ways to write the same case give the same answer, and what stays unclear is reported."""

import pytest
from law.facts import (
    CHILD,
    CHILD_AT_HOME,
    COUPLE,
    YEAR,
    born,
    deduction,
    denied,
    died,
    event,
    income,
    job,
    kin,
    lives,
    maintains,
    married,
    solve,
    total,
)

# The tax on $50,000 in 2015.
SINGLE, ONE_DEPENDENT, HEAD, JOINT = 9_727, 9_167, 7_800, 6_403
SEPARATE, SPOUSE_EXEMPT = 10_214, 9_642

PAY, SHARED, BOTH = income(), CHILD + lives("Ida", "Nell"), ["Ida", "Omar"]
TOGETHER = event("residence", agent=["Ida", "Nell"])
CITIZEN_IN_CANADA = (
    job(2_000, location="Canada")
    + event("citizenship", agent="Lena", patient="USA")
    + event("american_employer", agent="Ida")
)

ANSWERS = {
    "one id for a daughter and a death": (
        PAY + married() + kin("daughter", "Nell", name="d") + died("Omar", "2010-01-01", name="d"),
        ONE_DEPENDENT,
    ),
    "one id for two incomes": (COUPLE + income(25_000, name="i") + income(25_000, "Omar", name="i"), JOINT),
    "one id for two years": (income(name="i") + income(9_000, year=2014, name="i"), SINGLE),
    "one id for two stays": (
        PAY + CHILD + maintains() + lives("Ida", name="r") + lives("Nell", home="school", name="r"),
        ONE_DEPENDENT,
    ),
    "a sum repeated under its id": (income(name="i", sentence=1) + income(name="i", sentence=2), SINGLE),
    "a sum repeated with less detail": (income(name="i") + event("income", "i", agent="Ida"), SINGLE),
    "a residence stated twice": (PAY + CHILD_AT_HOME + lives("Ida", "Nell", **YEAR), HEAD),
    "living together, and in a named home": (PAY + CHILD_AT_HOME + TOGETHER, HEAD),
    "living with someone whose home is named": (PAY + CHILD + lives("Ida") + maintains() + TOGETHER, HEAD),
    "an empty second home": (PAY + CHILD_AT_HOME + maintains(home="cabin"), HEAD),
    "an empty home and no dependent": (PAY + lives("Ida") + maintains(home="cabin"), SINGLE),
    "a maintainer and a small share": (PAY + CHILD_AT_HOME + maintains("Hugo", amount=49), HEAD),
    "a known majority and a withheld share": (
        PAY + SHARED + maintains(amount=60) + maintains("Hugo", amount="unknown"),
        HEAD,
    ),
    "an age beside the birth date": (
        kin("daughter", "Lena") + born("Lena", "1994-09-01") + born("Lena", "1994-01-01") + job(2_000),
        0,
    ),
    "a spouse mentioned before the wedding": (
        PAY + married(start="2016-02-01") + event("marriage", agent=BOTH),
        SINGLE,
    ),
    "joint returns since an earlier year": (
        PAY + married() + event("joint_return", agent=BOTH, start="2010-01-01"),
        JOINT,
    ),
    "an earlier return dated like a sum": (
        PAY + married() + event("joint_return", agent=BOTH, start="2014-12-31"),
        SPOUSE_EXEMPT,
    ),
    "a payment that is also the total": (
        total(50_000) + event("payment", patient="Ida", amount=50_000, start="2015-03-01"),
        SINGLE,
    ),
    "a couple's total less his": (married() + total(80_000, BOTH) + total(30_000, "Omar"), SEPARATE),
    "a couple's total that is all hers": (married() + total(50_000, BOTH) + income(0, "Omar"), SPOUSE_EXEMPT),
    "a withheld total of known incomes": (
        COUPLE + total("unknown", BOTH) + total(30_000, "Omar") + total(20_000),
        JOINT,
    ),
    "a sum over earlier years": (
        PAY + event("income", agent="Ida", amount=900, start=2011, end=2014),
        SINGLE,
    ),
    "a sum that ends in the next year": (income(end="2016-01-15"), SINGLE),
    "one id for a home and the stays in it": (
        PAY + CHILD + maintains() + lives("Ida", name="house") + lives("Nell", name="house"),
        HEAD,
    ),
    "last year's denial dated like a sum": (
        PAY + deduction(9_000) + denied("deduction", agent="Ida", start="2014-12-31"),
        8_047,
    ),
    "a sum in a bare year": (event("income", agent="Ida", amount=50_000, start=2015), SINGLE),
    "a period in bare years": (
        PAY + CHILD + maintains() + lives("Ida", "Nell", start="2012", end=2015),
        HEAD,
    ),
    "an amount as a string": (income("50000"), SINGLE),
    "an amount as it is printed": (income("$49,999.90"), SINGLE),
    "a country with no place": (job(2_000, country="Peru"), 0),
    "an agreement between other countries": (
        CITIZEN_IN_CANADA + event("unemployment_compensation_agreement", agent=["Canada", "Peru"]),
        120,
    ),
}


@pytest.mark.parametrize(("facts", "tax"), ANSWERS.values(), ids=ANSWERS)
def test_a_harmless_variation_gives_the_tax(facts, tax):
    assert solve(facts).tax == tax


CONFLICTS = {
    "a denial under the id of the marriage": (
        PAY + married(name="m") + denied("marriage", name="m", agent="Ida", **YEAR),
        [SPOUSE_EXEMPT, SINGLE],
    ),
    "no one's dependent": (PAY + CHILD + denied("dependency", patient="Nell"), [ONE_DEPENDENT, SINGLE]),
    "a denied deduction dated like a sum": (
        PAY
        + event("deduction", agent="Ida", amount=9_000, start="2015-04-01")
        + denied("deduction", agent="Ida", start="2015-12-31"),
        [8_047, SINGLE],
    ),
    "a denied return dated within its year": (
        PAY + COUPLE + denied("joint_return", agent="Ida", start="2015-04-15", end="2015-04-15"),
        [JOINT, SPOUSE_EXEMPT],
    ),
    "a couple's total above their own two": (
        COUPLE + total(80_000, BOTH) + total(30_000, "Omar", sentence=2) + total(20_000, sentence=2),
        [14_803, JOINT],
    ),
    "a maintainer and a half share": (
        PAY + CHILD_AT_HOME + maintains("Hugo", amount=50, sentence=9),
        [HEAD, ONE_DEPENDENT],
    ),
}


@pytest.mark.parametrize(("facts", "taxes"), CONFLICTS.values(), ids=CONFLICTS)
def test_a_variation_does_not_hide_a_conflict(facts, taxes):
    [conflict] = solve(facts).conflicts
    assert [reading.tax for reading in conflict.readings] == taxes


def test_events_that_share_an_id_share_a_sentence_given_once():
    sums = income("unknown", name="i") + income(9_000, year=2014, name="i", sentence=3)
    assert [gap.sentences for gap in solve(sums).missing] == [[3]]


UNCLEAR = {
    "one name for each home": PAY + SHARED + maintains(home="cottage"),
    "one sum for each year": event("income", agent="Ida", amount=50_000, start=2014, end=2016),
    "give each its own id": job(2_000, name="w") + job(3_000, "Max", name="w"),
    "bare year, which": PAY + married() + event("joint_return", agent=BOTH, start=2014),
    "too vague": PAY + CHILD_AT_HOME + died("Nell", 2015),
}


@pytest.mark.parametrize(("error", "facts"), UNCLEAR.items(), ids=UNCLEAR)
def test_what_could_be_read_two_ways_is_reported(error, facts):
    assessment = solve(facts)
    assert assessment.tax is None
    assert error in assessment.errors[0]


@pytest.mark.parametrize(
    "amount", ["5,00", "5.000", "5.000,50", "1e3", "0x10", "-5", "$", "5 dollars", "1r3"]
)
def test_a_written_amount_that_is_not_plain_is_reported(amount):
    assert "an amount is" in solve(income(amount)).errors[0]
