"""Confidence intervals for rates whose trials come in dependent groups."""

import numpy as np
from numpy.typing import ArrayLike

TAIL = 0.025


def rate_interval(successes: ArrayLike, trials: int) -> tuple[float, float]:
    """A 95% interval, from the successes among `trials` seats in each independent deal.

    It is Korn and Graubard's: a Clopper-Pearson interval on the number of independent trials that
    would vary as much as the deals do. That number is at least the deals and at most the seats.
    """
    from scipy.special import betaincinv, stdtrit  # Imported late, to keep the command quick.

    rates = np.asarray(successes, np.float64) / trials
    deals, seats, rate = len(rates), len(rates) * trials, float(rates.mean())
    size = float(deals)  # With one deal, or one outcome, nothing shows that seats are independent.
    if deals > 1 and 0 < rate < 1:
        variance = float(rates.var(ddof=1)) / deals
        size = min(seats, rate * (1 - rate) / variance) if variance else seats
        widening = (stdtrit(deals - 1, 1 - TAIL) / stdtrit(seats - 1, 1 - TAIL)) ** 2
        size = max(deals, size / float(widening))
    hits, misses = rate * size, (1 - rate) * size
    low = float(betaincinv(hits, misses + 1, TAIL)) if hits else 0.0
    high = float(betaincinv(hits + 1, misses, 1 - TAIL)) if misses else 1.0
    return low, high
