"""The part of a batch that one worker plays, and how its finished games reach the caller."""

from collections.abc import Iterator, Mapping
from typing import Any

from nemesis_env.core.game import Game
from nemesis_env.envs.loop import Loop, Rows


class Share:
    """Observations and masks go into shared memory: a pipe would take longer than the games."""

    def __init__(self, loop: Loop, observations: Any, masks: Any) -> None:
        self.loop = loop
        self.observations = memoryview(observations).cast("B")
        self.masks = memoryview(masks).cast("B")[loop.first * loop.actions :]
        loop.traces = not loop.names  # A recorded game holds its bots, and so travels whole.

    def play(self, draw: int, method: str, *arguments: object) -> tuple[Any, ...]:
        """The next sample comes too, since asking for it would take longer than making it."""
        loop = self.loop
        rows: Rows = getattr(loop, method)(*arguments, self.observations)
        self.masks[: len(rows.masks)] = rows.masks
        if loop.traces:
            for index, game in rows.finished.items():
                rows.finished[index] = game.seed, game.recording.actions
        decisions, loop.decisions = loop.decisions, 0
        return rows[1:], decisions, loop.sample(draw)

    def call(self, method: str, *arguments: object) -> object:
        return getattr(self.loop, method)(*arguments)

    def game(self, index: int) -> Game:
        game = self.loop.game(index).clone()
        if self.loop.traces:
            game.recording = None
        return game


class Finished(Mapping[int, Game]):
    """A worker sends only a game's seed and actions, which are played again if it is read."""

    def __init__(self, loop: Loop, games: dict[int, Any]) -> None:
        self._definition, self._dealer = loop.definition, loop.dealer
        self._games: dict[int, Game | tuple[int, list[int]]] = games

    def __getitem__(self, index: int) -> Game:
        game = self._games[index]
        if not isinstance(game, Game):
            self._games[index] = game = self._replay(*game)
        return game

    def _replay(self, seed: int, actions: list[int]) -> Game:
        game = Game(self._definition, self._dealer.options, self._dealer.deal(seed, False))
        for action in actions:
            game.play(action)
        if not game.is_over:
            game.forfeit()
        return game

    def __iter__(self) -> Iterator[int]:
        return iter(self._games)

    def __len__(self) -> int:
        return len(self._games)
