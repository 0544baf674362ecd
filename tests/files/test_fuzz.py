import csv
import io
import json

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from sara_abstain.cases.files.row import CaseRow
from sara_abstain.core.text import normalise
from sara_abstain.errors import UserError

# Each example overwrites the one file.
fuzz = settings(max_examples=200, suppress_health_check=[HealthCheck.function_scoped_fixture])

PROSE = st.text('ab é,;|\t\n\r"$.07', max_size=12).map(lambda text: f"A{text}")
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=3),
    max_leaves=5,
)
CASES = [{"id": f"c{n}", "description": 'Ken, "K"', "question": "Tax?", "answer": n} for n in range(3)]


def table(rows, delimiter=","):
    text = io.StringIO()
    writer = csv.DictWriter(text, list(rows[0]), delimiter=delimiter)
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue()


def sample(extension):
    if extension == "parquet":
        sink = io.BytesIO()
        pq.write_table(pa.Table.from_pylist(CASES), sink)
        return sink.getvalue()
    texts = {"csv": table(CASES), "json": json.dumps(CASES), "jsonl": "\n".join(map(json.dumps, CASES))}
    return texts[extension].encode()


def assert_sound_or_refused(read, content, name):
    try:
        items = read(content, name)
    except UserError:
        return
    assert len({item.id for item in items}) == len(items) > 0
    for item in items:
        assert item.description == normalise(item.description) != ""
        assert item.answer is None or item.answer >= 0
        assert item.model_dump_json()


@fuzz
@given(st.lists(st.tuples(PROSE, PROSE, st.integers(0, 10**9)), min_size=1), st.sampled_from(",;\t"))
def test_any_table_reads_back_as_it_was_written(read, cases, delimiter):
    rows = [{"description": d, "question": q, "answer": f"${cents / 100:,.2f}"} for d, q, cents in cases]
    assert [(item.description, item.question, item.answer) for item in read(table(rows, delimiter))] == [
        (normalise(description), normalise(question), cents / 100) for description, question, cents in cases
    ]


@fuzz
@given(st.dictionaries(st.sampled_from(list(CaseRow.model_fields)), JSON, max_size=3))
def test_any_value_in_any_column_is_read_soundly_or_refused(read, cells):
    assert_sound_or_refused(read, json.dumps(CASES[0] | cells), "cases.jsonl")


@pytest.mark.parametrize("extension", ["csv", "json", "jsonl", "parquet"])
@fuzz
@given(st.data())
def test_a_damaged_file_is_read_soundly_or_refused(read, extension, data):
    content = bytearray(sample(extension))
    for _ in range(data.draw(st.integers(1, 3))):
        at = data.draw(st.integers(0, len(content)))
        patch = data.draw(st.binary(max_size=2) | st.sampled_from([b'"', b",", b"\n", b"\0", b"[", b"-"]))
        content[at : at + data.draw(st.integers(0, 2))] = patch
    assert_sound_or_refused(read, bytes(content), f"cases.{extension}")
