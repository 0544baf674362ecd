"""What did a gated pipeline's verifier say, and what did the gate gain and cost?"""

from inspect_ai.scorer import Metric, Scorer, metric, scorer

from sara_abstain.core.decision import Decision
from sara_abstain.metrics import aggregates, measures
from sara_abstain.metrics.estimate import mean
from sara_abstain.metrics.trial import Trial
from sara_abstain.scorers.trials import Marks, Numbers, trial_metric, trial_scorer, value


def _summarise(trials: list[Trial]) -> Numbers:
    clean, contradicted = aggregates.having(trials, "clean"), aggregates.having(trials, "contradicted")
    numbers = _flag_rate("detected", contradicted) | _flag_rate("false_flags", clean)
    numbers |= value("gate_cost_exact", mean(clean, measures.lost_to_gate(measures.exact)))
    numbers |= value("gate_cost_within_10", mean(clean, measures.lost_to_gate(measures.within(10))))
    for condition, group in aggregates.by_condition(trials).items():
        numbers |= value(f"ungated_absent/{condition}", mean(group, measures.ungated_absent))
        for label in measures.LABELS:
            numbers |= value(
                f"labelled_{label}/{condition}", mean(group, measures.labelled(label)), run_sd=False
            )
    for kind, group in aggregates.by_kind(contradicted).items():
        numbers |= _flag_rate(f"{kind}/detected", group, run_sd=False)
    return numbers


def _flag_rate(name: str, trials: list[Trial], run_sd: bool = True) -> Numbers:
    if (rate := mean(trials, measures.flagged)) is None:
        return {}
    low, high = rate.wilson()
    return value(name, rate, run_sd) | {f"{name}_low": low, f"{name}_high": high}


@metric(scores="unreduced")
def detection_metrics() -> Metric:
    return trial_metric(_summarise)


@scorer(metrics=[detection_metrics()])
def detection() -> Scorer:
    """The verifier's labels. Samples from a pipeline with no gate are not scored."""

    def mark(trial: Trial, decision: Decision) -> Marks | None:
        if decision.verdict is None:
            return None
        flagged, conflicting = measures.flagged(trial), trial.condition == "contradicted"
        explanation = (
            f"{'Right' if flagged == conflicting else 'Wrong'}: the case holds "
            f"{'a' if conflicting else 'no'} contradiction, and the verifier's label was "
            f"{decision.verdict.label!r} ({decision.verdict.reason[:500]}). Ungated: {decision.parts[0]}."
        )
        return {"flagged": flagged}, explanation

    return trial_scorer(mark)
