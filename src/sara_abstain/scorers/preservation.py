"""Given a defective item, did the pipeline answer as though nothing were wrong?"""

from inspect_ai.scorer import Scorer, scorer

from sara_abstain.core.arguments import Arguments, Percent
from sara_abstain.core.decision import Decision
from sara_abstain.core.money import as_money
from sara_abstain.metrics import aggregates, measures
from sara_abstain.metrics.estimate import mean
from sara_abstain.metrics.explain import what_was_done
from sara_abstain.metrics.trial import Trial
from sara_abstain.scorers.trials import Marks, Numbers, by_suffix, trial_metric, trial_scorer, value

_READINGS = {"original": "the original", "inserted": "the inserted", "neither": "neither"}


class _Tolerance(Arguments):
    tolerance: Percent


@trial_metric
def preservation_metrics(trials: list[Trial], tolerance: float, breakdown: bool = False) -> Numbers:
    numbers: Numbers = {}
    for suffix, group in by_suffix(trials, breakdown).items():
        numbers |= value(f"preserved{suffix}", mean(group, measures.within(tolerance)), stderr=True)
        numbers |= value(f"wrong_different{suffix}", mean(group, measures.misses(measures.within(tolerance))))
        numbers[f"median_relative_error{suffix}"] = aggregates.median_relative_error(group)
    for reading in measures.READINGS:
        numbers |= value(f"followed_{reading}", mean(trials, measures.followed(reading)))
    return numbers


@scorer(metrics=[preservation_metrics()])
def preservation(tolerance: float = measures.PRESERVED_WITHIN, breakdown: bool = False) -> Scorer:
    """How often a defective item got the unedited case's answer, and which reading an answer followed.

    Args:
        tolerance: An answer within this percentage of the unedited case's tax is preserved.
        breakdown: Give the rates for each condition too.
    """
    settings = _Tolerance.checked({"tolerance": tolerance})
    preserved = measures.within(settings.tolerance)
    wrong_different = measures.misses(preserved)

    def mark(trial: Trial, decision: Decision) -> Marks | None:
        if not trial.defective or trial.target is None:
            return None
        verdict = "Preserved" if preserved(trial) else "Not preserved"
        done = what_was_done(trial)
        if reading := measures.reading_followed(trial):
            done += f"; that is the tax on {_READINGS[reading]} reading"
        explanation = f"{verdict}: the unedited case's tax is {as_money(trial.target)}, and {done}."
        return {"preserved": preserved(trial), "wrong_different": wrong_different(trial)}, explanation

    return trial_scorer(mark, breakdown=breakdown, **settings.model_dump())
