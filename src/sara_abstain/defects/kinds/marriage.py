"""Contradictions about the taxpayer's marriage and return."""

from collections.abc import Iterator
from functools import partial

from sara_abstain.core.event import Event
from sara_abstain.defects.doubt import Denial, denied, kind, life_event
from sara_abstain.defects.situation import Situation, untouched


@kind()
def marital_status(case: Situation) -> Iterator[Denial]:
    if not case.marriage or not _separable(case):
        return
    earlier = [year - gap for year in case.marriage.starts for gap in (1, 2)]
    yield Denial(
        who=case.taxpayer,
        # A joint return says as plainly as the wedding that the two were married.
        denies=[case.marriage, *case.current("joint_return", case.taxpayer)],
        wordings=[
            "{who} was not married at any time in {year}.",
            "{who} was unmarried throughout {year}.",
            "{who} had no spouse during {year}.",
            "{who} did not have a spouse at any time in {year}.",
        ],
        event=partial(denied, "marriage"),
        readings=("{who} was married in {year}", "{who} was not married in {year}"),
        matter="who was married",
        other_years=untouched(earlier, case.events("marriage", agent=case.taxpayer)),
    )


@kind()
def filing_status(case: Situation) -> Iterator[Denial]:
    if not case.marriage or not case.spouse or not _separable(case):
        return
    aliens = [event for person in case.couple for event in case.events("nonresident_alien", agent=person)]
    married = [year for year in [case.year, *case.nearby_years] if case.married(case.marriage, year)]
    could_file_jointly = untouched(married, aliens)
    wed = max(case.marriage.starts, default=case.year)
    filings = case.events("joint_return", "separate_return", agent=case.taxpayer)

    def filed(return_kind: str, who: str, year: int) -> Event:
        couple = case.couple if who == case.taxpayer else [who, f"{who}'s spouse"]
        return Event(return_kind, agent=couple).during(year)

    joint, separate = "{who} filed jointly for {year}", "{who} filed separately for {year}"
    if returns := case.current("joint_return", case.taxpayer):
        event, readings = partial(filed, "separate_return"), (joint, separate)
        wordings = [
            "{who} filed a separate return for {year}.",
            "{who} did not file a joint return for {year}.",
        ]
        of_both = ["filed separately for {year}.", "each filed a return of their own for {year}."]
    elif case.year in could_file_jointly and _has_one_joint_tax(case):
        returns = case.current("separate_return", case.taxpayer)
        event, readings = partial(filed, "joint_return"), (separate, joint)
        wordings = [
            "{who} filed a joint return for {year}.",
            "{who} filed as married filing jointly for {year}.",
        ]
        of_both = ["filed jointly for {year}.", "filed a joint return for {year}."]
    else:
        return
    if case.name(case.spouse) == case.spouse:
        wordings += [f"{{who}} and {case.spouse} {rest}" for rest in of_both]
    yield Denial(
        who=case.taxpayer,
        denies=returns,
        wordings=wordings,
        event=event,
        readings=readings,
        matter="how the couple filed",
        other_years=[year for year in untouched(could_file_jointly, filings) if year >= wed],
        mentions=case.couple,
    )


def _separable(case: Situation) -> bool:
    """Whether each spouse has one tax alone: no sum is pooled, and neither has two homes all year."""
    for person in case.couple:
        stays = case.events("residence", agent=person)
        if len({home for stay in stays if stay.covers(case.year) for home in stay.patients}) > 1:
            return False
    return not case.pools_sums


def _has_one_joint_tax(case: Situation) -> bool:
    """Both incomes are stated, and the spouses do not disagree on whether to itemize."""
    itemizes = any(case.deductions(person) for person in case.couple)
    standard = any(case.current("standard_deduction", person) for person in case.couple)
    return all(case.incomes(person) for person in case.couple) and not (itemizes and standard)


@kind()
def death(case: Situation) -> Iterator[Denial]:
    """A second year of death for a late spouse, across the end of the surviving-spouse years."""
    marriages = case.events("marriage", agent=case.taxpayer)
    if len(marriages) != 1 or case.events("legal_separation"):
        return
    for late in marriages[0].agents:
        died = case.died(late)
        if not died or died >= case.year:
            continue
        years = case.law.surviving_spouse_years
        other = case.year - 1 if case.year - died > years else case.year - years - 1
        if all(year < other for year in case.family_years(late)):
            yield Denial(
                who=late,
                denies=case.events("death", agent=late),
                wordings=[
                    f"{{who}} passed away in {other}.",
                    f"{{who}} was killed in an accident in {other}.",
                    f"{{who}} had a fatal heart attack in {other}.",
                ],
                event=partial(life_event, "death", other),
                readings=(f"{{who}} died in {died}", f"{{who}} died in {other}"),
            )
