"""Which field of a row each heading names."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from sara_abstain.errors import UserError

_WORD = re.compile(r"[^\W_]+")


class Record(NamedTuple):
    """A row as its file holds it."""

    place: str
    """Where the user finds it, such as "Row 7"."""
    cells: dict[str, Any]
    """By field."""
    headings: dict[str, str]
    """The file's own heading for each field."""


class Layout(NamedTuple):
    """The columns of one kind of file."""

    row: str
    """What a row holds, for messages."""
    required: tuple[str, str]
    fields: Mapping[str, str]
    """By `heading_key`."""
    only_beside: Mapping[str, str] = {}
    """Fields that are ignored unless the file has another."""

    @property
    def needs(self) -> str:
        return " and ".join(map(repr, self.required))

    def headings_by_field(self, headings: Iterable[str]) -> dict[str, str]:
        """The headings that name a field. All others are ignored."""
        found: dict[str, str] = {}
        fields = [(heading, self.fields.get(heading_key(heading))) for heading in headings]
        present = {field for _, field in fields}
        for heading, field in fields:
            if not field or self.only_beside.get(field, field) not in present:
                continue
            if field in found:
                raise UserError(
                    f"The columns {found[field]!r} and {heading!r} both give the {field}. "
                    "Rename or delete one."
                )
            found[field] = heading
        return found

    def missing_columns(self, headings: Iterable[str]) -> UserError:
        listed = ", ".join(headings)[:200]
        return UserError(
            f"It needs the columns {self.needs}, but its headings are {listed!r}. Add or rename them."
        )


@lru_cache(maxsize=256)
def heading_key(heading: str) -> str:
    """A heading without its case, padding and punctuation."""
    return "_".join(_WORD.findall(heading.lower()))
