"""Timing workloads side by side, in CPU time."""

import os
import random
import statistics
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

ROUNDS = 5
COPIES_PER_CALL = 100


class Workload(NamedTuple):
    name: str
    run: Callable[[], tuple[int, int]]  # Returns the decisions (or copies) made and games finished.
    peer: str | None = None


class Rate(NamedTuple):
    name: str
    per_second: float
    games_per_second: float
    peer: str | None
    peer_ratio: float | None


def copies(name: str, copy: Callable[[], object], peer: str | None = None) -> Workload:
    def run() -> tuple[int, int]:
        for _ in range(COPIES_PER_CALL):
            copy()
        return COPIES_PER_CALL, 0

    return Workload(name, run, peer)


def aec_loop(name: str, env: Any, peer: str | None = None) -> Workload:
    choice = random.Random(0).choice
    env.reset(seed=0)

    def run() -> tuple[int, int]:
        env.reset()
        decisions = 0
        for _ in env.agent_iter():
            observation, _, terminated, truncated, _ = env.last()
            if terminated or truncated:
                env.step(None)
                continue
            env.step(int(choice(observation["action_mask"].nonzero()[0])))
            decisions += 1
        return decisions, 1

    return Workload(name, run, peer)


@contextmanager
def one_core() -> Iterator[None]:
    if not hasattr(os, "sched_setaffinity"):  # Only Linux has it.
        yield
        return
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {max(cores)})
    try:
        yield
    finally:
        os.sched_setaffinity(0, cores)


def _sample(workload: Workload, seconds: float) -> tuple[float, float]:
    made = games = 0
    start = time.process_time()
    while (elapsed := time.process_time() - start) < seconds or not made:
        more, finished = workload.run()
        made += more
        games += finished
    return made / elapsed, games / elapsed


def measure(workloads: list[Workload], seconds: float) -> list[Rate]:
    """The median of several rounds. The rows take turns, so a noisy spell slows them alike."""
    for workload in workloads:
        workload.run()
    rounds = [{w.name: _sample(w, seconds / ROUNDS) for w in workloads} for _ in range(ROUNDS)]
    medians = {name: statistics.median_low(r[name] for r in rounds) for name in rounds[0]}
    return [
        Rate(
            w.name,
            *medians[w.name],
            w.peer,
            medians[w.name][0] / medians[w.peer][0] if w.peer in medians else None,
        )
        for w in workloads
    ]
