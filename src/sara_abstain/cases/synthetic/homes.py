"""Sentences about who lives where, and who pays for it."""

from datetime import date, timedelta

from sara_abstain.cases.synthetic import names
from sara_abstain.cases.synthetic.events import Event
from sara_abstain.cases.synthetic.story import Person, Story


def new_home(story: Story) -> str:
    return f"the {story.dice.pick(names.DWELLINGS)} on {story.fresh(names.STREETS)}"


def distant_home(story: Story) -> str:
    return f"{new_home(story)} in {story.fresh(names.CITIES)}"


def tell_residents(story: Story, home: str, residents: list[Person], since: int | None = None) -> None:
    """They lived there all year, and perhaps in every year from `since`."""
    residence = Event("residence", agent=residents, patient=home).during(since or story.year, story.year)
    wordings = [
        "{residents} lived in {home} throughout {year}",
        "For the whole of {year}, {residents} lived in {home}",
        "All through {year}, {home} was the principal place of abode of {residents}",
        "{home} was home to {residents} for all of {year}",
    ]
    if since:
        wordings = [
            "{residents} lived in {home} from the start of {since} to the end of {year}",
            "Throughout the years {since} to {year}, {residents} lived in {home}",
        ]
    story.say(wordings, residence, residents=residents, home=home, since=since)


def tell_stay_until(story: Story, home: str, residents: list[Person], end: date) -> None:
    stay = Event("residence", agent=residents, patient=home, start=date(story.year, 1, 1), end=end)
    wordings = ["From the start of {year} to {end}, {residents} lived together in {home}"]
    story.say(wordings, stay, residents=residents, home=home, end=end)


def tell_move(story: Story, person: Person, old: str, new: str) -> None:
    """A move that leaves plainly more than half of the year at one of the two homes."""
    day = story.dice.day(story.year, *story.dice.pick([(2, 5), (8, 11)]))
    wordings = [
        "{p} lived in {old} from the start of {year} until moving on {day} to {new}, where {p} stayed "
        "for the rest of the year",
        "In {year}, {p}'s principal place of abode was {old} before {day} and {new} from that day on",
    ]
    eve = day - timedelta(days=1)
    before = Event("residence", agent=person, patient=old, start=date(story.year, 1, 1), end=eve)
    after = Event("residence", agent=person, patient=new, start=day, end=date(story.year, 12, 31))
    story.say(wordings, before, after, p=person, old=old, new=new, day=day)


def tell_upkeep(story: Story, home: str, payer: Person) -> None:
    wordings = [
        "{p} paid all the costs of keeping up {home} in {year}",
        "In {year}, {p} alone bore the cost of maintaining {home}",
        "The entire cost of maintaining {home} in {year} was met by {p}",
    ]
    story.say(
        wordings, Event("maintenance", agent=payer, patient=home).during(story.year), p=payer, home=home
    )


def tell_shared_upkeep(story: Story, home: str, payer: Person, share: int, other: Person) -> None:
    wordings = [
        "{p} paid {share}% of the cost of keeping up {home} in {year}, and {other} paid the other {rest}%",
        "In {year}, {other} covered {rest}% of the cost of maintaining {home} and {p} covered {share}%",
        "Of the cost of maintaining {home} in {year}, {p} bore {share} percent and {other} {rest} percent",
    ]
    shares = [
        Event("maintenance", agent=person, patient=home, amount=percent).during(story.year)
        for person, percent in [(payer, share), (other, 100 - share)]
    ]
    story.say(wordings, *shares, p=payer, other=other, home=home, share=share, rest=100 - share)
