"""Choosing the worked cases that a few-shot prompt shows, with no model call."""

import random
import re
from collections.abc import Sequence
from functools import cache

from sara_abstain.cases.sara.archive import sara_cases
from sara_abstain.core.item import Item

PRECEDENTS = 5


def words(text: str) -> list[str]:
    """Lower-case words only: names, months and figures say nothing of a case's logical structure."""
    return re.findall(r"\b[a-z]+\b", text)


def jaccard(first: set[str], second: set[str]) -> float:
    return len(first & second) / len(first | second)


class Casebook:
    """Cases with gold facts, to draw precedents from."""

    def __init__(self, cases: Sequence[Item]) -> None:
        self.cases = {case.case: case for case in cases}
        self._words = {case.case: set(words(case.description)) for case in cases}
        self._sentences = {case.case: set(case.lines) for case in cases}

    def source_of(self, item: Item) -> Item:
        """The unedited case, if this book has it."""
        return self.cases.get(item.case, item)

    def eligible(self, item: Item) -> list[Item]:
        """Every case but the item's own, which a user's file may hold under another id, and edited."""
        if item.case in self.cases:
            return [case for name, case in self.cases.items() if name != item.case]
        stated = set(item.lines)
        return [case for name, case in self.cases.items() if len(self._sentences[name] - stated) > 1]

    def most_alike(self, item: Item) -> list[Item]:
        """By the words that they share: the best of the rankers in benchmarks/precedents.py."""
        used = set(words(item.description))
        return sorted(self.eligible(item), key=lambda case: -jaccard(used, self._words[case.case]))[
            :PRECEDENTS
        ]

    def at_random(self, item: Item) -> list[Item]:
        """Seeded by the source case, so that runs agree and a defect shares its control's precedents."""
        return random.Random(item.case).sample(self.eligible(item), PRECEDENTS)


@cache
def sara_casebook() -> Casebook:
    return Casebook(sara_cases())


@cache
def synthetic_casebook() -> Casebook:
    from sara_abstain.defects import synthetic_items

    return Casebook(synthetic_items(edited=False))
