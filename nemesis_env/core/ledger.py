"""Rewards: worked out in one place for every environment."""

from typing import final

from mypy_extensions import i64, mypyc_attr

from nemesis_env.core.bits import has
from nemesis_env.core.game import Game


@final
@mypyc_attr(serializable=True)
class Ledger:
    """Pays each seat the change in its score: 1 for a win, plus its progress if `shaped`."""

    def __init__(self, game: Game, shaped: bool) -> None:
        self.game = game
        self.shaped = shaped
        self.paid = [0.0] * game.players
        if shaped:
            self.paid = [self._score(seat) for seat in range(game.table.players)]

    def _score(self, seat: i64) -> float:
        table = self.game.table
        won = 1.0 if has(table.winners, seat) else 0.0
        return won + self.game.definition.progress(table, seat) if self.shaped else won

    def may_owe(self) -> bool:
        return self.shaped or self.game.table.over

    def collect(self, seat: i64) -> float:
        """The seat's reward since it last collected."""
        score = self._score(seat)
        reward = score - self.paid[seat]
        if reward != 0.0:
            self.paid[seat] = score
        return reward
