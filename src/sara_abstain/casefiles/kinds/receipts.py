"""Doubts in a long ledger of income. A few hundred dollars matter, if the money is on the client's return."""

from sara_abstain.casefiles import people
from sara_abstain.casefiles.books import Account, Book, scattered, spread
from sara_abstain.casefiles.doubts import IN_BOOKS, file_kind, misstated
from sara_abstain.casefiles.folder import Folder, Setting
from sara_abstain.core.event import Event

_SIZES = {3: (3, 5), 4: (5, 13), 5: (8, 27)}
"""A ledger's accounts, and the rows of each."""
_SPOUSE = ("filing", "spouse's income")


def _married(setting: Setting) -> bool:
    return setting.married


def _ledger(
    file: Folder, payee: object, heading: str, journal: tuple[str, ...], summary: tuple[str, ...] = ()
) -> Book:
    journal, summary = (tuple(map(file.words, above)) for above in (journal, summary))
    book = Book(file.name, file.year, Event("payment", patient=payee), "agent", heading, journal, summary)
    return file.books.setdefault(book.name, book)


def _account(file: Folder, book: Book, payer: str, rows: int, dollars_a_row: int) -> Account:
    cents = rows * dollars_a_row * file.dice.between(60, 150)
    return book.open(Account(payer, spread(file.dice, cents + 7, scattered(file.dice, file.year, rows))))


def _with_one_slip(file: Folder, book: Book, sign: str, dollars_a_row: int, truth: str) -> None:
    """Fills the ledger. One payer's total is off by the sort of sum that a slip of the pen makes."""
    count, rows = _SIZES[file.level]
    accounts = [_account(file, book, file.cast.firm(sign), rows, dollars_a_row) for _ in range(count)]
    account = file.dice.pick(accounts)
    slip = file.dice.pick([-1, 1]) * file.dice.between(34_000, 62_000)
    misstated(file, book, account, account.total + slip, truth)


def _commissions(file: Folder, material: bool, summary: tuple[str, ...] = ()) -> Book:
    """A spouse's income matters only on a joint return."""
    file.joint = material
    file.say(
        "{spouse.first} sells on commission, and I enclose the records of all that {spouse.he} was paid."
    )
    journal = ("Commission payments, {year}", "Commissions received by {spouse} in {year}")
    return _ledger(file, file.spouse, "Paid by", journal, summary)


@file_kind("sum_against_parts", "1", "income", *_SPOUSE, levels=IN_BOOKS, suits=_married)
def spouse_commissions(file: Folder, material: bool) -> None:
    book = _commissions(file, material, ("Commission summary, {year}", "Commissions of {spouse}, by payer"))
    _with_one_slip(file, book, "Supply", 420, "{party} paid {spouse.first} {value} in all in {year}.")


@file_kind("omission", "1", "income", *_SPOUSE, levels=IN_BOOKS, suits=_married)
def skipped_statement(file: Folder, material: bool) -> None:
    book = _commissions(file, material)
    book.journal += ("{spouse.first}'s statements are numbered in sequence, one for each payment.",)
    book.numbers, book.first_number = "Statement no.", file.dice.between(101, 380)
    account = _account(file, book, file.cast.firm("Supply"), 3 * _SIZES[file.level][1], 700)
    likely = [file.money(250, 450), file.money(950, 1_500)]
    people.skip_a_row(
        file, book, account, likely, "Statement no. {number}, which is missing, was for {value}."
    )


@file_kind(
    "sum_against_parts", "1", "income", "parent", levels=IN_BOOKS, suits=lambda setting: setting.age <= 60
)
def hall_rents(file: Folder, material: bool) -> None:
    """The rent is its owner's income, and a parent with a pension is no dependent in any case."""
    parent = file.relative("parent")
    file.slots["owner"] = owner = file.client if material else parent
    file.say(
        "My {parent.father}, {parent}, and I look after a meeting hall that is rented out by the day.",
        file.fact(parent.father, agent=parent, patient=file.client),
    )
    file.say("It belongs to {whom} alone, and so does all the rent.", whom="me" if material else parent.him)
    people.earns(file, parent, "{parent.first}'s pension came to {pay} in {year}.", 14_000, 30_000)
    journal = ("Hall rent book, {year}", "Rent received by {owner} in {year}")
    book = _ledger(
        file, owner, "Renter", journal, ("Hall rents by renter, {year}", "Year-end totals for {owner}")
    )
    _with_one_slip(file, book, "", 310, "{party} paid {value} in all for the hall in {year}.")


@file_kind("sum_against_parts", "1", "income", levels=IN_BOOKS)
def fund_dividends(file: Folder, material: bool) -> None:
    """What is paid into a plan is not its beneficiary's income."""
    plan = [] if material else [file.fact("plan", beneficiary=file.client, purpose="retirement")]
    file.slots["holder"] = "brokerage account" if material else "retirement plan"
    file.say("I enclose the list of the dividends that were paid into my {holder} in {year}.", *plan)
    book = _ledger(
        file,
        plan[0] if plan else file.client,
        "Fund",
        ("Dividend activity, {year}", "Dividends paid into the {holder} of {client}"),
        ("Dividend summary, {year}", "Dividends for the year by fund, {holder} of {client}"),
    )
    _with_one_slip(file, book, "Income Fund", 390, "{party} paid {value} in dividends in {year}.")
