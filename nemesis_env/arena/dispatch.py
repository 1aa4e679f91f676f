"""Sharing games among referees, and handing them back in order."""

import time
from collections import deque
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from queue import SimpleQueue
from typing import Protocol

from nemesis_env.arena.rows import Played, Task

# A network's sums depend on what else is in its batch, so batches are fixed by game number.
BATCH = 64
TASK_SECONDS = 0.25
MAX_TASK = 500
TASKS_AHEAD = 4  # For each referee. It bounds the memory that games out of order can take.


class Plays(Protocol):
    def play(self, task: Task) -> list[Played]: ...

    def stop(self) -> None: ...


def dispatch(
    referees: Sequence[Plays], games: range, batched: bool, record: Callable[[], bool]
) -> Generator[list[Played], None, None]:
    """`record` says whether the actions of further games are wanted."""
    idle: SimpleQueue[Plays] = SimpleQueue()
    for referee in referees:
        idle.put(referee)
    size = BATCH if batched else 1

    def play(games: range) -> list[Played]:
        nonlocal size
        referee, started = idle.get(), time.monotonic()
        try:
            played = referee.play(Task(games, batched, {}, record()))
        finally:
            idle.put(referee)
        if not batched:
            pace = len(games) / (time.monotonic() - started)
            size = max(1, min(int(pace * TASK_SECONDS), 8 * len(games), MAX_TASK))
        return played

    pool = ThreadPoolExecutor(len(referees))
    pending: deque[Future[list[Played]]] = deque()
    try:
        while games or pending:
            while games and len(pending) < TASKS_AHEAD * len(referees):
                task = games[:size]
                games = games[len(task) :]
                pending.append(pool.submit(play, task))
            yield pending.popleft().result()
    finally:
        for referee in referees:
            referee.stop()
        pool.shutdown(cancel_futures=True)
