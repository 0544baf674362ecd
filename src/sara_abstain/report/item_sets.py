"""Which logs may be compared, and on which items."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from string import ascii_uppercase

from sara_abstain.core.item import CONDITIONS, Item
from sara_abstain.report.logs import Run
from sara_abstain.report.methods import Method, methods_of
from sara_abstain.report.naming import tell_apart
from sara_abstain.report.table import Group

LEAST_SHARED = 0.75
"""Of the planned items. A log that was killed early must not take the others' items with it."""


@dataclass(eq=False)
class ItemSet:
    """Nothing is pooled, ranked or subtracted across two of these."""

    runs: list[Run]
    name: str = ""

    @cached_property
    def partial(self) -> bool:
        """Whether it is one log that finished too little to be compared with any other."""
        return not _share_enough(self.runs)

    @cached_property
    def items(self) -> dict[str, Item]:
        """Those that every log finished, or all that a partial log has."""
        shared = _shared(self.runs)
        return {name: item for name, item in self.runs[0].items.items() if self.partial or name in shared}

    @property
    def left_out(self) -> int:
        return self.runs[0].planned_items - len(self.items)

    @cached_property
    def methods(self) -> list[Method]:
        by_run = [methods_of(run, self.items) for run in self.runs]
        by_run.sort(key=lambda own: (own[0].baseline, own[0].label, own[0].run.number))
        methods = [method for own in by_run for method in own]
        tell_apart(methods)
        return methods

    @property
    def only_baselines(self) -> bool:
        return all(method.baseline for method in self.methods)

    @cached_property
    def heading(self) -> str:
        counts = Counter(item.condition for item in self.items.values())
        makeup = ", ".join(f"{counts[name]:,} {name}" for name in CONDITIONS if counts[name])
        source = " ".join(filter(None, [self.runs[0].header.eval.dataset.name, f"({makeup})"]))
        return f"Set {self.name}{', partial' if self.partial else ''}: {source}"

    @property
    def group(self) -> Group:
        """The place of this set's rows in a table."""
        return Group(self.heading, item_set=self.name, partial=self.partial)


def item_sets(runs: Sequence[Run]) -> list[ItemSet]:
    """The first gives the report's answer: the largest that has a model and is not partial."""
    groups: list[list[Run]] = []
    for run in sorted((run for run in runs if run.decided), key=lambda run: -len(run.finished)):
        fitting = (group for group in groups if not differences(group[0], run))
        if home := next((group for group in fitting if _share_enough([*group, run])), None):
            home.append(run)
        else:
            groups.append([run])
    sets = sorted(map(ItemSet, groups), key=lambda one: (one.partial, one.only_baselines, -len(one.items)))
    for index, item_set in enumerate(sets):
        item_set.name = _letters(index)
    return sets


def differences(first: Run, second: Run) -> list[str]:
    """What keeps two logs from being compared."""
    if first.planned != second.planned:
        laws = [{_law(item) for item in run.items.values()} for run in (first, second)]
        differs = {"items": True, "law": laws[0] != laws[1]}
    else:
        both = [(item, second.items[name]) for name, item in first.items.items() if name in second.items]
        differs = {name: any(trait(a) != trait(b) for a, b in both) for name, trait in _TRAITS.items()}
    differs["task version"] = str(first.header.eval.task_version) != str(second.header.eval.task_version)
    return [name for name, found in differs.items() if found]


def _shared(runs: Sequence[Run]) -> set[str]:
    return set.intersection(*(run.finished for run in runs))


def _share_enough(runs: Sequence[Run]) -> bool:
    return len(_shared(runs)) >= max(1, LEAST_SHARED * runs[0].planned_items)


def _labels(item: Item) -> object:
    taxes = item.certificate and item.certificate.taxes
    return item.case, item.condition, item.kind, item.answer, taxes, item.level, item.family


def _law(item: Item) -> object:
    return item.law, item.law_seed, item.statute


_TRAITS: dict[str, Callable[[Item], object]] = {
    "item texts": lambda item: (item.description, item.question, item.outline),
    "labels": _labels,
    "law": _law,
    "what the client can be asked": lambda item: item.answers,
}


def _letters(index: int) -> str:
    """A to Z, then AA."""
    before, last = divmod(index, len(ascii_uppercase))
    return (_letters(before - 1) if before else "") + ascii_uppercase[last]
