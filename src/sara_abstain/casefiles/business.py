"""The books of the client's business, whose size sets a level's length."""

from datetime import date, timedelta
from functools import cache
from typing import NamedTuple

from sara_abstain.casefiles.books import Account, Book, scattered, spread
from sara_abstain.casefiles.cast import Character
from sara_abstain.casefiles.folder import Folder
from sara_abstain.core.event import Event


class Scale(NamedTuple):
    staff: int
    weeks_between_paydays: int
    rows: int
    """In all the books. Last year's payroll takes up what the others leave."""
    customers: int
    side_rows: int
    """In one account of a smaller book."""


SCALES = {3: Scale(7, 4, 0, 0, 4), 4: Scale(11, 2, 530, 6, 8), 5: Scale(40, 2, 1_980, 18, 17)}


def payroll(file: Folder, year: int | None = None) -> Book:
    year = year or file.year
    book = Book(
        f"payroll {year}",
        year,
        Event("payment", agent=file.client),
        "patient",
        "Employee",
        journal=(
            "Payroll journal, {year}",
            "{shop}, {client}, proprietor",
            "<Gross wages by pay date|Paychecks before deductions>, for {year}",
        ),
        summary=(
            "Year-end payroll summary, {year}",
            "Prepared by {bureau} for {shop}",
            "<Gross pay by employee|Each employee's pay before deductions>, for the calendar year {year}",
        ),
        work=Event("service", patient=file.client),
    )
    return file.books.setdefault(book.name, book)


def employ(file: Folder, worker: Character, pay: float, year: int | None = None) -> Account:
    """Puts a worker on the payroll, for about this many dollars."""
    dice, book = file.dice, payroll(file, year)
    days = _paydays(book.year, SCALES[file.level].weeks_between_paydays)
    served = dice.between(len(days) * 2 // 3, len(days))
    first = dice.pick([0, len(days) - served, dice.between(0, len(days) - served)])
    rate, post = 25 * dice.between(44, 78), dice.pick([file.trade.posts[0], *file.trade.posts])
    post = post if book.accounts else file.trade.posts[0]
    entries = spread(dice, int(pay * 100), days[first : first + served], rate, swing=0.4)
    return book.open(Account(str(worker), entries, post, rate))


@cache
def _paydays(year: int, weeks_apart: int) -> list[date]:
    friday = date(year, 1, 8) + timedelta((4 - date(year, 1, 8).weekday()) % 7)
    days = (friday + timedelta(weeks=week) for week in range(0, 52, weeks_apart))
    return [day - timedelta((day.month, day.day) in ((7, 4), (12, 25))) for day in days if day.year == year]


def staff_the_business(file: Folder) -> None:
    dice, scale, cap = file.scene("staff"), SCALES[file.level], file.law.wage_cap

    def pay() -> float:
        return cap * dice.pick([0.3 + 0.68 * dice.fraction(), 1.02 + 1.4 * dice.fraction() ** 2])

    if any(book.daily for book in file.books.values()):  # A sheet takes up the room of most of the staff.
        scale = scale._replace(staff=scale.staff * 2 // 5)
    staff = [file.cast.person() for _ in range(scale.staff)]
    for worker in staff[max(0, len(payroll(file).accounts) - 1) :]:
        employ(file, worker, pay())
    posts = {account.party: account.post for account in payroll(file).accounts}
    spare = scale.rows - sum(len(account.rows) for book in file.books.values() for account in book.accounts)
    for worker in staff[::-1][: max(scale.staff // 3, spare // 22)] if scale.rows else []:
        account = employ(file, worker, pay(), file.year - 1)
        account.post = posts.get(account.party, account.post)


def sales(file: Folder) -> None:
    """Receipts that would cover the payroll. They are the same in both members of a pair."""
    dice, scale = file.dice, SCALES[file.level]
    book = file.books["sales"] = Book(
        "sales",
        file.year,
        Event("payment", patient=file.client),
        "agent",
        "Customer",
        journal=(
            "Receipts ledger, {year}",
            "{shop}",
            "<All payments received|Money in> from customers in {year}",
        ),
        summary=(
            "Sales by customer, {year}",
            "{shop}",
            "Amounts received from each customer in the year",
        ),
    )
    each = scale.staff * file.law.wage_cap * 2.4 / scale.customers
    for _ in range(scale.customers):
        days = scattered(dice, file.year, dice.between(scale.side_rows, scale.side_rows + 6))
        customer = file.cast.firm(dice.pick(file.trade.customers))
        book.open(Account(customer, spread(dice, dice.between(int(each * 55), int(each * 150)), days)))


def gifts(file: Folder, giver: Character, name: str) -> Book:
    """A book of deductible gifts, with an account for each of a few charities."""
    dice = file.dice
    book = file.books[name] = Book(
        name,
        file.year,
        Event("deduction", agent=giver),
        None,
        "Charity",
        journal=(
            "Donation receipts, {year}",
            f"Deductible gifts made by {giver} in {{year}}",
        ),
        summary=("Giving statement, {year}", f"Deductible gifts made by {giver}, totaled by charity"),
    )
    for _ in range(file.level - 2):
        give(file, book, dice.between(900, 4_200))
    return book


def give(file: Folder, book: Book, amount: int) -> Account:
    days = scattered(file.dice, file.year, SCALES[file.level].side_rows)
    return book.open(Account(file.cast.charity(), spread(file.dice, amount * 100, days, 500)))
