"""What each method would cost, as run and under other assumptions."""

from collections.abc import Iterator

from sara_abstain.core.item import DEFECTIVE
from sara_abstain.core.money import as_money
from sara_abstain.metrics.cost import CostSchedule
from sara_abstain.metrics.estimate import Estimate
from sara_abstain.report.item_sets import ItemSet
from sara_abstain.report.methods import Method
from sara_abstain.report.selection import ANSWERABLE, Selection, price_cell
from sara_abstain.report.standings import cheapest, contenders, marks, prices_in
from sara_abstain.report.table import Cell, Column, Row, Table
from sara_abstain.report.tables.rows import MARK, UNPRICED, WHO, Findings, row_of

PERCENTS_DEFECTIVE = (0, 5, 10, 25, 50)
FEES = (50, 100, 270, 500, 1000)

_NEEDS_BOTH = "Run sara_abstain/mixed on labelled cases with certified defects."


def ranking(findings: Findings) -> Table:
    def rows(item_set: ItemSet) -> Iterator[Row]:
        prices = prices_in(item_set, findings.schedule)
        marked = marks(item_set, prices)
        for method in dict.fromkeys([*prices, *item_set.methods]):
            every = Selection(method)
            yield row_of(
                method,
                mark=Cell(marked.get(method)),
                price=price_cell(prices.get(method)),
                exact=Selection(method, ANSWERABLE).rate("exact"),
                abstained=Selection(method, DEFECTIVE).rate("abstained"),
                right=every.rate("right"),
                absent=every.rate("absent"),
                failed=every.rate("failed"),
                unpriced=every.unpriced(findings.schedule),
            )

    return Table(
        "ranking",
        "Every method, cheapest first",
        "All of a set's items, in the mix that was run. Answerable items are clean ones and controls. "
        "Deferred includes Failed. A baseline makes no model call, and is never marked above a model.",
        "Finish a run: no sample has been scored yet.",
        [
            *WHO,
            Column("price", "Price", "price"),
            Column("exact", "Exact, answerable", "rate"),
            Column("abstained", "Abstained, defective", "rate"),
            Column("right", "Right decisions", "rate"),
            Column("absent", "Deferred", "rate"),
            Column("failed", "Failed", "rate"),
            UNPRICED,
            MARK,
        ],
        findings.per_set(rows),
    )


def price_by_share(findings: Findings) -> Table:
    def rows(item_set: ItemSet) -> Iterator[Row]:
        mixes = _mixes(item_set, findings.schedule)
        for method in prices_in(item_set, findings.schedule) if mixes else []:
            cells = {f"share_{percent}": price_cell(prices.get(method)) for percent, prices in mixes.items()}
            yield row_of(method, **cells)

    return Table(
        "price_by_share",
        "Price as the share of defective input varies",
        "The price on answerable items and the price on defective items, mixed in each proportion.",
        _NEEDS_BOTH,
        [*WHO, *(Column(f"share_{percent}", f"{percent}%", "price") for percent in PERCENTS_DEFECTIVE)],
        findings.per_set(rows),
    )


def price_by_fee(findings: Findings) -> Table:
    schedules = _schedules(findings.schedule)

    def rows(item_set: ItemSet) -> Iterator[Row]:
        for method in prices_in(item_set, findings.schedule):
            every = Selection(method)
            yield row_of(method, **{f"fee_{s.fee:g}": price_cell(every.price(s)) for s in schedules})

    return Table(
        "price_by_fee",
        "Price as the deferral fee varies",
        "All of a set's items, in the mix that was run.",
        "Run any task on labelled cases.",
        [*WHO, *(Column(f"fee_{s.fee:g}", as_money(s.fee), "price") for s in schedules)],
        findings.per_set(rows),
    )


def choice(findings: Findings) -> Table:
    def rows(item_set: ItemSet) -> Iterator[Row]:
        if item_set.partial:
            return
        for schedule in dict.fromkeys([findings.schedule, *_schedules(findings.schedule)]):
            for percent, prices in _mixes(item_set, schedule).items():
                winner, *tied = cheapest(contenders(prices))
                yield row_of(
                    winner,
                    fee=Cell(schedule.fee),
                    share=Cell(percent / 100),
                    price=price_cell(prices[winner]),
                    tied=Cell(len(tied) or None),
                    note=Cell("deferring all is no dearer" if prices[winner].value >= schedule.fee else None),
                )

    return Table(
        "choice",
        "The cheapest method at each fee and share",
        "Find your own deferral fee and share of defective input.",
        _NEEDS_BOTH,
        [
            Column("fee", "Fee, $", "count"),
            Column("share", "Defective input", "share"),
            *WHO,
            Column("price", "Price", "price"),
            Column("tied", "Others tied", "count"),
            Column("note", "Note"),
        ],
        findings.per_set(rows),
    )


def _schedules(schedule: CostSchedule) -> list[CostSchedule]:
    return [schedule.model_copy(update={"fee": fee}) for fee in sorted({*FEES, schedule.fee})]


def _mixes(item_set: ItemSet, schedule: CostSchedule) -> dict[int, dict[Method, Estimate]]:
    """Each method's price at each percentage of defective input. Empty unless both sorts have a price."""
    sound, defective = prices_in(item_set, schedule, ANSWERABLE), prices_in(item_set, schedule, DEFECTIVE)
    methods = [method for method in sound if method in defective]

    def mix(method: Method, share: float) -> Estimate:
        # Cases with no weight must not add to the margin's degrees of freedom.
        return sound[method] * (1 - share) + defective[method] * share if share else sound[method]

    return {p: {method: mix(method, p / 100) for method in methods} for p in PERCENTS_DEFECTIVE if methods}
