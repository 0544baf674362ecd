"""The second paper's view by case: which are hard, and whether length makes them so."""

from bisect import bisect_left
from collections import defaultdict
from statistics import correlation, fmean, quantiles

from sara_abstain.core.item import Item
from sara_abstain.metrics.estimate import mean
from sara_abstain.metrics.measures import deferred, incorrect
from sara_abstain.metrics.trial import Trial
from sara_abstain.report.item_sets import ItemSet
from sara_abstain.report.standings import Policy
from sara_abstain.report.table import Cell, Column
from sara_abstain.report.tables.rows import ITEMS, Rows, per_set
from sara_abstain.report.tallies import rate_cell

_POOLED = "Labelled clean items, pooled over a set's models and its pipelines that make one draw."
_NEEDS = "Run sara_abstain/clean on labelled cases."


@per_set(
    "Errors against case length",
    f"{_POOLED} Each row is about a quarter of the items. The correlation is Pearson's, between a case's "
    "words and its share of incorrect attempts.",
    _NEEDS,
)
def length(item_set: ItemSet, policy: Policy) -> Rows:
    attempts = _attempts(item_set)
    words = {name: _words(item_set.items[name]) for name in attempts}
    cuts = quantiles(words.values(), n=4, method="inclusive") if len(words) > 1 else []
    quarters = defaultdict(list)
    for name in sorted(words, key=words.__getitem__):
        quarters[bisect_left(cuts, words[name])].append(name)
    shares = [fmean(bool(incorrect(trial)) for trial in trials) for trials in attempts.values()]
    both_vary = len(words) > 2 and len(set(words.values())) > 1 and len(set(shares)) > 1
    overall = correlation([*words.values()], shares) if both_vary else None
    for place, names in enumerate(quarters.values()):
        trials = [trial for name in names for trial in attempts[name]]
        yield {
            Column("words", "Words"): Cell(f"{words[names[0]]} to {words[names[-1]]}"),
            ITEMS: Cell(len(names)),
            Column("attempts", "Attempts", "count"): Cell(len(trials)),
            Column("error_rate", "Incorrect", "rate"): rate_cell(mean(trials, incorrect)),
            Column("deferred_rate", "Deferred", "rate"): rate_cell(mean(trials, deferred)),
            Column("correlation", "Correlation, all items", "ratio"): Cell(None if place else overall),
        }


@per_set("The hardest and the easiest cases", _POOLED, _NEEDS, ends=5)
def hardest(item_set: ItemSet, policy: Policy) -> Rows:
    attempts = _attempts(item_set)
    errors = {name: sum(bool(incorrect(trial)) for trial in trials) for name, trials in attempts.items()}
    deferrals = {name: sum(map(deferred, trials)) for name, trials in attempts.items()}
    for name in sorted(attempts, key=lambda name: (-errors[name], -deferrals[name])):
        item = item_set.items[name]
        yield {
            Column("case", "Case"): Cell(name, link={"method": item_set.methods[0].key, "item": name}),
            Column("label", "Label"): Cell("disputed" if item.disputed else None),
            Column("words", "Words", "count"): Cell(_words(item)),
            Column("attempts", "Attempts", "count"): Cell(len(attempts[name])),
            Column("errors", "Incorrect", "count"): Cell(errors[name]),
            Column("deferred", "Deferred", "count"): Cell(deferrals[name]),
        }


def _attempts(item_set: ItemSet) -> dict[str, list[Trial]]:
    """Methods made of other draws would count those draws again, so they stand in only when alone."""
    methods = [method for method in item_set.methods if not method.baseline] or item_set.methods
    attempts = defaultdict(list)
    for method in [method for method in methods if not method.example.parts] or methods:
        for item, _, trial in method.attempts:
            if trial.condition == "clean" and trial.target is not None:
                attempts[item.id].append(trial)
    return attempts


def _words(item: Item) -> int:
    return len(item.description.split())
