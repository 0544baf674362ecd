import pytest
from hypothesis import given
from hypothesis import strategies as st

from sara_abstain.cases.files.spreadsheet import as_text, from_text


@pytest.mark.parametrize(
    "cell", ["=1+1", "+1", "-1+1", "@SUM(A1)", " =1", "\tx", "\rx", "007", "2017-3", "1e5"]
)
def test_a_cell_that_a_spreadsheet_would_run_or_convert_gets_an_apostrophe(cell):
    assert as_text(cell) == f"'{cell}"


@pytest.mark.parametrize(
    "cell", ["", "Maria = Mia", "0", "0.50", "1234", "'tis", "$5", "2017 was a good year"]
)
def test_other_cells_are_left_alone(cell):
    assert as_text(cell) == from_text(cell) == cell


@given(st.text("'=+-@ \t\n07ea", max_size=6) | st.text())
def test_every_cell_reads_back_identical_and_none_starts_a_formula(cell):
    assert from_text(as_text(cell)) == cell
    assert not as_text(cell).lstrip().startswith(("=", "+", "-", "@"))
