import json

import pytest
from client_files import pair_of

from sara_abstain.cases.files import read_items

[ITEM, _] = pair_of(level=3)


def read(tmp_path, **changes):
    path = tmp_path / "cases.jsonl"
    path.write_text(json.dumps(ITEM.model_dump(mode="json") | changes), "utf-8")
    [item] = read_items(path)
    return item


def test_a_client_file_keeps_its_level_and_family(tmp_path):
    assert read(tmp_path) == read(tmp_path, level="3") == ITEM


@pytest.mark.parametrize(
    "changes",
    [{"level": "senior"}, {"level": 9}, {"level": True}, {"family": {"children": 2}}, {"outline": []}],
    ids=str,
)
def test_any_other_row_has_neither(tmp_path, changes):
    item = read(tmp_path, **changes)
    assert (item.level, item.family) == (None, None)


def test_a_users_own_columns_of_those_names_are_ignored(tmp_path):
    path = tmp_path / "cases.csv"
    path.write_text(
        "description,question,Level,level,family\nIda earned $5.,What is owed?,2,x,Smith\n", "utf-8"
    )
    [item] = read_items(path)
    assert (item.level, item.family) == (None, None)
