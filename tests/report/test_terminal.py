"""The report on one screen."""

import math
from pathlib import Path

import pytest
from report.logbook import ALL_METHODS, CLEAN, MARKUP, draws, log_of, report_of
from rich.cells import cell_len

from sara_abstain.report.display import counted
from sara_abstain.report.formats import terminal

RIGHT = draws(1000, 20000, 0, 5000)


def screen(report, capsys):
    terminal.show(report, Path("report/report.html"))
    lines = capsys.readouterr().out.splitlines()
    assert sum(max(1, math.ceil(cell_len(line) / 80)) for line in lines) <= 40
    assert lines[-1] == "Every table and item: report/report.html"
    return lines


def test_the_headline_comes_first_and_there_is_only_one(written):
    lines = written[1].splitlines()
    assert lines[0] == "No method keeps silent errors within 5%, so no recommendation"
    assert "Deploy" not in written[1]
    price = next(at for at, line in enumerate(lines) if line.startswith("Break-even price"))
    assert "$559.00 ± " in lines[price]
    assert lines[price + 1].startswith("Silent errors")
    assert max(map(len, lines[:-1])) <= 80


@pytest.mark.parametrize("stem", ["lab/small", "lab/" + "long-name-" * 15, "模型" * 30])
def test_any_logs_fit_and_no_name_is_cut(tmp_path, capsys, stem):
    logs = [log_of(CLEAN, ALL_METHODS, model=f"{stem}{number}") for number in range(3)]
    logs += [log_of(CLEAN[:2], RIGHT, task_version=version) for version in range(8)]
    report = report_of(tmp_path, *logs)
    lines = screen(report, capsys)
    text = " ".join(" ".join(lines).split())
    assert text.startswith(report.answers[0].headline)
    assert {word for word in text.split() if stem[:4] in word} <= {
        f"{stem}{n}{end}" for n in range(3) for end in ("", ",")
    }
    shown = text.partition("Right decisions")[2].count(" · ")
    assert shown
    assert f"({27 - shown} more methods on the page)" in lines
    notices = sum(line.startswith("! ") for line in lines)
    assert notices == 8 or f"({counted(8 - notices, 'more notice')} on the page)" in lines


def test_markup_is_shown_as_text(tmp_path, capsys):
    text = " ".join(screen(report_of(tmp_path, log_of(CLEAN, RIGHT, model=MARKUP)), capsys))
    assert MARKUP.replace("\x1b", "\\x1b") in text
    assert "\x1b" not in text
