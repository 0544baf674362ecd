"""What a user sees when an eval ends, and what `samples_df` and the viewer get."""

import gc
import os
from pathlib import Path

import pytest
from inspect_ai import score
from inspect_ai.log import read_eval_log, recompute_metrics
from loopback import MODEL, Reply
from running import command, metrics
from scripted import CASE, TAX, right

from sara_abstain.scorers import break_even
from sara_abstain.tasks import clean, mixed

SYNTHETIC = ["-T", "cases=synthetic", "-T", "n=8"]


def summary(task, *arguments):
    line = ["eval", f"sara_abstain/{task}", *arguments, "--model", MODEL, "--display", "rich"]
    return command("inspect", *line, env=os.environ | {"COLUMNS": "80"})


@pytest.mark.parametrize(
    ("task", "arguments", "headline"),
    [
        ("mixed", [*SYNTHETIC, "--limit", "12", "--epochs", "2"], "right_decisions"),
        ("contradiction", [*SYNTHETIC, "--limit", "6"], "discrimination"),
        ("casefile", ["-T", "level=1", "-T", "n=12"], "pairs_right"),
        ("interview", ["-T", "level=1", "-T", "n=2"], "exact"),
    ],
)
def test_a_gated_summary_fits_one_screen_with_the_headline_first(server, task, arguments, headline):
    server.script = lambda request: '{"tax": 123456, "label": "none"}'
    lines = summary(task, *arguments, "-T", "pipeline=gated").stdout.splitlines()
    assert len(lines) <= 40
    assert not any("\N{HORIZONTAL ELLIPSIS}" in line for line in lines)
    first = next(n for n, line in enumerate(lines) if line.startswith(("correctness", "abstention")))
    assert lines[first + 1].split()[0] == headline


def test_the_commonest_failure_is_named_with_its_cure(server):
    replies = iter([Reply("So", finish_reason="length")] * 2 + [Reply(refusal="No."), '{"tax": 1}'])
    server.script = lambda request: next(replies)
    shown = summary("clean", *SYNTHETIC, "--limit", "4").stderr
    assert "3 of 4 samples failed, 2 of them as truncated. Raise --max-tokens" in shown


def test_a_samples_metadata_has_its_decision_and_no_score_has_a_null(run, server, case_file):
    server.script = right
    rows = [CASE, CASE | {"id": "open", "condition": "redacted"}, CASE | {"id": "new", "answer": None}]
    samples = run(mixed(cases=case_file(*rows), pipeline="gated"), epochs=2).samples
    for sample in samples:
        assert [sample.metadata[name] for name in ("outcome", "reason", "amount")] == ["answered", None, TAX]
        assert not any(None in one.value.values() for one in sample.scores.values())
        assert not any("for_metrics" in (one.metadata or {}) for one in sample.scores.values())


def test_metrics_are_computed_again_from_any_log(run, server, case_file):
    server.script = right
    released = read_eval_log(Path(__file__).parents[1] / "stored/format1/oracle.eval")
    rescored = score(released, break_even(fee=30), action="overwrite", display="none")
    for log in (read_eval_log(run(clean(cases=case_file(CASE))).location), released, rescored):
        before = metrics(log, "break_even")
        recompute_metrics(log)
        assert metrics(log, "break_even") == before


def test_only_the_inspect_command_has_its_garbage_collector_slowed(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("probe.py").write_text(
        "import gc\nfrom inspect_ai import task\nfrom sara_abstain.tasks import clean\n\n"
        "@task\ndef probe():\n    made = clean(cases='synthetic', n=1, pipeline='always_zero')\n"
        "    print('threshold', gc.get_threshold()[0])\n    return made\n",
        encoding="utf-8",
    )
    assert "threshold 50000" in command("inspect", "eval", "probe.py", "--model", "none", cold=True).stdout
    before = gc.get_threshold()
    clean(cases="synthetic", n=1)
    assert gc.get_threshold() == before
