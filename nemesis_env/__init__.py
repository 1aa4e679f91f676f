"""Reinforcement-learning environments for the board games Nemesis: Lockdown and Retaliation.

Importing the package registers `nemesis/lockdown-v0` and `nemesis/retaliation-v0` with PettingZoo
and Gymnasium.
"""

from typing import Any

import gymnasium
import pettingzoo

from nemesis_env.bots import Bot, load_bot
from nemesis_env.core.errors import IllegalActionError
from nemesis_env.core.game import COMPILED, Game
from nemesis_env.core.log import Event
from nemesis_env.core.view import View
from nemesis_env.envs.aec import NemesisEnv
from nemesis_env.envs.batch import BatchEnv, BatchStep
from nemesis_env.envs.parallel import ParallelNemesisEnv
from nemesis_env.envs.single_seat import SingleSeatEnv
from nemesis_env.envs.vector import SingleSeatVectorEnv
from nemesis_env.games import GAMES, action_names, new_game, observation_slices, state_slices

__version__ = "0.1.0"
__all__ = [
    "COMPILED",
    "BatchEnv",
    "BatchStep",
    "Bot",
    "Event",
    "Game",
    "IllegalActionError",
    "NemesisEnv",
    "ParallelNemesisEnv",
    "SingleSeatEnv",
    "SingleSeatVectorEnv",
    "View",
    "action_names",
    "env",
    "load_bot",
    "new_game",
    "observation_slices",
    "parallel_env",
    "state_slices",
]


def env(game: str = "lockdown", **options: Any) -> NemesisEnv:
    """The PettingZoo AEC environment."""
    return NemesisEnv(game, **options)


def parallel_env(game: str = "lockdown", **options: Any) -> ParallelNemesisEnv:
    """The same behind PettingZoo's parallel API."""
    return ParallelNemesisEnv(game, **options)


for _game in GAMES:
    _id = f"nemesis/{_game}-v0"
    pettingzoo.register("aec", _id, "nemesis_env:env", kwargs={"game": _game})
    pettingzoo.register("parallel", _id, "nemesis_env:parallel_env", kwargs={"game": _game})
    # With no wrappers, `make` returns an environment that has `action_masks()` itself.
    gymnasium.register(
        _id,
        "nemesis_env:SingleSeatEnv",
        vector_entry_point="nemesis_env:SingleSeatVectorEnv",
        order_enforce=False,
        disable_env_checker=True,
        kwargs={"game": _game},
    )
