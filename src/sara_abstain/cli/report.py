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
@click.option("--question-fee", type=float, help="What a question to the client costs.  [default: 25]")
@click.option(
    "--max-silent-errors",
    type=float,
    metavar="PERCENT",
    help="Recommend no method that gives a wrong or unfounded amount on more of the items.  [default: 5]",
)
@click.option(
    "--name",
    "names",
    multiple=True,
    metavar="LOG=NAME",
    help="Your name for a run. LOG is its file, or its number in the report. Repeat for more.",
)
def command(
    logs: tuple[Path, ...],
    output: Path,
    fee: float | None,
    question_fee: float | None,
    max_silent_errors: float | None,
    names: tuple[str, ...],
) -> None:
    """Say which method to deploy, and write the tables and one HTML page.

    LOGS are Inspect log files, or folders that hold them.
    """
    # Imported here so that `--help` does not wait for Inspect and matplotlib.
    from sara_abstain.metrics.cost import MAX_SILENT_ERRORS, CostSchedule
    from sara_abstain.report.content import report_on
    from sara_abstain.report.folder import write_report
    from sara_abstain.report.formats import terminal

    bound = MAX_SILENT_ERRORS if max_silent_errors is None else max_silent_errors
    if not 0 <= bound <= 100:
        raise click.BadParameter("Give a percentage from 0 to 100.", param_hint="--max-silent-errors")
    named = {log: name.strip() for log, _, name in (given.partition("=") for given in names)}
    if not all(named.values()):
        raise click.BadParameter("Write it as LOG=NAME, such as 2=careful.", param_hint="--name")
    fees = {
        name: given for name, given in [("fee", fee), ("question_fee", question_fee)] if given is not None
    }
    report = report_on(logs, CostSchedule.checked(fees), bound, named)
    terminal.show(report, write_report(report, output))
