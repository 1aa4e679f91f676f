"""A game for learners that read a seat's reward only beside that seat's next observation."""

from nemesis_env.core.game import Game
from nemesis_env.core.ledger import Ledger


class Turns:
    """Holds each seat's rewards until it is asked again, or the game ends.

    Nothing is paid before a seat's first action, since there is no transition to store it in.
    """

    def __init__(self, game: Game) -> None:
        self.game = game
        self._ledger = Ledger(game, game.options.shaped)
        self._acted = [False] * game.players

    def step(self, action: int) -> dict[int, float]:
        """The seats that are told of the new position, each with its reward."""
        game, mover = self.game, self.game.current_player
        game.step(action)
        self._acted[mover] = True
        if game.is_over:
            return {seat: self._ledger.collect(seat) for seat in range(game.players)}
        seat = game.current_player
        return {seat: self._ledger.collect(seat) if self._acted[seat] else 0.0}
