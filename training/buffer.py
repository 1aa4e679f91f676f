"""A rollout buffer in which each seat's own decisions form a trajectory."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray

from nemesis_training.tables import Moment

# In place of a row number.
UNKNOWN = -1
GAME_OVER = -2


class Samples(NamedTuple):
    masks: NDArray[np.bool_]
    observations: torch.Tensor
    actions: torch.Tensor
    advice: torch.Tensor
    log_probs: torch.Tensor
    advantages: torch.Tensor
    returns: torch.Tensor


class SeatBuffer:
    """Row `players + t` holds step t's decision in every game, which counts if it is the learner's.

    A decision stays open, collecting all that its seat is paid, until that seat decides again or
    the game ends. Only closed decisions are learned from. Those still open when a rollout ends move
    to the first `players` rows of the next, so a seat that is out still gets its final reward.
    """

    def __init__(self, first: Moment, steps: int, gamma: float, gae_lambda: float) -> None:
        games, self.players = first.rewards.shape
        self.gamma, self.gae_lambda = gamma, gae_lambda
        shape = (self.players + steps, games)
        self.observations = np.zeros((*shape, first.observation.shape[1]), np.uint8)
        self.masks = np.zeros((*shape, first.action_mask.shape[1]), np.bool_)
        self.actions = np.zeros(shape, np.int64)
        self.advice = np.zeros(shape, np.int64)
        self.values = np.zeros(shape, np.float32)
        self.log_probs = np.zeros(shape, np.float32)
        self.rewards = np.zeros(shape, np.float32)
        self.advantages = np.zeros(shape, np.float32)
        self.returns = np.zeros(shape, np.float32)
        self.following = np.full(shape, UNKNOWN)  # The row of the same seat's next decision.
        self._open = np.full((games, self.players), UNKNOWN)  # The row of each open decision.
        self._games = np.arange(games)
        self._row = self.players

    def start_rollout(self) -> None:
        games, seats = np.nonzero(self._open != UNKNOWN)
        rows = self._open[games, seats]
        kept = (
            self.observations,
            self.masks,
            self.actions,
            self.advice,
            self.values,
            self.log_probs,
            self.rewards,
        )
        for array in kept:
            array[seats, games] = array[rows, games]
        self._open[games, seats] = seats
        self._row = self.players
        self.rewards[self.players :] = 0
        self.following.fill(UNKNOWN)

    def add(
        self,
        before: Moment,
        actions: NDArray[np.int64],
        values: NDArray[np.float32],
        log_probs: NDArray[np.float32],
        after: Moment,
    ) -> None:
        row = self._row
        self._row += 1
        self.observations[row] = before.observation
        self.masks[row] = before.action_mask
        self.advice[row] = before.advice
        self.actions[row], self.values[row], self.log_probs[row] = actions, values, log_probs

        previous = self._open[self._games, before.player]
        decided_before = previous != UNKNOWN
        self.following[previous[decided_before], self._games[decided_before]] = row
        self._open[self._games, before.player] = np.where(before.learning, row, UNKNOWN)

        games, seats = np.nonzero(self._open != UNKNOWN)
        rows = self._open[games, seats]
        self.rewards[rows, games] += after.rewards[games, seats]
        over = after.done[games]
        self.following[rows[over], games[over]] = GAME_OVER
        self._open[after.done] = UNKNOWN

    def compute_advantages(self) -> None:
        """GAE along each seat's decisions. An open one ends the sum with its value."""
        for row in reversed(range(self._row)):
            following = self.following[row]
            goes_on = following >= 0
            later = following * goes_on, self._games
            future = goes_on * (self.values[later] + self.gae_lambda * self.advantages[later])
            advantage = self.rewards[row] + self.gamma * future - self.values[row]
            self.advantages[row] = np.where(following == UNKNOWN, 0, advantage)
        np.add(self.advantages, self.values, out=self.returns)

    def get(
        self, batch_size: int, random: np.random.Generator, device: torch.device
    ) -> Iterator[Samples]:
        """The closed decisions, shuffled, in even batches of about `batch_size`."""
        closed = random.permutation(np.flatnonzero(self.following != UNKNOWN))
        fields = (
            self.masks,
            self.observations,
            self.actions,
            self.advice,
            self.log_probs,
            self.advantages,
            self.returns,
        )
        flat = [array.reshape(-1, *array.shape[2:]) for array in fields]
        for batch in np.array_split(closed, max(1, len(closed) // batch_size)):
            masks, *rest = (array.take(batch, 0) for array in flat)
            if len(batch):
                yield Samples(masks, *(torch.from_numpy(array).to(device) for array in rest))
