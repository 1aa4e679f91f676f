"""Whom the learner plays: itself, its past selves and the built-in bots."""

import copy

import numpy as np
import torch
from numpy.typing import NDArray

from nemesis_training.network import SelfPlayPolicy
from nemesis_training.settings import Config
from nemesis_training.tables import Lineup


def lineups(config: Config) -> list[Lineup]:
    """Against others the learner has one seat, and each seat equally often."""
    seats = range(config.options.players)
    found: list[Lineup] = []
    share, seated = 0.0, 0
    for bot, part in [*config.league.bots.items(), (None, config.league.past)]:
        for seat in seats:
            share += part / len(seats)
            tables = round(share * config.ppo.n_envs) - seated
            seated += tables
            bots = {other: bot for other in seats if bot and other != seat}
            found.append(Lineup(tables, (seat,), bots))
    found.append(Lineup(config.ppo.n_envs - seated, tuple(seats), {}))
    return [lineup for lineup in found if lineup.tables > 0]


class PastSelves:
    """Snapshots of the learner, taken evenly through the run. Each rollout meets one of them."""

    def __init__(self, policy: SelfPlayPolicy, number: int) -> None:
        self.learner, self.number = policy, number
        self.snapshots: list[dict[str, torch.Tensor]] = []
        self._playing = copy.deepcopy(policy)

    def start_rollout(self, fraction: float, random: np.random.Generator) -> None:
        if len(self.snapshots) <= fraction * self.number:
            self.snapshots.append(copy.deepcopy(self.learner.state_dict()))
        self._playing.load_state_dict(self.snapshots[random.integers(len(self.snapshots))])

    def act(self, observations: torch.Tensor, masks: NDArray[np.bool_]) -> NDArray[np.int64]:
        return self._playing.get_distribution(observations, masks).sample().numpy(force=True)
