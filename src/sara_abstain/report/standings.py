"""Which methods of a set have the lowest price."""

import math
from collections.abc import Mapping, Sequence

from sara_abstain.core.item import CONDITIONS, Condition
from sara_abstain.metrics.cost import CostSchedule
from sara_abstain.metrics.estimate import Estimate
from sara_abstain.report.item_sets import ItemSet
from sara_abstain.report.methods import Method
from sara_abstain.report.selection import Selection
from sara_abstain.report.table import BEST

Prices = Mapping[Method, Estimate]

BEST_OF_MODEL = "model's best"


def prices_in(
    item_set: ItemSet, schedule: CostSchedule, conditions: Sequence[Condition] = CONDITIONS
) -> dict[Method, Estimate]:
    """Cheapest first, and of equals the more often right. Methods with nothing to price are left out."""
    prices = {
        method: price
        for method in item_set.methods
        if (price := Selection(method, conditions).price(schedule))
    }
    order = sorted(prices, key=lambda method: (round(prices[method].value, 9), -method.share_right))
    return {method: prices[method] for method in order}


def contenders(prices: Prices) -> Prices:
    """A baseline is no rival to a model: the oracle needs gold facts, which a new case does not have."""
    return {method: price for method, price in prices.items() if not method.baseline} or prices


def cheapest(prices: Prices) -> list[Method]:
    """More than one if they tie."""
    lowest = min(price.value for price in prices.values())
    return [method for method, price in prices.items() if math.isclose(price.value, lowest, abs_tol=1e-9)]


def marks(item_set: ItemSet, prices: Prices) -> dict[Method, str]:
    rivals = contenders(prices)
    if item_set.partial or len(rivals) < 2:
        return {}
    marked: dict[Method, str] = {}
    for model in {method.model for method in rivals}:
        own = {method: price for method, price in rivals.items() if method.model == model}
        if len(own) > 1:
            marked |= dict.fromkeys(cheapest(own), BEST_OF_MODEL)
    return marked | dict.fromkeys(cheapest(rivals), BEST)
