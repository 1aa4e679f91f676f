"""One game between a person and bots, from the deal or from a saved file."""

import shlex
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from nemesis_env.bots.loading import describe, load_bot
from nemesis_env.bots.protocol import ask, reset_bot
from nemesis_env.cli.person import Back, Person
from nemesis_env.core.chance import mix
from nemesis_env.core.errors import IllegalActionError
from nemesis_env.core.game import Game
from nemesis_env.core.options import integer
from nemesis_env.games import new_game
from nemesis_env.replay import Replay, load_replay, make_replay, resimulate
from nemesis_env.replay.recorder import explained_replay

PERSON = "you"
DEFAULT_BOT = "heuristic"
_LUCK = -6  # A position in the seed's sequence that the deal does not use.


def deal(bots: Sequence[str], seat: int, seed: int | None, options: dict[str, Any]) -> Game:
    game = new_game(seed=seed, log=True, **options)
    _seat(game, integer("seat", seat, 0, game.players - 1), bots or [DEFAULT_BOT])
    return game


def resume(path: Path, bots: Sequence[str], seat: int | None) -> tuple[Game, bool]:
    """The game, and whether the seat was the person's. If not, the file records others' play."""
    replay = load_replay(path)
    game = resimulate(replay)
    if game.is_over:
        watch = f"nemesis replay {shlex.quote(str(path))} --html game.html"
        raise ValueError(f"that game is over. To watch it: {watch}")
    if seat is None and PERSON not in replay.players:
        raise ValueError(f"no person played in {path}, so name your seat with --seat")
    seat = replay.players.index(PERSON) if seat is None else seat
    seat = integer("seat", seat, 0, game.players - 1)
    others = [*replay.players[seat + 1 :], *replay.players[:seat]]
    if bots or not others:
        _seat(game, seat, bots or [DEFAULT_BOT])
    else:
        _seat_again(game, seat, others)
    return game, replay.players[seat] == PERSON


def _seat_again(game: Game, seat: int, saved: Sequence[str]) -> None:
    try:
        if name := next(filter(_is_code, saved), None):
            raise ValueError(f"{name} is a Python bot, and a file is not trusted to run code")
        _seat(game, seat, saved)
    except ValueError as error:
        raise ValueError(f"{error}. Name the bots again with --bots") from error


def _is_code(name: str) -> bool:
    """Of the form module:Class or file.py:Class."""
    return ":" in name and name.rpartition(":")[2].isidentifier()


def _seat(game: Game, seat: int, given: Sequence[str]) -> None:
    """The bots sit clockwise from the person, and the last fills the spare seats."""
    others = game.players - 1
    if len(given) > max(others, 1):
        raise ValueError(f"{len(given)} bots were named for {others} other seats; see --players")
    clockwise = [PERSON, *given, *[given[-1]] * others]
    names = [clockwise[(place - seat) % game.players] for place in range(game.players)]
    if PERSON in given:
        raise ValueError(f"only one seat can be a person's, so {PERSON!r} names no bot")
    bots = [
        None if n == seat else load_bot(name, game.options.game) for n, name in enumerate(names)
    ]
    for place, bot in enumerate(bots):
        if bot is not None:
            with _blamed(names[place]):
                reset_bot(bot, place, mix(mix(game.seed, _LUCK), place))
    game.record(names, bots)


@contextmanager
def _blamed(bot: str) -> Iterator[None]:
    try:
        yield
    except IllegalActionError as error:  # It lists the legal actions, and so the bot's cards.
        raise ValueError(f"the bot {bot} failed: it chose an illegal action") from error
    except Exception as error:
        raise ValueError(f"the bot {bot} failed: {describe(error)}") from error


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
            private = not game.is_over and game.table.agenda[-1].private(game.table)
            earlier = [*earlier, before] if unseen and private else []
        self.person.farewell(self.game.view(self.seat))

    def _let_bot_play(self) -> None:
        seat = self.game.current_player
        with _blamed(self.names[seat]):
            action = self.game.check(ask(self.bots[seat], self.game))
        self._step(action)

    def _step(self, action: int) -> Game:
        """On a copy, so that Ctrl-C cannot leave half a step to be saved."""
        game = self.game.clone()
        game.step(action)
        self.game = game
        return game
