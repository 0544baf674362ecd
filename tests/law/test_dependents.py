"""Who earns an exemption: §151 and §152."""

import pytest
from law.facts import COUPLE, SEPARATE, amount_of, born, died, income, joint, kin, lives, married, solve


def earning(who, birthday):
    """With income, a person can be a dependent only as a qualifying child."""
    return born(who, birthday) + income(900, who)


def earner(who):
    return income(who=who)


MAX, AT_HOME = kin("son", "Max"), lives("Ida", "Max")
SISTER, MOTHER = kin("sister", "Vera") + earner("Vera"), kin("mother", "Vera") + earner("Vera")
STEPFATHER = MOTHER + married("Vera", "Hugo")

# The number of exemptions beyond the taxpayer's own.
CASES = {
    "a child of 24": (MAX + earning("Max", "1991-01-01") + AT_HOME, 1),
    "a child of 25": (MAX + earning("Max", "1990-12-31") + AT_HOME, 0),
    "a child of unknown age with income": (MAX + earner("Max") + AT_HOME, 0),
    "a child at home 183 days": (
        MAX + earning("Max", "2000-01-01") + lives("Ida", "Max", end="2015-07-02"),
        1,
    ),
    "a child at home 182 days": (
        MAX + earning("Max", "2000-01-01") + lives("Ida", "Max", end="2015-07-01"),
        0,
    ),
    "a child who moved house with her": (
        MAX
        + earning("Max", "2000-01-01")
        + lives("Ida", "Max", start="2015-01-01", end="2015-04-30")
        + lives("Ida", "Max", home="flat", start="2015-05-01", end="2015-08-31"),
        1,
    ),
    "a child born on the last day": (kin("son", "Max", start="2015-12-31"), 1),
    "a child born the day after": (MAX + born("Max", "2016-01-01"), 0),
    "a child who files jointly": (MAX + married("Max", "Vera") + joint("Max", "Vera"), 0),
    "a younger brother": (
        kin("brother", "Max") + earning("Max", "2000-01-01") + born("Ida", "1980-01-01") + AT_HOME,
        1,
    ),
    "a brother, with her age unknown": (kin("brother", "Max") + earning("Max", "2000-01-01") + AT_HOME, 0),
    "a twin": (kin("brother", "Max") + earning("Max", "1995-01-01") + born("Ida", "1995-01-01") + AT_HOME, 0),
    "a grandchild with income": (
        kin("daughter", "Vera")
        + earner("Vera")
        + kin("son", "Max", "Vera")
        + earning("Max", "2000-01-01")
        + AT_HOME,
        1,
    ),
    "a grown child elsewhere": (MAX, 1),
    "a brother": (kin("brother", "Ida", "Max"), 1),
    "a child of her mother not called a sibling": (MOTHER + kin("son", "Max", "Vera"), 0),
    "a grandfather": (MOTHER + kin("father", "Max", "Vera"), 1),
    "a mother with one dollar": (kin("mother", "Vera") + income(1, "Vera"), 0),
    "a mother with income last year": (kin("mother", "Vera") + income(who="Vera", year=2014), 1),
    "a mother who died this year": (kin("mother", "Vera") + died("Vera", "2015-01-01"), 1),
    "a mother who died last year": (kin("mother", "Vera") + died("Vera", "2014-12-31"), 0),
    "a stepfather": (STEPFATHER, 1),
    "a stepbrother": (STEPFATHER + earner("Hugo") + kin("son", "Max", "Hugo"), 1),
    "a nephew": (SISTER + kin("son", "Max", "Vera"), 1),
    "a nephew who is his mother's qualifying child": (
        SISTER + kin("son", "Max", "Vera", start="2010-01-01") + lives("Vera", "Max"),
        0,
    ),
    "an uncle": (MOTHER + kin("brother", "Max", "Vera"), 1),
    "a cousin": (MOTHER + kin("brother", "Hugo", "Vera") + earner("Hugo") + kin("son", "Max", "Hugo"), 0),
    "a daughter-in-law": (MAX + earner("Max") + married("Max", "Vera"), 1),
    "a sister's husband": (SISTER + married("Vera", "Max"), 1),
    "a husband's brother": (SEPARATE + kin("brother", "Max", "Omar"), 1),
    "a former husband's brother": (married(end="2010-01-01") + kin("brother", "Max", "Omar"), 0),
    "a friend all year": (AT_HOME, 1),
    "a friend from 2 January": (lives("Ida", "Max", start="2015-01-02"), 0),
    "a housemate who was her spouse that year": (married(end="2015-02-01") + lives("Ida", "Omar"), 0),
    "a spouse with no income": (married(), 1),
    "a spouse with one dollar": (married() + income(1, "Omar"), 0),
    "a spouse who is his mother's dependent": (married() + kin("mother", "Vera", "Omar") + earner("Vera"), 0),
    "a spouse on a joint return": (COUPLE + earner("Omar"), 1),
    "the other spouse's uncle, on a joint return": (
        COUPLE + kin("mother", "Vera", "Omar") + earner("Vera") + kin("brother", "Max", "Vera"),
        2,
    ),
    "a dependent has no exemption and no dependents": (
        MOTHER + born("Ida", "1995-01-01") + lives("Ida", "Vera") + MAX,
        -1,
    ),
    "a cycle of parents": (
        kin("mother", "Vera") + kin("father", "Max", "Vera") + kin("mother", "Ida", "Max"),
        2,
    ),
    "her own mother": (kin("mother", "Ida"), 0),
}


@pytest.mark.parametrize(("facts", "others"), CASES.values(), ids=CASES)
def test_exemptions_are_those_that_the_statute_allows(facts, others):
    assert amount_of(solve(income() + facts), "151(a)") == 2_000 * (1 + others)


def test_a_large_household_of_earning_siblings_has_an_answer():
    names = [f"Sibling {number}" for number in range(12)]
    facts = (
        income()
        + born("Ida", "2004-01-01")
        + lives("Ida", "Vera", *names)
        + kin("mother", "Vera", ["Ida", *names])
    )
    for number, name in enumerate(names):
        facts += earning(name, f"{1992 + number}-01-01") + kin("brother", name, ["Ida", *names[:number]])
    assert amount_of(solve(facts), "151(a)") == 0
