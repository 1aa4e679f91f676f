"""TorchRL: a batch of whole tables, and their decisions regrouped seat by seat."""

from dataclasses import dataclass, field
from typing import Any

import numpy as np

from nemesis_env.envs.batch import BatchEnv, BatchStep
from nemesis_env.integrations import needs

with needs("torchrl"):
    import torch
    from tensordict import TensorDict, TensorDictBase
    from torchrl.data import Binary, Bounded, Categorical, Composite, Unbounded
    from torchrl.envs import EnvBase

SHOWN = ("observation", "action_mask", "seat", "game")


class NemesisTorchEnv(EnvBase):  # type: ignore[misc]
    """Takes the options of `BatchEnv`. Each step is a decision of `seat` in every game.

    `reward` has a column for each seat, so pass rollouts through `BySeat` before learning.
    `game` numbers a slot's games. When one is done, the `next` observation is the next game's.
    """

    def __init__(self, game: str = "lockdown", num_envs: int = 256, **options: Any) -> None:
        batch = BatchEnv(game, num_envs, **options)
        super().__init__(batch_size=(batch.num_envs,))
        self.batch, size, actions = batch, batch.num_envs, int(batch.action_space.n)
        high = torch.tensor(batch.observation_space.high).expand(size, -1)
        self.observation_spec = Composite(
            observation=Bounded(0, high, high.shape, dtype=torch.uint8),
            action_mask=Binary(actions, (size, actions), dtype=torch.bool),
            seat=Categorical(batch.players, (size,)),
            game=Unbounded((size,), dtype=torch.int64),
            shape=(size,),
        )
        self.action_spec = Categorical(actions, (size,))
        self.reward_spec = Unbounded((size, batch.players))
        self._games = np.zeros(size, np.int64)
        self._next_seed: int | None = None
        self._latest: BatchStep | None = None

    def _set_seed(self, seed: int | None) -> None:
        self._next_seed = seed

    def _reset(self, tensordict: TensorDictBase | None = None, **kwargs: Any) -> TensorDict:
        asked = None if tensordict is None else tensordict.get("_reset", None)
        if asked is not None and self._latest is not None:
            slots = asked.cpu().numpy().ravel()
            if self._latest.done[slots].all():  # The batch has restarted those by itself.
                return self._show(self._latest)
            if not slots.all():
                raise ValueError("single games cannot be cut short: each is played to its end")
        seed, self._next_seed = self._next_seed, None
        self._games += 1
        return self._show(self.batch.reset(seed))

    def _step(self, tensordict: TensorDictBase) -> TensorDict:
        step = self.batch.step(tensordict["action"].cpu().numpy())
        self._games += step.done
        shown = self._show(step)
        shown["reward"] = torch.from_numpy(step.rewards)
        shown["terminated"] = torch.tensor(step.done[:, None])
        return shown

    def close(self, *, raise_if_closed: bool = True) -> None:
        self.batch.close()
        super().close(raise_if_closed=raise_if_closed)

    def _show(self, step: BatchStep) -> TensorDict:
        self._latest = step
        arrays = (step.observation, step.action_mask.view(np.bool_), step.player, self._games)
        shown = TensorDict(dict(zip(SHOWN, map(torch.tensor, arrays), strict=True)), len(step.done))
        self.action_spec.update_mask(shown["action_mask"])  # For random actions.
        return shown


@dataclass
class _Seat:
    rows: list[int] = field(default_factory=list)  # Its decisions.
    rewards: list[float] = field(default_factory=lambda: [0.0])  # What followed each.


class BySeat:
    """A collector's `postproc`. It turns consecutive rollouts into flat single-agent trajectories.

    A decision's `next` is its own seat's next decision, with all that the seat was paid in between.
    A seat's latest decision is held back until then, however many rollouts later that is.
    """

    def __init__(self) -> None:
        self._held: list[TensorDictBase] = []
        self._tables: dict[tuple[int, int], list[_Seat]] = {}  # By slot and game.

    def __call__(self, rollout: TensorDictBase) -> TensorDictBase:
        flat = rollout.reshape(-1)
        decisions: Any = torch.cat([*self._held, flat.exclude("next")])
        tables, over = self._follow(flat, rollout.shape[-1], len(decisions) - len(flat))
        self._tables, held, steps = {}, [], []
        for key, table in tables.items():
            for seat in table:
                # At the end of a game there is no next decision, and `terminated` says so.
                later = seat.rows[1:] + seat.rows[-1:] * (key in over)
                for index, row in enumerate(later):
                    last = index == len(later) - 1
                    ended = last and key in over
                    steps.append((seat.rows[index], row, seat.rewards[index], last, ended))
                if seat.rows and key not in over:
                    held.append(seat.rows[-1])
                    seat.rows, seat.rewards = [len(held) - 1], seat.rewards[-1:]
            if key not in over:
                self._tables[key] = table
        self._held = [decisions[torch.tensor(held, dtype=torch.int64)]]
        return _transitions(decisions, steps)

    def _follow(
        self, flat: TensorDictBase, length: int, first_row: int
    ) -> tuple[dict[tuple[int, int], list[_Seat]], set[tuple[int, int]]]:
        """The games that the rollout touches, and those of them that it finishes."""
        tables, over = {}, set()
        keys = ("game", "seat", ("next", "reward"), ("next", "terminated"))
        columns = zip(*(flat[key].tolist() for key in keys), strict=True)
        for index, (game, mover, rewards, [terminated]) in enumerate(columns):
            key = (index // length, game)
            if key not in tables:
                tables[key] = self._tables.get(key) or [_Seat() for _ in rewards]
            table = tables[key]
            if table[mover].rows:  # What came before its first decision counts towards that one.
                table[mover].rewards.append(0.0)
            table[mover].rows.append(first_row + index)
            for seat, reward in zip(table, rewards, strict=True):
                seat.rewards[-1] += reward
            if terminated:
                over.add(key)
        return tables, over


def _transitions(
    decisions: TensorDictBase, steps: list[tuple[int, int, float, bool, bool]]
) -> TensorDictBase:
    columns = torch.tensor(steps, dtype=torch.float64, device=decisions.device).reshape(-1, 5)
    rows, later, rewards, done, terminated = columns.T
    result: TensorDictBase = decisions[rows.long()]
    result["next"] = decisions.select(*SHOWN)[later.long()]
    result["next", "reward"] = rewards.float()[:, None]
    result["next", "done"] = done.bool()[:, None]
    result["next", "terminated"] = terminated.bool()[:, None]
    return result
