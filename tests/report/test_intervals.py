"""A rate's interval, where each source case has many items."""

import random

import pytest
from report.logbook import case, draw
from scipy import stats

from sara_abstain.metrics.estimate import mean
from sara_abstain.metrics.measures import exact
from sara_abstain.metrics.trial import Trial

RIGHT, WRONG = (Trial.of(case("a", 1), draw(amount), 1) for amount in (1, 2))


def interval(cases):
    """Each case is a list of hits and misses."""
    trials = [(RIGHT if hit else WRONG)._replace(case=str(n)) for n, hits in enumerate(cases) for hit in hits]
    return mean(trials, exact).wilson()


@pytest.mark.parametrize("misses", [1, 3, 7, 20])
def test_a_perfect_score_has_no_weaker_a_bound_than_another_on_the_same_items(misses):
    cases = [[item * 7 + number >= misses for item in range(16)] for number in range(7)]
    perfect = stats.binomtest(7, 7).proportion_ci(method="wilson").low
    assert interval([[True] * 16] * 7)[0] == pytest.approx(perfect)
    assert interval(cases)[0] <= perfect + 1e-12
    assert interval([[not hit for hit in hits] for hits in cases])[1] >= 1 - perfect - 1e-12


def test_the_interval_covers_the_rate_when_a_rare_sort_of_case_goes_wholly_wrong():
    dice, bad_cases, slips = random.Random(0), 0.15, 0.02
    rate = (1 - bad_cases) * (1 - slips)

    def one_case():
        bad = dice.random() < bad_cases
        return [not bad and dice.random() > slips for _ in range(16)]

    intervals = [interval([one_case() for _ in range(7)]) for _ in range(300)]
    assert sum(low <= rate <= high for low, high in intervals) / len(intervals) >= 0.95
