"""Items as a JSON Lines case file, which appears whole or not at all, and which `datasets` loads as it is."""

import json
import tempfile
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path
from typing import Any

from sara_abstain.cases.files.row import FORMAT
from sara_abstain.cases.sara.pins import pins
from sara_abstain.cases.synthetic import CANARY
from sara_abstain.core.item import Item
from sara_abstain.core.stakes import LEAST_PENALTY, penalty_for
from sara_abstain.errors import UserError

FIRST_BLOCK = 10 * 2**20
"""The bytes from which `datasets` takes each column's type. One that is empty there must stay so."""

_SHIPPED_SEEDS = ("synthetic_0_", "casefile_0_")

Row = dict[str, Any]


@dataclass
class Contents:
    """What a file turned out to hold."""

    items: int = 0
    defective: int = 0
    unlabelled: int = 0
    size: int = 0
    columns: set[str] = field(default_factory=set)
    samplers: dict[int, bytes] = field(default_factory=dict)
    """By offset, the few lines that are the first to fill some column."""

    def add(self, row: Row, line: bytes, defective: bool) -> None:
        if not (filled := set(_filled(row))) <= self.columns:
            self.columns |= filled
            self.samplers[self.size] = line
        self.items += 1
        self.defective += defective
        self.unlabelled += not defective and row["expected"] is None
        self.size += len(line)

    @property
    def penalty(self) -> float:
        return penalty_for(self.items - self.defective - self.unlabelled, self.defective)

    @property
    def late_lines(self) -> dict[int, bytes]:
        """Those that must move to the top. All of them if any, since each pushes the others down."""
        return self.samplers if max(self.samplers, default=0) >= FIRST_BLOCK // 2 else {}


def check_output(path: Path, replace: bool) -> None:
    if path.suffix != ".jsonl":
        raise UserError(f"The output is JSON Lines. Name it {path.with_suffix('.jsonl')}.")
    if (path.exists() or path.is_symlink()) and not replace:
        raise UserError(f"{path} already exists. Name another file, or replace it with --force.")


def save_items(
    path: Path, items: Iterable[Item], replace: bool, prompt_of: Callable[[Item], object] | None = None
) -> Contents:
    """Holds one item at a time."""
    check_output(path, replace)
    contents = Contents()
    try:
        # Beside the output, so that one rename puts the whole file in place.
        with tempfile.TemporaryDirectory(prefix=".sara-abstain-", dir=path.parent) as folder:
            draft = Path(folder, "draft")
            with draft.open("wb") as file:
                for item in items:
                    row = row_of(item, prompt_of(item) if prompt_of else None)
                    file.write(line := _line(row))
                    contents.add(row, line, item.defective)
            if contents.late_lines or contents.penalty != LEAST_PENALTY:
                draft = _revised(draft, contents)
            check_output(path, replace)
            draft.replace(path)
    except OSError as error:
        raise UserError(f"Cannot write {path}: {error.strerror}. Choose another place.") from error
    return contents


def row_of(item: Item, prompt: object = None) -> Row:
    tax = None if item.answer is None else float(item.answer)
    expected = None if item.defective else tax
    return {
        "format": FORMAT,
        **({"canary": CANARY} if _is_shipped(item) else {}),
        "id": item.id,
        **({"prompt": prompt} if prompt else {}),
        "expected": expected,
        "penalty": LEAST_PENALTY,
        **item.model_dump(mode="json"),
        "answer": expected,
        "unedited_answer": tax if item.defective else None,
        # As text, since Arrow has no type for a list of a title and a number, nor for an empty list.
        "outline": json.dumps(item.outline),
        "marks": json.dumps(item.marks),
    }


def _is_shipped(item: Item) -> bool:
    return item.case.startswith(_SHIPPED_SEEDS) or (item.law == "sara" and item.case in pins()["cases"])


def _line(row: Row) -> bytes:
    return json.dumps(row).encode() + b"\n"


def _filled(cells: Mapping[str, Any], within: str = "") -> Iterator[str]:
    for name, cell in cells.items():
        if isinstance(cell, dict):
            yield from _filled(cell, f"{name}.")
        elif cell is not None and cell != []:
            yield within + name


def _revised(draft: Path, contents: Contents) -> Path:
    """With what only the whole file could tell."""
    first, revised = contents.late_lines.values(), draft.with_name("revised")
    with draft.open("rb") as lines, revised.open("wb") as file:
        for line in chain(first, (line for line in lines if line not in first)):
            file.write(_line(json.loads(line) | {"penalty": contents.penalty}))
    return revised
