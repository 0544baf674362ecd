"""Finds a sum's figure in a sentence, and the ways to say that the sum exists without it."""

import re
from typing import NamedTuple

from sara_abstain.defects.edit import Splice, spliced
from sara_abstain.defects.telling import SLOT

_NUMBER = r"(?<![\d,.])(\d+(?:,\d{3})*(?:\.\d+)?)"
_FIGURE = re.compile(
    rf"(?:(?:US)?\$ ?|USD ?){_NUMBER}(?![,.]?\w| thousand| million)(?: dollars| USD)?"
    rf"|{_NUMBER} (?:dollars|USD)\b"
)


def blanked(sentence: str, amount: float | None) -> str:
    """The sentence's shape: it has SLOT wherever it gave this amount."""
    return _FIGURE.sub(lambda f: SLOT if float((f[1] or f[2]).replace(",", "")) == amount else f[0], sentence)


class Withholding(NamedTuple):
    pattern: str
    """The words to replace, with SLOT for the amount."""
    words: str
    quiet: bool = False
    """Whether the figure is simply left out. That can read as covering any other figure in the sentence."""

    def match(self, shape: str) -> re.Match[str] | None:
        if self.quiet and "$" in shape:
            return None
        return re.search(self.pattern.replace(SLOT, re.escape(SLOT)), shape)

    def splice(self, shape: str) -> Splice:
        match = self.match(shape)
        assert match
        return match.start(), match.end(), match.expand(self.words)

    def applied(self, shape: str) -> str:
        return spliced(shape, [self.splice(shape)])[0]


_YEAR = r"(?:for|in) (?:the year )?\d{4}"
_WITHHOLDINGS = (
    Withholding("{amount}", "an undisclosed amount"),
    Withholding(r"(?<!\bof ){amount}", "an unspecified sum"),
    Withholding("{amount}", "an unstated amount"),
    Withholding("{amount}", "a certain amount"),
    Withholding(
        r"(?<!with )\b(deductions?|wages|interest|dividends|royalties) of {amount}", r"\1", quiet=True
    ),
    Withholding(r"had (?:a )?gross income of {amount}", "had some gross income", quiet=True),
    Withholding(
        rf"(?:^|(?<=\d, ))(\w+)'s (?:total )?((?:gross )?income(?: {_YEAR})?) (?:is|was) {{amount}}(?=\.)",
        r"\1 had \2",
        quiet=True,
    ),
    Withholding(r"was paid {amount} in remuneration", "received remuneration", quiet=True),
    Withholding(r"was paid {amount}(?=[.,]| in \d{4})", "was paid a salary", quiet=True),
    Withholding(r"earned {amount}", "earned money", quiet=True),
)


def withholdings(shape: str) -> list[Withholding]:
    """Those that fit the shape."""
    return [way for way in _WITHHOLDINGS if way.match(shape)]
