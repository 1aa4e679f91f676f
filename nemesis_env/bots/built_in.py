"""The built-in bots by name."""

from collections.abc import Callable
from typing import Final

from nemesis_env.bots.heuristic.bot import HeuristicBot
from nemesis_env.bots.pilots import Pilot, RandomBot

PILOTS: Final[dict[str, type[Pilot]]] = {"random": RandomBot, "heuristic": HeuristicBot}


def pilot_maker(name: str) -> Callable[[], Pilot] | None:
    """What makes the built-in bot of that name, if there is one."""
    return PILOTS.get(name)
