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
def correctness_metrics(trials: list[Trial], tolerances: list[float]) -> Numbers:
    clean = [trial for trial in aggregates.having(trials, "clean") if trial.target is not None]
    numbers: Numbers = {}
    if any(trial.condition != "clean" for trial in trials):
        numbers |= value("right_decisions", mean(trials, measures.right_decision), stderr=True)
    if clean:
        numbers |= value("exact", mean(clean, measures.exact), stderr=True)
        for percent in tolerances:
            numbers |= value(f"within_{percent:g}", mean(clean, measures.within(percent)))
        numbers |= {
            "median_relative_error": aggregates.median_relative_error(clean),
            "correct": aggregates.count_per_run(clean, measures.exact),
            "incorrect": aggregates.count_per_run(clean, measures.incorrect),
            "deferred": aggregates.count_per_run(clean, measures.deferred),
        }
    numbers |= value("control_exact", mean(aggregates.having(trials, "control"), measures.exact))
    numbers |= value("pairs_right", aggregates.pairs_right(trials))
    return numbers | value("silent_errors", mean(trials, measures.silent_error))


@scorer(metrics=[correctness_metrics()])
def correctness(tolerances: float | Sequence[float] = measures.TOLERANCES) -> Scorer:
    """Accuracy on clean items and on controls, and the shares of right decisions and of silent errors.

    Args:
        tolerances: The percentages to give accuracy within.
    """
    listed = tolerances if isinstance(tolerances, list | tuple) else [tolerances]
    settings = _Tolerances.checked({"tolerances": listed})

    def mark(trial: Trial, decision: Decision) -> Marks:
        exact = None if trial.defective else measures.exact(trial)
        return {"right": measures.right_decision(trial), "exact": exact}, explain(trial)

    return trial_scorer(mark, **settings.model_dump())
