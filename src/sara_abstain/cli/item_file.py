"""What `generate` and `export` share: the file that they write."""

from collections.abc import Callable, Iterable
from pathlib import Path

import click
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress, TimeElapsedColumn

from sara_abstain.cases.files.saving import Contents, save_items
from sara_abstain.core.item import Item

output_option = click.option(
    "-o", "--output", type=click.Path(dir_okay=False, path_type=Path), required=True, help="The .jsonl file."
)
force_option = click.option("--force", is_flag=True, help="Replace the output if it exists.")


def write(
    output: Path, items: Iterable[Item], force: bool, prompt_of: Callable[[Item], object] | None = None
) -> Contents:
    console = Console(stderr=True)
    columns = "Items written:", MofNCompleteColumn(), TimeElapsedColumn()
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as progress:
        return save_items(output, progress.track(items), force, prompt_of)
