"""Which method of a set to deploy: the one rule behind every headline, mark and choice."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from sara_abstain.core.item import CONDITIONS, Condition
from sara_abstain.metrics.cost import CostSchedule
from sara_abstain.metrics.estimate import FEWEST_CASES, Estimate
from sara_abstain.report.display import counted
from sara_abstain.report.item_sets import ItemSet
from sara_abstain.report.methods import Method
from sara_abstain.report.table import BEST

BEST_OF_MODEL = "model's best"


class Standing(NamedTuple):
    method: Method
    price: Estimate
    silent_errors: Estimate

    @property
    def dollars(self) -> float:
        """The price without the noise of floats, so that equal prices tie."""
        return round(self.price.value, 9)


@dataclass(frozen=True)
class Policy:
    schedule: CostSchedule
    max_silent_errors: float
    """A percentage of items."""

    @property
    def bound(self) -> str:
        return f"{self.max_silent_errors:g}%"

    def allows(self, silent_errors: float) -> bool:
        return round(silent_errors * 100, 9) <= self.max_silent_errors

    def standings(self, item_set: ItemSet, *conditions: Condition) -> list[Standing]:
        """Ranked, on the items of these conditions or on all. Methods with nothing to price are left out."""
        selections = {method: method.on(*conditions or CONDITIONS) for method in item_set.methods}
        return self.ranked(
            Standing(method, price, silent_errors)
            for method, selection in selections.items()
            if (price := selection.price(self.schedule))
            and (silent_errors := selection.estimate("silent_error"))
        )

    def in_rank(self, item_set: ItemSet) -> list[Method]:
        """Every method. Those with nothing to price come last."""
        return list(dict.fromkeys([*prices_of(self.standings(item_set)), *item_set.methods]))

    def ranked(self, standings: Iterable[Standing]) -> list[Standing]:
        """Those within the bound first, then the cheapest, and of equals the more often right."""
        return sorted(
            standings,
            key=lambda s: (not self.allows(s.silent_errors.value), s.dollars, -s.method.share_right),
        )

    def deployable(self, standings: Iterable[Standing]) -> list[Standing]:
        """The first is the one to deploy."""
        return [
            standing
            for standing in self.ranked(standings)
            if not standing.method.baseline
            and self.allows(standing.silent_errors.value)
            and standing.dollars < self.schedule.fee
        ]

    def why_none(self, standings: Iterable[Standing]) -> str:
        if any(self.allows(s.silent_errors.value) for s in standings if not s.method.baseline):
            return f"No method within {self.bound} silent errors beats deferring every case"
        return f"No method keeps silent errors within {self.bound}"

    def marks(self, item_set: ItemSet) -> dict[Method, str]:
        """Always from all of the set's items, so that no table marks another method than the headline's."""
        standings = self.standings(item_set)
        models = [standing.method.model for standing in contenders(standings)]
        deployable = [standing.method for standing in self.deployable(standings)]
        if len(models) < 2 or not deployable or unfit_to_judge(item_set, standings):
            return {}
        firsts = {method.model: method for method in reversed(deployable) if models.count(method.model) > 1}
        return dict.fromkeys(firsts.values(), BEST_OF_MODEL) | {deployable[0]: BEST}


def unfit_to_judge(item_set: ItemSet, standings: list[Standing]) -> str | None:
    """Why no method of a set can be recommended, however well it did."""
    if item_set.partial:
        return "The log is unfinished"
    if item_set.only_baselines:
        return "No model was run"
    if standings and not (price := standings[0].price).has_enough_cases:
        return f"Too few cases to judge ({counted(len(price.pulls), 'case')}, and it takes {FEWEST_CASES})"
    return None


def contenders(standings: list[Standing]) -> list[Standing]:
    """A baseline is no rival to a model: the oracle needs gold facts, which a new case does not have."""
    return [standing for standing in standings if not standing.method.baseline] or standings


def prices_of(standings: Iterable[Standing]) -> dict[Method, Estimate]:
    return {standing.method: standing.price for standing in standings}
