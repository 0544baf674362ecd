"""A transcription as terms. Prolog reads it, under guard, and nothing in it is run but its pure rules."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from sara_abstain.core.event import quoted
from sara_abstain.law.listing import listed

_NOTES = ["alias_(_,_)", "asked_(_,_)", "date_order_(_,_)", "rows_(_,_,_)", "set_aside_(_,_)", "unpaid_(_)"]
_NOTES += ["numbered_(_,_)", "settles_(_)", "where_(_,_,_)"]

Term = str | int | float | tuple[Any, ...]
"""A compound is a tuple of its name and its arguments, and a list is one named `list`."""


class TranscriptionError(Exception):
    """Something for the model to mend. The message names the fact and the cure."""


class Fact(NamedTuple):
    event: str
    name: str
    value: Term | None = None
    """None for a type or a mark."""

    def __str__(self) -> str:
        arguments = [self.event] if self.value is None else [self.event, self.value]
        return written((f"{self.name}_", *arguments))


@dataclass
class EventFacts:
    """All the facts of one event."""

    facts: list[Fact] = field(default_factory=list)

    def has(self, *names: str) -> bool:
        return any(fact.name in names for fact in self.facts)

    def values(self, name: str) -> list[Term]:
        return [fact.value for fact in self.facts if fact.name == name and fact.value is not None]


@dataclass
class Transcript:
    facts: list[Fact] | None
    """None if the engine cannot read `rest`, in which case it will say why."""
    rest: str
    """The text without its notes."""
    notes: dict[str, list[tuple[Term, ...]]]
    """The arguments of `set_aside_`, `rows_` and the like, by name."""


def read_transcript(text: str) -> Transcript:
    if not (read := listed(text, _NOTES)):
        raise TranscriptionError("The facts are too many or too deep to read. Describe tables with rows_.")
    notes: dict[str, list[tuple[Term, ...]]] = defaultdict(list)
    for name, *arguments in read.notes:
        notes[name].append(tuple(map(_term, arguments)))
    if read.facts is None:
        return Transcript(None, read.rest, notes)
    facts = [Fact(str(event), name, *map(_term, value)) for _, event, name, *value in read.facts]
    return Transcript(facts, read.rest, notes)


def by_event(facts: Iterable[Fact]) -> dict[str, EventFacts]:
    entries: dict[str, EventFacts] = defaultdict(EventFacts)
    for fact in facts:
        entries[fact.event].facts.append(fact)
    return dict(entries)


def members(term: Term) -> list[Term]:
    """Those of a list, or else the term alone."""
    return list(term[1:]) if isinstance(term, tuple) and term[0] == "list" else [term]


def leaves(term: Term) -> Iterator[str | int | float]:
    """The numbers and texts of a value. The id in a reference such as `start(E)` is neither."""
    if not isinstance(term, tuple):
        yield term
    elif term[0] not in ("amount", "start", "end"):
        for argument in term[1:]:
            yield from leaves(argument)


def line_numbers(term: Term, count: int) -> list[int]:
    """From `7`, `between(7, 9)` or a list of those."""
    numbers: list[int] = []
    for part in members(term):
        match ("between", part, part) if isinstance(part, int) else part:
            case ("between", int(first), int(last)) if 1 <= first <= last <= count:
                numbers += range(first, last + 1)
            case _:
                raise TranscriptionError(
                    f"{written(part)} is no line. Write N or between(First, Last), from 1 to {count}."
                )
    return list(dict.fromkeys(numbers))


def written(term: Term) -> str:
    """As Prolog, in which every text stays text."""
    if isinstance(term, str):
        return quoted(term)
    if not isinstance(term, tuple):
        return f"{term:.10f}".rstrip("0").removesuffix(".") if isinstance(term, float) else str(term)
    name, arguments = term[0], [written(argument) for argument in term[1:]]
    if name in ("+", "-", "*", "/") and len(arguments) == 2:
        return f"({f' {name} '.join(arguments)})"
    plain = name.isascii() and name.isidentifier() and name.islower() and name[0] != "_"
    return f"{name if plain else 'unreadable'}({', '.join(arguments)})"


def _term(given: Any) -> Term:
    match given:
        case ["-", ["-", int(year), int(month)], int(day)] if year > 999 and month <= 12 and day <= 31:
            raise TranscriptionError(f"{year}-{month}-{day} is a subtraction. Put dates in double quotes.")
        case list():
            return tuple(_term(part) for part in given)
        case str() | int() | float():
            return given
    raise TranscriptionError(f"{given!r} is no value.")
