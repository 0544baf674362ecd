"""JSON Lines, and JSON that holds a list of cases."""

import json
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

from sara_abstain.cases.files import sizes
from sara_abstain.cases.files.columns import Record, headings_by_field
from sara_abstain.errors import UserError

_SHAPE = '{"description": "...", "question": "..."}'


def json_lines_records(path: Path) -> Iterator[Record]:
    with path.open(encoding="utf-8-sig") as file:
        lines = iter(partial(file.readline, sizes.MAX_ROW_CHARACTERS + 1), "")
        for number, line in enumerate(lines, start=1):
            place = f"Line {number}"
            sizes.check_rows(number)
            sizes.check_row_characters(place, len(line))
            if not line.strip():
                continue
            try:
                yield _record(place, _decode(place, line))
            except json.JSONDecodeError as error:
                raise UserError(
                    f"{place} is not JSON at character {error.pos + 1}: {error.msg}. "
                    f"Write each case on one line, as {_SHAPE}."
                ) from error


def json_records(path: Path) -> Iterator[Record]:
    if path.stat().st_size > sizes.MAX_JSON_BYTES:
        raise UserError(
            f"It holds more than the limit of {sizes.MAX_JSON_BYTES // sizes.MEGABYTE} MB for .json. "
            "Write one case a line, in a file that ends in .jsonl."
        )
    try:
        document = _decode("It", path.read_text(encoding="utf-8-sig").rstrip() or "[]")
    except json.JSONDecodeError as error:
        if error.msg == "Extra data":  # the datasets library writes JSON Lines under this extension
            yield from json_lines_records(path)
            return
        raise UserError(
            f"Line {error.lineno} is not JSON at character {error.colno}: {error.msg}. "
            f"Write a list of cases, as [{_SHAPE}]."
        ) from error
    cases = _cases(document)
    sizes.check_rows(len(cases))
    for number, case in enumerate(cases, start=1):
        yield _record(f"Entry {number}", case)


def _cases(document: Any) -> list[Any]:
    """A list, the one list inside a wrapper such as {"data": [...]}, or a single case."""
    if isinstance(document, list):
        return document
    if isinstance(document, dict) and "question" not in headings_by_field(document):
        lists = [member for member in document.values() if isinstance(member, list)]
        if len(lists) == 1:
            return lists[0]
    return [document]


def _record(place: str, case: Any) -> Record:
    if not isinstance(case, dict):
        raise UserError(f"{place} is not an object. Write each case as {_SHAPE}.")
    headings = headings_by_field(case)
    return Record(place, {field: case[heading] for field, heading in headings.items()}, headings)


def _decode(place: str, text: str) -> Any:
    try:
        return json.loads(text, object_pairs_hook=partial(_members, place))
    except json.JSONDecodeError:
        raise
    except (RecursionError, ValueError) as error:
        raise UserError(
            f"{place} is nested too deeply or has a number too long to read. Remove it."
        ) from error


def _members(place: str, pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    members: dict[str, Any] = {}
    for key, member in pairs:
        if key in members:
            raise UserError(f"{place} gives {key[:40]!r} twice in one object. Delete one.")
        members[key] = member
    return members
