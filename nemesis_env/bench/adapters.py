"""A workload for each adapter."""

import random
from collections.abc import Callable
from importlib import import_module
from typing import Any

import numpy as np

from nemesis_env.bench.ours import BATCH, GYMNASIUM, WARM_UP_STEPS, single_seat_loop
from nemesis_env.bench.peers import BRIDGE, spiel_loop
from nemesis_env.bench.timing import Workload
from nemesis_env.envs.batch import BatchEnv
from nemesis_env.envs.parallel import ParallelNemesisEnv
from nemesis_env.envs.vector import SingleSeatVectorEnv


def _batched(name: str, batch: BatchEnv, step: Callable[[], Any]) -> Workload:
    """`step` plays one action in each game, and flags those that ended. Bots' decisions count."""

    def run() -> tuple[int, int]:
        before, ended = batch.decisions, step()
        return batch.decisions - before, int(ended.sum())

    for _ in range(WARM_UP_STEPS):
        step()
    return Workload(name, run, BATCH)


def _vector(game: str, players: int, num_envs: int) -> Workload:
    env = SingleSeatVectorEnv(game, num_envs, players=players)
    env.reset(seed=0)
    return _batched("make_vec", env.batch, lambda: env.step(env.batch.sample_actions())[2])


def _sb3(module: Any, game: str, players: int, num_envs: int) -> Workload:
    env = module.NemesisVecEnv(game, num_envs, players=players)
    env.seed(0)
    env.reset()

    def step() -> Any:
        np.stack(env.env_method("action_masks"))  # As MaskablePPO fetches them.
        return env.step(env.games.batch.sample_actions())[2]

    return _batched("sb3", env.games.batch, step)


def _torchrl(module: Any, game: str, players: int, num_envs: int) -> Workload:
    env = module.NemesisTorchEnv(game, num_envs, players=players, seed=0)
    shown = env.reset()

    def step() -> Any:
        nonlocal shown
        shown["action"] = env.batch.sample_actions()
        played, shown = env.step_and_maybe_reset(shown)
        return played["next", "done"]

    return _batched("torchrl", env.batch, step)


def _by_agent(name: str, env: Any) -> Workload:
    """For dicts by agent, in which only the decider has a legal action."""
    choice = random.Random(0).choice
    env.reset(seed=0)

    def run() -> tuple[int, int]:
        observations, decisions, over = env.reset()[0], 0, False
        while not over:
            legal = {agent: o["action_mask"].nonzero()[0] for agent, o in observations.items()}
            actions = {agent: int(choice(ids)) for agent, ids in legal.items() if len(ids)}
            observations, _, terminations, _, _ = env.step(actions)
            decisions, over = decisions + 1, all(terminations.values())
        return decisions, 1

    return Workload(name, run)


def _rllib(module: Any, game: str, players: int, num_envs: int) -> Workload:
    return _by_agent("rllib", module.NemesisMultiAgentEnv({"game": game, "players": players}))


def _tianshou(module: Any, game: str, players: int, num_envs: int) -> Workload:
    env = module.NemesisTianshouEnv(game, players=players)
    return single_seat_loop("tianshou", env, GYMNASIUM)


def _openspiel(module: Any, game: str, players: int, num_envs: int) -> Workload:
    return spiel_loop("openspiel", module.load_game(game, players=players), BRIDGE)


# Each has a module in nemesis_env.integrations, and an extra, of this name.
LIBRARIES = {
    "sb3": _sb3,
    "torchrl": _torchrl,
    "rllib": _rllib,
    "tianshou": _tianshou,
    "openspiel": _openspiel,
}


def adapter_workloads(game: str, players: int, num_envs: int) -> tuple[list[Workload], list[str]]:
    """The adapters that can run, and the extras that are not installed."""
    found = [
        _vector(game, players, num_envs),
        _by_agent("parallel", ParallelNemesisEnv(game, players=players)),
    ]
    missing = []
    for extra, workload in LIBRARIES.items():
        try:
            module = import_module(f"nemesis_env.integrations.{extra}")
        except ModuleNotFoundError:
            missing.append(extra)
        else:
            found.append(workload(module, game, players, num_envs))
    return found, missing
