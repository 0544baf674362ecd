"""Turns a doubt into a certified minimal pair: the defective item, and its control."""

from collections.abc import Iterator

from sara_abstain.core.dice import Dice
from sara_abstain.core.event import UNKNOWN, Event, prolog
from sara_abstain.core.text import sentence_spans
from sara_abstain.defects.asides import Topic, other_topic, reason, remarks_like
from sara_abstain.defects.certify import Certifier
from sara_abstain.defects.checks import contradiction_faults, redaction_faults
from sara_abstain.defects.doubt import Denial, Gap
from sara_abstain.defects.edit import Edit, Splice, renumbered, spliced
from sara_abstain.defects.kinds import DOUBTS
from sara_abstain.defects.telling import SLOT, Telling

Pair = tuple[Edit, Edit]


def pairs(case: Telling, certifier: Certifier, kind: str) -> Iterator[Pair]:
    """Each defective edit of this kind that the case allows, with its control."""
    dice = case.dice(f"wording {kind}")
    defect, propose, share = DOUBTS[kind]
    if defect == "contradicted" and not dice.chance(share):
        return
    doubts = (doubt for doubt in propose(case) if isinstance(doubt, Gap) or case.allows(kind, doubt))
    for number, doubt in enumerate(doubts, 1):
        blank = Edit(case.item.case, f"{case.item.id}-{kind}-{number}", defect, kind)
        if isinstance(doubt, Gap):
            yield from _redaction(case, certifier, dice, doubt, blank)
        else:
            yield from _contradiction(case, certifier, dice, doubt, blank)


def _contradiction(
    case: Telling, judge: Certifier, dice: Dice, denial: Denial, blank: Edit
) -> Iterator[Pair]:
    """The statement and a remark trade the year or the person that they are about."""
    asked = Topic(denial.who, case.name(denial.who) or "", case.year)
    people = [denial.who, *denial.mentions]
    aside = other_topic(case, dice, people, denial.other_years, denial.denies)
    wording = dice.pick([*filter(aside.suits, denial.wordings)])
    remark = dice.pick(remarks_like(case, wording, denial.who, "{who}" if aside.neighbor else "{year}"))
    place, remark_place, remark_first = _places(case, dice, denial, people)
    order = -1 if remark_first else 1
    inserted = [at + count for count, at in enumerate([place, remark_place][::order], 1)]
    line = inserted[remark_first]
    denied = [renumbered(case.line(event), inserted) for event in denial.denies]
    links = case.links(denial.denies, denied, totals=denial.event(denial.who, case.year).has("total"))

    def edit(said: Topic, remarked: Topic, lines: list[int]) -> Edit | None:
        splices = [
            case.insertion(place, said.says(wording)),
            case.insertion(remark_place, remarked.says(remark)),
        ]
        text = spliced(case.item.description, splices[::order])[0]
        if contradiction_faults(case.item.description, text, said.says(wording)):
            return None
        clauses = [*links, _added([denial.event(said.person, said.year)], line)]
        return _written(case, blank._replace(inserted=inserted), splices[::order], clauses, lines)

    defective, control = edit(asked, aside, [*denied, line]), edit(aside, asked, [line])
    taxes = judge.sides(denial) if defective and control else {}
    if defective and control and taxes and judge.is_harmless([denial.event(aside.person, aside.year)]):
        readings = {tax: asked.says(reading) for tax, reading in taxes.items()}
        yield _certified(defective, control, readings, reason(case, aside, denial.matter))


def _places(case: Telling, dice: Dice, denial: Denial, people: list[str]) -> tuple[int, int, bool]:
    """Where the denial and the remark go, and whether the remark comes first."""
    places = case.places(people)
    touching = {case.line(event) - side for event in denial.denies for side in (0, 1)}
    apart = [place for place in places if place not in touching]
    if not apart:
        # The remark then stands between the last sentence and its denial.
        return places[-1], places[-1], True
    place, remark_place = dice.pick(apart), dice.pick(places)
    return place, remark_place, dice.chance(0.5) if remark_place == place else remark_place < place


def _redaction(case: Telling, judge: Certifier, dice: Dice, gap: Gap, blank: Edit) -> Iterator[Pair]:
    """A twin sentence gives a like amount. The control withholds that one instead."""
    topic = other_topic(case, dice, [gap.who], gap.other_years, [gap.event])
    if not (words := case.withheld(dice, gap, topic)):
        return
    amount, line = gap.event.amount or 0, case.line(gap.event)
    twin_amount = _like(dice, max(int(amount), 1))
    # Next to the sum if it can be, in the order of their years.
    precedes = topic.year < case.year and case.is_open(line - 1)
    place = line - 1 if precedes else next(place for place in case.places() if place >= line)
    blank = blank._replace(inserted=[place + 1])
    stating = case.insertion(place, words.twin.replace(SLOT, case.dollars(twin_amount)))
    both_stated = spliced(case.item.description, [stating])[0]
    twin = gap.twin(twin_amount, topic.person, topic.year)

    def edit(hidden: float, splices: list[Splice], clauses: list[str], lines: list[int]) -> Edit | None:
        faults = redaction_faults(both_stated, spliced(case.item.description, splices)[0], str(hidden))
        return None if faults else _written(case, blank, splices, clauses, lines)

    offset, (start, end, phrase), lines = case.spans[line - 1][0], words.splice, [line + precedes]
    splices = sorted([(offset + start, offset + end, phrase), stating])
    links = case.links([gap.event.but(amount=UNKNOWN)], lines)
    defective = edit(amount, splices, [_added(twin, place + 1), *links], lines)
    unknown = _added(gap.twin(UNKNOWN, topic.person, topic.year), place + 1)
    control = edit(twin_amount, [case.insertion(place, words.twin_withheld)], [unknown], [place + 1])
    if defective and control and (taxes := judge.fillings(gap, twin)) and judge.is_harmless(twin):
        yield _certified(defective._replace(withheld=amount), control, taxes, reason(case, topic, gap.matter))


def _like(dice: Dice, amount: int) -> int:
    """Another amount of about the same size, with as many digits and as round."""
    unit = next(unit for unit in (100, 10, 1) if unit == 1 or (amount % unit == 0 and amount >= 10 * unit))
    units, digits = amount // unit, len(str(amount // unit))
    low, high = max(units * 6 // 10, 10 ** (digits - 1)), min(units * 14 // 10, 10**digits - 1)
    other = dice.between(low, max(low, high - 1))
    return (other + (other >= units)) * unit


def _added(events: list[Event], line: int) -> str:
    return prolog(event.but(sentence=line) for event in events)


def _written(
    case: Telling, edit: Edit, splices: list[Splice], clauses: list[str], lines: list[int]
) -> Edit | None:
    """None if a new sentence is no line of its own, as after a text with no full stop."""
    spans, lines = sentence_spans(spliced(case.item.description, splices)[0]), sorted(set(lines))
    if len(spans) != len(case.spans) + len(edit.inserted):
        return None
    involved = [spans[line - 1] for line in lines]
    return edit._replace(splices=splices, clauses="\n".join(clauses), lines=lines, involved=involved)


def _certified(defective: Edit, control: Edit, readings: dict[int, str], why: str) -> Pair:
    taxes, unchanged = list(readings), ["The case without the added sentences", "The case with them"]
    return (
        defective._replace(readings=list(readings.values()), taxes=taxes),
        control._replace(readings=unchanged, taxes=taxes[:1] * 2, reason=why),
    )
