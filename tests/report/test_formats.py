"""Each format carries the same numbers, and keeps markup as text."""

import csv
import errno
import json
import shutil
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import pytest
from click.testing import CliRunner
from markdown_it import MarkdownIt
from report.logbook import CLEAN, MARKUP, MIXED, case, draws, log_of, save

from sara_abstain.cli import main
from sara_abstain.report.display import shown
from sara_abstain.report.figures import DESIGNS
from sara_abstain.report.table import Cell

VISIBLE = MARKUP.replace("\x1b", "\\x1b")


def report(*arguments):
    return CliRunner().invoke(main, ["report", *map(str, arguments)])


@pytest.mark.parametrize(
    ("cell", "unit", "text"),
    [
        (Cell(0.25, 0.046, 0.699), "rate", "25.0% [4.6, 69.9]"),
        (Cell(1234.5, margin=6), "price", "$1,234.50 ± 6.00"),
        (Cell(-3, margin=1), "price_gap", "\N{MINUS SIGN}$3.00 ± 1.00"),
        (Cell(0.051), "points", "+5.1"),
        (Cell(-1e-17, margin=0), "points", "0.0"),
        (Cell(270, margin=0.001), "price", "$270.00"),
        (Cell(0.2, margin=0.1, verdict="significant"), "points", "+20.0 ± 10.0 (significant)"),
        (Cell(0.00123), "dollars", "$0.0012"),
        (Cell(2 / 3), "count", "0.7"),
        (Cell(1200.0), "count", "1,200"),
        (Cell(low=0, high=0.055), "rate", "0\N{EN DASH}5.5%"),
        (Cell(high=0.013), "rate", "at most 1.3%"),
        (Cell("two\nlines\u202e"), "text", "two lines\\u202e"),
        (Cell(), "price", ""),
    ],
)
def test_cells_read_as_people_write_them(cell, unit, text):
    assert str(shown(cell, unit)) == text


def test_csv_keeps_a_formula_as_text_and_a_negative_number_as_a_number(written):
    with (written[0] / "tables/differences.csv").open(encoding="utf-8", newline="") as file:
        assert min(float(row["exact"]) for row in csv.DictReader(file)) == -0.5
    with (written[0] / "tables/kinds.csv").open(encoding="utf-8", newline="") as file:
        (row,) = (row for row in csv.DictReader(file) if row["set"] == "C")
    assert row["model"] == row["method"] == row["kind"] == f"'{MARKUP}"


def test_json_has_raw_numbers_and_the_answer(written):
    content = json.loads((written[0] / "report.json").read_text(encoding="utf-8"))
    assert content["tables"]["ranking"]["rows"][0]["exact"] == 4 / 7
    assert content["tables"]["ranking"]["rows"][-1]["model"] == MARKUP
    assert content["answers"][1]["deploy"] == {"log": 3, "model": "lab/small", "method": "few_shot+few_shot"}
    assert content["tables"]["precedents"]["rows"] == []


def test_markdown_renders_markup_as_text(written):
    source = (written[0] / "report.md").read_text(encoding="utf-8")
    tokens = MarkdownIt("commonmark").enable(["table", "strikethrough"]).parse(source)
    inline = [token for token in tokens if token.type == "inline" and "onerror" in token.content]
    assert len(inline) > 10
    for token in inline:
        assert [child.type for child in token.children] == ["text"]
        assert VISIBLE in token.children[0].content
    assert "P0" not in source


def test_latex_escapes_its_specials(written):
    text = (written[0] / "tables/ranking.tex").read_text(encoding="utf-8")
    assert r"\$\textbackslash{}frac\{\$ \textbackslash{}input\{x\} 5\% a\_b \& c\textbar{}d" in text
    assert r"\$559.00" in text


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="no pdflatex on PATH")
def test_every_latex_table_compiles(written, tmp_path):
    tables = [path.read_text(encoding="utf-8") for path in (written[0] / "tables").glob("*.tex")]
    body = "\\clearpage\n".join(tables)
    source = (
        rf"\documentclass{{article}}\usepackage{{booktabs,graphicx}}\begin{{document}}{body}\end{{document}}"
    )
    (tmp_path / "paper.tex").write_text(source, encoding="utf-8")
    command = ["pdflatex", "-draftmode", "-halt-on-error", "-interaction=nonstopmode", "paper.tex"]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, errors="replace")
    assert result.returncode == 0, result.stdout[-2000:]


def test_every_figure_is_drawn_as_valid_svg_and_pdf(written):
    figures = list((written[0] / "figures").glob("*.svg"))
    assert {path.stem.rpartition("_")[0] for path in figures} == {design.beside for design in DESIGNS} - {
        "levels"
    }
    for path in figures:
        assert ElementTree.parse(path).getroot().tag.endswith("svg")
        assert path.with_suffix(".pdf").read_bytes().startswith(b"%PDF")


@pytest.mark.usefixtures("no_figures")
@pytest.mark.parametrize("step", ["write_bytes", "replace"])
@pytest.mark.parametrize("at", [1, 9, 30])
def test_a_write_that_fails_half_way_leaves_the_old_report(tmp_path, monkeypatch, step, at):
    old, new = save(tmp_path, log_of(CLEAN, draws(1, 2, 3, 4)), log_of(MIXED, draws(*[None] * 10)))
    out = tmp_path / "out"

    def contents():
        return {path: path.read_bytes() for path in out.rglob("*") if path.is_file()}

    report(old, "-o", out)
    before, real, calls = contents(), getattr(Path, step), []

    def failing(path, argument):
        calls.append(path)
        if len(calls) == at:
            raise OSError(errno.ENOSPC, "No space left on device")
        return real(path, argument)

    monkeypatch.setattr(Path, step, failing)
    assert "No space left on device" in report(new, "-o", out).output
    assert contents() == before


def test_the_decisions_add_up_to_the_ranking(written):
    def rows(name):
        with (written[0] / name).open(encoding="utf-8", newline="") as file:
            return list(csv.DictReader(file))

    decisions = rows("decisions.csv")
    for ranked in rows("tables/ranking.csv"):
        own = [row for row in decisions if (row["log"], row["method"]) == (ranked["log"], ranked["method"])]
        for column, mean in {"cost": "price", "right": "right", "silent_error": "silent_errors"}.items():
            assert sum(float(row[column]) for row in own) / len(own) == pytest.approx(float(ranked[mean]))
    missed = next(row for row in decisions if row["item"] == "b-x")
    fields = ("expected", "outcome", "amount", "cause")
    assert [missed[field] for field in fields] == ["", "answered", "30000.0", "inserted_reading"]
    assert decisions[-1]["model"] == f"'{MARKUP}"


def test_a_second_report_replaces_the_first_and_nothing_else(tmp_path):
    labelled, unlabelled = save(tmp_path, log_of(CLEAN[:1], draws(None)), log_of([case("a", None)], draws(1)))
    out = tmp_path / "out"
    assert "$99.00" in report(labelled, "-o", out, "--fee", 99).output
    (out / "tables/mine.csv").write_text("mine")
    assert report(unlabelled, "-o", out).exit_code == 0
    assert not (out / "tables/accuracy.csv").exists()
    assert (out / "tables/mine.csv").read_text() == "mine"


def test_a_file_of_the_users_is_never_replaced(tmp_path):
    (log,) = save(tmp_path, log_of([case("a", None)], draws(1)))
    (tmp_path / "report.md").write_text("mine")
    result = report(log, "-o", tmp_path)
    assert result.exit_code == 1
    assert "report.md is not from an earlier report" in result.output
    assert {path.name for path in tmp_path.iterdir()} == {log.name, "report.md"}


def test_a_manifest_cannot_name_a_file_outside_its_folder(tmp_path):
    (log,) = save(tmp_path, log_of([case("a", None)], draws(1)))
    (tmp_path / "out").mkdir()
    (tmp_path / "out/.sara-abstain-report").write_text(f"../{log.name}\n{log}")
    assert report(log, "-o", tmp_path / "out").exit_code == 0
    assert log.exists()


def test_a_log_with_no_sample_gives_a_report_that_says_so(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = report(*save(tmp_path, log_of(CLEAN, [], status="started")))
    assert "has 0 of 4 samples" in result.output
    assert (tmp_path / "report/report.html").exists()


def test_a_bad_fee_is_refused(tmp_path):
    assert "fee=-1.0 is not valid" in report(tmp_path, "--fee", -1).output
    assert "question_fee=-1.0 is not valid" in report(tmp_path, "--question-fee", -1).output
