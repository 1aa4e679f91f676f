"""Stable-Baselines3: a batch of single seats, for MaskablePPO."""

from typing import Any

import numpy as np
from gymnasium.vector import AutoresetMode
from numpy.typing import NDArray

from nemesis_env.core.definition import Fate
from nemesis_env.envs.vector import SingleSeatVectorEnv
from nemesis_env.integrations import needs

with needs("sb3"):
    from stable_baselines3.common.vec_env import VecEnv
    from stable_baselines3.common.vec_env.base_vec_env import VecEnvIndices, VecEnvStepReturn


class WholeBatchVecEnv(VecEnv):
    """One object stands for every slot. Its methods answer for them all, a row each."""

    render_mode = None

    def get_attr(self, attr_name: str, indices: VecEnvIndices = None) -> list[Any]:
        return [getattr(self, attr_name) for _ in self._get_indices(indices)]

    def set_attr(self, attr_name: str, value: Any, indices: VecEnvIndices = None) -> None:
        setattr(self, attr_name, value)

    def env_method(
        self, method_name: str, *args: Any, indices: VecEnvIndices = None, **kwargs: Any
    ) -> list[Any]:
        answers = getattr(self, method_name)(*args, **kwargs)
        return [answers[index] for index in self._get_indices(indices)]

    def env_is_wrapped(self, wrapper_class: type, indices: VecEnvIndices = None) -> list[bool]:
        return [False for _ in self._get_indices(indices)]

    def step_async(self, actions: NDArray[np.int64]) -> None:
        self._actions = actions


class NemesisVecEnv(WholeBatchVecEnv):
    """Takes the options of `SingleSeatVectorEnv`. The model's `seed` fixes the games."""

    def __init__(self, game: str = "lockdown", num_envs: int = 256, **options: Any) -> None:
        self.games = games = SingleSeatVectorEnv(
            game, num_envs, autoreset_mode=AutoresetMode.SAME_STEP, **options
        )
        super().__init__(games.num_envs, games.single_observation_space, games.single_action_space)

    def reset(self) -> NDArray[np.uint8]:
        options = next(filter(None, self._options), None)
        observations, _ = self.games.reset(seed=self._seeds[0], options=options)
        self._reset_seeds()
        return observations

    def step_wait(self) -> VecEnvStepReturn:
        observations, rewards, dones, _, info = self.games.step(self._actions)
        infos: list[dict[str, Any]] = [{} for _ in range(self.num_envs)]
        for slot in dones.nonzero()[0]:
            final = {key: info["final_info"][key][slot] for key in ("seat", *Fate._fields)}
            infos[slot] = final | {
                "is_success": final["result"] == "won",
                "terminal_observation": info["final_obs"][slot],
                "TimeLimit.truncated": False,
            }
        return observations, rewards, dones, infos

    def action_masks(self) -> NDArray[np.bool_]:
        return self.games.action_masks()

    def close(self) -> None:
        self.games.batch.close()
