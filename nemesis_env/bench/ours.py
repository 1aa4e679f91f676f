"""A workload for each of this package's interfaces."""

import itertools
import random
from typing import Any

from nemesis_env.bench.peers import BRIDGE, CONNECT_FOUR, HANABI_CLONE
from nemesis_env.bench.timing import Workload, aec_loop, copies
from nemesis_env.core.game import Game
from nemesis_env.envs.aec import NemesisEnv
from nemesis_env.envs.batch import BatchEnv
from nemesis_env.envs.single_seat import SingleSeatEnv
from nemesis_env.games import new_game

BATCH, GYMNASIUM = "batch", "gymnasium"
WARM_UP_STEPS = 400  # So that a large batch is not timed on its openings alone.


def _batch(game: str, players: int, num_envs: int) -> Workload:
    batch = BatchEnv(game, num_envs, players=players, seed=0)
    batch.reset()
    for _ in range(WARM_UP_STEPS):
        batch.step(batch.sample_actions())

    def run() -> tuple[int, int]:
        return num_envs, len(batch.step(batch.sample_actions()).finished)

    return Workload(BATCH, run, BRIDGE)


def _game_loop(game: str, players: int) -> Workload:
    choice = random.Random(0).choice
    seeds = itertools.count()

    def run() -> tuple[int, int]:
        state = new_game(game, players=players, seed=next(seeds))
        decisions = 0
        while not state.is_over:
            state.observe(state.current_player)
            state.step(choice(state.legal_actions()))
            decisions += 1
        return decisions, 1

    return Workload("game", run, BRIDGE)


def single_seat_loop(name: str, env: Any, peer: str | None = None) -> Workload:
    """Only the learner's decisions count, though its opponents' take time too."""
    choice = random.Random(0).choice
    env.reset(seed=0)

    def run() -> tuple[int, int]:
        _, info = env.reset()
        decisions, over = 0, False
        while not over:
            _, _, over, _, info = env.step(int(choice(info["action_mask"].nonzero()[0])))
            decisions += 1
        return decisions, 1

    return Workload(name, run, peer)


def _mid_game(game: str, players: int) -> Game:
    state = new_game(game, players=players, seed=0)
    rng = random.Random(0)
    positions = []
    while not state.is_over:
        positions.append(state.clone())
        state.step(rng.choice(state.legal_actions()))
    return positions[len(positions) // 2]


def workloads(game: str, players: int, num_envs: int) -> list[Workload]:
    position = _mid_game(game, players)
    return [
        _batch(game, players, num_envs),
        aec_loop("aec", NemesisEnv(game, players=players), CONNECT_FOUR),
        single_seat_loop(GYMNASIUM, SingleSeatEnv(game, players=players)),
        _game_loop(game, players),
        copies("clone", position.clone, HANABI_CLONE),
        copies("determinize", lambda: position.determinize(1)),
        copies("view", lambda: position.view(0)),
    ]
