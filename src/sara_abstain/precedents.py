"""Choosing the worked cases that a few-shot prompt shows, with no model call."""

import math
import random
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from functools import cache

from sara_abstain.cases.item import Item
from sara_abstain.cases.sara import sara_cases
from sara_abstain.cases.text import sentences

PRECEDENTS = 5


def words(text: str) -> list[str]:
    """Lower-case words only: names, months and figures say nothing of a case's logical structure."""
    return re.findall(r"\b[a-z]+\b", text)


class Casebook:
    """Cases with gold facts, to draw precedents from."""

    def __init__(self, cases: Sequence[Item], terms: Callable[[str], list[str]] = words) -> None:
        self.cases = {case.case: case for case in cases}
        self._terms = terms
        holders = Counter(term for case in cases for term in set(terms(case.description)))
        self._rarity = {term: math.log(1 + len(cases) / count) for term, count in holders.items()}
        self._postings: dict[str, list[tuple[str, float]]] = defaultdict(list)
        for case in cases:
            for term, weight in self._weights(case.description).items():
                self._postings[term].append((case.case, weight))
        self._sentences = {case.case: set(sentences(case.description)) for case in cases}

    def source_of(self, item: Item) -> Item:
        """The unedited case, if this book has it."""
        return self.cases.get(item.case, item)

    def eligible(self, item: Item) -> list[Item]:
        """Every case but the item's own, which a user's file may hold under another id, and edited."""
        if item.case in self.cases:
            return [case for name, case in self.cases.items() if name != item.case]
        stated = set(sentences(item.description))
        return [case for name, case in self.cases.items() if len(self._sentences[name] - stated) > 1]

    def most_alike(self, item: Item) -> list[Item]:
        """By the cosine of tf-idf weights."""
        likeness: dict[str, float] = defaultdict(float)
        for term, weight in self._weights(item.description).items():
            for name, other_weight in self._postings[term]:
                likeness[name] += weight * other_weight
        return sorted(self.eligible(item), key=lambda case: -likeness[case.case])[:PRECEDENTS]

    def at_random(self, item: Item) -> list[Item]:
        """Seeded by the source case, so that runs agree and a defect shares its control's precedents."""
        return random.Random(item.case).sample(self.eligible(item), PRECEDENTS)

    def _weights(self, text: str) -> dict[str, float]:
        weights = {term: self._rarity[term] for term in self._terms(text) if term in self._rarity}
        length = math.hypot(*weights.values())
        return {term: weight / length for term, weight in weights.items()}


@cache
def sara_casebook() -> Casebook:
    return Casebook(sara_cases())


@cache
def synthetic_casebook() -> Casebook:
    from sara_abstain.perturb import synthetic_items

    return Casebook(synthetic_items(edited=False))
