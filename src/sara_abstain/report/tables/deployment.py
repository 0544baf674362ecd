"""What each method would cost, as run and under other assumptions."""

from dataclasses import replace

from sara_abstain.core.item import DEFECTIVE
from sara_abstain.core.money import as_money
from sara_abstain.report.item_sets import ItemSet
from sara_abstain.report.standings import Policy, Standing, prices_of, unfit_to_judge
from sara_abstain.report.table import EMPTY, Cell, Column, Row
from sara_abstain.report.tables.rows import (
    MARK,
    METHOD,
    MODEL,
    PAIRS_RIGHT,
    PRICE,
    UNPRICED,
    Rows,
    per_set,
    who,
)
from sara_abstain.report.tallies import ANSWERABLE, price_cell

PERCENTS_DEFECTIVE = (0, 5, 10, 25, 50)
FEES = (50, 100, 270, 500, 1000)

_NOT_BY_PRICE = "The lowest price may come with too many silent errors, so choose from the table of choices."
_NEEDS_BOTH = "Run a model on sara_abstain/mixed, on labelled cases with certified defects."


@per_set(
    "Every method",
    "Those within {bound} silent errors come first, then the cheapest. Defective items need an abstention. "
    "Answerable ones, which are clean items and controls, need the exact tax.",
    "Finish a run: no sample has been scored yet.",
)
def ranking(item_set: ItemSet, policy: Policy) -> Rows:
    prices, marked = prices_of(policy.standings(item_set)), policy.marks(item_set)
    for method in policy.in_rank(item_set):
        yield who(method) | {
            PRICE: price_cell(prices.get(method)),
            Column("silent_errors", "Silent errors", "rate"): method.every.rate("silent_error"),
            PAIRS_RIGHT: method.file_pairs_right,
            **method.every.rates(right="Right decisions"),
            **method.on(*ANSWERABLE).rates(exact="Exact, answerable"),
            **method.on(*DEFECTIVE).rates(abstained="Abstained, defective", cited="Right citations"),
            **method.every.rates(deferred="", failed=""),
            UNPRICED: method.every.unpriced(policy.schedule),
            MARK: Cell(marked.get(method)),
        }


@per_set(
    "Price as the share of defective input varies",
    "The price on answerable items and the price on defective items, mixed in each proportion. "
    + _NOT_BY_PRICE,
    _NEEDS_BOTH,
)
def price_by_share(item_set: ItemSet, policy: Policy) -> Rows:
    mixes = {percent: prices_of(mix) for percent, mix in _mixes(item_set, policy).items()}
    for method in prices_of(policy.standings(item_set)) if mixes else []:
        yield who(method) | {
            Column(f"share_{percent}", f"{percent}%", "price"): price_cell(prices.get(method))
            for percent, prices in mixes.items()
        }


@per_set(
    "Price as the deferral fee varies",
    f"All of a set's items, in the mix that was run. {_NOT_BY_PRICE}",
    "Run any task on labelled cases.",
)
def price_by_fee(item_set: ItemSet, policy: Policy) -> Rows:
    schedules = [other.schedule for other in _at_each_fee(policy)]
    for method in prices_of(policy.standings(item_set)):
        yield who(method) | {
            Column(f"fee_{costs.fee:g}", as_money(costs.fee), "price"): price_cell(method.every.price(costs))
            for costs in schedules
        }


@per_set(
    "The choice at each fee and share",
    "The cheapest method within {bound} silent errors. Find your own deferral fee and share of defective "
    "input: silent errors are those in that mix or in the mix run, if higher.",
    f"{_NEEDS_BOTH} It takes enough cases for a recommendation.",
)
def choice(item_set: ItemSet, policy: Policy) -> Rows:
    if unfit_to_judge(item_set, policy.standings(item_set)):
        return
    for assumed in dict.fromkeys([policy, *_at_each_fee(policy)]):
        for percent, mix in _mixes(item_set, assumed).items():
            yield {
                Column("fee", "Fee, $", "count"): Cell(assumed.schedule.fee),
                Column("share", "Defective input", "share"): Cell(percent / 100),
                **_chosen(assumed, mix),
            }


def _chosen(policy: Policy, mix: list[Standing]) -> Row:
    silent, tied = Column("silent_errors", "Silent errors", "share"), Column("tied", "Others tied", "count")
    note = Column("note", "Note")
    if not (deployable := policy.deployable(mix)):
        return dict.fromkeys([MODEL, METHOD, PRICE, silent, tied], EMPTY) | {note: Cell(policy.why_none(mix))}
    winner, *others = deployable
    return who(winner.method) | {
        PRICE: price_cell(winner.price),
        silent: Cell(winner.silent_errors.value),
        tied: Cell(sum(other.dollars == winner.dollars for other in others) or None),
        note: EMPTY,
    }


def _at_each_fee(policy: Policy) -> list[Policy]:
    fees = sorted({*FEES, policy.schedule.fee})
    return [replace(policy, schedule=policy.schedule.model_copy(update={"fee": fee})) for fee in fees]


def _mixes(item_set: ItemSet, policy: Policy) -> dict[int, list[Standing]]:
    """The standings at each percentage of defective input. Empty unless both sorts of item have a price."""
    defective = {standing.method: standing for standing in policy.standings(item_set, *DEFECTIVE)}
    sound = [standing for standing in policy.standings(item_set, *ANSWERABLE) if standing.method in defective]
    as_run = {standing.method: standing.silent_errors for standing in policy.standings(item_set)}

    def mix(own: Standing, share: float) -> Standing:
        other = defective[own.method]
        # Cases with no weight must not add to the margin's degrees of freedom.
        price = own.price * (1 - share) + other.price * share if share else own.price
        mixed = own.silent_errors * (1 - share) + other.silent_errors * share
        # A low share must not let in a method that the headline rejects.
        return Standing(own.method, price, max(mixed, as_run[own.method], key=lambda rate: rate.value))

    return {percent: [mix(own, percent / 100) for own in sound] for percent in PERCENTS_DEFECTIVE if sound}
