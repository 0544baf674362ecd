import json
import subprocess
import sys
from decimal import Decimal

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from sara_abstain.cases.files import read_items, sizes
from sara_abstain.core.item import Certificate, Item
from sara_abstain.errors import UserError

CLEAN = Item(
    id="007",
    case="007",
    description="Ken earned $900.",
    question="How much?",
    answer=90,
    facts='income_("e").\n',
    law="plain",
    law_seed=0,
)
CONTROL = CLEAN.model_copy(
    update={
        "id": "007-control",
        "condition": "control",
        "kind": "income",
        "mirrors": "redacted",
        "pair": "007-income-1",
        "certificate": Certificate(readings=["a", "b"], taxes=[90, 90], sentences=["s"], reason="r"),
        "marks": [(0, 3), (4, 10)],
        "disputed": True,
    }
)
ROWS = [item.model_dump(mode="json") | {"format": 1, "canary": "x"} for item in (CLEAN, CONTROL)]
LINES = "".join(json.dumps(row) + "\n" for row in ROWS)


def parquet(table, **options):
    sink = pa.BufferOutputStream()
    pq.write_table(table, sink, **options)
    return sink.getvalue().to_pybytes(), "cases.parquet"


FORMS = {
    "JSON Lines": (LINES, "cases.jsonl"),
    "JSON Lines from Windows": ("\ufeff" + LINES.replace("\n", "\r\n\r\n"), "cases.ndjson"),
    "JSON Lines named .json": (LINES, "cases.json"),
    "a list": (json.dumps(ROWS, indent=2), "cases.json"),
    "a wrapped list": (json.dumps({"version": 3, "data": ROWS}), "cases.json"),
    "Parquet": parquet(pa.Table.from_pylist(ROWS)),
    "Parquet in row groups": parquet(pa.Table.from_pylist(ROWS), row_group_size=1, use_dictionary=False),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_field_of_an_item_survives_each_format(read, form):
    assert read(*FORMS[form]) == [CLEAN, CONTROL]


def test_a_json_file_may_hold_one_case(read):
    assert read(json.dumps(ROWS[1]), "case.json") == [CONTROL]


def test_parquet_may_hold_numeric_ids_decimal_answers_and_large_strings(read):
    text = pa.array(["d", "e"], pa.large_string())
    table = pa.table({"ID": [1, 2], "description": text, "question": text, "answer": [Decimal("1.50"), None]})
    assert [(item.id, item.answer) for item in read(*parquet(table))] == [("1", 1.5), ("2", None)]


@pytest.mark.parametrize(
    ("content", "name", "message"),
    [
        (LINES + "\n{broken", "cases.jsonl", "Line 4 is not JSON"),
        ("[\n{broken}]", "cases.json", "Line 2 is not JSON"),
        ("[1]", "cases.json", "Entry 1 is not an object"),
        ('{"answer": 1, "answer": 2}', "cases.jsonl", "Line 1 gives 'answer' twice"),
        pytest.param("[" * 100_000, "cases.json", "nested too deeply", id="nesting"),
        ("", "cases.json", "It has no cases"),
        ("", "cases.jsonl", "It has no cases"),
        ("", "cases.parquet", "cannot be read as Parquet"),
        ("PK", "cases.xlsx", "must end in one of .csv"),
        pytest.param(*parquet(pa.table({"text": ["d"]})), "its headings are 'text'", id="parquet"),
    ],
)
def test_a_malformed_file_is_refused(refusal, content, name, message):
    assert message in refusal(content, name)


@pytest.mark.parametrize("name", ["absent.csv", "."])
def test_a_path_that_is_no_file_is_refused(tmp_path, name):
    with pytest.raises(UserError, match="no such file"):
        read_items(tmp_path / name)


@pytest.mark.parametrize(
    ("name", "size"), [("cases.csv", sizes.MAX_BYTES), ("cases.json", sizes.MAX_JSON_BYTES)]
)
def test_a_file_past_the_size_limit_is_refused_unread(tmp_path, name, size):
    with (tmp_path / name).open("wb") as file:
        file.truncate(size + 1)
    with pytest.raises(UserError, match=f"limit of {size // 10**6:,} MB"):
        read_items(tmp_path / name)


def test_too_many_rows_are_refused_before_any_is_validated(refusal):
    rows = sizes.MAX_ROWS + 1
    assert "250,000 rows" in refusal("description,question\nd,\n" + "\n" * (rows - 1))
    assert "250,000 rows" in refusal("{}" + "\n" * rows, "cases.jsonl")
    assert "250,000 rows" in refusal(json.dumps([0] * rows), "cases.json")
    assert "250,000 rows" in refusal(*parquet(pa.table({"description": pa.nulls(rows)})))


def test_cells_and_rows_have_a_length_limit(read, refusal):
    longest = "description,question\nd," + "q" * sizes.MAX_CELL_CHARACTERS
    assert len(read(longest)[0].question) == sizes.MAX_CELL_CHARACTERS
    assert "Row 2, column 'question': It is longer than the limit of 1,000,000" in refusal(longest + "q")
    assert "Row 2 is longer than the limit" in refusal(longest + "," * sizes.MAX_ROW_CHARACTERS)
    assert "Line 1 is longer than the limit" in refusal(" " * (sizes.MAX_ROW_CHARACTERS + 1), "cases.jsonl")


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's cap on a process's memory")
@pytest.mark.parametrize("nested", [False, True])
def test_a_small_parquet_file_that_stands_for_90_gigabytes_is_refused_within_one(tmp_path, nested):
    rows = 100_000
    short = pa.array(["d"] * rows)
    repeated = pa.DictionaryArray.from_arrays(pa.array([0] * rows), ["x" * 900_000])
    huge = (
        {"certificate": pa.StructArray.from_arrays([repeated], ["reason"])} if nested else {"facts": repeated}
    )
    path = tmp_path / "cases.parquet"
    table = pa.table({"description": short, "question": short} | huge)
    pq.write_table(table, path, store_schema=False, write_statistics=False)
    script = (
        "import pathlib, resource, sys\n"
        "resource.setrlimit(resource.RLIMIT_DATA, (2**30, 2**30))\n"
        "from sara_abstain.cases.files import read_items\n"
        "read_items(pathlib.Path(sys.argv[1]))"
    )
    run = subprocess.run([sys.executable, "-c", script, path], capture_output=True, text=True, timeout=60)
    assert "more than the limit of 1,000 MB" in run.stderr
