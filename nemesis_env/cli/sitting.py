"""One game between a person and bots, from the deal or from a saved file."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from nemesis_env.bots.loading import describe, load_bot
from nemesis_env.bots.protocol import ask, reset_bot
from nemesis_env.cli.person import Back, Person
from nemesis_env.core.chance import mix
from nemesis_env.core.game import Game
from nemesis_env.core.options import integer
from nemesis_env.games import new_game
from nemesis_env.replay import load_replay, resimulate

PERSON = "you"
DEFAULT_BOT = "heuristic"
_LUCK = -6  # A position in the seed's sequence that the deal does not use.


def deal(bots: Sequence[str], seat: int, seed: int | None, options: dict[str, Any]) -> Game:
    game = new_game(seed=seed, log=True, **options)
    _seat(game, integer("seat", seat, 0, game.players - 1), bots or [DEFAULT_BOT])
    return game


def resume(path: Path, bots: Sequence[str], seat: int | None) -> Game:
    replay = load_replay(path)
    game = resimulate(replay)
    if game.is_over:
        raise ValueError(f"that game is over. To watch it: nemesis replay {path} --html game.html")
    if seat is None and PERSON not in replay.players:
        raise ValueError(f"no person played in {path}, so name your seat with --seat")
    seat = replay.players.index(PERSON) if seat is None else seat
    seat = integer("seat", seat, 0, game.players - 1)
    others = [*replay.players[seat + 1 :], *replay.players[:seat]]
    if not bots and (code := [name for name in others if _is_code(name)]):
        raise ValueError(
            f"{path} names the Python bot {code[0]}, and a file is not trusted to run code. "
            "Name the bots again with --bots"
        )
    _seat(game, seat, bots or others or [DEFAULT_BOT])
    return game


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
            reset_bot(bot, place, mix(mix(game.seed, _LUCK), place))
    game.record(names, bots)


class Sitting:
    """`game` is always the one to save."""

    def __init__(self, game: Game) -> None:
        assert game.recording is not None
        self.game, self.names, self.bots = game, game.recording.names, game.recording.bots
        self.seat = self.names.index(PERSON)
        self.person = Person(game.options.game, self.seat, self.names)
        self.person.welcome(game.view(self.seat), bool(game.recording.actions))

    def play(self) -> None:
        earlier: list[Game] = []  # Positions since which nothing has happened but private choices.
        while not (game := self.game).is_over:
            if game.current_player != self.seat:
                earlier.clear()
                self._let_bot_play()
                continue
            before = game.clone()
            try:
                game.step(self.person.act(game.view(self.seat), bool(earlier)))
            except Back:
                self.game = earlier.pop()
                continue
            unseen = len(game.history(None)) == len(before.history(None))
            private = not game.is_over and game.table.agenda[-1].private(game.table)
            earlier = [*earlier, before] if unseen and private else []
        self.person.farewell(game.view(self.seat))

    def _let_bot_play(self) -> None:
        seat = self.game.current_player
        try:
            action = self.game.check(ask(self.bots[seat], self.game))
        except Exception as error:
            raise ValueError(f"the bot {self.names[seat]} failed: {describe(error)}") from error
        self.game.step(action)
