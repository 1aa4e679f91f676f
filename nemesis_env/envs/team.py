"""A batch's games, shared out between this process and workers."""

import pickle
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from itertools import pairwise
from typing import Any, NoReturn

import cloudpickle
import numpy as np

from nemesis_env.core.game import Game
from nemesis_env.envs.loop import Loop, Rows
from nemesis_env.envs.worker import SPAWN, Worker


class Finished(Mapping[int, Game]):
    """A worker's game is unpickled only when it is read: that costs as much as 20 decisions."""

    def __init__(self, games: dict[int, Any]) -> None:
        self._games: dict[int, Game | bytes] = games

    def __getitem__(self, index: int) -> Game:
        game = self._games[index]
        if not isinstance(game, Game):
            self._games[index] = pickle.loads(game)
            return self[index]
        return game

    def __iter__(self) -> Iterator[int]:
        return iter(self._games)

    def __len__(self) -> int:
        return len(self._games)


class Share:
    """A worker's games. Its observations go into memory that it shares with the team."""

    def __init__(self, loop: Loop, observations: Any) -> None:
        self.loop, self.observations = loop, memoryview(observations).cast("B")
        # A recorded game holds its bots, which may be a notebook's.
        self.pack = cloudpickle.dumps if loop.names else pickle.dumps

    def play(self, method: str, *arguments: object) -> tuple[Rows, int]:
        rows = getattr(self.loop, method)(*arguments, self.observations)
        for index, game in rows.finished.items():
            rows.finished[index] = self.pack(game)
        return rows, self.loop.decisions

    def call(self, method: str, *arguments: object) -> object:
        return getattr(self.loop, method)(*arguments)

    def game(self, index: int) -> bytes:
        packed: bytes = self.pack(self.loop.game(index))
        return packed


class Team:
    """Stands in for one `Loop`. This process plays the first share itself."""

    def __init__(self, make_loop: Callable[[int, int], Loop], games: int, workers: int) -> None:
        cuts = [games * share // workers for share in range(workers + 1)]
        self._own, *self._others = [make_loop(a, b - a) for a, b in pairwise(cuts)]
        self._width = self._own.definition.observation.size
        self._shared = [SPAWN.RawArray("B", loop.size * self._width) for loop in self._others]
        self._workers: list[Worker] = []
        self._decided = [0] * len(self._others)  # By the workers now running,
        self._earlier = 0  # and by those that were ended.
        self._masks = np.zeros((0, 0), np.bool_)

    @property
    def decisions(self) -> int:
        return self._own.decisions + sum(self._decided) + self._earlier

    @property
    def started(self) -> bool:
        return self._own.started

    def reset(self, seed: int, observations: memoryview) -> Rows:
        if not self._workers:
            shares = zip(self._others, self._shared, strict=True)
            self._workers = [Worker(partial(Share, loop), shared) for loop, shared in shares]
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
        games, width = self._masks.shape
        return bool(ids.max() < width and self._masks[np.arange(games), ids].all())

    def _play(self, method: str, share: Callable[[Loop], Any], observations: memoryview) -> Rows:
        own = partial(getattr(self._own, method), *share(self._own), observations)
        rows, *replies = self._all(own, "play", [(method, *share(loop)) for loop in self._others])
        theirs, self._decided = map(list, zip(*replies, strict=True))
        for loop, shared in zip(self._others, self._shared, strict=True):
            start = loop.first * self._width
            observations[start : start + len(shared)] = memoryview(shared).cast("B")
        *columns, games = zip(rows, *theirs, strict=True)
        finished = Finished({index: game for part in games for index, game in part.items()})
        joined = Rows._make([*map(bytearray().join, columns), finished])
        actions = len(self._own.definition.action_names)
        self._masks = np.frombuffer(bytes(joined.masks), np.bool_).reshape(-1, actions)
        return joined

    def each(self, method: str, *arguments: object) -> bytearray:
        own = partial(self._own.each, method, *arguments)
        asked = [(method, *arguments)] * len(self._workers)
        return bytearray().join(self._all(own, "call", asked))

    def game(self, index: int) -> Game:
        for worker, loop in zip(self._workers, self._others, strict=True):
            if loop.first <= index < loop.first + loop.size:
                game: Game = pickle.loads(self._one(worker, "game", index))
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
        self._earlier += sum(self._decided)
        self._decided = [0] * len(self._others)

    def __reduce__(self) -> NoReturn:
        raise TypeError("a BatchEnv with workers cannot be copied or pickled; use workers=1")
