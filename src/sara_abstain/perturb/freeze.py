"""Rebuilds the shipped items: `python -m sara_abstain.perturb.freeze`. Needs Prolog and SARA."""

import json
from collections.abc import Iterable
from typing import Any

import click

from sara_abstain import casefiles
from sara_abstain.cases.sara.archive import sara_cases
from sara_abstain.cases.synthetic import CANARY
from sara_abstain.core.item import Item
from sara_abstain.defects import frozen
from sara_abstain.defects.build import generated_edits, given_edits
from sara_abstain.defects.edit import Edit


def sara_files(cases: list[Item]) -> dict[str, str]:
    return {frozen.SARA_EDITS: _lines(_record(edit) for _, edits in given_edits(cases) for edit in edits)}


def synthetic_files() -> dict[str, str]:
    built = list(generated_edits(frozen.SYNTHETIC_CASES, frozen.SYNTHETIC_SEED))
    return {
        frozen.SYNTHETIC_SOURCES: _lines(case.model_dump(exclude_defaults=True) for case, _ in built),
        frozen.SYNTHETIC_EDITS: _lines(_record(edit) for _, edits in built for edit in edits),
    }


def _record(edit: Edit) -> dict[str, Any]:
    return {field: value for field, value in edit._asdict().items() if value is not None}


def _lines(records: Iterable[dict[str, Any]]) -> str:
    return "".join(
        json.dumps(record, separators=(",", ":")) + "\n" for record in [{"canary": CANARY}, *records]
    )


@click.command()
def main() -> None:
    """Rebuild the SARA edits, the synthetic set and the case files' proofs that ship with the package."""
    casefiles.freeze()
    click.echo(f"Wrote {casefiles.PROOFS}")
    for name, text in (sara_files(sara_cases()) | synthetic_files()).items():
        (frozen.DATA / name).write_text(text, "utf-8", newline="\n")
        click.echo(f"Wrote {frozen.DATA / name}")


if __name__ == "__main__":
    main()
