"""Doubts about when someone was born, beside the ages at which the law changes."""

from datetime import date

from sara_abstain.casefiles import people
from sara_abstain.casefiles.cast import Character
from sara_abstain.casefiles.doubts import file_kind, open_value, straddle, two_reports
from sara_abstain.casefiles.folder import Folder, Setting
from sara_abstain.writing.papers import Line

_CHILD_WAS_BORN = "{child.first} was born on {value}."
_CLIENT_WAS_BORN = "I was born on {value}."


def _near_retirement(setting: Setting) -> bool:
    return setting.age >= 62 and not setting.itemizes


def _could_have_grown_children(setting: Setting) -> bool:
    return setting.age >= 52


def _birthdays(file: Folder, age: int, gap: int, material: bool, margin: int = 0) -> list[date]:
    """One day of the year, in two years. If material, only one makes the person this old in the tax year."""
    day = file.dice.day(2001, 1, 8)
    return [day.replace(year=year) for year in straddle(file.dice, file.year - age, gap, material, margin)]


@file_kind("two_values", "63", "self", "birth", suits=_near_retirement)
def own_birth_date(file: Folder, material: bool) -> None:
    days = _birthdays(file, file.law.aged_from, file.dice.between(1, 3), material)
    lines = [
        file.say("<I was born on|My date of birth is> {day}.", day=days[0]),
        file.record(
            "pension",
            "<Our records show your date of birth as|We have you down as born on> {day}.",
            "Oddly, the statement from my pension fund, which pays me nothing yet, gives it as {day}.",
            day=days[1],
        ),
    ]
    two_reports(file, file.fact("birth", agent=file.client), "start", days, lines, _CLIENT_WAS_BORN)


def _child_with_two_birthdays(
    file: Folder, material: bool, away: int = 0
) -> tuple[Character, list[date], list[Line]]:
    child = people.grown_child(file)
    days = _birthdays(file, file.law.child_age_limit + away, file.dice.between(1, 2), material)
    lines = [
        file.say("<{child.he} was born on|{child.his} date of birth is> {day}.", day=days[0]),
        file.record(
            file.dice.pick(["insurer", "dentist"]),
            "<We list|Our file shows> your {child.son}, {child}, as born on {day}.",
            "<The insurance company|{child.his} dentist's office> has {child.him} down as born on {day}.",
            day=days[1],
        ),
    ]
    return child, days, lines


@file_kind("two_values", "152", "family", "grown child", suits=_could_have_grown_children)
def child_birth_date(file: Folder, material: bool) -> None:
    child, days, lines = _child_with_two_birthdays(file, material)
    two_reports(file, file.fact("birth", agent=child), "start", days, lines, _CHILD_WAS_BORN)


@file_kind("correction", "152", "family", "grown child", "afterthought", suits=_could_have_grown_children)
def corrected_birth_date(file: Folder, material: bool) -> None:
    """Two children have two birth dates each, and only one child's pair matters."""
    children, apart = {}, file.dice.pick([-4, 4])
    for matters in file.dice.shuffled([True, False]):
        children[matters] = _child_with_two_birthdays(file, True, 0 if matters else apart)
    correct = people.afterthought(
        file,
        "I got {child.first}'s date of birth wrong: it is {right}, not {wrong}.",
        child=children[not material][0],
        wrong=children[not material][1][0],
        right=children[not material][1][1],
    )
    for matters, (child, days, lines) in children.items():
        file.slots["child"] = child
        birth = file.fact("birth", agent=child)
        two_reports(
            file, birth, "start", days, lines, _CHILD_WAS_BORN, correct if matters != material else None
        )


def _aged_at_an_event(
    file: Folder, person: Character, days: list[date], age: int, wordings: tuple[str, str], truth: str
) -> None:
    """The first day is given as the birth date. An age at a dated event implies the second."""
    then = file.dice.day(days[1].year + age, 9, 10)
    birth = file.fact("birth", agent=person)
    lines = [file.say(wordings[0], day=days[0]), file.say(wordings[1], age=age, then=then)]
    file.state(lines[0], birth.but(start=days[0]))
    file.state(lines[1], file.fact("age", agent=person, amount=age, start=then))
    open_value(file, birth, "start", days, lines, truth)


@file_kind("derived_value", "63", "self", "birth", suits=_near_retirement)
def own_age_at_event(file: Folder, material: bool) -> None:
    wordings = (
        "<I was born on|My date of birth is> {day}.",
        "<I opened|I started> a retirement account on {then}, at the age of {age}, and have not touched it "
        "yet.",
    )
    days = _birthdays(file, file.law.aged_from, 4, material, margin=1)
    _aged_at_an_event(file, file.client, days, file.dice.between(27, 44), wordings, _CLIENT_WAS_BORN)


_CHILD_AT_AN_EVENT = (
    "<{child.he} was born on|{child.his} date of birth is> {day}.",
    "<I opened a college savings plan for {child.him} on {then}, when {child.he} was {age}, and we have not "
    "drawn on it yet.|My will, dated {then}, names {child.him} and gives {child.his} age as {age}.>",
)


@file_kind("derived_value", "152", "family", "grown child", "past", suits=_could_have_grown_children)
def child_age_at_event(file: Folder, material: bool) -> None:
    child = people.grown_child(file)
    days = _birthdays(file, file.law.child_age_limit, 4, material, margin=1)
    _aged_at_an_event(file, child, days, file.dice.between(11, 15), _CHILD_AT_AN_EVENT, _CHILD_WAS_BORN)


@file_kind(
    "derived_value",
    "3306",
    "staff",
    "household staff",
    "grown child",
    "past",
    suits=_could_have_grown_children,
)
def working_child_age(file: Folder, material: bool) -> None:
    child, tie = people.child_of_client(file)
    job = people.at_work(file, child)
    file.say(
        "My {child.son} {child.first}, who has an apartment of {child.his} own, worked for me part-time as "
        "{post} <all through {year}|all of last year>.",
        tie,
        job,
    )
    pay = file.money(people.telling_wages(file) + 600, file.law.wage_cap)
    wages = file.yearly("payment", pay, agent=file.client, patient=child, purpose=job)
    file.say("I paid {child.him} {pay} for it.", wages, pay=pay)
    # The harmless member's child is older, since one who is four years younger would not live alone.
    limit = file.law.child_worker_age_limit + 4 * (not material)
    days = _birthdays(file, limit, 4, True, margin=1)
    _aged_at_an_event(file, child, days, file.dice.between(11, 15), _CHILD_AT_AN_EVENT, _CHILD_WAS_BORN)
