"""Doubts about whether a relative is a dependent."""

from datetime import date
from math import ceil

from sara_abstain.casefiles import people
from sara_abstain.casefiles.doubts import file_kind, within
from sara_abstain.casefiles.folder import Folder
from sara_abstain.writing.style import Dollars

_SEASONS = {"spring": ((3, 1), (6, 21)), "summer": ((6, 1), (9, 22)), "fall": ((9, 1), (12, 21))}


@file_kind("two_values", "152", "family", "grown child", suits=lambda setting: setting.age >= 52)
def child_income(file: Folder, material: bool) -> None:
    """Only a child who is too old to be a qualifying child must have no income."""
    child, limit = people.child_at_home(file), file.law.child_age_limit
    years = file.dice.between(1, 3)
    born = file.dice.day(file.year - (limit - 1 + years if material else limit - years))
    file.say("{child.he} was born on {born}.", file.fact("birth", agent=child, start=born), born=born)
    file.slots |= {"payer": file.cast.firm(), "pay": (pay := file.money(600, 3_800))}
    lines = [
        file.say("{child.he} <had no income at all in {year}|earned nothing whatever last year>."),
        file.record(
            "payer",
            "We paid {child} {pay} for temporary work in {year}.",
            "A form from {payer} <shows {pay} paid to {child.him}|says that it paid {child.him} {pay}> in "
            "{year}.",
        ),
    ]
    income = file.yearly("income", pay, agent=child)
    file.state(lines[0], file.fact("income", agent=child, amount=0).during(file.year))
    file.state(lines[1], income)
    readings = {
        "{child.first} had no income in {year}.": [],
        "{child.first} earned {pay} in {year}.": [income],
    }
    file.leave_open(lines, {file.words(w): facts for w, facts in readings.items()})


@file_kind("bounded_value", "152", "family", "grown child", suits=lambda setting: setting.age >= 44)
def child_moved_in(file: Folder, material: bool) -> None:
    child, tie = people.child_of_client(file)
    born = file.dice.day(file.year - file.dice.between(20, file.law.child_age_limit - 2))
    file.say(
        "My {child.son} {child.first}, born on {born}, began {year} in an apartment of {child.his} own.",
        tie,
        file.fact("birth", agent=child, start=born),
        born=born,
    )
    harmless = file.dice.pick(["spring", "fall"])
    season = "summer" if material else harmless
    line = file.say(
        "{child.he} <moved back in with me|came home to live with me> that {season} and <is still here|has "
        "not left>.",
        season=season,
    )
    people.earns(file, child, "{child.he} <earned|made> {pay} that year.", 6_000, 15_000)
    first, last = (date(file.year, *day) for day in _SEASONS[season])
    likely = [first.replace(day=file.dice.between(23, 28)), last.replace(day=1)]
    stay = file.fact("residence", agent=child, patient=file.home)
    within(file, stay, "start", [first, last], line, "{child.first} moved in with me on {value}.", likely)


@file_kind(
    "bounded_value",
    "151",
    "family",
    "income",
    "parent",
    suits=lambda setting: not setting.married and setting.age <= 60 and setting.level < 4,
)
def parent_interest(file: Folder, material: bool) -> None:
    """A dependent is worth nothing to a client whose exemptions are wholly phased out."""
    law, parent = file.law, file.relative("parent")
    span = ceil(1 / law.phaseout_rate) * law.phaseout_step
    start = law.single_applicable_amount if material else law.head_applicable_amount + span
    file.income = Dollars(start + file.money(span * 0.03, span * 0.4))
    file.say(
        "My {parent.father}, {parent.first}, lives alone and gets by on {parent.his} savings.",
        file.fact(parent.father, agent=parent, patient=file.client),
    )
    most = Dollars(file.dice.between(2, 6) * 100)
    line = file.say(
        "{parent.his} only income in {year}, if any, was bank interest of no more than {most}.",
        most=most,
    )
    likely = [Dollars(0), file.money(most * 0.3, most * 0.7)]
    truth = "{parent.first}'s income in {year} was {value}."
    within(file, file.yearly("income", [], agent=parent), "amount", [0, most], line, truth, likely)


@file_kind(
    "derived_value",
    "152",
    "family",
    "filing",
    "sibling",
    suits=lambda setting: setting.joint and setting.age >= 48,
)
def chain_of_kinship(file: Folder, material: bool) -> None:
    """A cousin's child is no relative, but is a dependent all the same if they share the home."""
    link = file.stranger("link")
    file.slots["kin"] = kin = file.cast.person(last=link.last)
    first = file.say(
        "I <help out|look after> {kin}, the {kin.son} of my {link.brother} {link.first}.",
        file.fact(kin.son, agent=kin, patient=link),
    )
    born = file.dice.day(file.year - file.dice.between(26, 30))
    birth = file.fact("birth", agent=kin, start=born)
    file.say("{kin.first}, who was born on {born}, had no income in {year}.", birth, born=born)
    if material:
        file.say("{kin.he} lived with friends for the whole of that year.")
    else:
        file.say("{kin.he} lived with us for the whole of that year.", people.at_home(file, kin))
    people.earns(file, link, "{link.first} lives out of state and earned {pay}.", 28_000, 60_000)
    second = file.record(
        "relative",
        "My {kin.first} is lucky to have you: not many people would do so much for a cousin's child.",
        "{link.he} wrote to thank me, saying that few people would do so much for a cousin's child.",
    )
    tie = file.fact(link.brother, agent=link, patient=file.client)
    file.state(first, tie)
    file.state(second, file.fact(link.brother, agent=link, patient=file.client, denied=True))
    readings = {
        "{link.first} is my {link.brother}.": [tie],
        "{link.first} is my cousin, not my {link.brother}.": [],
    }
    file.leave_open([first, second], {file.words(w): f for w, f in readings.items()})
