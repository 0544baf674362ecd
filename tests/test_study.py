"""`sara-abstain study`, from the command to the report's tables."""

import csv
import threading
from pathlib import Path

import pytest
from click.testing import CliRunner
from loopback import MODEL, Reply
from running import command, kill_when
from scripted import CASE, TAX, instructions_of, printing, right

from sara_abstain.cli import main
from sara_abstain.solvers import prompts

MODELS = ["--model", MODEL.replace("/model", "/careful"), "--model", MODEL.replace("/model", "/hasty")]
CONFLICT = CASE | {
    "id": "conflict",
    "case": "nora",
    "description": "Nora earned $15,000 in 2016. She had no income in 2016.",
    "condition": "contradicted",
    "kind": "no_income",
    "certificate": {"readings": ["some", "none"], "taxes": [TAX, 0], "sentences": []},
}
# For each model and epoch: two items solved and verified, and six draws on the clean one.
CALLS = 2 * 3 * (2 * 2 + 6)
SELF_CONSISTENCY = "self_consistency"


def script(request):
    """Both answer the conflict. Only `careful` flags it, and `hasty`'s program is $100 over."""
    instructions = instructions_of(request)
    if instructions == prompts.VERIFIER and request.model == "careful" and "no income" in request.user:
        return '{"label": "contradiction", "reason": "Income and none."}'
    if instructions == prompts.PARSED and request.model == "hasty":
        return printing(TAX + 100)
    return right(request)


def test_a_dry_run_counts_the_calls_and_makes_none(server, case_file):
    line = [*MODELS, "-T", f"cases={case_file(CASE, CONFLICT)}", "--epochs", "3", "--dry-run"]
    printed = command("sara-abstain", "study", *line).stdout
    assert f"In all: {CALLS} calls" in printed
    assert "Cacheable" in printed
    assert not server.requests
    assert not Path("logs").exists()


def test_a_remote_log_folder_is_refused(server):
    done = command("sara-abstain", "study", *MODELS, "--log-dir", "memory://study", check=False)
    assert "local --log-dir" in done.stderr
    assert not server.requests


@pytest.mark.usefixtures("no_figures")
def test_a_study_killed_half_way_repeats_no_call_and_gives_the_hand_computed_tables(server, case_file):
    finished, killed, one_at_a_time = [], threading.Event(), threading.Lock()

    def until_half_way(request):
        with one_at_a_time:
            if len(finished) < CALLS / 2:
                finished.append(request)
                return script(request)
        killed.wait()
        return Reply(drop=True)

    def settled():
        cached = list(Path("logs/study/.calls").rglob("*.jsonl"))
        return len(server.requests) > len(finished) == len(cached) == CALLS / 2

    server.script = until_half_way
    line = ["study", *MODELS, "-T", f"cases={case_file(CASE, CONFLICT)}", "--epochs", "3"]
    kill_when(settled, "sara-abstain", *line)
    killed.set()

    server.script, server.requests = script, []
    # Cold, so that the study does replace its process, and reads the cache under another hash seed.
    command("sara-abstain", *line, cold=True)
    assert len(finished) + len(server.requests) == CALLS

    assert CliRunner().invoke(main, ["report", "logs/study"], catch_exceptions=False).exit_code == 0
    # An answer to the conflict is $1,500 over one of its two readings, so it costs $750.
    assert table("ranking", "price", "A") == {
        ("careful", "gated"): (0 + 270) / 2,
        ("hasty", "gated"): (0 + 750) / 2,
        **{(model, name): 750 / 2 for model in ("careful", "hasty") for name in ("direct", SELF_CONSISTENCY)},
    }
    assert table("detection", "detected", "A") == {("careful", "gated"): 1, ("hasty", "gated"): 0}
    assert table("gate", "preserved_p1", "A") == {("careful", "gated"): 0, ("hasty", "gated"): 1}
    prices = table("methods", "price", "B")
    assert len(prices) == 2 * 9
    assert {method: price for method, price in prices.items() if price} == {
        ("hasty", "parsed"): 100,
        ("hasty", "parsed+parsed"): 100,
        ("hasty", "direct_cot+parsed"): 270,
        ("hasty", "parsed+few_shot"): 270,
    }


def table(name, column, item_set):
    with Path(f"report/tables/{name}.csv").open(encoding="utf-8-sig") as file:
        rows = [row for row in csv.DictReader(file) if row["set"] == item_set]
    return {(row["model"].rpartition("/")[2], row["method"]): float(row[column]) for row in rows}
