"""Facts of who lives where, and who pays for it."""

from datetime import date, timedelta

from sara_abstain.cases.synthetic import names
from sara_abstain.cases.synthetic.story import Person, Story
from sara_abstain.core.event import Event


def new_home(story: Story) -> str:
    return f"the {story.dice.pick(names.DWELLINGS)} on {story.fresh(names.STREETS)}"


def distant_home(story: Story) -> str:
    return f"{new_home(story)} in {story.fresh(names.CITIES)}"


def tell_residents(story: Story, home: str, residents: list[Person], since: int | None = None) -> None:
    """They lived there all year, and perhaps in every year from `since`."""
    residence = Event("residence", agent=residents, patient=home).during(since or story.year, story.year)
    frame = "residence_since" if since else "residence"
    story.say(frame, residence, residents=residents, home=home, since=since)


def tell_living_away(story: Story, residents: list[Person]) -> str:
    """Returns their home."""
    home = distant_home(story)
    tell_residents(story, home, residents)
    return home


def tell_move(story: Story, person: Person, old: str, new: str) -> None:
    """A move that leaves plainly more than half of the year at one of the two homes."""
    day = story.dice.day(story.year, *story.dice.pick([(2, 5), (8, 11)]))
    eve = day - timedelta(days=1)
    before = Event("residence", agent=person, patient=old, start=date(story.year, 1, 1), end=eve)
    after = Event("residence", agent=person, patient=new, start=day, end=date(story.year, 12, 31))
    story.say("move", before, after, old=old, new=new, day=day)


def tell_upkeep(story: Story, home: str, payer: Person) -> None:
    story.say("upkeep", Event("maintenance", agent=payer, patient=home).during(story.year), home=home)


def tell_shared_upkeep(story: Story, home: str, payer: Person, share: int, other: Person) -> None:
    shares = [
        Event("maintenance", agent=person, patient=home, amount=percent).during(story.year)
        for person, percent in [(payer, share), (other, 100 - share)]
    ]
    story.say("shared_upkeep", *shares, other=other, home=home, share=share, rest=100 - share)
