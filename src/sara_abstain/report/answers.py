"""For each item set: which pipeline to deploy, at what price, and how sure that is."""

from collections.abc import Iterator
from dataclasses import dataclass

from sara_abstain.core.item import DEFECTIVE
from sara_abstain.core.money import as_money
from sara_abstain.metrics.cost import CostSchedule
from sara_abstain.report.display import Shown, shown
from sara_abstain.report.item_sets import ItemSet
from sara_abstain.report.methods import Method
from sara_abstain.report.selection import ANSWERABLE, Selection, price_cell
from sara_abstain.report.standings import Prices, cheapest, contenders, prices_in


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


def answer_for(item_set: ItemSet, schedule: CostSchedule) -> Answer:
    prices = prices_in(item_set, schedule)
    if not prices:
        caveat = "Prices need labelled cases, and certificates for defective ones. The decisions are below."
        return Answer(item_set.heading, "No price, so no pipeline is recommended", {}, [caveat])
    rivals = contenders(prices)
    leader = cheapest(rivals)[0]
    deploy = None
    if item_set.partial:
        headline = f"Partial log, so no recommendation. Figures so far for {leader.label}"
    elif leader.baseline:
        headline = f"No model was run. The cheapest baseline is {leader.name}"
    elif prices[leader].value >= schedule.fee:
        headline = f"Nothing beats deferring every case at {as_money(schedule.fee)}. Nearest: {leader.label}"
    elif len(rivals) == 1:
        headline, deploy = f"One pipeline was run: {leader.name} on {leader.model}", leader
    else:
        headline, deploy = f"Deploy {leader.name} on {leader.model}", leader
    caveats = [*_on_items(leader, schedule), *([] if item_set.partial else _on_rivals(leader, rivals))]
    return Answer(item_set.heading, headline, _figures(leader, prices), caveats, deploy)


def _figures(leader: Method, prices: Prices) -> dict[str, Shown]:
    figures = {
        "Break-even price a case": shown(price_cell(prices[leader]), "price"),
        "Exact on answerable items": shown(Selection(leader, ANSWERABLE).rate("exact"), "rate"),
        "Abstained on defective items": shown(Selection(leader, DEFECTIVE).rate("abstained"), "rate"),
        "Deferred, of all items": shown(Selection(leader).rate("absent"), "rate"),
    }
    return {name: figure for name, figure in figures.items() if figure.value}


def _on_items(leader: Method, schedule: CostSchedule) -> Iterator[str]:
    items = {decided.item.id: trial for decided, trial in zip(leader.decided, leader.trials, strict=True)}
    priced = [trial for trial in items.values() if schedule.cost(trial) is not None]
    defective = sum(trial.defective for trial in priced)
    how_many = f"{defective:,}" if defective else "none"
    yield (
        f"The price is at a {as_money(schedule.fee)} deferral fee, over {len(priced):,} items, "
        f"{how_many} of them defective."
    )
    if left_out := len(items) - len(priced):
        yield f"It leaves out {left_out:,} of {len(items):,} items, for want of a label or a certificate."


def _on_rivals(leader: Method, rivals: Prices) -> Iterator[str]:
    runner_up = next((method for method in rivals if method is not leader), None)
    if runner_up is None:
        return
    gap = rivals[runner_up] - rivals[leader]
    if runner_up in cheapest(rivals):
        yield f"{runner_up.label} has the same price."
    else:
        margin = gap.margin()
        sure = "beyond" if margin is not None and gap.value > margin else "within"
        yield (
            f"The next cheapest, {runner_up.label}, costs {as_money(gap.value)} more, "
            f"which is {sure} the 95% margin of their paired difference."
        )
    soundest = max(rivals, key=lambda method: method.share_right)
    if soundest.share_right > leader.share_right:
        yield (
            f"{soundest.label} decides rightly more often ({soundest.share_right:.1%} of items, against "
            f"{leader.share_right:.1%}), at {as_money(rivals[soundest].value)}."
        )
