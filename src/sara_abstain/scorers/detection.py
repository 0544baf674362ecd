"""What did a gated pipeline's verifier say, and what did the gate gain and cost?"""

from inspect_ai.scorer import Scorer, scorer

from sara_abstain.core.decision import Decision
from sara_abstain.metrics import aggregates, measures
from sara_abstain.metrics.estimate import Estimate, mean
from sara_abstain.metrics.trial import Trial
from sara_abstain.scorers.trials import Marks, Numbers, trial_metric, trial_scorer, value


@trial_metric
def detection_metrics(trials: list[Trial], breakdown: bool = False) -> Numbers:
    sound = aggregates.sound_items(trials)
    numbers = _flag_rate("detected", mean(trials, measures.detected))
    numbers |= _flag_rate("false_flags", mean(sound, measures.false_flag))
    numbers |= value("gate_cost_exact", mean(sound, measures.lost_to_gate(measures.exact)))
    numbers |= value("gate_cost_within_10", mean(sound, measures.lost_to_gate(measures.within(10))))
    if not breakdown:
        # Client files fill the screen with their levels and families.
        spare = ("_low", "_high", "_within_10") if all(trial.level for trial in trials) else ()
        return {name: number for name, number in numbers.items() if not name.endswith(spare)}
    for condition, group in aggregates.by_condition(trials).items():
        numbers |= value(f"ungated_absent/{condition}", mean(group, measures.ungated_absent))
        for label in measures.LABELS:
            share = mean(group, measures.labelled(label))
            numbers |= value(f"labelled_{label}/{condition}", share)
    for kind, group in aggregates.by_kind(trials).items():
        numbers |= _flag_rate(f"{kind}/detected", mean(group, measures.detected))
    return numbers


def _flag_rate(name: str, rate: Estimate | None) -> Numbers:
    if rate is None:
        return {}
    low, high = rate.wilson()
    return value(name, rate) | {f"{name}_low": low, f"{name}_high": high}


def _judged(trial: Trial) -> str:
    if trial.unlabelled:
        return "Unlabelled: no answer is on record"
    sought = "doubt that changes the tax" if trial.numbered else "contradiction"
    if not measures.detectable(trial):
        return f"{'Wrong' if measures.false_flag(trial) else 'Right'}: the case holds no {sought}"
    if measures.flagged(trial) and not measures.detected(trial):
        return f"Wrong: the case holds a {sought}, which the verifier did not cite"
    return f"{'Right' if measures.detected(trial) else 'Wrong'}: the case holds a {sought}"


@scorer(metrics=[detection_metrics()])
def detection(breakdown: bool = False) -> Scorer:
    """The verifier's labels. Samples from a pipeline with no gate are not scored.

    Args:
        breakdown: Give the share of each label, and detection by kind.
    """

    def mark(trial: Trial, decision: Decision) -> Marks | None:
        if trial.verdict is None:
            return None
        said = f"the verifier gave no label ({decision.reason})"
        if verdict := decision.verdict:
            ungated = decision.parts[0]
            said = f"the verifier's label was {verdict.label!r} ({verdict.reason[:500]}). Ungated: {ungated}"
        found = {"detected": measures.detected(trial)} if trial.numbered else {}
        return {"flagged": measures.flagged(trial), **found}, f"{_judged(trial)}, and {said}."

    return trial_scorer(mark, breakdown=breakdown)
