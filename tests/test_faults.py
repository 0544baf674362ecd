"""A fault ends in a right result or a clear error, with nothing lost and no score skewed."""

import json
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import psutil
import pytest
from inspect_ai import eval_retry, eval_set, score
from inspect_ai.util import registry_create
from loopback import MODEL, Reply
from running import command, kill_when, metrics, newest_log, outcome, outcomes
from scripted import CASE, TAX, fenced, instructions_of, right, right_except

from sara_abstain.records import stored_decision
from sara_abstain.scorers import abstention
from sara_abstain.solvers import prompts
from sara_abstain.tasks import clean

ROWS = [
    CASE | {"id": name, "description": f"{CASE['description'][:-1]}, says {name}."}
    for name in ("Aa", "Bb", "Cc")
]
ALL_RIGHT = {row["id"]: ("answered", TAX) for row in ROWS}


def is_about(request, name):
    return f"{name}." in request.user


def retried():
    command("inspect", "eval-retry", newest_log().location)
    return newest_log()


@pytest.fixture
def hang():
    """Blocks a request until the test ends."""
    ended = threading.Event()
    yield lambda: (ended.wait(), Reply(drop=True))[1]
    ended.set()


def test_a_server_that_throttles_fails_hangs_or_drops_once_changes_no_score(run, server, case_file, hang):
    attempts = Counter()
    faults = {"429": lambda: Reply("Slow.", status=429), "503": lambda: Reply("Down.", status=503)}
    faults |= {"drop": lambda: Reply(drop=True), "hang": hang}

    def script(request):
        attempts[request.user] += 1
        return faults[request.user.split()[0]]() if attempts[request.user] == 1 else right(request)

    server.script = script
    rows = [CASE | {"id": name, "description": f"{name} once."} for name in faults]
    log = run(clean(cases=case_file(*rows), pipeline="gated"), attempt_timeout=5)
    assert outcomes(log) == dict.fromkeys(faults, ("answered", TAX))


def test_a_verifier_that_stays_down_leaves_its_sample_unscored(run, server, case_file):
    def script(request):
        down = is_about(request, "Bb") and instructions_of(request) == prompts.VERIFIER
        return Reply("Down.", status=400) if down else right(request)

    server.script = script
    log = run(clean(cases=case_file(*ROWS), pipeline="gated"), fail_on_error=False, score_on_error=True)
    assert [sample.id for sample in log.samples if not sample.scores] == ["Bb"]
    assert metrics(log, "correctness")["exact"] == 1


@pytest.mark.parametrize("solver", ["sara_abstain/gated", "generate"])
def test_a_sample_cut_by_the_time_limit_is_an_error_that_a_retry_mends(run, server, case_file, hang, solver):
    server.script = lambda request: hang()
    log = run(clean(cases=case_file(CASE)), solver=registry_create("solver", solver), time_limit=3)
    assert (log.status, log.samples[0].scores) == ("error", {})
    assert "eval-retry" in log.samples[0].error.message
    assert not score(log, abstention(), display="none").samples[0].scores

    server.script = right
    [mended] = eval_retry(log, display="none")
    assert outcome(mended) == ("answered", TAX)


@pytest.mark.parametrize("pipeline", ["direct", "gated:checked", "all_methods"])
def test_a_killed_eval_is_finished_by_the_same_pipeline(server, case_file, hang, pipeline):
    server.script = lambda request: hang() if is_about(request, "Cc") else right(request)
    line = ["sara_abstain/clean", "-T", f"cases={case_file(*ROWS)}", "-T", f"pipeline={pipeline}"]
    line += ["--model", MODEL, "--max-samples", "1", "--log-buffer", "1"]
    kill_when(lambda: any(is_about(request, "Cc") for request in server.requests), "inspect", "eval", *line)

    server.script, server.requests = right, []
    log = retried()
    assert outcomes(log) == ALL_RIGHT
    assert len({stored_decision(sample.store).pipeline for sample in log.samples}) == 1
    assert not any(is_about(request, "Aa") for request in server.requests)


def test_a_killed_eval_that_calls_no_model_is_finished_too(server, tmp_path):
    line = ["sara_abstain/clean", "-T", "cases=synthetic", "-T", "pipeline=oracle", "--model", "none"]
    line += ["-T", "n=60", "--max-samples", "1"]
    kill_when(lambda: any(tmp_path.glob("logs/*.eval")), "inspect", "eval", *line)
    assert newest_log().status == "started"
    samples = retried().samples
    assert [stored_decision(sample.store).pipeline for sample in samples] == ["oracle"] * 60


def test_a_pipeline_given_with_the_solver_option_survives_a_retry(server, case_file):
    server.script = lambda request: Reply("No.", status=400) if is_about(request, "Cc") else right(request)
    line = ["sara_abstain/clean", "-T", f"cases={case_file(*ROWS)}", "--model", MODEL]
    line += ["--solver", "sara_abstain/double_check", "-S", "first=sara_abstain/direct", "-S", "second=gated"]
    command("inspect", "eval", *line, check=False)
    assert newest_log().status == "error"
    server.script = right
    log = retried()
    assert outcomes(log) == ALL_RIGHT
    assert {stored_decision(sample.store).pipeline for sample in log.samples} == {"direct+gated"}


def test_an_eval_set_tells_pipelines_apart_and_repeats_none(server, case_file):
    server.script = right
    cases = case_file(CASE)
    for _ in range(2):
        tasks = [clean(cases=cases, pipeline=pipeline) for pipeline in ("direct", "gated")]
        succeeded, logs = eval_set(
            tasks, model=MODEL, model_base_url=server.url, log_dir="set", display="none"
        )
        assert (succeeded, len(logs), len(server.requests)) == (True, 2, 3)


def test_workers_killed_during_a_program_cost_only_that_sample(run, server, case_file):
    def kill_the_busy_worker():
        for _ in range(300):
            for process in psutil.Process().children(recursive=True):
                with suppress(psutil.NoSuchProcess):
                    if process.ppid() != psutil.Process().pid and process.cpu_times().user > 0.5:
                        return process.parent().kill()
            threading.Event().wait(0.1)
        return None

    looping = fenced(":- repeat, fail.")
    server.script = lambda request: looping if is_about(request, "Bb") else right(request)
    with ThreadPoolExecutor() as threads:
        threads.submit(kill_the_busy_worker)
        log = run(clean(cases=case_file(*ROWS), pipeline="parsed"), max_samples=1)
    assert outcomes(log) == ALL_RIGHT | {"Bb": ("failed", "prolog_crashed")}


def test_two_evals_at_once_share_a_folder_and_a_cache(server, case_file):
    server.script = right
    line = ["sara_abstain/clean", "-T", f"cases={case_file(*ROWS)}", "-T", "pipeline=parsed+checked"]
    with ThreadPoolExecutor() as threads:
        starts = [
            threads.submit(
                command, "inspect", "eval", *line, "--model", MODEL, "--cache", "1", "--log-dir", name
            )
            for name in ("logs/one", "logs/two")
        ]
    assert [start.result().returncode for start in starts] == [0, 0]
    assert outcomes(newest_log("logs/one")) == outcomes(newest_log("logs/two")) == ALL_RIGHT


def test_a_corrupt_model_cache_is_asked_again(run, server, case_file, tmp_path):
    server.script = right
    run(clean(cases=case_file(CASE)), cache=True)
    [entry] = (tmp_path / "cache").rglob("*.jsonl")
    entry.write_bytes(b"\x00garbage")
    assert outcome(run(clean(cases=case_file(CASE)), cache=True)) == ("answered", TAX)


def test_a_reply_past_the_limit_fails_under_a_cap_on_memory_and_time(server, case_file):
    server.script = right_except(prompts.DIRECT, json.dumps({"tax": TAX}) + '{"' * 2_500_000)
    line = ["eval", "sara_abstain/clean", "-T", f"cases={case_file(CASE)}", "--model", MODEL]
    command("inspect", *line, capped=True)
    assert outcome(newest_log()) == ("failed", "reply_too_long")


def test_a_case_file_past_the_limit_is_refused_under_a_cap_on_memory_and_time(server, tmp_path):
    with (tmp_path / "huge.csv").open("wb") as sparse:
        sparse.truncate(50 * 2**30)
    line = ["eval", "sara_abstain/clean", "-T", "cases=huge.csv", "--model", MODEL]
    done = command("inspect", *line, capped=True, check=False)
    assert done.stderr.startswith("Error: ")
    assert "1,000 MB" in done.stderr
    assert not server.requests
