"""`sara-abstain generate`: fresh synthetic cases with their certified edits, as JSON Lines."""

import json
import tempfile
from pathlib import Path

import click
from rich.console import Console
from rich.progress import track

from sara_abstain.cases.files.row import FORMAT
from sara_abstain.cases.synthetic import CANARY
from sara_abstain.core.item import Item
from sara_abstain.defects.build import fresh_items
from sara_abstain.errors import UserError
from sara_abstain.prolog import require_prolog


@click.command("generate")
@click.option(
    "-o", "--output", type=click.Path(dir_okay=False, path_type=Path), required=True, help="The .jsonl file."
)
@click.option(
    "--n", type=click.IntRange(min=1), default=200, show_default=True, help="How many source cases."
)
@click.option("--seed", type=int, required=True, help="Which cases. Seed 0 gives the ones that ship.")
@click.option("--law-seed", type=int, help="Shifts the rates and thresholds. Without it they are SARA's.")
@click.option("--force", is_flag=True, help="Replace the output if it exists.")
def command(output: Path, n: int, seed: int, law_seed: int | None, force: bool) -> None:
    """Write fresh cases, each with its redactions, contradictions and controls.

    Run the file with -T cases=FILE, or load it with the datasets library.
    """
    if output.suffix != ".jsonl":
        raise UserError(f"The output is JSON Lines. Name it {output.with_suffix('.jsonl')}.")
    _refuse_to_replace(output, force)
    require_prolog()

    console = Console(stderr=True)
    cases = track(
        fresh_items(n, seed, law_seed), "Generating", n, console=console, disable=not console.is_terminal
    )
    written = 0
    try:
        # Beside the output, so that one rename puts the whole file in place.
        with tempfile.TemporaryDirectory(prefix=".generate-", dir=output.parent) as folder:
            partial = Path(folder, output.name)
            with partial.open("w", encoding="utf-8", newline="\n") as file:
                for items in cases:
                    file.writelines(map(_line, items))
                    written += len(items)
            _refuse_to_replace(output, force)
            partial.replace(output)
    except OSError as error:
        raise UserError(f"Cannot write {output}: {error.strerror}. Choose another place.") from error
    click.echo(f"Wrote {written:,} items of {n:,} source cases to {output}")


def _refuse_to_replace(output: Path, force: bool) -> None:
    if output.exists() and not force:
        raise UserError(f"{output} already exists. Name another file, or replace it with --force.")


def _line(item: Item) -> str:
    fields = item.model_dump(mode="json", exclude={"statute"})
    return json.dumps({"format": FORMAT, "canary": CANARY, **fields}) + "\n"
