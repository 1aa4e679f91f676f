import numpy as np
import pytest
from scipy.stats import binomtest, ttest_rel

from nemesis_env.arena.statistics import Pair, Sums, rate_interval, ratings


def sums(hits, seats):
    hits = np.asarray(hits)
    seats = np.broadcast_to(seats, hits.shape)
    totals = (seats, hits, seats**2, hits**2, seats * hits)
    return Sums(len(hits), *(int(total.sum()) for total in totals))


def interval(hits, seats):
    return rate_interval(sums(hits, seats))


def pair(a, a_seats, b, b_seats):
    return Pair(sums(a, a_seats), sums(b, b_seats), int(np.dot(a, b)))


def exact(successes, trials):
    return pytest.approx(tuple(binomtest(successes, trials).proportion_ci()))


def coverage(intervals, truth):
    return np.mean([low <= truth <= (np.inf if high is None else high) for low, high in intervals])


@pytest.mark.parametrize("successes", [0, 1, 30, 100])
def test_with_one_seat_a_deal_it_is_the_exact_binomial_interval(successes):
    assert interval([1] * successes + [0] * (100 - successes), 1) == exact(successes, 100)


def test_seats_that_always_share_a_fate_count_as_one():
    assert interval([4] * 30 + [0] * 70, 4) == exact(30, 100)


def test_no_successes_and_no_failures_still_leave_doubt():
    assert interval([0] * 100, 4) == pytest.approx((0, 1 - 0.025 ** (1 / 100)))
    assert interval([4] * 100, 4) == pytest.approx((0.025 ** (1 / 100), 1))


@pytest.mark.parametrize("successes", [[1], [1, 1], [1] * 500])
def test_deals_that_all_agree_are_no_surer_than_independent_seats(successes):
    low, high = interval(successes, 4)
    independent = binomtest(len(successes), 4 * len(successes)).proportion_ci()
    assert 0 <= low <= independent.low
    assert independent.high <= high <= 1


@pytest.mark.parametrize("rate", [0.02, 0.4])
@pytest.mark.parametrize("fewest_seats", [1, 12])
def test_it_covers_the_true_rate_when_deals_differ_in_difficulty(rate, fewest_seats):
    rng = np.random.default_rng(0)
    seats = rng.integers(fewest_seats, 13, 400)
    matches = rng.binomial(seats, rng.beta(2 * rate, 2 * (1 - rate), (1000, 400)))
    assert 0.93 < coverage([interval(deals, seats) for deals in matches], rate) < 0.98


def test_with_many_hits_the_difference_is_scipys_paired_t_interval():
    rng = np.random.default_rng(0)
    ease = rng.random(2000)
    a, b = rng.binomial(4, ease), rng.binomial(12, 0.9 * ease)
    expected = ttest_rel(a / 4, b / 12).confidence_interval()
    assert pair(a, 4, b, 12).difference_interval() == pytest.approx(tuple(expected), abs=1e-5)


@pytest.mark.parametrize("ratio", [1, 1.5])
def test_the_difference_and_the_ratio_cover_the_truth_and_agree(ratio):
    rng = np.random.default_rng(1)
    ease = rng.uniform(0, 0.4, (2000, 100))
    matches = zip(rng.binomial(4, ratio * ease), rng.binomial(12, ease), strict=True)
    pairs = [pair(a, 4, b, 12) for a, b in matches]
    differences = [p.difference_interval() for p in pairs]
    ratios = [p.ratio_interval() for p in pairs]
    assert 0.935 < coverage(differences, (ratio - 1) * 0.2) < 0.97
    assert 0.935 < coverage(ratios, ratio) < 0.97
    assert [low > 0 for low, _ in differences] == [low > 1 for low, _ in ratios]


def test_a_pair_with_no_wins_or_one_deal_is_left_in_doubt():
    low, high = pair([0] * 50, 1, [0] * 50, 1).difference_interval()
    assert low == -high < -0.05
    assert pair([0] * 50, 1, [0] * 50, 1).ratio_interval() == (0, None)
    assert pair([1], 1, [0], 1).difference_interval() == (-1, 1)
    assert pair([1], 1, [0], 1).ratio_interval() == (0, None)


def test_a_ratio_over_no_wins_has_only_a_lower_bound():
    low, high = pair([1, 0] * 50, 1, [0] * 100, 1).ratio_interval()
    assert (low > 10, high) == (True, None)


def test_ten_times_the_odds_is_400_points():
    odds = np.array([100, 10, 1])
    beats = (10**7 * odds[:, None] / (odds[:, None] + odds)).astype(int)
    assert ratings(beats) == pytest.approx([400, 0, -400], abs=0.1)


def test_bots_that_never_win_have_finite_ratings():
    assert ratings(np.zeros((3, 3), int)) == [0, 0, 0]
    best, *rest = ratings(np.array([[0, 10**9, 10**9], [0, 0, 0], [0, 0, 0]]))
    assert np.inf > best > rest[0] == rest[1] > -np.inf
