"""The two forms of doubt, and the table of their kinds. A doubt is proposed on facts, before any words."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from sara_abstain.core.event import Event
from sara_abstain.core.item import Defect
from sara_abstain.defects.situation import Situation


class Denial(NamedTuple):
    """A statement that conflicts with the case when it is said of `who` in the year asked."""

    who: str
    denies: list[Event]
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
    if_true: list[Event] | None = None
    """The case's facts on the statement's side, where it is not enough to take out those it denies."""


class Gap(NamedTuple):
    """A sum of `who` whose size is withheld. The control withholds that of a twin instead."""

    who: str
    event: Event
    twins: Sequence[str]
    """Sentences that give such a sum for another year or person."""
    twin: Callable[[float | str, str, int], list[Event]]
    """A twin's facts, from its amount, person and year."""
    matter: str
    other_years: Sequence[int]


Propose = Callable[[Situation], Iterator[Denial | Gap]]


class Kind(NamedTuple):
    defect: Defect
    propose: Propose
    share: float


DOUBTS: dict[str, Kind] = {}


def kind(defect: Defect = "contradicted", share: float = 1) -> Callable[[Propose], Propose]:
    """Register a kind under the function's name. One that fits most cases is tried on a share of them."""

    def register(propose: Propose) -> Propose:
        DOUBTS[propose.__name__] = Kind(defect, propose, share)
        return propose

    return register


def denied(event_kind: str, who: str, year: int) -> Event:
    return Event(event_kind, denied=True, agent=who).during(year)


def life_event(event_kind: str, when: int, who: str, year: int) -> Event:
    """A birth or death of which the text gives only the year."""
    return Event(event_kind, agent=who, start=f"{when}-01-01")
