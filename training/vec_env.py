"""The league's tables as Stable-Baselines3 sees them."""

from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from stable_baselines3.common.vec_env.base_vec_env import VecEnv, VecEnvIndices, VecEnvStepReturn

from nemesis_env.envs.host import box
from nemesis_env.games import GAMES
from nemesis_training.config import Config
from nemesis_training.league import lineups
from nemesis_training.tables import Moment, Tables, WorkerTables


class SelfPlayEnv(VecEnv):
    """A slot is a whole table, so `step` gives only the mover's reward. `latest` has everyone's."""

    latest: Moment
    render_mode = None

    def __init__(self, config: Config, seed: int, workers: int = 0) -> None:
        arguments = config, lineups(config), seed
        self.tables = WorkerTables(*arguments, workers) if workers else Tables(*arguments)
        self.advised = True  # Whether the bot that is imitated is still asked.
        self.shaping = 1.0  # How much of the shaped terms is still paid.
        game = GAMES[config.options.game]
        layout = game.state if config.network.critic == "state" else game.observation
        super().__init__(config.ppo.n_envs, box(layout), spaces.Discrete(len(game.action_names)))

    def reset(self) -> NDArray[np.uint8]:
        self.latest = self.tables.step(None, self.advised)
        return self.latest.observation

    def step_async(self, actions: NDArray[np.int64]) -> None:
        self._actions = actions

    def step_wait(self) -> VecEnvStepReturn:
        movers = self.latest.player
        step = self.tables.step(self._actions, self.advised)
        rewards = self.shaping * (step.rewards - step.winners) + step.winners
        self.latest = step._replace(rewards=rewards)
        infos: list[dict[str, Any]] = [{} for _ in range(self.num_envs)]
        return step.observation, rewards[np.arange(self.num_envs), movers], step.done, infos

    def action_masks(self) -> NDArray[np.bool_]:
        return self.latest.action_mask

    def close(self) -> None:
        self.tables.close()

    def get_attr(self, attr_name: str, indices: VecEnvIndices = None) -> list[Any]:
        return [getattr(self, attr_name) for _ in self._get_indices(indices)]

    def set_attr(self, attr_name: str, value: Any, indices: VecEnvIndices = None) -> None:
        setattr(self, attr_name, value)

    def env_method(
        self, method_name: str, *args: Any, indices: VecEnvIndices = None, **kwargs: Any
    ) -> list[Any]:
        """Call a method that answers for the whole batch, such as `action_masks`."""
        answers = getattr(self, method_name)(*args, **kwargs)
        return [answers[index] for index in self._get_indices(indices)]

    def env_is_wrapped(self, wrapper_class: type, indices: VecEnvIndices = None) -> list[bool]:
        return [False for _ in self._get_indices(indices)]
