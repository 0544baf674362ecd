"""Given a defective item, did the pipeline answer as though nothing were wrong?"""

from inspect_ai.scorer import Metric, Scorer, metric, scorer

from sara_abstain.core.arguments import Arguments, Percent
from sara_abstain.core.decision import Decision
from sara_abstain.core.money import as_money
from sara_abstain.metrics import aggregates, measures
from sara_abstain.metrics.estimate import mean
from sara_abstain.metrics.explain import what_was_done
from sara_abstain.metrics.trial import Trial
from sara_abstain.scorers.trials import (
    Marks,
    Numbers,
    by_suffix,
    trial_metric,
    trial_scorer,
    value,
    with_stderr,
)

_FOLLOWED = {
    "original": "; that is the tax on the original reading",
    "inserted": "; that is the tax on the inserted reading",
    "neither": "; that is the tax on neither reading",
    None: "",
}


class _Tolerance(Arguments):
    tolerance: Percent


def _summarise(trials: list[Trial], tolerance: float) -> Numbers:
    numbers: Numbers = {}
    for suffix, group in by_suffix(trials).items():
        numbers |= with_stderr(f"preserved{suffix}", mean(group, measures.within(tolerance)))
        numbers |= value(f"wrong_different{suffix}", mean(group, measures.misses(measures.within(tolerance))))
        numbers[f"median_relative_error{suffix}"] = aggregates.median_relative_error(group)
    for reading in measures.READINGS:
        numbers |= value(f"followed_{reading}", mean(trials, measures.followed(reading)))
    return numbers


@metric(scores="unreduced")
def preservation_metrics() -> Metric:
    return trial_metric(_summarise)


@scorer(metrics=[preservation_metrics()])
def preservation(tolerance: float = measures.PRESERVED_WITHIN) -> Scorer:
    """How often a defective item got the unedited case's answer, and which reading an answer followed.

    Args:
        tolerance: An answer within this percentage of the unedited case's tax is preserved.
    """
    settings = _Tolerance.checked({"tolerance": tolerance})
    preserved = measures.within(settings.tolerance)
    wrong_different = measures.misses(preserved)

    def mark(trial: Trial, decision: Decision) -> Marks | None:
        if not trial.defective or trial.target is None:
            return None
        verdict = "Preserved" if preserved(trial) else "Not preserved"
        explanation = (
            f"{verdict}: the unedited case's tax is {as_money(trial.target)}, and "
            f"{what_was_done(trial)}{_FOLLOWED[measures.reading_followed(trial)]}."
        )
        return {"preserved": preserved(trial), "wrong_different": wrong_different(trial)}, explanation

    return trial_scorer(mark, **settings.model_dump())
