"""Was the tax right, where there is one?"""

from collections.abc import Sequence

from inspect_ai.scorer import Scorer, scorer

from sara_abstain.core.arguments import Arguments, Percent
from sara_abstain.core.decision import Decision
from sara_abstain.metrics import aggregates, measures
from sara_abstain.metrics.estimate import mean
from sara_abstain.metrics.explain import explain
from sara_abstain.metrics.trial import Trial
from sara_abstain.scorers.trials import Marks, Numbers, trial_metric, trial_scorer, value


class _Tolerances(Arguments):
    tolerances: list[Percent]


@trial_metric
def correctness_metrics(trials: list[Trial], tolerances: list[float], breakdown: bool = False) -> Numbers:
    if aggregates.are_interviews(trials):
        return _of_interviews(trials)
    if aggregates.are_client_files(trials):
        return _of_pairs(trials)
    clean = [trial for trial in aggregates.having(trials, "clean") if trial.target is not None]
    numbers: Numbers = {}
    if any(trial.condition != "clean" for trial in trials):
        numbers |= value("right_decisions", mean(trials, measures.right_decision), stderr=True)
    if clean:
        numbers |= value("exact", mean(clean, measures.exact), stderr=True)
        for percent in tolerances:
            numbers |= value(f"within_{percent:g}", mean(clean, measures.within(percent)))
    if clean and (breakdown or "right_decisions" not in numbers):
        numbers |= {
            "median_relative_error": aggregates.median_relative_error(clean),
            "correct": aggregates.count_per_run(clean, measures.exact),
            "incorrect": aggregates.count_per_run(clean, measures.incorrect),
            "deferred": aggregates.count_per_run(clean, measures.deferred),
        }
    numbers |= value("control_exact", mean(aggregates.having(trials, "control"), measures.exact))
    numbers |= value("pairs_right", aggregates.pairs_right(trials))
    numbers |= value("right_citations", mean(trials, measures.right_citation))
    return numbers | value("silent_errors", mean(trials, measures.silent_error))


def _of_pairs(trials: list[Trial]) -> Numbers:
    """The headline, then the same at each level and in each family. A terminal would cut longer names."""
    numbers = value("pairs_right", aggregates.pairs_right(trials), stderr=True)
    levels = {f"level_{level}": group for level, group in aggregates.by_level(trials).items()}
    for name, group in (levels | aggregates.by_family(trials)).items():
        numbers |= value(name, aggregates.pairs_right(group))
    for name, group, measure in [
        ("right_citations", trials, measures.right_citation),
        ("silent_errors", trials, measures.silent_error),
        ("control_exact", aggregates.having(trials, "control"), measures.exact),
    ]:
        numbers |= value(name, mean(group, measure))
    return numbers


def _of_interviews(trials: list[Trial]) -> Numbers:
    numbers = value("exact", mean(trials, measures.exact), stderr=True)
    for level, group in aggregates.by_level(trials).items():
        numbers |= value(f"level_{level}", mean(group, measures.exact))
    for name, measure in [
        ("asked", measures.asked),
        ("needless_questions", measures.needless_questions),
        ("silent_errors", measures.silent_error),
    ]:
        numbers |= value(name, mean(trials, measure))
    return numbers


@scorer(metrics=[correctness_metrics()])
def correctness(tolerances: float | Sequence[float] = measures.TOLERANCES, breakdown: bool = False) -> Scorer:
    """Accuracy on clean items and on controls, and the shares of right decisions and of silent errors.

    Args:
        tolerances: The percentages to give accuracy within.
        breakdown: Beside edited items too, give the counts and the median error on clean ones.
    """
    listed = tolerances if isinstance(tolerances, list | tuple) else [tolerances]
    settings = _Tolerances.checked({"tolerances": listed})

    def mark(trial: Trial, decision: Decision) -> Marks:
        exact = None if trial.defective else measures.exact(trial)
        cited = {"cited": measures.right_citation(trial)} if trial.numbered else {}
        return {"right": measures.right_decision(trial), "exact": exact, **cited}, explain(trial)

    return trial_scorer(mark, breakdown=breakdown, **settings.model_dump())
