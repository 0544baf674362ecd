"""`sara-abstain solve`: the tax of each case file with its proof, or the reason that there is none."""

import json
from pathlib import Path

import click

from sara_abstain.cases.sara.case_format import parse_case
from sara_abstain.core.markup import escape
from sara_abstain.errors import UserError
from sara_abstain.law import Assessment, Query, assess_all
from sara_abstain.law.engine import MAX_FACT_BYTES
from sara_abstain.prolog import require_prolog


@click.command()
@click.argument("files", nargs=-1, required=True, type=click.Path(readable=False))
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object for each file, one a line.")
@click.option("--law-seed", type=int, help="Use the shifted rates and thresholds of this seed.")
def command(files: tuple[str, ...], as_json: bool, law_seed: int | None) -> None:
    """Compute the tax of each case, or show the conflict or missing amount that leaves it open.

    FILES are in SARA's case format. Their labels and tests are ignored. The exit status is 1 if any
    file has errors; a conflict or a missing amount is a result, not an error.
    """
    require_prolog()
    cases = [_case(file, law_seed) for file in files]
    solved = iter(assess_all(query for _, query in cases if isinstance(query, Query)))
    any_errors = False
    for file, (lines, query) in zip(files, cases, strict=True):
        assessment = next(solved) if isinstance(query, Query) else Assessment(errors=[str(query)])
        any_errors |= bool(assessment.errors)
        if as_json:
            click.echo(
                json.dumps({"file": file, **assessment.model_dump(exclude={"harmless", "status", "guard"})})
            )
        else:
            click.echo(f"# {escape(file)}\n\n{assessment.markdown(lines)}\n")
    if any_errors:
        raise SystemExit(1)


def _case(file: str, law_seed: int | None) -> tuple[list[str], Query | UserError]:
    try:
        case = parse_case(file, _read(file))
        return case.lines, Query(case.facts or "", *case.subject(), law_seed=law_seed)
    except UserError as error:
        return [], error


def _read(file: str) -> str:
    try:
        with Path(file).open("rb") as stream:
            content = stream.read(MAX_FACT_BYTES + 1)
        if len(content) > MAX_FACT_BYTES:
            raise UserError(f"{file} is over {MAX_FACT_BYTES:,} bytes. Generate repeated facts with rules.")
        return content.decode("utf-8-sig")
    except OSError as error:
        raise UserError(f"Cannot read {file}: {error.strerror}.") from error
    except UnicodeDecodeError as error:
        raise UserError(f"{file} is not UTF-8 text. Save it as UTF-8.") from error
