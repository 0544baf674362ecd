"""Doubts about a sum of income: when it was paid, how large it was, and whose return it is on."""

from datetime import date

from sara_abstain.casefiles import business, people
from sara_abstain.casefiles.doubts import (
    IN_BOOKS,
    file_kind,
    misstated,
    office_day,
    two_reports,
    unsized,
    within,
)
from sara_abstain.casefiles.folder import Folder, Setting
from sara_abstain.core.event import Event, formula
from sara_abstain.writing.papers import Line
from sara_abstain.writing.style import Dollars

_BESIDES = ["Outside my usual work", "As a separate matter", "On the side"]
_FEE_WAS_PAID = "{payer} paid me the fee on {value}."


def _married(setting: Setting) -> bool:
    return setting.married


def _fee_with_two_dates(file: Folder, material: bool, service: str) -> tuple[Event, list[date], list[Line]]:
    """The dates fall in two months, which are in two years if the doubt is material."""
    dice = file.dice
    month = 12 if material else 11
    late = office_day(dice, file.year, month, 19, 30)
    days = dice.shuffled([late, office_day(dice, file.year + month // 12, month % 12 + 1, 3, 9)])
    file.slots |= {"payer": (payer := file.cast.firm()), "fee": (fee := file.money(900, 4_800))}
    lines = [
        file.say(
            f"{file.unused(_BESIDES)}, {{payer}} paid me {{fee}} on {{day}} for {service}.",
            day=days[0],
        ),
        file.record(
            "payer",
            f"We paid {{client}} a single fee of {{fee}} for {service}, on {{day}}.",
            "<Their own statement|The remittance slip> has that fee as paid on {day}.",
            day=days[1],
        ),
    ]
    return file.fact("payment", agent=payer, patient=file.client, amount=fee), days, lines


@file_kind("two_values", "1", "income", "fee")
def fee_date(file: Folder, material: bool) -> None:
    fee, days, lines = _fee_with_two_dates(file, material, "a day of training sessions")
    two_reports(file, fee, "start", days, lines, _FEE_WAS_PAID)


@file_kind("correction", "1", "income", "fee", "afterthought")
def corrected_fee_date(file: Folder, material: bool) -> None:
    """Two fees have two dates each, and only one fee's dates fall in different years."""
    services = zip(
        file.dice.shuffled([True, False]), ["a staff workshop", "consulting services"], strict=True
    )
    fees = {matters: _fee_with_two_dates(file, matters, service) for matters, service in services}
    fee, (wrong, right), _ = fees[not material]
    wording = "I misdated the fee from {payer}: it was paid on {right}, not {wrong}."
    correct = people.afterthought(file, wording, payer=fee.agents[0], wrong=wrong, right=right)
    for matters, (fee, days, lines) in fees.items():
        file.slots["payer"] = fee.agents[0]
        two_reports(file, fee, "start", days, lines, _FEE_WAS_PAID, correct if matters != material else None)


@file_kind(
    "bounded_value",
    "68",
    "deductions",
    "income",
    suits=lambda setting: setting.itemizes and not setting.married and setting.level < 4,
)
def donated_royalties(file: Folder, material: bool) -> None:
    """A sum that is given away cancels out, unless the client's income is high enough to limit deductions."""
    law, dice = file.law, file.dice
    low = 1000 * dice.between(6, 14)
    ends = [Dollars(low), Dollars(low + 1000 * dice.between(14, 20))]
    above, below = file.money(30_000, 60_000), file.money(45_000, 90_000)
    file.income = Dollars(law.single_applicable_amount + (above if material else -below))
    line = file.say(
        "I also had royalties in {year} from a book that I wrote, somewhere between {low} and {high}.",
        low=ends[0],
        high=ends[1],
    )
    royalties = file.yearly("income", [], agent=file.client)
    file.say(
        "I gave every cent to my old college the same year, and that gift is deductible too.",
        file.yearly("deduction", formula("amount", royalties), agent=file.client),
    )
    within(file, royalties, "amount", ends, line, "The royalties, and so the gift, came to {value}.")


@file_kind("omission", "1", "income", "filing", suits=_married)
def missing_enclosure(file: Folder, material: bool) -> None:
    """A spouse's income matters only on a joint return."""
    file.joint = material
    file.slots["payer"] = file.cast.firm("Press")
    line = file.say(
        "Besides {spouse.his} salary, {spouse.first} received royalties from {payer} in {year}; <the amount "
        "is on "
        "their statement, which I enclose|see their statement, enclosed, for the figure>."
    )
    likely = [file.money(400, 1_200), file.money(2_400, 6_000)]
    truth = "{spouse.first}'s royalties for {year} were {value}."
    unsized(file, file.yearly("income", [], agent=file.spouse), likely, [line], truth)


@file_kind(
    "sum_against_parts",
    "63",
    "deductions",
    "filing",
    levels=IN_BOOKS,
    suits=lambda setting: setting.married and setting.itemizes,
)
def spouse_gifts(file: Folder, material: bool) -> None:
    file.joint = material
    file.say("{spouse.first} has deductible gifts of {spouse.his} own, and I enclose those records too.")
    book = business.gifts(file, file.spouse, "spouse's gifts")
    account = business.give(file, book, file.dice.between(2_400, 5_200))
    stated = account.total + file.dice.pick([-1, 1]) * 500 * file.dice.between(110, 220)
    misstated(file, book, account, stated, "{spouse.first} gave {value} in all to {party} in {year}.")
