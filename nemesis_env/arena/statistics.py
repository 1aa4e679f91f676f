"""Intervals and ratings. Deals are independent, and the seats of one deal are not.

SciPy and choix are imported late, to keep the command quick.
"""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

TAIL = 0.025
ELO = 400 / math.log(10)

Interval = tuple[float, float]


class Sums(NamedTuple):
    """Over deals, of each one's seats and of the hits among them."""

    deals: int
    seats: int
    hits: int
    seats_squared: int
    hits_squared: int
    seats_by_hits: int

    @property
    def rate(self) -> float:
        return self.hits / self.seats


def rate_interval(sums: Sums) -> Interval:
    """Korn and Graubard's 95% interval.

    That is Clopper and Pearson's, on the number of independent seats that would vary as much as
    the deals do. The number is at most the seats, and at least what deals of one fate would give.
    """
    from scipy.special import betaincinv

    deals, seats, hits, rate = sums.deals, sums.seats, sums.hits, sums.rate
    size = least = seats**2 / sums.seats_squared
    if deals > 1 and 0 < rate < 1:  # Otherwise nothing shows that seats are independent.
        residuals = (
            sums.hits_squared * seats**2
            - 2 * sums.seats_by_hits * hits * seats
            + sums.seats_squared * hits**2
        )
        variance = residuals / seats**4 * deals / (deals - 1)
        size = min(seats, rate * (1 - rate) / variance) if variance else seats
        size = max(least, size * (_t(seats) / _t(deals)) ** 2)
    yes, no = rate * size, (1 - rate) * size
    low = float(betaincinv(yes, no + 1, TAIL)) if yes else 0.0
    high = float(betaincinv(yes + 1, no, 1 - TAIL)) if no else 1.0
    return low, high


class Pair:
    """Two rates from the same deals. `product` sums, over deals, one's hits times the other's."""

    def __init__(self, a: Sums, b: Sums, product: int) -> None:
        self.a, self.b, self.deals = a.rate, b.rate, a.deals
        # One hit more of variance each, after Bonett and Price, leaves doubt when hits are rare.
        self._aa = self._spread(a, a, a.hits_squared + 1)
        self._bb = self._spread(b, b, b.hits_squared + 1)
        self._ab = self._spread(a, b, product)

    def _spread(self, a: Sums, b: Sums, product: int) -> float:
        """The covariance of two rates, times the square of t."""
        if self.deals == 1:
            return math.nan
        covariance = (product * self.deals - a.hits * b.hits) / (self.deals - 1)
        return covariance / (a.seats * b.seats) * _t(self.deals) ** 2

    def difference_interval(self) -> Interval:
        """The paired t interval."""
        if self.deals == 1:
            return -1.0, 1.0
        margin = math.sqrt(self._aa + self._bb - 2 * self._ab)
        return max(-1.0, self.a - self.b - margin), min(1.0, self.a - self.b + margin)

    def ratio_interval(self) -> tuple[float, float | None]:
        """Fieller's, which holds 1 exactly when the difference's holds 0. None is no bound."""
        if self.deals == 1:
            return 0.0, None
        top, bottom = self.a**2 - self._aa, self.b**2 - self._bb
        cross = self.a * self.b - self._ab
        root = cross + math.sqrt(max(0.0, cross**2 - top * bottom))
        return top / root if top > 0 else 0.0, root / bottom if bottom > 0 else None


def ratings(beats: NDArray[np.int64], prior: float = 0.5) -> list[float]:
    """Bradley-Terry strengths on the Elo scale, around 0, from how often each row beat each column.

    `prior` is added to every count, which keeps them finite for a bot that never wins.
    """
    if len(beats) == 1:
        return [0.0]
    import choix

    counts = beats + prior
    np.fill_diagonal(counts, 0)
    strengths = choix.ilsr_pairwise_dense(counts / counts.max(), max_iter=10_000, tol=1e-6)
    return [round(float(strength) * ELO, 1) + 0.0 for strength in strengths]  # Never -0.0.


def _t(count: int) -> float:
    from scipy.special import stdtrit

    return float(stdtrit(count - 1, 1 - TAIL))
