"""Doubts about the client's own standing: marriage, widowhood, sight and residence."""

from datetime import date

from sara_abstain.casefiles import people
from sara_abstain.casefiles.doubts import file_kind, new_year, two_reports, within
from sara_abstain.casefiles.folder import Folder, Setting
from sara_abstain.cases.synthetic.names import CITIES_ABROAD
from sara_abstain.core.event import Event
from sara_abstain.writing.style import MONTHS

_SPOUSE_EARNS = (
    "{spouse.he} <earned|had an income of> {pay} in {year}, and <does|files> {spouse.his} own return."
)


def _unmarried(setting: Setting) -> bool:
    return not setting.married


def _marriage(file: Folder) -> Event:
    return file.fact("marriage", agent=[file.client, file.spouse])


@file_kind("two_values", "7703", "marriage", "marriage", "home shared", suits=_unmarried)
def wedding_date(file: Folder, material: bool) -> None:
    days = new_year(file.dice, file.year - (not material))
    first = file.say("<I married {spouse} on|{spouse} and I got married on> {day}.", day=days[0])
    file.say("{spouse.first} lived with me for the whole of {year}.", people.at_home(file, file.spouse))
    people.earns(file, file.spouse, _SPOUSE_EARNS, 30_000, 70_000)
    second = file.record(
        "insurer",
        "The policy also covers {spouse}, whom you married on {day}.",
        "The letter that adds {spouse.him} to my car insurance <dates our wedding|says that we married on> "
        "{day}.",
        day=days[1],
    )
    two_reports(file, _marriage(file), "start", days, [first, second], "We were married on {value}.")


@file_kind("two_values", "7703", "marriage", "marriage", suits=_unmarried)
def decree_date(file: Folder, material: bool) -> None:
    days, marriage = new_year(file.dice, file.year - (not material)), _marriage(file)
    file.say("My former {spouse.husband}, {spouse}, moved out <several years|a long time> ago.", marriage)
    people.earns(file, file.spouse, _SPOUSE_EARNS, 30_000, 70_000)
    lines = [
        file.say("<Our divorce became final on|The court granted our divorce on> {day}.", day=days[0]),
        file.record(
            "bank",
            "The name of {spouse} has been taken off the account, following your decree of divorce of {day}.",
            "My bank, in taking {spouse.him} off my account, <gave the date of the decree as|dated the "
            "decree> {day}.",
            day=days[1],
        ),
    ]
    decree = file.fact("legal_separation", patient=marriage)
    two_reports(file, decree, "start", days, lines, "Our divorce became final on {value}.")


@file_kind("two_values", "2", "marriage", "marriage", suits=lambda s: _unmarried(s) and s.age <= 52)
def date_of_death(file: Folder, material: bool) -> None:
    shift = file.dice.pick([-1, 1]) * (not material)
    days = new_year(file.dice, file.year - file.law.surviving_spouse_years - 1 + shift)
    lines = [
        file.say("My {spouse.husband}, {spouse}, <died|passed away> on {day}.", _marriage(file), day=days[0]),
        file.record(
            "bank",
            "The account has been in your sole name since the death of {spouse} on {day}.",
            "The bank's letter about our account <gives the date as|gives the date of death as> {day}.",
            day=days[1],
        ),
    ]
    file.say("I have not <remarried|married again>.")
    two_reports(
        file, file.fact("death", agent=file.spouse), "start", days, lines, "{spouse.first} died on {value}."
    )
    file.paragraph("family")
    people.young_child(file)


@file_kind(
    "bounded_value",
    "7703",
    "home",
    "filing",
    "living together",
    suits=lambda setting: setting.married and not setting.joint and setting.age <= 52,
)
def spouse_moved_out(file: Folder, material: bool) -> None:
    last_month_together = 12 - file.law.months_apart
    month = last_month_together + file.dice.pick([-2, 2]) * (not material)
    line = file.say(
        "{spouse.first} moved out for good in {one} or {other} of {year}<; those weeks are a blur|, though I "
        "could not tell you which>.",
        one=MONTHS[month - 1],
        other=MONTHS[month],
    )
    file.say("<Neither of us has gone to court.|There has been no divorce or court order of any kind.>")
    stay = file.fact("residence", agent=file.spouse, patient=file.home, start=date(file.year, 1, 1))
    ends = [date(file.year, month, 1), date(file.year, month + 1, 30 + (month + 1 in (5, 7)))]
    likely = [file.dice.day(file.year, each, each) for each in (month, month + 1)]
    within(file, stay, "end", ends, line, "{spouse.first} last lived with me on {value}.", likely)
    file.paragraph("family")
    people.young_child(file)


def _in_winter(file: Folder, year: int, fact: Event, role: str, wording: str, truth: str) -> None:
    line = file.say(wording, winter=f"the winter of {year}-{(year + 1) % 100:02}")
    likely = [date(year, 12, file.dice.between(22, 29)), file.dice.day(year + 1, 1, 2)]
    within(file, fact, role, [date(year, 12, 1), date(year + 1, 3, 20)], line, truth, likely)


@file_kind("bounded_value", "63", "self", "sight", suits=lambda setting: not setting.itemizes)
def lost_sight(file: Folder, material: bool) -> None:
    wording = "I lost my sight <in|during> {winter}, and have been <blind|legally blind> ever since."
    blindness = file.fact("blindness", agent=file.client)
    _in_winter(
        file, file.year - (not material), blindness, "start", wording, "I have been blind since {value}."
    )
    file.say("<A friend is typing this for me.|I am dictating this, so forgive any slips.>")


@file_kind("bounded_value", "63", "self", "filing", "past", suits=lambda s: not s.itemizes and not s.married)
def became_resident(file: Folder, material: bool) -> None:
    file.say(
        "I came to this country from {country} a few years ago.", country=file.dice.pick(CITIES_ABROAD)[1]
    )
    wording = "I was a nonresident alien until some time in {winter}, and have been a resident since."
    alien = file.fact("nonresident_alien", agent=file.client)
    truth = "My last day as a nonresident alien was {value}."
    _in_winter(file, file.year - 1 - (not material), alien, "end", wording, truth)
