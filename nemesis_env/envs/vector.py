"""Gymnasium's vector environment: in each game of a batch, one seat against bots."""

from typing import Any

import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from nemesis_env.core.options import integer, one_of
from nemesis_env.envs.archive import Record
from nemesis_env.envs.batch import BatchEnv
from nemesis_env.envs.host import seat_info
from nemesis_env.envs.opponents import Opponents, line_up
from nemesis_env.games import configure

Observations = NDArray[np.uint8]
Flags = NDArray[np.bool_]


class SingleSeatVectorEnv(VectorEnv[Observations, Any, NDArray[Any]]):
    """Each slot behaves as a `SingleSeatEnv` does under Gymnasium's own vector environments."""

    def __init__(
        self,
        game: str = "lockdown",
        num_envs: int = 256,
        *,
        opponents: Opponents = "random",
        seat: int | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        on_illegal: str = "raise",
        record: Record = False,
        **options: Any,
    ) -> None:
        if "seed" in options:
            raise ValueError("an environment takes its seed in reset(seed=...)")
        players = configure(game, options)[1].options.players
        first = 0 if seat is None else integer("seat", seat, 0, players - 1)
        bots = enumerate(line_up(opponents, players - 1), first + 1)
        self.batch = batch = BatchEnv(
            game,
            num_envs,
            bots={place % players: bot for place, bot in bots},
            rotate=seat is None,
            on_illegal=on_illegal,
            record=record,
            **options,
        )
        mode = getattr(autoreset_mode, "value", autoreset_mode)
        mode = AutoresetMode(one_of("autoreset_mode", mode, ("NextStep", "SameStep")))
        self.metadata = {"autoreset_mode": mode, "render_modes": []}
        self._same_step = mode is AutoresetMode.SAME_STEP
        self.num_envs = batch.num_envs
        self.single_observation_space = batch.observation_space
        self.single_action_space = batch.action_space
        self.observation_space = batch_space(batch.observation_space, self.num_envs)
        self.action_space = batch_space(batch.action_space, self.num_envs)
        self.observation_slices = batch.observation_slices
        self._slots = np.arange(self.num_envs)
        self._ended = np.zeros(self.num_envs, np.bool_)
        self._masks: NDArray[np.int8] | None = None

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observations, dict[str, Any]]:
        if options:
            raise ValueError(
                f"a batch takes no reset options, such as {options!r}; "
                'make_vec(vectorization_mode="sync") does'
            )
        step = self.batch.reset(seed)
        super().reset(seed=None if seed is None else int(seed))
        self._ended.fill(False)
        return step.observation, self._info(step.player, step.action_mask)

    def step(
        self, actions: ArrayLike
    ) -> tuple[Observations, NDArray[np.float32], Flags, Flags, dict[str, Any]]:
        step = self.batch.step(actions, skip=self._ended)
        seats = self._seats
        info = self._info(step.player, step.action_mask)
        for slot, game in step.finished.items():
            seat = int(seats[slot])
            observation, final = game.observe(seat), seat_info(game, seat)
            if self._same_step:
                final = {"final_obs": observation, "final_info": final}
            else:
                # The batch has dealt the next game, which waits for a step. That step takes any
                # action, and an empty mask would make a masked softmax NaN.
                step.observation[slot] = observation
                final["action_mask"].fill(1)
            self._add_info(info, final, slot)
        if not self._same_step:
            self._ended = step.done.copy()
        rewards = step.rewards[self._slots, seats]
        return step.observation, rewards, step.done, np.zeros_like(step.done), info

    def _info(self, seats: NDArray[np.int64], masks: NDArray[np.int8]) -> dict[str, Any]:
        self._seats, self._masks = seats.copy(), masks
        everywhere = np.ones((2, self.num_envs), np.bool_)
        return {
            "seat": seats,
            "_seat": everywhere[0],
            "action_mask": masks,
            "_action_mask": everywhere[1],
        }

    def action_masks(self) -> Flags:
        if self._masks is None:
            raise RuntimeError("call reset() before using the environment")
        return self._masks.view(np.bool_)
