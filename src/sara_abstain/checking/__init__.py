"""Whether a log should let a build through. See docs/gate-a-build.md."""

from collections.abc import Sequence
from pathlib import Path

from inspect_ai.log import list_eval_logs

from sara_abstain.checking.bounds import Bound
from sara_abstain.checking.finding import Finding
from sara_abstain.checking.regression import compared
from sara_abstain.errors import UserError
from sara_abstain.report.logs import Run, read_runs


def findings_on(log: Path, bounds: Sequence[Bound], against: Path | None) -> list[Finding]:
    """Raises UserError if the question cannot be put to these logs."""
    run = _only_run(log)
    if not (whole := _completeness(run)).passed:
        return [whole]
    findings = [whole, *(bound.held_against(run.header) for bound in bounds)]
    if against is None:
        return findings
    earlier = _only_run(against)
    if not (also_whole := _completeness(earlier)).passed:
        raise UserError(f"Cannot compare with that log. {also_whole.text}")
    return findings + compared(run, earlier)


def _only_run(path: Path) -> Run:
    """To pick the newest of a folder would pass a build whose own eval never started."""
    runs, _ = read_runs([path])
    # By name too, since a log that cannot be read is skipped. A retry has the id of the run that it finishes.
    listed = list_eval_logs(str(path.resolve())) if path.is_dir() else []
    if (count := max(len(runs), len({log.task_id or log.name for log in listed}))) > 1:
        raise UserError(f"{path} holds {count} runs. Name one log, or give each eval a new --log-dir.")
    return runs[0]


def _completeness(run: Run) -> Finding:
    if run.decided and not run.partial:
        return Finding(True, f"{run.path.name} is complete: {len(run.decided):,} samples.")
    counts = [f"{len(run.decided):,} scored", *(f"{count:,} {why}" for why, count in run.uncounted.items())]
    return Finding(
        False,
        f"{run.path.name} is partial (status {run.header.status}; {', '.join(counts)}). "
        "Finish it with `inspect eval-retry`, or run it again.",
    )
