"""What was run, and what it took."""

from statistics import fmean

from sara_abstain.report.logs import Run
from sara_abstain.report.methods import Method
from sara_abstain.report.naming import settings_of
from sara_abstain.report.table import Cell, Column, Group, Row, Table
from sara_abstain.report.tables.rows import MODEL, Findings, Rows, per_method
from sara_abstain.report.temperature import temperature_sent


@per_method(
    "Tokens used",
    "The mean for one decision, were the method run alone. Methods from one log share their calls. "
    "Prices leave tokens out.",
    "Run a pipeline that calls a model.",
)
def tokens(method: Method) -> Rows:
    used = [decision.tokens for _, decision, _ in method.attempts if decision.tokens]
    if used and not method.baseline:
        yield {
            # Version 1 logged the tokens of another package's solver, but not its calls.
            Column("calls", "Calls", "count"): Cell(fmean(one.calls for one in used) or None),
            Column("input", "Input tokens", "count"): Cell(fmean(one.input for one in used)),
            Column("cached", "Of those, cached", "count"): Cell(fmean(one.cached for one in used)),
            Column("output", "Output tokens", "count"): Cell(fmean(one.output for one in used)),
        }


def logs(findings: Findings) -> Table:
    table = Table(
        "logs",
        "Logs",
        "Samples that errored, were invalidated, have no score or were never logged are not counted. "
        "The temperature is read from a logged request. With none, the provider's default applied. "
        "API use is shown if Inspect had a price for every model.",
        needs="",
    )
    for item_set in findings.sets:
        models = {method.run: method.model for method in item_set.methods}
        table.add(item_set.group, (_log_row(run, model) for run, model in models.items()))
    unscored = (_log_row(run, run.header.eval.model) for run in findings.runs if not run.decided)
    table.add(Group("No scored sample", partial=True), unscored)
    return table


def _log_row(run: Run, model: str) -> Row:
    spec = run.header.eval
    called = model == spec.model
    settings = run.arguments | settings_of(run)
    listed = ", ".join(f"{key}={value}" for key, value in settings.items() if value is not None)
    return {
        Column("log", "Log", "count"): Cell(run.number),
        Column("task", "Task"): Cell(f"{spec.task} v{spec.task_version}"),
        MODEL: Cell(model),
        Column("status", "Status"): Cell(run.header.status),
        Column("epochs", "Epochs", "count"): Cell(run.epochs),
        Column("temperature", "Temperature sent"): Cell(temperature_sent(run) if called else None),
        Column("counted", "Counted", "count"): Cell(len(run.decided)),
        Column("uncounted", "Not counted", "count"): Cell(run.uncounted.total()),
        Column("api_dollars", "API use", "dollars"): Cell(run.api_dollars),
        Column("settings", "Settings"): Cell(listed),
        Column("file", "File"): Cell(run.path.name),
    }
