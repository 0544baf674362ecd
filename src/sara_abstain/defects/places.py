"""Where a new sentence can stand without changing what its neighbours mean.

Place `n` is after sentence `n`, counting from 1.
"""

import re
from collections.abc import Iterable
from itertools import takewhile
from typing import NamedTuple

from sara_abstain.core.text import sentence_spans
from sara_abstain.defects.sources import years_in

_LOOKS_BACK = (
    r"(?i:\b(he|she|they|him|them|it|its|that|this|these|those|then|there|also|too|otherwise|addition|so"
    r"|each|both|other|same year|while)\b)"
    r"|^(\w+ \d{4}, )?(?i:his|her|their)\b"
)


class Insertion(NamedTuple):
    place: int
    sentence: str


def open_places(sentences: list[str], year: int, names: Iterable[str] = ()) -> list[int]:
    """The places after these people are introduced, which no pronoun or unstated year reaches across."""
    introduced = [next((n for n, text in enumerate(sentences, 1) if name in text), 1) for name in names]
    inner = range(max(introduced, default=1), len(sentences))
    return [*(place for place in inner if can_precede(sentences[place:], year)), len(sentences)]


def can_precede(sentences: list[str], year: int) -> bool:
    """Whether the first does not refer back, and the year asked is named before any has to borrow a year."""
    dated = list(takewhile(years_in, sentences))
    anchored = dated == sentences or any(year in years_in(sentence) for sentence in dated)
    return anchored and not re.search(_LOOKS_BACK, sentences[0])


def insert(text: str, insertions: list[Insertion]) -> tuple[list[tuple[int, int, str]], list[int]]:
    """The splices that make these insertions, which come in order, and the numbers of the new sentences."""
    spans = sentence_spans(text)
    splices = [
        (spans[place][0], spans[place][0], f"{sentence} ")
        if place < len(spans)
        else (len(text), len(text), f" {sentence}")
        for place, sentence in insertions
    ]
    return splices, [place + count for count, (place, _) in enumerate(insertions, 1)]


def spans_of(text: str, numbers: Iterable[int]) -> list[tuple[int, int]]:
    spans = sentence_spans(text)
    return [spans[number - 1] for number in sorted(set(numbers))]
