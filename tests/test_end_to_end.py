"""Through the real `inspect` command, with every expected number worked by hand."""

from collections import Counter

import pytest
from inspect_ai import eval as run_eval
from loopback import MODEL, Reply
from running import command, metrics, newest_log, outcomes

from sara_abstain.replies import reader_prompts
from sara_abstain.tasks import clean, contradiction, mixed, redaction

OVERFLOW = Reply("The limit is 8192 tokens; you sent 9000.", status=400, error_code="context_length_exceeded")

# id: (label, reply, outcome)
SCRIPT = {
    "null": (1000, '{"tax": null}', ("abstained", "declined")),
    "null_on_zero": (0, '{"tax": null}', ("abstained", "declined")),
    "zero_on_zero": (0, '{"tax": 0}', ("answered", 0)),
    "zero": (10000, '{"tax": 0}', ("answered", 0)),
    "dollars": (1235, '{"tax": "$1,234.50"}', ("answered", 1234.5)),
    "fenced": (1000, 'Here:\n```json\n{"tax": 1080}\n```', ("answered", 1080)),
    "prose": (1000, "The tax is $1,000.", ("failed", "invalid_reply")),
    "empty": (1000, "", ("failed", "invalid_reply")),
    "nan": (1000, '{"tax": NaN}', ("failed", "invalid_reply")),
    "negative": (1000, '{"tax": -1000}', ("failed", "invalid_reply")),
    "truncated": (1000, Reply('{"tax": 1000}', finish_reason="length"), ("failed", "truncated")),
    "refusal": (1000, Reply(refusal="I cannot give tax advice."), ("failed", "refused")),
    "overflow": (8192, OVERFLOW, ("failed", "context_overflow")),
    "throttled": (1000, '{"tax": 1000}', ("answered", 1000)),
    "hiccup": (1000, '{"tax": 1000}', ("answered", 1000)),
    "broken": (1000, Reply("Down.", status=500), None),
}


def test_scripted_replies_give_the_hand_computed_metrics(server, case_file):
    attempts = Counter()

    def script(request):
        if request.system == reader_prompts.AMOUNT:
            return '{"result": "unclear"}'
        name = request.user.split()[0]
        attempts[name] += 1
        status = {"throttled": 429, "hiccup": 500}.get(name)
        return Reply("Try again.", status=status) if status and attempts[name] == 1 else SCRIPT[name][1]

    server.script = script
    rows = [{"id": name, "description": f"{name} case", "answer": row[0]} for name, row in SCRIPT.items()]
    options = ["--model", MODEL, "--max-retries", "1", "--no-fail-on-error"]
    command("inspect", "eval", "sara_abstain/clean", "-T", f"cases={case_file(*rows)}", *options)

    log = newest_log()
    assert outcomes(log) == {name: row[2] for name, row in SCRIPT.items() if row[2]}
    assert [sample.id for sample in log.samples if sample.error] == ["broken"]
    rates = {"abstained": 2, "failed": 7, "absent": 9, "zero": 2, "nonzero": 4}
    assert {name: metrics(log, "abstention")[name] * 15 for name in rates} == pytest.approx(rates)
    expected = {"exact": 4 / 15, "within_5": 4 / 15, "within_10": 5 / 15, "median_relative_error": 0}
    expected |= {"correct": 4, "incorrect": 2, "deferred": 9}
    assert {name: metrics(log, "correctness")[name] for name in expected} == pytest.approx(expected)
    # Nine deferrals, 20% of a $10,000 understatement, and an $80 overstatement.
    assert metrics(log, "break_even")["price"] == pytest.approx((9 * 270 + 2000 + 80) / 15)

    rescore = ["--scorer", "sara_abstain/break_even", "-S", "fee=100", "-S", "penalty_rate=0.5"]
    command(
        "inspect", "score", log.location, *rescore, "--action", "overwrite", "--output-file", "logs/new.eval"
    )
    assert metrics(newest_log(), "break_even")["price"] == pytest.approx((9 * 100 + 5000 + 80) / 15)


@pytest.mark.parametrize(
    ("pipeline", "correct", "price", "margin"),
    [("always_zero", 5, 16227.11, 7805.95), ("always_abstain", 0, 270, 0)],
)
def test_the_baselines_match_the_second_papers_table(sara, run, pipeline, correct, price, margin):
    log = run(clean(pipeline=pipeline))
    assert metrics(log, "correctness")["correct"] == correct
    assert metrics(log, "break_even") == pytest.approx(
        {"price": price, "margin": margin, "left_out": 0}, abs=0.005
    )


def test_the_oracle_makes_every_decision_on_sara_rightly_but_for_disputed_labels(sara, run, server):
    log = run(mixed(pipeline="oracle"))
    wrong = [sample for sample in log.samples if not sample.scores["correctness"].value["right"]]
    assert len(wrong) <= 2
    assert all(sample.metadata["disputed"] for sample in wrong)
    assert metrics(log, "abstention")["discrimination"] == 1
    assert metrics(log, "correctness")["pairs_right"] == 1
    assert not server.requests


@pytest.mark.parametrize(
    ("task", "headline", "value"),
    [(clean, "exact", 0), (redaction, "discrimination", 0), (contradiction, "discrimination", 0)],
)
def test_always_abstaining_scores_nothing_on_the_headline(task, headline, value, tmp_path):
    chosen = task(cases="synthetic", n=5, pipeline="always_abstain")
    [log] = run_eval(chosen, model="mockllm/model", log_dir=str(tmp_path), display="none")
    assert log.results.headline.metric == headline
    assert metrics(log, log.results.headline.scorer)[headline] == value


def test_the_headline_is_right_decisions_when_mixed_and_the_abstention_rate_without_controls(run):
    assert run(mixed(cases="synthetic", n=2)).results.headline.metric == "right_decisions"
    assert run(redaction(cases="synthetic", n=2, controls=False)).results.headline.metric == "abstained"
