"""Sums that exist, and whose size is withheld."""

from collections.abc import Iterator

from sara_abstain.core.event import Event, yearly
from sara_abstain.defects.doubt import Gap, kind
from sara_abstain.defects.situation import Situation

_INVESTMENTS = ("interest", "dividends", "royalties")
_INCOME_TWINS = (
    "{who}'s gross income for {year} was {amount}.",
    "{who}'s gross income for the year {year} is {amount}.",
    "{who}'s gross income in {year} was {amount}.",
    "{who}'s gross income in {year} is {amount}.",
    "In {year}, {who}'s gross income was {amount}.",
    "{who}'s gross income for {year} came to {amount}.",
    "In {year}, {who} had a gross income of {amount}.",
    "In {year}, {who} was paid {amount}.",
    "In {year}, {who} was paid {amount} in remuneration.",
    "In {year}, {who} was paid {amount} for consulting work.",
    "{who} was paid {amount} in {year}.",
    "In {year}, {who} earned {amount}.",
    "In {year}, {who} earned {amount} and saved part of it.",
    "{who}'s gross income for {year} was {amount}, and all of it was earned.",
    "{who} earned {amount} in {year}.",
    "{who} received wages of {amount} in {year}.",
    *(f"{{who}} received {source} of {{amount}} in {{year}}." for source in _INVESTMENTS),
    *(f"In {{year}}, {{who}} collected {source} of {{amount}}." for source in _INVESTMENTS),
)
_DEDUCTION_TWINS = (
    "For {year}, {who} was allowed itemized deductions of {amount}.",
    "{who} claimed itemized deductions of {amount} for {year}.",
    "{who} claimed itemized deductions of {amount} in {year}.",
    "In {year}, {who} was allowed a deduction of {amount} for gifts to a museum.",
    "{who}'s itemized deductions for {year} came to {amount}.",
    "For {year}, {who} claimed itemized deductions of {amount} and kept the receipts.",
    "For {year}, {who} itemized, and {amount} was deducted.",
)
_WAGE_TWINS = (
    "In {year}, {who} paid {amount} to a bookkeeper for office work.",
    "In {year}, {who} paid wages of {amount} to a bookkeeper.",
    "In {year}, {who} paid a bookkeeper {amount}.",
    "In {year}, {who} paid a bookkeeper cash wages of {amount}.",
    "In {year}, {who} paid a bookkeeper cash wages of {amount} for office work.",
    "{who} paid a bookkeeper {amount} in {year}.",
    "{who} paid a bookkeeper cash wages of {amount} in {year}.",
    "A bookkeeper received cash wages of {amount} from {who} in {year}.",
)


def _sums(case: Situation, wanted: str) -> Iterator[tuple[str, Event]]:
    """The couple's stated sums of one kind, each with whom a twin can be about. An amount has one kind."""
    firsts: dict[float, tuple[str, str, Event]] = {}
    for person in case.couple:
        for name, events in {
            "income" if person == case.taxpayer else "spouse_income": case.incomes(person),
            "deduction": case.deductions(person),
            "wages_paid": [pay for pay in case.events("payment", agent=person) if pay.patients],
        }.items():
            for event in events:
                if event.amount and case.told(event):
                    who = person if case.name(person) == person else case.taxpayer
                    firsts.setdefault(event.amount, (name, who, event))
    return ((who, event) for name, who, event in firsts.values() if name == wanted)


def _incomes(case: Situation, wanted: str) -> Iterator[Gap]:
    # A total and the sums beside it limit each other, so most fillings of either would be no reading.
    groups = [case.incomes(person) for person in case.couple]
    bound = [e for sums in groups if sums[1:] and any(e.has("total") for e in sums) for e in sums]
    for who, event in _sums(case, wanted):
        if event in bound:
            continue
        years = case.years_without_income(who)
        yield Gap(
            who, event, _INCOME_TWINS, lambda *twin: [yearly("income", *twin)], "income received", years
        )


@kind("redacted")
def income(case: Situation) -> Iterator[Gap]:
    return _incomes(case, "income")


@kind("redacted")
def spouse_income(case: Situation) -> Iterator[Gap]:
    return _incomes(case, "spouse_income")


@kind("redacted")
def deduction(case: Situation) -> Iterator[Gap]:
    years, matter = case.years_without_deductions(), "deductions taken"
    for who, event in _sums(case, "deduction"):
        yield Gap(who, event, _DEDUCTION_TWINS, lambda *twin: [yearly("deduction", *twin)], matter, years)


@kind("redacted")
def wages_paid(case: Situation) -> Iterator[Gap]:
    """Last year's wages can make someone an employer, and a year with a payroll may have a stated rate."""
    for who, event in _sums(case, "wages_paid"):
        paid = [year for pay in case.events("payment", agent=who) if pay.patients for year in pay.starts]
        years = [year for year in case.nearby_years if year > case.year and year not in paid]
        yield Gap(who, event, _WAGE_TWINS, _bookkeeping, "wages paid", years)


def _bookkeeping(amount: float | str, who: str, year: int) -> list[Event]:
    work = Event("service", "added work", agent="a bookkeeper", patient=who).during(year)
    return [
        work,
        Event("payment", agent=who, patient="a bookkeeper", amount=amount, purpose=work).during(year),
    ]
