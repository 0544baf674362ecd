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
                denies=case.events("birth", agent=person),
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
    wordings = [
        "{who} was not blind at any time in {year}.",
        "{who} had normal eyesight throughout {year}.",
        "{who} had full use of both eyes during {year}.",
    ]
    return _never(case, "blindness", "blind", wordings)


@kind()
def alien_status(case: Situation) -> Iterator[Denial]:
    """An earlier year can bear on being a surviving spouse, so a control uses a later one."""
    wordings = [
        "{who} was not a nonresident alien at any time in {year}.",
        "{who} was a resident of the United States for tax purposes throughout {year}.",
        "{who} did not have nonresident alien status at any point during {year}.",
    ]
    return _never(case, "nonresident_alien", "a nonresident alien", wordings, after=case.year)


def _never(case: Situation, state: str, called: str, wordings: list[str], after: int = 0) -> Iterator[Denial]:
    for person in case.couple:
        yield Denial(
            who=person,
            denies=case.current(state, person),
            wordings=wordings,
            event=partial(denied, state),
            readings=(f"{{who}} was {called} in {{year}}", f"{{who}} was not {called} in {{year}}"),
            matter=f"who was {called}",
            other_years=[year for year in case.years_without(state, person) if year > after],
        )
