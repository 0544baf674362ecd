"""The parts of a file that are in no doubt. They leave alone whatever subjects its doubts have taken."""

import math

from sara_abstain.casefiles import business, people
from sara_abstain.casefiles.bookkeeping import write_book
from sara_abstain.casefiles.cast import Character
from sara_abstain.casefiles.folder import Folder
from sara_abstain.core.event import Event
from sara_abstain.writing.papers import Line, Paper

_OCCUPATIONS = {
    50_000: ["a receptionist", "a mailroom clerk", "an office assistant"],
    95_000: ["a buyer", "an office manager", "an analyst", "a recruiter"],
    160_000: ["an engineer", "a sales manager", "a project manager"],
    math.inf: ["a vice president", "head of sales", "chief financial officer"],
}
"""By the most that each pays."""
_QUARTERS = ["January to March", "April to June", "July to September", "October to December"]


def complete(file: Folder) -> None:
    _frame(file)
    form = [*_about_client(file), *_marriage(file)]
    _home(file)
    _income(file)
    _deductions(file)
    _interest(file)
    _family(file)
    _help_at_home(file)
    _lease(file)
    if file.level >= 3:
        _staff(file)
    for book in list(file.books.values()):
        write_book(file, book)
    for write in file.at_the_end:
        file.scene(write.__name__)
        write()
    if file.level >= 2:
        _intake(file, form)


def _frame(file: Folder) -> None:
    file.scene("frame", "opening")
    file.say("{written}")
    file.say("{greeting}")
    file.say(
        "<Would you work out my tax for {year}?|I need help with my return for {year}.|Thank you for "
        "agreeing "
        "to do my taxes for {year}.|Here is how {year} went, for my tax return.>"
    )
    file.say(
        "<I am sorry to be so close to the deadline.|I tried the forms myself and soon gave up.|It has been "
        "a busy year.|The office that I used before has closed.|I have put down all that I can think of.>"
    )
    if file.level >= 2:
        file.say(
            "<The papers are in no particular order, I am afraid.|I have kept copies of what I am sending.|I "
            "filled in your form as well as I could.>"
        )
    file.paragraph("closing")
    file.say(
        "<I think that covers the year, though I am never sure what counts.|I hope that I have not buried "
        "you in "
        "detail.|There is nothing else that I can think of.|That is the whole story, as far as I "
        "know.>"
    )
    file.say(
        "<Afternoons are the best time to reach me.|Please let me know what I owe as soon as you can.|I "
        "would "
        "like to file before the middle of April.|Do call if any of this is hard to follow.>"
    )
    file.say("<Many thanks|Sincerely|Best regards|With thanks>, {client}")


def _about_client(file: Folder) -> list[Line]:
    dice = file.scene("client", "self")
    if "birth" in file.taken:
        return []
    birth = file.fact("birth", agent=file.client, start=(born := dice.day(file.year - file.setting.age)))
    if file.level == 1:
        file.say("<I was born on|My date of birth is> {born}.", birth, born=born)
    return [file.line("Date of birth: {born}", birth, born=born)] if file.level > 1 else []


def _marriage(file: Folder) -> list[Line]:
    dice = file.scene("marriage", "marriage")
    if "marriage" in file.taken:
        return []
    if not file.setting.married:
        file.say("<I have never married.|I am single, and always have been.>")
        return [Line("Marital status: single")]
    file.paragraph("marriage", leads=True)
    couple = [file.client, file.spouse]
    wed = dice.day(file.year - max(4, file.setting.age - dice.between(24, 32)), 4, 10)
    marriage = file.fact("marriage", agent=couple, start=wed)
    file.say(
        "<I married my {spouse.husband}, {spouse}, on {wed}.|My {spouse.husband}, {spouse}, and I were "
        "married "
        "on {wed}.>",
        marriage,
        wed=wed,
    )
    filing = file.fact("joint_return" if file.joint else "separate_return", agent=couple).during(file.year)
    how = "<jointly|a joint return>" if file.joint else "<separately|separate returns>"
    file.say(f"We <are filing|have decided to file> {how} for {{year}}.", filing)
    if "living together" not in file.taken:
        together = "{spouse.first} and I lived together <all year|throughout the year>."
        file.say(together, people.at_home(file, file.spouse))
    if "spouse's income" not in file.taken:
        _salary(file, file.spouse, "{spouse.first}", file.money(24_000, 78_000), file.level >= 3)
    if file.level == 1:
        return []
    status = "married, filing " + ("jointly" if file.joint else "separately")
    return [file.line(f"Marital status: {status}", filing), file.line("Spouse: {spouse}", marriage)]


def _home(file: Folder) -> None:
    file.scene("home", "home")
    file.paragraph("home", leads=True)
    stay = people.at_home(file, file.client)
    file.say("<I lived at {home} for all of {year}.|My home all through {year} was {home}, in {city}.>", stay)
    if "home" in file.taken:
        return
    upkeep = file.fact("maintenance", agent=file.client, patient=file.home).during(file.year)
    alone = "I <paid|covered> <all the costs of running it|the whole cost of keeping it up> myself."
    file.say("All the household bills came out of my own account." if file.setting.married else alone, upkeep)


def _income(file: Folder) -> None:
    file.scene("income", "income")
    file.paragraph("income", leads=True)
    if not file.setting.trades:
        usual = file.money(52_000, 150_000)
        _salary(file, file.client, "I", file.income or usual, file.level >= 2)
        return
    file.say("<I am the sole owner of a {trade} called {shop}.|I own my business, {shop}, with no partners.>")
    if file.level >= 4:
        file.say(
            "<Every payment from a customer is in the enclosed ledger.|The enclosed ledger shows all that it "
            "took in.>"
        )
        business.sales(file)
        return
    usual = file.money(125_000, 235_000)
    takings = file.yearly("income", amount := file.income or usual, agent=file.client)
    file.say(
        "It <took in|had receipts of> {amount} <in {year}|last year>.",
        takings,
        amount=amount,
    )
    file.say(
        "<Business was steadier than I had feared.|Most of our customers have been with us for years.|It "
        "keeps me "
        "busy six days a week.>"
    )
    if file.has_room:
        _by_quarter(file, "takings", takings, "Receipts")


def _salary(file: Folder, earner: Character, called: str, pay: int, with_statement: bool) -> None:
    firm = file.cast.firm(file.dice.pick(["Logistics", "Software", "Foods"]))
    posts = next(posts for most, posts in _OCCUPATIONS.items() if pay <= most)
    file.slots |= {"earner": earner, "payer": firm, "post": file.dice.pick(posts)}
    salary = file.yearly("income", pay, agent=earner)
    file.say(
        called + " <earned|drew|was paid> a salary of {pay} <in {year}|last year> as {post} at {payer}.",
        salary,
        pay=pay,
    )
    if earner is file.client:
        file.say(
            "<It is a good place to work, on the whole.|The commute is long, but I like the job.|I have been "
            "there for some years now.>"
        )
    if with_statement and file.has_room:
        _by_quarter(file, "wages", salary, "Gross salary")


def _by_quarter(file: Folder, source: str, year: Event, what: str) -> None:
    """A statement whose parts agree with its total, and with the letter."""
    [total] = year.roles["amount"]
    body = []
    for quarter, amount in zip(_QUARTERS, people.parts_of(file, total, 4, spread=8), strict=True):
        body.append(file.line(f"{what}, {quarter}: {{amount}}", amount=amount))
        file.state(body[-1], file.fact("income", part_of=year, amount=amount))
    body.append(file.line(f"{what} for the year: {{total}}", year, total=total))
    file.enclose(source, *body)


def _interest(file: Folder) -> None:
    dice = file.scene("interest", "income")
    if dice.chance(0.5 if file.level == 1 else 0.8):
        source = "<interest on a savings bond|dividends on some shares|interest on a certificate of deposit>"
        people.earns(file, file.client, f"I also received {{pay}} in {source} during {{year}}.", 180, 2_400)


def _deductions(file: Folder) -> None:
    file.scene("deductions", "deductions")
    file.paragraph("deductions", leads=True)
    if not file.setting.itemizes:
        file.say(
            "<I have nothing to itemize.|I will take the standard deduction, as usual.|I do not itemize.>",
            file.fact("standard_deduction", agent=file.client).during(file.year),
        )
    elif file.level >= 4:
        file.say("I itemize, and I enclose the records of my gifts to charity.")
        business.gifts(file, file.client, "gifts")
    else:
        file.slots |= {"charity": file.cast.charity(), "gift": (gift := file.money(4_000, 15_000))}
        deduction = file.yearly("deduction", gift, agent=file.client)
        file.say(
            "I <itemize, and|want to itemize:> I made a deductible gift of {gift} to {charity} in {year}.",
            deduction,
        )
        if file.has_room:
            file.enclose("charity", file.line("Amount received in {year}: {gift}", deduction))


def _family(file: Folder) -> None:
    """Ordinary relatives, so that a doubt is not the only such thing in the file."""
    dice = file.scene("children", "family")
    for _ in range(1 + (file.level > 1)):
        if file.setting.age <= 52 and dice.chance(0.35 if file.level == 1 else 0.6):
            people.young_child(file)
    dice = file.scene("parent", "family")
    if file.setting.age <= 62 and "parent" not in file.taken and dice.chance(0.5 if file.level == 1 else 0.9):
        parent = file.relative("parent")
        file.say(
            "My {parent.father}, {parent.first}, lives <in a retirement community|on {parent.his} own|in a "
            "small condo> <two hours away|across town|by the lake|in the next county>, and I <visit most "
            "weekends|call most evenings|go over when I can>.",
            file.fact(parent.father, agent=parent, patient=file.client),
        )
        people.earns(file, parent, "{parent.he} had a pension of {pay} in {year}.", 14_000, 30_000)
    dice = file.scene("sibling", "family")
    if file.level > 1 and "sibling" not in file.taken and dice.chance(0.8):
        sibling = file.relative("sibling")
        file.say(
            "I have a {sibling.brother}, {sibling.first}, who lives in another state and <has been between "
            "jobs|has gone back to school>.",
            file.fact(sibling.brother, agent=sibling, patient=file.client),
        )
        if dice.chance(0.5):
            nothing = file.fact("income", agent=sibling, amount=0).during(file.year)
            file.say("{sibling.he} had no income at all in {year}, and has been living on savings.", nothing)
        else:
            people.earns(
                file, sibling, "{sibling.he} earned only {pay} in {year}, from odd jobs.", 2_500, 9_000
            )


def _help_at_home(file: Folder) -> None:
    dice = file.scene("help", "staff")
    if file.level > 1 and "household staff" not in file.taken and dice.chance(0.7):
        pay = people.helper(file).but(amount=(amount := file.money(2_200, 11_000)))
        file.say(
            "<I paid {worker.him}|{worker.his} wages came to> {amount} for the year.", pay, amount=amount
        )


def _lease(file: Folder) -> None:
    dice = file.scene("lease")
    if "home" not in file.taken and file.has_room and (file.level != 3 or dice.chance(0.5)):
        rent = file.line("Rent: {rent} a month, payable by the Tenant", rent=file.money(1_100, 2_900))
        file.enclose("lease", file.line("Tenant: {client}"), rent)


def _staff(file: Folder) -> None:
    file.scene("payroll", "staff")
    file.paragraph("staff", leads=True)
    file.say("{bureau} <runs the payroll|handles the pay> for my employees at {shop}.")
    papers = "journals and summaries for the last two years" if file.level >= 4 else "journal and summary"
    file.say(f"<I enclose|I am sending you> the payroll {papers}.")
    business.staff_the_business(file)


def _intake(file: Folder, answers: list[Line]) -> None:
    dice = file.scene("intake")
    work = "owner of a {trade}" if file.setting.trades else "salaried employee"
    before = ["Client: {client}", "Tax year: {year}", "Mailing address: {home}, {city}"]
    after = [
        f"Occupation: {work}",
        f"Daytime phone: 555-01{dice.between(10, 99)}",
        "Preferred way to be contacted: <phone|email|mail>",
        "Is this your first year with our office? Yes",
        "Have you had any notice from the tax authorities in the past year? No",
        "Did you buy or sell real estate during the year? No",
        "Do you have an account in a foreign bank? No",
        "How would you like to receive your copy of the return? <On paper|Through the client portal>",
        "How will you pay any balance due? <By check|By bank transfer>",
        "Do you want us to be able to discuss your return with the tax authorities? <Yes|No>",
        "How did you hear about us? <From a colleague|From a neighbor|I walked past your office>",
        "Do you expect any large change in your income in the coming year? <No|Not that I know of>",
        "Would you like a reminder from us next January? <Yes|No, thank you>",
        "I confirm that these answers are true to the best of my knowledge.",
        "Signed: {client}, {written}",
        "We keep your papers for seven years, and share them with no one without your consent.",
        "Please send us every paper that bears on your income, your household and anyone who works for you.",
    ]
    lines = [*map(file.line, before), *answers, *map(file.line, after)]
    file.attach_first(Paper("Client intake form", lines))
