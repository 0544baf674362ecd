"""Failed and off-format replies never flatter, and the papers' abstention counts them."""

from pathlib import Path

import pytest
from inspect_ai import Task
from inspect_ai.log import read_eval_log, recompute_metrics
from inspect_ai.solver import solver
from report.logbook import CLEAN, FAILED, MIXED, case, draw, gated, log_of, measured, save
from running import metrics

from sara_abstain import scorers
from sara_abstain.core.combine import double_check, gate
from sara_abstain.core.decision import Tokens, Verdict, failed
from sara_abstain.core.derived import all_methods_decision
from sara_abstain.metrics.cost import CostSchedule
from sara_abstain.metrics.strict import reader_used, without_reader
from sara_abstain.records import DECISION_KEY, sample_of
from sara_abstain.report.content import report_on

DEFECT, CONTROL = MIXED[4:6]
CUT_SHORT = failed("limit_exceeded").having(pipeline="gated")


def read(result):
    return draw(result, strict=failed("invalid_reply"))


def verified(decision, label):
    return gate(decision, Verdict(label=label, reason="so it seems"), Tokens())


@pytest.fixture
def scored(run):
    """The log of an eval in which each item gets its scripted decision."""

    def evaluate(items, decisions):
        by_id = {item.id: decision for item, decision in zip(items, decisions, strict=True)}

        @solver
        def scripted_decisions():
            async def solve(state, generate):
                state.store.set(DECISION_KEY, by_id[state.sample_id].model_dump())
                return state

            return solve

        chosen = [scorers.abstention(), scorers.correctness(), scorers.detection(breakdown=True)]
        return run(Task([*map(sample_of, items)], solver=scripted_decisions(), scorer=chosen))

    return evaluate


def test_null_on_defects_and_garbage_on_controls_discriminates_nothing(scored, tmp_path):
    items, decisions = [DEFECT, CONTROL], [draw(None), draw(FAILED)]
    assert metrics(scored(items, decisions), "abstention")["discrimination"] == 0
    report = report_on(save(tmp_path, log_of(items, decisions)), CostSchedule())
    assert measured(report, "discrimination", "defective", "control", "discrimination") == [(1, 1, 0)]
    assert measured(report, "kinds", "abstained", "deferred_control") == [(1, 1)]


def test_a_verifier_that_failed_or_was_cut_short_detects_nothing_and_clears_nothing(scored, tmp_path):
    items = [*CLEAN, DEFECT, MIXED[6]]
    clean = [gated(1000, "failed"), CUT_SHORT, gated(0, "none"), gated(5000, "missing")]
    decisions = [*clean, gated(1000, "contradiction"), CUT_SHORT]
    log = scored(items, decisions)
    assert [metrics(log, "detection")[name] for name in ("detected", "false_flags")] == [1 / 2, 2 / 4]
    assert log.samples[0].scores["detection"].explanation.startswith("Wrong: the case holds no contradiction")
    report = report_on(save(tmp_path, log_of(items, decisions)), CostSchedule())
    assert measured(report, "detection", "detected", "flags_clean", "unverified") == [(0.5, 0.5, 0.5)]
    assert {row for row in measured(report, "kinds", "method", "detected") if "direct" in row} == {
        ("direct", None)
    }


def test_silent_errors_are_wrong_amounts_and_any_amount_on_a_defect(scored):
    items = [*CLEAN, DEFECT, CONTROL, case("z", None)]
    decisions = map(draw, [1000, 19999, None, FAILED, 1000, 1000, 5])
    assert metrics(scored(items, decisions), "correctness")["silent_errors"] == pytest.approx(2 / 6)


def test_an_unlabelled_case_is_neither_right_nor_wrong(scored):
    items = [case(name, None) for name in "xyz"]
    log = scored(items, [gated(5, "contradiction"), gated(5, "none"), gated(FAILED, "failed")])
    explanations = [score.explanation for sample in log.samples for score in sample.scores.values()]
    assert [explanation.partition(":")[0] for explanation in explanations] == ["Unlabelled"] * 9
    assert "false_flags" not in metrics(log, "detection")


@pytest.mark.parametrize(
    ("decision", "strict_outcome", "used"),
    [
        (draw(7), "answered", False),
        (read(7), "failed", True),
        (read(None), "failed", True),
        (verified(read(7), "none"), "failed", True),
        (verified(read(7), "contradiction"), "abstained", True),
        (double_check(draw(7), read(8)), "failed", True),
        (double_check(draw(None), read(8)), "abstained", True),
        (verified(double_check(draw(7), read(7)), "none"), "failed", True),
        (all_methods_decision([read(7), *[draw(7)] * 5]), "answered", False),
        (all_methods_decision([*[draw(7)] * 5, read(7)]), "failed", True),
    ],
)
def test_the_strict_outcome_of_a_combined_decision(decision, strict_outcome, used):
    assert (without_reader(decision).outcome, reader_used(decision)) == (strict_outcome, used)


def test_an_answer_that_needed_the_reader_is_right_for_us_and_absent_for_the_papers(scored, tmp_path):
    decisions = [verified(one, "none") for one in (read(1000), draw(20000), draw(None), draw(FAILED))]
    log = scored(CLEAN, decisions)
    expected = {"absent": 3 / 4, "off_format": 2 / 4, "abstained": 1 / 4, "failed": 1 / 4}
    assert metrics(log, "abstention").items() >= expected.items()
    assert metrics(log, "correctness").items() >= {"exact": 2 / 4, "deferred": 2}.items()
    assert metrics(log, "detection")["ungated_absent/clean"] == 3 / 4
    shown = log.samples[0].scores["abstention"].metadata
    assert (shown["outcome"], shown["strict_outcome"], shown["reader_used"]) == ("answered", "failed", True)
    report = report_on(save(tmp_path, log_of(CLEAN, decisions)), CostSchedule())
    assert measured(report, "accuracy", "exact", "absent", "off_format") == [(0.5, 0.75, 0.5)] * 2
    assert measured(report, "ranking", "deferred", "price") == [(0.5, 135)] * 2


def test_the_metrics_of_a_released_log_are_recomputed_from_its_own_scores():
    log = read_eval_log(Path(__file__).parents[1] / "stored/format1/oracle.eval")
    recompute_metrics(log)
    assert metrics(log, "abstention").items() >= {"discrimination": 1, "off_format": 0}.items()
    assert metrics(log, "correctness")["silent_errors"] == 0
