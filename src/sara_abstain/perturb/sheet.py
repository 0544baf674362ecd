"""The review sheet: a case file that a person reads in a spreadsheet, and that `read_items` reads back."""

import csv
import json
import tempfile
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from sara_abstain.cases.files.delimited import STATUTE_CONTINUED
from sara_abstain.cases.files.row import text_checksum
from sara_abstain.cases.files.spreadsheet import as_text
from sara_abstain.core.item import Item
from sara_abstain.core.money import write_dollars
from sara_abstain.errors import UserError

# Excel holds 32,767 UTF-16 units in a cell, and spills the rest into the next row.
CELL_CHARACTERS = 32_000

# What a reviewer reads comes first. The item's other fields follow.
_LEADING = [
    "keep",
    "id",
    "condition",
    "kind",
    "status",
    "faults",
    "edit",
    "description",
    "question",
    "answer",
]
_COLUMNS = [
    *_LEADING,
    *(name for name in Item.model_fields if name not in [*_LEADING, "statute", "answers"]),
    "checksum",
]


@dataclass(frozen=True)
class Entry:
    """An item, with what its reviewer needs to know."""

    item: Item
    edit: str = ""
    faults: list[str] = field(default_factory=list)
    """What the automatic checks found, or why a source case has no edits."""
    failure: str | None = None
    """Why a model call for this entry gave nothing."""

    @property
    def keep(self) -> bool:
        return self.item.condition == "clean" or not (self.faults or self.failure)

    @property
    def status(self) -> str:
        if self.item.condition == "clean":
            return "source"
        return "certified" if self.item.certificate else "uncertified"


def check_sheet_path(path: Path) -> None:
    """Refuse now what `write_sheet` would refuse after the model calls."""
    if path.suffix.lower() != ".csv":
        raise UserError(f"The review sheet is a CSV file. Name it {path.stem or 'review'}.csv.")
    if path.exists() or path.is_symlink():
        raise UserError(f"{path} already exists, and may hold a review. Choose another name, or delete it.")
    try:
        tempfile.TemporaryFile(dir=path.parent).close()
    except OSError as error:
        raise UserError(f"Cannot write in {path.parent}: {error.strerror}. Choose another folder.") from error


def write_sheet(path: Path, entries: list[Entry]) -> None:
    longest = max(len(entry.item.statute or "") for entry in entries)
    starts = range(0, max(longest, 1), CELL_CHARACTERS)
    check_sheet_path(path)
    try:
        # The byte-order mark tells Excel that the file is UTF-8.
        with path.open("x", encoding="utf-8-sig", newline="") as file:
            writer = csv.writer(file)
            writer.writerow([*_COLUMNS, "statute", *(STATUTE_CONTINUED for _ in starts[1:])])
            for entry in entries:
                statute = [(entry.item.statute or "")[start : start + CELL_CHARACTERS] for start in starts]
                writer.writerow(map(as_text, [*_cells(entry), *statute]))
    except OSError as error:
        if not isinstance(error, FileExistsError):
            path.unlink(missing_ok=True)  # part of a sheet would pass for a whole one
        raise UserError(f"Cannot write {path}: {error.strerror}. Choose another place.") from error


def _cells(entry: Entry) -> list[str]:
    item = entry.item
    cells = item.model_dump(mode="json") | {
        "keep": entry.keep,
        "status": entry.status,
        "faults": entry.failure or "; ".join(entry.faults),
        "edit": entry.edit,
        "answer": None if item.answer is None else write_dollars(item.answer),
        "checksum": text_checksum(item.description, item.question),
    }
    return [_text(cells[name]) for name in _COLUMNS]


def _text(cell: Any) -> str:
    if cell is None or cell == []:
        return ""
    if isinstance(cell, bool):
        return "yes" if cell else "no"
    return cell if isinstance(cell, str) else json.dumps(cell, ensure_ascii=False)
