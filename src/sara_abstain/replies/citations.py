"""The strict reader of the lines that a reply cites. None stands for no citation that it can read."""

import re
from collections.abc import Iterator
from itertools import islice

MAX_CITED = 1000
"""A citation of more lines than this points at nothing, and is read as empty."""

_THROUGH = r"\]?[ \t]*+(?:[-\u2010-\u2015\u2212]{1,2}|\.\.\.?|to|through)[ \t]*+\[?L?"
_SPAN = re.compile(rf"(\d++)(?:{_THROUGH}(\d++))?", re.IGNORECASE)
_LIST = rf"(?:(?:lines?|L)?[ \[]*+{_SPAN.pattern}(?:[\],;&\s]|and\b|vs\b\.?)*+)++"
_LABEL = r"(?:(?:cited|relevant|conflicting|see) )?lines?(?: cited| numbers?)?"
_MARKUP = r"(?:\\[a-z]++|[\W_])*+"

_ONLY_LIST = re.compile(rf"{_MARKUP}{_LIST}{_MARKUP}", re.IGNORECASE)
_ONLY_CITATION = re.compile(rf"{_MARKUP}{_LABEL}{_MARKUP}(?:{_LIST}|none|null|n/a)?{_MARKUP}", re.IGNORECASE)
_LABELLED = re.compile(rf"(?<![a-z] )\b{_LABEL}[*_` ]{{0,4}}:.*", re.IGNORECASE)
_MENTION = re.compile(r"\b(?:lines?|rows?)\b[^.\d]{0,40}\d|\[\d|\bL\d", re.IGNORECASE)
_THOUSANDS = re.compile(r"(?<![\d,])(\d),(?=\d{3}(?!\d|,\d))")
_ARRAY_OF_RANGES = re.compile(r'("lines"\s*+:\s*+)\[([\d,\s]++[-\u2013][-\u2013\d,\s]*+)\]')
_MOST_LABELS = 200
_NEARBY = 300
_MOST_DIGITS = 12


def read_citation(text: str) -> list[int] | None:
    """A text that is a citation and nothing else, such as `Lines: 12-14 and 40`."""
    return _numbers(text) if _ONLY_CITATION.fullmatch(text) else None


def citation_within(text: str) -> list[int] | None:
    """What a text gives after `Lines:` near its end. One that is further up may be part of the working."""
    labelled = list(islice(_LABELLED.finditer(text), _MOST_LABELS))
    if not labelled or len(rest := text[labelled[-1].end() :]) > _NEARBY or mentions_lines(rest):
        return None
    first, *others = (read_citation(found[0]) for found in labelled)
    return first if all(lines == first for lines in others) else None


def read_lines(value: object) -> list[int] | None:
    """The value of a JSON object's `lines`: a number, a text, or a list of them."""
    text = ", ".join(map(str, value)) if isinstance(value, list) else str(value)
    return _numbers(text) if _ONLY_LIST.fullmatch(text) else None


def with_ranges_quoted(text: str) -> str:
    """Models write `"lines": [12-14]`, which is not JSON. Every character keeps its place."""
    return _ARRAY_OF_RANGES.sub(r'\1"\2"', text)


def mentions_lines(reply: str) -> bool:
    return bool(_MENTION.search(reply))


def bears_out(reply: str, lines: list[int]) -> bool:
    """Whether each of the lines is a figure of the reply, or lies in one of its ranges."""
    spans = set(_spans(reply))
    return all(any(line in span for span in spans) for line in lines)


def _numbers(text: str) -> list[int]:
    cited: set[int] = set()
    for span in set(_spans(text)):
        cited.update(span[: MAX_CITED + 1])
        if len(cited) > MAX_CITED:
            return []
    return sorted(cited)


def _spans(text: str) -> Iterator[range]:
    for found in _SPAN.finditer(_THOUSANDS.sub(r"\1", text)):
        ends = [int(figure[:_MOST_DIGITS]) for figure in found.groups() if figure]
        yield range(min(ends), max(ends) + 1)
