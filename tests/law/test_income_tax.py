"""Brackets, deductions and phaseouts on both sides of each threshold: §1, §63, §68 and §151(d)."""

import pytest
from law.facts import (
    CHILD_AT_HOME,
    COUPLE,
    SEPARATE,
    WIDOW,
    amount_of,
    born,
    deduction,
    died,
    event,
    income,
    kin,
    lives,
    married,
    solve,
)

# In 2020 there are no exemptions, so taxable income is the income less this deduction.
STATUSES = {
    "1(a)": (married() + event("joint_return", agent=["Ida", "Omar"], start="2020-01-01"), 24_000),
    "1(b)": (CHILD_AT_HOME, 18_000),
    "1(c)": ("", 12_000),
    "1(d)": (married(), 12_000),
}
# The statute's own figures: each threshold, and the tax at it.
SCHEDULES = {
    "1(a)": {36_900: 5_535, 89_150: 20_165, 140_000: 35_928.5, 250_000: 75_528.5},
    "1(b)": {29_600: 4_440, 76_400: 17_544, 127_500: 33_385, 250_000: 77_485},
    "1(c)": {22_100: 3_315, 53_500: 12_107, 115_000: 31_172, 250_000: 79_772},
    "1(d)": {18_450: 2_767.5, 44_575: 10_082.5, 70_000: 17_964.25, 125_000: 37_764.25},
}
CLAUSES = {"i": 0.15, "ii": 0.28, "iii": 0.31, "iv": 0.36, "v": 0.396}
BRACKETS = [
    (
        STATUSES[schedule][0] + income(STATUSES[schedule][1] + threshold + step, year=2020),
        f"{schedule}({clause})",
        tax + step * CLAUSES[clause],
    )
    for schedule, rows in SCHEDULES.items()
    for (threshold, tax), below, above in zip(rows.items(), CLAUSES, list(CLAUSES)[1:], strict=False)
    for step, clause in [(-1, below), (0, below), (1, above)]
]


@pytest.mark.parametrize(("facts", "clause", "tax"), BRACKETS, ids=[f"{row[1]} {row[2]}" for row in BRACKETS])
def test_each_bracket_ends_at_its_threshold(facts, clause, tax):
    assert amount_of(solve(facts, year=2020), clause) == pytest.approx(tax, abs=1e-6)


@pytest.mark.parametrize(
    ("earned", "tax"), [(5_000, 0), (5_003, 0), (5_004, 1), (5_010, 2), (5_030, 5), (10, 0)]
)
def test_the_tax_is_rounded_half_up_and_is_never_negative(earned, tax):
    assert solve(income(earned)).tax == tax


def blind(who, **dates):
    return event("blindness", agent=who, **dates)


DEPENDENT = kin("mother", "Vera") + born("Ida", "1997-01-01") + lives("Ida", "Vera")
OLD = "1940-01-01"

STANDARD = {
    "single": (income(), 3_000),
    "head of household": (income() + CHILD_AT_HOME, 4_400),
    "joint": (COUPLE, 6_000),
    "surviving spouse": (WIDOW, 6_000),
    "65 on the last day": (born("Ida", "1950-12-31"), 3_750),
    "65 the day after": (born("Ida", "1951-01-01"), 3_000),
    "blind from the last day": (blind("Ida", start="2015-12-31"), 3_750),
    "blind until the day before": (blind("Ida", end="2015-12-30"), 3_000),
    "aged and blind": (born("Ida", OLD) + blind("Ida"), 4_500),
    "an aged surviving spouse": (WIDOW + born("Ida", OLD), 6_600),
    "an aged spouse with no income": (married() + born("Omar", OLD), 3_600),
    "an aged spouse with income": (SEPARATE + born("Omar", OLD), 3_000),
    "a spouse who was blind at death": (
        married() + blind("Omar", end="2015-05-01") + died("Omar", "2015-05-01"),
        3_600,
    ),
    "a dependent at the floor": (DEPENDENT + income(250), 500),
    "a dependent above the floor": (DEPENDENT + income(251), 501),
    "a dependent below the cap": (DEPENDENT + income(2_749), 2_999),
    "a dependent above the cap": (DEPENDENT + income(2_751), 3_000),
    "a spouse who itemizes": (SEPARATE + deduction(1, "Omar"), 0),
    "a nonresident alien": (event("nonresident_alien", agent="Ida", end="2015-01-01"), 0),
    "a former alien": (event("nonresident_alien", agent="Ida", end="2014-12-31"), 3_000),
    "a trust": (event("business_trust", agent="Ida"), 0),
    "an election to itemize nothing": (event("itemize_deductions", agent="Ida", start="2015-01-01"), 0),
}


@pytest.mark.parametrize(("facts", "amount"), STANDARD.values(), ids=STANDARD)
def test_the_standard_deduction_follows_section_63(facts, amount):
    assert amount_of(solve(facts), "63(c)(1)") == amount


@pytest.mark.parametrize(("year", "special"), [(2017, False), (2018, True), (2025, True), (2026, False)])
def test_the_special_rules_hold_from_2018_to_2025(year, special):
    assert amount_of(solve(income(year=year), year=year), "63(b)") == (38_000 if special else 45_000)
    itemizer = solve(income(260_000, year=year) + deduction(9_000, year=year), year=year)
    assert amount_of(itemizer, "63(d)") == (9_000 if special else 8_700)


APPLICABLE = {
    "joint": (COUPLE, 300_000, 2_500),
    "surviving": (WIDOW, 300_000, 2_500),
    "head": (CHILD_AT_HOME, 275_000, 2_500),
    "single": ("", 250_000, 2_500),
    "separate": (SEPARATE, 150_000, 1_250),
}


@pytest.mark.parametrize(("facts", "threshold", "step"), APPLICABLE.values(), ids=APPLICABLE)
def test_both_phaseouts_begin_just_above_the_applicable_amount(facts, threshold, step):
    rows = [
        (0, 2_000),
        (1, 1_960),
        (step, 1_960),
        (step + 1, 1_920),
        (49 * step, 40),
        (49 * step + 1, 0),
        (10**6, 0),
    ]
    for excess, exemption in rows:
        assessment = solve(facts + income(threshold + excess) + deduction(100_000))
        assert amount_of(assessment, "151(b)") == exemption
        assert amount_of(assessment, "63(d)") == pytest.approx(100_000 - 0.03 * excess, abs=1e-6)


@pytest.mark.parametrize(("excess", "allowed"), [(79_900, 603), (80_000, 600), (80_100, 600)])
def test_itemized_deductions_lose_at_most_80_percent(excess, allowed):
    assert amount_of(solve(income(250_000 + excess) + deduction(3_000)), "63(d)") == allowed
