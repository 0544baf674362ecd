"""Which logs may be compared: complete ones with the same items, law and task version."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from string import ascii_uppercase

from sara_abstain.core.item import CONDITIONS, Item
from sara_abstain.report.logs import Run
from sara_abstain.report.methods import Method, methods_of
from sara_abstain.report.table import Group


@dataclass(eq=False)
class ItemSet:
    """Nothing is pooled, ranked or subtracted across two of these. A partial log is alone in its own."""

    name: str
    runs: list[Run]

    @cached_property
    def methods(self) -> list[Method]:
        by_run = sorted(map(methods_of, self.runs), key=lambda own: (own[0].baseline, own[0].label))
        methods = [method for own in by_run for method in own]
        cues = defaultdict(list)
        for method in methods:
            cues[method.model, method.pipeline].append(method.run.cue)
        for method in methods:
            method.suffix = _suffix(method.run, cues[method.model, method.pipeline])
        return methods

    @property
    def items(self) -> dict[str, Item]:
        return self.runs[0].items

    @property
    def partial(self) -> bool:
        return self.runs[0].partial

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
    """Complete sets come first, and larger before smaller."""
    groups: dict[object, list[Run]] = {}
    for run in runs:
        if run.decided:
            groups.setdefault(run if run.partial else tuple(_traits(run).values()), []).append(run)
    ordered = sorted(groups.values(), key=lambda group: (group[0].partial, -len(group[0].items)))
    return [ItemSet(_letters(index), group) for index, group in enumerate(ordered)]


def differences(first: ItemSet, second: ItemSet) -> list[str]:
    ours, theirs = _traits(first.runs[0]), _traits(second.runs[0])
    found = [trait for trait in ours if ours[trait] != theirs[trait]]
    # Other items have other texts and labels as a matter of course.
    return [trait for trait in found if "items" not in found or trait not in ("item texts", "labels")]


def _suffix(run: Run, namesakes_cues: list[str]) -> str:
    marks = [f"cue={run.cue}"] * (len(set(namesakes_cues)) > 1)
    marks += [f"log {run.number}"] * (namesakes_cues.count(run.cue) > 1)
    return f" ({', '.join(marks)})" if marks else ""


def _traits(run: Run) -> dict[str, object]:
    items = [run.items[name] for name in sorted(run.items)]
    return {
        "items": tuple(item.id for item in items),
        "item texts": tuple((item.description, item.question, *item.outline) for item in items),
        "labels": tuple(_labels(item) for item in items),
        "law": frozenset((item.law, item.law_seed, item.statute) for item in items),
        "task version": str(run.header.eval.task_version),
    }


def _labels(item: Item) -> object:
    taxes = tuple(item.certificate.taxes) if item.certificate else None
    return item.case, item.condition, item.kind, item.answer, taxes, item.level, item.family


def _letters(index: int) -> str:
    """A to Z, then AA."""
    before, last = divmod(index, len(ascii_uppercase))
    return (_letters(before - 1) if before else "") + ascii_uppercase[last]
