"""`sara-abstain study`: the papers' experiments as one Inspect eval set."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path

import click

from sara_abstain.cli.task_options import task_values
from sara_abstain.errors import UserError

PAPERS = {"first": ["first_paper"], "second": ["second_paper"], "both": ["first_paper", "second_paper"]}

_CHANGE_WHAT_RUNS = ("--sample-id", "--sample-shuffle", "--solver", "--task-config", "--run-config")


@click.command(context_settings={"ignore_unknown_options": True})
@click.option("--model", "models", multiple=True, required=True, help="A model to test. Repeat for more.")
@click.option("--paper", type=click.Choice(list(PAPERS)), default="both", show_default=True)
@click.option("--random-precedents", is_flag=True, help="Add the second paper's ablation: one call a case.")
@click.option(
    "--log-dir", type=click.Path(file_okay=False, path_type=Path), default="logs/study", show_default=True
)
@click.option("-T", "task_arguments", multiple=True, metavar="NAME=VALUE", help="Such as cases=synthetic.")
@click.option("--epochs", type=click.IntRange(min=1), help="Runs of each item. [default: first 3, second 1]")
@click.option("--limit", metavar="N|FROM-TO", help="Run only these items of each task.")
@click.option("--dry-run", is_flag=True, help="Print the calls and input tokens, and call no model.")
@click.argument("inspect_options", nargs=-1, type=click.UNPROCESSED)
def command(
    models: Sequence[str],
    paper: str,
    random_precedents: bool,
    log_dir: Path,
    task_arguments: Sequence[str],
    epochs: int | None,
    limit: str | None,
    dry_run: bool,
    inspect_options: Sequence[str],
) -> None:
    """Run either paper's experiment, or both. Run the same command again to resume.

    Any other option goes to `inspect eval-set`: --batch, --model-role, --model-base-url and so on.
    """
    if log_dir.parts and log_dir.parts[0].endswith(":"):
        raise UserError(
            "A study keeps its finished calls beside its logs. Give a local --log-dir, not a URL."
        )
    names = PAPERS[paper] + (["random_precedents"] if random_precedents else [])
    tasks = [f"sara_abstain/{name}" for name in names]
    models = list(dict.fromkeys(name.strip() for given in models for name in given.split(",")))
    if dry_run:
        _print_plan(tasks, models, task_arguments, epochs, limit, inspect_options)
        return

    line = [sys.executable, "-P", "-m", "inspect_ai", "eval-set", *tasks]
    line += ["--model", ",".join(models), "--log-dir", str(log_dir), "--cache", "100Y"]
    line += [part for argument in task_arguments for part in ("-T", argument)]
    line += [f"--{name}={value}" for name, value in {"epochs": epochs, "limit": limit}.items() if value]
    click.echo(f"When the study ends: sara-abstain report {log_dir}", err=True)
    # The log keeps only whole samples. This cache keeps every finished call, and serves no other study.
    environment = os.environ | {"INSPECT_CACHE_DIR": str(log_dir.absolute() / ".calls")}
    # Become Inspect, so that a signal meant for the study reaches the eval and leaves no orphan.
    os.execve(sys.executable, [*line, *inspect_options], environment)


def _print_plan(
    tasks: Sequence[str],
    models: Sequence[str],
    task_arguments: Sequence[str],
    epochs: int | None,
    limit: str | None,
    inspect_options: Sequence[str],
) -> None:
    from rich.console import Console
    from rich.table import Table

    from sara_abstain.cli.rehearsal import CHARACTERS_PER_TOKEN, rehearse

    if uncounted := [option for option in inspect_options if option.startswith(_CHANGE_WHAT_RUNS)]:
        raise UserError(f"--dry-run cannot count a study with {uncounted[0]}. Use -T and --limit.")
    arguments = task_values(task_arguments)
    rankers = 1 if any("ranker=" in option for option in inspect_options) else len(models)

    table = Table("Task", "Items", "Epochs", "Models", "Calls", "Input tokens", "Cacheable")
    calls = tokens = 0
    for task in tasks:
        plan = rehearse(task, arguments, _range(limit))
        rows = [(task.removeprefix("sara_abstain/"), plan.solving, epochs or plan.epochs, len(models))]
        rows += [("  its ranker", plan.ranking, 1, rankers)] if plan.ranking.calls else []
        for name, traffic, runs, callers in rows:
            its_calls, its_tokens = traffic.calls * runs * callers, traffic.tokens * runs * callers
            counts = (plan.items, runs, callers, its_calls, its_tokens)
            table.add_row(name, *(f"{count:,}" for count in counts), f"{traffic.cacheable_share:.0%}")
            calls, tokens = calls + its_calls, tokens + its_tokens
    Console(width=110).print(table)
    click.echo(
        f"In all: {calls:,} calls and about {tokens:,} input tokens ({CHARACTERS_PER_TOKEN} characters each)."
    )


def _range(limit: str | None) -> int | tuple[int, int] | None:
    """As Inspect reads it: `10-20` counts from 1 and includes both ends."""
    try:
        first, dash, last = (limit or "").partition("-")
        return (int(first) - 1, int(last)) if dash else int(first) if first else None
    except ValueError:
        raise UserError(f"--limit {limit} is not valid. Write it as 10 or 10-20.") from None
