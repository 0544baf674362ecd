"""Means with intervals. Items made from one source case, and its epochs, are not independent."""

import math
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from statistics import NormalDist, stdev

from sara_abstain.metrics.measures import Measure
from sara_abstain.metrics.trial import Trial

FEWEST_CASES = 20
"""With fewer source cases, a margin is itself too unsure to judge by."""


@dataclass(frozen=True)
class Estimate:
    """A mean, or a weighted sum of means. Subtracting two pairs them by source case."""

    value: float
    count: int
    pulls: dict[str, float]
    """How far each source case moves the value: the terms of the cluster-robust variance."""
    runs: dict[int, float]
    """The value in each epoch."""

    @property
    def stderr(self) -> float | None:
        cases = len(self.pulls)
        return math.sqrt(self._variance * cases / (cases - 1)) if cases > 1 else None

    @property
    def has_enough_cases(self) -> bool:
        return len(self.pulls) >= FEWEST_CASES

    @property
    def run_sd(self) -> float | None:
        """The sample standard deviation across epochs."""
        return stdev(self.runs.values()) if len(self.runs) > 1 else None

    def margin(self, confidence: float = 0.95) -> float | None:
        """Half the width of the Student t interval."""
        # scipy.stats.t gives the same quantile, but takes far longer to import.
        from scipy.special import stdtrit

        if (stderr := self.stderr) is None:
            return None
        return stderr * float(stdtrit(len(self.pulls) - 1, (1 + confidence) / 2))

    def significant(self) -> bool:
        """Whether a difference is beyond its 95% margin."""
        return self.has_enough_cases and round(abs(self.value), 9) > (self.margin() or 0)

    def wilson(self) -> tuple[float, float]:
        """A rate's 95% Wilson interval, on the number of independent items that would vary as much.

        However many items they hold, these cases cannot rule out a sort of case on which all go the other
        way. So neither end is more extreme than that of a perfect score, which counts only the cases.
        """
        rate, spread = self.value, self.value * (1 - self.value)
        if spread == 0:
            size = float(len(self.pulls))
        else:
            size = min(self.count, spread / self._variance) if self._variance else self.count
        z = NormalDist().inv_cdf(0.975)
        centre = rate + z**2 / (2 * size)
        half = z * math.sqrt(spread / size + z**2 / (4 * size**2))
        scale = 1 + z**2 / size
        unseen = z**2 / (len(self.pulls) + z**2)
        low, high = min((centre - half) / scale, 1 - unseen), max((centre + half) / scale, unseen)
        return max(0.0, low), min(1.0, high)

    def __add__(self, other: "Estimate") -> "Estimate":
        cases = self.pulls | other.pulls
        return Estimate(
            value=self.value + other.value,
            count=self.count + other.count,
            pulls={case: self.pulls.get(case, 0) + other.pulls.get(case, 0) for case in cases},
            runs={epoch: run + other.runs[epoch] for epoch, run in self.runs.items() if epoch in other.runs},
        )

    def __mul__(self, weight: float) -> "Estimate":
        return Estimate(
            value=self.value * weight,
            count=self.count,
            pulls={case: pull * weight for case, pull in self.pulls.items()},
            runs={epoch: run * weight for epoch, run in self.runs.items()},
        )

    def __sub__(self, other: "Estimate") -> "Estimate":
        return self + other * -1

    @property
    def _variance(self) -> float:
        return math.fsum(pull**2 for pull in self.pulls.values())


def mean(trials: Iterable[Trial], measure: Measure) -> Estimate | None:
    """The mean of a measure over the trials it applies to, or None if there are none."""
    by_case: dict[str, list[float]] = defaultdict(list)
    by_epoch: dict[int, list[float]] = defaultdict(list)
    for trial in trials:
        if (score := measure(trial)) is not None:
            by_case[trial.case].append(score)
            by_epoch[trial.epoch].append(score)
    count = sum(map(len, by_case.values()))
    if not count:
        return None
    value = math.fsum(map(math.fsum, by_case.values())) / count
    return Estimate(
        value=value,
        count=count,
        pulls={case: (math.fsum(scores) - value * len(scores)) / count for case, scores in by_case.items()},
        runs={epoch: math.fsum(scores) / len(scores) for epoch, scores in by_epoch.items()},
    )
