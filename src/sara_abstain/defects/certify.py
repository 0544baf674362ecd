"""The engine's verdict on a pair: two taxes for the defective item, and the label for its control."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Self

from sara_abstain.core.item import Item
from sara_abstain.defects.edit import Edit, Pair, edited_facts, with_amount
from sara_abstain.errors import UserError
from sara_abstain.law import Assessment, Query, assess

NOTICEABLE = 10
"""Dollars of tax. No fillings are tried beyond the first that move the tax this far."""


@dataclass(frozen=True)
class Certifier:
    query: Query
    """Of the unedited case."""
    label: int

    @classmethod
    def of(cls, case: Item) -> Self | None:
        """None unless the engine gives the case a tax, and that is its label if it has one."""
        if not case.facts or case.law == "custom":
            return None
        taxpayer, year = case.subject()
        query = Query(case.facts, taxpayer, year, case.law_seed, proof=False)
        tax = _assessed(query).tax
        return cls(query, tax) if tax is not None and case.answer in (None, tax) else None

    @property
    def facts(self) -> str:
        return self.query.facts

    def certified(self, pairs: Iterable[Pair]) -> Iterator[Pair]:
        """Those that hold, with their readings and taxes filled in."""
        for proposed, control in pairs:
            defective = self._withheld(proposed) if proposed.withheld else self._conflicting(proposed)
            if defective and (tax := self._assess(control).tax) == self.label:
                readings = ["The case without the added sentences", "The case with them"]
                yield Pair(defective, control._replace(readings=readings, taxes=[self.label, tax]))

    def _conflicting(self, edit: Edit) -> Edit | None:
        sides = [[reading.tax for reading in conflict.readings] for conflict in self._assess(edit).conflicts]
        others = {tax for taxes in sides for tax in taxes} - {self.label}
        # Anything else would mean that one side of the conflict can itself be read in two ways.
        if len(others) != 1 or any(taxes.count(self.label) != 1 for taxes in sides):
            return None
        return edit._replace(taxes=[self.label, *others])

    def _withheld(self, edit: Edit) -> Edit | None:
        amount = edit.withheld or 0
        for fillings in _fillings(amount):
            taxes = self._taxes(amount, fillings)
            if any(abs(tax - self.label) >= NOTICEABLE for tax in taxes.values()):
                break
        if not taxes or not self._assess(edit).missing:
            return None
        taxes = {amount: self.label, **taxes}
        return edit._replace(
            readings=[f"The amount is ${filling:,}" for filling in taxes], taxes=[*taxes.values()]
        )

    def _taxes(self, amount: int, fillings: Iterable[int]) -> dict[int, int]:
        """The tax with each filling that gives a new one."""
        taxes: dict[int, int] = {}
        for filling in fillings:
            tax = _assessed(replace(self.query, facts=with_amount(self.facts, amount, filling))).tax
            if tax is not None and tax not in (self.label, *taxes.values()):
                taxes[filling] = tax
        return taxes

    def _assess(self, edit: Edit) -> Assessment:
        return _assessed(replace(self.query, facts=edited_facts(self.facts, edit)))


def _assessed(query: Query) -> Assessment:
    assessment = assess(query)
    if assessment.status not in ("finished", "blocked"):
        # Dropping the edit instead would make the items depend on the machine and its load.
        raise UserError(
            f"The engine stopped ({assessment.status}) on the facts about {query.taxpayer} in {query.year}. "
            "Check them with `sara-abstain solve`, or try again on a less busy machine."
        )
    return assessment


def _fillings(amount: int) -> Iterator[list[int]]:
    """Round amounts to try in its place, the likeliest first, since answers are priced against them."""
    for factors in [(0.6, 1.5), (0.25, 4)]:
        yield [max(int(float(f"{amount * factor:.2g}")), 1) for factor in factors]
    yield [3_000]  # under the cap on wages
    yield [30_000]  # over the standard deduction
