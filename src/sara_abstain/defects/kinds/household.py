"""Contradictions about the taxpayer's relatives and home."""

from collections.abc import Iterator
from functools import partial

from sara_abstain.defects.case import Case, Statement
from sara_abstain.defects.events import CHILDREN, KIN, PARENTS, SIBLINGS, Event
from sara_abstain.defects.kinds.denial import Denial, denied, kind
from sara_abstain.defects.sources import says_where_lives

QUALIFYING_AGE = 25


@kind()
def dependents(case: Case) -> Iterator[Denial]:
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
    )


def _signs_of_dependence(case: Case) -> Iterator[list[Statement]]:
    """For each person, what shows them to be a dependent without reading silence as no income."""
    housemates = case.housemates()
    relatives = [person for tie in case.events(*KIN, patient=case.taxpayer) for person in tie.agents]
    for person in dict.fromkeys([*relatives, *housemates]):
        ties = case.events(*KIN, agent=person) + case.events(*KIN, agent=case.taxpayer, patient=person)
        stays = housemates.get(person, [])
        born = case.born(person)
        young = born is not None and 0 < case.year - born < QUALIFYING_AGE
        if young and stays and case.events(*CHILDREN, *SIBLINGS, agent=person, patient=case.taxpayer):
            yield case.stated([*ties, *stays])
        elif nothing := [income for income in case.incomes(person) if income.amount == 0]:
            yield case.stated([*ties, *stays, *nothing])


@kind()
def kinship(case: Case) -> Iterator[Denial]:
    for statement in case.stated(case.events(*KIN)):
        tie, relation = statement.event, statement.event.kind
        others = (
            tie.patients if relation in CHILDREN or case.taxpayer not in tie.patients else [case.taxpayer]
        )
        if len(tie.agents) != 1 or not all(case.name(other) == other for other in others):
            continue
        if case.died(tie.agents[0]) or _home_in_doubt(case, tie):
            continue
        word = relation if relation in case.sentence(statement) else "child"
        whose = " or ".join(others)
        wordings = [
            f"{{who}} is not the {word} of {whose}.",
            f"{{who}} is not related to {whose} in any way.",
        ]
        if len(others) == 1:
            wordings.append(f"{{who}} is not {whose}'s {word}.")
        yield Denial(
            who=tie.agents[0],
            denies=[statement],
            wordings=wordings,
            event=partial(_not_kin, relation, others),
            readings=(
                f"{{who}} is the {word} of {' and '.join(others)}",
                f"{{who}} is not the {word} of {whose}",
            ),
            mentions=others,
        )


def _home_in_doubt(case: Case, tie: Event) -> bool:
    """A housemate is a dependent without the tie, and unlinked facts may omit a shared home."""
    absent = tie.agents[0] not in [*case.couple, *case.housemates()]
    return "sentence" not in tie.roles and absent and says_where_lives(case.sentences, tie.agents[0])


def _not_kin(relation: str, others: list[str], who: str, year: int) -> Event:
    return Event.of(relation, "denied", agent=who, patient=others)


@kind()
def residence(case: Case) -> Iterator[Denial]:
    """Not of a parent, who can make a head of household from another home, whichever of the two moved."""
    host = case.taxpayer
    for person, stays in case.housemates().items():
        if _is_parent(case, person):
            continue
        yield Denial(
            who=person,
            denies=case.stated(stays),
            wordings=[
                f"{{who}} did not live with {host} at any time in {{year}}.",
                f"{{who}} did not share a home with {host} at any point during {{year}}.",
                f"{{who}} lived apart from {host} throughout {{year}}.",
            ],
            event=lambda who, year: Event.of("residence", "denied", agent=[who, host]).during(year),
            readings=(
                f"{{who}} lived with {host} in {{year}}",
                f"{{who}} did not live with {host} in {{year}}",
            ),
            matter="who lived where",
            other_years=case.years_without(case.events("residence", agent=person)),
            mentions=[host],
        )


def _is_parent(case: Case, person: str) -> bool:
    """By the facts or by the text, which have been known to differ on who is whose father."""
    return bool(
        case.events(*PARENTS, agent=person, patient=case.taxpayer)
        or case.events(*CHILDREN, agent=case.taxpayer, patient=person)
        or any(f"{parent} {person}" in case.text for parent in PARENTS)
    )


@kind()
def household_costs(case: Case) -> Iterator[Denial]:
    payments = [event for event in case.events("payment", agent=case.taxpayer) if not event.patients]
    upkeep = case.current("maintenance", case.taxpayer) + [pay for pay in payments if case.year in pay.starts]
    homes = {home for event in upkeep for home in event.patients + event.values("purpose")}
    stays = [stay for stay in case.events("residence") if case.year in stay.years]
    residents = [person for stay in stays if homes & {stay.id, *stay.patients} for person in stay.agents]
    others = [person for person in residents if person not in case.couple and case.name(person)]
    # Someone who moved has two homes, and the sentence could then be read as about the other.
    settled = [person for person in others if len(case.current("residence", person)) == 1]
    if len(homes) != 1 or not settled:
        return
    home = f"the home where {case.name(settled[-1])} lived"
    paid_years = [year for payment in payments for year in payment.starts]
    unpaid_years = case.years_without(case.events("maintenance", agent=case.taxpayer))
    yield Denial(
        who=case.taxpayer,
        denies=case.stated(upkeep),
        # At the end, the year would date the living there and leave the denial true of every year.
        wordings=[
            f"In {{year}}, {{who}} paid none of the cost of keeping up {home}.",
            f"In {{year}}, {{who}} did not contribute to the upkeep of {home}.",
            f"In {{year}}, {{who}} paid nothing toward the costs of {home}.",
        ],
        event=partial(denied, "maintenance"),
        readings=("{who} paid for the home in {year}", "{who} paid nothing for the home in {year}"),
        matter="who paid for the home",
        other_years=[year for year in unpaid_years if year not in paid_years],
        mentions=[settled[-1]],
    )
