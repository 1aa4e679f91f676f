"""The built-in bots by name."""

import re
from collections.abc import Callable
from functools import partial
from typing import Final, NamedTuple

from nemesis_env.bots.lockdown.heuristic.bot import HeuristicBot as LockdownHeuristic
from nemesis_env.bots.lockdown.search.bot import SearchBot as LockdownSearch
from nemesis_env.bots.pilots import ByGame, Pilot, RandomBot
from nemesis_env.bots.retaliation.heuristic.bot import HeuristicBot as RetaliationHeuristic
from nemesis_env.bots.retaliation.search.bot import SearchBot as RetaliationSearch
from nemesis_env.core.options import one_of
from nemesis_env.lockdown.state import State as LockdownState
from nemesis_env.retaliation.state import State as RetaliationState

PilotMaker = Callable[[], Pilot]
PILOTS: Final = ("random", "heuristic", "search")
MAX_SIMS: Final = 1_000_000


class _OwnBots(NamedTuple):
    state: type
    heuristic: type[Pilot]
    search: type[Pilot]


_BY_GAME: Final = {
    "lockdown": _OwnBots(LockdownState, LockdownHeuristic, LockdownSearch),
    "retaliation": _OwnBots(RetaliationState, RetaliationHeuristic, RetaliationSearch),
}


def pilot_maker(name: str, game: str | None = None) -> PilotMaker | None:
    """What makes the built-in bot of that name, if there is one. With no `game`, it plays any.

    Raises ValueError for a bad option or game.
    """
    bot, _, option = name.partition(":")
    if bot not in PILOTS or (option.isidentifier() and option != "sims"):  # That is module:Class.
        return None
    arguments = () if name == bot else (_budget(name),)
    if bot == "random":
        return RandomBot
    if game is None:
        return partial(_for_any_game, bot, *arguments)
    return partial(getattr(_BY_GAME[one_of("game", game, _BY_GAME)], bot), *arguments)


def _budget(name: str) -> int:
    bot, _, option = name.partition(":")
    if bot != "search":
        raise ValueError(f"the bot {bot} takes no options, so {name!r} names no bot")
    sims = re.fullmatch(r"sims=(\d{1,9})", option)
    if sims is None or not 1 <= int(sims[1]) <= MAX_SIMS:
        raise ValueError(
            f"search has one option, sims, from 1 to {MAX_SIMS:,}, as in search:sims=200; "
            f"not {name!r}"
        )
    return int(sims[1])


def _for_any_game(bot: str, *arguments: int) -> Pilot:
    return ByGame({own.state: getattr(own, bot)(*arguments) for own in _BY_GAME.values()})


def built_in(name: str, game: str) -> PilotMaker:
    """The same, where no other kind of bot will do."""
    make = pilot_maker(name, game) if isinstance(name, str) else None
    return make or built_in(one_of("a built-in bot", name, PILOTS), game)
