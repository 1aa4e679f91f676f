"""Referees on a Ray cluster. Each is an actor with a worker process of its own."""

import logging
import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import ray
from ray.exceptions import RayError, RayTaskError

from nemesis_env.arena.match import Match
from nemesis_env.arena.referee import Referee
from nemesis_env.arena.rows import Played, Task
from nemesis_env.arena.worker import Loaded

RESTARTS = 3


class Parcel(NamedTuple):
    """What a node needs to play the match."""

    match: Match
    expected: Loaded
    files: dict[str, bytes]  # By bot.
    folder: str
    import_path: list[str]


class Actor:
    """It loads on its first task, so that a fault arrives as that task's own error."""

    def __init__(self, parcel: Parcel) -> None:
        self.parcel = parcel
        self.referee: Referee | None = None
        self.copies = tempfile.TemporaryDirectory()

    def play(self, task: Task) -> list[Played]:
        if self.referee is None:
            self.referee = self._start()
        return self.referee.play(task)

    def tidy(self) -> None:
        self.copies.cleanup()

    def _start(self) -> Referee:
        match, expected, files, folder, import_path = self.parcel
        if os.path.isdir(folder):  # Shared storage, where a bot finds the files beside it.
            os.chdir(folder)
        sys.path += import_path
        for name, content in files.items():
            entrant = match.entrants[name]
            named = str(entrant.file)
            path = Path(named)
            if not path.is_file() or path.read_bytes() != content:
                copy = Path(tempfile.mkdtemp(dir=self.copies.name), path.name)
                copy.write_bytes(content)
                source = str(entrant.source).replace(named, str(copy), 1)
                match.entrants[name] = entrant._replace(source=source)
        referee = Referee(match)
        referee.expected = expected
        return referee


class RemoteReferee:
    def __init__(self, parcel: Any) -> None:
        actor: Any = ray.remote(num_cpus=1, max_restarts=RESTARTS, max_task_retries=RESTARTS)(Actor)
        self.actor = actor.remote(parcel)
        self.busy = False

    def play(self, task: Task) -> list[Played]:
        self.busy = True
        try:
            played: list[Played] = ray.get(self.actor.play.remote(task))
        except RayTaskError as error:
            raise ChildProcessError(f"on a Ray node: {error.cause}") from error
        except RayError as error:
            raise ChildProcessError(f"a Ray actor was lost: {error}") from error
        self.busy = False
        return played

    def stop(self) -> None:
        if not self.busy:  # Killing it runs no clean-up.
            ray.wait([self.actor.tidy.remote()], timeout=1)
        ray.kill(self.actor)


@contextmanager
def remote_referees(
    address: str, jobs: int | None, match: Match, expected: Loaded
) -> Iterator[list[RemoteReferee]]:
    """One for each free CPU, up to `jobs`. A connection that the caller has made is left open."""
    with ExitStack() as held:
        if not ray.is_initialized():
            held.callback(ray.shutdown)
            ray.init(address, logging_level=logging.WARNING)
        cpus = max(1, int(ray.available_resources().get("CPU", 0)))
        files = {n: Path(bot.file).read_bytes() for n, bot in match.entrants.items() if bot.file}
        import_path = [os.path.abspath(entry) for entry in sys.path]
        parcel = ray.put(Parcel(match, expected, files, os.getcwd(), import_path))
        referees = [RemoteReferee(parcel) for _ in range(min(cpus, jobs or cpus, match.games))]
        for referee in referees:
            held.callback(referee.stop)
        yield referees
