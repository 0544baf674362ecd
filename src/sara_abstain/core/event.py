"""Facts as events in the engine's vocabulary, and their Prolog."""

import json
from collections.abc import Iterable
from datetime import date
from typing import Any, Self

PARENTS, CHILDREN, SIBLINGS = ("father", "mother"), ("son", "daughter"), ("brother", "sister")
KIN = (*PARENTS, *CHILDREN, *SIBLINGS)

UNKNOWN = "unknown"
"""The amount of a sum that exists, and whose size is not given."""


class Formula(str):
    """A value that is written as Prolog, such as a range."""


def formula(name: str, *arguments: object) -> Formula:
    return Formula(f"{name}({','.join(map(_term, arguments))})")


class Event:
    """`Event("death", agent=ines)` stands for `death_(E)` and `agent_(E,"Ines")`.

    A list repeats its role, True is a mark such as `denied_(E)`, and another event stands for its id.
    """

    def __init__(self, kind: str, id: str = "", **roles: object) -> None:
        self.kind = kind
        self.id = id
        self.roles: dict[str, list[Any]] = {r: v if isinstance(v, list) else [v] for r, v in roles.items()}

    def __str__(self) -> str:
        return self.id

    def but(self, **changes: Any) -> "Event":
        return Event(self.kind, **{"id": self.id, **self.roles, **changes})

    def during(self, year: int, last_year: int | None = None) -> Self:
        self.roles.update(start=[date(year, 1, 1)], end=[date(last_year or year, 12, 31)])
        return self

    def has(self, kind_or_mark: str) -> bool:
        return kind_or_mark == self.kind or kind_or_mark in self.roles

    def covers(self, year: int) -> bool:
        """Whether a lasting state holds for the whole of the year."""
        first, last = min(self.values("start"), default=""), max(self.values("end"), default="9999")
        return first <= f"{year}-01-01" and last >= f"{year}-12-31"

    def values(self, role: str) -> list[str]:
        return [str(value) for value in self.roles.get(role, ())]

    @property
    def agents(self) -> list[str]:
        return self.values("agent")

    @property
    def patients(self) -> list[str]:
        return self.values("patient")

    @property
    def amount(self) -> float | None:
        return next((value for value in self.roles.get("amount", ()) if value != UNKNOWN), None)

    @property
    def starts(self) -> list[int]:
        """The year in which it starts. A yearly payment may have many."""
        return [int(day[:4]) for day in self.values("start")]

    @property
    def years(self) -> range:
        """The years that a lasting state touches."""
        ends = [int(day[:4]) + 1 for day in self.values("end")]
        return range(min(self.starts, default=0), max(ends, default=10_000))


def yearly(kind: str, amount: float | str, who: object, year: int, **roles: Any) -> Event:
    """A sum for a whole year."""
    return Event(kind, agent=who, amount=amount, start=date(year, 12, 31), **roles)


def prolog(events: Iterable[Event]) -> str:
    """One fact a line. An event with no id is named by its position."""
    named = ((event, _term(event.id or f"added {number}")) for number, event in enumerate(events, 1))
    return "\n".join(f"{goal}." for event, name in named for goal in _goals(event, name))


def prolog_rule(conclusion: Event, condition: Event) -> str:
    """Gives the conclusion's one role to every event that is like the condition."""
    return f"{_goals(conclusion, 'E')[0]} :- {', '.join(_goals(condition, 'E'))}."


def _goals(event: Event, name: str) -> list[str]:
    return [f"{event.kind}_({name})"] * bool(event.kind) + [
        f"{role}_({name})" if value is True else f"{role}_({name},{_term(value)})"
        for role, values in event.roles.items()
        for value in values
    ]


def _term(value: object) -> str:
    bare = isinstance(value, int | float | Formula) or value == UNKNOWN
    return str(value) if bare else quoted(str(value))


quoted = json.JSONEncoder(ensure_ascii=False).encode
"""A text as a Prolog string."""
