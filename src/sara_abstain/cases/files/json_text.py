"""JSON Lines, and JSON that holds a list of rows."""

import json
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

from sara_abstain.cases.files import sizes
from sara_abstain.cases.files.columns import Layout, Record
from sara_abstain.errors import UserError


def json_lines_records(path: Path, layout: Layout) -> Iterator[Record]:
    with path.open(encoding="utf-8-sig") as file:
        lines = iter(partial(file.readline, sizes.MAX_ROW_CHARACTERS + 1), "")
        for number, line in enumerate(lines, start=1):
            place = f"Line {number}"
            sizes.check_rows(number)
            sizes.check_row_characters(place, len(line))
            if not line.strip():
                continue
            try:
                yield _record(place, _decode(place, line), layout)
            except json.JSONDecodeError as error:
                raise UserError(
                    f"{place} is not JSON at character {error.pos + 1}: {error.msg}. "
                    f"Write each {layout.row} on one line, as {_shape(layout)}."
                ) from error


def json_records(path: Path, layout: Layout) -> Iterator[Record]:
    if path.stat().st_size > sizes.MAX_JSON_BYTES:
        raise UserError(
            f"It holds more than the limit of {sizes.MAX_JSON_BYTES // sizes.MEGABYTE} MB for .json. "
            f"Write one {layout.row} a line, in a file that ends in .jsonl."
        )
    try:
        document = _decode("It", path.read_text(encoding="utf-8-sig").rstrip() or "[]")
    except json.JSONDecodeError as error:
        if error.msg == "Extra data":  # the datasets library writes JSON Lines under this extension
            yield from json_lines_records(path, layout)
            return
        raise UserError(
            f"Line {error.lineno} is not JSON at character {error.colno}: {error.msg}. "
            f"Write a list, as [{_shape(layout)}]."
        ) from error
    rows = _rows(document, layout)
    sizes.check_rows(len(rows))
    for number, row in enumerate(rows, start=1):
        yield _record(f"Entry {number}", row, layout)


def _rows(document: Any, layout: Layout) -> list[Any]:
    """A list, the one list inside a wrapper such as {"data": [...]}, or a single row."""
    if isinstance(document, list):
        return document
    if isinstance(document, dict) and layout.required[-1] not in layout.headings_by_field(document):
        lists = [member for member in document.values() if isinstance(member, list)]
        if len(lists) == 1:
            return lists[0]
    return [document]


def _record(place: str, row: Any, layout: Layout) -> Record:
    if not isinstance(row, dict):
        raise UserError(f"{place} is not an object. Write each {layout.row} as {_shape(layout)}.")
    headings = layout.headings_by_field(row)
    return Record(place, {field: row[heading] for field, heading in headings.items()}, headings)


def _shape(layout: Layout) -> str:
    return json.dumps(dict.fromkeys(layout.required, "..."))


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
