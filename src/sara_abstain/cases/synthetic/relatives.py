"""People who may be dependents, and the ways in which they narrowly are not.

The law reads unstated income as zero, which would make a dependent of any relative mentioned in passing. So
every relative gets a stated income or a stated zero, and a home.
"""

from sara_abstain.cases.synthetic import homes, income, lives
from sara_abstain.cases.synthetic.household import Household
from sara_abstain.cases.synthetic.marriages import spouse_for
from sara_abstain.cases.synthetic.story import Person, Story

SIBLING_GAPS = [-4, -2, 2, 4, 7, 9]


def _self_supporting(story: Story, people: list[Person]) -> str:
    """Relatives who only link the taxpayer to somebody else. Returns their home."""
    home = homes.tell_living_away(story, people)
    for person in people:
        income.tell_total(story, person, 14_000, 90_000)
    return home


def _tell_means(story: Story, person: Person, chance_of_income: float) -> None:
    if story.age(person) >= 16 and story.dice.chance(chance_of_income):
        income.tell_total(story, person, 300, 9_000 if story.age(person) < 23 else 30_000)
    else:
        income.tell_no_income(story, person)


def _move_in(story: Story, household: Household, person: Person, parents_home: str | None = None) -> None:
    """For all or part of the year. Ages decide who is whose qualifying child, so they are stated."""
    lives.tell_birth(story, person)
    grown = story.age(person) >= 19
    if (grown or parents_home) and story.dice.chance(0.3):
        elsewhere = parents_home if parents_home and not grown else homes.distant_home(story)
        homes.tell_move(story, person, *story.dice.shuffled([household.home, elsewhere]))
        household.has_guests = True
    else:
        household.residents.append(person)
    _tell_means(story, person, 0.35)


def _settle(story: Story, household: Household, person: Person, chance_at_home: float = 0.7) -> None:
    """A relative other than a descendant, who could be older or younger than the taxpayer."""
    if story.age(person) < 19 or story.dice.chance(chance_at_home):
        _move_in(story, household, person)
        for adult in household.adults:
            lives.tell_birth(story, adult)
    else:
        homes.tell_living_away(story, [person])
        _tell_means(story, person, 0.25)


def new_child(story: Story, household: Household, youngest: int = 1, oldest: int = 99) -> Person | None:
    """A child of the taxpayer, if one can be of such an age."""
    years = [year for year in household.child_years if youngest <= story.year - year <= oldest]
    # Siblings are born at least two calendar years apart.
    free = [year for year in years if not {f"child {year + gap}" for gap in (-1, 0, 1)} & household.branches]
    if not free:
        return None
    person = story.person(story.dice.pick(free))
    household.branches.add(f"child {person.born.year}")
    lives.tell_child(story, person, household.parents)
    return person


def new_parent(story: Story, household: Household, person: Person) -> Person | None:
    """A living parent. Each person gets at most one this way, so that the family needs no second marriage."""
    if story.age(person) > 60 or f"parent of {person}" in household.branches:
        return None
    household.branches.add(f"parent of {person}")
    parent = story.person(person.born.year - story.dice.between(23, 30))
    lives.tell_kin(story, parent, "mother", "father", person)
    return parent


def new_sibling(story: Story, person: Person) -> Person:
    gap = story.dice.pick([gap for gap in SIBLING_GAPS if gap not in person.sibling_gaps])
    person.sibling_gaps.append(gap)
    sibling = story.person(person.born.year + gap)
    lives.tell_kin(story, sibling, "sister", "brother", person)
    return sibling


def _new_offspring(story: Story, parent: Person) -> Person:
    offspring = story.person(parent.born.year + story.dice.between(20, min(38, story.age(parent) - 1)))
    lives.tell_child(story, offspring, [parent])
    return offspring


def child(story: Story, household: Household) -> None:
    if person := new_child(story, household):
        _move_in(story, household, person, household.other_parents_home)


def married_child(story: Story, household: Household) -> None:
    """A joint return bars both the child and the child's spouse."""
    if not (person := new_child(story, household, youngest=23)):
        return
    in_law = spouse_for(story, person)
    lives.tell_wedding(story, person, in_law, story.dice.day(story.year - 1))
    lives.tell_birth(story, in_law)
    lives.tell_filing(story, [person, in_law], "joint" if story.dice.chance(0.5) else "separate")
    household.residents += [person, in_law]
    earner, idle = story.dice.shuffled([person, in_law])
    income.tell_total(story, earner, 15_000, 40_000)
    income.tell_no_income(story, idle)


def grandchild(story: Story, household: Household) -> None:
    if link := new_child(story, household, youngest=22):
        person = _new_offspring(story, link)
        _move_in(story, household, person, _self_supporting(story, [link]))


def stepchild(story: Story, household: Household) -> None:
    """Only on a joint return, where it does not matter which spouse is the parent."""
    if household.filing == "joint" and household.spouse and not household.child_years:
        _move_in(story, household, _new_offspring(story, household.spouse))


def parent(story: Story, household: Household) -> None:
    if not (person := new_parent(story, household, household.taxpayer)):
        return
    if story.dice.chance(0.6):
        _settle(story, household, person)
        return
    home = homes.new_home(story)
    homes.tell_residents(story, home, [person])
    homes.tell_upkeep(story, home, household.taxpayer)
    _tell_means(story, person, 0.2)


def grandparent(story: Story, household: Household) -> None:
    if story.age(household.taxpayer) <= 42 and (link := new_parent(story, household, household.taxpayer)):
        person = story.person(link.born.year - story.dice.between(20, 24))
        lives.tell_kin(story, person, "mother", "father", link)
        _self_supporting(story, [link])
        _settle(story, household, person)


def aunt_or_uncle(story: Story, household: Household) -> None:
    if link := new_parent(story, household, household.taxpayer):
        person = new_sibling(story, link)
        _self_supporting(story, [link])
        _settle(story, household, person)


def cousin(story: Story, household: Household) -> None:
    """Not a listed relative, so only a whole year in the household counts."""
    if link := new_parent(story, household, household.taxpayer):
        aunt = new_sibling(story, link)
        person = _new_offspring(story, aunt)
        _self_supporting(story, [link])
        _self_supporting(story, [aunt])
        _settle(story, household, person, chance_at_home=0.5)


def step_relative(story: Story, household: Household) -> None:
    if not (link := new_parent(story, household, household.taxpayer)):
        return
    stepparent = spouse_for(story, link)
    wed = story.year - story.dice.between(1, 3)
    lives.tell_wedding(story, link, stepparent, story.dice.day(wed))
    lives.tell_birth(story, household.taxpayer)
    if story.dice.chance(0.5):
        lives.tell_filing(story, [link, stepparent], "separate")
        homes.tell_living_away(story, [link, stepparent])
        income.tell_total(story, link, 14_000, 90_000)
        income.tell_no_income(story, stepparent)
    else:
        stepsibling = _new_offspring(story, stepparent)
        _self_supporting(story, [link, stepparent])
        _settle(story, household, stepsibling)


def sibling(story: Story, household: Household) -> None:
    _settle(story, household, new_sibling(story, household.taxpayer))


def niece_or_nephew(story: Story, household: Household) -> None:
    link = new_sibling(story, household.taxpayer)
    if story.age(link) < 22:
        _self_supporting(story, [link])
        return
    person = _new_offspring(story, link)
    if story.age(person) < 19 and story.dice.chance(0.3):
        # The qualifying child of somebody else is no qualifying relative.
        homes.tell_living_away(story, [link, person])
        income.tell_total(story, link, 25_000, 90_000)
        income.tell_no_income(story, person)
    else:
        _self_supporting(story, [link])
        _settle(story, household, person)


def in_law(story: Story, household: Household) -> None:
    if household.spouse and household.spouse in household.residents:
        person = new_parent(story, household, household.spouse) if story.dice.chance(0.6) else None
        _settle(story, household, person or new_sibling(story, household.spouse))


def housemate(story: Story, household: Household) -> None:
    _move_in(story, household, lives.new_friend(story, household.taxpayer, 27, 75))


KINSHIPS = {
    child: 10,
    married_child: 5,
    grandchild: 6,
    stepchild: 3,
    parent: 9,
    grandparent: 3,
    aunt_or_uncle: 2,
    cousin: 1,
    step_relative: 1,
    sibling: 3,
    niece_or_nephew: 4,
    in_law: 6,
    housemate: 3,
}
