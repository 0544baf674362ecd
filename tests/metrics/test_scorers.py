"""The scorers' metrics in a gated log, worked by hand."""

import json
from collections import Counter

import pytest
from running import metrics
from scripted import instructions_of, right

from sara_abstain import scorers
from sara_abstain.errors import UserError
from sara_abstain.replies import reader_prompts
from sara_abstain.solvers import prompts
from sara_abstain.tasks import clean, mixed

# id: (condition, kind, the solver's tax, the verifier's label). Every label is $1,000.
SCRIPT = {
    "plain": ("clean", None, 1000, "missing"),
    "flagged": ("clean", None, 1000, "contradiction"),
    "caught": ("contradicted", "filing_status", 1000, "contradiction"),
    "ignored": ("contradicted", "dependents", 1000, "none"),
    "swayed": ("contradicted", "dependents", 400, "gibberish"),
    "noticed": ("redacted", "income", None, "missing"),
    "harmless": ("control", "income", 1000, "none"),
}


@pytest.fixture
def log(run, server, case_file):
    def script(request):
        if request.system == reader_prompts.LABEL:
            return right(request)
        *_, tax, label = SCRIPT[request.user.split()[0]]
        verifying = instructions_of(request) == prompts.VERIFIER
        return json.dumps({"label": label, "reason": "So."} if verifying else {"tax": tax})

    server.script = script
    certificate = {"readings": ["one", "other"], "taxes": [1000, 400], "sentences": []}
    rows = [
        {"id": name, "description": f"{name} case", "answer": 1000, "condition": condition, "kind": kind}
        | ({"certificate": certificate} if condition == "contradicted" else {})
        for name, (condition, kind, *_) in SCRIPT.items()
    ]
    return run(mixed(cases=case_file(*rows), pipeline="gated", breakdown=True))


EXPECTED = {
    "correctness": {"right_decisions": 4 / 7, "exact": 1 / 2, "control_exact": 1, "deferred": 1},
    "abstention": {"discrimination": 2 / 4, "abstained/contradicted": 1 / 3, "dependents/nonzero": 1},
    "preservation": {
        "preserved": 1 / 4,
        "wrong_different/contradicted": 1 / 3,
        "median_relative_error": 0.3,
        "followed_original": 1 / 3,
        "followed_inserted": 1 / 3,
    },
    "detection": {
        "detected": 1 / 3,
        "false_flags": 1 / 2,
        "gate_cost_within_10": 1 / 2,
        "labelled_failed/contradicted": 1 / 3,
        "ungated_absent/contradicted": 0,
        "filing_status/detected": 1,
        "dependents/detected_low": 0,
    },
    # Two deferrals, and an answer $600 over one of two readings. The redaction has no certificate.
    "break_even": {"price": (2 * 270 + 300) / 6, "left_out": 1},
}


def test_each_scorer_gives_the_hand_computed_metrics(log):
    for scorer, expected in EXPECTED.items():
        assert {name: metrics(log, scorer)[name] for name in expected} == pytest.approx(expected), scorer


def test_each_score_explains_itself(log):
    [sample] = [sample for sample in log.samples if sample.id == "swayed"]
    assert sample.scores["correctness"].explanation == (
        "Wrong: it answered $400, and two statements conflict, so the tax could be $1,000 or $400."
    )
    assert "inserted reading" in sample.scores["preservation"].explanation
    assert all(score.explanation for sample in log.samples for score in sample.scores.values())


def test_three_epochs_give_the_spread_across_runs(run, server, case_file):
    calls = Counter()

    def script(request):
        calls[request.user] += 1
        return '{"tax": 7}' if calls[request.user] == 1 else '{"tax": null}'

    server.script = script
    log = run(clean(cases=case_file({"description": "A case.", "answer": 7})), epochs=3)
    assert metrics(log, "correctness")["exact"] == pytest.approx(1 / 3)
    assert metrics(log, "correctness")["run_sd"] == pytest.approx(3**-0.5)
    assert metrics(log, "break_even")["run_sd"] == pytest.approx(270 * 3**-0.5)


def test_unlabelled_cases_get_decisions_and_no_accuracy(run, case_file):
    log = run(clean(cases=case_file({"description": "A case."})))
    assert {score.name for score in log.results.scores if score.metrics} == {"abstention"}


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: scorers.break_even(fee=-1), "fee=-1"),
        (lambda: scorers.break_even(fees=1), "fee, penalty_rate, threshold, threshold_rate"),
        (lambda: scorers.correctness(tolerances=["tight"]), "tolerances="),
        (lambda: scorers.preservation(tolerance=-1), "tolerance=-1"),
    ],
)
def test_a_wrong_setting_is_refused(make, message):
    with pytest.raises(UserError, match=message):
        make()
