"""Running totals by deal. They are integers, and their size does not grow with the match."""

from collections.abc import Hashable, Iterable, Sequence
from typing import Generic, TypeVar

import numpy as np
from numpy.typing import NDArray

from nemesis_env.arena.statistics import Pair, Sums, ratings

K = TypeVar("K", bound=Hashable)
Counts = NDArray[np.int64]

PLAYED, SEATS, WINS, SURVIVALS = range(4)


class Deals:
    """The outcomes of all the seats of some whole deals."""

    def __init__(self, deals: Sequence[int], won: Sequence[bool], survived: Sequence[bool]) -> None:
        numbers, self.deal = np.unique(deals, return_inverse=True)
        self.size = len(numbers)
        self.won, self.survived = np.array(won, bool), np.array(survived, bool)

    def count(self, groups: Sequence[int], size: int) -> Counts:
        """By deal and group: PLAYED, SEATS, WINS and SURVIVALS."""
        cells = self.deal * size + groups
        seats, wins, survivals = (
            np.bincount(chosen, minlength=self.size * size)
            for chosen in (cells, cells[self.won], cells[self.survived])
        )
        return np.stack([seats > 0, seats, wins, survivals], -1).reshape(self.size, size, 4)


class Tally(Generic[K]):
    """For each group of seats, the products of its counts, summed over deals."""

    def __init__(self, groups: Iterable[K] = ()) -> None:
        self.groups = {group: index for index, group in enumerate(groups)}
        self.products: Counts = np.zeros((len(self.groups), 4, 4), np.int64)

    def add(self, deals: Deals, groups: Iterable[K]) -> Counts:
        """`groups` names the group of each seat."""
        known = self.groups
        indices = [known.setdefault(group, len(known)) for group in groups]
        counts = deals.count(indices, len(known))
        products = counts.transpose(1, 2, 0) @ counts.transpose(1, 0, 2)
        products[: len(self.products)] += self.products
        self.products = products
        return counts

    def sums(self, group: K, hits: int) -> Sums:
        p = self.products[self.groups[group]].tolist()
        return Sums(
            deals=p[PLAYED][PLAYED],
            seats=p[PLAYED][SEATS],
            hits=p[PLAYED][hits],
            seats_squared=p[SEATS][SEATS],
            hits_squared=p[hits][hits],
            seats_by_hits=p[SEATS][hits],
        )


class Ladder(Tally[str]):
    """Groups that all play every deal, and so can be compared."""

    def __init__(self, groups: Sequence[str]) -> None:
        super().__init__(groups)
        shape = len(groups), len(groups)
        self.crossed = {hits: np.zeros(shape, np.int64) for hits in (WINS, SURVIVALS)}
        self.beats: Counts = np.zeros(shape, np.int64)

    def add(self, deals: Deals, groups: Iterable[str]) -> Counts:
        counts = super().add(deals, groups)
        for hits, crossed in self.crossed.items():
            crossed += counts[..., hits].T @ counts[..., hits]
        # Within a deal, each seat that won beats each seat that did not.
        self.beats += counts[..., WINS].T @ (counts[..., SEATS] - counts[..., WINS])
        return counts

    def pair(self, a: str, b: str, hits: int) -> Pair:
        product = int(self.crossed[hits][self.groups[a], self.groups[b]])
        return Pair(self.sums(a, hits), self.sums(b, hits), product)

    def ratings(self) -> dict[str, float]:
        # Half a win each, for a win beats about as many seats as a group has in a deal.
        seats = self.products[:, PLAYED, SEATS] / self.products[:, PLAYED, PLAYED]
        return dict(zip(self.groups, ratings(self.beats, seats.mean() / 2), strict=True))
