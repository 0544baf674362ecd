"""Certificates, from the tax of each complete and consistent reading. No detector of conflicts is asked."""

from collections.abc import Callable, Iterator

from sara_abstain.core.event import Event
from sara_abstain.core.money import as_money
from sara_abstain.defects.doubt import Denial, Gap
from sara_abstain.defects.situation import Situation

Calculator = Callable[[list[Event], str, int], int | None]
"""The tax on some facts, of a taxpayer, for a year. None if they do not give one."""

NOTICEABLE = 10
"""Dollars of tax. No fillings are tried beyond the first that move the tax this far."""


class Certifier:
    def __init__(self, case: Situation, calculator: Calculator) -> None:
        self._case, self._calculator = case, calculator
        self.label = self._tax(case.facts)

    def _tax(self, facts: list[Event]) -> int | None:
        return self._calculator(facts, self._case.taxpayer, self._case.year)

    def is_harmless(self, added: list[Event]) -> bool:
        return self._tax([*self._case.facts, *added]) == self.label

    def sides(self, denial: Denial) -> dict[int, str]:
        """Each tax with its reading, the label first. Empty unless there are two."""
        case = self._case
        statement = denial.event(denial.who, case.year)
        facts = denial.if_true or case.without(denial.denies, denial.who)
        tax = self._tax(facts if statement.has("denied") else [*facts, statement])
        if tax is None or self.label in (None, tax):
            return {}
        return dict(zip([self.label, tax], denial.readings, strict=True))

    def fillings(self, gap: Gap, twin: list[Event]) -> dict[int, str]:
        """The same for a withheld amount."""
        amount, label = gap.event.amount or 0, self.label or 0
        for tried in _fillings(amount):
            found = {self.label: amount}
            for filling in tried:
                facts = [e.but(amount=filling) if e.amount == amount else e for e in self._case.facts]
                found.setdefault(self._tax([*facts, *twin]), filling)
            taxes = {tax: f"The amount is {as_money(found[tax])}" for tax in found if tax is not None}
            if any(abs(tax - label) >= NOTICEABLE for tax in taxes):
                break
        return taxes if len(taxes) > 1 else {}


def _fillings(amount: float) -> Iterator[list[int]]:
    """Round amounts to try in its place, the likeliest first, since answers are priced against them."""
    for factors in [(0.6, 1.5), (0.25, 4)]:
        yield [max(int(float(f"{amount * factor:.2g}")), 1) for factor in factors]
    yield [3_000]  # under the cap on wages
    yield [30_000]  # over the standard deduction
