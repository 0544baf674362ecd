"""Filing status: §1, §2 and §7703."""

import pytest
from law.facts import (
    CHILD,
    CHILD_AT_HOME,
    COUPLE,
    WIDOW,
    born,
    died,
    event,
    home_cost,
    income,
    joint,
    kin,
    lives,
    maintains,
    married,
    solve,
)

JOINT, SURVIVING, HEAD, SINGLE, SEPARATE = "1(a)", "1(a)(2)", "1(b)", "1(c)", "1(d)"


def divorced(day):
    return married(name="m") + event("legal_separation", agent="decree of divorce", patient="m", start=day)


def alien(who, year=2015):
    return event("nonresident_alien", agent=who, start=f"{year}-03-01", end=f"{year}-03-01")


def child_from(day):
    return CHILD + lives("Ida") + lives("Nell", start=day) + maintains()


SHARED = CHILD + lives("Ida", "Nell")
MOTHER = kin("mother", "Vera") + maintains(home="cottage")

CASES = {
    "no one else": ("", SINGLE),
    "married on the last day": (married(start="2015-12-31"), SEPARATE),
    "married the day after": (married(start="2016-01-01"), SINGLE),
    "divorced on the last day": (divorced("2015-12-31"), SINGLE),
    "divorced the day after": (divorced("2016-01-01"), SEPARATE),
    "remarried to the same spouse": (divorced("2005-01-01") + married(start="2010-01-01"), SEPARATE),
    "a joint return": (COUPLE, JOINT),
    "a joint return for another year": (married() + joint(year=2014), SEPARATE),
    "a joint return implies the marriage": (joint(), JOINT),
    "a joint return after a divorce": (divorced("2015-06-01") + joint(), SINGLE),
    "a joint return in the year of death": (COUPLE + died("Omar", "2015-01-01"), JOINT),
    "a spouse who died the day before": (married() + died("Omar", "2014-12-31"), SINGLE),
    "a joint return with an alien": (COUPLE + alien("Omar"), SEPARATE),
    "widowed last year": (WIDOW, SURVIVING),
    "widowed two years ago": (married() + died("Omar", "2013-01-01") + CHILD_AT_HOME, SURVIVING),
    "widowed three years ago": (married() + died("Omar", "2012-12-31") + CHILD_AT_HOME, HEAD),
    "widowed this year": (married() + died("Omar", "2015-09-01") + CHILD_AT_HOME + lives("Omar"), SEPARATE),
    "a widow whose child came on 2 January": (
        married() + died("Omar", "2014-04-09") + child_from("2015-01-02"),
        HEAD,
    ),
    "a widow with a stepchild": (
        married()
        + died("Omar", "2014-04-09")
        + kin("son", "Max", "Omar")
        + lives("Ida", "Max")
        + maintains(),
        SURVIVING,
    ),
    "a widow who remarried and divorced": (
        WIDOW + married(other="Hugo", start="2015-01-05", end="2015-03-01"),
        HEAD,
    ),
    "a widow of an alien": (WIDOW + alien("Omar", 2014), HEAD),
    "a child at home for 183 days": (child_from("2015-07-02"), HEAD),
    "a child at home for 182 days": (child_from("2015-07-03"), SINGLE),
    "a home that is only shared": (SHARED, SINGLE),
    "51 percent of the cost": (SHARED + maintains(amount=51), HEAD),
    "50 percent of the cost": (SHARED + maintains(amount=50), SINGLE),
    "the greater weight": (SHARED + home_cost(51) + home_cost(49, "Hugo"), HEAD),
    "two people maintain it": (SHARED + maintains(["Ida", "Hugo"]), SINGLE),
    "maintained for the longer part": (
        SHARED + maintains("Hugo", end="2015-03-31") + maintains(start="2015-04-01"),
        HEAD,
    ),
    "a divorced parent": (divorced("2015-02-01") + CHILD_AT_HOME, HEAD),
    "a parent housed all year": (MOTHER + lives("Vera", home="cottage"), HEAD),
    "a parent housed from 2 January": (MOTHER + lives("Vera", home="cottage", start="2015-01-02"), SINGLE),
    "a parent with income": (MOTHER + lives("Vera", home="cottage") + income(1, "Vera"), SINGLE),
    "a nephew at home": (
        kin("sister", "Vera") + kin("son", "Max", "Vera") + lives("Ida", "Max") + maintains(),
        HEAD,
    ),
    "a friend at home": (lives("Ida", "Hugo") + maintains(), SINGLE),
    "a child who files jointly for a refund": (
        kin("son", "Max")
        + born("Max", "1995-01-01")
        + lives("Ida", "Max")
        + maintains()
        + joint("Max", "Vera", purpose="claim of refund"),
        SINGLE,
    ),
    "an alien with a child": (CHILD_AT_HOME + alien("Ida"), SINGLE),
    "the spouse of an alien, with a child": (married() + CHILD_AT_HOME + lives("Omar") + alien("Omar"), HEAD),
    "a spouse who left on 30 June": (married() + CHILD_AT_HOME + lives("Omar", end="2015-06-30"), SINGLE),
    "a spouse who left on 1 July": (married() + CHILD_AT_HOME + lives("Omar", end="2015-07-01"), SEPARATE),
}


@pytest.mark.parametrize(("facts", "status"), CASES.values(), ids=CASES)
def test_the_filing_status_follows_the_statute(facts, status):
    income_tax = solve(income() + facts).proof.steps[0]
    assert income_tax.steps[0].section == status
