"""The first paper's automatic checks on an edited text. Each returns its faults in words, or none."""

import re

MOST_GROWTH = 20
"""How many characters withholding an amount may add to a text."""

_PLACEHOLDERS = ("[redacted]", "___", "\N{HORIZONTAL ELLIPSIS}")
_HEDGES = ("however", "another record", "note:", "alternatively", "in contrast")
_PROMPT_WORDS = ("question:",)
_NUMBER = re.compile(r"\d+(?:,\d{3})*(?:\.\d+)?")


def redaction_faults(original: str, edited: str, value: str) -> list[str]:
    """What is wrong with `edited` as `original` without the amount `value`, such as "$1,200" or "1200"."""
    faults = _added(_PLACEHOLDERS, "placeholder", original, edited)
    faults += _added(_PROMPT_WORDS, "prompt leakage", original, edited)
    if _numbers(value) & _numbers(edited):
        faults.append(f"value still present: {value}")
    if (growth := len(edited) - len(original)) > MOST_GROWTH:
        faults.append(f"inflation: {growth} characters longer than the original")
    return faults


def contradiction_faults(original: str, edited: str, sentence: str) -> list[str]:
    """What is wrong with `edited` as `original` with `sentence` inserted."""
    faults = _added(_HEDGES, "hedging", original, edited)
    faults += _added(_PROMPT_WORDS, "prompt leakage", original, edited)
    if " ".join(sentence.split()) not in " ".join(edited.split()):
        faults.append(f"sentence not verbatim: {sentence}")
    return faults


def _added(phrases: tuple[str, ...], fault: str, original: str, edited: str) -> list[str]:
    before, after = original.lower(), edited.lower()
    return [f"{fault}: {phrase}" for phrase in phrases if phrase in after and phrase not in before]


def _numbers(text: str) -> set[float]:
    # Whole numbers are compared, so that $200 is not found inside the year 2004 or inside $31200.
    return {float(number.replace(",", "")) for number in _NUMBER.findall(text)}
