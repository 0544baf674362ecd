"""How much the order of the items steadies a short run's headline, on a simulated model."""

import random
from statistics import variance

from benchmarks.harness import Ratio, show
from sara_abstain.cases.sara.archive import sara_cases
from sara_abstain.core.decision import abstained, answered
from sara_abstain.core.item import Item
from sara_abstain.defects import sara_items
from sara_abstain.metrics.aggregates import discrimination
from sara_abstain.metrics.estimate import mean
from sara_abstain.metrics.measures import right_decision
from sara_abstain.metrics.trial import Trial
from sara_abstain.tasks.order import spread

CALLS, MODELS = 100, 2000


def headline(items: list[Item], model: random.Random, mixed: bool) -> float:
    """The model is right 70% of the time, by a chance drawn for each case. Items of a case correlate 0.5."""
    chances = {case: model.betavariate(0.7, 0.3) for case in sorted({item.case for item in items})}
    trials = []
    for item in items:
        declines = (model.random() < chances[item.case]) == item.defective
        trials.append(Trial.of(item, abstained("declined") if declines else answered(item.answer), 1))
    return (mean(trials, right_decision) if mixed else discrimination(trials)).value


def measure() -> list[Ratio]:
    cases = sara_cases()
    by_case = [item for case in cases for item in [case, *sara_items([case])]]
    tasks = {
        "mixed": by_case,
        "contradiction": [item for item in by_case if "contradicted" in (item.condition, item.mirrors)],
        "redaction": [item for item in by_case if "redacted" in (item.condition, item.mirrors)],
    }
    ratios = []
    for name, items in tasks.items():
        ours, theirs = (
            1e4 * variance(headline(order[:CALLS], random.Random(n), name == "mixed") for n in range(MODELS))
            for order in (spread(items), items)
        )
        ratios.append(
            Ratio(f"{name}, variance at {CALLS} calls against case order", ours, theirs, "pt²", at_most=0.5)
        )
    return ratios


if __name__ == "__main__":
    show(measure())
