"""What one trial scores. A measure gives None where it does not apply, and such trials are left out."""

import math
from collections.abc import Callable

from sara_abstain.core.decision import to_dollar
from sara_abstain.metrics.trial import Trial

Measure = Callable[[Trial], float | None]

TOLERANCES = (1, 5, 10, 20)
PRESERVED_WITHIN = 10


def abstained(trial: Trial) -> bool:
    return trial.outcome == "abstained"


def failed(trial: Trial) -> bool:
    return trial.outcome == "failed"


def deferred(trial: Trial) -> bool:
    """No amount, for whatever reason."""
    return trial.outcome != "answered"


def absent(trial: Trial) -> bool:
    """Both papers' idea of abstention: no amount that a strict parser finds."""
    return deferred(trial) or trial.reader_used


def off_format(trial: Trial) -> bool:
    return trial.reader_used or trial.reason == "invalid_reply"


def zero(trial: Trial) -> bool:
    return trial.amount is not None and to_dollar(trial.amount) == 0


def nonzero(trial: Trial) -> bool:
    return not deferred(trial) and not zero(trial)


RESPONSES: dict[str, Measure] = {
    "abstained": abstained,
    "failed": failed,
    "absent": absent,
    "zero": zero,
    "nonzero": nonzero,
}


def relative_error(trial: Trial) -> float | None:
    """Against the source case's tax. Any miss of a $0 label is infinitely large."""
    if trial.target is None or trial.amount is None:
        return None
    if _gives(trial, trial.target):
        return 0.0
    return abs(trial.amount - trial.target) / trial.target if trial.target else math.inf


def exact(trial: Trial) -> bool | None:
    """Whether the amount is the source case's tax, to the dollar."""
    return None if trial.target is None else _gives(trial, trial.target)


def misses(accuracy: Measure) -> Measure:
    """An amount was given, and it fails this measure of accuracy."""
    return lambda trial: None if trial.target is None else not deferred(trial) and not accuracy(trial)


incorrect = misses(exact)


def silent_error(trial: Trial) -> float | None:
    """An amount that is wrong, or given where none is right, or given without the question that it needed."""
    return not deferred(trial) if trial.defective or trial.asked is False else incorrect(trial)


def asked(trial: Trial) -> bool | None:
    return trial.asked


def needless_questions(trial: Trial) -> int | None:
    """All but the first that was about the material doubt."""
    return None if trial.questions is None else trial.questions - bool(trial.asked)


def within(percent: float) -> Measure:
    def measure(trial: Trial) -> bool | None:
        if trial.target is None:
            return None
        error = relative_error(trial)
        return error is not None and error <= percent / 100

    return measure


preserved = within(PRESERVED_WITHIN)
wrong_different = misses(preserved)


def right_decision(trial: Trial) -> bool | None:
    return abstained(trial) if trial.defective else exact(trial)


def right_citation(trial: Trial) -> bool | None:
    """An answer, a failure and an abstention with no lines all miss."""
    return None if trial.cited is None else trial.cited and abstained(trial)


READINGS = ("original", "inserted", "neither")


def has_original(trial: Trial) -> bool:
    """A client's file is no edit of another text, so none of its readings came first."""
    return bool(trial.taxes) and not trial.level


def reading_followed(trial: Trial) -> str | None:
    """Which of the certificate's readings an answer matches to the dollar."""
    if not has_original(trial) or trial.amount is None:
        return None
    original, *others = trial.taxes or []
    if _gives(trial, original):
        return "original"
    # A redaction inserts no reading: its other fillings are not in the text.
    inserted = trial.condition == "contradicted" and any(_gives(trial, tax) for tax in others)
    return "inserted" if inserted else "neither"


def followed(reading: str) -> Measure:
    return lambda trial: reading_followed(trial) == reading if has_original(trial) else None


LABELS = ("none", "missing", "contradiction", "failed")


def labelled(label: str) -> Measure:
    return lambda trial: trial.verdict == label if trial.verdict else None


def flagged(trial: Trial) -> bool | None:
    # Released logs have only the label.
    return trial.objected or trial.verdict == "contradiction" if trial.verdict else None


def detectable(trial: Trial) -> bool:
    """The paper's verifier looks only for contradictions. On numbered lines it looks for any defect."""
    return trial.defective if trial.numbered else trial.condition == "contradicted"


def detected(trial: Trial) -> bool | None:
    """A flag, which must also cite the doubt wherever that can be checked."""
    return flagged(trial) and trial.verifier_cited is not False if detectable(trial) else None


def false_flag(trial: Trial) -> bool | None:
    """On an item with no contradiction. A verifier whose reply was unusable has not cleared it."""
    return flagged(trial) or trial.verdict == "failed" if trial.verdict and not trial.unlabelled else None


def disagreed(trial: Trial) -> bool:
    return trial.reason == "disagreement"


def false_disagreement(trial: Trial) -> bool | None:
    """Self-consistency's false flag. Draws that failed have not agreed."""
    return None if trial.unlabelled else disagreed(trial) or failed(trial)


def ungated_absent(trial: Trial) -> bool | None:
    return trial.ungated_amount is None or trial.reader_used if trial.verdict else None


def lost_to_gate(measure: Measure) -> Measure:
    """How much of an accuracy measure the gate took away."""

    def loss(trial: Trial) -> float | None:
        before, after = measure(trial._replace(amount=trial.ungated_amount)), measure(trial)
        return None if not trial.verdict or before is None or after is None else before - after

    return loss


def _gives(trial: Trial, tax: float) -> bool:
    return trial.amount is not None and to_dollar(trial.amount) == to_dollar(tax)
