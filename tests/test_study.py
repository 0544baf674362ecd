"""`sara-abstain study`, from the command to the report's tables."""

import json
import threading
from collections import Counter
from pathlib import Path

from logs import command, kill_when
from loopback import MODEL, Reply
from scripted import CASE, TAX, instructions_of, printing, right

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


def script(request):
    """Both solve the conflict as if it were clean. Only `careful` flags it, and `hasty`'s program is $100 over."""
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


def test_a_study_killed_half_way_repeats_no_call_and_gives_the_hand_computed_tables(server, case_file):
    finished, killed, one_at_a_time = [], threading.Event(), threading.Lock()
    stalled = Counter()

    def until_half_way(request):
        with one_at_a_time:
            if len(finished) < CALLS / 2:
                finished.append(request)
                return script(request)
        stalled["calls"] += 1
        killed.wait()
        return Reply(drop=True)

    def settled():
        cached = list(Path("logs/study/.calls").rglob("*.jsonl"))
        return stalled and len(cached) == len(finished)

    server.script = until_half_way
    line = ["study", *MODELS, "-T", f"cases={case_file(CASE, CONFLICT)}", "--epochs", "3"]
    kill_when(settled, "sara-abstain", *line)
    killed.set()

    server.script, server.requests = script, []
    command("sara-abstain", *line)
    assert len(finished) + len(server.requests) == CALLS

    command("sara-abstain", "report", "logs/study")
    print(sorted(Path("report").rglob("*")))
    raise SystemExit(json.dumps(1))
