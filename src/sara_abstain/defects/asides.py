"""The other year or person that a control's statement is about, and remarks to balance it with."""

import re
from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from sara_abstain.core.dice import Dice
from sara_abstain.core.event import Event
from sara_abstain.defects.situation import ADULT, Situation
from sara_abstain.writing.passages import PHRASEBOOK

NEIGHBORS = ("Avery", "Casey", "Dakota", "Jamie", "Jordan", "Morgan", "Quinn", "Riley", "Robin", "Taylor")


class Topic(NamedTuple):
    """Whom and when a sentence is about."""

    person: str
    """The person's name in the facts."""
    called: str
    year: int
    neighbor: bool = False

    def says(self, wording: str, **slots: str) -> str:
        return wording.format(who=self.called, year=self.year, **slots)

    def suits(self, wording: str) -> bool:
        """A neighbor can only be a subject who is alone, and who is not a possessor."""
        return not self.neighbor or not ("{who}'s" in wording or "{who} and " in wording)


def other_topic(
    case: Situation, dice: Dice, people: list[str], years: Sequence[int], events: list[Event]
) -> Topic:
    """The first person in a year on which the events' lines are plainly silent, or else a neighbor."""
    spans = [told.years if (told := case.told(event)) else None for event in events]
    silent = [
        year for year in years if year != case.year and all(span and year not in span for span in spans)
    ]
    if free := [year for year in silent if all(case.alive(person, year) for person in people)]:
        return Topic(people[0], case.name(people[0]) or people[0], dice.pick(free))
    name = next(name for name in dice.shuffled(NEIGHBORS) if not case.introduction(name))
    return Topic(name, f"{name}, a neighbor,", case.year, neighbor=True)


def reason(case: Situation, topic: Topic, matter: str) -> str:
    """Why a statement on this topic cannot bear on the tax."""
    if topic.neighbor:
        return (
            f"It is about {topic.person}, a neighbor. Someone who is not a relative, housemate, employer or "
            f"employee of {case.taxpayer} has no part in {case.taxpayer}'s tax."
        )
    about = f"It is about {topic.year}, and nothing else in the case says otherwise of that year."
    if topic.year > case.year:
        return f"{about} The tax for {case.year} does not depend on any later year."
    return f"{about} The tax for {case.year} depends on {matter} in {case.year} alone."


def remarks_like(case: Situation, wording: str, person: str, slot: str) -> list[str]:
    """The remarks most like the wording that could be true of the person in the year asked."""
    unfit: list[str] = []
    if case.events("incarceration", agent=person):
        unfit += ["zoo", "reunion", "swimming", "park", "pet cat"]
    if (born := case.born(person)) and case.year - born < ADULT:
        unfit += ["witness", "boat", "filed", "buy", "choir"]
    if not case.alive(person, case.year):
        unfit += ["throughout", "at the end"]
    dated = [remark for remark in PHRASEBOOK["remarks"] if ("{year}" in remark) == ("{year}" in wording)]
    return most_alike(
        [remark for remark in dated if not any(word in remark for word in unfit)], wording, slot
    )


def most_alike(wordings: Sequence[str], model: str, slot: str) -> list[str]:
    """The wordings with the longest run of the model's words around the slot.

    Swapping what fills the slot between two such sentences changes no pair of adjacent words.
    """
    before, _, after = model.partition(slot)

    def likeness(wording: str) -> tuple[int, int]:
        head, _, tail = wording.partition(slot)
        runs = _run(_words(before)[::-1], _words(head)[::-1]), _run(_words(after), _words(tail))
        return min(runs[0], 1) + min(runs[1], 1), min(runs[0], 2)

    scores = [likeness(wording) for wording in wordings]
    return [wording for wording, score in zip(wordings, scores, strict=True) if score == max(scores)]


def _words(text: str) -> list[str]:
    return re.findall(r"[\w{}]+|[.,]", re.sub(r"\b\d{4}\b", "{year}", text)) or [""]


def _run(one: list[str], other: list[str]) -> int:
    return sum(1 for _ in takewhile(lambda words: words[0] == words[1], zip(one, other, strict=False)))
