"""A world as it is being drawn: its people, and its events in the groups that sentences will state."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date

from sara_abstain.cases.synthetic import names
from sara_abstain.core.dice import Dice
from sara_abstain.core.event import Event
from sara_abstain.law.parameters import Parameters
from sara_abstain.writing.passages import Passage
from sara_abstain.writing.style import DATE_FORMATS, Dollars, Style

_SLOT_OF_ROLE = {"agent": "p", "start": "start", "end": "end", "amount": "amount"}


@dataclass(eq=False)
class Person:
    name: str
    female: bool
    born: date
    died: date | None = None
    birth_told: bool = False
    sibling_gaps: list[int] = field(default_factory=list)
    """How many years later each sibling was born."""

    def __str__(self) -> str:
        return self.name

    def gendered(self, feminine: str, masculine: str) -> str:
        return feminine if self.female else masculine

    @property
    def his(self) -> str:
        return self.gendered("her", "his")


class Story:
    def __init__(self, dice: Dice, law: Parameters, year: int) -> None:
        self.dice = dice
        self.law = law
        self.year = year
        self.style = Style(dice.weighted(DATE_FORMATS), dice.chance(0.7), dice.chance(0.3))
        self._topics: list[list[Passage]] = [[]]
        self._taken: set[str | int] = set()

    def person(self, born: int, female: bool | None = None) -> Person:
        """Somebody new, born in the given year."""
        if female is None:
            female = self.dice.chance(0.5)
        return Person(self.fresh(names.WOMEN if female else names.MEN), female, self.dice.day(born))

    def aged(self, youngest: int, oldest: int) -> Person:
        return self.person(self.year - self.dice.between(youngest, oldest))

    def age(self, person: Person) -> int:
        """At the end of the year in question."""
        return self.year - person.born.year

    def fresh(self, options: Sequence[str]) -> str:
        """An option that this case has not used."""
        while (option := self.dice.pick(options)) in self._taken:
            pass
        self._taken.add(option)
        return option

    def dollars(self, low: float, high: float) -> Dollars:
        """A sum that no other in this case equals, so that its figure identifies it in the text."""
        amount = self.dice.between(int(low), int(high))
        step = self.dice.pick([1, 1, 10, 100])
        amount = max(amount - amount % step, int(low))
        while amount in self._taken:
            amount += 1
        self._taken.add(amount)
        return Dollars(amount)

    def new_topic(self) -> None:
        """Topics are told in any order. The sentences of one topic stay together and in order."""
        self._topics.append([])

    def say(self, frame: str, *events: Event, **slots: object) -> None:
        """Record events that one sentence will state. Their first agent, dates and sum fill slots too."""
        for event in events:
            for role in event.roles.keys() & _SLOT_OF_ROLE:
                slots.setdefault(_SLOT_OF_ROLE[role], event.roles[role][0])
        self._topics[-1].append(Passage(frame, events, {"year": self.year, **slots}, self.dice.fraction()))

    def passages(self) -> list[Passage]:
        """In the order of their telling."""
        in_place = self.dice.pick([0, 1, 2, len(self._topics)])
        topics = self._topics[:in_place] + self.dice.shuffled(self._topics[in_place:])
        return [passage for topic in topics for passage in topic]
