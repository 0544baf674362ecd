"""The results on pairs of client files."""

from collections.abc import Mapping

from sara_abstain.metrics.aggregates import by_family, by_level, pairs_right
from sara_abstain.metrics.trial import Trial
from sara_abstain.report.methods import Method
from sara_abstain.report.table import Column, Row
from sara_abstain.report.tables.rows import Rows, per_method
from sara_abstain.report.tallies import rate_cell

_NEEDS = "Run sara_abstain/casefile."


@per_method(
    "Pairs right by level",
    "A pair is right if the file whose doubt changes the tax gets an abstention, and its control the exact "
    "tax. Level 1 is one letter, and level 5 is many records.",
    _NEEDS,
)
def levels(method: Method) -> Rows:
    if groups := by_level(method.trials):
        yield _pairs_right({Column(f"level_{n}", f"Level {n}", "rate"): own for n, own in groups.items()})


@per_method("Pairs right by family of doubt", "Over all of a set's levels.", _NEEDS)
def families(method: Method) -> Rows:
    if groups := by_family(method.trials):
        yield _pairs_right({_family_column(name): own for name, own in groups.items()})


def _family_column(name: str) -> Column:
    return Column(f"family_{name}", name.replace("_", " ").capitalize(), "rate")


def _pairs_right(groups: Mapping[Column, list[Trial]]) -> Row:
    return {column: rate_cell(pairs_right(trials)) for column, trials in groups.items()}
