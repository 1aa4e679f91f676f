"""What the seats are told, for interfaces that can be asked about every seat at every step."""

from typing import SupportsIndex

import numpy as np
from numpy.typing import NDArray

from nemesis_env.core.game import Game
from nemesis_env.core.ledger import Ledger


class Turns:
    """A seat gets news only when it is asked, or the game ends.

    A game pauses for a reaction only if someone holds it. So a waiting seat must not see the
    position, nor which step its reward came on.
    """

    def __init__(self, game: Game, shaped: bool) -> None:
        self.game = game
        self.seen = [game.observe(seat).tobytes() for seat in range(game.players)]
        self._has_seen = True  # Whether `seen` has the open decision.
        self._ledger = Ledger(game, shaped)
        self._asked = {game.current_player}

    def observe(self, seat: int) -> NDArray[np.uint8]:
        """A new array. A waiting seat's is that of its last decision, or of the first position."""
        game = self.game
        if seat != game.current_player and not game.is_over:
            return np.frombuffer(bytearray(self.seen[seat]), np.uint8)
        observation = game.observe(seat)
        self.seen[seat], self._has_seen = observation.tobytes(), True
        return observation

    def step(self, action: SupportsIndex) -> dict[int, float]:
        """Returns what `pay` does."""
        if not self._has_seen:
            self.game.check(action)
            self.observe(self.game.current_player)
        self.game.step(action)
        self._has_seen = False
        return self.pay() if self._ledger.may_owe() else {}

    def pay(self) -> dict[int, float]:
        """The rewards that are due after a step, by seat."""
        game = self.game
        if game.is_over:
            return {seat: self._ledger.collect(seat) for seat in range(game.players)}
        seat = game.current_player
        if seat not in self._asked:  # A learner has no transition to store a reward in yet.
            self._asked.add(seat)
            return {}
        return {seat: self._ledger.collect(seat)}
