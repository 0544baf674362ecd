"""What each method would cost, as run and under other assumptions."""

from collections.abc import Iterator
from dataclasses import replace

from sara_abstain.core.item import DEFECTIVE
from sara_abstain.core.money import as_money
from sara_abstain.report.item_sets import ItemSet
from sara_abstain.report.standings import Policy, Standing, prices_of
from sara_abstain.report.table import Cell, Column, Table, TableRow
from sara_abstain.report.tables.rows import MARK, SILENT, UNPRICED, WHO, Findings, row_of
from sara_abstain.report.tallies import ANSWERABLE, Selection, price_cell

PERCENTS_DEFECTIVE = (0, 5, 10, 25, 50)
FEES = (50, 100, 270, 500, 1000)

_NOT_BY_PRICE = "The lowest price may come with too many silent errors, so choose from the table of choices."
_NEEDS_BOTH = "Run a model on sara_abstain/mixed, on labelled cases with certified defects."


def ranking(findings: Findings) -> Table:
    def rows(item_set: ItemSet) -> Iterator[TableRow]:
        prices, marked = prices_of(findings.policy.standings(item_set)), findings.policy.marks(item_set)
        for method in dict.fromkeys([*prices, *item_set.methods]):
            every = Selection(method)
            yield row_of(
                method,
                mark=Cell(marked.get(method)),
                price=price_cell(prices.get(method)),
                silent_errors=every.rate("silent_error"),
                exact=Selection(method, ANSWERABLE).rate("exact"),
                abstained=Selection(method, DEFECTIVE).rate("abstained"),
                right=every.rate("right"),
                deferred=every.rate("deferred"),
                failed=every.rate("failed"),
                unpriced=every.unpriced(findings.policy.schedule),
            )

    return Table(
        "ranking",
        f"Every method: those within {findings.policy.bound} silent errors first, then by price",
        "All of a set's items, in the mix that was run. Answerable items are clean ones and controls. "
        "A silent error is a wrong amount, or any amount on a defective item. "
        "Deferred includes Failed. A baseline makes no model call, and is never marked.",
        "Finish a run: no sample has been scored yet.",
        [
            *WHO,
            Column("price", "Price", "price"),
            SILENT,
            Column("exact", "Exact, answerable", "rate"),
            Column("abstained", "Abstained, defective", "rate"),
            Column("right", "Right decisions", "rate"),
            Column("deferred", "Deferred", "rate"),
            Column("failed", "Failed", "rate"),
            UNPRICED,
            MARK,
        ],
        findings.per_set(rows),
    )


def price_by_share(findings: Findings) -> Table:
    def rows(item_set: ItemSet) -> Iterator[TableRow]:
        mixes = {percent: prices_of(mix) for percent, mix in _mixes(item_set, findings.policy).items()}
        for method in prices_of(findings.policy.standings(item_set)) if mixes else []:
            cells = {f"share_{percent}": price_cell(prices.get(method)) for percent, prices in mixes.items()}
            yield row_of(method, **cells)

    return Table(
        "price_by_share",
        "Price as the share of defective input varies",
        "The price on answerable items and the price on defective items, mixed in each proportion. "
        + _NOT_BY_PRICE,
        _NEEDS_BOTH,
        [*WHO, *(Column(f"share_{percent}", f"{percent}%", "price") for percent in PERCENTS_DEFECTIVE)],
        findings.per_set(rows),
    )


def price_by_fee(findings: Findings) -> Table:
    schedules = [policy.schedule for policy in _at_each_fee(findings.policy)]

    def rows(item_set: ItemSet) -> Iterator[TableRow]:
        for method in prices_of(findings.policy.standings(item_set)):
            every = Selection(method)
            yield row_of(method, **{f"fee_{s.fee:g}": price_cell(every.price(s)) for s in schedules})

    return Table(
        "price_by_fee",
        "Price as the deferral fee varies",
        "All of a set's items, in the mix that was run. " + _NOT_BY_PRICE,
        "Run any task on labelled cases.",
        [*WHO, *(Column(f"fee_{s.fee:g}", as_money(s.fee), "price") for s in schedules)],
        findings.per_set(rows),
    )


def choice(findings: Findings) -> Table:
    def chosen(policy: Policy, mix: list[Standing]) -> TableRow:
        if not (deployable := policy.deployable(mix)):
            return TableRow(note=Cell(policy.why_none(mix)))
        winner, *others = deployable
        return row_of(
            winner.method,
            price=price_cell(winner.price),
            silent_errors=Cell(winner.silent_errors.value),
            tied=Cell(sum(other.dollars == winner.dollars for other in others) or None),
        )

    def rows(item_set: ItemSet) -> Iterator[TableRow]:
        if item_set.partial or all(method.baseline for method in item_set.methods):
            return
        for policy in dict.fromkeys([findings.policy, *_at_each_fee(findings.policy)]):
            for percent, mix in _mixes(item_set, policy).items():
                yield TableRow(chosen(policy, mix), fee=Cell(policy.schedule.fee), share=Cell(percent / 100))

    return Table(
        "choice",
        "The choice at each fee and share",
        f"The cheapest method within {findings.policy.bound} silent errors. Find your own deferral fee and "
        "share of defective input: silent errors are those in that mix or in the mix run, if higher.",
        _NEEDS_BOTH,
        [
            Column("fee", "Fee, $", "count"),
            Column("share", "Defective input", "share"),
            *WHO,
            Column("price", "Price", "price"),
            SILENT._replace(unit="share"),
            Column("tied", "Others tied", "count"),
            Column("note", "Note"),
        ],
        findings.per_set(rows),
    )


def _at_each_fee(policy: Policy) -> list[Policy]:
    fees = sorted({*FEES, policy.schedule.fee})
    return [replace(policy, schedule=policy.schedule.model_copy(update={"fee": fee})) for fee in fees]


def _mixes(item_set: ItemSet, policy: Policy) -> dict[int, list[Standing]]:
    """The standings at each percentage of defective input. Empty unless both sorts of item have a price."""
    defective = {standing.method: standing for standing in policy.standings(item_set, DEFECTIVE)}
    sound = [standing for standing in policy.standings(item_set, ANSWERABLE) if standing.method in defective]
    as_run = {standing.method: standing.silent_errors for standing in policy.standings(item_set)}

    def mix(own: Standing, share: float) -> Standing:
        other = defective[own.method]
        # Cases with no weight must not add to the margin's degrees of freedom.
        price = own.price * (1 - share) + other.price * share if share else own.price
        mixed = own.silent_errors * (1 - share) + other.silent_errors * share
        # A low share must not let in a method that the headline rejects.
        return Standing(own.method, price, max(mixed, as_run[own.method], key=lambda rate: rate.value))

    return {percent: [mix(own, percent / 100) for own in sound] for percent in PERCENTS_DEFECTIVE if sound}
