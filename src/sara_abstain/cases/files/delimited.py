"""CSV and TSV, as programs and spreadsheets save them."""

import csv
import re
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import TextIO

from sara_abstain.cases.files import sizes
from sara_abstain.cases.files.columns import Layout, Record, heading_key
from sara_abstain.cases.files.spreadsheet import from_text
from sara_abstain.errors import UserError

STATUTE_CONTINUED = "statute_continued"
"""The heading of each further cell of a statute that is too long for one cell of a spreadsheet."""

_DELIMITERS = ",;\t|"
_TOP_CHARACTERS = 100_000
_TOP_LINES = 20
_DECIMAL_COMMA = re.compile(r"\A([^\d,.]*\d[\d\s]*),(\d\d?[^\d,.]*)\Z")


def delimited_records(path: Path, layout: Layout) -> Iterator[Record]:
    with path.open(encoding="utf-8-sig") as file:
        delimiter, spaced = _delimiter(file.read(_TOP_CHARACTERS), layout)
        file.seek(0)
        rows = _rows(file, delimiter, spaced)
        # Rows above the header are a title or notes.
        header = next((cells for _, cells in rows if _is_header(cells, layout)), None)
        if header is None:
            raise UserError("Its header lies inside a quoted cell. Close the quotation mark above it.")
        headings = layout.headings_by_field(header)
        positions = {field: header.index(heading) for field, heading in headings.items()}
        continuations = [at for at, heading in enumerate(header) if heading_key(heading) == STATUTE_CONTINUED]
        width = _filled_width(header)

        for place, cells in rows:
            if cells == header or not _filled_width(cells):
                continue
            # Even an empty extra cell counts: it is what an unquoted $1,234 pushes out of the row.
            if not width <= len(cells) <= len(header):
                raise UserError(
                    f"{place} has {len(cells)} cells, but the header has {len(header)}. Add any missing "
                    f"cells, and put quotation marks around each that holds {delimiter!r} or a line break."
                )
            named = {field: from_text(cells[at]) for field, at in positions.items()}
            if "statute" in named:
                named["statute"] += "".join(from_text(cells[at]) for at in continuations)
            # Spreadsheets separate cells by semicolons where the comma marks cents.
            if delimiter == ";" and "answer" in named:
                named["answer"] = _DECIMAL_COMMA.sub(r"\1.\2", named["answer"])
            yield Record(place, named, headings)


def _delimiter(top: str, layout: Layout) -> tuple[str, bool]:
    """The delimiter under which one of the first lines is a header, and whether a space follows it there."""
    lines = top.split("\n")[:_TOP_LINES]
    for line in lines:
        for delimiter in _DELIMITERS:
            if _is_header(line.split(delimiter), layout):
                return delimiter, f"{delimiter} " in line
    if not top.strip():
        raise UserError(f"It is empty. Give a header with {layout.needs}, then one {layout.row} a row.")
    raise layout.missing_columns([top.strip().partition("\n")[0]])


def _is_header(cells: list[str], layout: Layout) -> bool:
    return set(layout.required) <= set(map(heading_key, cells))


def _filled_width(cells: list[str]) -> int:
    """How many cells there are, leaving out empty ones at the end."""
    width = len(cells)
    while width and not cells[width - 1].strip():
        width -= 1
    return width


def _rows(file: TextIO, delimiter: str, spaced: bool) -> Iterator[tuple[str, list[str]]]:
    """Every row, empty or not, under the number that a spreadsheet gives it."""
    csv.field_size_limit(max(csv.field_size_limit(), sizes.MAX_ROW_CHARACTERS))
    for number in count(1):
        place = f"Row {number}"
        # After one unclosed quotation mark, the readers of pandas and pyarrow silently merge two cases.
        reader = csv.reader(_lines(file, place), delimiter=delimiter, skipinitialspace=spaced, strict=True)
        try:
            cells = next(reader, None)
        except csv.Error as error:
            raise UserError(
                f"{place} has a stray or unclosed quotation mark. Put quotation marks around the whole "
                'cell, and double any within it: "the ""Acme"" job".'
            ) from error
        if cells is None:
            return
        sizes.check_rows(number - 1)
        yield place, cells


def _lines(file: TextIO, place: str) -> Iterator[str]:
    """The lines of one row, up to the limit on its length."""
    characters = 0
    while line := file.readline(sizes.MAX_ROW_CHARACTERS + 1):
        characters += len(line)
        sizes.check_row_characters(place, characters)
        yield line
