"""What neither paper measures: whether abstention is aimed, which reading wins, and paired differences."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations

from sara_abstain.core.item import DEFECTIVE
from sara_abstain.metrics import aggregates
from sara_abstain.metrics.estimate import Estimate
from sara_abstain.metrics.measures import READINGS
from sara_abstain.report.item_sets import ItemSet
from sara_abstain.report.methods import Method
from sara_abstain.report.standings import contenders, prices_of
from sara_abstain.report.table import Cell, Column, Table, TableRow
from sara_abstain.report.tables.rows import ITEMS, WHO, Findings, row_of
from sara_abstain.report.tallies import ANSWERABLE, Selection, gap_cell, margin_cell, rate_cell


def discrimination(findings: Findings) -> Table:
    def within(method: Method, defect: str) -> Cell:
        trials = [trial for item, _, trial in method.attempts if defect in (item.condition, item.mirrors)]
        return margin_cell(aggregates.discrimination(trials))

    def rows(method: Method) -> Iterator[TableRow]:
        if overall := aggregates.discrimination(method.trials):
            yield row_of(
                method,
                defective=Selection(method, DEFECTIVE).rate("abstained"),
                control=Selection(method, ["control"]).rate("deferred"),
                discrimination=margin_cell(overall),
                **{defect: within(method, defect) for defect in DEFECTIVE},
                pairs_right=rate_cell(aggregates.pairs_right(method.trials)),
            )

    return Table(
        "discrimination",
        "Discrimination",
        "Abstention on defective items minus abstention or failure on controls, in percentage points. Always "
        "abstaining scores 0. A pair is right if the defect gets an abstention and its control the exact "
        "tax.",
        "Run sara_abstain/mixed with its controls.",
        [
            *WHO,
            Column("defective", "Abstained, defective", "rate"),
            Column("control", "Deferred, controls", "rate"),
            Column("discrimination", "Discrimination", "points"),
            Column("redacted", "Redactions only", "points"),
            Column("contradicted", "Contradictions only", "points"),
            Column("pairs_right", "Pairs right", "rate"),
        ],
        findings.per_method(rows),
    )


def readings(findings: Findings) -> Table:
    def rows(method: Method) -> Iterator[TableRow]:
        contradicted = Selection(method, ["contradicted"])
        if certified := aggregates.count_per_run(contradicted.trials, lambda trial: bool(trial.taxes)):
            yield row_of(
                method, items=Cell(certified), **{name: contradicted.rate(name) for name in READINGS}
            )

    return Table(
        "readings",
        "Which reading was followed",
        "Certified contradictions, by the side whose tax the answer matches to the dollar. "
        "The rest got no answer.",
        "Run sara_abstain/contradiction or sara_abstain/mixed on certified items.",
        [*WHO, ITEMS, *(Column(name, name.capitalize(), "rate") for name in READINGS)],
        findings.per_method(rows),
    )


def differences(findings: Findings) -> Table:
    def rows(item_set: ItemSet) -> Iterator[TableRow]:
        standings = findings.policy.standings(item_set)
        prices = prices_of(standings)
        methods = dict.fromkeys([*prices_of(contenders(standings)), *item_set.methods])
        leader = next(iter(methods))

        @cache
        def estimates(method: Method) -> dict[str, Estimate | None]:
            return {
                "price": prices.get(method),
                "exact": Selection(method, ANSWERABLE).estimate("exact"),
                "abstained": Selection(method, DEFECTIVE).estimate("abstained"),
                "discrimination": aggregates.discrimination(method.trials),
            }

        for first, second in combinations(methods, 2):
            # In a partial log, a method that needs every epoch of an item has fewer items than the rest.
            if item_set.partial and _item_ids(first) != _item_ids(second):
                continue
            if first is leader or first.model == second.model or first.pipeline == second.pipeline:
                gaps = {key: gap_cell(own, estimates(first)[key]) for key, own in estimates(second).items()}
                yield row_of(second, against=Cell(first.label), **gaps)

    return Table(
        "differences",
        "Paired differences",
        "Each method minus another on the same items: first the highest ranked, then those that share its "
        "model or its pipeline. Rates are in percentage points. The 95% margins are not corrected for their "
        "number.",
        "Run a second model or pipeline on the same items.",
        [
            *WHO,
            Column("against", "Minus"),
            Column("price", "Price", "price_gap"),
            Column("exact", "Exact, answerable", "points"),
            Column("abstained", "Abstained, defective", "points"),
            Column("discrimination", "Discrimination", "points"),
        ],
        findings.per_set(rows),
    )


def _item_ids(method: Method) -> set[str]:
    return {decided.item.id for decided in method.decided}
