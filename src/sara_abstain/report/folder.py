"""Writing a report's files into a folder, and touching nothing else there."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

from sara_abstain.errors import UserError
from sara_abstain.report.content import Report
from sara_abstain.report.figures import draw_all
from sara_abstain.report.formats import csv_json, decisions, github_markdown, latex, page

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
        "decisions.csv": csv_json.as_csv(decisions.records(report)),
    }
    for name, table in report.tables.items():
        if table.groups:
            texts[f"tables/{name}.csv"] = csv_json.as_csv(csv_json.records(table))
            texts[f"tables/{name}.tex"] = latex.render(table)
    files = {name: text.encode(errors="replace") for name, text in texts.items()}
    for figure in figures:
        files |= {f"figures/{figure.name}.svg": figure.svg, f"figures/{figure.name}.pdf": figure.pdf}
    return files


def _replace_files(folder: Path, files: Mapping[str, bytes]) -> None:
    manifest = folder / MANIFEST
    listed = manifest.read_text(encoding="utf-8", errors="replace").splitlines() if manifest.exists() else []
    ours = {name for name in listed if _is_inside(folder, name)}
    for name in files:
        path = folder / name
        if path.is_symlink() or path.is_dir() or (name not in ours and path.exists()):
            raise UserError(
                f"{path} is not from an earlier report, so it will not be replaced. "
                "Move it, or choose another folder with -o."
            )
    folder.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=f"{MANIFEST}-", dir=folder) as scratch:
        new, old = Path(scratch, "new"), Path(scratch, "old")
        for name, content in {**files, MANIFEST: _listing(files)}.items():
            (new / name).parent.mkdir(parents=True, exist_ok=True)
            (new / name).write_bytes(content)
        # A table left over from other logs would pass for one of this report's, so all of ours go.
        leaving = [name for name in (*ours, MANIFEST) if (folder / name).is_file()]
        arriving = [(new / name, folder / name) for name in (MANIFEST, *files)]
        _move_all([(folder / name, old / name) for name in leaving] + arriving)


def _is_inside(folder: Path, name: str) -> bool:
    plain = not Path(name).is_absolute() and ".." not in Path(name).parts and name != MANIFEST
    return plain and (folder / name).resolve().is_relative_to(folder.resolve())


def _listing(names: Iterable[str]) -> bytes:
    return "\n".join(sorted(names)).encode()


def _move_all(moves: list[tuple[Path, Path]]) -> None:
    """Or none of them."""
    done = []
    try:
        for source, target in moves:
            target.parent.mkdir(parents=True, exist_ok=True)
            source.replace(target)
            done.append((source, target))
    except BaseException:
        for source, target in reversed(done):
            target.replace(source)
        raise
