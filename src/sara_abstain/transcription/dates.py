"""The days, months and years that a line states."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from sara_abstain.transcription.numbers import numbers_in

_MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]
_MONTH = (
    r"(?P<month>jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)"
)
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th)?"
_YEAR = r"(?:,? ?(?:of )?(?P<year>\d{4})|-(?P<short>\d\d)\b(?!-))?"
_NOT_IN_A_FIGURE = r"(?<![\w$])(?<!\d[.,])"
_FORMS = [
    r"(?P<year>\d{4})[-/.](?P<first>\d\d?)[-/.](?P<day>\d\d?)",
    r"(?P<first>\d\d?)([-/.])(?P<day>\d\d?)\2(?:(?P<year>\d{4})|(?P<short>\d\d))",
    rf"{_DAY}(?: (?:day )?of | |-)?{_MONTH}\b\.?{_YEAR}",
    rf"{_MONTH}\.? (?:the )?{_DAY}(?![.,]?\d){_YEAR}",
]
_DATES = [re.compile(rf"{_NOT_IN_A_FIGURE}{form}(?!\w)", re.IGNORECASE) for form in _FORMS]
_NAMED_MONTH = re.compile(rf"\b{_MONTH}\b", re.IGNORECASE)
_MONTH_AND_DAY = re.compile(r"(?<![\d/])(\d\d?)/(\d\d?|\d{4})(?![\d/])|\d{4}-(\d\d)\b")
_YEARS = re.compile(rf"{_NOT_IN_A_FIGURE}(?:FY|TY)?((?:19|20)\d\d)(?![.,]?\d)|['\u2019](\d\d)\b")


class Day(NamedTuple):
    month: int
    day: int
    year: int | None
    """Under 100 if the century is left out."""

    def matches(self, year: int, month: int, day: int) -> bool:
        return (self.month, self.day) == (month, day) and self.year in (None, year, year % 100)


class Mention(NamedTuple):
    words: str
    days: list[Day]
    """Two where the figures can be read either way: month first, then day first."""


def dates_in(line: str) -> Iterator[Mention]:
    for pattern in _DATES:
        for match in pattern.finditer(line):
            parts = match.groupdict()
            year = int(written) if (written := parts["year"] or parts.get("short")) else None
            month = int(parts["first"]) if "first" in parts else _month(parts["month"])
            days = [Day(month, int(parts["day"]), year)]
            if "first" in parts and "short" in parts:
                days.append(Day(int(parts["day"]), month, year))
            if possible := [
                day for day in dict.fromkeys(days) if 1 <= day.month <= 12 and 1 <= day.day <= 31
            ]:
                yield Mention(match[0], possible)
        line = pattern.sub(" ; ", line)


def months_in(line: str) -> set[int]:
    named = {_month(match["month"]) for match in _NAMED_MONTH.finditer(line)}
    figures = {int(part) for parts in _MONTH_AND_DAY.findall(line) for part in parts if 0 < len(part) < 4}
    return named | figures | {day.month for mention in dates_in(line) for day in mention.days}


def years_in(line: str) -> set[int]:
    """Under 100 where the century is left out."""
    years = {int(long or short) for long, short in _YEARS.findall(line)}
    years |= {day.year for mention in dates_in(line) for day in mention.days if day.year is not None}
    spoken = [number for number in numbers_in(line) if number.words[0].isalpha()]
    # "Twenty seventeen" and "nineteen fifty-two" are two numbers each.
    pairs = pairwise(spoken)
    years |= {
        int(one.value * 100 + other.value)
        for one, other in pairs
        if one.value in (19, 20) and f"{one.words} {other.words}" in line
    }
    return years | {int(number.value) for number in spoken if 2000 < number.value < 2100}


def _month(name: str) -> int:
    return _MONTHS.index(name[:3].lower()) + 1
