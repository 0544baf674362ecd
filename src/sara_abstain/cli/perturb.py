"""`sara-abstain perturb`: defective versions of a user's cases, in a sheet to review."""

from pathlib import Path

import click

from sara_abstain.cases.files import read_items
from sara_abstain.errors import UserError
from sara_abstain.perturb.certified import certifiable
from sara_abstain.perturb.editor import Editor
from sara_abstain.perturb.review import review_entries
from sara_abstain.perturb.sheet import Entry, check_sheet_path, write_sheet
from sara_abstain.replies.models import RETRIES, load_model


@click.command("perturb")
@click.argument("file", type=click.Path(path_type=Path))
@click.option("-o", "--output", type=click.Path(path_type=Path), required=True, help="The new review sheet.")
@click.option("--model", help="The Inspect model that edits the cases without facts.")
@click.option("--model-base-url", help="The address of the model's server.")
@click.option("--max-connections", type=click.IntRange(min=1), help="The most calls open at once.")
@click.option(
    "--max-retries", type=click.IntRange(min=0), default=RETRIES, show_default=True, help="For each call."
)
@click.option("--response-schema/--no-response-schema", default=True, help="Send schemas of replies.")
@click.option("--cache/--no-cache", default=True, show_default=True, help="Keep replies in Inspect's cache.")
def command(
    file: Path,
    output: Path,
    model: str | None,
    model_base_url: str | None,
    max_connections: int | None,
    max_retries: int,
    response_schema: bool,
    cache: bool,
) -> None:
    """Write redacted and contradicted versions of your cases to a CSV review sheet.

    Cases with facts get certified edits, with no model. A model edits the others. Review the sheet's
    keep column, then run it with -T cases=SHEET.
    """
    check_sheet_path(output)
    items = read_items(file)
    cases = [item for item in items if item.condition == "clean"]
    if not cases:
        raise UserError(f"{file} holds only edited cases. Give the unedited ones.")
    if len(cases) < len(items):
        click.echo(f"Rows left out because they are already edited: {len(items) - len(cases)}", err=True)

    editor = None
    if without_facts := [case.id for case in cases if not certifiable(case)]:
        if model is None:
            raise UserError(
                f"A model must edit the cases that have no facts or have their own statute, such as "
                f"{without_facts[0]!r}. Name one with --model."
            )
        loaded = load_model(model, model_base_url, max_connections, max_retries)
        editor = Editor(loaded, response_schema, cache)

    entries = review_entries(cases, editor)
    write_sheet(output, entries)
    click.echo(f"Wrote {output}\n{_summary(entries)}")
    if failures := [entry for entry in entries if entry.failure]:
        raise UserError(
            f"Model calls that gave nothing: {len(failures)}. The first was for {failures[0].item.id!r} "
            f"({failures[0].failure}). The sheet holds all the other work. To try again, run with another "
            "output."
        )


def _summary(entries: list[Entry]) -> str:
    statuses = [entry.status for entry in entries]
    sources = {entry.item.case for entry in entries}
    edited = {entry.item.case for entry in entries if entry.status != "source" and entry.keep}
    counts = {
        "source cases": statuses.count("source"),
        "certified edits": statuses.count("certified"),
        "uncertified edits, to review": statuses.count("uncertified"),
        "of those, set to keep = no": sum(not entry.keep for entry in entries),
        "source cases with no usable edit": len(sources - edited),
    }
    return "\n".join(f"{count:>7,}  {label}" for label, count in counts.items())
