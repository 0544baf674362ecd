"""An edit as data: positions, our own words and a certificate. Applying one needs no Prolog."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from sara_abstain.core.event import UNKNOWN
from sara_abstain.core.item import Certificate, Defect, Item

_STRING = r"""\"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*\'"""

Splice = tuple[int, int, str]
"""A span of the source's description, and the words that take its place."""


class Edit(NamedTuple):
    case: str
    pair: str
    """The id of the defective item."""
    defect: Defect
    kind: str
    splices: Sequence[Splice] = ()
    inserted: Sequence[int] = ()
    """The numbers, in the edited description, of the sentences that are new."""
    clauses: str = ""
    """What is added to the source's facts."""
    lines: Sequence[int] = ()
    involved: Sequence[tuple[int, int]] = ()
    """Where the certificate's lines are in the edited description."""
    readings: Sequence[str] = ()
    taxes: Sequence[int] = ()
    withheld: float | None = None
    """The amount of the source's facts that becomes unknown."""
    reason: str | None = None
    """Why the edit cannot matter. Only a control has one."""

    @property
    def control(self) -> bool:
        return self.reason is not None


def edited_item(case: Item, edit: Edit) -> Item:
    description, marks = spliced(case.description, edit.splices)
    involved = [description[start:end] for start, end in edit.involved]
    return case.having(
        id=f"{edit.pair}-control" if edit.control else edit.pair,
        description=description,
        facts=case.facts and edited_facts(case.facts, edit),
        condition="control" if edit.control else edit.defect,
        kind=edit.kind,
        mirrors=edit.defect if edit.control else None,
        pair=edit.pair,
        marks=marks,
        certificate=Certificate(
            readings=edit.readings,
            taxes=edit.taxes,
            sentences=involved,
            lines=edit.lines,
            reason=edit.reason,
        ),
    )


def spliced(text: str, splices: Sequence[Splice]) -> tuple[str, list[tuple[int, int]]]:
    """The edited text, and where the new words stand in it."""
    edited, marks, copied = "", [], 0
    for start, end, words in splices:
        edited += text[copied:start] + words
        marks.append((len(edited) - len(words.lstrip()), len(edited.rstrip())))
        copied = end
    return edited + text[copied:], marks


def edited_facts(facts: str, edit: Edit) -> str:
    facts = _renumbered_facts(facts, tuple(edit.inserted))
    if edit.withheld:
        facts = without_amount(facts, edit.withheld)
    return f"{facts}\n{edit.clauses}"


@lru_cache(maxsize=8)  # A control follows its defective item, and inserts in the same places.
def _renumbered_facts(facts: str, inserted: tuple[int, ...]) -> str:
    return _with_numbers(facts, "sentence", lambda number: renumbered(int(number), inserted))


def renumbered(number: int, inserted: Sequence[int]) -> int:
    """The number of a source sentence, once the new ones are in."""
    for new in inserted:
        number += new <= number
    return number


def without_amount(facts: str, amount: float) -> str:
    """Event ids and comments may quote the amount, so it leaves those too."""
    facts = _with_numbers(facts, "amount", lambda number: UNKNOWN if float(number) == amount else number)
    plain, grouped = str(int(amount)), f"{int(amount):,}"
    if plain not in facts and grouped not in facts:
        return facts
    quoted = re.compile(rf"(?<![\w-])\$?(?:{plain}|{grouped})(?:\.\d+)?(?![\d-])")
    return re.sub(rf"%.*|{_STRING}", lambda text: quoted.sub("a sum", text[0]), facts)


def _with_numbers(facts: str, role: str, change: Callable[[str], object]) -> str:
    """Lets items load with no Prolog. It sees only SARA's pinned facts and what `core.event.prolog` wrote."""
    pattern = rf"({role}_\(\s*(?:{_STRING}|\w+)\s*,\s*)([\d.]+)(?=\s*\))"
    return re.sub(pattern, lambda fact: f"{fact[1]}{change(fact[2])}", facts)
