"""Turns a denial into a minimal pair: two sentences that trade the year or person they are about."""

from collections.abc import Iterator

from sara_abstain.cases.synthetic.dice import Dice
from sara_abstain.defects.asides import (
    Topic,
    free_years,
    most_alike,
    other_topic,
    reason,
    remarks_like,
    suits_anyone,
)
from sara_abstain.defects.case import Case
from sara_abstain.defects.checks import contradiction_faults
from sara_abstain.defects.edit import Edit, Pair, renumbered, spliced
from sara_abstain.defects.kinds import CONTRADICTIONS, Denial
from sara_abstain.defects.places import Insertion, insert, open_places, spans_of


def contradictions(case: Case, kind: str) -> Iterator[Pair]:
    """The pairs of this kind that the case allows, with no taxes yet."""
    dice = case.dice(f"wording {kind}")
    propose, share = CONTRADICTIONS[kind]
    if not dice.chance(share):
        return
    denials = (denial for denial in propose(case) if denial.denies and case.is_named_person(denial.who))
    for number, denial in enumerate(denials, 1):
        if pair := _pair(case, dice, denial, kind, f"{case.item.id}-{kind}-{number}"):
            yield pair


def _pair(case: Case, dice: Dice, denial: Denial, kind: str, name: str) -> Pair | None:
    asked = Topic(denial.who, case.name(denial.who) or "", case.year)
    people = [denial.who, *denial.mentions]
    aside = other_topic(case, dice, asked, free_years(case, denial.other_years, denial.denies, people))
    by_year = aside.person == asked.person
    wording = dice.pick([wording for wording in denial.wordings if by_year or suits_anyone(wording)])
    remarks = remarks_like(case, wording, denial.who)
    remark = dice.pick(most_alike(remarks, wording, "{year}" if by_year else "{who}"))
    place, remark_place, remark_first = _places(case, dice, denial, people)

    def edit(denied_of: Topic, remarked_of: Topic, why: str | None) -> Edit | None:
        said = Insertion(place, denied_of.says(wording))
        remarked = Insertion(remark_place, remarked_of.says(remark))
        splices, inserted = insert(case.text, [remarked, said] if remark_first else [said, remarked])
        text, number = spliced(case.text, splices)[0], inserted[remark_first]
        if contradiction_faults(case.text, text, said.sentence) or not case.gains(text, 2):
            return None
        denied = [renumbered(statement.sentence, inserted) for statement in denial.denies]
        fact = denial.event(denied_of.person, denied_of.year).declared("added", number)
        return Edit(
            case=case.item.case,
            pair=name,
            defect="contradicted",
            kind=kind,
            splices=splices,
            inserted=inserted,
            clauses="\n".join([*_links(denial, denied), fact]),
            involved=spans_of(text, [number] if why else [*denied, number]),
            readings=[asked.says(reading) for reading in denial.readings],
            taxes=[],
            reason=why,
        )

    defective, control = edit(asked, aside, None), edit(aside, asked, reason(case, aside, denial.matter))
    return Pair(defective, control) if defective and control else None


def _places(case: Case, dice: Dice, denial: Denial, people: list[str]) -> tuple[int, int, bool]:
    """Where the denial and the remark go, and whether the remark comes first."""
    places = open_places(case.sentences, case.year, people)
    touching = {statement.sentence - side for statement in denial.denies for side in (0, 1)}
    apart = [place for place in places if place not in touching]
    if not apart:
        # The remark then stands between the last sentence and its denial.
        return places[-1], places[-1], True
    place, remark_place = dice.pick(apart), dice.pick(places)
    return place, remark_place, dice.chance(0.5) if remark_place == place else remark_place < place


def _links(denial: Denial, numbers: list[int]) -> Iterator[str]:
    """What the source's facts lack for the engine to see the conflict and name its sentences."""
    for index, ((event, _), number) in enumerate(zip(denial.denies, numbers, strict=True), 1):
        if event.id is None:
            yield event.declared(f"stated {index}", number)
        elif "sentence" not in event.roles:
            yield event.selected(f"sentence_(E,{number})")
        yield from (event.selected(f"{mark}_(E)") for mark in denial.marks if mark not in event.kinds)
