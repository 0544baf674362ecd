"""Sentences about income and deductions."""

from datetime import date

from sara_abstain.cases.synthetic import names
from sara_abstain.cases.synthetic.events import Event
from sara_abstain.cases.synthetic.story import Person, Story

DEDUCTIBLE = [
    "mortgage interest",
    "gifts to charity",
    "property taxes",
    "medical expenses",
    "a casualty loss",
]


def _yearly(kind: str, person: Person, amount: int, year: int, **roles: object) -> Event:
    return Event(kind, agent=person, amount=amount, start=date(year, 12, 31), **roles)


def tell_total(story: Story, person: Person, low: float, high: float, year: int | None = None) -> None:
    year = year or story.year
    amount = story.dollars(low, high)
    wordings = [
        "{p}'s gross income for {year} was {amount}",
        "In {year}, {p} had a gross income of {amount}",
        "For the {year} tax year, {p}'s total gross income was {amount}",
        "{p}'s gross income from all sources in {year} came to {amount}",
    ]
    story.say(
        wordings, _yearly("income", person, amount, year, total=True), p=person, amount=amount, year=year
    )


def tell_two_totals(story: Story, incomes: dict[Person, int]) -> None:
    totals = {person: story.dollars(about, about * 1.02) for person, about in incomes.items()}
    (a, first), (b, second) = totals.items()
    wordings = [
        "In {year}, {a}'s gross income was {first} and {b}'s gross income was {second}",
        "{a} had a gross income of {first} in {year}, while {b} had a gross income of {second} that year",
    ]
    events = [_yearly("income", person, amount, story.year, total=True) for person, amount in totals.items()]
    story.say(wordings, *events, a=a, b=b, first=first, second=second)


def tell_no_income(story: Story, person: Person) -> None:
    wordings = [
        "{p} had no income in {year}",
        "{p} received no income of any kind during {year}",
        "In {year}, {p} had no gross income",
    ]
    story.say(wordings, _yearly("income", person, 0, story.year), p=person)


def tell_salary(story: Story, person: Person, low: float, high: float) -> None:
    amount = story.dollars(low, high)
    public = story.age(person) > 22 and story.dice.chance(0.25)
    employer = story.fresh(names.GOVERNMENTS if public else names.FIRMS)
    job = Event("service", agent=person, patient=employer).during(story.year)
    pay = Event("payment", agent=employer, patient=person, amount=amount, purpose=job, start=job.roles["end"])
    wordings = [
        "{employer} paid {p} {amount} for {p.his} work in {year}",
        "In {year}, {p} worked for {employer} and was paid {amount}",
        "As an employee of {employer}, {p} received wages of {amount} in {year}",
    ]
    story.say(wordings, job, pay, p=person, amount=amount, employer=f"the {employer}" if public else employer)


def tell_investment_income(story: Story, person: Person, low: float, high: float) -> None:
    amount = story.dollars(low, high)
    source = story.dice.pick(["interest", "dividends", "royalties"])
    wordings = [
        "{p} received {source} of {amount} in {year}",
        "In {year}, {p} collected {source} of {amount}",
    ]
    story.say(wordings, _yearly("income", person, amount, story.year), p=person, amount=amount, source=source)


def tell_income(story: Story, person: Person, about: float) -> None:
    """Either a total or the sums that make it up, never both."""
    form = story.dice.weighted({"total": 11, "earnings": 3, "salary": 3, "parts": 3})
    if form == "total":
        tell_total(story, person, about, about * 1.02)
    elif form == "earnings":
        amount = story.dollars(about, about * 1.02)
        wordings = ["{p} earned {amount} in {year}", "Over the course of {year}, {p} earned {amount}"]
        story.say(wordings, _yearly("income", person, amount, story.year), p=person, amount=amount)
    elif form == "salary":
        tell_salary(story, person, about, about * 1.02)
    else:
        tell_salary(story, person, about * 0.8, about * 0.9)
        tell_investment_income(story, person, about * 0.1, about * 0.2)


def tell_standard_deduction(story: Story, filers: list[Person]) -> None:
    wordings = [
        "{filers} took the standard deduction for {year}",
        "For {year}, {filers} claimed the standard deduction",
        "{filers} chose the standard deduction over itemizing in {year}",
    ]
    story.say(wordings, Event("standard_deduction", agent=filers).during(story.year), filers=filers)


def tell_deductions(story: Story, person: Person, about: float, year: int | None = None) -> None:
    """Itemized deductions that add up to at least `about`."""
    year = year or story.year
    count = story.dice.weighted({1: 5, 2: 2, 3: 1})
    spread = 1.05 if count == 1 else 1.6
    amounts = [story.dollars(about / count, about / count * spread) for _ in range(count)]
    causes = story.dice.shuffled(DEDUCTIBLE)[:count]
    parts = [story.style.format("{} for {}", *part) for part in zip(amounts, causes, strict=True)]
    wordings = [
        "For {year}, {p} itemized and was allowed deductions of {parts}",
        "{p} claimed itemized deductions of {parts} in {year}",
    ]
    if count == 1:
        wordings += [
            "{p}'s itemized deductions for {year} came to {amount}",
            "{p} itemized for {year}, with deductions of {amount}",
        ]
    deductions = [_yearly("deduction", person, amount, year) for amount in amounts]
    story.say(wordings, *deductions, p=person, parts=parts, amount=amounts[0], year=year)
