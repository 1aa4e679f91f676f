"""A batch's games, shared out between this process and workers."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise
from typing import Any, NoReturn

import numpy as np

from nemesis_env.core.game import Game
from nemesis_env.envs.loop import Loop, Rows
from nemesis_env.envs.share import Finished, Share
from nemesis_env.envs.worker import SPAWN, Worker

_HEAD_START = 64  # Games that this process can play while messages travel to a worker and back.


class Team:
    """Stands in for one `Loop`. This process plays the first share itself."""

    def __init__(self, make_loop: Callable[[int, int], Loop], games: int, workers: int) -> None:
        extra = min(_HEAD_START, (games - workers) // 4)
        cuts = [0, *[extra + (games - extra) * share // workers for share in range(1, workers + 1)]]
        self._own, *self._others = [make_loop(a, b - a) for a, b in pairwise(cuts)]
        self._width = self._own.definition.observation.size
        self._shared = [SPAWN.RawArray("B", loop.size * self._width) for loop in self._others]
        self._masks = SPAWN.RawArray("B", games * self._own.actions)
        self._marks = np.frombuffer(self._masks, np.bool_)
        self._mask_starts = np.arange(0, len(self._marks), self._own.actions)
        self._workers: list[Worker] = []
        self._decisions = 0  # The workers'.
        self._sample: list[bytes] = []  # Their part of the next one.

    @property
    def decisions(self) -> int:
        return self._own.decisions + self._decisions

    @property
    def started(self) -> bool:
        return self._own.started

    def reset(self, seed: int, observations: memoryview) -> Rows:
        if not self._workers:
            self._workers = [
                Worker(partial(Share, loop), shared, self._masks)
                for loop, shared in zip(self._others, self._shared, strict=True)
            ]
        self._own.samples = 0
        return self._play("reset", lambda _: (seed,), observations)

    def step(self, actions: bytes, skip: bytes, observations: memoryview) -> Rows:
        def share(loop: Loop) -> tuple[bytes, bytes]:
            end = loop.first + loop.size
            return actions[8 * loop.first : 8 * end], skip[loop.first : end]

        if not self._own.forfeits and not self._all_legal(actions):
            self._own.check(*share(self._own))
            for worker, loop in zip(self._workers, self._others, strict=True):
                self._one(worker, "call", "check", *share(loop))
        return self._play("step", share, observations)

    def _all_legal(self, actions: bytes) -> bool:
        """By our copy of the masks, so that no game moves before a worker has refused."""
        ids = np.frombuffer(actions, "<u8")
        if ids.max() >= self._own.actions:
            return False
        return bool(self._marks[self._mask_starts + ids.view("<i8")].all())

    def _play(self, method: str, share: Callable[[Loop], Any], observations: memoryview) -> Rows:
        own = partial(getattr(self._own, method), *share(self._own), observations)
        asked = [(self._own.samples + 1, method, *share(loop)) for loop in self._others]
        rows, *replies = self._all(own, "play", asked)
        theirs, decisions, self._sample = map(list, zip(*replies, strict=True))
        self._decisions += sum(decisions)
        for loop, shared in zip(self._others, self._shared, strict=True):
            start = loop.first * self._width
            observations[start : start + len(shared)] = memoryview(shared).cast("B")
        self._marks.data.cast("B")[: len(rows.masks)] = rows.masks
        *columns, games = zip(rows[1:], *theirs, strict=True)
        finished = Finished(self._own, {i: game for part in games for i, game in part.items()})
        return Rows._make([bytearray(self._masks), *map(bytearray().join, columns), finished])

    def sample_actions(self) -> bytearray:
        self._own.samples += 1
        theirs, self._sample = self._sample, []
        if not theirs:
            return self.each("sample", self._own.samples)
        return bytearray().join([self._own.sample(self._own.samples), *theirs])

    def each(self, method: str, *arguments: object) -> bytearray:
        own = partial(self._own.each, method, *arguments)
        asked = [("each", method, *arguments)] * len(self._workers)
        return bytearray().join(self._all(own, "call", asked))

    def game(self, index: int) -> Game:
        for worker, loop in zip(self._workers, self._others, strict=True):
            if loop.first <= index < loop.first + loop.size:
                game: Game = self._one(worker, "game", index)
                return game
        return self._own.game(index)

    def _all(self, own: Callable[[], Any], method: str, arguments: list[Any]) -> list[Any]:
        try:
            for worker, each in zip(self._workers, arguments, strict=True):
                worker.ask(method, *each)
            return [own(), *[worker.answer() for worker in self._workers]]
        except BaseException:  # Some games have moved on, and some answers are still unread.
            self.close()
            raise

    def _one(self, worker: Worker, method: str, *arguments: object) -> Any:
        try:
            worker.ask(method, *arguments)
            return worker.answer()
        except (KeyboardInterrupt, ChildProcessError):
            self.close()
            raise

    def close(self) -> None:
        self._own.close()
        for worker in self._workers:
            worker.close()
        self._workers = []

    def __reduce__(self) -> NoReturn:
        raise TypeError("a BatchEnv with workers cannot be copied or pickled; use workers=1")
