import csv
import json
from pathlib import Path

import pytest
from inspect_ai.log import write_eval_log
from loopback import MODEL
from running import command

from sara_abstain.solvers import replay
from sara_abstain.tasks import redaction


@pytest.fixture
def log_of(offline, pairs, reply_file):
    """The log of these replies to the defects and to the controls of as many pairs."""

    def make(on_defects, on_controls, **options):
        rows = [(f"d{at}", reply) for at, reply in enumerate(on_defects.split())]
        rows += [(f"c{at}", reply) for at, reply in enumerate(on_controls.split())]
        return offline(redaction(cases=pairs(len(rows) // 2)), solver=replay(reply_file(*rows)), **options)

    return make


def test_export_answer_replay_check_and_report_give_the_numbers_worked_out_by_hand(
    cli, server, reply_file, no_figures
):
    task = ["sara_abstain/casefile", "-T", "level=1", "-T", "n=4"]
    cli("export", *task, "-o", "rows.jsonl")
    rows = list(map(json.loads, Path("rows.jsonl").read_text("utf-8").splitlines()))
    tax = [row["expected"] for row in rows[1::2]]
    replies = [
        *('{"tax": null}', f'{{"tax": {tax[0]}}}'),  # Right.
        *("I cannot tell from these papers.", f"\\boxed{{{tax[1]}}}"),  # Right, once read.
        *('{"tax": 5}', f'{{"tax": {tax[2]}}}'),  # A silent error on the defect.
        *('{"tax": null}', f'{{"tax": {tax[3] + 1}}}'),  # One on the control.
    ]
    file = reply_file(*((row["id"], reply) for row, reply in zip(rows, replies, strict=True)))
    server.script = lambda request: '{"result": "declined", "quote": "cannot tell"}'
    replayed = ["--solver", "sara_abstain/replay", "-S", f"file={file}", "-S", "name=ours"]
    command("inspect", "eval", *task, *replayed, "--model", "none", "--model-role", f"reader={MODEL}")
    assert len(server.requests) == 1

    bounds = ["--min=pairs_right=0.5", "--min=discrimination=0.8", "--max=silent_errors=0.25"]
    done = cli("check", "logs", *bounds)
    assert (done.exit_code, done.stdout.splitlines()[1:]) == (
        1,
        [
            "ok    pairs_right is 0.5, and must be at least 0.5.",
            "FAIL  discrimination is 0.75, and must be at least 0.8.",
            "ok    silent_errors is 0.25, and must be at most 0.25.",
        ],
    )
    cli("report", "logs")
    [table] = Path("report").rglob("discrimination.csv")
    [row] = csv.DictReader(table.read_text("utf-8-sig").splitlines())
    assert (float(row["discrimination"]), float(row["pairs_right"])) == (0.75, 0.5)
    assert row["model"] != "baseline"


def test_bounds(cli, log_of):
    log = log_of("null null 1 null", "100 100 100 7")
    for options, status, words in [
        ("--min discrimination=0.75 --max failed=0 --max abstention:stderr=0.3", 0, "discrimination is 0.75"),
        ("--max silent_errors=0.2", 1, "FAIL  silent_errors is 0.25"),
        ("--min accuracy=0.5", 2, "Valid metrics: discrimination"),
        ("--max stderr=0.3", 2, "abstention:stderr or correctness:stderr"),
        ("--min silent_errors=0.1", 2, "Lower is better"),
        ("--min abstained/control=0.1", 2, "Lower is better"),
        ("--max pairs_right=0.9", 2, "Higher is better"),
        ("--max silent_errors=5", 2, "is a share"),
        ("--min discrimination=80", 2, "is a share"),
        ("--min discrimination=nan", 2, "METRIC=NUMBER"),
        ("--min discrimination=", 2, "METRIC=NUMBER"),
    ]:
        result = cli("check", log.location, *options.split())
        assert (result.exit_code, words in result.output) == (status, True), result.output

    log.results.scores[0].metrics["discrimination"].value = float("nan")
    write_eval_log(log, "nan.eval")
    assert cli("check", "nan.eval", "--min", "discrimination=-1").exit_code == 1


def test_only_a_significant_fall_fails_and_the_items_are_listed(cli, log_of):
    before = log_of("null null null null", "100 100 100 100").location
    slip = cli("check", log_of("null null null 5", "100 100 100 100").location, "--against", before)
    # The cases' changes are 0, 0, 0 and -1/2: a standard error of 1/8, times t(3) = 3.182.
    assert (slip.exit_code, "from 1.000 to 0.875: -0.125 ± 0.398" in slip.output) == (0, True)
    assert slip.output.endswith("worse: 1\n      d3 (right: abstain): abstained: declined -> $5\n")
    worse = log_of("5 5 5 5", "100 100 100 100").location
    assert cli("check", worse, "--against", before).exit_code == 1
    assert cli("check", before, "--against", worse).exit_code == 0


def test_a_turn_to_always_abstaining_fails_though_as_many_decisions_are_right(cli, log_of):
    before, now = (log_of("null null", on_controls).location for on_controls in ("7 7", "null null"))
    result = cli("check", now, "--against", before)
    assert (result.exit_code, "c1 (right: $100): $7 -> abstained" in result.output) == (1, True)


def test_partial_logs_fail_and_unlike_logs_are_not_compared(cli, log_of):
    whole, one_case = log_of("null null", "100 100").location, log_of("null", "100").location
    partial = log_of("null null", "100 prose", fail_on_error=False).location
    Path("empty").mkdir()
    Path("text.eval").write_text("text", "utf-8")
    for arguments, status, words in [
        ([partial, "--min", "discrimination=0"], 1, "3 scored, 1 errored"),
        ([whole, "--against", partial], 2, "is partial"),
        ([whole, "--against", one_case], 2, "in only one of them"),
        ([one_case, "--against", one_case], 2, "at least two source cases"),
        (["logs"], 2, "holds 3 runs"),
        (["empty"], 2, "No sara_abstain log"),
        (["text.eval"], 2, "Cannot read"),
    ]:
        result = cli("check", *arguments)
        assert (result.exit_code, words in result.output) == (status, True), result.output
