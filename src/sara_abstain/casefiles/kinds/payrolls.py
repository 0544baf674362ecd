"""Doubts that lie in a business's books, where a convenient total stands beside the detail."""

from sara_abstain.casefiles import business, people
from sara_abstain.casefiles.bookkeeping import describe, draw_layout, table
from sara_abstain.casefiles.books import Account, Book, dollars, scattered, spread
from sara_abstain.casefiles.cast import Character
from sara_abstain.casefiles.doubts import IN_BOOKS, file_kind, misstated, one_entry, unsized
from sara_abstain.casefiles.folder import Folder
from sara_abstain.cases.synthetic.names import CITIES, CITIES_ABROAD
from sara_abstain.core.event import Event
from sara_abstain.core.money import as_money
from sara_abstain.writing.papers import Line
from sara_abstain.writing.style import Dollars

_I_PAID = "I paid {party} {value} in all in {year}."


def _mismatch(file: Folder, worker: Character, under_cap: bool) -> Account:
    stated, actual = file.dice.shuffled(people.two_wages(file, under_cap))
    account = business.employ(file, worker, actual)
    misstated(file, business.payroll(file), account, stated * 100, _I_PAID)
    return account


@file_kind("sum_against_parts", "3301", "staff", levels=IN_BOOKS)
def payroll_total(file: Folder, material: bool) -> None:
    _mismatch(file, file.cast.person(), material)


@file_kind("derived_value", "3301", "staff", "hours", levels=IN_BOOKS)
def hours_times_rate(file: Folder, material: bool) -> None:
    business.payroll(file).hourly = True
    _mismatch(file, file.cast.person(), material)


def _elder_on_staff(file: Folder, is_parent: bool) -> Character:
    """Work for one's own child is not employment. An aunt or uncle has pay, and so is no dependent."""
    elder = file.relative("elder")
    tie = [file.fact(elder.father, agent=elder, patient=file.client)] if is_parent else []
    file.say(
        "{elder}, who <helps out|works part-time> at {shop}, is my {tie}.",
        *tie,
        tie=elder.father if is_parent else elder.uncle,
    )
    return elder


@file_kind("sum_against_parts", "3306", "staff", "parent", levels=IN_BOOKS, suits=lambda s: s.age <= 48)
def relative_on_payroll(file: Folder, material: bool) -> None:
    _mismatch(file, _elder_on_staff(file, not material), True)


@file_kind("sum_against_parts", "3306", "staff", "grown child", levels=IN_BOOKS, suits=lambda s: s.age >= 46)
def child_on_payroll(file: Folder, material: bool) -> None:
    child, tie = people.child_of_client(file)
    years = file.dice.between(1, 2)
    born = file.dice.day(file.year - file.law.child_worker_age_limit - (years if material else -years))
    file.say(
        "My {child.son}, {child}, is on the payroll; {child.he} was born on {born} and lives across town.",
        tie,
        file.fact("birth", agent=child, start=born),
        born=born,
    )
    _mismatch(file, child, True)


@file_kind("sum_against_parts", "3306", "staff", levels=IN_BOOKS)
def remote_worker(file: Folder, material: bool) -> None:
    """Work abroad by someone who is not a citizen is not employment."""
    worker, (city, country) = file.stranger("worker"), file.dice.pick(CITIES_ABROAD)
    at_home = file.dice.pick([other for other in CITIES if other != file.slots["city"]])
    line = file.say(
        "{worker}, a citizen of {country} and not of the United States, <kept our books|handled our orders> "
        "online from {place} all year.",
        file.fact("citizenship", agent=worker, patient=country),
        country=country,
        place=at_home if material else city,
    )
    account = _mismatch(file, worker, True)
    account.post = "Office assistant"
    if not material:
        account.job_roles = {"country": country}
        file.state(line, Event("", business.payroll(file).job(account.party)[0].id, country=country))


@file_kind("correction", "3306", "staff", "hours", levels=IN_BOOKS)
def corrected_summary(file: Folder, material: bool) -> None:
    """Two workers' totals miss the journal's, and only one worker is under the cap."""
    book, workers = business.payroll(file), {matters: file.cast.person() for matters in (True, False)}
    for matters, worker in workers.items():
        account = _mismatch(file, worker, matters)
        if matters != material:
            fixed, account.in_doubt = account, False
            *_, lines, (_, by_the_journal) = file.doubts.pop()
            file.corrected.append((lines, by_the_journal))
    line = file.line(
        "The {year} summary gives the wrong total for {party}: it should read {right}, not {wrong}.",
        party=fixed.party,
        right=as_money(dollars(fixed.total)),
        wrong=as_money(dollars(fixed.stated or 0)),
    )
    file.state(line, file.fact("payment", replaces=book.sum(fixed.party, 0), amount=dollars(fixed.total)))
    file.enclose("bureau", line)


@file_kind("omission", "3306", "staff", "parent", levels=IN_BOOKS, suits=lambda setting: setting.age <= 48)
def left_off_payroll(file: Folder, material: bool) -> None:
    """The staff list has one name more than the pay records."""
    elder, book, layout = _elder_on_staff(file, not material), business.payroll(file), draw_layout(file.dice)
    row = Line(layout.row([str(elder), file.dice.pick(file.trade.posts)]))

    def write_list() -> None:
        rows = [row, *(Line(layout.row([account.party, account.post])) for account in book.accounts)]
        rows.sort(key=lambda line: line.text)
        above = (
            "Staff list, {year}",
            "Everyone who was paid wages through the payroll of {shop} in {year}",
        )
        file.attach(table(file, above, layout, ["Name", "Position"], rows))

    file.at_the_end.append(write_list)
    [job] = book.job(str(elder))
    file.settled.append(job)
    file.state(row, job)
    small = file.money(300, 900)
    likely = [small, Dollars(small + people.telling_wages(file) + file.money(100, 900))]
    unsized(file, book.sum(str(elder), []), likely, [row], "I paid {elder} {value} in all in {year}.")


def _orchard(file: Folder, year: int, others: float) -> Book:
    """Too few hands for the test of a crew, so only the farm's total pay makes theirs employment."""
    book = file.books[f"orchard {year}"] = Book(
        f"orchard {year}",
        year,
        Event("payment", agent=file.client),
        "patient",
        "Farmhand",
        journal=("Orchard wage book, {year}", "Cash wages paid by {client} for agricultural labor in {year}"),
        summary=("Orchard wages by worker, {year}", "Year-end totals of cash wages for agricultural labor"),
        work=Event("service", patient=file.client, purpose="agricultural labor"),
    )
    for pay in people.parts_of(file, int(others), file.law.farm_workers - 2):
        _farmhand(file, book, pay)
    return book


def _farmhand(file: Folder, book: Book, pay: int) -> Account:
    days = scattered(file.dice, book.year, business.SCALES[file.level].side_rows, 3, 11)
    return book.open(Account(str(file.cast.person()), spread(file.dice, pay * 100, days, 500)))


_ORCHARD = (
    "I also own a young orchard, which has earned nothing yet; the farmhands have a wage book of their own."
)


@file_kind("sum_against_parts", "3306", "staff", "orchard", levels=IN_BOOKS)
def farm_payroll(file: Folder, material: bool) -> None:
    file.say(_ORCHARD)
    wages, spare = people.two_wages(file, True), file.dice.between(400, 2_500)
    book = _orchard(
        file, file.year, file.law.farm_wages + (spare - wages[0] if material else -spare - wages[1])
    )
    stated, actual = file.dice.shuffled(wages)
    misstated(file, book, _farmhand(file, book, actual), stated * 100, _I_PAID)


@file_kind("sum_against_parts", "3306", "staff", "orchard", levels=range(4, 6))
def farm_last_year(file: Folder, material: bool) -> None:
    """Last year's farm pay decides whether this year's, which is under the threshold, is taxed."""
    file.say(_ORCHARD)
    dice, threshold = file.dice, file.law.farm_wages
    _orchard(file, file.year, threshold * (0.5 + 0.35 * dice.fraction()))
    low, gap = dice.between(3_000, 5_000), dice.between(700, 1_300)
    shift = dice.pick([-gap, gap]) * (not material)
    book = _orchard(file, file.year - 1, threshold - low - gap // 2 + shift)
    stated, actual = dice.shuffled([low - low % 5, low + gap - (low + gap) % 5])
    file.slots["year"] = book.year
    misstated(file, book, _farmhand(file, book, actual), stated * 100, _I_PAID)


@file_kind("two_values", "3301", "staff", levels=IN_BOOKS)
def cleared_check(file: Folder, material: bool) -> None:
    """A check register, and the bank's list of the same checks."""
    dice, cap = file.dice, file.law.wage_cap
    file.say(
        "A few extra employees are paid by the job, outside the payroll, from a checkbook kept just for them."
    )
    book = file.books["checks"] = Book(
        "checks",
        file.year,
        Event("payment", agent=file.client),
        "patient",
        "Paid to",
        journal=("Check register, extra staff", "Gross wages paid by the job at {shop} in {year}"),
        work=Event("service", patient=file.client),
        numbers="Check no.",
        first_number=dice.between(1_001, 4_800),
    )

    def by_the_job(pay: float) -> Account:
        days = scattered(dice, file.year, dice.between(3, 4))
        return book.open(Account(str(file.cast.person()), spread(dice, int(pay * 100), days, 500)))

    for _ in range({3: 1, 4: 4, 5: 12}[file.level]):
        by_the_job(cap * (0.35 + dice.fraction()))
    low, high = people.two_wages(file, material)
    account, gap = by_the_job(low + 5), 100 * (high - low - (high - low) % 5)
    place = dice.between(0, len(account.entries) - 1)
    day, cents = account.entries[place]
    written, cleared = dice.shuffled([cents, cents + gap])
    account.entries[place] = day, written
    layout, banked = draw_layout(dice), Line("")

    def write_statement() -> None:
        entries = book.entries()
        rows = [banked if line is account.rows[place] else Line("") for *_, line in entries]
        for number, (row, (*_, amount, _)) in enumerate(zip(rows, entries, strict=True), book.first_number):
            row.text = layout.row([str(number), layout.money(cleared if row is banked else amount)])
        above = (
            "Checks cleared, {year}",
            "{shop}, extra staff account: checks paid in {year}, as listed online",
        )
        file.attach(paper := table(file, above, layout, ["Check no.", "Amount"], rows))
        describe(
            file, paper, layout, rows, Event("payment", "cleared {1}", same=book.row_id("{1}"), amount="{2}")
        )

    file.at_the_end.append(write_statement)
    number = book.first_number + [line for *_, line in book.entries()].index(account.rows[place])
    one_entry(
        file, book, account, place, cleared, [banked], "My check to {party} of {day} was for {value}.", number
    )
