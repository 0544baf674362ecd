"""Marital histories. Each starts a household."""

from datetime import date

from sara_abstain.cases.synthetic import homes, lives, names
from sara_abstain.cases.synthetic.household import Filing, Household
from sara_abstain.cases.synthetic.story import Person, Story
from sara_abstain.core.event import Event

PARENT_AGES = range(21, 42)


def _taxpayer(story: Story) -> Household:
    taxpayer = story.aged(*story.dice.weighted({(28, 34): 2, (35, 55): 7, (56, 64): 1, (65, 84): 2}))
    return Household(taxpayer, homes.new_home(story))


def spouse_for(story: Story, person: Person) -> Person:
    # The statute speaks of "a husband and wife", so no label rests on how that is read.
    return story.person(person.born.year + story.dice.between(-4, 3), female=not person.female)


def _marry(story: Story, household: Household, latest: int, last_child: int) -> tuple[Person, Event]:
    """A marriage that began by the year `latest`."""
    spouse = spouse_for(story, household.taxpayer)
    births = sorted(person.born.year for person in (household.taxpayer, spouse))
    wed = min(births[1] + story.dice.between(21, 31), latest)
    household.other_parent = spouse
    household.child_years = range(wed + 1, min(last_child + 1, births[0] + PARENT_AGES.stop))
    return spouse, lives.tell_wedding(story, household.taxpayer, spouse, story.dice.day(wed))


def never_married(story: Story) -> Household:
    household = _taxpayer(story)
    born = household.taxpayer.born.year
    household.child_years = range(born + PARENT_AGES.start, min(story.year, born + PARENT_AGES.stop))
    if story.dice.chance(0.3):
        story.say("unmarried", Event("marriage", denied=True, agent=household.taxpayer).during(story.year))
    return household


def divorced(story: Story) -> Household:
    household = _taxpayer(story)
    ended = story.year - story.dice.pick([0, 0, 1, 3])
    _, marriage = _marry(story, household, ended - 3, ended - 1)
    day = story.dice.day(ended)
    decree = story.dice.pick(["decree of divorce", "decree of divorce", "decree of separate maintenance"])
    separation = Event("legal_separation", agent=decree, patient=marriage, start=day)
    story.say("decree", separation, couple=marriage.roles["agent"], decree=decree)
    return household


def widowed(story: Story) -> Household:
    household = _taxpayer(story)
    died = story.year - story.dice.weighted({1: 4, 2: 4, 3: 2})
    spouse, _ = _marry(story, household, died - 3, died - 1)
    day = story.dice.day(died)
    if story.dice.chance(0.15):
        lives.tell_alien_until(story, spouse, day if story.dice.chance(0.6) else story.dice.day(died - 1))
    lives.tell_death(story, spouse, day)
    return household


def _file(story: Story, household: Household, spouse: Person, filing: Filing) -> Household:
    household.spouse, household.filing = spouse, filing
    if spouse.died:
        final = Event(f"{filing}_return", agent=household.adults).during(story.year)
        how = f"a joint return with {spouse}" if filing == "joint" else f"separately from {spouse}"
        story.say("final_return", final, how=how)
    else:
        lives.tell_filing(story, household.adults, filing)
    return household


def _married(story: Story, filing: Filing) -> tuple[Household, Person]:
    household = _taxpayer(story)
    spouse, _ = _marry(story, household, story.year - 2, story.year - 1)
    return _file(story, household, spouse, filing), spouse


def filing_jointly(story: Story) -> Household:
    household, spouse = _married(story, "joint")
    household.residents.append(spouse)
    if story.dice.chance(0.1):
        lives.tell_alien(story, spouse, story.year - story.dice.between(1, 3))
    return household


def filing_separately(story: Story) -> Household:
    household, spouse = _married(story, "separate")
    household.residents.append(spouse)
    if story.dice.chance(0.2):
        lives.tell_filing(story, household.adults, "joint", story.year - 1)
    elif story.dice.chance(0.2):
        lives.tell_alien(story, household.taxpayer, story.year)
    return household


def living_apart(story: Story) -> Household:
    household, spouse = _married(story, "separate")
    if story.dice.chance(0.15):
        lives.tell_alien(story, spouse, story.year)
        homes.tell_residents(story, f"an apartment in {story.dice.pick(names.CITIES_ABROAD)[0]}", [spouse])
        return household
    household.other_parents_home = homes.tell_living_away(story, [spouse])
    return household


def newly_married(story: Story) -> Household:
    """A wedding in the year itself, perhaps soon after a first spouse's death."""
    household = _taxpayer(story)
    if story.dice.chance(0.6):
        late, _ = _marry(story, household, story.year - 5, story.year - 3)
        lives.tell_death(story, late, story.dice.day(story.year - 2))
    spouse = spouse_for(story, household.taxpayer)
    lives.tell_wedding(story, household.taxpayer, spouse, story.dice.day(story.year, 3, 12))
    household.residents.append(spouse)
    return _file(story, household, spouse, "joint" if story.dice.chance(0.7) else "separate")


def bereaved(story: Story) -> Household:
    """The spouse dies during the year, so the taxpayer still counts as married."""
    household = _taxpayer(story)
    spouse, _ = _marry(story, household, story.year - 2, story.year - 1)
    day = story.dice.day(story.year, 8, 12)
    couple = [household.taxpayer, spouse]
    stay = Event("residence", agent=couple, patient=household.home, start=date(story.year, 1, 1), end=day)
    story.say("stay_until", stay, residents=couple, home=household.home)
    lives.tell_death(story, spouse, day)
    return _file(story, household, spouse, "joint" if story.dice.chance(0.7) else "separate")
