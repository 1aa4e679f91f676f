import numpy as np
import pytest
from scipy.stats import binomtest

from nemesis_env.arena.statistics import rate_interval


def exact(successes, trials):
    return pytest.approx(tuple(binomtest(successes, trials).proportion_ci()))


@pytest.mark.parametrize("successes", [0, 1, 30, 100])
def test_with_one_seat_a_deal_it_is_the_exact_binomial_interval(successes):
    assert rate_interval([1] * successes + [0] * (100 - successes), 1) == exact(successes, 100)


def test_seats_that_always_share_a_fate_count_as_one():
    assert rate_interval([4] * 30 + [0] * 70, 4) == exact(30, 100)


def test_no_successes_and_no_failures_still_leave_doubt():
    assert rate_interval([0] * 100, 4) == pytest.approx((0, 1 - 0.025 ** (1 / 100)))
    assert rate_interval([4] * 100, 4) == pytest.approx((0.025 ** (1 / 100), 1))


@pytest.mark.parametrize("successes", [[1], [1, 1], [1] * 500])
def test_deals_that_all_agree_are_no_surer_than_independent_seats(successes):
    low, high = rate_interval(successes, 4)
    independent = binomtest(len(successes), 4 * len(successes)).proportion_ci()
    assert 0 <= low <= independent.low
    assert independent.high <= high <= 1


@pytest.mark.parametrize("rate", [0.02, 0.4])
def test_it_covers_the_true_rate_when_deals_differ_in_difficulty(rate):
    rng = np.random.default_rng(0)
    matches = rng.binomial(12, rng.beta(2 * rate, 2 * (1 - rate), (1000, 400)))
    intervals = [rate_interval(deals, 12) for deals in matches]
    assert 0.93 < np.mean([low <= rate <= high for low, high in intervals]) < 0.98
