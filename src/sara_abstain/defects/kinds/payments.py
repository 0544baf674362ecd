"""Contradictions about income, deductions and wages."""

from collections.abc import Iterator
from functools import partial

from sara_abstain.core.event import Event, yearly
from sara_abstain.defects.doubt import Denial, denied, kind
from sara_abstain.defects.situation import Situation


@kind(share=0.4)
def no_income(case: Situation) -> Iterator[Denial]:
    earners = [person for person in case.couple if any(income.amount for income in case.incomes(person))]
    if not earners or case.pools_sums:
        return
    earner = case.dice("no_income").pick(earners)
    yield Denial(
        who=earner,
        denies=case.incomes(earner),
        wordings=[
            "{who} had no income of any kind in {year}.",
            "{who} received no pay or other income during {year}.",
            "In {year}, {who} did not receive any income.",
        ],
        event=partial(yearly, "income", 0),
        readings=("{who} had income in {year}", "{who} had no income in {year}"),
        matter="income received",
        other_years=case.years_without_income(earner),
    )


@kind()
def some_income(case: Situation) -> Iterator[Denial]:
    """Somebody who is said to have had no income is given some."""
    dice = case.dice("some_income")
    for nothing in case.dated(case.events("income")):
        if nothing.amount == 0:
            amount = dice.between(25, 95) * 100
            dollars = case.dollars(amount)
            yield Denial(
                who=nothing.agents[0],
                denies=[nothing],
                wordings=[
                    f"{{who}} had income of {dollars} in {{year}}.",
                    f"{{who}} received taxable interest of {dollars} during {{year}}.",
                    f"In {{year}}, {{who}} received {dollars} of income from dividends.",
                ],
                event=partial(yearly, "income", amount),
                readings=("{who} had no income in {year}", f"{{who}} had income of {dollars} in {{year}}"),
                matter="income received",
                other_years=case.years_without_income(nothing.agents[0]),
            )


@kind(share=0.5)
def total_income(case: Situation) -> Iterator[Denial]:
    """Two payments add up, so two amounts conflict only where each is the whole income."""
    dice = case.dice("total_income")
    incomes = case.incomes(case.taxpayer)
    if len(incomes) != 1 or case.pools_sums or incomes[0].kind != "income" or not incomes[0].amount:
        return
    if not (told := case.told(incomes[0])) or not told.total:
        return
    amount = int(incomes[0].amount) * dice.pick([dice.between(55, 80), dice.between(125, 160)]) // 100
    first, second = case.dollars(incomes[0].amount), case.dollars(amount)
    yield Denial(
        who=case.taxpayer,
        denies=incomes,
        wordings=[
            f"{{who}} had a total gross income of {second} for {{year}}.",
            f"{{who}}'s gross income from all sources amounted to {second} in {{year}}.",
            f"In {{year}}, {{who}} had gross income totaling {second}.",
        ],
        event=partial(yearly, "income", amount, total=True),
        readings=(f"{{who}}'s gross income was {first}", f"{{who}}'s gross income was {second}"),
        matter="income received",
        other_years=case.years_without_income(case.taxpayer),
    )


@kind(share=0.4)
def standard_deduction(case: Situation) -> Iterator[Denial]:
    """Somebody who takes the standard deduction is said to itemize."""
    dice = case.dice("standard_deduction")
    income = sum(int(event.amount or 0) for person in case.couple for event in case.incomes(person))
    amount = min(income * dice.between(15, 30) // 100, dice.between(30_000, 60_000))
    dollars = case.dollars(amount)
    if not amount:
        return
    yield Denial(
        who=case.taxpayer,
        denies=case.dated(case.events("standard_deduction", agent=case.taxpayer)),
        wordings=[
            f"{{who}} took itemized deductions of {dollars} for {{year}}.",
            f"{{who}} took itemized deductions that came to {dollars} for {{year}}.",
            f"{{who}} took {dollars} in itemized deductions on the return for {{year}}.",
        ],
        event=partial(yearly, "deduction", amount),
        readings=("{who} took the standard deduction", f"{{who}} itemized deductions of {dollars}"),
        matter="deductions taken",
        other_years=case.years_without_deductions(),
    )


@kind()
def itemized_deductions(case: Situation) -> Iterator[Denial]:
    """The deductions are denied. To be allowed some and take the standard deduction would be no conflict."""
    for person in [] if case.pools_sums else case.couple:
        yield Denial(
            who=person,
            denies=case.deductions(person),
            wordings=[
                "{who} had no itemized deductions for {year}.",
                "{who} was not allowed any itemized deductions for {year}.",
                "{who} did not have any deductions to itemize for {year}.",
            ],
            event=partial(denied, "deduction"),
            readings=(
                "{who} had itemized deductions for {year}",
                "{who} had no itemized deductions for {year}",
            ),
            matter="deductions taken",
            other_years=case.years_without_deductions(),
        )


@kind()
def employment(case: Situation) -> Iterator[Denial]:
    """The work is denied. An earlier year counts toward being an employer, so a control uses a later one."""
    boss = case.taxpayer
    workers = dict.fromkeys(case.agents("service", patient=boss))
    # No work may be read as no pay, which could make a relative or housemate a dependent: a third tax.
    insiders = {*case.family(), *case.housemates()}
    outsiders = [worker for worker in workers if worker not in insiders]
    for worker in case.dice("employment").shuffled(outsiders)[:1]:
        jobs = case.events("service", agent=worker, patient=boss)
        pay = case.events("payment", agent=boss, patient=worker)
        # With the work go its ending, and whatever was paid for either.
        gone = {e.id for job in jobs for e in [job, *case.events("termination", patient=job.id)]}
        rest = case.without([*jobs, *pay], worker)
        if all(job.years == range(case.year, case.year + 1) for job in jobs):
            yield Denial(
                who=worker,
                denies=jobs,
                wordings=[
                    f"{{who}} did no work for {boss} in {{year}}.",
                    f"{{who}} did not perform any services for {boss} during {{year}}.",
                    f"{{who}} did not work for {boss} at any time in {{year}}.",
                ],
                event=lambda who, year: Event("service", denied=True, agent=who, patient=boss).during(year),
                readings=(
                    f"{{who}} worked for {boss} in {{year}}",
                    f"{{who}} did no work for {boss} in {{year}}",
                ),
                matter="work done",
                other_years=[year for year in case.nearby_years if year > case.year],
                mentions=[boss],
                if_true=[fact for fact in rest if gone.isdisjoint([fact.id, *fact.values("purpose")])],
            )
