"""The other year or person that a control's statement is about, and remarks to balance it with."""

import re
from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from sara_abstain.cases.synthetic.dice import Dice
from sara_abstain.defects.case import ADULT, Case, Statement
from sara_abstain.defects.sources import years_in

NEIGHBORS = ("Avery", "Casey", "Dakota", "Jamie", "Jordan", "Morgan", "Quinn", "Riley", "Robin", "Taylor")

REMARKS = (
    "{who} had the flu in {year}.",
    "{who} had a dental checkup in {year}.",
    "{who} had a library card for {year}.",
    "{who} had a bad cold during {year}.",
    "{who} had no pets during {year}.",
    "{who} had a pet cat throughout {year}.",
    "{who} was vaccinated against the flu in {year}.",
    "{who} was a guest at a family reunion in {year}.",
    "{who} was not called as a witness during {year}.",
    "{who} was not on television at any time in {year}.",
    "{who} was a member of a swimming club throughout {year}.",
    "{who} was down with a cold at the end of {year}.",
    "{who} did not own a boat in {year}.",
    "{who} did not have a pet at any time in {year}.",
    "{who} did not go camping during {year}.",
    "{who} did not buy a museum pass for {year}.",
    "{who} took swimming lessons in {year}.",
    "{who} took out a library card for {year}.",
    "{who} paid a visit to the zoo in {year}.",
    "{who} received a flu shot in {year}.",
    "{who} filed a noise complaint in {year}.",
    "{who} filed a parking permit application for {year}.",
    "{who} lived within walking distance of a park throughout {year}.",
    "In {year}, {who} had the flu.",
    "In {year}, {who} took swimming lessons.",
    "In {year}, {who} did not own a boat.",
    "In {year}, {who} received a flu shot.",
    "In {year}, {who} paid a visit to the zoo.",
    "{who} is left-handed.",
    "{who} is allergic to peanuts.",
    "{who} is not fond of cats.",
    "{who} was raised in a small town.",
    "{who} had measles as a child.",
    "{who} passed a swimming test as a child.",
    "{who} turned down a place in a choir in {year}.",
)
"""None of these bears on anyone's tax."""


class Topic(NamedTuple):
    """Whom and when a sentence is about."""

    person: str
    """The person's name in the facts."""
    called: str
    year: int

    def says(self, wording: str, **slots: str) -> str:
        return wording.format(who=self.called, year=self.year, **slots)


def other_topic(case: Case, dice: Dice, about: Topic, years: Sequence[int]) -> Topic:
    """The same person in one of these years or, with no year to choose from, a neighbor in the year asked."""
    if years:
        return about._replace(year=dice.pick(years))
    name = next(name for name in dice.shuffled(NEIGHBORS) if name not in case.text)
    return Topic(name, f"{name}, a neighbor,", case.year)


def free_years(case: Case, years: Sequence[int], statements: list[Statement], people: list[str]) -> list[int]:
    """Those of these years in which the people are alive, and on which the statements are plainly silent."""
    spans = [_spoken_of(case, statement) for statement in statements]
    return [
        year
        for year in years
        if year != case.year
        and all(span and year not in span for span in spans)
        and all(case.alive(person, year) for person in people)
    ]


def _spoken_of(case: Case, statement: Statement) -> range | None:
    """The years that the statement's sentence covers, or None if it leaves them to the reader."""
    sentence = case.sentence(statement)
    years = years_in(sentence)
    if not years or re.search(r"\b(always|since then|continued)\b", sentence):
        return None
    first = 0 if re.search(r"\buntil\b", sentence) else min(years)
    last = 9999 if re.search(r"\b[Ss]ince\b", sentence) else max(years)
    covered = range(first, last + 1)
    return covered if any(year in covered for year in [case.year, *statement.event.starts]) else None


def reason(case: Case, topic: Topic, matter: str) -> str:
    """Why a statement on this topic cannot bear on the tax."""
    if topic.year == case.year:
        return (
            f"It is about {topic.person}, a neighbor. Someone who is not a relative, housemate, employer or "
            f"employee of {case.taxpayer} has no part in {case.taxpayer}'s tax."
        )
    about = f"It is about {topic.year}, and nothing else in the case says otherwise of that year."
    if topic.year > case.year:
        return f"{about} The tax for {case.year} does not depend on any later year."
    return f"{about} The tax for {case.year} depends on {matter} in {case.year} alone."


def remarks_like(case: Case, wording: str, person: str) -> list[str]:
    """The remarks that are dated if the wording is, and could be true of the person in the year asked."""
    remarks = [remark for remark in REMARKS if ("{year}" in remark) == ("{year}" in wording)]
    if case.events("incarceration", agent=person):
        remarks = [remark for remark in remarks if not re.search("zoo|reunion|swimming|park|pet cat", remark)]
    if (born := case.born(person)) and case.year - born < ADULT:
        remarks = [remark for remark in remarks if not re.search("witness|boat|filed|buy|choir", remark)]
    if case.alive(person, case.year):
        return remarks
    return [remark for remark in remarks if not re.search("throughout|at the end", remark)]


def suits_anyone(wording: str) -> bool:
    """Whether the wording can be said of a neighbor: its subject is one person, who is not a possessor."""
    return not re.search(r"\{who\}('s| and )", wording)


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
