"""How a table is made: a function yields rows, in which each cell stands beside its column."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial, wraps
from typing import NamedTuple

from sara_abstain.report.item_sets import ItemSet
from sara_abstain.report.logs import Run
from sara_abstain.report.methods import Method
from sara_abstain.report.standings import Policy
from sara_abstain.report.table import Cell, Column, Row, Table

MODEL, METHOD = Column("model", "Model"), Column("method", "Method")
DETECTED = Column("detected", "Detected", "rate")
MARK = Column("mark", "Mark")
ITEMS = Column("items", "Items", "count")
PAIRS_RIGHT = Column("pairs_right", "Pairs right", "rate")
PRICE = Column("price", "Price", "price")
UNPRICED = Column("unpriced", "Left out of price", "count")


class Findings(NamedTuple):
    """What every table is made from."""

    runs: Sequence[Run]
    sets: Sequence[ItemSet]
    policy: Policy


Rows = Iterator[Row]
SetRows = Callable[[ItemSet, Policy], Rows]
Maker = Callable[[Findings], Table]


def per_set(title: str, about: str, needs: str, ends: int | None = None) -> Callable[[SetRows], Maker]:
    """Makes a table, named after the function, with a group for each item set. `{bound}` is the policy's."""

    def make(rows_of: SetRows, findings: Findings) -> Table:
        bound = findings.policy.bound
        table = Table(rows_of.__name__, title.format(bound=bound), about.format(bound=bound), needs, ends)
        for item_set in findings.sets:
            table.add(item_set.group, rows_of(item_set, findings.policy))
        return table

    return lambda rows_of: partial(make, rows_of)


def per_method(title: str, about: str, needs: str) -> Callable[[Callable[[Method], Rows]], Maker]:
    """The same, for rows that each need only their own method."""

    def decorate(rows_of: Callable[[Method], Rows]) -> Maker:
        @wraps(rows_of)
        def rows(item_set: ItemSet, policy: Policy) -> Rows:
            return (who(method) | row for method in item_set.methods for row in rows_of(method))

        return per_set(title, about, needs)(rows)

    return decorate


def who(method: Method) -> Row:
    return {
        Column("log", heading=""): Cell(method.run.number),
        MODEL: Cell(method.model),
        METHOD: Cell(method.name, link=method.every.link()),
    }
