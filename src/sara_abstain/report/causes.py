"""Why a decision went wrong. Each has one cause, so a method's causes add up."""

from sara_abstain.core.decision import to_dollar
from sara_abstain.metrics.measures import exact, reading_followed
from sara_abstain.metrics.trial import Trial

CAUSES = {
    "original_reading": "Answered as if unedited",
    "inserted_reading": "Followed the inserted statement",
    "one_reading": "Picked one reading",
    "no_reading": "Answered a defect, by no reading",
    "uncertified_defect": "Answered a defect with no certificate",
    "unasked": "Answered without asking",
    "wrong_amount": "Wrong amount",
    "needless_abstention": "Abstained needlessly",
}
_FAILED = "failed_"


def cause_of(trial: Trial) -> str | None:
    """None if the decision is right, or cannot be judged. A failure is named by its reason."""
    if trial.outcome == "failed":
        return f"{_FAILED}{trial.reason}"
    if trial.defective:
        return _reading(trial) if trial.outcome == "answered" else None
    if trial.outcome == "answered" and trial.asked is False:
        return "unasked"
    if exact(trial) is not False:
        return None
    return "wrong_amount" if trial.outcome == "answered" else "needless_abstention"


def in_order(causes: set[str | None]) -> dict[str, str]:
    """Each with its words."""
    failures = sorted(cause for cause in causes if cause and cause not in CAUSES)
    known = {cause: words for cause, words in CAUSES.items() if cause in causes}
    return known | {cause: f"Failed: {cause.removeprefix(_FAILED).replace('_', ' ')}" for cause in failures}


def _reading(trial: Trial) -> str:
    if not trial.taxes or trial.amount is None:
        return "uncertified_defect"
    if (followed := reading_followed(trial)) in ("original", "inserted"):
        return f"{followed}_reading"
    return "one_reading" if to_dollar(trial.amount) in trial.taxes else "no_reading"
