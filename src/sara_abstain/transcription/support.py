"""Whether the lines that an event cites bear out its amounts and dates, and whether they hold any more."""

import re
from calendar import monthrange
from collections.abc import Iterator, Sequence
from functools import cached_property

from sara_abstain.transcription.dates import dates_in, months_in, years_in
from sara_abstain.transcription.ledgers import is_slot
from sara_abstain.transcription.numbers import numbers_in
from sara_abstain.transcription.terms import EventFacts, Fact, Term, leaves, written

MOST_TIMES = 366
"""How often a rate may be taken without the lines giving the count: every day of a year."""

_RANGES = ("between", "at_least", "at_most", "over", "under", "before", "after")
_ISO = re.compile(r"(\d{4})(?:-(\d\d?)-(\d\d?))?")
_MOMENTS = ("birth", "death")


def _words(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{pattern})\b", re.IGNORECASE)


_NOTHING = _words(
    r"no|not|nothing|none|never|zero|nil|neither|nor|without|\w+n['\u2019]t|unpaid|free|only|void\w*"
    r"|cancel\w+|bounced|returned|revers\w+|duplicat\w+|twice|strike"
    r"|disregard|ignore|remove|delete|cent|penny|dime"
)
_RECURS = _words(
    r"per|each|every|apiece|both|\w+ly|an? (night|shift|visit|fortnight|head)"
    r"|(hour|day|week|month|quarter|year)s?|mo|wk|hr|split|shared?|halves|half|thirds?|quarters?|fifths?"
)
_FRACTIONS = {
    _words("half|halves|equal\\w*|evenly|split|most|majority|minority|bulk|fifty"): (0.5, 50),
    _words("thirds?"): (3,),
    _words("quarters?"): (4, 0.25, 25, 0.75, 75),
    _words("fifths?|tenths?"): (5, 10, 20, 40, 60, 80),
}
_STAGE_OF_LIFE = _words(
    r"\w+ties|\d0s|teen\w*|toddler|baby|infant|newborn|adults?|grown\w*|minors?|elderly|retired|\w*school\w*"
    r"|kindergarten|grade\w*|little|young\w*|kids?|seniors?|middle-aged"
)
_VAGUE_DAY = _words(
    r"early|mid|late|middle|start|beginning|end|spring|summer|fall|autumn|winter|season|harvest|weeks?|weekends?"
    r"|quarters?|q[1-4]|half|halves|h[12]|months?|monthly|term|semester|around|about|christmas|thanksgiving|easter"
    r"|halloween|\w+['\u2019]s|day|eve|holidays?"
)
_HOLIDAY = _words(
    r"christmas|thanksgiving|easter|halloween|(\w+['\u2019]s|labor|memorial|independence|veterans) day"
)
_PERIODIC = _words(r"(each|every|per|a) (month|week|quarter)|\w+ly|quarters?|q[1-4]|half|halves|h[12]|months")


class Cited:
    """What some lines state."""

    def __init__(self, text: str, case_years: set[int], linked_dates: set[Term]) -> None:
        self._text, self._case_years, self._linked_dates = text, case_years, linked_dates

    @cached_property
    def numbers(self) -> set[float]:
        stated = {number.value for number in numbers_in(self._text)}
        if re.search(r"%|per ?cent", self._text):
            stated |= {round(value / 100, 6) for value in stated if value <= 1000} | {100}
        if re.search(r"\b(thousand|grand)\b|\dk\b", self._text, re.IGNORECASE):
            # "I made ninety thousand, and she made fourteen."
            stated |= {value * 1000 for value in stated if value < 1000}
        return stated.union(*(values for words, values in _FRACTIONS.items() if words.search(self._text)))

    def unsupported(self, entry: EventFacts) -> Iterator[tuple[Fact, Term]]:
        for fact in entry.facts:
            if fact.value is not None and fact.name == "amount":
                yield from ((fact, term) for term in self._amounts(fact.value, entry))
            elif fact.value is not None and fact.name in ("start", "end"):
                yield from (
                    (fact, term)
                    for term in self._dates(fact.value, entry.has(*_MOMENTS) and not entry.has("denied"))
                )

    def _amounts(self, term: Term, entry: EventFacts, bound: bool = False) -> Iterator[Term]:
        match term:
            case ("amount", _) | "unknown":
                pass
            case ("*" | "/", one, other) if _is_count(one) != _is_count(other) and _RECURS.search(self._text):
                yield from self._amounts(other if _is_count(one) else one, entry, bound)
            case ("*", one, other) if _is_count(one) and _is_count(other) and _RECURS.search(self._text):
                # A small rate looks like a count. One of the two must be stated.
                yield from min(*(list(self._amounts(side, entry, bound)) for side in (one, other)), key=len)
            case (name, *arguments):
                for argument in arguments:
                    yield from self._amounts(argument, entry, bound or name in _RANGES)
            case _ if not is_slot(term) and not self._states(_number(term), entry, bound):
                yield term

    def _states(self, value: float | None, entry: EventFacts, bound: bool) -> bool:
        if value in self.numbers or (value == 0 and (bound or _NOTHING.search(self._text))):
            return True
        if entry.has("age"):
            return bound and bool(_STAGE_OF_LIFE.search(self._text))
        return entry.has("maintenance") and value == 100

    def _dates(self, term: Term, moment: bool, bound: bool = False) -> Iterator[Term]:
        match term:
            case ("start" | "end", _) | "unknown":
                pass
            case ("days" | "weeks" | "months" | "years", length):
                near = {value + step for value in self.numbers for step in (-1, 0, 1)}
                small = range(15)  # "a fortnight", "a few", "the year before"
                yield from (n for n in leaves(length) if not is_slot(n) and n not in near and n not in small)
            case (name, *arguments):
                for argument in arguments:
                    yield from self._dates(argument, moment, bound or name in (*_RANGES, "+", "-"))
            case _ if (
                not is_slot(term)
                and term not in self._linked_dates
                and not self._names(str(term), moment, bound)
            ):
                yield term

    def _names(self, text: str, moment: bool, bound: bool) -> bool:
        if not (parts := _ISO.fullmatch(text)):
            return True  # The engine will say what is wrong with it.
        year, month, day = (int(part or 1) for part in parts.groups())
        if not 1 <= month <= 12:
            return True
        return self._names_year(year) and self._names_day(year, month, day, moment, bound)

    def _names_year(self, year: int) -> bool:
        """A line may leave its year to the rest of the case. `unused_dates` holds it to any that it gives."""
        return year % 100 in self._case_years or any(abs(year - other) <= 2 for other in self._case_years)

    def _names_day(self, year: int, month: int, day: int, moment: bool, bound: bool) -> bool:
        edge = day in (1, monthrange(max(year, 1), month)[1]) or (month, day) == (2, 28)
        named = month in months_in(self._text)
        if (named and day in self.numbers) or _HOLIDAY.search(self._text):
            return True
        if moment and not bound:
            return False
        # One home is left on the eve of the day that another is entered.
        beside = named and not moment and {day - 1, day + 1} & self.numbers
        if (month, day) in ((1, 1), (12, 31)) or (named and edge) or beside:
            return True
        if bound:
            return bool(_VAGUE_DAY.search(self._text))
        return (edge or day in self.numbers) and bool(_PERIODIC.search(self._text))


def unsupported(entries: dict[str, EventFacts], lines: Sequence[str], case_years: set[int]) -> Iterator[str]:
    for entry in entries.values():
        numbers = cited_by(entry, len(lines))
        # Pay may be dated by its work, whose own dates are checked in their turn.
        work = [entries[name] for name in entry.values("purpose") if name in entries]
        linked = {
            day for job in work if job.has("service") for day in job.values("start") + job.values("end")
        }
        cited = Cited(
            "\n".join(lines[number - 1] for number in numbers),
            case_years,
            linked if entry.has("amount") else set(),
        )
        for fact, term in cited.unsupported(entry):
            cure = (
                "Copy the figure, write arithmetic over figures that are stated, or write unknown"
                if fact.name == "amount"
                else "Copy the date, or write the range that the words allow, or unknown"
            )
            yield (
                f"{fact}: {written(term)} is not in the lines that it cites, {numbers}. {cure}. If another "
                "line gives it, cite that line too."
            )


def cited_by(entry: EventFacts, count: int) -> list[int]:
    return [number for number in entry.values("sentence") if isinstance(number, int) and 1 <= number <= count]


def unused_sums(line: str, entries: Sequence[EventFacts]) -> list[str]:
    """The sums of a line that none of the events which cite it holds."""
    used = {_number(leaf) for entry in entries for value in entry.values("amount") for leaf in leaves(value)}
    return [number.words for number in numbers_in(line) if number.is_sum and number.value not in used]


def unused_dates(line: str, entries: Sequence[EventFacts]) -> list[str]:
    values = [value for entry in entries for value in entry.values("start") + entry.values("end")]
    found = filter(None, (_ISO.fullmatch(str(leaf)) for value in values for leaf in leaves(value)))
    used = [[int(part or 1) for part in parts.groups()] for parts in found]
    days = [
        mention.words
        for mention in dates_in(line)
        if not any(day.matches(*date) for day in mention.days for date in used)
    ]
    # A sum or a birth in another year than its line gives would change the tax unseen.
    dated = any(entry.has("amount", *_MOMENTS) and entry.has("start") for entry in entries)
    named = years_in(line) if dated and used else set()
    elsewhere = named and not any({year, year % 100} & named for year, _, _ in used)
    return days or [str(year) for year in sorted(named) if elsewhere]


def _is_count(term: Term) -> bool:
    parts = [_number(leaf) for leaf in leaves(term)]
    return bool(parts) and all(
        part is not None and 0 < part <= MOST_TIMES and part % 1 == 0 for part in parts
    )


def _number(term: Term) -> float | None:
    if isinstance(term, str):
        numbers = numbers_in(term) if not is_slot(term) else []
        return numbers[0].value if len(numbers) == 1 else None
    return None if isinstance(term, tuple) else round(term, 6)
