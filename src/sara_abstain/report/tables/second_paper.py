"""The tables of "Enabling Equitable Access to Trustworthy Financial Reasoning" that compare methods."""

import re
from collections import defaultdict
from dataclasses import replace
from statistics import fmean

from sara_abstain.metrics.estimate import Estimate
from sara_abstain.report.item_sets import ItemSet
from sara_abstain.report.methods import Method
from sara_abstain.report.standings import Policy, prices_of
from sara_abstain.report.table import EMPTY, Cell, Column, Row, Table
from sara_abstain.report.tables.rows import MARK, METHOD, MODEL, PRICE, UNPRICED, Findings, Rows, per_set, who
from sara_abstain.report.tallies import Selection, gap_cell, price_cell

_FEW_SHOT = re.compile(r"few_shot(?:\[([\w,]*)\])?")


@per_set(
    "Correct, incorrect, deferred and price",
    "Labelled clean items, averaged over epochs. Deferred counts abstentions and failures. "
    "The paper's Direct is direct_cot here, and its prices are at a $270 fee. Your rows have the marks "
    "of the ranking, which weighs all of the set's items and their silent errors.",
    "Run sara_abstain/clean on labelled cases.",
)
def methods(item_set: ItemSet, policy: Policy) -> Rows:
    prices, marked = prices_of(policy.standings(item_set, "clean")), policy.marks(item_set)
    for method in filter(prices.__contains__, item_set.methods):
        yield who(method) | {
            **_tally(method, prices[method]),
            UNPRICED: method.on("clean").unpriced(policy.schedule),
            MARK: Cell(marked.get(method)),
        }


@per_set(
    "Chat against reasoning models",
    "Labelled clean items: the mean counts over the logs of each type of model. A log is a reasoning model's "
    "if any reply came with reasoning or its tokens.",
    "Run a chat model and a reasoning model on sara_abstain/clean.",
)
def model_types(item_set: ItemSet, policy: Policy) -> Rows:
    models = [m for m in item_set.methods if not (m.baseline or m.system) and m.on("clean").estimate("exact")]
    if len({method.run.reasoned for method in models}) < 2:
        return
    pools: dict[str, dict[str, list[Row]]] = defaultdict(lambda: {"Chat": [], "Reasoning": []})
    for method in models:
        pools[method.pipeline]["Reasoning" if method.run.reasoned else "Chat"].append(_counts(method))
    for pipeline, by_type in pools.items():
        for model_type, logs in by_type.items():
            if logs:
                means = {key: Cell(fmean(float(log[key].value or 0) for log in logs)) for key in logs[0]}
                named = {MODEL: Cell(f"{model_type} models"), METHOD: Cell(pipeline)}
                yield named | {Column("logs", "Logs", "count"): Cell(len(logs))} | means


@per_set(
    "Ranked against random precedents",
    "The last two columns are paired differences from the same model with random precedents.",
    "Run few_shot on sara_abstain/clean twice, with ranked and with random precedents.",
)
def precedents(item_set: ItemSet, policy: Policy) -> Rows:
    prices = prices_of(policy.standings(item_set, "clean"))
    few_shots = [m for m in item_set.methods if m in prices and _FEW_SHOT.fullmatch(m.pipeline)]
    for method in few_shots:
        twins = [other for other in few_shots if _is_random_twin(other, method)]
        exact_gap = price_gap = EMPTY
        if len(twins) == 1:
            exact_gap = gap_cell(*(one.on("clean").estimate("exact") for one in (method, twins[0])))
            price_gap = gap_cell(prices[method], prices[twins[0]])
        yield who(method) | {
            Column("precedents", "Precedents"): Cell("random" if "random" in _options(method) else "ranked"),
            **_tally(method, prices[method]),
            Column("exact_gap", "Exact minus random's, points", "points"): exact_gap,
            Column("price_gap", "Price minus random's", "price_gap"): price_gap,
        }


def precedents_if_any_random(findings: Findings) -> Table:
    table = precedents(findings)
    has_random = any(row["precedents"].value == "random" for group in table.groups for row in group.rows)
    return table if has_random else replace(table, groups=[])


@per_set(
    "Method pairs",
    "Clean items answered when the row's and the column's pipelines must agree to the dollar.",
    "Run sara_abstain/clean with -T pipeline=all_methods, or with a double check.",
)
def pairs(item_set: ItemSet, policy: Policy) -> Rows:
    matrices: dict[tuple[str, str], dict[str, dict[str, Selection]]] = {}
    for method in filter(_is_double_check, item_set.methods):
        if (clean := method.on("clean")).estimate("exact"):
            # Repeats of one double check must not overwrite each other.
            matrix = matrices.setdefault((method.model, method.suffix), {})
            for first, second in (method.draws, method.draws[::-1]):
                matrix.setdefault(first, {})[second] = clean
    for (model, suffix), matrix in matrices.items():
        partners = {name: Column(f"with_{name}", f"+ {name}", "count") for name in matrix}
        for result, words in (("exact", "correct"), ("incorrect", "incorrect")):
            for first, checks in matrix.items():
                row = {
                    MODEL: Cell(model),
                    METHOD: Cell(first + suffix),
                    Column("count", "Count"): Cell(words),
                }
                row |= dict.fromkeys(partners.values(), EMPTY)
                yield row | {partners[name]: clean.count(result) for name, clean in checks.items()}


def _tally(method: Method, price: Estimate) -> Row:
    return _counts(method) | {PRICE: price_cell(price)}


def _counts(method: Method) -> Row:
    clean = method.on("clean")
    return {
        Column("correct", "Correct", "count"): clean.count("exact"),
        Column("incorrect", "Incorrect", "count"): clean.count("incorrect"),
        Column("deferred", "Deferred", "count"): clean.count("forgone"),
    }


def _options(method: Method) -> set[str]:
    return set(method.pipeline.partition("[")[2].rstrip("]").split(","))


def _is_random_twin(other: Method, ranked: Method) -> bool:
    """The same model and statute library, with only the choice of precedents changed."""
    same_library = ("reference" in _options(other)) == ("reference" in _options(ranked))
    only_other_is_random = "random" in _options(other) - _options(ranked)
    return other.model == ranked.model and same_library and only_other_is_random


def _is_double_check(method: Method) -> bool:
    return len(method.draws) == 2 and method.pipeline == "+".join(method.draws)
