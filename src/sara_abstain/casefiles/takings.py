"""Books of income, and whose it is. A few hundred dollars matter, if the money is on the client's return."""

from sara_abstain.casefiles import people
from sara_abstain.casefiles.books import Account, Book
from sara_abstain.casefiles.doubts import misstated
from sara_abstain.casefiles.folder import Folder, Setting
from sara_abstain.core.event import Event


def married(setting: Setting) -> bool:
    return setting.married


def has_a_parent(setting: Setting) -> bool:
    return setting.age <= 60


def ledger(file: Folder, payee: object, heading: str, *journal: str) -> Book:
    titles = tuple(map(file.words, journal))
    book = Book(file.name, file.year, Event("payment", patient=payee), "agent", heading, titles)
    return file.books.setdefault(book.name, book)


def client_or_parent(file: Folder, material: bool, place: str, described: str, money: str) -> object:
    """The owner of a place. A parent with a pension is no dependent, whatever else comes in."""
    parent = file.relative("parent")
    file.slots["owner"] = owner = file.client if material else parent
    file.say(
        f"My {{parent.father}}, {{parent}}, and I look after {described}.",
        file.fact(parent.father, agent=parent, patient=file.client),
    )
    # Each owns one property, so that the words are the same in both files.
    owners = [("mine", "me", file.client), ("hers" if parent.female else "his", parent.him, parent)]
    (whose, whom, _), (garage, garages, other) = owners[:: 1 if material else -1]
    file.say(f"The {place} is {whose} alone, and all the {money} goes to {whom}.")
    file.say(f"The garage behind it is {garage} alone, and all of its rent goes to {garages}.")
    people.earns(file, other, "The garage brought in {pay} in {year}.", 1_500, 3_600)
    people.earns(file, parent, "My {parent.father}'s pension came to {pay} in {year}.", 14_000, 30_000)
    return owner


def client_or_plan(file: Folder, material: bool, income: str, enclosed: str) -> object:
    """The payee of an investment. What is paid into a plan is not its beneficiary's income."""
    plan = file.fact("plan", beneficiary=file.client, purpose="retirement")
    holders = [("brokerage account", file.client), ("retirement plan", plan)][:: 1 if material else -1]
    (file.slots["holder"], payee), (other, others_payee) = holders
    small = file.money(400, 1_900)
    file.say(f"I enclose {enclosed} paid into my {{holder}} in {{year}}.")
    file.say(
        f"Another {{small}} in {income} was paid into my {other} in {{year}}.",
        plan,
        file.yearly("payment", small, patient=others_payee),
        small=small,
    )
    return payee


def slip(file: Folder, account: Account) -> int:
    """The cents by which a figure is off, as a whole number of the account's units."""
    return file.dice.between(34_000, 62_000) // account.rate * account.rate


def total_misses(file: Folder, book: Book, truth: str, *summary: str) -> None:
    book.summary, account = tuple(map(file.words, summary)), file.dice.pick(book.accounts)
    misstated(file, book, account, account.total + file.dice.pick([-1, 1]) * slip(file, account), truth)
