"""Contradictions about the age, sight and residence status of the taxpayer or the spouse."""

from collections.abc import Iterator
from functools import partial

from sara_abstain.defects.doubt import Denial, denied, kind, life_event
from sara_abstain.defects.situation import ADULT, Situation

FARTHEST_MISTAKE = 15
"""In years. Two birth dates further apart would read as two people."""


@kind()
def birth_date(case: Situation) -> Iterator[Denial]:
    """A second date of birth, on the other side of the age that raises the standard deduction."""
    dice, aged = case.dice("birth_date"), case.law.aged_from
    for person in case.couple:
        born = case.born(person)
        if born is None:
            continue
        age = (
            dice.between(aged - 7, aged - 2) if case.year - born >= aged else dice.between(aged + 1, aged + 4)
        )
        other = case.year - age
        if abs(other - born) <= FARTHEST_MISTAKE and all(
            year >= other + ADULT for year in case.family_years(person)
        ):
            yield Denial(
                who=person,
                denies=case.stated(case.events("birth", agent=person)),
                wordings=[
                    f"{{who}} was born in {other}.",
                    f"{{who}} was {age} years old at the end of {{year}}.",
                    f"{{who}} turned {age} in {{year}}.",
                ],
                event=partial(life_event, "birth", other),
                readings=(f"{{who}} was born in {born}", f"{{who}} was born in {other}"),
            )


@kind()
def blindness(case: Situation) -> Iterator[Denial]:
    for person in case.couple:
        yield Denial(
            who=person,
            denies=case.stated(case.current("blindness", person)),
            wordings=[
                "{who} was not blind at any time in {year}.",
                "{who} had normal eyesight throughout {year}.",
                "{who} had full use of both eyes during {year}.",
            ],
            event=partial(denied, "blindness"),
            readings=("{who} was blind in {year}", "{who} was not blind in {year}"),
            matter="who was blind",
            other_years=case.years_without(case.events("blindness", agent=person)),
        )


@kind()
def alien_status(case: Situation) -> Iterator[Denial]:
    """An earlier year can bear on being a surviving spouse, so a control uses a later one."""
    for person in case.couple:
        years = case.years_without(case.events("nonresident_alien", agent=person))
        yield Denial(
            who=person,
            denies=case.stated(case.current("nonresident_alien", person)),
            wordings=[
                "{who} was not a nonresident alien at any time in {year}.",
                "{who} was a resident of the United States for tax purposes throughout {year}.",
                "{who} did not have nonresident alien status at any point during {year}.",
            ],
            event=partial(denied, "nonresident_alien"),
            readings=(
                "{who} was a nonresident alien in {year}",
                "{who} was not a nonresident alien in {year}",
            ),
            matter="who was a nonresident alien",
            other_years=[year for year in years if year > case.year],
        )
