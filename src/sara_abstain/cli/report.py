"""`sara-abstain report`."""

from pathlib import Path

import click


@click.command("report")
@click.argument("logs", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
@click.option(
    "-o",
    "--output",
    default="report",
    show_default=True,
    type=click.Path(file_okay=False, path_type=Path),
    help="The folder to write to.",
)
@click.option("--fee", type=float, help="What deferring a case costs, in dollars.  [default: 270]")
def command(logs: tuple[Path, ...], output: Path, fee: float | None) -> None:
    """Turn logs into tables, figures and one HTML page.

    LOGS are Inspect log files, or folders that hold them.
    """
    # Imported here so that `--help` does not wait for Inspect and matplotlib.
    from sara_abstain.metrics.cost import CostSchedule
    from sara_abstain.report.content import report_on
    from sara_abstain.report.formats import terminal
    from sara_abstain.report.output import write_report

    report = report_on(logs, CostSchedule.checked({} if fee is None else {"fee": fee}))
    terminal.show(report, write_report(report, output))
