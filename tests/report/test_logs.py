"""Which logs and samples are counted, and which may be compared."""

import json
import os
from pathlib import Path

import pytest
from inspect_ai import eval as run_eval
from inspect_ai.log import EvalDataset, EvalError, ProvenanceData, read_eval_log, write_eval_log
from inspect_ai.model import ModelCost, ModelInfo, ModelUsage, set_model_info
from inspect_ai.scorer import Score
from inspect_ai.solver import generate
from loopback import MODEL, Loopback
from report.logbook import CLEAN, GATED, MIXED, baseline, case, draws, log_of, measured, report_of, save

import sara_abstain._registry  # noqa: F401
from sara_abstain.errors import UserError
from sara_abstain.metrics.cost import CostSchedule
from sara_abstain.report.content import report_on
from sara_abstain.report.samples import read_samples

RIGHT = draws(1000, 20000, 0, 5000)
DEFERS = draws(None, None, None, None)
ERROR = EvalError(message="overloaded", traceback="", traceback_ansi="")
PRICES = {"input": 1000, "input_cache_read": 1000, "input_cache_write": 1000, "output": 0}
STORED = Path(__file__).parents[1] / "stored"
READ_FIELDS = {"id", "epoch", "input", "metadata", "store", "scores", "output", "model_usage", "error"}


def changed(**fields):
    return [CLEAN[0].model_copy(update=fields), *CLEAN[1:]]


@pytest.mark.parametrize(
    ("items", "spec", "difference"),
    [
        (changed(id="z"), {}, "items"),
        (changed(description="Other words."), {}, "item texts"),
        (changed(answer=1.0), {}, "labels"),
        (changed(law="plain", law_seed=7), {}, "law"),
        (CLEAN, {"task_version": 2}, "task version"),
    ],
)
def test_logs_that_differ_are_never_pooled_ranked_or_subtracted(tmp_path, items, spec, difference):
    report = report_of(tmp_path, log_of(CLEAN, RIGHT), log_of(items, DEFERS, model="lab/large", **spec))
    assert report.notices == [
        f"Set B: ours (4 clean) differs from set A in {difference}, so it is ranked apart."
    ]
    assert measured(report, "ranking", "set", "mark") == [("A", None), ("B", None)]
    assert measured(report, "differences", "price") == []
    assert measured(report, "hardest", "attempts") == [(1,)] * 8


def test_an_edited_statute_of_the_users_own_is_different_law(tmp_path):
    before, after = (changed(law="custom", statute=text) for text in ("Pay half.", "Pay all."))
    report = report_of(tmp_path, log_of(before, RIGHT), log_of(after, RIGHT))
    assert "differs from set A in law" in report.notices[0]


def test_other_tasks_epochs_and_orders_of_the_same_items_are_compared(tmp_path):
    other = log_of(CLEAN[::-1], DEFERS, DEFERS, model="lab/large", task="sara_abstain/second_paper")
    report = report_of(tmp_path, log_of(CLEAN, RIGHT), other)
    assert report.notices == []
    assert measured(report, "differences", "price")[0] == (270,)


def test_two_logs_of_one_model_and_method_stay_apart(tmp_path):
    report = report_of(tmp_path, log_of(CLEAN, RIGHT), log_of(CLEAN, DEFERS))
    assert measured(report, "ranking", "method", "price") == [("direct (log 1)", 0), ("direct (log 2)", 270)]


@pytest.mark.parametrize("status", ["started", "cancelled", "error"])
def test_a_log_that_finished_little_is_partial_and_stands_alone(tmp_path, status):
    report = report_of(tmp_path, log_of(CLEAN, RIGHT[:2], status=status), log_of(CLEAN, DEFERS))
    assert "has 2 of 4 samples" in report.notices[0]
    assert measured(report, "ranking", "set", "partial", "mark") == [("A", False, None), ("B", True, None)]
    assert report.answers[1].deploy is None
    assert not report.tables["differences"].groups


def test_errored_invalidated_and_unscored_samples_are_reported_and_never_counted(tmp_path):
    log = log_of(MIXED, GATED)
    log.samples[0].error = ERROR
    log.samples[1].invalidation = ProvenanceData(author="test")
    log.samples[2].scores = None
    log.samples[3].scores = {"abstention": Score(value=float("nan"))}
    report = report_of(tmp_path, log)
    assert "6 of 10 samples (1 errored; 1 invalidated; 2 unscored)" in report.notices[0]
    assert not report.tables["accuracy"].groups
    assert measured(report, "ranking", "mark") == [(None,), (None,)]


def test_logs_are_compared_on_the_items_that_all_of_them_finished(tmp_path):
    items = [case(f"case{number:02}", 100) for number in range(33)]
    # Each defers only the item that the other lacks.
    small = log_of(items, draws(100, None, *[100] * 31))
    large = log_of(items, *[draws(None, 100, *[110] * 31)] * 2, model="lab/large")
    small.samples[0].error = large.samples[33 + 1].error = ERROR
    report = report_of(tmp_path, small, large, fewest_cases=20)
    assert measured(report, "methods", "set", "model", "correct", "incorrect", "deferred") == [
        ("A", "lab/large", 0, 31, 0),
        ("A", "lab/small", 31, 0, 0),
    ]
    assert measured(report, "differences", "price") == [(10,)]
    assert report.answers[0].headline == "Deploy direct on lab/small"
    assert report.notices[0].startswith("Set A leaves out 2 of 33 items")
    assert "has 32 of 33 samples (1 errored)." in report.notices[1]


def test_logs_that_would_share_too_little_are_ranked_apart(tmp_path):
    logs = [log_of(CLEAN, RIGHT), log_of(CLEAN, RIGHT)]
    logs[0].samples[0].error = logs[1].samples[1].error = ERROR
    report = report_of(tmp_path, *logs)
    assert [len(item_set.items) for item_set in report.sets] == [3, 3]
    assert any("differs from set A in the items that were finished" in notice for notice in report.notices)


def test_the_answer_is_not_left_to_a_larger_set_of_baselines(tmp_path):
    report = report_of(tmp_path, log_of(MIXED, baseline("always_zero", *[0] * 10)), log_of(CLEAN, RIGHT))
    assert report.answers[0].headline == "Deploy direct on lab/small"


@pytest.mark.parametrize("log", sorted(STORED.glob("*/*.eval")), ids=lambda log: log.parent.name)
def test_samples_are_read_as_inspect_reads_them_in_either_format(log, tmp_path):
    def kept(samples):
        return [sample.model_dump(include=READ_FIELDS) for sample in samples]

    whole = read_eval_log(log)
    write_eval_log(whole, tmp_path / "log.json", format="json")
    assert len(whole.samples) == 3
    assert kept(read_samples(log)) == kept(read_samples(tmp_path / "log.json")) == kept(whole.samples)


@pytest.mark.parametrize(("readers_price", "total"), [(0.5, 1.5), (None, None)])
def test_api_use_is_given_only_if_every_model_has_a_price(tmp_path, readers_price, total):
    log = log_of(CLEAN, RIGHT)
    for sample in log.samples:
        sample.model_usage = {"lab/small": ModelUsage(total_cost=0.25)}
    log.samples[0].model_usage["lab/reader"] = ModelUsage(total_cost=readers_price)
    log.samples[1].error = ERROR  # It was paid for all the same.
    report = report_of(tmp_path, log)
    assert measured(report, "logs", "api_dollars") == [(total,)]
    assert report.api_dollars == total


def test_self_consistency_needs_every_epoch_of_an_item(tmp_path):
    report = report_of(tmp_path, log_of(CLEAN, RIGHT, RIGHT, RIGHT[:1], status="started"))
    assert measured(report, "accuracy", "method", "items")[1] == ("self_consistency", 1)
    assert not report.tables["differences"].groups


def test_a_limited_run_says_so(tmp_path):
    dataset = EvalDataset(name="ours", samples=100, sample_ids=list("abcd"))
    report = report_of(tmp_path, log_of(CLEAN, RIGHT, dataset=dataset))
    assert report.notices == ["Set A was limited to 4 of its task's 100 items."]


def test_a_folder_may_hold_retries_other_tasks_and_other_files(tmp_path):
    killed = log_of(CLEAN, DEFERS[:2], status="started", task_id="same")
    retried = log_of(CLEAN, RIGHT, task_id="same")
    foreign = log_of(CLEAN, DEFERS, task="quiz", metadata={"format": 7})
    old, new, _ = save(tmp_path, killed, retried, foreign)
    os.utime(new, (0, 0))
    (tmp_path / "cache").mkdir()
    (tmp_path / "logs.json").write_text("{}")
    (tmp_path / "torn.eval").write_bytes(new.read_bytes()[:200])
    report = report_on([tmp_path, new], CostSchedule())
    assert measured(report, "ranking", "price", "partial") == [(0, False)]
    torn, superseded, skipped = report.notices
    assert torn.startswith("Skipped torn.eval: it cannot be read")
    assert superseded == f"Skipped {old.name}: {new.name} is a later log of the same run."
    assert "quiz is not a sara_abstain task" in skipped


def test_a_folder_with_odd_characters_in_its_name_is_read(tmp_path):
    folder = tmp_path / "run #1 [é] 100%"
    folder.mkdir()
    assert measured(report_of(folder, log_of(CLEAN, RIGHT)), "ranking", "price") == [(0,)]


def test_bad_input_names_its_cause(tmp_path):
    with pytest.raises(UserError, match="No sara_abstain log in"):
        report_on([tmp_path], CostSchedule())
    (tmp_path / "notes.txt").write_text("notes")
    with pytest.raises(UserError, match=r"Cannot read .*notes\.txt as an Inspect log"):
        report_on([tmp_path / "notes.txt"], CostSchedule())
    with pytest.raises(UserError, match=r"log format 99.*Upgrade"):
        report_of(tmp_path, log_of(CLEAN, RIGHT, metadata={"format": 99, "arguments": {}}))


def test_real_evals_give_the_prices_that_their_scorer_logged(tmp_path, monkeypatch):
    rows = [
        {
            "description": f"Imani earned ${tax}.",
            "question": "What is owed?",
            "answer": tax,
            "statute": "Pay all.",
        }
        for tax in (100, 700)
    ]
    cases = tmp_path / "cases.jsonl"
    cases.write_text("\n".join(map(json.dumps, rows)))
    reply = json.dumps({"tax": 700, "label": "none", "reason": "consistent"})
    logs, priced = [], f"{MODEL}-priced"
    with Loopback(lambda request: reply) as server:
        for name, value in server.env.items():
            monkeypatch.setenv(name, value)
        set_model_info(priced, ModelInfo(cost=ModelCost(**PRICES)))
        for pipeline, solver, effort in [
            ("gated", None, "low"),
            ("direct", generate(), "high"),
            ("always_abstain", None, None),
        ]:
            logs += run_eval(
                "sara_abstain/clean",
                task_args={"cases": str(cases), "pipeline": pipeline},
                solver=solver,
                model=priced,
                reasoning_effort=effort,
                log_dir=str(tmp_path / "logs"),
                display="none",
            )
    report = report_on([tmp_path / "logs"], CostSchedule())
    assert [log.results.scores[2].metrics["price"].value for log in logs] == [300, 300, 270]
    assert measured(report, "methods", "model", "method", "price") == [
        (priced, "direct (reasoning_effort=low)", 300),
        (priced, "gated (reasoning_effort=low)", 300),
        (priced, "inspect_ai/generate (reasoning_effort=high)", 300),
        ("baseline", "always_abstain", 270),
    ]
    assert measured(report, "tokens", "calls", "input") == [(1, 100), (2, 200), (1, 100)]
    # A call's 100 input tokens cost $0.10.
    assert measured(report, "logs", "api_dollars") == [(0.4,), (0.2,), (None,)]
