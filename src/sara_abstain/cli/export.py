"""`sara-abstain export`: a task's items with their prompts, as JSON Lines."""

from collections.abc import Sequence
from pathlib import Path

import click

from sara_abstain.cli.item_file import force_option, output_option, write
from sara_abstain.cli.task_options import task_values


@click.command("export")
@click.argument("task")
@click.option("-T", "task_arguments", multiple=True, metavar="NAME=VALUE", help="As for `inspect eval`.")
@output_option
@force_option
def command(task: str, task_arguments: Sequence[str], output: Path, force: bool) -> None:
    """Write a task's items with their prompts, to answer elsewhere or to train on.

    TASK is a name such as sara_abstain/casefile. Score the replies with --solver sara_abstain/replay.
    """
    # Imported here so that `--help` does not wait for Inspect.
    from sara_abstain.tasks.exporting import exported

    items, prompt_of = exported(task, task_values(task_arguments))
    written = write(output, items, force, prompt_of)
    click.echo(f"Wrote {written.items:,} items to {output}")
    if written.unlabelled:
        click.echo(
            f"Cases with no answer on record: {written.unlabelled:,}. Their `expected` is null, though they "
            "are not defective, so leave them out of training.",
            err=True,
        )
