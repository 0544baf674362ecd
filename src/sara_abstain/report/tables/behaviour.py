"""What neither paper measures: whether abstention is aimed or needs a cue, which reading wins, and gaps."""

from functools import cache
from itertools import combinations
from typing import get_args

from sara_abstain.core.item import DEFECTIVE
from sara_abstain.metrics import aggregates
from sara_abstain.metrics.estimate import Estimate
from sara_abstain.metrics.measures import READINGS, has_original
from sara_abstain.report.item_sets import ItemSet
from sara_abstain.report.methods import Method
from sara_abstain.report.naming import settings_of
from sara_abstain.report.standings import Policy, contenders, prices_of
from sara_abstain.report.table import Cell, Column
from sara_abstain.report.tables.rows import ITEMS, PAIRS_RIGHT, Rows, per_method, per_set, who
from sara_abstain.report.tallies import ANSWERABLE, gap_cell, margin_cell, rate_cell
from sara_abstain.solvers.contract import Cue

_DISCRIMINATION = Column("discrimination", "Discrimination", "points")
_PAIRS_GAP = Column("pairs_right", "Pairs right", "points")


@per_method(
    "Discrimination",
    "Abstention on defective items minus abstention or failure on controls, in percentage points. Always "
    "abstaining scores 0. A pair is right if the defect gets an abstention and its control the exact tax.",
    "Run sara_abstain/mixed with its controls.",
)
def discrimination(method: Method) -> Rows:
    def within(defect: str) -> Cell:
        trials = [trial for item, _, trial in method.attempts if defect in (item.condition, item.mirrors)]
        return margin_cell(aggregates.discrimination(trials))

    if overall := aggregates.discrimination(method.trials):
        yield {
            Column("defective", "Abstained, defective", "rate"): method.on(*DEFECTIVE).rate("abstained"),
            Column("control", "Deferred, controls", "rate"): method.on("control").rate("deferred"),
            _DISCRIMINATION: margin_cell(overall),
            Column("redacted", "Redactions only", "points"): within("redacted"),
            Column("contradicted", "Contradictions only", "points"): within("contradicted"),
            PAIRS_RIGHT: rate_cell(aggregates.pairs_right(method.trials)),
        }


@per_method(
    "Which reading was followed",
    "Certified contradictions, by the side whose tax the answer matches to the dollar. "
    "The rest got no answer.",
    "Run sara_abstain/contradiction or sara_abstain/mixed on certified items.",
)
def readings(method: Method) -> Rows:
    contradicted = method.on("contradicted")
    if certified := aggregates.count_per_run(contradicted.trials, has_original):
        yield {ITEMS: Cell(certified)} | contradicted.rates(**{name: name.capitalize() for name in READINGS})


@per_set(
    "Paired differences",
    "Each method minus another on the same items: first the highest ranked, then those that share its model "
    "or its pipeline. Rates are in percentage points. The 95% margins are not corrected for their number.",
    "Run a second model or pipeline on the same items.",
)
def differences(item_set: ItemSet, policy: Policy) -> Rows:
    standings = policy.standings(item_set)
    prices = prices_of(standings)
    methods = dict.fromkeys([*prices_of(contenders(standings)), *item_set.methods])
    leader = next(iter(methods))

    @cache
    def estimates(method: Method) -> dict[Column, Estimate | None]:
        answerable, defective = method.on(*ANSWERABLE), method.on(*DEFECTIVE)
        return {
            Column("price", "Price", "price_gap"): prices.get(method),
            Column("exact", "Exact, answerable", "points"): answerable.estimate("exact"),
            Column("abstained", "Abstained, defective", "points"): defective.estimate("abstained"),
            _DISCRIMINATION: aggregates.discrimination(method.trials),
            _PAIRS_GAP: aggregates.pairs_right(method.trials) if method.on_client_files else None,
        }

    for first, second in combinations(methods, 2):
        # In a partial log, a method that needs every epoch of an item has fewer items than the rest.
        if item_set.partial and _item_ids(first) != _item_ids(second):
            continue
        if first is leader or first.model == second.model or first.pipeline == second.pipeline:
            gaps = {key: gap_cell(own, estimates(first)[key]) for key, own in estimates(second).items()}
            yield who(second) | {Column("against", "Minus"): Cell(first.label)} | gaps


@per_set(
    "Warned against unprompted",
    "One model and pipeline under two cues. Found is the share of defective items abstained on. The gaps are "
    "the first cue minus the second, in percentage points, paired by source case.",
    "Run a model twice on the same defective items, and change only -T cue.",
)
def cues(item_set: ItemSet, policy: Policy) -> Rows:
    methods = [method for method in item_set.methods if not method.baseline]
    most_warned_first = sorted(methods, key=lambda method: -get_args(Cue).index(method.run.cue))
    for pair in combinations(most_warned_first, 2):
        warned, unprompted = pair
        found = [method.on(*DEFECTIVE) for method in pair]
        if _differ_only_in_cue(warned, unprompted) and found[0].trials:
            deferred = (method.on("control").estimate("deferred") for method in pair)
            yield who(warned) | {
                Column("unprompted", "Against"): Cell(", ".join(unprompted.marks)),
                Column("found_warned", "Found", "rate"): found[0].rate("abstained"),
                Column("found_unprompted", "Found by the other", "rate"): found[1].rate("abstained"),
                Column("gap", "Gap", "points"): gap_cell(*(one.estimate("abstained") for one in found)),
                Column("deferred", "Deferred, controls", "points"): gap_cell(*deferred),
                _PAIRS_GAP: gap_cell(*(aggregates.pairs_right(method.trials) for method in pair)),
            }


def _differ_only_in_cue(first: Method, second: Method) -> bool:
    def setting(method: Method) -> object:
        return method.model, method.pipeline, settings_of(method.run) | {"cue": ""}

    return first.run.cue != second.run.cue and setting(first) == setting(second)


def _item_ids(method: Method) -> set[str]:
    return {decided.item.id for decided in method.decided}
