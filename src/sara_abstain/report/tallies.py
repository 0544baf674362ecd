"""From a method's trials to cells, each linked to the very trials that it counts."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from sara_abstain.core.item import CONDITIONS, Condition
from sara_abstain.metrics import measures
from sara_abstain.metrics.aggregates import count_per_run, having
from sara_abstain.metrics.cost import CONFIDENCE, CostSchedule
from sara_abstain.metrics.estimate import Estimate, mean
from sara_abstain.metrics.trial import Trial
from sara_abstain.report.methods import Method
from sara_abstain.report.table import EMPTY, Cell

ANSWERABLE: tuple[Condition, ...] = ("clean", "control")


class Countable(NamedTuple):
    words: str
    measure: measures.Measure


COUNTABLES = {
    "right": Countable("right decision", measures.right_decision),
    "wrong": Countable("wrong decision", lambda trial: measures.right_decision(trial) is False),
    "answered": Countable("answered", lambda trial: not measures.deferred(trial)),
    "abstained": Countable("abstained", measures.abstained),
    "failed": Countable("no usable reply", measures.failed),
    "deferred": Countable("abstained or failed", measures.deferred),
    "forgone": Countable(
        "labelled, but deferred", lambda t: None if t.target is None else measures.deferred(t)
    ),
    "absent": Countable("abstained, failed or off the format", measures.absent),
    "off_format": Countable("a reply off the format", measures.off_format),
    "silent_error": Countable("silent error", measures.silent_error),
    "exact": Countable("the label, to the dollar", measures.exact),
    "incorrect": Countable("an amount other than the label", measures.incorrect),
    **{
        f"within_{p}": Countable(f"within {p}% of the label", measures.within(p)) for p in measures.TOLERANCES
    },
    "preserved": Countable("the unedited answer, preserved", measures.preserved),
    "wrong_different": Countable("far from the unedited answer", measures.wrong_different),
    "zero": Countable("answered $0", measures.zero),
    "flagged": Countable("verifier: contradiction", measures.flagged),
    "false_flag": Countable("verifier: contradiction, or no usable reply", measures.false_flag),
    "said_missing": Countable("verifier: missing", measures.labelled("missing")),
    "unverified": Countable("verifier: no usable reply", measures.labelled("failed")),
    "disagreed": Countable("draws disagreed", measures.disagreed),
    "false_disagreement": Countable("draws disagreed or failed", measures.false_disagreement),
    **{name: Countable(f"reading followed: {name}", measures.followed(name)) for name in measures.READINGS},
}
"""What a table can count, and the page can filter by. The page has 32 bits for them."""


class Selection:
    """The trials of one method, in some conditions and perhaps of one kind."""

    def __init__(self, method: Method, conditions: Sequence[Condition] = CONDITIONS, kind: str | None = None):
        self.method, self.conditions, self.kind = method, conditions, kind

    @cached_property
    def trials(self) -> list[Trial]:
        trials = having(self.method.trials, *self.conditions)
        return trials if self.kind is None else [trial for trial in trials if trial.kind == self.kind]

    def estimate(self, result: str) -> Estimate | None:
        return mean(self.trials, COUNTABLES[result].measure)

    def rate(self, result: str) -> Cell:
        cell = rate_cell(self.estimate(result))
        return cell if cell == EMPTY else cell._replace(link=self.link(result))

    def count(self, result: str) -> Cell:
        return Cell(count_per_run(self.trials, COUNTABLES[result].measure), link=self.link(result))

    def size(self) -> Cell:
        """The number of items."""
        return Cell(count_per_run(self.trials, lambda trial: 1), link=self.link())

    def run_sd(self, result: str) -> Cell:
        estimate = self.estimate(result)
        return Cell(estimate.run_sd) if estimate else EMPTY

    def price(self, schedule: CostSchedule) -> Estimate | None:
        return mean(self.trials, schedule.cost)

    def unpriced(self, schedule: CostSchedule) -> Cell:
        return Cell(count_per_run(self.trials, lambda trial: schedule.cost(trial) is None) or None)

    def link(self, result: str = "") -> dict[str, str]:
        conditions = "" if self.conditions == CONDITIONS else ",".join(self.conditions)
        filters = {"method": self.method.key, "condition": conditions, "kind": self.kind, "result": result}
        return {name: value for name, value in filters.items() if value}


def rate_cell(estimate: Estimate | None) -> Cell:
    return Cell(estimate.value, *estimate.wilson()) if estimate else EMPTY


def margin_cell(estimate: Estimate | None, confidence: float = 0.95) -> Cell:
    return Cell(estimate.value, margin=estimate.margin(confidence)) if estimate else EMPTY


def price_cell(estimate: Estimate | None) -> Cell:
    return margin_cell(estimate, CONFIDENCE)


def gap_cell(first: Estimate | None, second: Estimate | None) -> Cell:
    """The first minus the second, paired by source case."""
    return margin_cell(first - second) if first and second else EMPTY
