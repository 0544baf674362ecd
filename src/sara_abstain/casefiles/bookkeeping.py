"""Writes a book out as a journal and its summary. Their gold facts describe one row, as `checked`'s do."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import cache
from typing import NamedTuple

from sara_abstain.casefiles.books import Account, Book, Working, dollars
from sara_abstain.casefiles.folder import Folder
from sara_abstain.core.dice import Dice
from sara_abstain.core.event import Event, Formula, formula
from sara_abstain.writing.papers import Line, Paper
from sara_abstain.writing.style import MONTHS

_COMPLETE = "Every payment of {year} is listed, for each name that appears below."
_EVERY_DAY = "The sheet is complete for {year}, and each figure is the whole sum for its day."
_DAYS = ["{y}-{m:02}-{d:02}", "{m:02}/{d:02}/{y}", "{m}/{d}/{y}", "{d} {month:.3} {y}"]


class Layout(NamedTuple):
    separator: str
    row: Callable[[Sequence[str]], str]
    money: Callable[[int], str]
    day: Callable[[date], str]


def draw_layout(dice: Dice) -> Layout:
    separator, days = dice.pick(["|", ",", ";"]), dice.pick(_DAYS)
    money = ("${:,.2f}" if dice.chance(0.5) else "{:,.2f}") if separator == "|" else "{:.2f}"
    return Layout(
        separator,
        (lambda cells: f"| {' | '.join(cells)} |") if separator == "|" else separator.join,
        lambda cents: money.format(cents / 100),
        cache(lambda day: days.format(y=day.year, m=day.month, d=day.day, month=MONTHS[day.month - 1])),
    )


def table(file: Folder, above: Sequence[str], layout: Layout, headings: list[str], rows: list[Line]) -> Paper:
    title, *preface = (file.words(wording) for wording in above)
    return Paper(title, [*map(Line, preface), Line(layout.row(headings)), *rows])


def describe(file: Folder, paper: Paper, layout: Layout, rows: list[Line], *templates: Event) -> None:
    """Each template stands for a fact of every row."""
    for template in templates:
        file.state(paper.lines[-len(rows) - 2], template)
        file.tables.append((template, rows, layout.separator))
        file.notes.append(formula("date_order_", template, "month first"))


def write_book(file: Folder, book: Book) -> None:
    dice = file.scene(f"{book.name} book")
    file.slots["year"] = book.year
    for account in book.accounts:
        file.settled += [job.but(**account.job_roles) for job in book.job(account.party)]
        if not account.in_doubt:
            file.settled.append(book.sum(account.party, dollars(account.total)))
    papers = [(_sheet if book.daily else _journal)(file, book, draw_layout(dice))]
    papers += [_summary(file, book, draw_layout(dice))] if book.summary else []
    file.attach(*dice.shuffled(papers))


def _journal(file: Folder, book: Book, layout: Layout) -> Paper:
    entries, number = book.entries(), book.first_number
    for day, account, cents, line in entries:
        cells = [layout.day(day), account.party, layout.money(cents)]
        if book.working:
            cells[2:2] = _working(file.dice, book.working, account, book.worked_out.get(line, cents), layout)
        line.text = layout.row([str(number), *cells] if book.numbers else cells)
        number += 1 + (line is book.skips_after)
    if book.by_party:
        entries.sort(key=lambda entry: entry[1].party)
    rows = [line for *_, line in entries]
    first = [book.numbers] * bool(book.numbers)
    headings = [*first, "Date", book.heading, *(book.working or ())[:3:2], "Amount"]
    # Otherwise a summary that is higher could be read as holding payments that the journal does not cover.
    whole = (_COMPLETE,) * bool(book.summary)
    paper = table(file, book.journal + whole, layout, headings, rows)
    if book.rule:
        paper.lines.insert(-len(rows) - 1, book.rule)

    when, who, amount = (f"{{{column}}}" for column in (len(first) + 1, len(first) + 2, len(headings)))
    row = book.sum(who, amount, book.row_id("{1}" if first else "{line}")).but(start=when)
    templates = [row.but(part_of=book.sum(who, 0))] if book.summary else [row, *book.job(who)]
    if book.working:
        worked = _of_cells(len(headings) - 2, book.working.sign)
        templates.append(Event(row.kind, f"{row.id} worked", same=row, amount=worked))
    if book.rule:
        file.notes.append(formula("numbered_", row, 1))
    describe(file, paper, layout, rows, *templates)
    return paper


def _sheet(file: Folder, book: Book, layout: Layout) -> Paper:
    rows, parties = book.accounts[0].rows, [account.party for account in book.accounts]
    for line, *entries in zip(rows, *(account.entries for account in book.accounts), strict=True):
        line.text = layout.row([layout.day(entries[0][0]), *(layout.money(cents) for _, cents in entries)])
    paper = table(file, (*book.journal, _EVERY_DAY), layout, ["Date", *parties], rows)
    cells = (
        book.sum(party, f"{{{column}}}", book.row_id(f"{{line}} {party}")).but(
            start="{1}", part_of=book.sum(party, 0)
        )
        for column, party in enumerate(parties, 2)
    )
    describe(file, paper, layout, rows, *cells)
    return paper


def _working(dice: Dice, working: Working, account: Account, cents: int, layout: Layout) -> list[str]:
    if working.sign == "*":
        count, price = [cents // account.rate, account.rate][:: -1 if working.fixed_count else 1]
        return [str(count), layout.money(price)]
    part = dice.between(cents // 5, cents * 4 // 5) // account.rate * account.rate
    return [layout.money(part), layout.money(cents - part)]


def _of_cells(left: int, sign: str) -> Formula:
    return Formula(f'"{{{left}}}"{sign}"{{{left + 1}}}"')


def _summary(file: Folder, book: Book, layout: Layout) -> Paper:
    accounts = sorted(book.accounts, key=lambda account: account.party.split()[:: -1 if book.work else 1])
    posts = any(account.post for account in accounts)
    for account in accounts:
        cells = [account.party, *[account.post] * posts, *_figures(book, account, layout)]
        account.summary.text = layout.row(cells)
    figures = ["Hours paid", "Hourly rate"] if book.hourly else [f"Total for {book.year}"]
    headings = [book.heading, *["Position"] * posts, *figures]
    rows = [account.summary for account in accounts]
    paper = table(file, book.summary, layout, headings, rows)

    last = len(headings)
    amount = _of_cells(last - 1, "*") if book.hourly else f"{{{last}}}"
    describe(file, paper, layout, rows, book.sum("{1}", amount).but(complete=True), *book.job("{1}"))
    return paper


def _figures(book: Book, account: Account, layout: Layout) -> list[str]:
    cents = account.total if account.stated is None else account.stated
    return [str(cents // account.rate), layout.money(account.rate)] if book.hourly else [layout.money(cents)]
