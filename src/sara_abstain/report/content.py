"""Everything that a report says, before it takes any format."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from sara_abstain.core.money import as_money
from sara_abstain.metrics.cost import MAX_SILENT_ERRORS, CostSchedule
from sara_abstain.report.answers import Answer, answer_for
from sara_abstain.report.item_sets import ItemSet, item_sets
from sara_abstain.report.logs import read_runs
from sara_abstain.report.notices import notices
from sara_abstain.report.published import citations, with_published
from sara_abstain.report.standings import Policy
from sara_abstain.report.table import Table
from sara_abstain.report.tables import SECTIONS
from sara_abstain.report.tables.rows import Findings

TITLE = "SARA abstention report"


@dataclass(frozen=True)
class Report:
    answers: list[Answer]
    notices: list[str]
    sections: dict[str, list[Table]]
    sets: list[ItemSet]
    policy: Policy

    @property
    def tables(self) -> dict[str, Table]:
        return {table.name: table for tables in self.sections.values() for table in tables}

    @property
    def notes(self) -> list[str]:
        """How to read the numbers."""
        costs = self.policy.schedule
        return [
            f"The break-even price is the mean cost of a case: {as_money(costs.fee)} if it is deferred, the "
            f"excess if the tax is overstated, and {costs.penalty_rate:.0%} of an understatement above both "
            f"{as_money(costs.threshold)} and {costs.threshold_rate:.0%} of the tax. A smaller one "
            "is free, so read accuracy beside the price. An answer to a defective item costs the mean over "
            "its certificate's readings.",
            "A silent error is a wrong amount, or any amount on a defective item. The recommended method is "
            f"the cheapest of those that make one on at most {self.policy.bound} of items.",
            "Brackets hold 95% Wilson intervals. A price's margin (±) is at 90%, and a difference's at 95%. "
            "All treat the items and epochs of one source case as one cluster.",
            *(f"Published figures: {citation}" for citation in citations()),
        ]


def report_on(
    paths: Sequence[Path], schedule: CostSchedule, max_silent_errors: float = MAX_SILENT_ERRORS
) -> Report:
    runs, skipped = read_runs(paths)
    sets = item_sets(runs)
    policy = Policy(schedule, max_silent_errors)
    findings = Findings(runs, sets, policy)
    sections = {
        name: [with_published(make(findings)) for make in makers] for name, makers in SECTIONS.items()
    }
    return Report(
        answers=[answer_for(item_set, policy) for item_set in sets],
        notices=[*notices(runs, sets), *skipped],
        sections=dict(sorted(sections.items(), key=lambda section: _is_empty(section[1]))),
        sets=sets,
        policy=policy,
    )


def _is_empty(tables: list[Table]) -> bool:
    return not any(group.item_set for table in tables for group in table.groups)
