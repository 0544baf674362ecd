"""Doubts in a daily sheet of income. Its totals are at hand, and checking them takes some 3,600 additions.

A strong model re-adds a ledger of a few hundred rows unasked, but often takes a sheet's totals on trust. So
these kinds fill most of the top level.
"""

from collections.abc import Sequence
from datetime import date, timedelta
from functools import partial

from sara_abstain.casefiles import takings
from sara_abstain.casefiles.books import Account, Book, spread
from sara_abstain.casefiles.doubts import file_kind
from sara_abstain.casefiles.folder import Folder

sheet_kind = partial(file_kind, "sum_against_parts", "1", "income", "sheet", levels=range(5, 6), turns=22)

_STOPS = [
    "Airport",
    "Bus depot",
    "Factory",
    "Gym",
    "Hospital",
    "Hotel",
    "Mall",
    "Motel",
    "Rest stop",
    "Station",
]
_LETTERS = "ABCDEFGHIJ"


def _sheet(file: Folder, book: Book, columns: Sequence[str], unit: int, least: int) -> Book:
    """Each column comes to between `least` dollars and twice that, in multiples of `unit` cents."""
    first = date(file.year, 1, 1)
    days = [day for count in range(366) if (day := first + timedelta(count)).year == file.year]
    book.daily, book.party_role = True, None
    for column in columns:
        entries = spread(file.dice, file.dice.between(100 * least, 200 * least), days, unit, swing=0.9)
        account = book.open(Account(column, entries, rate=unit))
        account.rows = book.accounts[0].rows
    return book


@sheet_kind("filing", "spouse's income", suits=takings.married)
def vending_sheet(file: Folder, material: bool) -> None:
    """A spouse's income matters only on a joint return."""
    file.joint = material
    file.say(
        "{spouse.first} owns vending machines at ten sites, and I enclose the records of what they took in."
    )
    journal = ("Vending sales by day, {year}", "Money received by {spouse} in {year}, from each site")
    book = _sheet(file, takings.ledger(file, file.spouse, "Site", *journal), _STOPS, 5, 14_000)
    truth = "The {party} site took in {value} in {year}."
    takings.total_misses(file, book, truth, "Vending sales by site, {year}", "Year-end totals for {spouse}")


@sheet_kind("parent", suits=takings.has_a_parent)
def car_wash_sheet(file: Folder, material: bool) -> None:
    owner = takings.client_or_parent(file, material, "car wash", "a self-service car wash", "money")
    journal = ("Car wash sales by day, {year}", "Money received by {owner} in {year}, from each bay")
    bays = [f"Bay {letter}" for letter in _LETTERS]
    book = _sheet(file, takings.ledger(file, owner, "Bay", *journal), bays, 25, 16_000)
    truth = "{party} took in {value} in {year}."
    takings.total_misses(file, book, truth, "Car wash sales by bay, {year}", "Year-end totals for {owner}")


@sheet_kind("investments")
def interest_sheet(file: Folder, material: bool) -> None:
    payee = takings.client_or_plan(
        file, material, "interest", "the records of the loan pool interest that was"
    )
    journal = (
        "Loan pool interest by day, {year}",
        "Interest paid into my {holder} in {year}, from each pool",
    )
    pools = [f"Pool {letter}" for letter in _LETTERS]
    book = _sheet(file, takings.ledger(file, payee, "Loan pool", *journal), pools, 1, 10_000)
    truth = "{party} paid {value} of interest in {year}."
    takings.total_misses(
        file, book, truth, "Loan pool interest summary, {year}", "Year-end totals of the daily interest"
    )
