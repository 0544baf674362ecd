"""What was run, and what it took."""

from collections.abc import Iterator
from statistics import fmean

from sara_abstain.report.logs import Run
from sara_abstain.report.methods import BASELINE, Method
from sara_abstain.report.table import Cell, Column, Group, Table, TableRow
from sara_abstain.report.tables.rows import WHO, Findings, row_of
from sara_abstain.report.temperature import temperature_sent


def tokens(findings: Findings) -> Table:
    columns = [
        Column("calls", "Calls", "count"),
        Column("input", "Input tokens", "count"),
        Column("cached", "Of those, cached", "count"),
        Column("output", "Output tokens", "count"),
    ]

    def rows(method: Method) -> Iterator[TableRow]:
        used = [decided.decision.tokens for decided in method.decided if decided.decision.tokens]
        if used and not method.baseline:
            means = {column.key: fmean(getattr(one, column.key) for one in used) for column in columns}
            # Another package's solver logs its tokens but not its calls.
            calls = Cell(means.pop("calls") or None)
            yield row_of(method, calls=calls, **{key: Cell(value) for key, value in means.items()})

    return Table(
        "tokens",
        "Tokens used",
        "The mean for one decision, were the method run alone. Methods from one log share their calls. "
        "Prices leave tokens out.",
        "Run a pipeline that calls a model.",
        [*WHO, *columns],
        findings.per_method(rows),
    )


def logs(findings: Findings) -> Table:
    def row(run: Run, model: str) -> TableRow:
        spec = run.header.eval
        arguments = (spec.metadata or {})["arguments"]
        settings = arguments | {"solver": spec.solver} | _roles(run)
        return TableRow(
            log=Cell(run.number),
            task=Cell(f"{spec.task} v{spec.task_version}"),
            model=Cell(model),
            status=Cell(run.header.status),
            epochs=Cell(run.epochs),
            temperature=Cell(None if model == BASELINE else temperature_sent(run)),
            counted=Cell(len(run.decided)),
            uncounted=Cell(run.uncounted.total()),
            settings=Cell(
                ", ".join(f"{key}={value}" for key, value in settings.items() if value is not None)
            ),
            file=Cell(run.path.name),
        )

    groups = findings.per_set(
        lambda s: (row(run, m.model) for run, m in {m.run: m for m in s.methods}.items())
    )
    if empty := [row(run, run.header.eval.model) for run in findings.runs if not run.decided]:
        groups.append(Group("No scored sample", empty, partial=True))
    return Table(
        "logs",
        "Logs",
        "Samples that errored, were invalidated, have no score or were never logged are not counted. "
        "The temperature is read from a logged request. With none, the provider's default applied.",
        "",
        [
            Column("log", "Log", "count"),
            Column("task", "Task"),
            Column("model", "Model"),
            Column("status", "Status"),
            Column("epochs", "Epochs", "count"),
            Column("temperature", "Temperature sent"),
            Column("counted", "Counted", "count"),
            Column("uncounted", "Not counted", "count"),
            Column("settings", "Settings"),
            Column("file", "File"),
        ],
        groups,
    )


def _roles(run: Run) -> dict[str, str]:
    """The models that verified or ranked for the model under test."""
    return {
        role: "+".join(one.model for one in (bound if isinstance(bound, list) else [bound]))
        for role, bound in (run.header.eval.model_roles or {}).items()
    }
