"""Doubts about whether the client paid over half the cost of a shared home, and so heads the household."""

from sara_abstain.casefiles import people
from sara_abstain.casefiles.books import Account, Book, scattered, spread
from sara_abstain.casefiles.business import SCALES
from sara_abstain.casefiles.cast import Character
from sara_abstain.casefiles.doubts import IN_BOOKS, file_kind, misstated, straddle, total_and_parts, within
from sara_abstain.casefiles.folder import Folder, Setting
from sara_abstain.core.event import Event
from sara_abstain.writing.style import Dollars

_ABOUT = ("home", "home shared", "sibling")
_I_PAID = "I paid {value} toward the house in {year}."


def _single_parent(setting: Setting) -> bool:
    return not setting.married and setting.age <= 52


def _shared_home(file: Folder) -> Character:
    file.paragraph("family")
    people.young_child(file)
    file.paragraph("home")
    sibling = file.relative("sibling")
    file.say(
        "My {sibling.brother} {sibling.first} lived there too, all year, and we <split|shared> the costs.",
        file.fact(sibling.brother, agent=sibling, patient=file.client),
        people.at_home(file, sibling),
    )
    people.earns(file, sibling, "{sibling.he} <earned|had a salary of> {pay} in {year}.", 34_000, 70_000)
    return sibling


def _percents(file: Folder, material: bool) -> list[int]:
    """Never exactly half."""
    return [percent + (percent > 49) for percent in straddle(file.dice, 49, 12, material, margin=3)]


def _cost(file: Folder) -> tuple[Dollars, Event]:
    cost = Dollars(100 * file.dice.between(190, 340))
    return cost, file.yearly("home_cost", cost, patient=file.home)


def _share(file: Folder) -> Event:
    return file.fact("maintenance", agent=file.client, patient=file.home).during(file.year)


@file_kind("bounded_value", "2", "home", *_ABOUT, suits=_single_parent)
def rough_share(file: Folder, material: bool) -> None:
    _shared_home(file)
    low = 45 + file.dice.pick([-10, 10]) * (not material)
    ends = [low - 5 * file.dice.between(0, 1) * (low < 50), low + 10 + 5 * file.dice.between(0, 1)]
    ends[1] = min(ends[1], 45) if low < 45 else ends[1]
    line = file.say(
        "<We kept no accounts, but|We never added it up, but> I paid somewhere between {low} and {high} "
        "percent of the household costs that year.",
        low=ends[0],
        high=ends[1],
    )
    within(
        file, _share(file), "amount", ends, line, "I paid {value} percent of the cost of the home in {year}."
    )


@file_kind("derived_value", "2", "home", *_ABOUT, suits=_single_parent)
def share_against_dollars(file: Folder, material: bool) -> None:
    _shared_home(file)
    (stated, implied), (cost, whole) = _percents(file, material), _cost(file)
    paid = Dollars(cost * implied // 100)
    lines = [
        file.say(
            "<My share of the costs for {year} was {stated} percent.|In {year} I paid {stated} percent of "
            "the costs.>",
            stated=stated,
        ),
        file.record(
            "manager",
            "The whole cost of running the home in {year} was {cost}, of which you paid {paid}.",
            "<The house cost|Keeping up the home cost> {cost} in all that year, and I put in {paid}.",
            whole,
            cost=cost,
            paid=paid,
        ),
    ]
    payment = file.yearly("payment", paid, agent=file.client, purpose=file.home)
    file.state(lines[0], _share(file).but(amount=stated))
    file.state(lines[1], payment)
    amounts = [Dollars(cost * stated // 100), paid]
    readings = {file.words(_I_PAID, value=amount): [payment.but(amount=amount)] for amount in amounts}
    file.leave_open(lines, readings)


@file_kind("sum_against_parts", "2", "home", *_ABOUT, suits=_single_parent)
def home_payments(file: Folder, material: bool) -> None:
    _shared_home(file)
    cost, whole = _cost(file)
    stated, actual = (Dollars(cost * percent // 100) for percent in _percents(file, material))
    file.say("The home cost {cost} to keep up in {year}.", whole, cost=cost)
    total = file.say("<My own part came to|Of that I paid> {stated}.", stated=stated)
    utilities, repairs = file.money(1_100, 2_100), file.money(300, 900)
    parts = [Dollars(actual - utilities - repairs), utilities, repairs]
    listed = file.record(
        "manager",
        "Your payments for {year} consisted of {parts[0]} in rent, {parts[1]} for utilities and {parts[2]} "
        "for "
        "upkeep, and nothing else.",
        "That is made up of {parts[0]} in rent, {parts[1]} for utilities and {parts[2]} for upkeep.",
        parts=parts,
    )
    payment = file.yearly("payment", stated, agent=file.client, purpose=file.home)
    total_and_parts(file, payment, total, {listed: parts}, _I_PAID)


@file_kind("sum_against_parts", "2", "home", *_ABOUT, levels=IN_BOOKS, suits=_single_parent)
def household_accounts(file: Folder, material: bool) -> None:
    sibling, dice = _shared_home(file), file.dice
    file.say("No one else paid toward the home, and I enclose our household accounts.")
    book = file.books["house"] = Book(
        "house",
        file.year,
        Event("payment", purpose=file.home),
        "agent",
        "Paid by",
        journal=("Household accounts, {year}", "All rent and bills for {home}, and who paid them"),
        summary=("Household costs by payer, {year}", "What each of us paid toward {home}"),
    )
    theirs, rows = dice.between(11_000, 17_000), 2 * SCALES[file.level].side_rows
    stated, actual = (theirs * 100 * percent // (100 - percent) for percent in _percents(file, material))
    book.open(Account(str(sibling), spread(dice, theirs * 100 + 37, scattered(dice, file.year, rows))))
    own = book.open(Account(str(file.client), spread(dice, actual, scattered(dice, file.year, rows))))
    misstated(file, book, own, stated, _I_PAID)
