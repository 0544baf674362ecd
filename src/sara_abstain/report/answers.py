"""For each item set: which pipeline to deploy, at what price, and how sure that is."""

from collections.abc import Iterator
from dataclasses import dataclass

from sara_abstain.core.item import DEFECTIVE
from sara_abstain.core.money import as_money
from sara_abstain.metrics.aggregates import pairs_right
from sara_abstain.metrics.cost import CostSchedule
from sara_abstain.report.display import Shown, shown
from sara_abstain.report.item_sets import ItemSet
from sara_abstain.report.methods import Method
from sara_abstain.report.standings import Policy, Standing, contenders
from sara_abstain.report.tallies import ANSWERABLE, price_cell, rate_cell


@dataclass(frozen=True)
class Answer:
    about: str
    """The item set's heading."""
    headline: str
    figures: dict[str, Shown]
    caveats: list[str]
    deploy: Method | None = None

    @property
    def lines(self) -> list[str]:
        return [*(f"{name}: {figure}" for name, figure in self.figures.items()), *self.caveats]


def answer_for(item_set: ItemSet, policy: Policy) -> Answer:
    rivals = contenders(policy.standings(item_set))
    if not rivals:
        caveat = "Prices need labelled cases, and certificates for defective ones. The decisions are below."
        return Answer(item_set.heading, "No price, so no pipeline is recommended", {}, [caveat])
    leader, deploy = rivals[0].method, None
    if item_set.partial:
        headline = f"Partial log, so no recommendation. Figures so far for {leader.label}"
    elif leader.baseline:
        headline = f"No model was run, so no recommendation. Figures for {leader.name}"
    elif not (deployable := policy.deployable(rivals)):
        headline = f"{policy.why_none(rivals)}, so none is recommended. Figures for {leader.label}"
    else:
        deploy = deployable[0].method
        headline = f"{'Deploy' if rivals[1:] else 'One pipeline was run:'} {deploy.name} on {deploy.model}"
    caveats = [*_on_items(leader, policy.schedule)]
    if not item_set.partial:
        caveats += [*_on_bound(rivals, policy), *_on_rivals(rivals, policy)]
    return Answer(item_set.heading, headline, _figures(rivals[0]), caveats, deploy)


def _figures(standing: Standing) -> dict[str, Shown]:
    leader = standing.method
    pairs = pairs_right(leader.trials) if leader.on_client_files else None
    figures = {
        "Pairs right": shown(rate_cell(pairs), "rate"),
        "Break-even price a case": shown(price_cell(standing.price), "price"),
        "Silent errors": shown(leader.every.rate("silent_error"), "rate"),
        "Exact on answerable items": shown(leader.on(*ANSWERABLE).rate("exact"), "rate"),
        "Abstained on defective items": shown(leader.on(*DEFECTIVE).rate("abstained"), "rate"),
        "Deferred, of all items": shown(leader.every.rate("deferred"), "rate"),
    }
    return {name: figure for name, figure in figures.items() if figure.value}


def _on_items(leader: Method, schedule: CostSchedule) -> Iterator[str]:
    items = {item.id: trial for item, _, trial in leader.attempts}
    priced = [trial for trial in items.values() if schedule.cost(trial) is not None]
    defective = sum(trial.defective for trial in priced)
    how_many = f"{defective:,}" if defective else "none"
    yield (
        f"The price is at a {as_money(schedule.fee)} deferral fee, over {len(priced):,} items, "
        f"{how_many} of them defective."
    )
    if left_out := len(items) - len(priced):
        yield f"It leaves out {left_out:,} of {len(items):,} items, for want of a label or a certificate."


def _on_bound(rivals: list[Standing], policy: Policy) -> Iterator[str]:
    leader = rivals[0]
    if not policy.allows(leader.silent_errors.value):
        fewest = min(rivals, key=lambda rival: rival.silent_errors.value)
        yield f"{fewest.method.label} has the fewest silent errors, {fewest.silent_errors.value:.1%}."
    elif not policy.allows(leader.silent_errors.wilson()[1]):
        yield f"Its silent errors are within {policy.bound}, but their 95% interval is not."
    if (cheapest := min(rivals, key=lambda rival: rival.dollars)).dollars < leader.dollars:
        yield (
            f"{cheapest.method.label} costs only {as_money(cheapest.price.value)}, but makes silent errors "
            f"on {cheapest.silent_errors.value:.1%} of items, over the bound of {policy.bound}."
        )


def _on_rivals(rivals: list[Standing], policy: Policy) -> Iterator[str]:
    allowed = [rival for rival in rivals if policy.allows(rival.silent_errors.value)]
    if len(allowed) < 2:
        return
    leader, runner_up, *_ = allowed
    if runner_up.dollars == leader.dollars:
        yield f"{runner_up.method.label} has the same price."
    else:
        gap = runner_up.price - leader.price
        margin = gap.margin()
        sure = "beyond" if margin is not None and gap.value > margin else "within"
        yield (
            f"The next cheapest within the bound, {runner_up.method.label}, costs {as_money(gap.value)} "
            f"more, which is {sure} the 95% margin of their paired difference."
        )
    soundest = max(allowed, key=lambda rival: rival.method.share_right)
    if soundest is not leader:
        yield (
            f"{soundest.method.label} decides rightly more often ({soundest.method.share_right:.1%} of "
            f"items, against {leader.method.share_right:.1%}), at {as_money(soundest.price.value)}."
        )
