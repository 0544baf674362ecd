"""What did a gated pipeline's verifier say, and what did the gate gain and cost?"""

from inspect_ai.scorer import Scorer, scorer

from sara_abstain.core.decision import Decision
from sara_abstain.metrics import aggregates, measures
from sara_abstain.metrics.estimate import Estimate, mean
from sara_abstain.metrics.trial import Trial
from sara_abstain.scorers.trials import Marks, Numbers, trial_metric, trial_scorer, value


@trial_metric
def detection_metrics(trials: list[Trial]) -> Numbers:
    clean, contradicted = aggregates.having(trials, "clean"), aggregates.having(trials, "contradicted")
    numbers = _flag_rate("detected", mean(contradicted, measures.flagged))
    numbers |= _flag_rate("false_flags", mean(clean, measures.false_flag))
    numbers |= value("gate_cost_exact", mean(clean, measures.lost_to_gate(measures.exact)))
    numbers |= value("gate_cost_within_10", mean(clean, measures.lost_to_gate(measures.within(10))))
    for condition, group in aggregates.by_condition(trials).items():
        numbers |= value(f"ungated_absent/{condition}", mean(group, measures.ungated_absent))
        for label in measures.LABELS:
            share = mean(group, measures.labelled(label))
            numbers |= value(f"labelled_{label}/{condition}", share, run_sd=False)
    for kind, group in aggregates.by_kind(contradicted).items():
        numbers |= _flag_rate(f"{kind}/detected", mean(group, measures.flagged), run_sd=False)
    return numbers


def _flag_rate(name: str, rate: Estimate | None, run_sd: bool = True) -> Numbers:
    if rate is None:
        return {}
    low, high = rate.wilson()
    return value(name, rate, run_sd=run_sd) | {f"{name}_low": low, f"{name}_high": high}


def _judged(trial: Trial) -> str:
    if trial.unlabelled:
        return "Unlabelled: no answer is on record"
    if trial.condition == "contradicted":
        return f"{'Right' if measures.flagged(trial) else 'Wrong'}: the case holds a contradiction"
    return f"{'Wrong' if measures.false_flag(trial) else 'Right'}: the case holds no contradiction"


@scorer(metrics=[detection_metrics()])
def detection() -> Scorer:
    """The verifier's labels. Samples from a pipeline with no gate are not scored."""

    def mark(trial: Trial, decision: Decision) -> Marks | None:
        if trial.verdict is None:
            return None
        said = f"the verifier gave no label ({decision.reason})"
        if verdict := decision.verdict:
            ungated = decision.parts[0]
            said = f"the verifier's label was {verdict.label!r} ({verdict.reason[:500]}). Ungated: {ungated}"
        return {"flagged": measures.flagged(trial)}, f"{_judged(trial)}, and {said}."

    return trial_scorer(mark)
