"""People whom several parts of a file bring in, with what the law needs to know of them."""

from calendar import monthrange
from datetime import date

from sara_abstain.casefiles.books import Book
from sara_abstain.casefiles.cast import Character
from sara_abstain.casefiles.doubts import MATERIAL, unsized
from sara_abstain.casefiles.folder import Folder
from sara_abstain.core.event import Event
from sara_abstain.writing.papers import Line
from sara_abstain.writing.style import Dollars

_HOUSEWORK = ["housekeeper", "cook", "cleaner"]
_CHILDHOOD = ["7", "9", "11", "13", "15"]
"""Ages far enough apart for siblings."""
_PASTIMES = ["is learning the clarinet", "goes to the school down the road", "plays soccer most Saturdays"]


def child_of_client(file: Folder, slot: str = "child") -> tuple[Character, Event]:
    child = file.relative(slot)
    return child, file.fact(child.son, agent=child, patient=file.client)


def at_home(file: Folder, person: Character) -> Event:
    return file.fact("residence", agent=person, patient=file.home).during(file.year)


def child_at_home(file: Folder) -> Character:
    """Says nothing of the child's age or income."""
    child, tie = child_of_client(file)
    file.say(
        "My {child.son} {child.first} <lived with me|was living here with me|lived at home with me> "
        "<for the whole of {year}|all through {year}|all of last year>.",
        tie,
        at_home(file, child),
    )
    return child


def young_child(file: Folder) -> None:
    child, born = child_at_home(file), file.dice.day(file.year - int(file.unused(_CHILDHOOD)))
    file.say(
        "{child.he} was born on {born}, and <has no income|has no income of {child.his} own|earns nothing>.",
        file.fact("birth", agent=child, start=born),
        born=born,
    )
    if file.level > 1:
        file.say(f"{{child.he}} {file.unused(_PASTIMES)}.")


def earns(file: Folder, person: Character, wording: str, low: int, high: int) -> Event:
    """Under this law a relative with no stated income is a dependent, so the letter gives everyone's."""
    income = file.yearly("income", pay := file.money(low, high), agent=person)
    file.say(wording, income, pay=pay, earner=person)
    return income


def grown_child(file: Folder) -> Character:
    """One who lives at home and earns, and so is a dependent only while young enough."""
    child = child_at_home(file)
    job = "<at a bookstore|as a lifeguard|at a coffee shop|as a lab assistant>"
    earns(file, child, f"{{child.he}} <earned|made> {{pay}} <last year|in {{year}}> {job}.", 5_200, 14_000)
    return child


def at_work(file: Folder, worker: Character, months: tuple[int, int] = (1, 12), home: bool = False) -> Event:
    """Work for the client that is on no payroll. The slot `post` says what it is."""
    in_shop = file.setting.trades and file.level < 3 and not home
    post, housework = file.unused(file.trade.posts).lower(), file.unused(_HOUSEWORK)
    article = "an" if post[0] in "aeiou" else "a"
    file.slots["post"] = f"{article} {post} in my business" if in_shop else f"a {housework} in my home"
    last_day = date(file.year, months[1], monthrange(file.year, months[1])[1])
    job = file.fact(
        "service", agent=worker, patient=file.client, start=date(file.year, months[0], 1), end=last_day
    )
    return job if in_shop else job.but(purpose="domestic service")


def helper(file: Folder) -> Event:
    """Introduces a worker, and returns the pay without its amount."""
    job = at_work(file, worker := file.stranger("worker"))
    file.say(
        "<{worker} worked for me|I employed {worker}> part-time as {post} "
        "<all through {year}|for all of last year>.",
        job,
    )
    return file.yearly("payment", [], agent=file.client, patient=worker, purpose=job)


def telling_wages(file: Folder) -> int:
    """Enough wages to move the employer tax by a material amount, with some to spare for rounding."""
    return int((MATERIAL + 6) / file.law.employer_rate)


def two_wages(file: Folder, taxed: bool) -> list[Dollars]:
    """A lower and a higher year's pay. If the gap is not `taxed`, both are past the cap."""
    law, least = file.law, telling_wages(file)
    floor = max(law.domestic_wages, law.employer_wages) + 100
    gap = file.money(least, least * 1.45)
    under = file.money(min(floor, law.wage_cap - least - 100), law.wage_cap - least - 60)
    over = file.money(law.wage_cap + 60, law.wage_cap * 1.35)
    low = under if taxed else over
    return [Dollars(low), Dollars(low + gap)]


def parts_of(file: Folder, total: int, count: int, spread: int = 40) -> list[Dollars]:
    """Each is within about `spread` percent of an even share."""
    weights = [file.dice.between(1000 - 10 * spread, 1000 + 10 * spread) for _ in range(count)]
    parts = [total * weight // sum(weights) for weight in weights[1:]]
    return [Dollars(part) for part in (total - sum(parts), *parts)]


def afterthought(file: Folder, wording: str, **slots: object) -> Line:
    """The client's correction, in a second letter or a postscript."""
    file.paragraph("P.S.")
    return file.record("afterthought", wording, f"P.S. {wording}", **slots)


def skip_a_row(file: Folder, book: Book, rule: str, likely: list[Dollars], paper: str) -> None:
    """A book's numbers skip one, though its rule is that each stands for a payment."""
    entries = book.entries()
    place = file.dice.between(1, len(entries) - 2)
    (*_, before), (*_, after) = entries[place : place + 2]
    book.rule, book.skips_after = Line(rule), before
    party = "" if book.accounts[1:] else book.accounts[0].party
    truth = f"{paper} no. {book.first_number + place + 1}, which is missing, was for {{value}}."
    unsized(file, book.sum(party, [], f"{book.name} skipped"), likely, [book.rule, before, after], truth)
