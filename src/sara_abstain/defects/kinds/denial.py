"""What each kind of contradiction proposes, and the table of kinds."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from sara_abstain.defects.case import Case, Statement
from sara_abstain.defects.events import Event, Value


@dataclass(frozen=True)
class Denial:
    """A statement that conflicts with the case when it is said of `who` in the year asked."""

    who: str
    denies: list[Statement]
    wordings: Sequence[str]
    """Each has the slot `{who}`, and `{year}` unless the statement is timeless."""
    event: Callable[[str, int], Event]
    """The statement's fact, when said of a person and a year."""
    readings: tuple[str, str]
    """The case's side and the statement's, with the same slots."""
    matter: str = ""
    """What the statement is about, where it can harmlessly be said of another year: "who lived where"."""
    other_years: Sequence[int] = ()
    """The years of which it could be true. With none, the control says it of a neighbor."""
    mentions: Sequence[str] = ()
    """Whom else the wordings name."""
    marks: Sequence[str] = ()
    """What the denied events are in the text but not in the facts, such as `total`."""


Propose = Callable[[Case], Iterator[Denial]]


class Kind(NamedTuple):
    propose: Propose
    share: float


CONTRADICTIONS: dict[str, Kind] = {}


def kind(share: float = 1) -> Callable[[Propose], Propose]:
    """Register a kind under the function's name. One that fits most cases is tried on a share of them."""

    def register(propose: Propose) -> Propose:
        CONTRADICTIONS[propose.__name__] = Kind(propose, share)
        return propose

    return register


def denied(event_kind: str, who: str, year: int) -> Event:
    return Event.of(event_kind, "denied", agent=who).during(year)


def yearly(kinds: list[str], amount: Value, who: str, year: int) -> Event:
    return Event.of(*kinds, agent=who, amount=amount, start=f"{year}-12-31")


def life_event(event_kind: str, when: int, who: str, year: int) -> Event:
    """A birth or death of which the text gives only the year."""
    return Event.of(event_kind, agent=who, start=f"{when}-01-01")
