"""Reads what a doubt needs from a given text, and words the doubt to fit it."""

import re
from collections.abc import Sequence
from itertools import takewhile

from sara_abstain.core.dice import Dice
from sara_abstain.core.event import PARENTS, UNKNOWN, Event, prolog, prolog_rule
from sara_abstain.core.item import Item
from sara_abstain.core.question import years_in
from sara_abstain.defects.asides import Topic, most_alike
from sara_abstain.defects.doubt import Denial, Gap
from sara_abstain.defects.given.cues import LIVES, implied_events, line_of
from sara_abstain.defects.given.withholding import blanked, withholdings
from sara_abstain.defects.situation import Told
from sara_abstain.defects.telling import SLOT, Telling, Withheld

_LOOKS_BACK = (
    r"(?i:\b(he|she|they|him|them|it|its|that|this|these|those|then|there|also|too|otherwise|addition|so"
    r"|each|both|other|same year|while)\b)"
    r"|^(\w+ \d{4}, )?(?i:his|her|their)\b"
)


class GivenText(Telling):
    def __init__(self, item: Item, facts: list[Event]) -> None:
        super().__init__(item, facts)
        self._lines = item.lines
        self._linked = any(event.has("sentence") for event in facts)
        self.groups_thousands = bool(re.search(r"\$\d+,\d{3}", item.description))
        if not self._linked:
            self.facts = [*facts, *implied_events(self._lines, self.taxpayer, self.spouse, self.year)]

    def told(self, event: Event) -> Told | None:
        linked = event.has("sentence")
        number = event.roles["sentence"][0] if linked else line_of(event, self._lines)
        if not number or number > len(self._lines):
            return None
        line = self._lines[number - 1]
        total = event.has("total") or (not linked and "gross income" in line)
        shared = not linked and self._is_shared(event, line)
        return Told(number, self._years_covered(event, line), total, shared, gendered=event.kind in line)

    def _years_covered(self, event: Event, line: str) -> range | None:
        years = years_in(line)
        if not years or re.search(r"\b(always|since then|continued)\b", line):
            return None
        first = 0 if re.search(r"\buntil\b", line) else min(years)
        last = 9999 if re.search(r"\b[Ss]ince\b", line) else max(years)
        covered = range(first, last + 1)
        return covered if any(year in covered for year in [self.year, *event.starts]) else None

    def _is_shared(self, event: Event, line: str) -> bool:
        lead_up = blanked(line, event.amount).partition(SLOT)[0].rpartition("$")[2]
        both = all(person.lower() in lead_up.lower() for person in self.couple)
        return "respectively" not in line and (both or bool(re.search(r"\b[Tt]he(y|ir)\b", lead_up)))

    def introduction(self, name: str) -> int | None:
        pattern = rf"\b{re.escape(name)}\b"
        return next((number for number, line in enumerate(self._lines, 1) if re.search(pattern, line)), None)

    def allows(self, kind: str, denial: Denial) -> bool:
        """Unlinked facts have been known to leave out a shared home, and to reverse who is whose father."""
        if not super().allows(kind, denial):
            return False
        who = denial.who
        if not self._linked and kind == "kinship" and who not in [*self.couple, *self.housemates()]:
            return not any(who in line and re.search(LIVES, line) for line in self._lines)
        called_parent = any(f"{parent} {who}" in self.item.description for parent in PARENTS)
        return self._linked or kind != "residence" or not called_parent

    def is_open(self, place: int) -> bool:
        """The next line does not refer back, and the year asked is named before any has to borrow a year."""
        rest = self._lines[place:]
        dated = list(takewhile(years_in, rest))
        anchored = dated == rest or any(self.year in years_in(line) for line in dated)
        return anchored and not re.search(_LOOKS_BACK, rest[0])

    def withheld(self, dice: Dice, gap: Gap, topic: Topic) -> Withheld | None:
        line = self._lines[self.line(gap.event) - 1]
        shape = blanked(line, gap.event.amount)
        if shape.count(SLOT) != 1 or SLOT in line:
            return None
        twin = topic.says(dice.pick(most_alike([*filter(topic.suits, gap.twins)], shape, SLOT)), amount=SLOT)
        ways = [way for way in withholdings(shape) if way in withholdings(twin)]
        # Half of the time, where the shape allows, a wording that does not remark on the missing figure.
        quiet = [way for way in ways if way.quiet]
        way = dice.pick(quiet if quiet and dice.chance(0.5) else ways)
        start, end, words = way.splice(shape)
        return Withheld((start, end + len(line) - len(shape), words), twin, way.applied(twin))

    def links(self, events: Sequence[Event], lines: Sequence[int], *, totals: bool = False) -> list[str]:
        """Rules pick out the events, since an id may quote the text."""
        clauses = []
        for number, (event, line) in enumerate(zip(events, lines, strict=True), 1):
            roles = {
                r: v for r in ("agent", "patient", "start") if len(v := event.roles.get(r, [])) in (1, 2)
            }
            like = (
                Event("", amount=UNKNOWN)
                if UNKNOWN in event.values("amount")
                else Event(event.kind, "", **roles)
            )
            if not event.id:
                clauses.append(prolog([event.but(id=f"stated {number}", sentence=line)]))
            elif not event.has("sentence"):
                clauses.append(prolog_rule(Event("", sentence=line), like))
            if totals and not event.has("total"):
                clauses.append(prolog_rule(Event("", total=True), like))
        return clauses
