"""Facts of births, kinship, marriage, death, blindness and residence status."""

from datetime import date

from sara_abstain.cases.synthetic.story import Person, Story
from sara_abstain.core.event import Event


def _birth(person: Person) -> Event:
    person.birth_told = True
    return Event("birth", agent=person, start=person.born)


def tell_birth(story: Story, person: Person) -> None:
    if not person.birth_told:
        story.say("birth", _birth(person))


def tell_child(story: Story, child: Person, parents: list[Person]) -> None:
    kin = child.gendered("daughter", "son")
    kinship = Event(kin, agent=child, patient=parents)
    story.say("child", kinship, _birth(child), child=child, kin=kin, parents=parents)


def tell_kin(story: Story, person: Person, feminine: str, masculine: str, other: Person) -> None:
    kin = person.gendered(feminine, masculine)
    events = [Event(kin, agent=person, patient=other)]
    if not person.birth_told and story.dice.chance(0.5):
        events.append(_birth(person))
    story.say("kin_and_birth" if events[1:] else "kin", *events, kin=kin, other=other)


def new_friend(story: Story, other: Person, youngest: int, oldest: int) -> Person:
    friend = story.aged(youngest, oldest)
    story.say("friend", _birth(friend), other=other)
    return friend


def tell_wedding(story: Story, one: Person, other: Person, day: date) -> Event:
    marriage = Event("marriage", agent=[one, other], start=day)
    story.say("wedding", marriage, a=one, b=other, spouse=other.gendered("wife", "husband"))
    return marriage


def tell_death(story: Story, person: Person, day: date) -> None:
    person.died = day
    story.say("death", Event("death", agent=person, start=day))


def tell_alien_until(story: Story, person: Person, end: date) -> None:
    start = story.dice.day(end.year - story.dice.between(1, 3))
    story.say("alien_until", Event("nonresident_alien", agent=person, start=start, end=end))


def tell_alien(story: Story, person: Person, year: int) -> None:
    """The person was a nonresident alien for all or part of that year."""
    if story.dice.chance(0.5):
        tell_alien_until(story, person, story.dice.day(year, 2, 11))
        return
    story.say("alien_all_year", Event("nonresident_alien", agent=person).during(year), year=year)


def tell_filing(story: Story, couple: list[Person], filing: str, year: int | None = None) -> None:
    """The filing is `joint` or `separate`."""
    kind, year = f"{filing}_return", year or story.year
    story.say(kind, Event(kind, agent=couple).during(year), couple=couple, year=year)
