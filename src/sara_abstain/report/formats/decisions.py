"""One row for each decision behind the tables."""

from collections.abc import Iterator

from sara_abstain.metrics.measures import right_decision, silent_error
from sara_abstain.report.causes import cause_of
from sara_abstain.report.content import Report
from sara_abstain.report.formats.csv_json import FlatRow


def records(report: Report) -> Iterator[FlatRow]:
    for item_set in report.sets:
        for method in item_set.methods:
            who: FlatRow = {"log": method.run.number, "model": method.model, "method": method.name}
            for item, decision, trial in method.attempts:
                yield {
                    "set": item_set.name,
                    **who,
                    "item": item.id,
                    "epoch": trial.epoch,
                    "case": item.case,
                    "pair": item.pair,
                    "condition": item.condition,
                    "kind": item.kind,
                    "family": item.family,
                    "level": item.level,
                    "expected": None if trial.defective else trial.target,
                    "outcome": trial.outcome,
                    "reason": trial.reason,
                    "amount": trial.amount,
                    "lines": " ".join(map(str, decision.lines)),
                    "right": _number(right_decision(trial)),
                    "silent_error": _number(silent_error(trial)),
                    "cause": cause_of(trial),
                    "cost": report.policy.schedule.cost(trial),
                }


def _number(score: float | None) -> int | None:
    return None if score is None else int(score)
