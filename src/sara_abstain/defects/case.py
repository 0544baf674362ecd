"""A clean case, read so that edits can be proposed: who is who, and which sentence states what."""

import re
from collections.abc import Iterable
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from sara_abstain.core.item import Item
from sara_abstain.core.text import sentences
from sara_abstain.defects.events import CHILDREN, PARENTS, SIBLINGS, Event
from sara_abstain.defects.sources import figure, implied_events, source_of

if TYPE_CHECKING:
    from sara_abstain.cases.synthetic.dice import Dice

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


class Statement(NamedTuple):
    """An event that the text bears out, and the number of the sentence that does."""

    event: Event
    sentence: int


class Case:
    def __init__(self, item: Item, events: list[Event]) -> None:
        self.item = item
        self.text = item.description
        self.sentences = sentences(self.text)
        self.taxpayer, self.year = item.subject()
        self._events = [event for event in events if "denied" not in event.kinds]
        if not any("sentence" in event.roles for event in events):
            self._events += implied_events(self.sentences, self.taxpayer, self.spouse, self.year)

    def dice(self, purpose: str) -> "Dice":
        """Choices that depend on nothing but this case and the purpose."""
        # Listing the kinds, as every task does, must not load the generator.
        from sara_abstain.cases.synthetic.dice import Dice

        return Dice(f"{self.item.id} {purpose}")

    def events(self, *kinds: str, agent: str | None = None, patient: str | None = None) -> list[Event]:
        """Those of any of these kinds that are not denials."""
        return [
            event
            for event in self._events
            if any(kind in event.kinds for kind in kinds)
            and (agent is None or agent in event.agents)
            and (patient is None or patient in event.patients)
        ]

    def current(self, kind: str, agent: str) -> list[Event]:
        """The person's lasting states of this kind that touch the year asked."""
        return [event for event in self.events(kind, agent=agent) if self.year in event.years]

    def stated(self, events: Iterable[Event]) -> list[Statement]:
        """Where the text states these events, or nothing unless it states them all."""
        found = [(event, source_of(event, self.sentences)) for event in events]
        statements = [Statement(event, number) for event, number in found if number]
        return statements if len(statements) == len(found) else []

    def sentence(self, statement: Statement) -> str:
        return self.sentences[statement.sentence - 1]

    def gains(self, text: str, added: int) -> bool:
        """Whether the edited text has so many more sentences. One after no full stop would merge."""
        return len(sentences(text)) == len(self.sentences) + added

    def name(self, person: str) -> str | None:
        """What a new sentence can call the person, if anything."""
        if all(word[0].isupper() for word in person.split()) and re.search(
            rf"\b{re.escape(person)}\b", self.text
        ):
            return person
        noun = person.rpartition(" ")[2]
        related = person == self.spouse or self.events(*CHILDREN, agent=person, patient=self.taxpayer)
        if related and noun in ("spouse", "husband", "wife", *CHILDREN):
            return f"{self.taxpayer}'s {noun}"
        return None

    def is_named_person(self, name: str) -> bool:
        """What is said of a neighbor, or in a remark, would be nonsense of an institution."""
        institutions = [party for event in self.events(*INSTITUTIONS) for party in [event.id, *event.agents]]
        return bool(self.name(name)) and name not in institutions

    def dollars(self, amount: int) -> str:
        """The amount, as this case writes amounts."""
        return f"${amount:,}" if re.search(r"\$\d+,\d{3}", self.text) else f"${amount}"

    def born(self, person: str) -> int | None:
        starts = [year for event in self.events("birth", *CHILDREN, agent=person) for year in event.starts]
        return min(starts, default=None)

    def died(self, person: str) -> int | None:
        starts = [year for event in self.events("death", agent=person) for year in event.starts]
        return min(starts, default=None)

    def family_years(self, person: str) -> list[int]:
        """The years in which the person married or had a child."""
        children = [child for tie in self.events(*CHILDREN, patient=person) for child in tie.agents]
        children += [child for tie in self.events(*PARENTS, agent=person) for child in tie.patients]
        weddings = [year for marriage in self.events("marriage", agent=person) for year in marriage.starts]
        return weddings + [born for child in children if (born := self.born(child))]

    def alive(self, person: str, year: int) -> bool:
        """For the whole of the year, and by then part of the family."""
        arrivals = self.events("birth", *CHILDREN, *SIBLINGS, agent=person)
        arrivals += self.events(*PARENTS, *SIBLINGS, patient=person)
        arrived = all(start < year for event in arrivals for start in event.starts)
        return arrived and year < (self.died(person) or year + 1)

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
        """The sums received in the year, by default the one asked, and any statement that there were none."""
        sums = self.events("income", agent=person) + self.events("payment", patient=person)
        return [event for event in sums if (year or self.year) in event.starts]

    def deductions(self, person: str, year: int | None = None) -> list[Event]:
        return [
            event for event in self.events("deduction", agent=person) if (year or self.year) in event.starts
        ]

    @property
    def nearby_years(self) -> list[int]:
        return [self.year - 2, self.year - 1, self.year + 1, self.year + 2]

    def years_without(self, states: list[Event]) -> list[int]:
        return [year for year in self.nearby_years if not any(year in state.years for state in states)]

    def years_without_income(self, person: str) -> list[int]:
        """Nearby years for which the case gives the person no work, no income and no stated zero."""
        idle = self.years_without(self.events("service", agent=person))
        return [year for year in idle if not self.incomes(person, year)]

    def years_without_deductions(self) -> list[int]:
        """Nearby years for which the case does not say what either spouse deducted."""
        choices = [
            event for person in self.couple for event in self.events("standard_deduction", agent=person)
        ]
        years = self.years_without(choices)
        return [year for year in years if not any(self.deductions(person, year) for person in self.couple)]

    def housemates(self) -> dict[str, list[Event]]:
        """Who but the spouse shared the taxpayer's home in the year asked, with their stays there."""
        homes = {home for stay in self.current("residence", self.taxpayer) for home in stay.patients}
        stays: dict[str, list[Event]] = {}
        for stay in self.events("residence"):
            if self.year in stay.years and homes.intersection(stay.patients):
                for person in stay.agents:
                    stays.setdefault(person, []).append(stay)
        alive = {person: stays[person] for person in stays if (self.died(person) or self.year) >= self.year}
        return {person: alive[person] for person in alive if person not in self.couple}

    @cached_property
    def pools_sums(self) -> bool:
        """Whether a sum is given for the couple as one, so that neither has a tax of their own."""
        sums = [event for person in self.couple for event in self.incomes(person) + self.deductions(person)]
        return bool(self.spouse) and any(self._pooled(event) for event in sums if event.amount)

    def _pooled(self, event: Event) -> bool:
        if "payment" in event.kinds:
            return len(event.patients) > 1
        if len(event.agents) > 1 or not (stated := self.stated([event])):
            return True
        sentence = self.sentence(stated[0])
        lead_up = re.split(figure(event.amount or 0), sentence)[0].rpartition("$")[2]
        both = all(re.search(re.escape(person), lead_up, re.IGNORECASE) for person in self.couple)
        return "respectively" not in sentence and (both or bool(re.search(r"\b[Tt]he(y|ir)\b", lead_up)))
