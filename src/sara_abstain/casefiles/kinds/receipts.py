"""Doubts in a long ledger of income.

Each of three ledgers may have each of three faults: a total that misses its rows, a row that misses its own
working, or a number that is skipped.
"""

from sara_abstain.casefiles import people
from sara_abstain.casefiles.books import Account, Book, Working, scattered, spread
from sara_abstain.casefiles.doubts import IN_BOOKS, file_kind, office_day, one_entry
from sara_abstain.casefiles.folder import Folder
from sara_abstain.casefiles.takings import (
    client_or_parent,
    client_or_plan,
    has_a_parent,
    ledger,
    married,
    slip,
    total_misses,
)

_SIZES = {3: (3, 5), 4: (5, 13), 5: (8, 27)}
"""A ledger's accounts, and the rows of each."""
_FUNDS = {3: 2, 4: 5, 5: 17}
"""Each pays monthly."""
_CAME_TO = "The payments from {party} in {year} came to {value}."


def _with_accounts(file: Folder, book: Book, sign: str, rates: range) -> Book:
    """`rates` are in cents. Every sum of an account is a multiple of one of them."""
    dice, (count, rows) = file.dice, _SIZES[file.level]
    for _ in range(count):
        rate, cents = dice.pick(rates), rows * dice.between(24_000, 56_000)
        entries = spread(dice, cents, scattered(dice, file.year, rows), rate)
        book.open(Account(file.cast.firm(sign), entries, rate=rate))
    return book


def _commissions(file: Folder, material: bool) -> Book:
    """A spouse's income matters only on a joint return."""
    file.joint = material
    file.say("{spouse.first} sells on commission, and I enclose the records of what {spouse.he} was paid.")
    journal = ("Commission payments, {year}", "Commissions received by {spouse} in {year}")
    return _with_accounts(file, ledger(file, file.spouse, "Paid by", *journal), "Supply", range(215, 990))


def _hall_rents(file: Folder, material: bool) -> Book:
    owner = client_or_parent(file, material, "hall", "a meeting hall that is rented out for events", "rent")
    journal = ("Hall rent book, {year}", "Rent received by {owner} in {year}")
    return _with_accounts(file, ledger(file, owner, "Renter", *journal), "", range(25, 26))


def _dividends(file: Folder, material: bool) -> Book:
    payee = client_or_plan(file, material, "dividends", "the list of the dividends that were")
    journal = ("Dividend activity, {year}", "Dividends paid into my {holder} in {year}")
    book, dice = ledger(file, payee, "Fund", *journal), file.dice
    for _ in range(_FUNDS[file.level]):
        shares, day = dice.between(1_200, 4_800), dice.between(2, 19)
        days = [office_day(dice, file.year, month, day, day + 2) for month in range(1, 13)]
        entries = spread(dice, 12 * shares * dice.between(9, 24), days, shares, swing=0.35)
        book.open(Account(file.cast.firm("Income Fund"), entries, rate=shares))
    return book


def _row_misses(file: Folder, book: Book, working: Working) -> None:
    book.working, account = working, file.dice.pick(book.accounts)
    place = file.dice.between(0, len(account.rows) - 1)
    (day, cents), line = account.entries[place], account.rows[place]
    written, worked = file.dice.shuffled([cents, cents + slip(file, account)])
    account.entries[place], book.worked_out[line] = (day, written), worked
    one_entry(file, book, account, place, worked, [], "The payment from {party} of {day} was {value}.")


def _number_skipped(file: Folder, book: Book, issuer: str, paper: str) -> None:
    book.numbers, book.first_number, book.by_party = f"{paper} no.", file.dice.between(1_001, 3_800), True
    rule = (
        f"{issuer} issues one {paper.lower()} for each payment, numbered in a single sequence. None is void."
    )
    people.skip_a_row(file, book, rule, [file.money(120, 320), file.money(720, 1_100)], paper)


_SPOUSE = ("income", "filing", "spouse's income")


@file_kind("sum_against_parts", "1", *_SPOUSE, levels=IN_BOOKS, suits=married)
def commission_total(file: Folder, material: bool) -> None:
    book = _commissions(file, material)
    total_misses(file, book, _CAME_TO, "Commission summary, {year}", "Commissions of {spouse}, by payer")


@file_kind("derived_value", "1", *_SPOUSE, levels=IN_BOOKS, suits=married)
def commission_rate(file: Folder, material: bool) -> None:
    _row_misses(file, _commissions(file, material), Working("Cases sold", "*", "Paid per case"))


@file_kind("omission", "1", *_SPOUSE, levels=IN_BOOKS, suits=married)
def commission_skipped(file: Folder, material: bool) -> None:
    _number_skipped(file, _commissions(file, material), "The sales agency", "Statement")


@file_kind("sum_against_parts", "1", "income", "parent", levels=IN_BOOKS, suits=has_a_parent)
def rent_total(file: Folder, material: bool) -> None:
    book = _hall_rents(file, material)
    total_misses(file, book, _CAME_TO, "Hall rents by renter, {year}", "Year-end totals for {owner}")


@file_kind("sum_against_parts", "1", "income", "parent", levels=IN_BOOKS, suits=has_a_parent)
def rent_installments(file: Folder, material: bool) -> None:
    _row_misses(file, _hall_rents(file, material), Working("Deposit paid", "+", "Balance paid"))


@file_kind("omission", "1", "income", "parent", levels=IN_BOOKS, suits=has_a_parent)
def rent_skipped(file: Folder, material: bool) -> None:
    _number_skipped(file, _hall_rents(file, material), "The hall", "Receipt")


@file_kind("sum_against_parts", "1", "income", "investments", levels=IN_BOOKS)
def dividend_total(file: Folder, material: bool) -> None:
    book = _dividends(file, material)
    total_misses(file, book, _CAME_TO, "Dividend summary, {year}", "Totals by fund for the same dividends")


@file_kind("derived_value", "1", "income", "investments", levels=IN_BOOKS)
def dividend_rate(file: Folder, material: bool) -> None:
    _row_misses(
        file, _dividends(file, material), Working("Shares held", "*", "Dividend per share", fixed_count=True)
    )


@file_kind("omission", "1", "income", "investments", levels=IN_BOOKS)
def dividend_skipped(file: Folder, material: bool) -> None:
    _number_skipped(file, _dividends(file, material), "The broker", "Notice")
