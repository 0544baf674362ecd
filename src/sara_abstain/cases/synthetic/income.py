"""Facts of income and deductions."""

from sara_abstain.cases.synthetic import names
from sara_abstain.cases.synthetic.story import Person, Story
from sara_abstain.core.event import Event, yearly

DEDUCTIBLE = [
    "mortgage interest",
    "gifts to charity",
    "property taxes",
    "medical expenses",
    "a casualty loss",
]


def tell_total(story: Story, person: Person, low: float, high: float, year: int | None = None) -> None:
    year = year or story.year
    story.say("total", yearly("income", story.dollars(low, high), person, year, total=True), year=year)


def tell_two_totals(story: Story, incomes: dict[Person, int]) -> None:
    totals = {person: story.dollars(about, about * 1.02) for person, about in incomes.items()}
    (a, first), (b, second) = totals.items()
    events = [yearly("income", amount, person, story.year, total=True) for person, amount in totals.items()]
    story.say("two_totals", *events, a=a, b=b, first=first, second=second)


def tell_no_income(story: Story, person: Person) -> None:
    story.say("no_income", yearly("income", 0, person, story.year))


def tell_salary(story: Story, person: Person, low: float, high: float) -> None:
    amount = story.dollars(low, high)
    public = story.age(person) > 22 and story.dice.chance(0.25)
    employer = story.fresh(names.GOVERNMENTS if public else names.FIRMS)
    job = Event("service", agent=person, patient=employer).during(story.year)
    pay = Event("payment", agent=employer, patient=person, amount=amount, purpose=job, start=job.roles["end"])
    story.say("salary", job, pay, employer=f"the {employer}" if public else employer)


def tell_investment_income(story: Story, person: Person, low: float, high: float) -> None:
    amount = story.dollars(low, high)
    source = story.dice.pick(["interest", "dividends", "royalties"])
    story.say("investment", yearly("income", amount, person, story.year), source=source)


def tell_income(story: Story, person: Person, about: float) -> None:
    """Either a total or the sums that make it up, never both."""
    form = story.dice.weighted({"total": 11, "earnings": 3, "salary": 3, "parts": 3})
    if form == "total":
        tell_total(story, person, about, about * 1.02)
    elif form == "earnings":
        amount = story.dollars(about, about * 1.02)
        story.say("earnings", yearly("income", amount, person, story.year))
    elif form == "salary":
        tell_salary(story, person, about, about * 1.02)
    else:
        tell_salary(story, person, about * 0.8, about * 0.9)
        tell_investment_income(story, person, about * 0.1, about * 0.2)


def tell_standard_deduction(story: Story, filers: list[Person]) -> None:
    story.say(
        "standard_deduction", Event("standard_deduction", agent=filers).during(story.year), filers=filers
    )


def tell_deductions(story: Story, person: Person, about: float, year: int | None = None) -> None:
    """Itemized deductions that add up to at least `about`."""
    year = year or story.year
    count = story.dice.weighted({1: 5, 2: 2, 3: 1})
    spread = 1.05 if count == 1 else 1.6
    amounts = [story.dollars(about / count, about / count * spread) for _ in range(count)]
    causes = story.dice.shuffled(DEDUCTIBLE)[:count]
    parts = list(zip(amounts, causes, strict=True))
    frame = "deduction" if count == 1 else "deductions"
    deductions = [yearly("deduction", amount, person, year) for amount in amounts]
    story.say(frame, *deductions, parts=parts, year=year)
