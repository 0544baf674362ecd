"""The tables of "Enabling Equitable Access to Trustworthy Financial Reasoning" that compare methods."""

import re
from collections.abc import Iterator

from sara_abstain.metrics.estimate import Estimate
from sara_abstain.report.item_sets import ItemSet
from sara_abstain.report.methods import Method
from sara_abstain.report.standings import prices_of
from sara_abstain.report.table import Cell, Column, Table, TableRow
from sara_abstain.report.tables.rows import MARK, UNPRICED, WHO, Findings, row_of
from sara_abstain.report.tallies import Selection, gap_cell, price_cell

_TALLY = [
    Column("correct", "Correct", "count"),
    Column("incorrect", "Incorrect", "count"),
    Column("deferred", "Deferred", "count"),
    Column("price", "Price", "price"),
]
_FEW_SHOT = re.compile(r"few_shot(?:\[([\w,]*)\])?")


def methods(findings: Findings) -> Table:
    def rows(item_set: ItemSet) -> Iterator[TableRow]:
        prices = prices_of(findings.policy.standings(item_set, ["clean"]))
        marked = findings.policy.marks(item_set)
        for method in filter(prices.__contains__, item_set.methods):
            unpriced = Selection(method, ["clean"]).unpriced(findings.policy.schedule)
            yield _tally(method, prices[method], mark=Cell(marked.get(method)), unpriced=unpriced)

    return Table(
        "methods",
        "Correct, incorrect, deferred and price",
        "Labelled clean items, averaged over epochs. Deferred counts abstentions and failures. "
        "The paper's Direct is direct_cot here, and its prices are at a $270 fee. Your rows have the marks "
        "of the ranking, which weighs all of the set's items and their silent errors.",
        "Run sara_abstain/clean on labelled cases.",
        [*WHO, *_TALLY, UNPRICED, MARK],
        findings.per_set(rows),
    )


def precedents(findings: Findings) -> Table:
    def rows(item_set: ItemSet) -> Iterator[TableRow]:
        prices = prices_of(findings.policy.standings(item_set, ["clean"]))
        few_shots = [m for m in item_set.methods if m in prices and _FEW_SHOT.fullmatch(m.pipeline)]
        for method in few_shots:
            chosen = "random" if "random" in _options(method) else "ranked"
            row = _tally(method, prices[method], precedents=Cell(chosen))
            twins = [other for other in few_shots if _is_random_twin(other, method)]
            if len(twins) == 1:
                exact = (Selection(one, ["clean"]).estimate("exact") for one in (method, twins[0]))
                row |= {
                    "exact_gap": gap_cell(*exact),
                    "price_gap": gap_cell(prices[method], prices[twins[0]]),
                }
            yield row

    groups = findings.per_set(rows)
    has_random = any(row["precedents"].value == "random" for group in groups for row in group.rows)
    return Table(
        "precedents",
        "Ranked against random precedents",
        "The last two columns are paired differences from the same model with random precedents.",
        "Run few_shot on sara_abstain/clean twice, with ranked and with random precedents.",
        [
            *WHO,
            Column("precedents", "Precedents"),
            *_TALLY,
            Column("exact_gap", "Exact minus random's, points", "points"),
            Column("price_gap", "Price minus random's", "price_gap"),
        ],
        groups if has_random else [],
    )


def pairs(findings: Findings) -> Table:
    partners: dict[str, None] = {}

    def rows(item_set: ItemSet) -> Iterator[TableRow]:
        matrices: dict[tuple[str, str], dict[str, dict[str, Method]]] = {}
        for method in filter(_is_double_check, item_set.methods):
            if Selection(method, ["clean"]).estimate("exact"):
                # Repeats of one double check must not overwrite each other.
                log = f" (log {method.run.number})" if method.has_namesake else ""
                matrix = matrices.setdefault((method.model, log), {})
                for first, second in (method.draws, method.draws[::-1]):
                    matrix.setdefault(first, {})[second] = method
                    partners[first] = None
        for (model, log), matrix in matrices.items():
            for result, words in (("exact", "correct"), ("incorrect", "incorrect")):
                for first, checks in matrix.items():
                    counts = {
                        f"with_{name}": Selection(m, ["clean"]).count(result) for name, m in checks.items()
                    }
                    yield TableRow(model=Cell(model), method=Cell(first + log), count=Cell(words), **counts)

    groups = findings.per_set(rows)
    return Table(
        "pairs",
        "Method pairs",
        "Clean items answered when the row's and the column's pipelines must agree to the dollar.",
        "Run sara_abstain/clean with -T pipeline=all_methods, or with a double check.",
        [
            *WHO,
            Column("count", "Count"),
            *(Column(f"with_{name}", f"+ {name}", "count") for name in partners),
        ],
        groups,
    )


def _tally(method: Method, price: Estimate, **cells: Cell) -> TableRow:
    clean = Selection(method, ["clean"])
    return row_of(
        method,
        correct=clean.count("exact"),
        incorrect=clean.count("incorrect"),
        deferred=clean.count("forgone"),
        price=price_cell(price),
        **cells,
    )


def _options(method: Method) -> set[str]:
    return set(method.pipeline.partition("[")[2].rstrip("]").split(","))


def _is_random_twin(other: Method, ranked: Method) -> bool:
    """The same model and statute library, with only the choice of precedents changed."""
    same_library = ("reference" in _options(other)) == ("reference" in _options(ranked))
    only_other_is_random = "random" in _options(other) - _options(ranked)
    return other.model == ranked.model and same_library and only_other_is_random


def _is_double_check(method: Method) -> bool:
    return len(method.draws) == 2 and method.pipeline == "+".join(method.draws)
