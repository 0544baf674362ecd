import pytest

from sara_abstain.core.item import Item
from sara_abstain.transcription import verify

ROWS = """
income_("r {1}"). agent_("r {1}", "Ida"). amount_("r {1}", "{2}"). start_("r {1}", "2016-12-31").
rows_("r {1}", between(2, 4), "|"). numbered_("r {1}", 1). set_aside_(1, "heading").
"""
GAP = 'income_("g"). agent_("g", "Ida"). amount_("g", unknown). start_("g", "2016-12-31"). sentence_("g", 3).'


def checked(numbers, facts):
    lines = ["Ida's receipts for 2016, numbered without a gap", *(f"{n} | {9000 + n % 7}" for n in numbers)]
    item = Item(
        id="a",
        case="a",
        description="\n".join(lines),
        outline=[("", 4)],
        question="How much tax does Ida owe for 2016?",
    )
    return verify(item, facts)


@pytest.mark.parametrize("numbers", [(7, 8, 9), (9, 7, 8)])
def test_numbers_in_any_order_may_run_without_a_gap(numbers):
    result = checked(numbers, ROWS)
    assert (result.errors, result.assessment.tax) == ([], 3300)


def test_a_skipped_number_is_named_with_the_rows_beside_it():
    [error] = checked((7, 10, 8), ROWS).errors
    assert "jump from 8 (line 4) to 10 (line 3)" in error


def test_a_sum_for_the_gap_becomes_a_question():
    result = checked((7, 10, 8), ROWS + GAP)
    assert (result.errors, [doubt.kind for doubt in result.assessment.doubts]) == ([], ["amount"])


def test_only_a_correction_can_settle_a_point():
    [error] = checked((7, 8, 9), ROWS + 'settles_("r 7").').errors
    assert "needs a correction" in error
