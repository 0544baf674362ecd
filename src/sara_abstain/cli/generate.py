"""`sara-abstain generate`: fresh synthetic cases with their certified edits, as JSON Lines."""

from itertools import chain
from pathlib import Path

import click

from sara_abstain.cli.item_file import force_option, output_option, write
from sara_abstain.defects.build import fresh_items
from sara_abstain.prolog import require_prolog


@click.command("generate")
@output_option
@click.option(
    "--n", type=click.IntRange(min=1), default=200, show_default=True, help="How many source cases."
)
@click.option("--seed", type=int, required=True, help="Which cases. Seed 0 gives the ones that ship.")
@click.option("--law-seed", type=int, help="Shifts the rates and thresholds. Without it they are SARA's.")
@force_option
def command(output: Path, n: int, seed: int, law_seed: int | None, force: bool) -> None:
    """Write fresh cases, each with its redactions, contradictions and controls.

    Run the file with -T cases=FILE, or load it with the datasets library. For prompts too, use export.
    """
    require_prolog()
    written = write(output, chain.from_iterable(fresh_items(n, seed, law_seed)), force)
    click.echo(f"Wrote {written.items:,} items of {n:,} source cases to {output}")
