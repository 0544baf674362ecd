"""Everything that a report says, before it takes any format."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from sara_abstain.core.money import as_money
from sara_abstain.metrics.cost import MAX_SILENT_ERRORS, CostSchedule
from sara_abstain.report.answers import Answer, answer_for
from sara_abstain.report.item_sets import ItemSet, item_sets
from sara_abstain.report.logs import Run, read_runs
from sara_abstain.report.naming import rename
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
    """One for each set. The first is the report's."""
    notices: list[str]
    sections: dict[str, list[Table]]
    runs: list[Run]
    sets: list[ItemSet]
    policy: Policy

    @property
    def tables(self) -> dict[str, Table]:
        return {table.name: table for tables in self.sections.values() for table in tables}

    @property
    def filled_sections(self) -> dict[str, list[Table]]:
        kept = {name: [table for table in tables if table.groups] for name, tables in self.sections.items()}
        return {name: tables for name, tables in kept.items() if tables}

    @property
    def api_dollars(self) -> float | None:
        """Of all logs, if Inspect priced every call."""
        bills = [run.api_dollars for run in self.runs if run.spending]
        return sum(filter(None, bills)) if bills and None not in bills else None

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
            f"The recommended method is the cheapest with silent errors on at most {self.policy.bound} of "
            "items. A baseline calls no model, and is never recommended.",
            "Brackets hold 95% Wilson intervals. A price's margin (±) is at 90%, and a difference's at 95%. "
            "All treat the items and epochs of one source case as one cluster. No margin is shown where the "
            "cases did not vary. Counts are means over epochs.",
            *(f"Published figures: {citation}" for citation in citations()),
        ]


def report_on(
    paths: Sequence[Path],
    schedule: CostSchedule,
    max_silent_errors: float = MAX_SILENT_ERRORS,
    names: Mapping[str, str] | None = None,
) -> Report:
    runs, skipped = read_runs(paths)
    rename(runs, names or {})
    sets = item_sets(runs)
    policy = Policy(schedule, max_silent_errors)
    findings = Findings(runs, sets, policy)
    sections = {
        name: [with_published(make(findings)) for make in makers] for name, makers in SECTIONS.items()
    }
    return Report(
        answers=[answer_for(item_set, policy) for item_set in sets],
        notices=[*notices(runs, sets), *skipped],
        sections=sections,
        runs=runs,
        sets=sets,
        policy=policy,
    )
