"""Withholds one amount.

A twin sentence gives a like amount for another year or person. The control withholds that one instead.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from sara_abstain.cases.synthetic.dice import Dice
from sara_abstain.core.text import sentence_spans
from sara_abstain.defects.asides import Topic, free_years, most_alike, other_topic, reason, suits_anyone
from sara_abstain.defects.case import Case, Statement
from sara_abstain.defects.checks import redaction_faults
from sara_abstain.defects.edit import Edit, Pair, renumbered, spliced
from sara_abstain.defects.events import Event, Value
from sara_abstain.defects.places import Insertion, can_precede, insert, open_places, spans_of
from sara_abstain.defects.sources import figure
from sara_abstain.defects.sums import REDACTIONS, SLOT, Withholding, withholdings


class Sum(NamedTuple):
    """An amount that the text gives once."""

    amount: int
    kind: str
    owner: str
    statement: Statement


def redactions(case: Case, kind: str) -> Iterator[Pair]:
    """The pairs of this kind that the case allows, with no readings or taxes yet."""
    dice = case.dice(f"wording {kind}")
    for number, given in enumerate((given for given in _sums(case) if given.kind == kind), 1):
        if pair := _pair(case, dice, given, f"{case.item.id}-{kind}-{number}"):
            yield pair


def _sums(case: Case) -> Iterator[Sum]:
    seen = set()
    for kind, owner, event in _owned_events(case):
        amount, stated = event.amount, case.stated([event])
        if amount and amount not in seen and stated and re.search(figure(amount), case.sentence(stated[0])):
            seen.add(amount)
            yield Sum(amount, kind, owner, stated[0])


def _owned_events(case: Case) -> Iterator[tuple[str, str, Event]]:
    for person in case.couple:
        income = "income" if person == case.taxpayer else "spouse_income"
        yield from ((income, person, event) for event in case.incomes(person))
        yield from (("deduction", person, event) for event in case.deductions(person))
        payments = case.events("payment", agent=person)
        yield from (("wages_paid", person, event) for event in payments if event.patients)


def _pair(case: Case, dice: Dice, given: Sum, name: str) -> Pair | None:
    sentence = case.sentence(given.statement)
    shape = re.sub(figure(given.amount), SLOT, sentence)
    topic = _twin_topic(case, dice, given)
    wordings = [
        twin for twin in REDACTIONS[given.kind].twins if topic.year != case.year or suits_anyone(twin)
    ]
    twin_shape = topic.says(dice.pick(most_alike(wordings, shape, SLOT)), amount=SLOT)
    withholding = _choose(dice, [way for way in withholdings(shape) if way in withholdings(twin_shape)])
    twin_amount = _like(dice, given.amount)

    place = _twin_place(case, topic, given.statement.sentence)
    stated_twin = twin_shape.replace(SLOT, case.dollars(twin_amount))
    stating, inserted = insert(case.text, [Insertion(place, stated_twin)])
    hiding, _ = insert(case.text, [Insertion(place, withholding.applied(twin_shape))])
    start, end, words = withholding.splice(shape)
    offset = sentence_spans(case.text)[given.statement.sentence - 1][0]
    rewrite = (offset + start, offset + end + len(sentence) - len(shape), words)

    both_stated = spliced(case.text, stating)[0]
    withholding_splices = sorted([rewrite, *stating])
    texts = spliced(case.text, withholding_splices)[0], spliced(case.text, hiding)[0]
    values = str(given.amount), str(twin_amount)
    for text, value in zip(texts, values, strict=True):
        if redaction_faults(both_stated, text, value) or not case.gains(text, 1):
            return None

    def twin_facts(amount: Value) -> str:
        return REDACTIONS[given.kind].facts(amount, topic.person, topic.year, inserted[0])

    number = renumbered(given.statement.sentence, inserted)
    link = (
        [] if "sentence" in given.statement.event.roles else [f"sentence_(E,{number}) :- amount_(E,unknown)."]
    )
    defective = Edit(
        case=case.item.case,
        pair=name,
        defect="redacted",
        kind=given.kind,
        splices=withholding_splices,
        inserted=inserted,
        clauses="\n".join([twin_facts(twin_amount), *link]),
        involved=spans_of(texts[0], [number]),
        readings=[],
        taxes=[],
        withheld=given.amount,
    )
    control = defective._replace(
        splices=hiding,
        clauses=twin_facts("unknown"),
        involved=spans_of(texts[1], inserted),
        withheld=None,
        reason=reason(case, topic, REDACTIONS[given.kind].matter),
    )
    return Pair(defective, control)


def _twin_topic(case: Case, dice: Dice, given: Sum) -> Topic:
    owner = given.owner if case.name(given.owner) == given.owner else case.taxpayer
    years = free_years(case, REDACTIONS[given.kind].other_years(case, owner), [given.statement], [owner])
    return other_topic(case, dice, Topic(owner, owner, case.year), years)


def _twin_place(case: Case, topic: Topic, sentence: int) -> int:
    """Next to the sentence if it can be, in the order of their years."""
    if topic.year < case.year and can_precede(case.sentences[sentence - 1 :], case.year):
        return sentence - 1
    return next(place for place in open_places(case.sentences, case.year) if place >= sentence)


def _choose(dice: Dice, ways: list[Withholding]) -> Withholding:
    """Half of the time, where the shape allows, a wording that does not remark on the missing figure."""
    quiet = [way for way in ways if way.quiet]
    return dice.pick(quiet if quiet and dice.chance(0.5) else ways)


def _like(dice: Dice, amount: int) -> int:
    """Another amount of about the same size, with as many digits and as round."""
    unit = next(unit for unit in (100, 10, 1) if unit == 1 or (amount % unit == 0 and amount >= 10 * unit))
    units, digits = amount // unit, len(str(amount // unit))
    low, high = max(units * 6 // 10, 10 ** (digits - 1)), min(units * 14 // 10, 10**digits - 1)
    other = dice.between(low, max(low, high - 1))
    return (other + (other >= units)) * unit
