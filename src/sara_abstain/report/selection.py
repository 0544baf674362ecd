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


class Result(NamedTuple):
    words: str
    measure: measures.Measure


RESULTS = {
    "right": Result("right decision", measures.right_decision),
    "wrong": Result("wrong decision", lambda trial: measures.right_decision(trial) is False),
    "answered": Result("answered", lambda trial: not measures.deferred(trial)),
    "abstained": Result("abstained", measures.abstained),
    "failed": Result("no usable reply", measures.failed),
    "deferred": Result("abstained or failed", measures.deferred),
    "forgone": Result("labelled, but deferred", lambda t: None if t.target is None else measures.deferred(t)),
    "absent": Result("abstained, failed or off the format", measures.absent),
    "off_format": Result("a reply off the format", measures.off_format),
    "silent_error": Result("silent error", measures.silent_error),
    "exact": Result("the label, to the dollar", measures.exact),
    "incorrect": Result("an amount other than the label", measures.incorrect),
    **{f"within_{p}": Result(f"within {p}% of the label", measures.within(p)) for p in measures.TOLERANCES},
    "preserved": Result("the unedited answer, preserved", measures.preserved),
    "wrong_different": Result("far from the unedited answer", measures.wrong_different),
    "zero": Result("answered $0", measures.zero),
    "flagged": Result("verifier: contradiction", measures.flagged),
    "false_flag": Result("verifier: contradiction, or no usable reply", measures.false_flag),
    "said_missing": Result("verifier: missing", measures.labelled("missing")),
    "unverified": Result("verifier: no usable reply", measures.labelled("failed")),
    "disagreed": Result("draws disagreed", measures.disagreed),
    "false_disagreement": Result("draws disagreed or failed", measures.false_disagreement),
    **{name: Result(f"reading followed: {name}", measures.followed(name)) for name in measures.READINGS},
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
        return mean(self.trials, RESULTS[result].measure)

    def rate(self, result: str) -> Cell:
        cell = rate_cell(self.estimate(result))
        return cell if cell == EMPTY else cell._replace(link=self.link(result))

    def count(self, result: str) -> Cell:
        return Cell(count_per_run(self.trials, RESULTS[result].measure), link=self.link(result))

    def size(self) -> Cell:
        """The number of items."""
        size = count_per_run(self.trials, lambda trial: 1)
        return Cell(size, link=self.link())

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
