"""Which field of a row each heading names."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Any, NamedTuple

from sara_abstain.cases.files.row import CaseRow
from sara_abstain.errors import UserError

REQUIRED = ("description", "question")

# The headings of LegalBench and of the first paper's dataset.
_ALIASES = {"case_id": "case", "perturbation": "condition", "perturbed_category": "kind"}
# Users' own files have columns of these names that mean something else.
_ONLY_BESIDE_OUTLINE = ("level", "family")
_WORD = re.compile(r"[^\W_]+")


class Record(NamedTuple):
    """A row as its file holds it."""

    place: str
    """Where the user finds it, such as "Row 7"."""
    cells: dict[str, Any]
    """By field."""
    headings: dict[str, str]
    """The file's own heading for each field."""


def heading_key(heading: str) -> str:
    """A heading without its case, padding and punctuation."""
    return "_".join(_WORD.findall(heading.lower()))


def headings_by_field(headings: Iterable[str]) -> dict[str, str]:
    """The headings that name a field. All others are ignored."""
    found: dict[str, str] = {}
    fields = [(heading, _field(heading)) for heading in headings]
    has_outline = any(field == "outline" for _, field in fields)
    for heading, field in fields:
        if field in _ONLY_BESIDE_OUTLINE and not has_outline:
            continue
        if field in found:
            raise UserError(
                f"The columns {found[field]!r} and {heading!r} both give the {field}. Rename or delete one."
            )
        if field:
            found[field] = heading
    return found


def missing_columns(headings: Iterable[str]) -> UserError:
    listed = ", ".join(headings)[:200]
    return UserError(
        f"It needs the columns 'description' and 'question', but its headings are {listed!r}. "
        "Add or rename them."
    )


@lru_cache(maxsize=256)
def _field(heading: str) -> str | None:
    key = heading_key(heading)
    return key if key in CaseRow.model_fields else _ALIASES.get(key)
