"""The league's tables as Stable-Baselines3 sees them."""

from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from stable_baselines3.common.vec_env.base_vec_env import VecEnvStepReturn

from nemesis_env.envs.host import box
from nemesis_env.games import GAMES
from nemesis_env.integrations.sb3 import WholeBatchVecEnv
from nemesis_training.league import lineups
from nemesis_training.settings import Config
from nemesis_training.tables import Moment, Tables, WorkerTables


class SelfPlayEnv(WholeBatchVecEnv):
    """A slot is a whole table, so `step` gives only the mover's reward. `latest` has everyone's."""

    latest: Moment

    def __init__(self, config: Config, seed: int, workers: int = 0) -> None:
        arguments = config, lineups(config), seed
        self.tables = WorkerTables(*arguments, workers) if workers else Tables(*arguments)
        self.advised = True  # Whether the bot that is imitated is still asked.
        self.shaping = 1.0  # How much of the shaped terms is still paid.
        game = GAMES[config.options.game]
        seen = box(game.state if config.network.critic == "state" else game.observation)
        if config.network.critic == "search":
            seen = spaces.Box(0, np.append(seen.high, [255, 255]), dtype=np.uint8)
        super().__init__(config.ppo.n_envs, seen, spaces.Discrete(len(game.action_names)))

    def reset(self) -> NDArray[np.uint8]:
        self.latest = self.tables.step(None, self.advised)
        return self.latest.observation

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
