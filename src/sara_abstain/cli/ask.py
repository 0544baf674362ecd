"""`sara-abstain ask`: one case's tax with its proof, or the questions to put to the client."""

from pathlib import Path

import click
from rich.console import Console
from rich.markdown import Markdown

from sara_abstain.core.arguments import file_named


@click.command("ask")
@click.argument("papers", metavar="TEXT_OR_FILE...", nargs=-1, required=True)
@click.option(
    "--model", required=True, envvar="INSPECT_EVAL_MODEL", help="The Inspect model that reads them."
)
@click.option("--model-base-url", help="The address of the model's server.")
def command(papers: tuple[str, ...], model: str, model_base_url: str | None) -> None:
    """Work out one client's tax from their letters, notes and records, or what to ask them first.

    Each argument is a text, or a file of plain text or CSV. The question may be in any of them.
    """
    # Imported here so that `--help` does not wait for Inspect.
    from sara_abstain.ask import ask
    from sara_abstain.replies.models import load_model

    given: list[str | Path] = [file_named(paper) or paper for paper in papers]
    advice = ask(*given, model=load_model(model, model_base_url))
    Console().print(Markdown(advice.text, hyperlinks=False))
