"""A book of account: payments between the client's side and several parties, and a total for each party."""

from dataclasses import dataclass, field
from datetime import date
from typing import Any, Literal, NamedTuple

from sara_abstain.core.dice import Dice
from sara_abstain.core.event import Event
from sara_abstain.writing.papers import Line


@dataclass
class Account:
    """All sums are in cents."""

    party: str
    entries: list[tuple[date, int]]
    post: str = ""
    rate: int = 1
    """Every sum is a whole number of hours at this rate."""
    stated: int | None = None
    """The other record's figure for the whole account, where it is not what the entries come to."""
    in_doubt: bool = False
    job_roles: dict[str, Any] = field(default_factory=dict)
    """What the papers say of this party's work, beyond what the book says of everyone's."""
    summary: Line = field(default_factory=lambda: Line(""))
    rows: list[Line] = field(init=False)

    def __post_init__(self) -> None:
        self.rows = [Line("") for _ in self.entries]

    @property
    def total(self) -> int:
        return sum(cents for _, cents in self.entries)


class Working(NamedTuple):
    """The headings of two cells that give a row's amount, and the sign between them."""

    left: str
    sign: Literal["+", "*"]
    right: str
    fixed_count: bool = False
    """Of a product: whether the account's unit is the count, as with shares, and not the price."""


@dataclass
class Book:
    name: str
    """Starts the ids of its facts."""
    year: int
    pattern: Event
    """Any one of its sums, without its party, amount or date."""
    party_role: str | None
    """None if the facts do not name the party, as with the charity behind a deduction."""
    heading: str
    journal: tuple[str, ...]
    """The wordings of a title, and of the lines above the table."""
    summary: tuple[str, ...] = ()
    work: Event | None = None
    """What the sums pay for, without the worker."""
    hourly: bool = False
    """Whether the summary gives hours and a rate in place of a total."""
    numbers: str = ""
    """The heading of a column that numbers the rows."""
    first_number: int = 1
    rule: Line | None = None
    """Says how the rows are numbered."""
    skips_after: Line | None = None
    by_party: bool = False
    """Whether the journal keeps each party's rows together, and not in the order of their numbers."""
    daily: bool = False
    """Whether the journal has a row for each day and a column for each party. The accounts share its rows."""
    working: Working | None = None
    worked_out: dict[Line, int] = field(default_factory=dict)
    """What a row's working comes to, where that is not its amount."""
    accounts: list[Account] = field(default_factory=list)

    def open(self, account: Account) -> Account:
        self.accounts.append(account)
        return account

    def entries(self) -> list[tuple[date, Account, int, Line]]:
        """In the order of their dates, and so of their numbers."""
        entries = [
            (day, account, cents, line)
            for account in self.accounts
            for (day, cents), line in zip(account.entries, account.rows, strict=True)
        ]
        return sorted(entries, key=lambda entry: (entry[0], entry[1].party))

    def row_id(self, number: int | str) -> str:
        return f"{self.name} row {number}"

    def job(self, party: str) -> list[Event]:
        if self.work is None:
            return []
        return [self.work.but(id=f"{self.name} job {party}", agent=party).during(self.year)]

    def sum(self, party: str, amount: object, id: str = "") -> Event:
        roles: dict[str, Any] = {self.party_role: party} if self.party_role and party else {}
        roles |= {"purpose": self.job(party)} if self.work else {}
        name = id or f"{self.name} total {party}"
        return self.pattern.but(id=name, amount=amount, start=date(self.year, 12, 31), **roles)


def spread(
    dice: Dice, cents: int, days: list[date], unit: int = 1, swing: float = 0.7
) -> list[tuple[date, int]]:
    """Uneven payments on these days. Each is a multiple of the unit, and together they come near the sum."""
    weights = [1 - swing + 2 * swing * dice.fraction() for _ in days]
    scale = cents / unit / sum(weights)
    units = [max(1, int(weight * scale)) for weight in weights]
    for index in range(min(cents // unit - sum(units), len(units))):
        units[index] += 1
    return [(day, count * unit) for day, count in zip(days, units, strict=True)]


def scattered(dice: Dice, year: int, count: int, first_month: int = 1, last_month: int = 12) -> list[date]:
    """Working days, spaced through the months."""
    first, last = date(year, first_month, 5).toordinal(), date(year, last_month, 23).toordinal()
    days = (
        date.fromordinal(first + int((n + dice.fraction()) * (last - first) / count)) for n in range(count)
    )
    return [date.fromordinal(day.toordinal() - max(0, day.weekday() - 4)) for day in days]


def dollars(cents: int) -> float:
    return cents // 100 if cents % 100 == 0 else cents / 100
