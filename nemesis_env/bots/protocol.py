"""What a bot is, and how one is asked."""

from typing import Any, Protocol, SupportsIndex, runtime_checkable

from nemesis_env.bots.pilots import Pilot
from nemesis_env.core.game import Game


@runtime_checkable
class Bot(Protocol):
    """A bot may also have `reset(seat, seed)`, which is called before each game.

    If it has `act_batch(views)`, the arena asks that for one action for each of many games.
    If it has `explain(view)`, replays show the probabilities by action and the value it returns.
    """

    def act(self, view: Any) -> SupportsIndex: ...


def reset_bot(bot: Bot, seat: int, seed: int) -> None:
    reset = getattr(bot, "reset", None)
    if reset is not None:
        reset(seat, seed)


def ask(bot: Bot, game: Game) -> SupportsIndex:
    """The bot's action for the deciding seat."""
    if isinstance(bot, Pilot):
        return bot.pick(game.table)
    return bot.act(game.view(game.current_player))
