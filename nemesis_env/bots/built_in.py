"""The built-in bots by name."""

import re
from collections.abc import Callable
from functools import partial
from typing import Final

from nemesis_env.bots.heuristic.bot import HeuristicBot
from nemesis_env.bots.pilots import Pilot, RandomBot
from nemesis_env.bots.search.bot import SearchBot
from nemesis_env.core.options import one_of

PilotMaker = Callable[[], Pilot]
PILOTS: Final[dict[str, PilotMaker]] = {
    "random": RandomBot,
    "heuristic": HeuristicBot,
    "search": SearchBot,
}
_ONLY_FOR: Final = {"heuristic": "lockdown", "search": "lockdown"}
MAX_SIMS: Final = 1_000_000


def pilot_maker(name: str, game: str | None = None) -> PilotMaker | None:
    """What makes the built-in bot of that name, if there is one.

    Raises ValueError for a bad option, or a bot that does not play `game`.
    """
    bot, _, option = name.partition(":")
    if bot not in PILOTS or (option.isidentifier() and option != "sims"):  # That is module:Class.
        return None
    if game is not None and _ONLY_FOR.get(bot, game) != game:
        raise ValueError(f"the bot {bot} plays {_ONLY_FOR[bot]}, not {game}")
    if name == bot:
        return PILOTS[bot]
    if bot != "search":
        raise ValueError(f"the bot {bot} takes no options, so {name!r} names no bot")
    sims = re.fullmatch(r"sims=(\d{1,9})", option)
    if sims is None or not 1 <= int(sims[1]) <= MAX_SIMS:
        raise ValueError(
            f"search has one option, sims, from 1 to {MAX_SIMS:,}, as in search:sims=200; "
            f"not {name!r}"
        )
    return partial(SearchBot, int(sims[1]))


def built_in(name: str, game: str) -> PilotMaker:
    """The same, where no other kind of bot will do."""
    make = pilot_maker(name, game) if isinstance(name, str) else None
    return make or PILOTS[one_of("a built-in bot", name, PILOTS)]
