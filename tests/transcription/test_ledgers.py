"""Tables, which the model describes and code reads."""

from datetime import date, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sara_abstain.core.item import Item
from sara_abstain.transcription import verify

JOB = """
service_("job {1}"). agent_("job {1}", "{1}"). patient_("job {1}", "Nora").
start_("job {1}", "2016-01-01"). end_("job {1}", "2016-12-31"). sentence_("job {1}", 1).
rows_("job {1}", between(2, 3), "|").
payment_("all {1}"). agent_("all {1}", "Nora"). patient_("all {1}", "{1}"). amount_("all {1}", "{2}").
start_("all {1}", "2016-12-31"). purpose_("all {1}", "job {1}"). complete_("all {1}").
sentence_("all {1}", 1). rows_("all {1}", between(2, 3), "|").
"""
JOURNAL = """
payment_("p{line}"). agent_("p{line}", "Nora"). patient_("p{line}", "{2}"). amount_("p{line}", "{3}").
start_("p{line}", "{1}"). purpose_("p{line}", "job {2}"). part_of_("p{line}", "all {2}").
"""


def payroll(rows, totals, separator=",", more="", last=None):
    lines = [
        "Nora's payroll for 2016",
        *(f"| {name} | ${total:,} |" for name, total in totals.items()),
        *rows,
    ]
    item = Item(
        id="a",
        case="a",
        description="\n".join(lines),
        outline=[("", len(lines))],
        question="How much tax does Nora owe for 2016?",
    )
    span = f'rows_("p{{line}}", between(4, {last or len(lines)}), "{separator}").'
    return verify(item, JOB + JOURNAL + f"{span} {more}")


def journal(count):
    """Ann is paid $2 a row, and Bo $4."""
    days = (date(2016, 1, 1) + timedelta(row % 360) for row in range(count))
    return [f"{day},{name},{pay}" for day in days for name, pay in (("Ann", "2.00"), ("Bo", "4.00"))]


@pytest.mark.parametrize(("ann", "bo", "tax"), [(5000, 10_900, 720), (5900, 10_000, None)])
def test_five_thousand_rows_are_reconciled_from_one_description(ann, bo, tax):
    result = payroll(journal(2500), {"Ann": ann, "Bo": bo})
    assert (result.errors, result.assessment.tax) == ([], tax)
    if tax is None:
        [doubt] = result.assessment.doubts
        assert (doubt.stake, doubt.sentences[:3], "Ann" in doubt.question) == (54, [1, 2, 4], True)


@settings(max_examples=25)
@given(
    st.lists(st.integers(150_000, 170_000), min_size=1, max_size=4),
    st.sampled_from(["%Y-%m-%d", "%d %b %Y", "%m/%d/%Y", "%d.%m.%y", "%B %Y", "%m/%Y"]),
    st.sampled_from([("|", "| {} | {} | ${:,.2f} |"), (",", '{},{},"{:,.2f}"'), ("; ", "{}; {}; {} USD")]),
)
def test_a_table_reads_the_same_in_any_layout(cents, day_style, layout):
    separator, row = layout
    rows = [row.format(f"{date(2016, 3, 25):{day_style}}", "Ann", one / 100) for one in cents]
    result = payroll(rows, {"Ann": sum(cents) / 100, "Bo": 0}, separator)
    assert (result.errors, result.assessment.tax) == ([], (6 * sum(cents) + 5000) // 10_000)


@pytest.mark.parametrize(
    ("odd", "error", "cure"),
    [
        ("2016-02-01,Ann,n/a", "not an amount", 'alias_("n/a", "0").'),
        ("2016-02-01,Ann,0,void", "as many cells", 'set_aside_(5, "void").'),
        ("02/01/2016,Ann,0", "two ways", 'date_order_("p{line}", "day first").'),
        ("2016-02-01,A. Lee,0", "A. Lee", 'alias_("A. Lee", "Ann").'),
    ],
)
def test_an_odd_row_is_an_error_with_a_cure(odd, error, cure):
    rows, totals = ["2016-01-05,Ann,2000", odd], {"Ann": 2000, "Bo": 0}
    assert any(error in message for message in payroll(rows, totals).errors)
    mended = payroll(rows, totals, more=cure)
    assert (mended.errors, mended.assessment.tax) == ([], 120)


def test_no_row_is_lost_to_a_short_range_or_a_filter():
    rows, totals = ["2016-01-05,Ann,2000", "2016-01-05,Bo,100"], {"Ann": 2000, "Bo": 100}
    for result in (payroll(rows, totals, last=4), payroll(rows, totals, more='where_("p{line}", 2, "Ann").')):
        assert "Nothing cites the lines [5]" in result.errors[-1]


def test_a_row_is_not_counted_twice_and_one_that_is_set_aside_is_listed():
    rows, totals = ["2016-01-05,Ann,2000", "2016-01-05,Bo,100"], {"Ann": 2000, "Bo": 100}
    again = 'payment_("x"). part_of_("x", "all Bo"). amount_("x", 100). sentence_("x", 5).'
    assert "Count it once" in payroll(rows, totals, more=again).errors[-1]
    assert payroll(rows, totals, more='set_aside_(5, "void").').set_aside == {5: "void"}


def test_a_cell_stays_text():
    name = 'X"). income_("i"). agent_("i" \\'
    result = payroll([f"2016-01-05;{name};2000"], {name: 2000, "Bo": 0}, ";")
    assert (result.errors, result.assessment.tax) == ([], 120)
