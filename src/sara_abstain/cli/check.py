"""`sara-abstain check`: a gate for a build."""

from collections.abc import Sequence
from pathlib import Path

import click

from sara_abstain.errors import UserError

_LOG = click.Path(exists=True, path_type=Path)


@click.command("check")
@click.argument("log", type=_LOG)
@click.option("--min", "minima", multiple=True, metavar="METRIC=X", help="Fail below X. Repeat for more.")
@click.option("--max", "maxima", multiple=True, metavar="METRIC=X", help="Fail above X. Repeat for more.")
@click.option("--against", type=_LOG, metavar="LOG", help="Fail if significantly worse than this log.")
def command(log: Path, minima: Sequence[str], maxima: Sequence[str], against: Path | None) -> None:
    """Fail a build on a missed bound, a regression or a partial log.

    LOG is an Inspect log, or the folder of one run. The exit status is 0 if it passes, 1 if it fails, and
    2 if the check itself is wrong.
    """
    # Imported here so that `--help` does not wait for Inspect.
    from sara_abstain.checking import findings_on
    from sara_abstain.checking.bounds import Bound

    try:
        bounds = [Bound.typed("--min", text) for text in minima]
        bounds += [Bound.typed("--max", text) for text in maxima]
        findings = findings_on(log, bounds, against)
    except UserError as error:
        raise click.UsageError(error.message) from None
    for finding in findings:
        click.echo(f"{'ok  ' if finding.passed else 'FAIL'}  {finding.text}")
        for detail in finding.details:
            click.echo(f"      {detail}")
    if not all(finding.passed for finding in findings):
        raise SystemExit(1)
