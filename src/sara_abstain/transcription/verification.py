"""From a transcription to the engine's assessment, or to the errors that the model must mend first."""

import re
from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from sara_abstain.core.item import Item
from sara_abstain.core.markup import escape
from sara_abstain.errors import UserError
from sara_abstain.law import Assessment, Query, assess
from sara_abstain.transcription import support
from sara_abstain.transcription.dates import years_in
from sara_abstain.transcription.gaps import unexplained_gaps
from sara_abstain.transcription.ledgers import Rows, stray_slots
from sara_abstain.transcription.settling import settled
from sara_abstain.transcription.terms import (
    EventFacts,
    Fact,
    Term,
    Transcript,
    TranscriptionError,
    by_event,
    line_numbers,
    members,
    read_transcript,
    written,
)

GUIDE = Path(__file__).with_name("notation.md").read_text("utf-8")
MOST_LISTED = 50

# Pay with no figure, or a cell that holds a bare number.
_MAY_BE_MONEY = re.compile(
    r"\b(salary|salaries|wages|earn(s|ed|ings)|bonus|pension|commissions?|royalties)\b"
    r"|(?:\| |[,;])-?\d\d+(?: \||[,;]|$)",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Verified:
    errors: list[str] = field(default_factory=list)
    """If there are any, the assessment does not count."""
    assessment: Assessment = field(default_factory=Assessment)
    set_aside: dict[int, str] = field(default_factory=dict)
    """Each line with a sum that the facts leave out, and the model's reason."""

    def markdown(self, lines: Sequence[str]) -> str:
        if self.errors:
            return Assessment(errors=self.errors).markdown()
        aside = [f"- Line {n}: {escape(lines[n - 1])} *({escape(why)})*" for n, why in self.set_aside.items()]
        more = [f"- And {len(aside) - MOST_LISTED:,} more lines"] * (len(aside) > MOST_LISTED)
        listed = ["", "**Sums that were not counted**", "", *aside[:MOST_LISTED], *more] if aside else []
        return "\n".join([self.assessment.markdown(lines), *listed])


def verify(item: Item, text: str) -> Verified:
    try:
        return _Verification(item, read_transcript(text)).result()
    except TranscriptionError as error:
        return Verified([str(error)])
    except RecursionError:
        return Verified(["A value has too many terms. Write its parts as events of their own."])


def with_tables_read(item: Item, text: str) -> str:
    """Facts for the engine. They are not held against the text, since gold facts need not cite it."""
    if "rows_(" not in text and "settles_(" not in text:
        return text
    try:
        transcript = read_transcript(text)
        if transcript.facts is None:
            return transcript.rest
        return _program(_Verification(item, transcript).tables_read()[1])
    except TranscriptionError as error:
        raise UserError(f"The facts of {item.id} do not fit its tables. {error}") from None


def _program(facts: Iterable[Fact]) -> str:
    return "\n".join(f"{fact}." for fact in facts)


class _Verification:
    def __init__(self, item: Item, transcript: Transcript) -> None:
        self.item, self.lines, self.transcript = item, item.lines, transcript
        self.reasons = {
            number: str(reason)
            for lines, reason in transcript.notes["set_aside_"]
            for number in line_numbers(lines, len(self.lines))
        }
        self.entries = by_event(transcript.facts or [])
        self.citing: dict[int, list[EventFacts]] = defaultdict(list)
        for entry in self.entries.values():
            for number in support.cited_by(entry, len(self.lines)):
                self.citing[number].append(entry)

    def result(self) -> Verified:
        if self.transcript.facts is None:
            return Verified(
                assess(Query(self.transcript.rest, "", 0)).errors or ["The facts cannot be read."]
            )
        by_hand, facts, rows = self.tables_read()
        prose = [line for number, line in enumerate(self.lines, 1) if number not in rows.read]
        years = {year for line in [*prose, self.item.question] for year in years_in(line)}
        people, year = self._asked(years)
        errors = [
            *stray_slots(by_hand),
            *self._uncited(by_hand),
            *support.unsupported(self.entries, self.lines, {*years, year}),
            *self._left_out(rows.read),
            *self._skipped(by_hand, rows),
            *self._read_twice(by_hand, rows.read),
            *self._unpaid(by_event(facts), people),
        ]
        spouse = people[1] if len(people) > 1 else None
        assessment = assess(Query(_program(facts), people[0], year, self.item.law_seed, spouse=spouse))
        return Verified([*assessment.errors, *errors], assessment, self._sums_set_aside())

    def tables_read(self) -> tuple[dict[str, EventFacts], list[Fact], Rows]:
        """The events that were written out, and all the facts with those of the rows."""
        templates = {name for name, _, _ in self.transcript.notes["rows_"]}
        rows = Rows(self.transcript, self.lines, self.reasons)
        facts = [fact for fact in self.transcript.facts or [] if fact.event not in templates]
        answers = [str(name) for (name,) in self.transcript.notes["settles_"]]
        every = facts + rows.facts_of(self.entries)
        return by_event(facts), settled(every, answers) if answers else every, rows

    def _asked(self, years: set[int]) -> tuple[list[str], int]:
        if self.item.taxpayer and self.item.year:
            return [self.item.taxpayer], self.item.year
        match self.transcript.notes["asked_"]:
            case [(who, int(year))] if 1 <= len(members(who)) <= 2:
                if self.item.year or any(year - other in (0, -1) or year % 100 == other for other in years):
                    people = [self.item.taxpayer] if self.item.taxpayer else members(who)
                    return [str(person) for person in people], self.item.year or year
        raise TranscriptionError(
            'Say once whose tax is asked for, in a year that the case gives: asked_("Ida", 2017), or '
            'asked_(["Ida", "Omar"], 2017) for what a couple owe together.'
        )

    def _uncited(self, entries: dict[str, EventFacts]) -> Iterator[str]:
        for name, entry in entries.items():
            cited = support.cited_by(entry, len(self.lines))
            declared = any(fact.value is None for fact in entry.facts)
            if len(cited) < len(entry.values("sentence")) or (declared and not cited):
                yield f"{written(name)} must cite its lines with sentence_, from 1 to {len(self.lines)}."

    def _left_out(self, rows: Container[int]) -> Iterator[str]:
        others = [n for n in range(1, len(self.lines) + 1) if n not in rows and n not in self.reasons]
        if dropped := [number for number in others if not self.citing[number]]:
            more = f" and {len(dropped) - 20:,} more" if len(dropped) > 20 else ""
            yield f"Nothing cites the lines {dropped[:20]}{more}. Transcribe each, or use set_aside_."
        for number in others:
            line, entries = self.lines[number - 1], self.citing[number]
            if unused := entries and support.unused_sums(line, entries) + support.unused_dates(line, entries):
                yield (
                    f"Line {number} gives {' and '.join(unused)}, which no event that cites it holds. "
                    "Transcribe that, or add set_aside_ for the line to say why it has no bearing."
                )

    def _skipped(self, by_hand: dict[str, EventFacts], rows: Rows) -> Iterator[str]:
        citing = defaultdict(list)
        for entry in by_hand.values():
            for number in support.cited_by(entry, len(self.lines)):
                citing[number].append(entry)
        for name, numbers in rows.numbers.items():
            yield from unexplained_gaps(name, numbers, citing)

    def _read_twice(self, by_hand: dict[str, EventFacts], read: dict[int, set[Term]]) -> Iterator[str]:
        for name, entry in by_hand.items():
            for number in support.cited_by(entry, len(self.lines)):
                again = read.get(number, set()).intersection(entry.values("amount"))
                if again and not entry.has("same", "replaces", "either", "different"):
                    yield f"{written(name)} repeats a sum that rows_ reads from line {number}. Count it once."

    def _unpaid(self, entries: dict[str, EventFacts], people: Sequence[str]) -> Iterator[str]:
        """Work with no pay would count as work for nothing."""
        sums = [entry for entry in entries.values() if entry.has("payment", "income")]
        settled = {name for (name,) in self.transcript.notes["unpaid_"]}
        settled |= {purpose for entry in sums for purpose in entry.values("purpose")}
        paid = {(a, p) for entry in sums for a in entry.values("agent") for p in entry.values("patient")}
        earners = {who for e in sums for who in e.values("agent" if e.has("income") else "patient")}
        for name, job in entries.items():
            if not job.has("service") or job.has("denied", "same", "replaces") or name in settled:
                continue
            employers = job.values("patient")
            # Only the employer tax needs to know which of a worker's income is the pay.
            own = set(employers) & set(people)
            for worker in job.values("agent"):
                if not any((boss, worker) in paid for boss in employers) and (own or worker not in earners):
                    yield (
                        f"{written(name)} is work with no pay. If it was paid, add a payment_ with it as "
                        f"purpose_, whose amount_ may be unknown. If not, add unpaid_({written(name)})."
                    )

    def _sums_set_aside(self) -> dict[int, str]:
        def has_sum(line: str, entries: list[EventFacts]) -> bool:
            return bool(support.unused_sums(line, entries) or (not entries and _MAY_BE_MONEY.search(line)))

        return {
            n: why for n, why in sorted(self.reasons.items()) if has_sum(self.lines[n - 1], self.citing[n])
        }
