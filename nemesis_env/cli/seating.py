"""Seating a person and bots at a new game, or at a saved one."""

import shlex
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from nemesis_env.bots.loading import describe, load_bot
from nemesis_env.bots.protocol import reset_bot
from nemesis_env.core.chance import mix
from nemesis_env.core.errors import IllegalActionError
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
            with blamed(names[place]):
                reset_bot(bot, place, mix(mix(game.seed, _LUCK), place))
    game.record(names, bots)


@contextmanager
def blamed(bot: str) -> Iterator[None]:
    try:
        yield
    except IllegalActionError as error:  # It lists the legal actions, and so the bot's cards.
        raise ValueError(f"the bot {bot} failed: it chose an illegal action") from error
    except Exception as error:
        raise ValueError(f"the bot {bot} failed: {describe(error)}") from error
