"""Loads the shipped items, with no Prolog. `freeze` writes their files."""

import json
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any

from sara_abstain.core.item import Item
from sara_abstain.defects.edit import Edit, edited_item

DATA = Path(__file__).with_name("data")
SARA_EDITS = "sara_edits.jsonl"
SYNTHETIC_SOURCES = "synthetic_cases.jsonl"
SYNTHETIC_EDITS = "synthetic_edits.jsonl"

SYNTHETIC_CASES = 200
SYNTHETIC_SEED = 0


def sara_items(cases: list[Item]) -> list[Item]:
    """The edited items of these SARA or LegalBench cases: each defective one, then its control."""
    edits = _edits_by_case(SARA_EDITS)
    return [edited_item(case, edit) for case in cases for edit in edits.get(case.case, [])]


def synthetic_items(n: int, *, edited: bool) -> list[Item]:
    edits = _edits_by_case(SYNTHETIC_EDITS) if edited else {}
    items = []
    for record in islice(_records(SYNTHETIC_SOURCES), n):
        case = Item(**record)
        items += [case, *(edited_item(case, edit) for edit in edits.get(case.case, []))]
    return items


def _edits_by_case(name: str) -> dict[str, list[Edit]]:
    edits: dict[str, list[Edit]] = {}
    for record in _records(name):
        edits.setdefault(record["case"], []).append(Edit(**record))
    return edits


def _records(name: str) -> Iterator[dict[str, Any]]:
    _canary, *lines = (DATA / name).read_text("utf-8").splitlines()
    return map(json.loads, lines)
