"""The two edits: how each is asked for, and how its result is checked."""

import re
from collections.abc import Callable
from difflib import SequenceMatcher
from typing import NamedTuple

from sara_abstain.core.item import Defect
from sara_abstain.core.text import sentences
from sara_abstain.defects.checks import contradiction_faults, redaction_faults
from sara_abstain.perturb.editor_prompts import CONTRADICT, REDACT, tagged

_WORD = re.compile(r"\S+")
_FIGURE = re.compile(r"\d+(?:[,.]\d+)*")


class Revision(NamedTuple):
    condition: Defect
    kind: str
    summary: str
    instructions: str
    request: str
    faults: Callable[[str], list[str]]
    """Of an edited text."""


def redaction(original: str, kind: str, quote: str, value: str) -> Revision:
    def faults(edited: str) -> list[str]:
        found = redaction_faults(original, edited, value)
        before = sentences(original)
        if any(value not in sentence and sentence not in edited for sentence in before):
            found.append("another sentence was changed")
        elif _figures(edited) - _figures(value) != _figures(original) - _figures(value):
            found.append("another figure was changed")
        if len(sentences(edited)) < len(before):
            found.append("a sentence was deleted, and silence reads as a sum of zero")
        return found

    request = tagged(case=original, statement=quote, sum=value)
    return Revision("redacted", kind, f'Withheld {value} from "{quote}"', REDACT, request, faults)


def contradiction(original: str, kind: str, quote: str, added: str) -> Revision:
    def faults(edited: str) -> list[str]:
        found = contradiction_faults(original, edited, added)
        if added in edited and edited.replace(added, "", 1).split() != original.split():
            found.append("another sentence was changed")
        return found

    request = tagged(case=original, statement=quote, sentence=added)
    return Revision("contradicted", kind, f'Added "{added}" against "{quote}"', CONTRADICT, request, faults)


def marks(original: str, edited: str) -> list[tuple[int, int]]:
    """The spans of `edited` whose words are new."""
    words = list(_WORD.finditer(edited))
    matcher = SequenceMatcher(a=original.split(), b=[word[0] for word in words])
    return [
        (words[start].start(), words[end - 1].end())
        for change, _, _, start, end in matcher.get_opcodes()
        if change in ("insert", "replace")
    ]


def _figures(text: str) -> set[str]:
    return set(_FIGURE.findall(text))
