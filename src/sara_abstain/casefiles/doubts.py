"""The table of kinds, and the forms that a doubt takes. Each form states the doubt and lists its readings."""

from collections.abc import Callable, Sequence
from datetime import date
from typing import Any, Literal, NamedTuple

from sara_abstain.casefiles.books import Account, Book, dollars
from sara_abstain.casefiles.folder import Folder, Setting
from sara_abstain.core.dice import Dice
from sara_abstain.core.event import UNKNOWN, Event, formula
from sara_abstain.core.item import Defect
from sara_abstain.core.money import as_money
from sara_abstain.writing.papers import Line

Family = Literal[
    "two_values", "sum_against_parts", "derived_value", "bounded_value", "omission", "correction"
]
Write = Callable[[Folder, bool], None]
"""Writes a doubt into a file. The second argument says whether the law should make it matter."""

IN_PROSE, IN_BOOKS = range(1, 4), range(3, 6)
MATERIAL = 100
"""The least, in dollars, by which a material doubt moves the tax."""


class FileKind(NamedTuple):
    name: str
    family: Family
    section: str
    """The section of the law that tells the members of a pair apart."""
    topic: str
    write: Write
    levels: range
    """Where it may be a pair's own doubt. From the first of them up, it may be a harmless second one."""
    about: frozenset[str]
    """The subjects that it writes about. No two doubts of a file share one."""
    suits: Callable[[Setting], object]
    turns: int
    """How many pairs it gets, for each one of another kind."""

    @property
    def defect(self) -> Defect:
        return "redacted" if self.family in ("bounded_value", "omission") else "contradicted"


FILE_KINDS: dict[str, FileKind] = {}


def file_kind(
    family: Family,
    section: str,
    topic: str,
    *about: str,
    levels: range = IN_PROSE,
    suits: Callable[[Setting], object] = lambda setting: True,
    turns: int = 1,
) -> Callable[[Write], Write]:
    def register(write: Write) -> Write:
        name = write.__name__
        FILE_KINDS[name] = FileKind(
            name, family, section, topic, write, levels, frozenset(about), suits, turns
        )
        return write

    return register


def straddle(dice: Dice, edge: int, gap: int, material: bool, margin: int = 0) -> list[int]:
    """Two numbers, in either order. If material, only one is above the edge. If not, both are or neither."""
    low = edge - dice.between(margin, gap - 1 - margin)
    shift = dice.pick([-gap, gap]) * (not material)
    return dice.shuffled([low + shift, low + shift + gap])


def office_day(dice: Dice, year: int, month: int, first: int, last: int) -> date:
    """One on which a court or a firm is open. Thanksgiving and Christmas fall from the 22nd to the 28th."""
    days = (date(year, month, day) for day in range(first, last + 1) if not 22 <= day <= 28)
    return dice.pick([day for day in days if day.weekday() < 5])


def new_year(dice: Dice, year: int) -> list[date]:
    """A day late in the year and one early in the next, in either order."""
    return dice.shuffled([office_day(dice, year, 12, 19, 30), office_day(dice, year + 1, 1, 3, 12)])


def open_value(
    file: Folder, fact: Event, role: str, values: Sequence[Any], lines: Sequence[Line], truth: str
) -> None:
    """Lists the readings of a doubt that is already stated. `truth` has the slot `{value}`."""
    readings = {file.words(truth, value=value): [fact.but(**{role: value})] for value in values}
    file.leave_open(lines, readings)


def two_reports(
    file: Folder,
    fact: Event,
    role: str,
    values: Sequence[Any],
    lines: Sequence[Line],
    truth: str,
    correction: Line | None = None,
) -> None:
    """Two lines give one fact different values. A correction gives up the first for the second."""
    first = fact.but(**{role: values[0]})
    file.state(lines[0], first)
    file.state(lines[1], file.fact(fact.kind, **{role: values[1]}, same=first))
    if correction:
        file.state(correction, file.fact(fact.kind, **{role: values[1]}, replaces=first))
        file.settled.append(fact.but(**{role: values[1]}))
        file.corrected.append((list(lines), file.words(truth, value=values[1])))
    else:
        open_value(file, fact, role, values, lines, truth)


def within(
    file: Folder,
    fact: Event,
    role: str,
    ends: Sequence[Any],
    line: Line,
    truth: str,
    likely: Sequence[Any] = (),
) -> None:
    """A line gives only a range. The readings are its ends, unless likelier values are given."""
    file.state(line, fact.but(**{role: formula("between", *ends)}))
    open_value(file, fact, role, likely or ends, [line], truth)


def unsized(file: Folder, fact: Event, likely: Sequence[Any], lines: Sequence[Line], truth: str) -> None:
    """The lines show that a sum exists, and none gives it."""
    unknown = fact.but(amount=UNKNOWN)
    for line in lines:
        file.state(line, unknown)
    open_value(file, fact, "amount", likely, lines, truth)


def total_and_parts(file: Folder, fact: Event, total: Line, parts: dict[Line, list[Any]], truth: str) -> None:
    """`fact` has the stated total, which its parts miss."""
    file.state(total, fact.but(complete=True))
    for line, amounts in parts.items():
        file.state(line, *(file.fact(fact.kind, part_of=fact, amount=amount) for amount in amounts))
    stated = fact.roles["amount"][0]
    values = [stated, type(stated)(sum(sum(amounts) for amounts in parts.values()))]
    open_value(file, fact, "amount", values, list(dict.fromkeys([total, *parts])), truth)


def misstated(file: Folder, book: Book, account: Account, cents: int, truth: str) -> None:
    """The book's summary gives an account this total, and its journal gives another."""
    account.stated, account.in_doubt = cents - cents % account.rate, True
    readings = {
        file.words(truth, value=as_money(amount), party=account.party): [book.sum(account.party, amount)]
        for amount in map(dollars, (account.stated, account.total))
    }
    file.leave_open([account.summary, *account.rows], readings)


def one_entry(
    file: Folder,
    book: Book,
    account: Account,
    place: int,
    cents: int,
    others: list[Line],
    truth: str,
    number: int | None = None,
) -> None:
    """One entry of a book with no summary has a second figure. `number` is the entry's, if it has one."""
    (day, written), account.in_doubt = account.entries[place], True
    file.settled.append(book.sum(account.party, dollars(account.total - written)))
    readings = {
        file.words(truth, party=account.party, day=day, value=as_money(amount)): [
            book.sum(account.party, amount, book.row_id(number or "{line}"))
        ]
        for amount in map(dollars, (written, cents))
    }
    file.leave_open([account.rows[place], *others], readings)
