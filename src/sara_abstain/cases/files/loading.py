"""From a file's rows to items: their ids and their law."""

from collections import Counter
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from sara_abstain.cases.files.columns import Layout, Record
from sara_abstain.cases.files.explaining import explanation
from sara_abstain.cases.files.formats import reading, records_in
from sara_abstain.cases.files.row import CaseRow
from sara_abstain.cases.sara.legalbench import restore_line_breaks
from sara_abstain.cases.sara.pins import is_sara_statute, pins, text_digest
from sara_abstain.core.item import Item, Law
from sara_abstain.errors import UserError

_NO = {"0", "f", "false", "n", "no", "off"}
# The headings of LegalBench and of the first paper's dataset.
_ALIASES = {"case_id": "case", "perturbation": "condition", "perturbed_category": "kind"}
_LAYOUT = Layout(
    row="case",
    required=("description", "question"),
    fields={name: name for name in CaseRow.model_fields} | _ALIASES,
    # Users' own files have columns of these names that mean something else.
    only_beside={"level": "outline", "family": "outline"},
)


def read_items(path: Path) -> list[Item]:
    """The items of a case file, in its order, without the rows whose `keep` says no.

    Raises:
        UserError: Any row is unusable, so that no result rests on part of a file.
    """
    with reading(path):
        # Every row is read before any is validated, so that a file past the limits is refused quickly.
        return _with_disputes(_items(list(records_in(path, _LAYOUT))))


def _items(records: list[Record]) -> list[Item]:
    items: list[Item] = []
    places: dict[str, str] = {}
    edits: Counter[str] = Counter()
    law_of = cache(_law_of)
    for number, record in enumerate(records, start=1):
        row = _validated(record)
        if row is None:
            continue
        case = row.case or row.id or f"case_{number}"
        name = row.id or _derived_id(row, case, edits)
        if not row.keep:
            continue
        if name in places:
            raise UserError(
                f"{record.place} repeats the id {name!r} of {places[name].lower()}. "
                "Give each row its own value in the column 'id'."
            )
        places[name] = record.place
        law, statute = law_of(row.statute) if row.statute else (row.law, None)
        items.append(Item(**vars(row) | {"id": name, "case": case, "law": law, "statute": statute}))
    if not items:
        raise UserError("It has no cases. Add a row, or set 'keep' to yes on one.")
    return items


def _with_disputes(items: list[Item]) -> list[Item]:
    """Copies of SARA's cases carry the same doubts about their labels as SARA's own."""
    digests = {pin["text"] for pin in pins()["cases"].values() if pin["disputed"]}
    disputed = {item.case for item in items if item.law == "sara" and text_digest(item) in digests}
    return [item.having(disputed=True) if item.case in disputed else item for item in items]


def _derived_id(row: CaseRow, case: str, edits: Counter[str]) -> str:
    """Rows that are not kept count too, so that a reviewer's verdicts move no id."""
    if row.condition == "clean" or not row.case:
        return case
    stem = f"{case}-{row.kind or row.condition}"
    edits[stem] += 1
    return f"{stem}-{edits[stem]}"


def _law_of(cell: str) -> tuple[Law, str]:
    statute = restore_line_breaks(cell)
    return "sara" if is_sara_statute(statute) else "custom", statute


def _validated(record: Record) -> CaseRow | None:
    """None for a row that is invalid but not kept."""
    cells = {field: cell for field, cell in record.cells.items() if not _is_empty(cell)}
    if "keep" in record.cells:
        cells.setdefault("keep", "")  # a row without a verdict is neither kept nor dropped on a guess
    try:
        return CaseRow.model_validate(cells)
    except ValidationError as error:
        if str(cells.get("keep")).strip().lower() in _NO:
            return None
        raise UserError(explanation(record, error)) from error


def _is_empty(cell: Any) -> bool:
    return cell is None or (isinstance(cell, str) and not cell.strip())
