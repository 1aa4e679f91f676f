"""Other environments, driven the same way. They play other, simpler games."""

import random
from collections.abc import Callable
from importlib import import_module
from typing import Any

import numpy as np
import pettingzoo
from pettingzoo.env_registry.exceptions import FailedToImport

from nemesis_env.bench.timing import Workload, aec_loop, copies

BRIDGE = "bridge"
HANABI_CLONE = "hanabi clone"
CONNECT_FOUR = "connect_four"


def _resolve_chance(state: Any, rng: random.Random) -> None:
    while state.is_chance_node():
        outcomes, weights = zip(*state.chance_outcomes(), strict=True)
        state.apply_action(rng.choices(outcomes, weights)[0])


def spiel_loop(name: str, game: Any, peer: str | None = None) -> Workload:
    # This fills an array, where observation_tensor() would build a list.
    observation = import_module("open_spiel.python.observation").make_observation(game)
    actions = game.num_distinct_actions()
    rng = random.Random(0)

    def run() -> tuple[int, int]:
        state = game.new_initial_state()
        _resolve_chance(state, rng)
        decisions = 0
        while not state.is_terminal():
            observation.set_from(state, state.current_player())
            legal = state.legal_actions()
            mask = np.zeros(actions, np.int8)
            mask[legal] = 1
            state.apply_action(rng.choice(legal))
            _resolve_chance(state, rng)
            decisions += 1
        return decisions, 1

    return Workload(name, run, peer)


def _bridge() -> Workload:
    game = import_module("pyspiel").load_game("bridge(use_double_dummy_result=false)")
    return spiel_loop(BRIDGE, game)


def _hanabi_clone() -> Workload:
    state = import_module("pyspiel").load_game("hanabi").new_initial_state()
    rng = random.Random(0)
    states = []
    _resolve_chance(state, rng)
    while not state.is_terminal():
        states.append(state.clone())
        state.apply_action(rng.choice(state.legal_actions()))
        _resolve_chance(state, rng)
    return copies(HANABI_CLONE, states[len(states) // 2].clone)


def _connect_four() -> Workload:
    return aec_loop(CONNECT_FOUR, pettingzoo.make("aec", "classic/connect_four-v3"))


def installed_peers() -> tuple[list[Workload], list[str]]:
    """The peers that can run, and the names of those that are not installed."""
    peers: dict[str, Callable[[], Workload]] = {
        BRIDGE: _bridge,
        HANABI_CLONE: _hanabi_clone,
        CONNECT_FOUR: _connect_four,
    }
    found, missing = [], []
    for name, make in peers.items():
        try:
            found.append(make())
        except (ImportError, FailedToImport):
            missing.append(name)
    return found, missing
