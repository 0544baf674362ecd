"""Asking the client, against deferring."""

from sara_abstain.metrics import aggregates, measures
from sara_abstain.metrics.estimate import mean
from sara_abstain.report.item_sets import ItemSet
from sara_abstain.report.standings import Policy
from sara_abstain.report.table import Cell, Column
from sara_abstain.report.tables.rows import Rows, per_set, who
from sara_abstain.report.tallies import gap_cell, price_cell, rate_cell


@per_set(
    "Asking against deferring",
    "Asked is the share of files with a material doubt on which a question named it. Deferring instead is "
    "the price had every file on which the method asked gone to a professional.",
    "Run sara_abstain/interview.",
)
def interviews(item_set: ItemSet, policy: Policy) -> Rows:
    costs = policy.schedule
    for method in item_set.methods:
        trials = method.trials
        if aggregates.are_interviews(trials) and (needless := mean(trials, measures.needless_questions)):
            asking = mean(trials, costs.cost)
            deferring = mean(trials, lambda trial: costs.fee if trial.questions else costs.cost(trial))
            yield who(method) | {
                Column("exact", "Exact", "rate"): method.every.rate("exact"),
                Column("asked", "Asked", "rate"): rate_cell(mean(trials, measures.asked)),
                Column("needless", "Needless questions in 100 files", "count"): Cell(100 * needless.value),
                Column("price", "Price, asking", "price"): price_cell(asking),
                Column("deferring", "Deferring instead", "price"): price_cell(deferring),
                Column("saving", "Saved by asking", "price_gap"): gap_cell(deferring, asking),
            }
