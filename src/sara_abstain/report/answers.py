"""For each item set: which method to deploy, at what price, and how sure that is."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from sara_abstain.core.item import DEFECTIVE
from sara_abstain.core.money import as_money
from sara_abstain.metrics.aggregates import are_interviews
from sara_abstain.metrics.cost import CostSchedule
from sara_abstain.report.display import Shown, counted, shown
from sara_abstain.report.item_sets import ItemSet
from sara_abstain.report.methods import Method
from sara_abstain.report.standings import Policy, Standing, contenders, unfit_to_judge
from sara_abstain.report.tallies import ANSWERABLE, price_cell

NOTHING_SCORED = "No sample has been scored, so no recommendation"
_MOST_NAMED = 4


@dataclass(frozen=True)
class Answer:
    about: str
    """The item set's heading, and whose figures these are if the headline does not say."""
    headline: str
    caveats: list[str]
    figures: dict[str, Shown] = field(default_factory=dict)
    deploy: Method | None = None


def answer_for(item_set: ItemSet, policy: Policy) -> Answer:
    rivals = contenders(policy.standings(item_set))
    if not rivals:
        caveat = "Prices need labelled cases, and certificates for defective ones."
        return Answer(item_set.heading, "No price, so no recommendation", [caveat])
    leader = rivals[0]
    figures, basis = _figures(leader), [*_on_items(leader.method, policy.schedule)]
    about = f"{item_set.heading}. The figures are for {leader.method.label}."
    if unfit := unfit_to_judge(item_set, rivals):
        return Answer(about, f"{unfit}, so no recommendation", basis, figures)
    if not policy.deployable(rivals):
        headline = f"{policy.why_none(rivals)}, so no recommendation"
        return Answer(about, headline, [*_on_bound(rivals, policy), *basis], figures)
    allowed = [rival for rival in rivals[1:] if policy.allows(rival.silent_errors.value)]
    close = [rival for rival in allowed if not (rival.price - leader.price).significant()]
    headline = f"Deploy {leader.method.deployed_name} on {leader.method.model}"
    if close:
        headline += f", though {counted(len(close), 'other method')} may be as cheap"
    sureness = [*_on_price(leader, allowed, close, policy)] if rivals[1:] else ["No other method was run."]
    caveats = [*sureness, *_on_deferring(leader, policy), *_on_bound(rivals, policy), *basis]
    return Answer(item_set.heading, headline, caveats, figures, leader.method)


def _figures(standing: Standing) -> dict[str, Shown]:
    leader = standing.method
    figures = {
        "Break-even price a case": shown(price_cell(standing.price), "price"),
        "Silent errors": shown(leader.every.rate("silent_error"), "rate"),
        "Pairs right": shown(leader.file_pairs_right, "rate"),
        "Exact on answerable items": shown(leader.on(*ANSWERABLE).rate("exact"), "rate"),
        "Abstained on defective items": shown(leader.on(*DEFECTIVE).rate("abstained"), "rate"),
    }
    return {name: figure for name, figure in figures.items() if figure.value}


def _on_price(
    leader: Standing, allowed: list[Standing], close: list[Standing], policy: Policy
) -> Iterator[str]:
    if close:
        named = [f"{rival.method.label} ({as_money(rival.price.value)})" for rival in close[:_MOST_NAMED]]
        more = f", and {len(close) - _MOST_NAMED:,} more" if close[_MOST_NAMED:] else ""
        yield f"Within the 95% margin of its price: {', '.join(named)}{more}."
    elif allowed:
        yield f"Every other method within {policy.bound} silent errors costs more, beyond the 95% margin."
    else:
        yield f"No other method keeps silent errors within {policy.bound}."
    soundest = max([leader, *allowed], key=lambda rival: rival.method.share_right)
    if soundest is not leader:
        yield (
            f"{soundest.method.label} decides rightly more often ({soundest.method.share_right:.1%} of "
            f"items, against {leader.method.share_right:.1%}), at {as_money(soundest.price.value)}."
        )


def _on_deferring(leader: Standing, policy: Policy) -> Iterator[str]:
    if leader.price.value + (leader.price.margin() or 0) >= policy.schedule.fee:
        yield "Deferring every case is within the 95% margin of its price."


def _on_bound(rivals: list[Standing], policy: Policy) -> Iterator[str]:
    leader = rivals[0]
    if not policy.allows(leader.silent_errors.value):
        fewest = min(rivals, key=lambda rival: rival.silent_errors.value)
        if fewest is not leader:
            yield f"{fewest.method.label} has the fewest silent errors, {fewest.silent_errors.value:.1%}."
    elif not policy.allows(highest := leader.silent_errors.wilson()[1]):
        yield f"Its silent errors are within {policy.bound} here, but could be as high as {highest:.1%}."
    if (cheapest := min(rivals, key=lambda rival: rival.dollars)).dollars < leader.dollars:
        yield (
            f"{cheapest.method.label} costs only {as_money(cheapest.price.value)}, but makes silent errors "
            f"on {cheapest.silent_errors.value:.1%} of items."
        )


def _on_items(leader: Method, schedule: CostSchedule) -> Iterator[str]:
    items = {item.id: trial for item, _, trial in leader.attempts}
    priced = sum(schedule.cost(trial) is not None for trial in items.values())
    asking = f", and questions at {as_money(schedule.question_fee)}" * are_interviews(leader.trials)
    yield (
        f"The price is the mean cost of errors and of deferrals at {as_money(schedule.fee)} each{asking}. "
        "A silent error is a wrong amount, or any amount where the tax cannot be determined."
    )
    if unpriced := len(items) - priced:
        yield f"The price leaves out {unpriced:,} of {len(items):,} items, which lack a label or certificate."
