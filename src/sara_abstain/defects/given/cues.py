"""The last resort, for facts that have no `sentence_/2` and record nothing negative, such as SARA's.

An event is tied to a sentence only if no other fits it as well. One with no sentence is never edited.
"""

import re
from collections.abc import Iterator

from sara_abstain.core.event import CHILDREN, KIN, Event
from sara_abstain.core.question import years_in
from sara_abstain.defects.given.withholding import blanked
from sara_abstain.transcription.dates import dates_in

LIVES = r"\b(live[sd]?|living|abode|share[sd]|resides?)\b"
_CUES = {
    "marriage": r"\b[A-Z]\w+ ((got|is|are|was|were|ha(s|ve|d)( been)?) )?(married|wed)\b(?! filing)",
    "joint_return": r"\bfil\w+ .*\bjointly\b|\bjoint (\w+ )*returns?\b",
    "residence": LIVES,
    "payment": r"\b(maintain|furnish|costs|housing)",
    "service": r"\b(work|employed|labor|services?)\b",
    "birth": r"\bborn\b|\byears old\b",
    "death": r"\bdied\b|\bpassed away\b",
    "blindness": r"\bblind\b",
    "nonresident_alien": r"\bnonresident\b",
}
_CERTAIN = 100
"""The fit of a line with all of an event's people and its day, whatever its other words."""
_PRONOUN = r"(?i:\b(they|s?he)\b)"
_DATED = ("marriage", "birth", "death", "service", "residence")
_NOT = r"\b(not|never|no longer|nor|almost|nearly|if|would|might)\b|n't\b"
_PERSON = r"[A-Z][a-z]+|[Hh](?:er|is) (?:spouse|husband|wife)"
_NOTHING = r"no (?:gross )?income\b(?! (?:tax|from \D|other|except|but|apart|besides))"
_NO_INCOME = rf"(?:({_PERSON}) and )?({_PERSON}) ha(?:s|d|ve) {_NOTHING}"
_SUBJECT_HAD_NO_INCOME = rf"^(?!In |From )({_PERSON})\b(?!').* and (?:has )?had {_NOTHING}"
_SEPARATE = r"\bfile[sd]? separate|\b(do|does|did) not file (a )?joint"
_STANDARD = r"\b(takes?|took) (the|their) standard deduction"


def line_of(event: Event, lines: list[str]) -> int | None:
    """The number of the one line that best bears the event out."""
    scores = [_fit(event, line) for line in lines]
    best = max(scores)
    return scores.index(best) + 1 if best and scores.count(best) == 1 else None


def _fit(event: Event, line: str) -> int:
    """0 for a line that is not about the event, or that disagrees with it."""
    is_sum = bool(event.amount) and (event.kind != "payment" or bool(event.patients))
    # In "Mira's sister got married", it is not Mira who did.
    owner = "" if is_sum or event.kind in KIN else r"(?!'s (?!date|house|home|place|spouse|husband|wife))"
    people = [*event.agents, *event.patients]
    named = [name for name in people if re.search(rf"\b{re.escape(name)}\b{owner}", line, re.IGNORECASE)]
    years = years_in(line)
    too_early = years and max(years) < min(event.starts, default=0) and "since" not in line
    if too_early or min(years, default=0) >= event.years.stop:
        return 0
    score = 2 * len(named) + bool(set(event.starts).intersection(years))
    if is_sum:
        return 1 + score if blanked(line, event.amount) != line else 0

    days, own = _days(line), {*event.values("start"), *event.values("end")}
    cued, everyone = _affirms(line, _cue(event)), named == people
    if everyone and event.kind in _CUES and days & {*event.values("start")} and not re.search(_NOT, line):
        return _CERTAIN + cued
    # Facts write a bare year as 1 January.
    yearlong = everyone and any(day.endswith("-01-01") for day in own)
    misdated = days and event.kind in _DATED and not (days & own or yearlong)
    present = everyone if event.kind == "service" else {*event.agents} & {*named}
    return score if cued and named and not misdated and (present or re.search(_PRONOUN, line)) else 0


def _affirms(line: str, cue: str | None) -> bool:
    """Whether the line has the cue, in a clause that neither denies nor supposes it."""
    found = re.search(cue, line) if cue else None
    return bool(found and not re.search(_NOT, re.split(r"[,;] (?:and|but) ", line[: found.start()])[-1]))


def _days(line: str) -> set[str]:
    """The days that a line gives in full, as the facts write them. No paraphrase changes a day."""
    days = (mention.days[0] for mention in dates_in(line) if len(mention.days) == 1)
    return {f"{year}-{month:02}-{day:02}" for month, day, year in days if year and year > 99}


def _cue(event: Event) -> str | None:
    kind = event.kind
    if kind in KIN and event.agents:
        # The relative's name must stand by the word, since facts have been known to reverse a kinship.
        name = re.escape(event.agents[0])
        word = f"({kind}|child)" if kind in CHILDREN else kind
        return rf"\b{word},? {name}\b|\b{name}( is|,) (?:[A-Z]\w+(?: and [A-Z]\w+)?'s|the|her|his) {kind}\b"
    return _CUES.get(kind)


def implied_events(lines: list[str], taxpayer: str, spouse: str | None, year: int) -> Iterator[Event]:
    """What the text says of the year asked, and SARA's vocabulary has no fact for."""
    for number, line in enumerate(lines, 1):
        years = years_in(line) or [year]
        if year < min(years) or (year > max(years) and "since" not in line):
            continue
        if match := re.search(_NO_INCOME, line) or re.search(_SUBJECT_HAD_NO_INCOME, line):
            for person in filter(None, match.groups()):
                person = spouse if spouse and person.lower() == spouse.lower() else person
                yield Event("income", agent=person, amount=0, sentence=number).during(year)
        if not (
            re.search(rf"\b{re.escape(taxpayer)}\b(?!'s (?!and |gross |income ))", line)
            or (spouse and line.startswith("They "))
        ):
            continue
        if spouse and _affirms(line, _SEPARATE):
            yield Event("separate_return", agent=[taxpayer, spouse], sentence=number).during(year)
        if _affirms(line, _STANDARD):
            yield Event("standard_deduction", agent=taxpayer, sentence=number).during(year)
