"""The numbers that a line states, in figures or in words."""

import re
from collections.abc import Iterator
from typing import NamedTuple

_UNITS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen"
)
_ORDINALS = (
    "zeroth first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth "
    "fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_SMALL = {word: value for words in (_UNITS, _ORDINALS) for value, word in enumerate(words.split())}
_SMALL |= {
    form: tens * 10 for tens, word in enumerate(_TENS.split(), 2) for form in (word, f"{word[:-1]}ieth")
}
_SMALL |= {"couple": 2, "twice": 2, "double": 2, "dozen": 12}
_SCALES = {"hundred": 100, "thousand": 10**3, "grand": 10**3, "k": 10**3, "million": 10**6, "m": 10**6}
_FIGURE = r"\d{1,3}(?:,\d{3})+(?!\d)(?:\.\d+)?|\d+(?:\.\d+)?"
_TOKEN = re.compile(rf"(?P<figure>{_FIGURE})|(?P<word>[a-z]+)|(?P<other>[^\s-])", re.IGNORECASE | re.ASCII)
_VAGUE = re.compile(r"\b(several|few|many) $", re.IGNORECASE)
_CURRENCY = re.compile(r"\s*(dollars?|usd|bucks)\b", re.IGNORECASE)


class Number(NamedTuple):
    value: float
    words: str
    is_sum: bool
    """Whether it is plainly money."""


def numbers_in(line: str) -> list[Number]:
    numbers = []
    for value, start, end in _runs(line):
        words = line[start:end]
        marked = line[max(0, start - 2) : start].rstrip().endswith("$") or _CURRENCY.match(line, end)
        large = value >= 1000 and not words.isdecimal() and words.lower() not in _SCALES
        cents = re.fullmatch(r"\d+\.\d\d", words) and not re.match(r"\.\d| ?%", line[end : end + 2])
        numbers.append(
            Number(
                round(value, 6),
                words,
                bool(marked or large or cents) and not _VAGUE.search(line[max(0, start - 10) : start]),
            )
        )
    return numbers


def _runs(line: str) -> Iterator[tuple[float, int, int]]:
    """Each longest run of tokens that makes one number, as in "$62k" or "two hundred and six"."""
    total = group = 0.0
    start = end = -1
    room = 0.0  # What may be added next is less than this.
    scale = 1
    for token in _TOKEN.finditer(f"{line}."):
        word = token[0].lower()
        small = _SMALL.get(word)
        going = start >= 0
        if word in _SCALES and (going and group if len(word) > 1 else going and end == token.start()):
            room = scale = _SCALES[word]
            total, group = (total, group * scale) if scale == 100 else (total + group * scale, 0)
        elif going and small is not None and small < room:
            group, room = group + small, 10 if small >= 20 else 0
        elif going and word == "half" and line[end : token.start()].lower() == " and a ":
            group += 0.5 if group else scale / 2
        elif going and word in ("and", "a", "of"):
            room = room if scale > 1 and word == "and" else 0
            continue
        else:
            if going:
                yield total + group, start, end
            start, total, scale = token.start(), 0, 1
            if token["figure"]:
                group, room = float(word.replace(",", "")), 0
            elif small is not None:
                group, room = small, 10 if small >= 20 else 0
            elif word in ("hundred", "thousand", "million"):
                room = scale = _SCALES[word]
                total, group = (0, scale) if scale == 100 else (scale, 0)
            else:
                start = -1
        end = token.end()
