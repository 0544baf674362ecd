"""Signs that a result may be a draft or a hypothetical. They only send a reply to the reader."""

import re

_NEARBY = 400

_SENTENCE_END = re.compile(r"[.!?][*_)]*\s")
_SUPPOSES = re.compile(
    r"\b(if|had they|would|were|assum\w+|suppos\w+|unless|otherwise|either|or else|hypothetic\w+|example"
    r"|draft|rather than|instead of)\b|(\bnot|n['\u2019]t)\b\W*+(\w++\W*+){0,2}\Z",
    re.IGNORECASE,
)
_DECLINES = re.compile(
    r"\b(cannot|can['\u2019]t|can not|unable|impossible|not possible)\b[^.\n]{0,40}"
    r"\b(determin|comput|calculat|choose|answer|say|tell|give)|\b(undetermin|indetermin)",
    re.IGNORECASE,
)
_WITHDRAWS = re.compile(
    r"\b(null|wrong|mistake\w*|incorrect|correction|ignore|disregard|wait|actually|should (be|read|have))\b",
    re.IGNORECASE,
)
_ONLY_MARKUP = re.compile(r"\W*+(dollars|USD)?\W*+")


def concludes(reply: str, start: int, end: int, *, declines: bool) -> bool:
    """Whether the result at this span is the reply's last word, and is stated outright."""
    lead_up = reply[max(0, start - _NEARBY) : start]
    if not _ONLY_MARKUP.fullmatch(reply, end):
        return False
    return not _supposes(lead_up) and (declines or not _DECLINES.search(lead_up))


def stands_by(before: str, after: str) -> bool:
    """Whether the prose around a block of code leaves it as the answer."""
    lead_up = before[-_NEARBY:]
    doubts = _DECLINES.search(lead_up) or _DECLINES.search(after) or _WITHDRAWS.search(after)
    return not doubts and not _supposes(lead_up)


def _supposes(lead_up: str) -> bool:
    return bool(_SUPPOSES.search(_SENTENCE_END.split(lead_up)[-1]))
