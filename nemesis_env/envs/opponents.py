"""The bots that an environment seats beside its caller."""

import copy
import os
from collections.abc import Sequence
from functools import partial
from typing import Any, cast

from nemesis_env.bots.loading import BotMaker, bot_maker
from nemesis_env.bots.protocol import Bot

Opponent = str | os.PathLike[str] | Bot | BotMaker
Opponents = Opponent | Sequence[Opponent]


def is_bot(opponent: object) -> bool:
    return isinstance(opponent, Bot) and not isinstance(opponent, type)


def maker(opponent: Any, game: str) -> BotMaker:
    """Each seat needs a bot of its own, so that no seat's secrets reach another."""
    if isinstance(opponent, str | os.PathLike):
        return bot_maker(opponent, game)
    if is_bot(opponent):
        return partial(copy.deepcopy, opponent)
    refusal = ValueError(
        "an opponent must be a bot's name, an object with act(), or a class or function that "
        f"makes one, not {opponent!r}"
    )
    try:
        made = opponent()
    except TypeError as error:
        raise refusal from error
    if not is_bot(made):
        raise refusal
    return cast(BotMaker, opponent)


def name_of(opponent: object) -> str:
    if isinstance(opponent, str | os.PathLike):
        return os.fsdecode(opponent)
    return getattr(opponent, "__name__", type(opponent).__name__)


def line_up(opponents: Opponents, seats: int) -> list[Opponent]:
    """One for each seat."""
    if isinstance(opponents, str) or not isinstance(opponents, Sequence):
        return [opponents] * seats
    if len(opponents) != seats:
        raise ValueError(f"opponents must be one bot or a list of {seats}, not of {len(opponents)}")
    return list(opponents)
