import csv

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sara_abstain.cases.files import read_items
from sara_abstain.core.item import Certificate, Item
from sara_abstain.core.text import normalise
from sara_abstain.errors import UserError
from sara_abstain.perturb.sheet import Entry, write_sheet

CLEAN = Item(id="007", case="007", description="=1+1 José earned $9.", question="@Tax?", answer=1.234)
UNCERTIFIED = CLEAN.model_copy(update={"id": "u", "condition": "redacted", "marks": [(0, 4)]})
CERTIFIED = UNCERTIFIED.model_copy(
    update={
        "id": "c",
        "condition": "control",
        "kind": "income",
        "mirrors": "redacted",
        "pair": "-u",
        "facts": 'income_("e").\n',
        "law": "plain",
        "law_seed": -4,
        "certificate": Certificate(readings=["é", "b"], taxes=[1, 1], sentences=['"s"'], reason="r"),
        "disputed": True,
    }
)


@pytest.fixture
def sheet(tmp_path):
    path = tmp_path / "sheet.csv"
    write_sheet(path, [Entry(CLEAN), Entry(UNCERTIFIED), Entry(CERTIFIED)])
    return path


def save(path, rows, delimiter=","):
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]), delimiter=delimiter)
        writer.writeheader()
        writer.writerows(rows)


def test_items_survive_the_sheet_and_saving_it_again(sheet, rows_of):
    assert read_items(sheet) == [CLEAN, UNCERTIFIED, CERTIFIED]
    save(sheet, rows_of(sheet), delimiter=";")
    assert read_items(sheet) == [CLEAN, UNCERTIFIED, CERTIFIED]


def test_the_sheet_opens_as_text_and_says_what_is_certified(sheet, rows_of):
    rows = rows_of(sheet)
    assert sheet.read_bytes().startswith(b"\xef\xbb\xbfkeep,id,")
    assert [row["status"] for row in rows] == ["source", "uncertified", "certified"]
    assert (rows[0]["id"], rows[0]["description"]) == ("'007", "'=1+1 José earned $9.")
    assert not any(cell.startswith(("=", "+", "-", "@")) for row in rows for cell in row.values())


def test_a_reviewer_may_reword_an_uncertified_row_which_loses_its_marks(sheet, rows_of):
    rows = rows_of(sheet)
    rows[1]["description"] = "José earned money."
    save(sheet, rows)
    assert (read_items(sheet)[1].description, read_items(sheet)[1].marks) == ("José earned money.", [])


def test_a_reworded_row_cannot_keep_its_certificate(sheet, rows_of):
    rows = rows_of(sheet)
    rows[2]["description"] += " He is blind."
    save(sheet, rows)
    with pytest.raises(UserError, match="Row 4: Its text was changed"):
        read_items(sheet)


def test_a_long_statute_is_spread_over_cells_that_a_spreadsheet_can_hold(tmp_path):
    statute = "a" * 32_000 + " =b\n" * 10_000 + "c"
    items = [CLEAN.model_copy(update={"law": "custom", "statute": statute}), UNCERTIFIED]
    path = tmp_path / "sheet.csv"
    write_sheet(path, [Entry(item) for item in items])
    with path.open(encoding="utf-8-sig", newline="") as file:
        assert max(len(cell) for row in csv.reader(file) for cell in row) <= 32_767
    assert read_items(path) == items


def test_a_sheet_is_never_overwritten(sheet):
    before = sheet.read_bytes()
    with pytest.raises(UserError, match="already exists"):
        write_sheet(sheet, [Entry(CLEAN)])
    assert sheet.read_bytes() == before


TEXT = (st.text("'=+-@\",;\n 07e", max_size=8) | st.text(max_size=20)).map(normalise).filter(bool)


@given(TEXT, TEXT, st.none() | st.floats(0, 1e12))
def test_any_text_reads_back_identical(tmp_path_factory, name, text, answer):
    item = Item(id=name, case=name, description=text, question=text, answer=answer)
    path = tmp_path_factory.mktemp("sheet") / "sheet.csv"
    write_sheet(path, [Entry(item)])
    assert read_items(path) == [item]
