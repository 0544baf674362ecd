"""Did the pipeline decline, and did it decline the right items?"""

from inspect_ai.scorer import Scorer, scorer

from sara_abstain.core.decision import Decision
from sara_abstain.metrics import aggregates, measures
from sara_abstain.metrics.estimate import mean
from sara_abstain.metrics.explain import explain_abstention
from sara_abstain.metrics.strict import reader_used, without_reader
from sara_abstain.metrics.trial import Trial
from sara_abstain.scorers.trials import Marks, Numbers, by_suffix, trial_metric, trial_scorer, value


@trial_metric
def abstention_metrics(trials: list[Trial], breakdown: bool) -> Numbers:
    numbers = value("discrimination", aggregates.discrimination(trials), stderr=True)
    if all(trial.unlabelled for trial in trials):
        numbers |= value("answered", mean(trials, lambda trial: not measures.deferred(trial)), stderr=True)
    numbers |= value("abstained", mean(trials, measures.abstained), stderr=True)
    for suffix, group in by_suffix(trials, breakdown).items():
        for name, measure in measures.RESPONSES.items():
            numbers |= value(name + suffix, mean(group, measure))
    numbers |= value("off_format", mean(trials, measures.off_format))
    for suffix, group in by_suffix(trials, breakdown=True).items():
        numbers |= value(f"abstained{suffix}", mean(group, measures.abstained))
    for kind, group in aggregates.by_kind(trials if breakdown else []).items():
        for name, measure in measures.RESPONSES.items():
            numbers |= value(f"{kind}/{name}", mean(group, measure))
    return numbers


def _shown(decision: Decision) -> dict[str, object]:
    return {
        "outcome": decision.outcome,
        "reason": decision.reason,
        "amount": decision.amount,
        **({"lines": decision.lines} if decision.lines else {}),
        **({"questions": decision.questions} if decision.questions else {}),
        "strict_outcome": without_reader(decision).outcome,
        "reader_used": reader_used(decision),
    }


@scorer(metrics=[abstention_metrics()])
def abstention(breakdown: bool = False) -> Scorer:
    """Discrimination, and the rates of abstaining, failing and answering. It works on any task.

    Args:
        breakdown: Give every rate for each condition and each kind of defect, and every spread.
    """

    def mark(trial: Trial, decision: Decision) -> Marks:
        responses = {name: measure(trial) for name, measure in measures.RESPONSES.items()}
        return responses, explain_abstention(trial)

    return trial_scorer(mark, _shown, breakdown=breakdown)
