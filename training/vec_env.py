"""BatchEnv as Stable-Baselines3 sees it."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from stable_baselines3.common.vec_env.base_vec_env import VecEnv, VecEnvIndices, VecEnvStepReturn

from nemesis_env import BatchEnv, BatchStep


class SelfPlayEnv(VecEnv):
    """A slot is a whole table, so `step` gives only the mover's reward. `latest` has everyone's."""

    latest: BatchStep
    render_mode = None

    def __init__(self, batch: BatchEnv) -> None:
        self.batch = batch
        super().__init__(batch.num_envs, batch.observation_space, batch.action_space)

    def reset(self) -> NDArray[np.uint8]:
        self.latest = self.batch.reset()
        return self.latest.observation

    def step_async(self, actions: NDArray[np.int64]) -> None:
        self._actions = actions

    def step_wait(self) -> VecEnvStepReturn:
        movers = self.latest.player
        self.latest = step = self.batch.step(self._actions)
        rewards = step.rewards[np.arange(self.num_envs), movers]
        return step.observation, rewards, step.done, [{} for _ in range(self.num_envs)]

    def action_masks(self) -> NDArray[np.bool_]:
        return self.latest.action_mask.view(np.bool_)

    def close(self) -> None:
        """There is nothing to release."""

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
