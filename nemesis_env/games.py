"""The games on offer, and starting one."""

from typing import Any

from nemesis_env.core.definition import Dealer, Definition
from nemesis_env.core.game import Game
from nemesis_env.core.options import checked_seed, one_of
from nemesis_env.lockdown.definition import Lockdown
from nemesis_env.retaliation.definition import Retaliation

_DEFINITIONS: list[Definition[Any]] = [Lockdown(), Retaliation()]
GAMES = {definition.name: definition for definition in _DEFINITIONS}


def _definition(game: str) -> Definition[Any]:
    return GAMES[one_of("game", game, GAMES)]


def configure(game: str, options: dict[str, Any]) -> tuple[Definition[Any], Dealer]:
    """Check a game's name and options, raising ValueError for a bad one."""
    definition = _definition(game)
    return definition, definition.dealer(options)


def new_game(
    game: str = "lockdown", *, seed: int | None = None, log: bool = False, **options: Any
) -> Game:
    """A game at its first decision. `log=True` keeps the events for `Game.history`."""
    definition, dealer = configure(game, options)
    table = dealer.deal(checked_seed(seed), one_of("log", log, (False, True)))
    return Game(definition, dealer.options, table)


def action_names(game: str = "lockdown") -> tuple[str, ...]:
    """The name of every action, by id."""
    return _definition(game).action_names


def observation_slices(game: str = "lockdown") -> dict[str, slice]:
    """Where each named field lies in an observation."""
    return _definition(game).observation.slices()


def state_slices(game: str = "lockdown") -> dict[str, slice]:
    """Where each named field lies in `state()`."""
    return _definition(game).state.slices()
