"""Ties facts to sentences where the facts, like SARA's, have no `sentence_/2` and record nothing negative.

An event whose sentence is not found is never edited, so no edit leans on a fact that the text does not state.
"""

import re
from collections.abc import Iterator

from sara_abstain.defects.events import CHILDREN, KIN, Event

_CUES = {
    "marriage": r"(?<!not )\bmarried\b|\bwed",
    "joint_return": r"\bjoint",
    "residence": r"\b(live[sd]?|living|abode|share[sd]|resides?)\b",
    "payment": r"\b(maintain|furnish|costs|housing)",
    "service": r"\b(work|employed|labor|services?)\b",
    "birth": r"\bborn\b|\byears old\b",
    "death": r"\bdied\b|\bpassed away\b",
    "blindness": r"\bblind\b",
    "nonresident_alien": r"\bnonresident\b",
}
_PERSON = r"[A-Z][a-z]+|[Hh](?:er|is) (?:spouse|husband|wife)"
_NO_INCOME = rf"(?:({_PERSON}) and )?({_PERSON}) ha(?:s|d|ve) no (?:gross )?income"
_SUBJECT_HAD_NO_INCOME = rf"^(?!In |From )({_PERSON})\b.* and (?:has )?had no income"
_SEPARATE = r"\bfile[sd]? separate|\bnot file (a )?joint"
_STANDARD = r"\b(takes?|took) (the|their) standard deduction"


def years_in(text: str) -> list[int]:
    return [int(year) for year in re.findall(r"(?<![$\d,])\b(?:19|20)\d\d\b", text)]


def figure(amount: int) -> str:
    """A pattern for the amount as a text writes it."""
    return rf"\$(?:{amount}|{amount:,})(?![,.]?\d)"


def source_of(event: Event, sentences: list[str]) -> int | None:
    """The number of the sentence that states the event."""
    if numbers := event.values("sentence"):
        return int(numbers[0]) if int(numbers[0]) <= len(sentences) else None
    cue = _cue(event)
    people = [*event.agents, *event.patients]
    best, most = None, 0
    for number, sentence in enumerate(sentences, 1):
        if cue and re.search(cue, sentence):
            score = 2 * (sum(person.lower() in sentence.lower() for person in people) + ("$" in cue))
            score += bool(score and set(event.starts).intersection(years_in(sentence)))
            if score > most:
                best, most = number, score
    return best


def says_where_lives(sentences: list[str], person: str) -> bool:
    return any(person in sentence and re.search(_CUES["residence"], sentence) for sentence in sentences)


def _cue(event: Event) -> str | None:
    kind = event.kind
    upkeep = kind == "payment" and not event.patients
    if event.amount and not upkeep:
        return figure(event.amount)
    if kind in KIN and event.agents:
        # The relative's name must stand by the word, since facts have been known to reverse a kinship.
        name = re.escape(event.agents[0])
        word = f"({kind}|child)" if kind in CHILDREN else kind
        return rf"\b{word},? {name}\b|\b{name}( is|,) (?:[A-Z]\w+(?: and [A-Z]\w+)?'s|the|her|his) {kind}\b"
    return _CUES.get(kind)


def implied_events(sentences: list[str], taxpayer: str, spouse: str | None, year: int) -> Iterator[Event]:
    """What the text says of the year asked, and SARA's vocabulary has no fact for."""
    for number, sentence in enumerate(sentences, 1):
        years = years_in(sentence) or [year]
        if year < min(years) or (year > max(years) and "since" not in sentence):
            continue
        if match := re.search(_NO_INCOME, sentence) or re.search(_SUBJECT_HAD_NO_INCOME, sentence):
            for person in filter(None, match.groups()):
                person = spouse if spouse and person.lower() == spouse.lower() else person
                yield Event.of("income", agent=person, amount=0, sentence=number).during(year)
        if taxpayer not in sentence and not (spouse and sentence.startswith("They ")):
            continue
        if spouse and re.search(_SEPARATE, sentence):
            yield Event.of("separate_return", agent=[taxpayer, spouse], sentence=number).during(year)
        if re.search(_STANDARD, sentence):
            yield Event.of("standard_deduction", agent=taxpayer, sentence=number).during(year)
