"""Why decisions went wrong, and on which kinds of defect."""

from sara_abstain.core.item import DEFECTIVE
from sara_abstain.metrics.aggregates import by_kind
from sara_abstain.report.causes import cause_of, in_order
from sara_abstain.report.item_sets import ItemSet
from sara_abstain.report.methods import Method
from sara_abstain.report.standings import Policy
from sara_abstain.report.table import Cell, Column, Row
from sara_abstain.report.tables.rows import DETECTED, ITEMS, Rows, per_set, who

_MISSED = Column("missed", "Missed", "rate")


@per_set(
    "Wrong decisions by cause",
    "Counts of items. An answer to a defective item goes by the reading whose tax it matches to the dollar.",
    "No decision went wrong.",
)
def causes(item_set: ItemSet, policy: Policy) -> Rows:
    found = in_order({cause_of(trial) for method in item_set.methods for trial in method.trials})
    for method in policy.in_rank(item_set) if found else []:
        counts = {Column(cause, words, "count"): method.every.caused(cause) for cause, words in found.items()}
        yield who(method) | counts


@per_set(
    "Kinds of defect, the most missed first",
    "Each method's worst kind leads. Missed is answered or failed. Detected is flagged by a gate's verifier, "
    "which on numbered lines must also cite the doubt.",
    "Run a task that has defective items.",
)
def kinds(item_set: ItemSet, policy: Policy) -> Rows:
    def misses(row: Row) -> tuple[float, float]:
        return -float(row[_MISSED].value or 0), -float(row[ITEMS].value or 0)

    placed = [
        ((method.baseline, place > 0 or not row[_MISSED].value, misses(row)), row)
        for method in policy.in_rank(item_set)
        for place, row in enumerate(sorted(_kinds(method), key=misses))
    ]
    return (row for _, row in sorted(placed, key=lambda pair: pair[0]))


def _kinds(method: Method) -> Rows:
    for condition in reversed(DEFECTIVE):
        for kind in by_kind(method.on(condition).trials):
            defects, controls = method.on(condition, kind=kind), method.on("control", kind=kind)
            yield who(method) | {
                Column("condition", "Condition"): Cell(condition),
                Column("kind", "Kind"): Cell(kind),
                ITEMS: defects.size(),
                _MISSED: defects.rate("wrong"),
                DETECTED: defects.rate("detected"),
                **defects.rates(abstained=""),
                Column("deferred_control", "Deferred on its controls", "rate"): controls.rate("deferred"),
            }
