"""The one table model that every format is written from."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

Unit = Literal["text", "count", "ratio", "dollars", "share", "rate", "points", "price", "price_gap"]
"""A `rate` has a 95% Wilson interval; `points`, `price` and `price_gap` have a margin; the rest neither."""


class Column(NamedTuple):
    key: str
    heading: str
    """Without one, the column is only in CSV and JSON."""
    unit: Unit = "text"


class Cell(NamedTuple):
    """Rates are fractions. A published range has ends but no value."""

    value: float | str | None = None
    low: float | None = None
    high: float | None = None
    margin: float | None = None
    link: Mapping[str, str] | None = None
    """The filters under which the page lists the items behind the value."""
    verdict: str = ""
    """On a difference: whether it is significant, in words."""


EMPTY = Cell()
BEST = "best"

Row = dict[Column, Cell]


class TableRow(dict[str, Cell]):
    def __missing__(self, key: str) -> Cell:
        return EMPTY

    @property
    def best(self) -> bool:
        return self["mark"].value == BEST


@dataclass(frozen=True)
class Group:
    """Rows that may be compared with each other."""

    heading: str
    rows: list[TableRow] = field(default_factory=list)
    item_set: str | None = None
    partial: bool = False
    citation: str | None = None
    """Where the rows were published, if they are not from the user's logs."""
    omitted: int = 0

    def cut_to(self, first: int, last: int = 0) -> "Group":
        gap = range(first, len(self.rows) - last)
        rows = [row for place, row in enumerate(self.rows) if place not in gap or row.best]
        return replace(self, rows=rows, omitted=len(self.rows) - len(rows))


@dataclass
class Table:
    name: str
    title: str
    about: str
    needs: str
    """The run that would fill the table."""
    ends: int | None = None
    """How many rows at each end of a group are worth reading. CSV and JSON have them all."""
    columns: list[Column] = field(default_factory=list)
    groups: list[Group] = field(default_factory=list)

    def add(self, group: Group, rows: Iterable[Row]) -> None:
        """Columns stand in the order in which rows first name them. A group with no rows is left out."""
        if listed := list(rows):
            named = (column for row in listed for column in row)
            self.columns = list(dict.fromkeys([*self.columns, *named]))
            by_key = [TableRow({column.key: cell for column, cell in row.items()}) for row in listed]
            self.groups.append(replace(group, rows=by_key))

    def for_reading(self, most: int | None = None) -> "Table":
        """Without the columns that have no heading, and with long groups cut short."""
        groups = self.groups
        if self.ends:
            groups = [group.cut_to(self.ends, self.ends) for group in groups]
        elif most:
            groups = [group.cut_to(most) for group in groups]
        return replace(self, columns=[column for column in self.columns if column.heading], groups=groups)


def filled(columns: Sequence[Column], rows: Sequence[TableRow]) -> list[Column]:
    return [column for column in columns if any(row[column.key] != EMPTY for row in rows)]
