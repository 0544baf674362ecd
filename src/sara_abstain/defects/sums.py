"""The kinds of sum that a redaction withholds, and the ways to say that a sum exists without its size."""

import re
from collections.abc import Callable
from typing import NamedTuple

from sara_abstain.defects.case import Case
from sara_abstain.defects.events import Event, Value
from sara_abstain.defects.kinds.denial import yearly

SLOT = "{amount}"
"""Stands for the amount in a sentence's shape."""


class Withholding(NamedTuple):
    pattern: str
    """The words to replace, with SLOT for the amount."""
    words: str
    quiet: bool = False
    """Whether the figure is simply left out. That can read as covering any other figure in the sentence."""

    def match(self, shape: str) -> re.Match[str] | None:
        if self.quiet and "$" in shape:
            return None
        return re.search(self.pattern.replace(SLOT, re.escape(SLOT)), shape)

    def splice(self, shape: str) -> tuple[int, int, str]:
        match = self.match(shape)
        assert match
        return match.start(), match.end(), match.expand(self.words)

    def applied(self, shape: str) -> str:
        start, end, words = self.splice(shape)
        return shape[:start] + words + shape[end:]


_YEAR = r"(?:for|in) (?:the year )?\d{4}"
_WITHHOLDINGS = (
    Withholding("{amount}", "an undisclosed amount"),
    Withholding(r"(?<!\bof ){amount}", "an unspecified sum"),
    Withholding("{amount}", "an unstated amount"),
    Withholding("{amount}", "a certain amount"),
    Withholding(
        r"(?<!with )\b(deductions?|wages|interest|dividends|royalties) of {amount}", r"\1", quiet=True
    ),
    Withholding(r"had (?:a )?gross income of {amount}", "had some gross income", quiet=True),
    Withholding(
        rf"(?:^|(?<=\d, ))(\w+)'s (?:total )?((?:gross )?income(?: {_YEAR})?) (?:is|was) {{amount}}(?=\.)",
        r"\1 had \2",
        quiet=True,
    ),
    Withholding(r"was paid {amount} in remuneration", "received remuneration", quiet=True),
    Withholding(r"was paid {amount}(?=[.,]| in \d{4})", "was paid a salary", quiet=True),
    Withholding(r"earned {amount}", "earned money", quiet=True),
)


def withholdings(shape: str) -> list[Withholding]:
    """Those that fit the shape."""
    return [way for way in _WITHHOLDINGS if way.match(shape)]


class SumKind(NamedTuple):
    twins: tuple[str, ...]
    """Sentences that give such a sum for another year or person."""
    facts: Callable[[Value, str, int, int], str]
    """Of a twin, from its amount, person, year and sentence number."""
    other_years: Callable[[Case, str], list[int]]
    matter: str


def _income(amount: Value, who: str, year: int, sentence: int) -> str:
    return yearly(["income"], amount, who, year).declared("added", sentence)


def _deduction(amount: Value, who: str, year: int, sentence: int) -> str:
    return yearly(["deduction"], amount, who, year).declared("added", sentence)


def _wages(amount: Value, who: str, year: int, sentence: int) -> str:
    work = Event.of("service", agent="a bookkeeper", patient=who).during(year)
    pay = Event.of("payment", agent=who, patient="a bookkeeper", amount=amount, purpose="added work")
    return f"{work.declared('added work', sentence)}\n{pay.during(year).declared('added', sentence)}"


def _later_years(case: Case, who: str) -> list[int]:
    """Last year's wages can make someone an employer, and a year with a payroll may have a stated rate."""
    paid = [
        year for payment in case.events("payment", agent=who) if payment.patients for year in payment.starts
    ]
    return [year for year in case.nearby_years if year > case.year and year not in paid]


_INVESTMENTS = ("interest", "dividends", "royalties")
_INCOME = SumKind(
    twins=(
        "{who}'s gross income for {year} was {amount}.",
        "{who}'s gross income for the year {year} is {amount}.",
        "{who}'s gross income in {year} was {amount}.",
        "{who}'s gross income in {year} is {amount}.",
        "In {year}, {who}'s gross income was {amount}.",
        "{who}'s gross income for {year} came to {amount}.",
        "In {year}, {who} had a gross income of {amount}.",
        "In {year}, {who} was paid {amount}.",
        "In {year}, {who} was paid {amount} in remuneration.",
        "In {year}, {who} was paid {amount} for consulting work.",
        "{who} was paid {amount} in {year}.",
        "In {year}, {who} earned {amount}.",
        "In {year}, {who} earned {amount} and saved part of it.",
        "{who}'s gross income for {year} was {amount}, and all of it was earned.",
        "{who} earned {amount} in {year}.",
        "{who} received wages of {amount} in {year}.",
        *(f"{{who}} received {source} of {{amount}} in {{year}}." for source in _INVESTMENTS),
        *(f"In {{year}}, {{who}} collected {source} of {{amount}}." for source in _INVESTMENTS),
    ),
    facts=_income,
    other_years=Case.years_without_income,
    matter="income received",
)

REDACTIONS = {
    "income": _INCOME,
    "spouse_income": _INCOME,
    "deduction": SumKind(
        twins=(
            "For {year}, {who} was allowed itemized deductions of {amount}.",
            "{who} claimed itemized deductions of {amount} for {year}.",
            "{who} claimed itemized deductions of {amount} in {year}.",
            "In {year}, {who} was allowed a deduction of {amount} for gifts to a museum.",
            "{who}'s itemized deductions for {year} came to {amount}.",
            "For {year}, {who} claimed itemized deductions of {amount} and kept the receipts.",
            "For {year}, {who} itemized, and {amount} was deducted.",
        ),
        facts=_deduction,
        other_years=lambda case, _: case.years_without_deductions(),
        matter="deductions taken",
    ),
    "wages_paid": SumKind(
        twins=(
            "In {year}, {who} paid {amount} to a bookkeeper for office work.",
            "In {year}, {who} paid wages of {amount} to a bookkeeper.",
            "In {year}, {who} paid a bookkeeper {amount}.",
            "In {year}, {who} paid a bookkeeper cash wages of {amount}.",
            "In {year}, {who} paid a bookkeeper cash wages of {amount} for office work.",
            "{who} paid a bookkeeper {amount} in {year}.",
            "{who} paid a bookkeeper cash wages of {amount} in {year}.",
            "A bookkeeper received cash wages of {amount} from {who} in {year}.",
        ),
        facts=_wages,
        other_years=_later_years,
        matter="wages paid",
    ),
}
