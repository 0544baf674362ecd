"""Events of the engine's vocabulary, and their Prolog."""

import json
from dataclasses import dataclass, field
from typing import Self

Value = str | int

PARENTS, CHILDREN, SIBLINGS = ("father", "mother"), ("son", "daughter"), ("brother", "sister")
KIN = (*PARENTS, *CHILDREN, *SIBLINGS)

_MARKS = ("denied", "total")
_EVER = range(10_000)


@dataclass(eq=False)
class Event:
    kinds: list[str] = field(default_factory=list)
    """Its type and its marks, such as `marriage` and `denied`."""
    roles: dict[str, list[Value]] = field(default_factory=dict)
    id: str | None = None
    """None unless the case's facts declare it."""

    @classmethod
    def of(cls, *kinds: str, **roles: Value | list[str]) -> Self:
        return cls([*kinds], {role: [*v] if isinstance(v, list) else [v] for role, v in roles.items()})

    @property
    def kind(self) -> str:
        return next(kind for kind in self.kinds if kind not in _MARKS)

    def during(self, year: int) -> Self:
        self.roles.update(start=[f"{year}-01-01"], end=[f"{year}-12-31"])
        return self

    def values(self, role: str) -> list[str]:
        return [str(value) for value in self.roles.get(role, [])]

    @property
    def agents(self) -> list[str]:
        return self.values("agent")

    @property
    def patients(self) -> list[str]:
        return self.values("patient")

    @property
    def amount(self) -> int | None:
        return next((value for value in self.roles.get("amount", []) if isinstance(value, int)), None)

    @property
    def starts(self) -> list[int]:
        """The year in which it starts. A yearly payment may have many."""
        return [int(day[:4]) for day in self.values("start")]

    @property
    def years(self) -> range:
        """The years that a lasting state touches."""
        ends = [int(day[:4]) + 1 for day in self.values("end")]
        return range(min(self.starts, default=_EVER.start), max(ends, default=_EVER.stop))

    def declared(self, name: str, sentence: int) -> str:
        """Its facts, as a new event."""
        marks = [f'{kind}_("{name}").' for kind in self.kinds]
        roles: dict[str, list[Value]] = {**self.roles, "sentence": [sentence]}
        return " ".join(marks + [f'{role}_("{name}",{_term(v)}).' for role in roles for v in roles[role]])

    def selected(self, head: str) -> str:
        """A rule that proves `head` of this event, E. Ids are not named, since rules may generate them."""
        roles = [role for role in ("agent", "patient", "start") if len(self.roles.get(role, [])) in (1, 2)]
        goals = [f"{role}_(E,{_term(value)})" for role in roles for value in self.roles[role]]
        return f"{head} :- {', '.join([f'{self.kind}_(E)', *goals])}."


def _term(value: Value) -> str:
    return "unknown" if value == "unknown" else json.dumps(value, ensure_ascii=False)
