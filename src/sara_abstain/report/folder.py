"""Writing a report's files into a folder, and touching nothing else there."""

from collections.abc import Mapping
from pathlib import Path

from sara_abstain.errors import UserError
from sara_abstain.report.content import Report
from sara_abstain.report.figures import draw_all
from sara_abstain.report.formats import csv_json, github_markdown, latex, page

PAGE = "report.html"
MANIFEST = ".sara-abstain-report"
"""Lists the files of the last report in a folder, which the next one may replace."""


def write_report(report: Report, folder: Path) -> Path:
    """Returns the page's path."""
    try:
        _replace_files(folder, _files(report))
    except OSError as error:
        raise UserError(f"Cannot write the report to {folder} ({error}). Choose another with -o.") from error
    return folder / PAGE


def _files(report: Report) -> dict[str, bytes]:
    figures = list(draw_all(report.tables))
    texts = {
        PAGE: page.render(report, figures),
        "report.md": github_markdown.render(report, figures),
        "report.json": csv_json.as_json(report),
    }
    for name, table in report.tables.items():
        if table.groups:
            texts[f"tables/{name}.csv"] = csv_json.as_csv(table)
            texts[f"tables/{name}.tex"] = latex.render(table)
    files = {name: text.encode(errors="replace") for name, text in texts.items()}
    for figure in figures:
        files |= {f"figures/{figure.name}.svg": figure.svg, f"figures/{figure.name}.pdf": figure.pdf}
    return files


def _replace_files(folder: Path, files: Mapping[str, bytes]) -> None:
    manifest = folder / MANIFEST
    listed = manifest.read_text(encoding="utf-8", errors="replace").splitlines() if manifest.exists() else []
    ours = {name for name in listed if (folder / name).resolve().is_relative_to(folder.resolve())}
    for name in files:
        if (folder / name).is_symlink() or (name not in ours and (folder / name).exists()):
            raise UserError(
                f"{folder / name} is not from an earlier report, so it will not be replaced. "
                "Move it, or choose another folder with -o."
            )
    folder.mkdir(parents=True, exist_ok=True)
    # Listed before they are written, so that a report that is interrupted can be written again.
    manifest.write_text("\n".join(sorted(ours | files.keys())), encoding="utf-8")
    for name, content in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_bytes(content)
    # A table left over from other logs would pass for one of this report's.
    for name in ours - files.keys():
        (folder / name).unlink(missing_ok=True)
    manifest.write_text("\n".join(sorted(files)), encoding="utf-8")
