"""Playing one game between a person and bots, and saving it as it goes."""

from pathlib import Path

from nemesis_env.bots.protocol import ask
from nemesis_env.cli.person import Back, Person
from nemesis_env.cli.seating import PERSON, blamed
from nemesis_env.core.game import Game
from nemesis_env.replay import Replay, make_replay
from nemesis_env.replay.recorder import explained_replay


class Sitting:
    """`game` is always the one to save."""

    def __init__(self, game: Game) -> None:
        assert game.recording is not None
        self.game, self.names, self.bots = game, game.recording.names, game.recording.bots
        self.seat = self.names.index(PERSON)
        self.person = Person(game.options.game, self.seat, self.names)
        self.resumed = bool(game.recording.actions)

    def replay(self) -> Replay:
        return explained_replay(self.game, self.names, self.bots)

    def play(self, path: Path) -> None:
        """The game is saved there before and after each of the person's decisions."""
        self.person.welcome(self.game.view(self.seat), self.resumed)
        earlier: list[Game] = []  # Positions since which nothing has happened but private choices.
        last = None  # The seat that decided last.
        while not (before := self.game).is_over:
            if self.seat in (last, before.current_player):
                make_replay(before, brief=True).save(path)
            last = before.current_player
            if before.current_player != self.seat:
                earlier.clear()
                self._let_bot_play()
                continue
            try:
                game = self._step(self.person.act(before.view(self.seat), bool(earlier)))
            except Back:
                self.game = earlier.pop()
                continue
            unseen = len(game.history(None)) == len(before.history(None))
            private = not game.is_over and game.table.agenda.top().private(game.table)
            earlier = [*earlier, before] if unseen and private else []
        self.person.farewell(self.game.view(self.seat))

    def _let_bot_play(self) -> None:
        seat = self.game.current_player
        with blamed(self.names[seat]):
            action = self.game.check(ask(self.bots[seat], self.game))
        self._step(action)

    def _step(self, action: int) -> Game:
        """On a copy, so that Ctrl-C cannot leave half a step to be saved."""
        game = self.game.clone()
        game.step(action)
        self.game = game
        return game
