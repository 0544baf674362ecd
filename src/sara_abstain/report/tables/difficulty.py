"""The second paper's view by case: which are hard, and whether length makes them so."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from statistics import quantiles

from sara_abstain.core.item import Item
from sara_abstain.metrics.estimate import mean
from sara_abstain.metrics.measures import deferred, incorrect
from sara_abstain.metrics.trial import Trial
from sara_abstain.report.item_sets import ItemSet
from sara_abstain.report.table import Cell, Column, Table, TableRow
from sara_abstain.report.tables.rows import ITEMS, Findings
from sara_abstain.report.tallies import rate_cell

_POOLED = "Labelled clean items, pooled over a set's models and its pipelines that make one draw."
_NEEDS = "Run sara_abstain/clean on labelled cases."
_RATES = [Column("error_rate", "Incorrect", "rate"), Column("deferred_rate", "Deferred", "rate")]


def length(findings: Findings) -> Table:
    def rows(item_set: ItemSet) -> Iterator[TableRow]:
        attempts = _attempts(item_set)
        words = {name: _words(item_set.items[name]) for name in attempts}
        cuts = quantiles(words.values(), n=4, method="inclusive") if len(words) > 1 else []
        quarters = defaultdict(list)
        for name in sorted(words, key=words.__getitem__):
            quarters[bisect_left(cuts, words[name])].append(name)
        for names in quarters.values():
            trials = [trial for name in names for trial in attempts[name]]
            yield TableRow(
                words=Cell(f"{words[names[0]]} to {words[names[-1]]}"),
                items=Cell(len(names)),
                attempts=Cell(len(trials)),
                error_rate=rate_cell(mean(trials, incorrect)),
                deferred_rate=rate_cell(mean(trials, deferred)),
            )

    return Table(
        "length",
        "Errors against case length",
        f"{_POOLED} Each row is about a quarter of the items.",
        _NEEDS,
        [Column("words", "Words"), ITEMS, Column("attempts", "Attempts", "count"), *_RATES],
        findings.per_set(rows),
    )


def hardest(findings: Findings) -> Table:
    def rows(item_set: ItemSet) -> Iterator[TableRow]:
        attempts = _attempts(item_set)
        errors = {name: sum(bool(incorrect(trial)) for trial in trials) for name, trials in attempts.items()}
        deferrals = {name: sum(map(deferred, trials)) for name, trials in attempts.items()}
        for name in sorted(attempts, key=lambda name: (-errors[name], -deferrals[name])):
            item = item_set.items[name]
            yield TableRow(
                case=Cell(name, link={"method": item_set.methods[0].key, "item": name}),
                label=Cell("disputed" if item.disputed else None),
                words=Cell(_words(item)),
                attempts=Cell(len(attempts[name])),
                errors=Cell(errors[name]),
                deferred=Cell(deferrals[name]),
            )

    return Table(
        "hardest",
        "The hardest cases",
        _POOLED,
        _NEEDS,
        [
            Column("case", "Case"),
            Column("label", "Label"),
            Column("words", "Words", "count"),
            Column("attempts", "Attempts", "count"),
            Column("errors", "Incorrect", "count"),
            Column("deferred", "Deferred", "count"),
        ],
        findings.per_set(rows),
        limit=10,
    )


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
