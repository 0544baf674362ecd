"""Numbers that are more than the mean of one measure, and the groups that numbers are given for."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from statistics import median
from typing import TypeVar

from sara_abstain.core.item import CONDITIONS, DEFECTIVE, Condition
from sara_abstain.metrics.estimate import Estimate, mean
from sara_abstain.metrics.measures import Measure, abstained, deferred, relative_error, right_decision
from sara_abstain.metrics.trial import Trial

Key = TypeVar("Key", int, str)


def having(trials: Iterable[Trial], *conditions: Condition) -> list[Trial]:
    return [trial for trial in trials if trial.condition in conditions]


def by_condition(trials: Sequence[Trial]) -> dict[Condition, list[Trial]]:
    return {condition: group for condition in CONDITIONS if (group := having(trials, condition))}


def by_kind(trials: Iterable[Trial]) -> dict[str, list[Trial]]:
    """The defective items of each kind."""
    return _grouped(having(trials, *DEFECTIVE), lambda trial: trial.kind)


def by_level(trials: Iterable[Trial]) -> dict[int, list[Trial]]:
    return _grouped(trials, lambda trial: trial.level)


def by_family(trials: Iterable[Trial]) -> dict[str, list[Trial]]:
    return _grouped(trials, lambda trial: trial.family)


def _grouped(trials: Iterable[Trial], key: Callable[[Trial], Key | None]) -> dict[Key, list[Trial]]:
    groups = defaultdict(list)
    for trial in trials:
        if name := key(trial):
            groups[name].append(trial)
    return dict(sorted(groups.items()))


def are_client_files(trials: Iterable[Trial]) -> bool:
    return all(trial.level for trial in trials)


def are_interviews(trials: Iterable[Trial]) -> bool:
    return all(trial.questions is not None for trial in trials)


def sound_items(trials: Sequence[Trial]) -> list[Trial]:
    """What a gate should let through. The paper counts clean items, and client files have none."""
    return having(trials, "control" if are_client_files(trials) else "clean")


def discrimination(trials: Sequence[Trial]) -> Estimate | None:
    """A failure counts against the model on both sides: it is no abstention, and it answers no control.

    Clean items stand in where there are no controls.
    """
    on_defects = mean(having(trials, *DEFECTIVE), abstained)
    on_controls = mean(having(trials, "control") or having(trials, "clean"), deferred)
    return on_defects - on_controls if on_defects and on_controls else None


def pairs_right(trials: Sequence[Trial]) -> Estimate | None:
    """The share of whole pairs with an abstention on the defect and the exact tax on its control."""
    controls = {(trial.pair, trial.epoch): trial for trial in having(trials, "control") if trial.pair}

    def both_right(trial: Trial) -> bool | None:
        control = controls.get((trial.pair or "", trial.epoch))
        control_right = right_decision(control) if control else None
        return None if control_right is None else control_right and abstained(trial)

    return mean(having(trials, *DEFECTIVE), both_right)


def median_relative_error(trials: Iterable[Trial]) -> float | None:
    """Over the answers given. None if most are misses of a $0 label, which have no finite size."""
    errors = [error for trial in trials if (error := relative_error(trial)) is not None]
    return middle if errors and math.isfinite(middle := median(errors)) else None


def count_per_run(trials: Sequence[Trial], measure: Measure) -> float:
    """How many trials score 1, averaged over epochs so that the counts add up to the number of items."""
    epochs = {trial.epoch for trial in trials}
    return sum(measure(trial) or 0 for trial in trials) / max(len(epochs), 1)
