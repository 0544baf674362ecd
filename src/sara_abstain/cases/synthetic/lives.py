"""Sentences about births, kinship, marriage, death, blindness and residence status."""

from datetime import date

from sara_abstain.cases.synthetic.events import Event
from sara_abstain.cases.synthetic.story import Person, Story


def _birth(person: Person) -> Event:
    person.birth_told = True
    return Event("birth", agent=person, start=person.born)


def tell_birth(story: Story, person: Person) -> None:
    if not person.birth_told:
        wordings = ["{p} was born on {p.born}", "{p}'s date of birth is {p.born}"]
        story.say(wordings, _birth(person), p=person)


def tell_child(story: Story, child: Person, parents: list[Person]) -> None:
    kin = child.gendered("daughter", "son")
    wordings = [
        "{child}, born on {child.born}, is the {kin} of {parents}",
        "{child} is the {kin} of {parents} and was born on {child.born}",
        "{parents} had a {kin}, {child}, on {child.born}",
        "{parents}'s {kin} {child} was born on {child.born}",
    ]
    kinship = Event(kin, agent=child, patient=parents)
    story.say(wordings, kinship, _birth(child), child=child, kin=kin, parents=parents)


def tell_parent(story: Story, parent: Person, child: Person) -> None:
    _tell_kin(story, parent, parent.gendered("mother", "father"), child)


def tell_sibling(story: Story, sibling: Person, other: Person) -> None:
    _tell_kin(story, sibling, sibling.gendered("sister", "brother"), other)


def _tell_kin(story: Story, person: Person, kin: str, other: Person) -> None:
    events = [Event(kin, agent=person, patient=other)]
    wordings = ["{p} is {other}'s {kin}", "{p} is the {kin} of {other}"]
    if not person.birth_told and story.dice.chance(0.5):
        events.append(_birth(person))
        wordings = ["{p}, born on {p.born}, is {other}'s {kin}", "{other}'s {kin} {p} was born on {p.born}"]
    story.say(wordings, *events, p=person, kin=kin, other=other)


def tell_friend(story: Story, friend: Person, other: Person) -> None:
    wordings = [
        "{p}, born on {p.born}, is a friend of {other}",
        "{other}'s friend {p} was born on {p.born}",
    ]
    story.say(wordings, _birth(friend), p=friend, other=other)


def tell_wedding(story: Story, one: Person, other: Person, day: date) -> Event:
    marriage = Event("marriage", agent=[one, other], start=day)
    wordings = [
        "{a} married {b} on {day}",
        "{a} and {b} were married on {day}",
        "On {day}, {a} and {b} married each other",
        "The wedding of {a} and {b} took place on {day}",
        "{b} became {a}'s {spouse} on {day}",
    ]
    story.say(wordings, marriage, a=one, b=other, day=day, spouse=other.gendered("wife", "husband"))
    return marriage


def tell_decree(story: Story, marriage: Event, day: date) -> None:
    decree = story.dice.pick(["decree of divorce", "decree of divorce", "decree of separate maintenance"])
    wordings = [
        "A {decree} legally separated {couple} on {day}",
        "On {day}, a court legally separated {couple} by a {decree}",
        "{couple} obtained a {decree} on {day} and have been legally separated ever since",
    ]
    separation = Event("legal_separation", agent=decree, patient=marriage, start=day)
    story.say(wordings, separation, couple=marriage.roles["agent"], decree=decree, day=day)


def tell_unmarried(story: Story, person: Person) -> None:
    wordings = ["{p} was not married in {year}", "{p} was unmarried throughout {year}"]
    story.say(wordings, Event("marriage", denied=True, agent=person).during(story.year), p=person)


def tell_death(story: Story, person: Person, day: date) -> None:
    person.died = day
    wordings = ["{p} died on {day}", "On {day}, {p} died", "{p} passed away on {day}"]
    story.say(wordings, Event("death", agent=person, start=day), p=person, day=day)


def tell_blindness(story: Story, person: Person, day: date) -> None:
    wordings = ["{p} has been blind since {day}", "{p} became permanently blind on {day}"]
    story.say(wordings, Event("blindness", agent=person, start=day), p=person, day=day)


def tell_alien_until(story: Story, person: Person, end: date) -> None:
    start = story.dice.day(end.year - story.dice.between(1, 3))
    wordings = [
        "{p} was a nonresident alien from {start} to {end}",
        "From {start} until {end}, {p} had the status of a nonresident alien",
    ]
    alien = Event("nonresident_alien", agent=person, start=start, end=end)
    story.say(wordings, alien, p=person, start=start, end=end)


def tell_alien(story: Story, person: Person, year: int) -> None:
    """The person was a nonresident alien for all or part of that year."""
    if story.dice.chance(0.5):
        tell_alien_until(story, person, story.dice.day(year, 2, 11))
        return
    wordings = [
        "{p} was a nonresident alien throughout {year}",
        "For all of {year}, {p} was a nonresident alien",
    ]
    story.say(wordings, Event("nonresident_alien", agent=person).during(year), p=person, year=year)


def tell_joint_return(story: Story, couple: list[Person], year: int) -> None:
    wordings = [
        "{couple} filed a joint return for {year}",
        "For {year}, {couple} filed their taxes jointly",
        "{couple} made a joint return for the {year} tax year",
    ]
    story.say(wordings, Event("joint_return", agent=couple).during(year), couple=couple, year=year)


def tell_separate_returns(story: Story, couple: list[Person]) -> None:
    wordings = [
        "{couple} filed separate returns for {year}",
        "For {year}, {couple} filed their taxes separately",
        "{couple} did not file a joint return for {year}",
    ]
    story.say(wordings, Event("separate_return", agent=couple).during(story.year), couple=couple)


def tell_final_return(story: Story, survivor: Person, late: Person, *, joint: bool) -> None:
    how = f"a joint return with {late}" if joint else f"separately from {late}"
    filing = Event("joint_return" if joint else "separate_return", agent=[survivor, late])
    story.say(["For {year}, {p} filed {how}"], filing.during(story.year), p=survivor, how=how)
