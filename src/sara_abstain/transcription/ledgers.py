"""Tables. The model describes one row, and this reads them all."""

import csv
import re
from calendar import monthrange
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from datetime import date
from functools import lru_cache

from sara_abstain.core.money import parse_dollars
from sara_abstain.transcription.dates import Day, dates_in, months_in, years_in
from sara_abstain.transcription.terms import (
    EventFacts,
    Fact,
    Term,
    Transcript,
    TranscriptionError,
    by_event,
    line_numbers,
    members,
    written,
)

MAX_ROW_FACTS = 400_000

_SLOT = re.compile(r"\{(line|\d{1,3})\}")
_MONTH_FIRST, _DAY_FIRST = 0, 1


class Rows:
    """The events of a transcript's tables."""

    def __init__(self, transcript: Transcript, lines: Sequence[str], set_aside: Collection[int]) -> None:
        self._notes, self._lines, self._set_aside = transcript.notes, lines, set_aside
        self._aliases = {str(cell).casefold(): str(meant) for cell, meant in self._notes["alias_"]}
        self.read: dict[int, set[Term]] = {}
        """The lines that some template took, with the amounts that it found there."""
        self.numbers: dict[str, dict[int, str]] = defaultdict(dict)
        """For each template that `numbered_` names, the cell that numbers each of its lines."""
        self._made: dict[Fact, None] = {}
        self._cited: set[str] = set()

    def facts_of(self, templates: dict[str, EventFacts]) -> list[Fact]:
        for name, lines, separator in self._notes["rows_"]:
            if name not in templates:
                raise TranscriptionError(f"rows_ names {written(name)}, which is no event. Declare it.")
            numbers = [n for n in line_numbers(lines, len(self._lines)) if n not in self._set_aside]
            rows = {number: _cells(self._lines[number - 1], str(separator)) for number in numbers}
            _check_widths(rows)
            for column in (column for event, column in self._notes["numbered_"] if event == name):
                for number, cells in rows.items():
                    self.numbers[str(name)][number] = _Row(number, cells, None).text(f"{{{column}}}")
            self._expand(str(name), templates[str(name)], rows)
        return [*self._made, *self._empty_parts(templates)]

    def _empty_parts(self, by_hand: dict[str, EventFacts]) -> Iterator[Fact]:
        """A summary's row may have no rows under it, and then its parts come to nothing."""
        wholes = {fact.value for fact in self._made if fact.name == "part_of"}
        wholes |= {whole for entry in by_hand.values() for whole in entry.values("part_of")}
        for name, entry in by_event(self._made).items():
            if entry.has("complete") and not entry.has("total", "home_cost", "same") and name not in wholes:
                kind = next(filter(entry.has, ("income", "deduction")), "payment")
                part = f"nothing under {name}"
                yield from (Fact(part, kind), Fact(part, "part_of", name), Fact(part, "amount", 0))

    def _expand(self, name: str, template: EventFacts, rows: dict[int, list[str]]) -> None:
        order = self._date_order(name, rows)
        filters = [
            (f"{{{column}}}", {str(value).casefold() for value in members(values)})
            for event, column, values in self._notes["where_"]
            if event == name
        ]
        for number, cells in rows.items():
            row = _Row(number, [self._aliases.get(cell.casefold(), cell) for cell in cells], order)
            as_written = _Row(number, cells, order)
            if not all(
                {r.text(slot).casefold() for r in (row, as_written)} & taken for slot, taken in filters
            ):
                continue
            event = row.text(name)
            if event in self._cited and template.has("amount"):
                raise TranscriptionError(
                    f"Line {number} gives a second sum the id {written(event)}. Put {{line}} in its id."
                )
            facts = [Fact(event, fact.name, row.value(fact.name, fact.value)) for fact in template.facts]
            facts += [] if event in self._cited else [Fact(event, "sentence", number)]
            self._made |= dict.fromkeys(facts)
            self._cited.add(event)
            self.read.setdefault(number, set()).update(EventFacts(facts).values("amount"))
            if len(self._made) > MAX_ROW_FACTS:
                raise TranscriptionError(f"The tables give over {MAX_ROW_FACTS:,} facts, which is the limit.")

    def _date_order(self, name: str, rows: dict[int, list[str]]) -> int | None:
        """What the table's own dates show, since one such as 25/03/2017 can be read only one way."""
        cells = (cell for cells in rows.values() for cell in cells)
        leading = {int(found[1]) > 12 for cell in cells if (found := _one_way(cell))}
        if len(leading) == 1:
            return _DAY_FIRST if leading.pop() else _MONTH_FIRST
        stated = [value for event, value in self._notes["date_order_"] if event == name]
        return {"day first": _DAY_FIRST, "month first": _MONTH_FIRST}.get(str(stated[0])) if stated else None


class _Row:
    def __init__(self, number: int, cells: list[str], order: int | None) -> None:
        self._number, self._cells, self._order = number, cells, order

    def text(self, template: str) -> str:
        return _SLOT.sub(
            lambda slot: str(self._number) if slot[1] == "line" else self._cell(slot[1]), template
        )

    def value(self, role: str, term: Term | None) -> Term | None:
        if isinstance(term, tuple):
            inner = "text" if term[0] in ("amount", "start", "end") else role
            inner = "amount" if term[0] in ("days", "weeks", "months", "years") else inner
            return (term[0], *(self.value(inner, argument) for argument in term[1:]))
        if not isinstance(term, str) or not _SLOT.search(term):
            return term
        text = self.text(term)
        if role not in ("amount", "start", "end") or text == "unknown":
            return text
        return self._amount(text) if role == "amount" else self._date(text)

    def _cell(self, column: str) -> str:
        if not 1 <= int(column) <= len(self._cells):
            raise TranscriptionError(f"Line {self._number} has no cell {column}, only {self._cells}.")
        return self._cells[int(column) - 1]

    def _amount(self, text: str) -> float:
        try:
            return parse_dollars(text.removesuffix("%"))
        except ValueError:
            raise self._unreadable(text, "an amount") from None

    def _date(self, text: str) -> Term:
        days = _days(text)
        if not days and (month := _whole_month(text)):
            return month
        if len(days) == 2 and self._order is None:
            raise TranscriptionError(
                f"Line {self._number}: {text!r} can be read in two ways. Give its template "
                'date_order_(E, "month first") or "day first".'
            )
        if days and (day := days[self._order or 0 if len(days) == 2 else 0]).year is not None:
            with suppress(ValueError):
                century = 0 if day.year > 99 else 1900 if day.year > 49 else 2000
                return date(century + day.year, day.month, day.day).isoformat()
        raise self._unreadable(text, 'a date with its year, which "{N} 2017" would add')

    def _unreadable(self, text: str, wanted: str) -> TranscriptionError:
        return TranscriptionError(
            f"Line {self._number}: {text!r} is not {wanted}. Check the cell's number, give it a meaning "
            "with alias_, or leave the row out of rows_ and transcribe it or set it aside."
        )


def _cells(line: str, separator: str) -> list[str]:
    if not separator:
        raise TranscriptionError(
            'The last argument of rows_ is what separates the cells, such as "|" or ",".'
        )
    inner = line.strip("|") if separator.strip() == "|" else line
    quoted = len(separator) == 1 and separator not in '"\r\n' and '"' in inner and "\n" not in inner
    cells = next(csv.reader([inner], delimiter=separator, skipinitialspace=True)) if quoted else None
    return [cell.strip(" *") for cell in cells or inner.split(separator)]


def _check_widths(rows: dict[int, list[str]]) -> None:
    """A row with a cell more or less would be read from the wrong columns."""
    widths = {len(cells): number for number, cells in reversed(rows.items())}
    if len(widths) > 1:
        examples = "; ".join(f"line {number} has {rows[number]}" for number in sorted(widths.values())[:2])
        raise TranscriptionError(f"The rows of one rows_ must have as many cells each, but {examples}.")


@lru_cache(maxsize=4096)
def _days(text: str) -> list[Day]:
    mentions = list(dates_in(re.sub(r"\A(\d\d?)/(\d\d?) (\d{4})\Z", r"\1/\2/\3", text)))
    return mentions[0].days if len(mentions) == 1 else []


def _whole_month(text: str) -> Term | None:
    match [*months_in(text)], [*years_in(text)]:
        case [month], [year] if 1 <= month <= 12 and year > 99:
            last = monthrange(year, month)[1]
            return ("between", date(year, month, 1).isoformat(), date(year, month, last).isoformat())
    return None


def _one_way(cell: str) -> re.Match[str] | None:
    found = re.fullmatch(r"(\d\d?)[-/.](\d\d?)[-/.](?:\d\d){1,2}", cell)
    return found if found and (int(found[1]) > 12) != (int(found[2]) > 12) else None


def is_slot(term: Term) -> bool:
    return isinstance(term, str) and bool(_SLOT.search(term))


def stray_slots(entries: dict[str, EventFacts]) -> Iterator[str]:
    for name in entries:
        if is_slot(name):
            yield f"{written(name)} has a slot and no rows_. Say which lines it reads."
