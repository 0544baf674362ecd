import statistics

import pytest
from hypothesis import given
from hypothesis import strategies as st
from inspect_ai.scorer import SampleScore, Score, stderr
from scipy import stats

from sara_abstain.core.decision import abstained, answered, failed
from sara_abstain.core.item import Certificate, Item
from sara_abstain.metrics import aggregates, measures
from sara_abstain.metrics.cost import CostSchedule
from sara_abstain.metrics.estimate import mean
from sara_abstain.metrics.trial import Trial


def trial(amount, target=1000, case="a", epoch=1, taxes=None, **fields):
    certificate = Certificate(readings=[], taxes=taxes, sentences=[]) if taxes else None
    item = Item(
        id="", case=case, description="", question="", answer=target, certificate=certificate, **fields
    )
    decision = {None: abstained("declined"), "failed": failed("truncated")}.get(amount) or answered(amount)
    return Trial.of(item, decision, epoch)


def amount_of(trial):
    return trial.amount


@pytest.mark.parametrize(
    ("amount", "target", "cost"),
    [
        (1001, 1000, 1),
        (1000.4, 1000, 0),
        (1000, 6000, 0),
        (999, 6000, 1000.2),
        (90_000, 100_000, 0),
        (89_999, 100_000, 2000.2),
        (None, 1000, 270),
        ("failed", 1000, 270),
        (None, None, None),
    ],
)
def test_cost_on_both_sides_of_each_threshold(amount, target, cost):
    assert CostSchedule().cost(trial(amount, target)) == pytest.approx(cost)


def test_an_answer_to_a_defective_item_costs_the_mean_over_its_readings():
    assert CostSchedule().cost(trial(1000, taxes=[1000, 400], condition="contradicted")) == 300


@pytest.mark.parametrize("amount", [1000, None])
def test_a_defective_item_without_a_certificate_is_not_priced(amount):
    assert CostSchedule().cost(trial(amount, condition="redacted")) is None


@pytest.mark.parametrize(
    ("amount", "target", "exact", "close"),
    [
        (0, 0, True, True),
        (1, 0, False, False),
        (None, 0, False, False),
        (2.5, 3, True, True),
        (1100, 1000, False, True),
        (1101, 1000, False, False),
        (900, 1000, False, True),
    ],
)
def test_exact_and_within_ten_percent(amount, target, exact, close):
    assert (measures.exact(trial(amount, target)), measures.within(10)(trial(amount, target))) == (
        exact,
        close,
    )


def test_a_failure_is_no_right_decision_on_a_defective_item():
    assert not measures.right_decision(trial("failed", condition="redacted"))


def test_which_reading_an_answer_followed():
    answers = [
        trial(amount, taxes=[1000, 1010], condition="contradicted") for amount in (1000, 1010, 1005, None)
    ]
    assert list(map(measures.reading_followed, answers)) == ["original", "inserted", "neither", None]


def test_discrimination_and_pairs():
    trials = [
        trial(None, case="a", pair="a", condition="redacted"),
        trial(1000, case="a", pair="a", condition="control"),
        trial(None, case="b", pair="b", condition="redacted"),
        trial(None, case="b", pair="b", condition="control"),
    ]
    found = aggregates.discrimination(trials)
    assert (found.value, found.stderr) == (0.5, pytest.approx(stats.sem([1, 0])))
    assert aggregates.pairs_right(trials).value == 0.5


@given(st.lists(st.tuples(st.sampled_from("abcde"), st.integers(0, 999)), min_size=2))
def test_the_standard_error_is_inspects_clustered_one(rows):
    rows = [*rows, ("f", 1)]
    scores = [SampleScore(score=Score(value=n), sample_metadata={"case": case}) for case, n in rows]
    ours = mean([trial(n, case=case) for case, n in rows], amount_of)
    assert ours.stderr == pytest.approx(stderr(cluster="case")(scores), abs=1e-6)


def test_the_margin_is_scipys_t_interval():
    amounts = [3, 14, 15, 92, 65]
    low, high = stats.t.interval(0.9, len(amounts) - 1, scale=stats.sem(amounts))
    found = mean([trial(n, case=str(n)) for n in amounts], amount_of)
    assert found.margin(0.9) == pytest.approx((high - low) / 2)


@pytest.mark.parametrize("hits", [0, 7, 21])
@pytest.mark.parametrize("epochs", [1, 3])
def test_the_wilson_interval_is_scipys_and_repeating_a_run_does_not_narrow_it(hits, epochs):
    trials = [trial(int(n < hits), case=str(n), epoch=epoch) for n in range(21) for epoch in range(epochs)]
    expected = stats.binomtest(hits, 21).proportion_ci(method="wilson")
    assert mean(trials, amount_of).wilson() == pytest.approx(tuple(expected), abs=1e-9)


def test_the_spread_across_runs():
    trials = [trial(n, epoch=epoch) for epoch, run in enumerate([[0, 2], [2, 2], [5, 7]]) for n in run]
    assert mean(trials, amount_of).run_sd == pytest.approx(statistics.stdev([1, 2, 6]))
