"""Getting games played by a worker, whatever its bots do to it."""

import threading

from nemesis_env.arena.loop import NO_CALL, read_mark
from nemesis_env.arena.match import Match
from nemesis_env.arena.process import WorkerLostError, WorkerProcess
from nemesis_env.arena.rows import CRASH, Forfeit, Played, Task
from nemesis_env.arena.worker import Loaded
from nemesis_env.folders import changes

MAX_ACCIDENTS = 3


class Referee:
    """Owns one worker at a time. Only `stop` may be called from a second thread."""

    def __init__(self, match: Match) -> None:
        self.match = match
        self.expected: Loaded | None = None  # What every worker of the match must have loaded.
        self._stop = threading.Event()
        # Started now, so that several referees' workers do their imports at the same time.
        self._worker: WorkerProcess | None = WorkerProcess(match.time_limit, self._stop)
        self._ready = False

    def load(self) -> Loaded:
        """Raises ValueError for a bot that cannot be loaded."""
        self._ready_worker()
        assert self.expected is not None
        return self.expected

    def play(self, task: Task) -> list[Played]:
        """Games that cannot be played together without a forfeit are played singly."""
        played: list[Played] = []
        forfeits, together, accidents = dict(task.forfeits), task.together, 0
        suspects: set[tuple[int, int]] = set()
        while left := task.games[len(played) :]:
            worker = self._ready_worker()
            worker.send(Task(left, together, forfeits, task.record))
            try:
                while len(played) < len(task.games) and (games := worker.receive()):
                    played += games
            except WorkerLostError as lost:
                self.close()
                number, seat, decision = read_mark(lost.mark)
                known = forfeits.get((number, seat))
                if self._accident(lost) or (known and known.decision <= decision):
                    accidents += 1
                    if accidents == MAX_ACCIDENTS:
                        raise ChildProcessError(
                            f"a worker was lost {accidents} times in games {left[0]} to "
                            f"{left[-1]}, with no bot to blame: {lost}"
                        ) from None
                    continue
                if lost.killed and (number, seat) not in suspects:
                    suspects.add((number, seat))  # If it was the bot, it will happen again.
                    continue
                if not together:
                    forfeits[number, seat] = Forfeit(lost.kind, decision, str(lost))
            together = False
        return played

    def stop(self) -> None:
        self._stop.set()

    def close(self) -> None:
        if self._worker is not None:
            self._worker.close()
        self._worker, self._ready = None, False

    def _accident(self, lost: WorkerLostError) -> bool:
        """A built-in bot does not kill its process, so something else must have."""
        if lost.mark == NO_CALL:
            return True
        number, seat, _ = read_mark(lost.mark)
        return lost.kind == CRASH and self.match.entrants[self.match.seating(number)[seat]].built_in

    def _ready_worker(self, tries: int = MAX_ACCIDENTS) -> WorkerProcess:
        if self._worker is None:
            self._worker = WorkerProcess(self.match.time_limit, self._stop)
        if not self._ready:
            self._worker.send(self.match)
            try:
                loaded = self._worker.receive()
            except WorkerLostError as lost:
                if lost.killed and tries > 1:
                    self.close()
                    return self._ready_worker(tries - 1)
                raise ValueError(f"cannot load {', '.join(self.match.bots)}: {lost}") from None
            self.expected = self.expected or loaded
            if changed := changes(self.expected.versions, loaded.versions):
                raise ValueError(f"a worker found another version of the {', '.join(changed)}")
            self._ready = True
        return self._worker
