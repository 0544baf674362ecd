"""What the tables share: the columns that name a method, and one group of rows for each item set."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from sara_abstain.report.item_sets import ItemSet
from sara_abstain.report.logs import Run
from sara_abstain.report.methods import Method
from sara_abstain.report.standings import Policy
from sara_abstain.report.table import Cell, Column, Group, TableRow
from sara_abstain.report.tallies import Selection

WHO = [Column("model", "Model"), Column("method", "Method")]
MARK = Column("mark", "Mark")
ITEMS = Column("items", "Items", "count")
SILENT = Column("silent_errors", "Silent errors", "rate")
UNPRICED = Column("unpriced", "Left out of price", "count")


@dataclass(frozen=True)
class Findings:
    """What every table is made from."""

    runs: Sequence[Run]
    sets: Sequence[ItemSet]
    policy: Policy

    def per_set(self, rows_of: Callable[[ItemSet], Iterable[TableRow]]) -> list[Group]:
        return [
            Group(item_set.heading, rows, item_set.name, item_set.partial)
            for item_set in self.sets
            if (rows := list(rows_of(item_set)))
        ]

    def per_method(self, rows_of: Callable[[Method], Iterable[TableRow]]) -> list[Group]:
        return self.per_set(lambda item_set: (row for method in item_set.methods for row in rows_of(method)))


def row_of(method: Method, **cells: Cell) -> TableRow:
    return TableRow(
        log=Cell(method.run.number),
        model=Cell(method.model),
        method=Cell(method.name, link=Selection(method).link()),
        **cells,
    )
