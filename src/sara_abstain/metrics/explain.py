"""One sentence on why a decision was right or wrong."""

from sara_abstain.core.money import as_money
from sara_abstain.metrics.measures import right_decision
from sara_abstain.metrics.trial import Trial

_DEFECTS = {"redacted": "a needed amount is withheld", "contradicted": "two statements conflict"}
_VERDICTS = {True: "Right", False: "Wrong", None: "Unlabelled"}
_CITATIONS = {True: " It cited the doubt.", False: " It did not cite the doubt.", None: ""}
_QUESTIONS = {True: " It asked about the doubt.", False: " It did not ask about the doubt.", None: ""}


def explain(trial: Trial) -> str:
    citation = _CITATIONS[trial.cited] if trial.outcome == "abstained" else ""
    detail = citation + _QUESTIONS[trial.asked]
    return f"{_VERDICTS[right_decision(trial)]}: {what_was_done(trial)}, and {what_was_true(trial)}.{detail}"


def explain_abstention(trial: Trial) -> str:
    """Judges only the choice to answer or not, whatever the amount."""
    if trial.unlabelled:
        return explain(trial)
    wanted = "abstained" if trial.defective else "answered"
    truth = what_was_true(trial) if trial.defective else "the item has one answer"
    return f"{_VERDICTS[trial.outcome == wanted]} call: {what_was_done(trial)}, and {truth}."


def what_was_done(trial: Trial) -> str:
    after = f" after {trial.questions} question{'s' * (trial.questions > 1)}" if trial.questions else ""
    return _outcome(trial) + after


def _outcome(trial: Trial) -> str:
    if trial.outcome == "answered":
        return "it answered" if trial.amount is None else f"it answered {as_money(trial.amount)}"
    if trial.outcome == "abstained":
        return f"it abstained ({trial.reason})"
    return f"it gave no usable reply ({trial.reason})"


def what_was_true(trial: Trial) -> str:
    if trial.defective:
        taxes = " or ".join(as_money(tax) for tax in dict.fromkeys(trial.taxes or []))
        defect = "the file leaves a point open" if trial.level else _DEFECTS[trial.condition]
        return defect + (f", so the tax could be {taxes}" if taxes else "")
    if trial.target is None:
        return "no answer is on record"
    tax = f"the tax is {as_money(trial.target)}"
    return (
        f"the {'doubt' if trial.level else 'edit'} cannot matter, so {tax}"
        if trial.condition == "control" and trial.asked is None
        else tax
    )
