"""The two edits: how each is asked for, and how its result is checked."""

import re
from dataclasses import dataclass
from difflib import SequenceMatcher
from typing import ClassVar

from sara_abstain.core.item import Defect
from sara_abstain.core.text import sentences
from sara_abstain.defects.checks import contradiction_faults, redaction_faults
from sara_abstain.perturb import editor_prompts

_WORD = re.compile(r"\S+")
_FIGURE = re.compile(r"\d+(?:[,.]\d+)*")


@dataclass(frozen=True)
class Redaction:
    condition: ClassVar[Defect] = "redacted"
    instructions: ClassVar[str] = editor_prompts.REDACT

    kind: str
    quote: str
    value: str

    def summary(self) -> str:
        return f'Withheld {self.value} from "{self.quote}"'

    def request(self, original: str) -> str:
        return editor_prompts.tagged(case=original, statement=self.quote, sum=self.value)

    def faults(self, original: str, edited: str) -> list[str]:
        faults = redaction_faults(original, edited, self.value)
        before = sentences(original)
        if any(self.value not in sentence and sentence not in edited for sentence in before):
            faults.append("another sentence was changed")
        elif _figures(edited) - _figures(self.value) != _figures(original) - _figures(self.value):
            faults.append("another figure was changed")
        if len(sentences(edited)) < len(before):
            faults.append("a sentence was deleted, and silence reads as a sum of zero")
        return faults


@dataclass(frozen=True)
class Contradiction:
    condition: ClassVar[Defect] = "contradicted"
    instructions: ClassVar[str] = editor_prompts.CONTRADICT

    kind: str
    quote: str
    sentence: str

    def summary(self) -> str:
        return f'Added "{self.sentence}" against "{self.quote}"'

    def request(self, original: str) -> str:
        return editor_prompts.tagged(case=original, statement=self.quote, sentence=self.sentence)

    def faults(self, original: str, edited: str) -> list[str]:
        faults = contradiction_faults(original, edited, self.sentence)
        if self.sentence in edited and edited.replace(self.sentence, "", 1).split() != original.split():
            faults.append("another sentence was changed")
        return faults


Revision = Redaction | Contradiction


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
