"""Whole cases. Each storyline writes a story and returns the name of its taxpayer."""

from collections.abc import Callable

from sara_abstain.cases.synthetic import (
    employers,
    exclusions,
    homes,
    income,
    institutions,
    lives,
    marriages,
    relatives,
)
from sara_abstain.cases.synthetic.distractors import add_distractors
from sara_abstain.cases.synthetic.household import Household
from sara_abstain.cases.synthetic.returns import basic_deduction, tell_return
from sara_abstain.cases.synthetic.story import Story
from sara_abstain.core.event import Event

HISTORIES = {
    marriages.never_married: 22,
    marriages.divorced: 12,
    marriages.widowed: 15,
    marriages.filing_jointly: 22,
    marriages.filing_separately: 12,
    marriages.living_apart: 9,
    marriages.newly_married: 4,
    marriages.bereaved: 4,
}
PAYROLLS = {
    employers.business: 4,
    employers.small_business: 3,
    employers.domestic: 5,
    employers.large_farm: 2,
    employers.small_farm: 1,
    employers.farm_crew: 4,
    exclusions.insurance: 2,
    exclusions.disability_retirement: 1,
    exclusions.survivor: 1,
    exclusions.abroad: 2,
    exclusions.prisoner: 1,
    exclusions.guest_farm_worker: 1,
}


def _add_relatives(story: Story, household: Household, *, with_child: bool) -> None:
    count = story.dice.weighted({0: 9, 1: 8, 2: 3})
    kinships = [story.dice.weighted(relatives.KINSHIPS) for _ in range(count)]
    if with_child:
        kinships[:1] = [relatives.child]
    for kinship in kinships:
        story.new_topic()
        kinship(story, household)
        household.has_relatives = True


def _add_payroll(story: Story, household: Household) -> None:
    story.new_topic()
    if story.dice.chance(0.12):
        exclusions.family_business(story, household)
    else:
        story.dice.weighted(PAYROLLS)(story, household.taxpayer)
    household.employs = True


def _tell_home(story: Story, household: Household) -> None:
    story.new_topic()
    taxpayer, home, residents = household.taxpayer, household.home, household.residents
    if residents == [household.spouse] and not household.has_guests:
        if household.filing == "separate" or story.dice.chance(0.3):
            homes.tell_residents(story, home, household.adults)
        return
    if not residents and not household.has_guests:
        return
    settled = all(story.age(person) > 6 for person in residents) and household.filing == "unmarried"
    since = story.year - 1 if settled and not household.other_parent and story.dice.chance(0.4) else None
    homes.tell_residents(story, home, [taxpayer, *residents], since)
    if story.dice.chance(0.7):
        homes.tell_upkeep(story, home, taxpayer)
        return
    other = household.spouse if household.spouse in residents else None
    share = story.dice.pick([25, 40, 45, 50, 55, 60, 70, 80])
    homes.tell_shared_upkeep(story, home, taxpayer, share, other or lives.new_friend(story, taxpayer, 35, 75))


def _add_traits(story: Story, household: Household) -> None:
    """Age, blindness and residence status."""
    story.new_topic()
    for adult in household.adults:
        if story.age(adult) >= 58 or story.dice.chance(0.12):
            lives.tell_birth(story, adult)
        if story.dice.chance(0.08):
            year = story.year + story.dice.between(-6, -1 if adult.died else 1)
            story.say("blindness", Event("blindness", agent=adult, start=story.dice.day(year)))
    if household.filing == "unmarried" and story.dice.chance(0.07):
        lives.tell_alien(story, household.taxpayer, story.year - story.dice.pick([0, 0, 0, 1]))


def family(story: Story) -> str:
    history = story.dice.weighted(HISTORIES)
    household = history(story)
    turns_on_child = history in (marriages.widowed, marriages.living_apart, marriages.divorced)
    _add_relatives(story, household, with_child=turns_on_child and story.dice.chance(0.8))
    if story.dice.chance(0.3):
        _add_payroll(story, household)
    _tell_home(story, household)
    _add_traits(story, household)
    tell_return(story, household)
    add_distractors(story, household)
    return household.taxpayer.name


def young_adult(story: Story) -> str:
    """A taxpayer who is, or just misses being, a parent's dependent."""
    taxpayer = story.aged(17, 26)
    parent = story.person(taxpayer.born.year - story.dice.between(22, 38))
    lives.tell_child(story, taxpayer, [parent])
    home = homes.new_home(story)
    residents = [parent, taxpayer]
    if story.age(taxpayer) >= 22 and story.dice.chance(0.4):
        residents.append(story.aged(1, 2))
        lives.tell_child(story, residents[-1], [taxpayer])
    homes.tell_residents(story, home, residents)
    homes.tell_upkeep(story, home, parent)
    story.new_topic()
    income.tell_total(story, parent, 35_000, 140_000)
    story.new_topic()
    allowance = basic_deduction(story)
    # Wages alone exceed the deduction, so no label rests on whether other income counts as earned.
    income.tell_salary(story, taxpayer, allowance + 3_000, allowance + 15_000)
    if story.dice.chance(0.4):
        income.tell_investment_income(story, taxpayer, 200, 4_000)
    income.tell_standard_deduction(story, [taxpayer])
    return taxpayer.name


STORYLINES: dict[Callable[[Story], str], int] = {
    family: 89,
    young_adult: 5,
    institutions.college: 3,
    institutions.hospital: 2,
    institutions.public_body: 1,
}
