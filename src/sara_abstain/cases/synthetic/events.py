"""Events in the engine's vocabulary, and their Prolog."""

from collections.abc import Iterable, Iterator
from datetime import date
from typing import Self


class Event:
    """`Event("death", agent=ines)` stands for `death_(E)` and `agent_(E,"Ines")`.

    A list repeats its role, True is a mark such as `denied_(E)`, and another event stands for its id.
    """

    def __init__(self, kind: str, **roles: object) -> None:
        self.kind = kind
        self.roles = roles

    def during(self, year: int, last_year: int | None = None) -> Self:
        self.roles.update(start=date(year, 1, 1), end=date(last_year or year, 12, 31))
        return self


def prolog(sentences: Iterable[Iterable[Event]]) -> str:
    """The facts of each sentence's events. An event that several sentences describe is declared once."""
    numbers: dict[Event, list[int]] = {}
    for number, events in enumerate(sentences, 1):
        for event in events:
            numbers.setdefault(event, []).append(number)
    ids = {event: f'"e{index}"' for index, event in enumerate(numbers, 1)}
    return "\n".join(clause for event in ids for clause in _clauses(event, numbers[event], ids))


def _clauses(event: Event, sentences: list[int], ids: dict[Event, str]) -> Iterator[str]:
    yield f"{event.kind}_({ids[event]})."
    for role, values in {**event.roles, "sentence": sentences}.items():
        for value in values if isinstance(values, list) else [values]:
            match value:
                case True:
                    yield f"{role}_({ids[event]})."
                case int():
                    yield f"{role}_({ids[event]},{value})."
                case Event():
                    yield f"{role}_({ids[event]},{ids[value]})."
                case _:
                    yield f'{role}_({ids[event]},"{value}").'
