"""Seeded choices that come out the same on every Python version and platform."""

import random
from bisect import bisect_right
from collections.abc import Iterable, Mapping, Sequence
from datetime import date, timedelta
from itertools import accumulate
from typing import TypeVar

T = TypeVar("T")


class Dice:
    """Built on `random()` alone, the one method whose sequence Python promises to keep."""

    def __init__(self, seed: str) -> None:
        self.fraction = random.Random(seed).random

    def chance(self, probability: float) -> bool:
        return self.fraction() < probability

    def between(self, low: int, high: int) -> int:
        """A whole number from `low` to `high`, both included."""
        if low > high:
            raise ValueError(f"No number lies between {low} and {high}.")
        return low + int(self.fraction() * (high - low + 1))

    def pick(self, options: Sequence[T]) -> T:
        return options[self.between(0, len(options) - 1)]

    def weighted(self, weights: Mapping[T, int]) -> T:
        totals = list(accumulate(weights.values()))
        return list(weights)[bisect_right(totals, self.between(0, totals[-1] - 1))]

    def shuffled(self, options: Iterable[T]) -> list[T]:
        return sorted(options, key=lambda _: self.fraction())

    def day(self, year: int, first_month: int = 1, last_month: int = 12) -> date:
        """Never 1 January or 31 December, on which an age or a status could be read both ways."""
        return date(year, self.between(first_month, last_month), self.between(2, 28))

    def later(self, day: date, least_days: int, most_days: int) -> date:
        return day + timedelta(days=self.between(least_days, most_days))
