"""A clean case's facts, as the kinds of doubt look at them: who is who, and what holds when."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from sara_abstain.core.dice import Dice
from sara_abstain.core.event import CHILDREN, KIN, PARENTS, SIBLINGS, Event
from sara_abstain.core.money import as_money

if TYPE_CHECKING:  # Listing the kinds, as every task does, must not load the law.
    from sara_abstain.law.parameters import Parameters

ADULT = 18
INSTITUTIONS = (
    "educational_institution",
    "hospital",
    "penal_institution",
    "business_trust",
    "international_organization",
    "medical_institution",
    "nurses_training_school",
)
_SUMS = ("income", "payment", "deduction")
_INDIVISIBLE = ("marriage", "joint_return", "separate_return", "standard_deduction")


class Told(NamedTuple):
    """Where and how an event is stated."""

    line: int
    years: range | None
    """Those that the line covers, or None if it leaves them to the reader."""
    total: bool
    """Whether a sum is given as the person's whole income."""
    shared: bool = False
    """Whether a sum that the facts give to one spouse is worded as the couple's."""
    gendered: bool = True
    """Whether a child is called a son or a daughter."""


def untouched(years: Iterable[int], states: list[Event]) -> list[int]:
    """The years that none of these lasting states touches."""
    return [year for year in years if not any(year in state.years for state in states)]


class Situation:
    """It needs no text: `sentence_/2` gives the lines."""

    groups_thousands = True

    def __init__(self, seed: str, taxpayer: str, year: int, facts: list[Event], law: "Parameters") -> None:
        self.seed, self.taxpayer, self.year, self.facts, self.law = seed, taxpayer, year, facts, law

    def dice(self, purpose: str) -> Dice:
        """Choices that depend on nothing but this case and the purpose."""
        return Dice(f"{self.seed} {purpose}")

    def events(self, *kinds: str, agent: str | None = None, patient: str | None = None) -> list[Event]:
        """Those of any of these kinds that are not denials."""
        return [
            event
            for event in self.facts
            if (event.kind in kinds or not event.roles.keys().isdisjoint(kinds))
            and not event.has("denied")
            and (agent is None or agent in event.agents)
            and (patient is None or patient in event.patients)
        ]

    def agents(self, *kinds: str, patient: str | None = None) -> list[str]:
        return [agent for event in self.events(*kinds, patient=patient) for agent in event.agents]

    def patients(self, *kinds: str, agent: str | None = None) -> list[str]:
        return [patient for event in self.events(*kinds, agent=agent) for patient in event.patients]

    def starts(self, *kinds: str, agent: str | None = None, patient: str | None = None) -> list[int]:
        return [year for event in self.events(*kinds, agent=agent, patient=patient) for year in event.starts]

    def current(self, kind: str, agent: str | None = None) -> list[Event]:
        """The lasting states of this kind that touch the year asked."""
        return [event for event in self.events(kind, agent=agent) if self.year in event.years]

    def dated(self, events: list[Event], year: int | None = None) -> list[Event]:
        """Those that start in the year, by default the one asked."""
        return [event for event in events if (year or self.year) in event.starts]

    def without(self, events: list[Event], *people: str) -> list[Event]:
        """The facts, if these events did not hold of these people in the year asked."""
        return [e for fact in self.facts for e in (self._rest(fact, people) if fact in events else [fact])]

    def _rest(self, event: Event, people: tuple[str, ...]) -> Iterator[Event]:
        """What it says of other people, and of earlier years. The law looks at no later one."""
        role = "agent" if set(people) & set(event.agents) else "patient"
        others = [party for party in event.values(role) if party not in people]
        if others and event.kind not in _INDIVISIBLE:
            yield event.but(**{role: others})
            event = event.but(
                id=f"{event.id} earlier", **{role: [p for p in people if p in event.values(role)]}
            )
        earlier = [day for day in event.values("start") if int(day[:4]) < self.year]
        if event.kind in _SUMS:
            yield from [event.but(start=earlier)] if earlier else []
        elif event.kind not in ("birth", "death", *KIN) and event.years.start < self.year:
            yield event.but(start=earlier, end=min([*event.values("end"), f"{self.year - 1}-12-31"]))

    def told(self, event: Event) -> Told | None:
        line = event.roles["sentence"][0]
        beside = [other for other in self.facts if line in other.roles["sentence"]]
        years = [int(day[:4]) for other in beside for day in other.values("start") + other.values("end")]
        return Told(line, range(min(years), max(years) + 1) if years else None, event.has("total"))

    def stated(self, events: list[Event]) -> list[Event]:
        """These events, or nothing unless the case is known to state them all."""
        return events if all(map(self.told, events)) else []

    def line(self, event: Event) -> int:
        told = self.told(event)
        assert told, "Only a stated event can be doubted."
        return told.line

    def introduction(self, name: str) -> int | None:
        """The first line that names somebody."""
        events = (event for event in self.facts if name in event.agents or name in event.patients)
        return min((event.roles["sentence"][0] for event in events), default=None)

    def name(self, person: str) -> str | None:
        """What a new sentence can call the person, if anything."""
        if all(word[0].isupper() for word in person.split()) and self.introduction(person):
            return person
        noun = person.rpartition(" ")[2]
        related = person == self.spouse or self.events(*CHILDREN, agent=person, patient=self.taxpayer)
        if related and noun in ("spouse", "husband", "wife", *CHILDREN):
            return f"{self.taxpayer}'s {noun}"
        return None

    def family(self) -> list[str]:
        """Everyone who has a tie of blood or marriage to anyone."""
        return [party for tie in self.events(*KIN, "marriage") for party in tie.agents + tie.patients]

    def is_person(self, name: str) -> bool:
        """One who can be named. What is said of a neighbor would be nonsense of an institution."""
        institutions = [party for event in self.events(*INSTITUTIONS) for party in [event.id, *event.agents]]
        return bool(self.name(name)) and name not in institutions

    def dollars(self, amount: float) -> str:
        return as_money(amount, grouped=self.groups_thousands)

    def born(self, person: str) -> int | None:
        return min(self.starts("birth", *CHILDREN, agent=person), default=None)

    def died(self, person: str) -> int | None:
        return min(self.starts("death", agent=person), default=None)

    def family_years(self, person: str) -> list[int]:
        """The years in which the person married or had a child."""
        children = self.agents(*CHILDREN, patient=person) + self.patients(*PARENTS, agent=person)
        return [*self.starts("marriage", agent=person), *filter(None, map(self.born, children))]

    def alive(self, person: str, year: int) -> bool:
        """For the whole of the year, and by then part of the family."""
        arrivals = self.starts("birth", *CHILDREN, *SIBLINGS, agent=person)
        arrivals += self.starts(*PARENTS, *SIBLINGS, patient=person)
        return all(start < year for start in arrivals) and year < (self.died(person) or year + 1)

    def married(self, marriage: Event, year: int) -> bool:
        """Whether the marriage stood in the year and no decree had ended it."""
        decrees = [decree for decree in self.events("legal_separation") if marriage.id in decree.patients]
        outlived = any((self.died(person) or year) < year for person in marriage.agents)
        return year in marriage.years and not outlived and not any(year in decree.years for decree in decrees)

    @cached_property
    def marriage(self) -> Event | None:
        """The taxpayer's, if there is just one in the year asked."""
        marriages = self.events("marriage", agent=self.taxpayer)
        standing = [marriage for marriage in marriages if self.married(marriage, self.year)]
        return standing[0] if len(standing) == 1 else None

    @cached_property
    def spouse(self) -> str | None:
        couple = self.marriage.agents if self.marriage else []
        return next((person for person in couple if person != self.taxpayer), None)

    @property
    def couple(self) -> list[str]:
        """The taxpayer, and the spouse if there is one."""
        return [self.taxpayer, self.spouse] if self.spouse else [self.taxpayer]

    def incomes(self, person: str, year: int | None = None) -> list[Event]:
        """The sums received in the year, and any statement that there were none."""
        return self.dated(self.events("income", agent=person) + self.events("payment", patient=person), year)

    def deductions(self, person: str, year: int | None = None) -> list[Event]:
        return self.dated(self.events("deduction", agent=person), year)

    @property
    def nearby_years(self) -> list[int]:
        return [self.year - 2, self.year - 1, self.year + 1, self.year + 2]

    def years_without(self, kind: str, *people: str) -> list[int]:
        """Nearby years in which none of the people is in a lasting state of this kind."""
        return untouched(self.nearby_years, [e for who in people for e in self.events(kind, agent=who)])

    def years_without_income(self, person: str) -> list[int]:
        """Nearby years for which the case gives the person no work, no income and no stated zero."""
        return [year for year in self.years_without("service", person) if not self.incomes(person, year)]

    def years_without_deductions(self) -> list[int]:
        """Nearby years for which the case does not say what either spouse deducted."""
        years = self.years_without("standard_deduction", *self.couple)
        return [year for year in years if not any(self.deductions(person, year) for person in self.couple)]

    def housemates(self) -> dict[str, list[Event]]:
        """Who but the spouse shared the taxpayer's home in the year asked, with their stays there."""
        homes = {home for stay in self.current("residence", self.taxpayer) for home in stay.patients}
        stays: dict[str, list[Event]] = {}
        for stay in self.current("residence"):
            if homes.intersection(stay.patients):
                for person in stay.agents:
                    stays.setdefault(person, []).append(stay)
        alive = [person for person in stays if (self.died(person) or self.year) >= self.year]
        return {person: stays[person] for person in alive if person not in self.couple}

    @cached_property
    def pools_sums(self) -> bool:
        """Whether a sum is given for the couple as one, so that neither has a tax of their own."""
        sums = [event for person in self.couple for event in self.incomes(person) + self.deductions(person)]
        return bool(self.spouse) and any(self._pooled(event) for event in sums if event.amount)

    def _pooled(self, event: Event) -> bool:
        if event.kind == "payment":
            return len(event.patients) > 1
        return len(event.agents) > 1 or not (told := self.told(event)) or told.shared
