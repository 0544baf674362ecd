import csv
import json
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from inspect_ai import eval_retry
from loopback import MODEL, Reply
from running import outcomes

from sara_abstain.cases.files.stored_replies import read_replies
from sara_abstain.errors import UserError
from sara_abstain.records import stored_decision
from sara_abstain.solvers import replay
from sara_abstain.tasks import interview, redaction

WHOLE = [("d0", '{"tax": null}'), ("c0", '{"tax": 100}'), ("d1", "null"), ("c1", "$90")]
PROSE = "She owes $100, I think."
READING = '{"result": "amount", "quote": "owes $100", "amount": 100}'


def test_replies_are_scored_under_the_file_s_name_or_the_user_s(offline, pairs, reply_file):
    for name, expected in [(None, "assistant"), (2.1, "2.1")]:
        log = offline(redaction(cases=pairs(2)), solver=replay(reply_file(*WHOLE), name=name))
        assert {stored_decision(sample.store).system for sample in log.samples} == {expected}
    declined = ("abstained", "declined")
    assert outcomes(log) == {"d0": declined, "c0": ("answered", 100), "d1": declined, "c1": ("answered", 90)}


@pytest.mark.parametrize(
    ("rows", "options", "message"),
    [
        (WHOLE[:3], {}, "Missing ids: c1."),
        ([*WHOLE[:2], ("x9", "1")], {}, "Missing ids: d1, c1. Unknown ids: x9."),
        ([*WHOLE, ("x9", "1")], {"limit": 1}, "Unknown ids: x9."),
        (WHOLE[:2], {"sample_id": "c*"}, "Missing ids: c1."),
        ([*WHOLE, {"id": "d0", "epoch": 2, "reply": "1"}], {}, "Run with --epochs 2"),
        (WHOLE, {"epochs": 2}, "no replies for epoch 2"),
        ([*WHOLE, {"id": "d0", "epoch": 2, "reply": "1"}], {"epochs": 2, "limit": 2}, "ids: c0 in epoch 2."),
    ],
)
def test_a_file_that_does_not_fit_scores_nothing(offline, pairs, reply_file, rows, options, message):
    log = offline(redaction(cases=pairs(2)), solver=replay(reply_file(*rows)), max_samples=1, **options)
    assert message in log.error.message
    assert not any(sample.scores for sample in log.samples)


def test_only_the_samples_that_run_need_replies_and_each_epoch_gets_its_own(offline, pairs, reply_file):
    file = reply_file(*WHOLE[:2], {"id": "c0", "epoch": 2, "reply": 7})
    log = offline(redaction(cases=pairs(2), pipeline=replay(file)), limit=(1, 2), epochs=2)
    assert [stored_decision(sample.store).amount for sample in log.samples] == [100, 7]


def test_replies_to_other_prompts_are_refused(offline, export, pairs, reply_file):
    file = reply_file(*(row | {"reply": "null"} for row in export("redaction", cases=pairs(1), cue="warn")))
    assert offline(redaction(cases=pairs(1), cue="warn"), solver=replay(file)).status == "success"
    assert (
        "not the one that this task sends"
        in offline(redaction(cases=pairs(1)), solver=replay(file)).error.message
    )


@pytest.mark.parametrize("written", [json.dumps, repr])
def test_so_are_those_in_a_csv_file(offline, export, pairs, written):
    rows = [
        [row["id"], "null", written(row["prompt"])] for row in export("redaction", cases=pairs(1), cue="warn")
    ]
    with Path("replies.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([["id", "reply", "prompt"], *rows])
    logs = [
        offline(redaction(cases=pairs(1), cue=cue), solver=replay("replies.csv")) for cue in ("warn", "none")
    ]
    assert [log.status for log in logs] == ["success", "error"]


def test_an_interview_cannot_be_replayed(offline, reply_file):
    log = offline(interview(level=1, n=1), solver=replay(reply_file(*WHOLE)))
    assert "needs a tool" in log.error.message


def test_prose_with_no_reader_says_how_to_name_one(offline, pairs, reply_file):
    log = offline(redaction(cases=pairs(1)), solver=replay(reply_file(WHOLE[0], ("c0", PROSE))))
    assert (log.status, "--model-role reader=MODEL" in log.error.message) == ("error", True)


def test_a_retry_finishes_a_replay_whose_reader_failed(cli, offline, server, pairs, reply_file):
    server.script = lambda request: Reply("Bad request.", status=400)
    solver = replay(reply_file(WHOLE[0], ("c0", PROSE)), name="ours")
    log = offline(redaction(cases=pairs(2)), solver=solver, model_roles={"reader": MODEL}, limit=2)
    assert log.status == "error"
    server.script = lambda request: READING
    [log] = eval_retry(log.location, display="none")
    assert outcomes(log) == {"d0": ("abstained", "declined"), "c0": ("answered", 100)}
    assert {stored_decision(sample.store).system for sample in log.samples} == {"ours"}
    assert cli("check", "logs", "--min", "pairs_right=1").exit_code == 0


def texts(name):
    return {key: reply.text for (key, _), reply in read_replies(Path(name)).replies.items()}


def test_every_case_file_format_is_read(server):
    rows = [{"ID": "007", "Reply": 'So,\n{"tax": 1}'}, {"ID": "b", "Reply": "null"}, {"ID": "c", "Reply": ""}]
    Path("r.csv").write_text('Run 4\nID;Reply\n007;"So,\n{""tax"": 1}"\n\nb;null\nc;\n', "utf-8-sig")
    Path("r.json").write_text(json.dumps({"data": rows}), "utf-8")
    pq.write_table(pa.Table.from_pylist(rows), "r.parquet")
    for name in ("r.csv", "r.json", "r.parquet"):
        assert texts(name) == {row["ID"]: row["Reply"] for row in rows}


def test_a_reply_may_be_the_json_itself(reply_file):
    assert texts(reply_file((7, {"tax": None}), ("b", 12.5))) == {"7": '{"tax": null}', "b": "12.5"}


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ([*WHOLE, WHOLE[1]], r"Repeated ids: c0 \(line 5\)"),
        ([("a", None)], "Line 1, column 'reply': It is null"),
        ([("a", float("nan"))], "It is null"),
        ([("a", ["1"])], "column 'reply'"),
        ([{"id": "a", "output": "1"}], "column 'reply': It is empty or absent"),
        ([("", "1")], "column 'id'"),
        ([("a", ""), ("b", " ")], "no replies"),
    ],
)
def test_a_bad_file_is_refused_before_the_eval(reply_file, rows, message):
    with pytest.raises(UserError, match=message):
        replay(reply_file(*rows))


def test_replay_without_its_file_says_how_to_give_one(pairs):
    with pytest.raises(UserError, match="-S file=FILE"):
        redaction(cases=pairs(1), pipeline="replay")
