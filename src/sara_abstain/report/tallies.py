"""From a method's trials to cells, each linked to the very trials that it counts."""

from dataclasses import dataclass, field
from typing import NamedTuple

from sara_abstain.core.item import Condition
from sara_abstain.metrics import measures
from sara_abstain.metrics.aggregates import count_per_run
from sara_abstain.metrics.cost import CONFIDENCE, CostSchedule
from sara_abstain.metrics.estimate import Estimate, mean
from sara_abstain.metrics.trial import Trial
from sara_abstain.report.causes import cause_of
from sara_abstain.report.table import EMPTY, Cell, Column, Row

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
    "cited": Countable("abstained, and cited the doubt", measures.right_citation),
    "flagged": Countable("verifier: objected", measures.flagged),
    "detected": Countable("verifier: detected the defect", measures.detected),
    "false_flag": Countable("verifier: objected, or no usable reply", measures.false_flag),
    "said_missing": Countable("verifier: missing", measures.labelled("missing")),
    "unverified": Countable("verifier: no usable reply", measures.labelled("failed")),
    "disagreed": Countable("draws disagreed", measures.disagreed),
    "false_disagreement": Countable("draws disagreed or failed", measures.false_disagreement),
    **{name: Countable(f"reading followed: {name}", measures.followed(name)) for name in measures.READINGS},
}
"""What a table can count, and the page can filter by. The page has 32 bits for them."""


@dataclass(frozen=True)
class Selection:
    """Some trials of one method, and the filters under which the page lists them."""

    trials: list[Trial]
    filters: dict[str, str | None]
    _means: dict[object, Estimate | None] = field(default_factory=dict)

    def estimate(self, result: str) -> Estimate | None:
        return self._mean(result, COUNTABLES[result].measure)

    def rate(self, result: str) -> Cell:
        cell = rate_cell(self.estimate(result))
        return cell if cell == EMPTY else cell._replace(link=self.link(result))

    def rates(self, **headings: str) -> Row:
        """A column for each of these results, with the result's name as its key."""
        return {Column(result, heading, "rate"): self.rate(result) for result, heading in headings.items()}

    def count(self, result: str) -> Cell:
        return Cell(count_per_run(self.trials, COUNTABLES[result].measure), link=self.link(result))

    def caused(self, cause: str) -> Cell:
        count = count_per_run(self.trials, lambda trial: cause_of(trial) == cause)
        return Cell(count, link=self.link() | {"cause": cause} if count else None)

    def size(self) -> Cell:
        """The number of items."""
        return Cell(count_per_run(self.trials, lambda trial: 1), link=self.link())

    def run_sd(self, result: str) -> Cell:
        estimate = self.estimate(result)
        return Cell(estimate.run_sd) if estimate else EMPTY

    def price(self, schedule: CostSchedule) -> Estimate | None:
        return self._mean(schedule, schedule.cost)

    def unpriced(self, schedule: CostSchedule) -> Cell:
        return Cell(count_per_run(self.trials, lambda trial: schedule.cost(trial) is None) or None)

    def link(self, result: str = "") -> dict[str, str]:
        return {name: value for name, value in (self.filters | {"result": result}).items() if value}

    def _mean(self, key: object, measure: measures.Measure) -> Estimate | None:
        if key not in self._means:
            self._means[key] = mean(self.trials, measure)
        return self._means[key]


def rate_cell(estimate: Estimate | None) -> Cell:
    return Cell(estimate.value, *estimate.wilson()) if estimate else EMPTY


def margin_cell(estimate: Estimate | None, confidence: float = 0.95) -> Cell:
    return Cell(estimate.value, margin=estimate.margin(confidence)) if estimate else EMPTY


def price_cell(estimate: Estimate | None) -> Cell:
    return margin_cell(estimate, CONFIDENCE)


def gap_cell(first: Estimate | None, second: Estimate | None) -> Cell:
    """The first minus the second, paired by source case."""
    return difference_cell(first - second if first and second else None)


def difference_cell(gap: Estimate | None) -> Cell:
    if gap is None:
        return EMPTY
    verdict = "significant" if gap.significant() else "not significant"
    return margin_cell(gap)._replace(verdict=verdict if gap.has_enough_cases else "too few cases")
