"""The league's games as one batch, stepped here or in worker processes."""

import time
from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from nemesis_env import BatchEnv, BatchStep
from nemesis_env.core.chance import mix
from nemesis_env.envs.worker import Worker
from nemesis_training.settings import Config


class Lineup(NamedTuple):
    """Tables that are seated alike. A seat of neither the learner nor a bot is a past self's."""

    tables: int
    learners: tuple[int, ...]
    bots: dict[int, str]


class Moment(NamedTuple):
    """A row for each table. As in a `BatchStep`, the rewards are for the step just played."""

    observation: NDArray[np.uint8]  # Followed by what the critic is told.
    action_mask: NDArray[np.bool_]
    player: NDArray[np.int64]
    advice: NDArray[np.int64]  # The imitated bot's action, if it was asked.
    learners: NDArray[np.bool_]  # This and the rest by seat, but for `done`.
    rewards: NDArray[np.float32]
    done: NDArray[np.bool_]
    winners: NDArray[np.bool_]
    survivors: NDArray[np.bool_]

    @property
    def learning(self) -> NDArray[np.bool_]:
        """Where the next decision is the learner's."""
        return self.learners[np.arange(len(self.player)), self.player]


def chance_as_bytes(chances: NDArray[np.float64]) -> NDArray[np.uint8]:
    """Two for each, so that they travel with the observations."""
    return (chances[:, None] * 0xFFFF).astype("<u2").view(np.uint8)


def chance_from_bytes(pairs: Any) -> Any:
    return (pairs[:, :1] + 256.0 * pairs[:, 1:]) / 0xFFFF


def _joined(parts: Sequence[Moment]) -> Moment:
    return parts[0] if len(parts) == 1 else Moment(*map(np.concatenate, zip(*parts, strict=True)))


class Tables:
    cpu_seconds = 0.0  # Of other processes.

    def __init__(self, config: Config, lineups: Sequence[Lineup], seed: int) -> None:
        self.config = config
        options = config.options.as_dict()
        self.batches = [
            BatchEnv(num_envs=lineup.tables, seed=mix(seed, n), bots=lineup.bots, **options)
            for n, lineup in enumerate(lineups)
        ]
        seats = np.arange(config.options.players)
        self._learners = [np.tile(np.isin(seats, x.learners), (x.tables, 1)) for x in lineups]
        self._ends = np.cumsum([lineup.tables for lineup in lineups])[:-1]

    def step(self, actions: NDArray[np.int64] | None, advised: bool) -> Moment:
        """With no actions, deal new games."""
        if actions is None:
            steps = [batch.reset() for batch in self.batches]
        else:
            steps = list(map(BatchEnv.step, self.batches, np.split(actions, self._ends)))
        return _joined([self._moment(index, step, advised) for index, step in enumerate(steps)])

    def _moment(self, index: int, step: BatchStep, advised: bool) -> Moment:
        batch, teacher = self.batches[index], self.config.imitation.bot
        return Moment(
            self._seen(batch, step),
            step.action_mask.view(np.bool_),
            step.player,
            batch.advice(teacher) if teacher and advised else np.full_like(step.player, -1),
            self._learners[index],
            step.rewards,
            step.done,
            step.winners,
            step.survivors,
        )

    def _seen(self, batch: BatchEnv, step: BatchStep) -> NDArray[np.uint8]:
        critic = self.config.network.critic
        if critic == "search":
            return np.hstack([step.observation, chance_as_bytes(batch.appraisal())])
        return batch.state() if critic == "state" else step.observation

    def timed_step(self, actions: NDArray[np.int64] | None, advised: bool) -> tuple[Moment, float]:
        return self.step(actions, advised), time.process_time()

    def close(self) -> None:
        """There is nothing to release."""


class WorkerTables:
    """The same, with each line-up shared out among the workers."""

    def __init__(self, config: Config, lineups: Sequence[Lineup], seed: int, workers: int) -> None:
        self._workers: list[Worker] = []
        self.cpu_seconds = 0.0
        sizes = []
        for worker in range(workers):
            shares = [x._replace(tables=len(range(worker, x.tables, workers))) for x in lineups]
            shares = [share for share in shares if share.tables]
            if shares:
                self._workers.append(Worker(partial(Tables, config, shares, mix(seed, worker))))
                sizes.append(sum(share.tables for share in shares))
        self._ends = np.cumsum(sizes)[:-1]

    def step(self, actions: NDArray[np.int64] | None, advised: bool) -> Moment:
        parts = [None] * len(self._workers) if actions is None else np.split(actions, self._ends)
        for worker, part in zip(self._workers, parts, strict=True):
            worker.ask("timed_step", part, advised)
        moments, seconds = zip(*[worker.answer() for worker in self._workers], strict=True)
        self.cpu_seconds = sum(seconds)
        return _joined(moments)

    def close(self) -> None:
        for worker in self._workers:
            worker.close()
