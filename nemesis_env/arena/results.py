"""Adding up a match."""

from collections import Counter
from collections.abc import Iterable
from typing import Any, NamedTuple

import numpy as np

from nemesis_env.arena.match import Match, SeatResult
from nemesis_env.arena.statistics import rate_interval


class Standing(NamedTuple):
    name: str
    games: int  # The seats that it played.
    win_rate: float
    win_rate_ci: tuple[float, float]
    survival_rate: float
    survival_rate_ci: tuple[float, float]
    forfeits: int
    first_forfeit: str | None


class Results:
    """Counts are kept by deal, because the seats of one deal are not independent."""

    def __init__(self, match: Match) -> None:
        self.match = match
        self.wins = {name: np.zeros(match.deals, np.uint8) for name in match.bots}
        self.survivals = {name: np.zeros(match.deals, np.uint8) for name in match.bots}
        self.forfeits: Counter[str] = Counter()
        self.first_forfeits: dict[str, str] = {}

    def add(self, seats: Iterable[SeatResult]) -> None:
        for seat in seats:
            self.wins[seat.bot][seat.deal] += seat.won
            self.survivals[seat.bot][seat.deal] += seat.survived
            if seat.forfeit is not None:
                self.forfeits[seat.bot] += 1
                self.first_forfeits.setdefault(seat.bot, seat.forfeit)

    def standings(self) -> list[Standing]:
        """One for each distinct bot, in the order they were named."""
        return [self._standing(name) for name in self.match.bots]

    def _standing(self, name: str) -> Standing:
        seats_a_deal = sum(rotation.count(name) for rotation in self.match.rotations)
        seats = seats_a_deal * self.match.deals
        return Standing(
            name,
            seats,
            int(self.wins[name].sum()) / seats,
            rate_interval(self.wins[name], seats_a_deal),
            int(self.survivals[name].sum()) / seats,
            rate_interval(self.survivals[name], seats_a_deal),
            self.forfeits[name],
            self.first_forfeits.get(name),
        )

    def as_dict(self) -> dict[str, Any]:
        match = self.match
        return {
            "options": {k: v for k, v in match.options.as_dict().items() if k != "reward"},
            "seed": match.seed,
            "games": match.games,
            "deals": match.deals,
            "bots": [standing._asdict() for standing in self.standings()],
        }
