"""Contradictions about the taxpayer's relatives and home."""

from collections.abc import Iterator
from functools import partial

from sara_abstain.core.event import CHILDREN, KIN, PARENTS, SIBLINGS, Event, yearly
from sara_abstain.defects.doubt import Denial, denied, kind
from sara_abstain.defects.situation import Situation


@kind()
def dependents(case: Situation) -> Iterator[Denial]:
    """The control never moves this to another year: silence about that year would not show it to be true."""
    yield Denial(
        who=case.taxpayer,
        denies=next(filter(None, _signs_of_dependence(case)), []),
        wordings=[
            "{who} had no dependents during {year}.",
            "{who} had no dependents for {year}.",
            "{who} did not have any dependents in {year}.",
            "In {year}, {who} had no dependents.",
        ],
        event=partial(denied, "dependency"),
        readings=("{who} had a dependent in {year}", "{who} had no dependents in {year}"),
        if_true=_without_dependents(case),
    )


def _without_dependents(case: Situation) -> list[Event]:
    """The law decides who is a dependent. So everyone else has an income, and only parents live in."""
    parties = case.agents(*KIN, "residence") + case.family()
    others = [party for party in dict.fromkeys(parties) if party not in case.couple]
    young = [person for person in others if person not in _parents(case)]
    zeros = [income for person in others for income in case.incomes(person) if income.amount == 0]
    stays = [stay for person in young for stay in case.current("residence", person)]
    idle = [person for person in others if not any(income.amount for income in case.incomes(person))]
    facts = [event for event in case.without(stays, *young) if event not in zeros]
    return [*facts, *(yearly("income", 1, person, case.year) for person in idle)]


def _parents(case: Situation) -> list[str]:
    return case.agents(*PARENTS, patient=case.taxpayer) + case.patients(*CHILDREN, agent=case.taxpayer)


def _signs_of_dependence(case: Situation) -> Iterator[list[Event]]:
    """For each person, what shows them to be a dependent without reading silence as no income."""
    housemates = case.housemates()
    for person in dict.fromkeys([*case.agents(*KIN, patient=case.taxpayer), *housemates]):
        ties = case.events(*KIN, agent=person) + case.events(*KIN, agent=case.taxpayer, patient=person)
        stays = housemates.get(person, [])
        born = case.born(person)
        young = born is not None and 0 < case.year - born < case.law.child_age_limit
        if young and stays and case.events(*CHILDREN, *SIBLINGS, agent=person, patient=case.taxpayer):
            yield case.stated([*ties, *stays])
        elif nothing := [income for income in case.incomes(person) if income.amount == 0]:
            yield case.stated([*ties, *stays, *nothing])


@kind()
def kinship(case: Situation) -> Iterator[Denial]:
    for tie in case.stated(case.events(*KIN)):
        relation, told, taxpayer = tie.kind, case.told(tie), case.taxpayer
        others = [taxpayer] if relation not in CHILDREN and taxpayer in tie.patients else tie.patients
        if len(tie.agents) != 1 or case.died(tie.agents[0]) or any(case.name(one) != one for one in others):
            continue
        word = "child" if relation in CHILDREN and told and not told.gendered else relation
        whose = " or ".join(others)
        wordings = [
            f"{{who}} is not the {word} of {whose}.",
            f"{{who}} is not related to {whose} in any way.",
        ]
        if len(others) == 1:
            wordings.append(f"{{who}} is not {whose}'s {word}.")
        yield Denial(
            who=tie.agents[0],
            denies=[tie],
            wordings=wordings,
            event=partial(_not_kin, relation, others),
            readings=(
                f"{{who}} is the {word} of {' and '.join(others)}",
                f"{{who}} is not the {word} of {whose}",
            ),
            mentions=others,
            if_true=case.without([tie], *others),
        )


def _not_kin(relation: str, others: list[str], who: str, year: int) -> Event:
    return Event(relation, denied=True, agent=who, patient=others)


@kind()
def residence(case: Situation) -> Iterator[Denial]:
    """Not of a parent, who can make a head of household from another home, whichever of the two moved."""
    host = case.taxpayer
    for person, stays in case.housemates().items():
        if person in _parents(case):
            continue
        yield Denial(
            who=person,
            denies=stays,
            wordings=[
                f"{{who}} did not live with {host} at any time in {{year}}.",
                f"{{who}} did not share a home with {host} at any point during {{year}}.",
                f"{{who}} lived apart from {host} throughout {{year}}.",
            ],
            event=lambda who, year: Event("residence", denied=True, agent=[who, host]).during(year),
            readings=(
                f"{{who}} lived with {host} in {{year}}",
                f"{{who}} did not live with {host} in {{year}}",
            ),
            matter="who lived where",
            other_years=case.years_without("residence", person),
            mentions=[host],
        )


@kind()
def household_costs(case: Situation) -> Iterator[Denial]:
    payments = [event for event in case.events("payment", agent=case.taxpayer) if not event.patients]
    upkeep = case.current("maintenance", case.taxpayer) + case.dated(payments)
    homes = {home for event in upkeep for home in event.patients + event.values("purpose")}
    stays = case.current("residence")
    residents = [person for stay in stays if homes & {stay.id, *stay.patients} for person in stay.agents]
    others = [person for person in residents if person not in case.couple and case.name(person)]
    # Someone who moved has two homes, and the sentence could then be read as about the other.
    settled = [person for person in others if len(case.current("residence", person)) == 1]
    if len(homes) != 1 or not settled:
        return
    home = f"the home where {case.name(settled[-1])} lived"
    paid_years = [year for payment in payments for year in payment.starts]
    yield Denial(
        who=case.taxpayer,
        denies=upkeep,
        # At the end, the year would date the living there and leave the denial true of every year.
        wordings=[
            f"In {{year}}, {{who}} paid none of the cost of keeping up {home}.",
            f"In {{year}}, {{who}} did not contribute to the upkeep of {home}.",
            f"In {{year}}, {{who}} paid nothing toward the costs of {home}.",
        ],
        event=partial(denied, "maintenance"),
        readings=("{who} paid for the home in {year}", "{who} paid nothing for the home in {year}"),
        matter="who paid for the home",
        other_years=[
            year for year in case.years_without("maintenance", case.taxpayer) if year not in paid_years
        ],
        mentions=[settled[-1]],
    )
