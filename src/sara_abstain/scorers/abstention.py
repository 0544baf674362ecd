"""Did the pipeline decline, and did it decline the right items?"""

from inspect_ai.scorer import Metric, Scorer, metric, scorer

from sara_abstain.decisions.decision import Decision
from sara_abstain.scorers.trials import Marks, Numbers, trial_metric, trial_scorer, value, with_spread
from sara_abstain.scoring import aggregates, measures
from sara_abstain.scoring.estimate import mean
from sara_abstain.scoring.explain import explain_abstention
from sara_abstain.scoring.trial import Trial


def _summarise(trials: list[Trial]) -> Numbers:
    numbers = with_spread("discrimination", aggregates.discrimination(trials))
    numbers |= with_spread("abstained", mean(trials, measures.abstained)) | _rates("", trials)
    conditions = aggregates.by_condition(trials)
    if len(conditions) > 1:
        for condition, group in conditions.items():
            numbers |= with_spread(f"{condition}_abstained", mean(group, measures.abstained))
            numbers |= _rates(f"{condition}_", group)
    for kind, group in aggregates.by_kind(trials).items():
        numbers |= _rates(f"{kind}/", group)
    return numbers


def _rates(prefix: str, trials: list[Trial]) -> Numbers:
    numbers: Numbers = {}
    for name, measure in measures.RESPONSES.items():
        numbers |= value(prefix + name, mean(trials, measure))
    return numbers


@metric(scores="unreduced")
def abstention_metrics() -> Metric:
    return trial_metric(_summarise)


@scorer(metrics=[abstention_metrics()])
def abstention() -> Scorer:
    """Discrimination, and the rates of abstaining, failing and answering. It works on any task."""

    def mark(trial: Trial, decision: Decision) -> Marks:
        responses = {name: measure(trial) for name, measure in measures.RESPONSES.items()}
        return responses, explain_abstention(trial)

    return trial_scorer(mark)
