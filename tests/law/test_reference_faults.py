"""Each kind of disagreement with SARA's reference program, settled from the statute. See docs/law.md."""

import pytest
from law.facts import (
    CHILD,
    COUPLE,
    SEPARATE,
    YEAR,
    born,
    deduction,
    died,
    event,
    home_cost,
    income,
    job,
    kin,
    lives,
    married,
    solve,
)

# The program reads no maintenance_, and wants dates on most events.
KEPT = home_cost(1)
HOME = lives("Ida", "Nell", **YEAR)
ALIEN = {"start": "2015-03-01", "end": "2015-06-01"}
WIDOWED = married() + died("Omar", "2014-04-09") + CHILD + HOME + KEPT

# Ida earns $20,000, so her income tax is 15% of what is left: $2,250 if she is single.
CASES = {
    "joint return not dated 1 January to 31 December": (
        married() + event("joint_return", agent=["Ida", "Omar"], start="2015-04-15", end="2015-04-15"),
        1_500,
    ),
    "joint return with a nonresident alien": (
        COUPLE + event("nonresident_alien", agent="Omar", **ALIEN),
        1_950,
    ),
    "nonresident alien as head of household": (
        income(10_000) + CHILD + HOME + KEPT + event("nonresident_alien", agent="Ida", **ALIEN),
        4_407,
    ),
    "alien status after the year of death": (
        WIDOWED + event("nonresident_alien", agent="Omar", **ALIEN),
        1_500,
    ),
    "other spouse's age": (COUPLE + born("Omar", "1940-01-01"), 1_410),
    "other spouse's deductions": (COUPLE + deduction(8_000, "Omar"), 1_200),
    "blind spouse on a separate return": (
        married() + event("blindness", agent="Omar", start="2010-01-01"),
        1_860,
    ),
    "exactly half of a home's cost": (CHILD + HOME + home_cost(50) + home_cost(50, "Hugo"), 1_950),
    "termination pay without a plan": (
        job(2_000, name="work")
        + event("termination", "end", agent="Ida", patient="work", reason="disability")
        + event("payment", agent="Ida", patient="Lena", purpose="end", amount=1_000, start="2015-12-31"),
        2_250 + 180,
    ),
    "payment into a retirement fund": (
        job(2_000)
        + event(
            "plan", "fund", beneficiary="Lena", purpose="make provisions for employees in case of retirement"
        )
        + event("payment", agent="Ida", patient="fund", amount=1_000, start="2015-12-31"),
        2_250 + 180,
    ),
    "ten weeks of continuous work": (job(500, **YEAR), 2_250 + 30),
    "rounding along the way": (income(240_016) + deduction(9_001), 79_598),
    "dependent of both joint filers": (COUPLE + kin("daughter", "Nell", ["Ida", "Omar"]), 1_200),
    "qualifying child of someone else": (
        kin("son", "Max", "Hugo")
        + born("Max", "2010-01-01")
        + income(who="Hugo")
        + lives("Ida", "Hugo", "Max", **YEAR),
        2_250,
    ),
    "sibling as a qualifying child": (
        kin("sister", "Nell") + born("Nell", "2009-01-01") + born("Ida", "1985-01-01") + HOME,
        1_950,
    ),
    "exemption for a spouse with no income": (married() + kin("father", "Hugo"), 1_650),
    "parent-in-law": (SEPARATE + kin("father", "Hugo", "Omar"), 1_950),
    "unrelated member of the household": (married() + died("Omar", "2005-01-01") + HOME, 1_950),
    "home shared for part of the year": (
        kin("mother", "Nell") + lives("Ida", "Nell", start="2015-03-01", end="2015-12-31") + KEPT,
        1_740,
    ),
    "misspelt role": ('father_("f").\nagent_("f","Hugo").\npatient("f","Ida").\n', 1_950),
    "two principal abodes": (CHILD + HOME + KEPT + lives("Nell", home="college", **YEAR), None),
    "work for a spouse": (married() + job(2_000, "Omar"), 2_250),
    "work by her own young child": (CHILD + born("Nell", "2009-05-02") + job(2_000, "Nell"), 2_250),
    "two years pooled": (job(1_000) + job(1_000, year=2014), 2_250),
    "a parent at home and a high income": (
        income(256_000) + kin("mother", "Nell") + HOME + KEPT,
        84_486,
    ),
}


@pytest.mark.parametrize(("facts", "tax"), CASES.values(), ids=CASES)
def test_the_engine_follows_the_statute_where_the_reference_program_does_not(facts, tax):
    assert solve(income(20_000) + facts).tax == tax
