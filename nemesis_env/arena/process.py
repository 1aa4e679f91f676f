"""Starting, watching and ending one worker process."""

import mmap
import multiprocessing
import os
import signal
import subprocess
import sys
import tempfile
import threading
import time
from concurrent.futures import CancelledError
from contextlib import ExitStack, suppress
from typing import Any

from nemesis_env.arena.loop import NO_CALL
from nemesis_env.arena.rows import CRASH, TIMEOUT
from nemesis_env.arena.sitting import MAX_TRACEBACK, overran
from nemesis_env.arena.worker import STACK_SIGNAL

POLL = 0.05
LOADING_LIMIT = 300.0  # Seconds, for imports and whatever else is not a call into a bot.
# The same for any number of jobs, because sums and sets come out differently under other values.
DEFAULTS = {"OMP_NUM_THREADS": "1", "PYTHONHASHSEED": "0"}
# Its input closes however we end. It then kills its group: the worker, and what a bot started.
GUARD = ["/bin/sh", "-c", "read _; kill -s KILL 0"]
# Those that people, schedulers and a kernel short of memory send.
KILLS = (signal.SIGHUP, signal.SIGINT, signal.SIGKILL, signal.SIGTERM)
# Not multiprocessing, which would run the caller's script again, and cannot see into a notebook.
WORKER = [sys.executable, "-P", "-u", "-c", "from nemesis_env.arena.worker import main; main()"]


class WorkerLostError(Exception):
    """The worker died, or was ended for hanging. `mark` is that of its last call."""

    def __init__(self, kind: str, mark: int, text: str, killed: bool) -> None:
        super().__init__(text)
        self.kind, self.mark = kind, mark
        self.killed = killed  # By a signal that may have come from outside.


class WorkerProcess:
    def __init__(self, time_limit: float, stop: threading.Event) -> None:
        self.time_limit, self.stop = time_limit, stop
        with ExitStack() as held, tempfile.TemporaryFile() as shared:
            shared.truncate(8)
            self.marks = memoryview(mmap.mmap(shared.fileno(), 0)).cast("q")
            self.stacks = held.enter_context(tempfile.TemporaryFile())
            self.connection, theirs = multiprocessing.Pipe()
            held.enter_context(self.connection)
            with theirs:
                guard = subprocess.Popen(GUARD, stdin=subprocess.PIPE, process_group=0)
                held.callback(guard.communicate)
                files = [theirs.fileno(), shared.fileno(), self.stacks.fileno()]
                path = os.pathsep.join(map(os.path.abspath, sys.path))
                self.process = subprocess.Popen(
                    [*WORKER, *map(str, files)],
                    stdin=subprocess.DEVNULL,
                    stdout=2,  # What a bot prints must not mix with the results.
                    pass_fds=files,
                    env={**DEFAULTS, **os.environ, "PYTHONPATH": path},
                    process_group=guard.pid,
                )
            held.callback(self.process.wait)
            held.callback(self.process.kill)
            self.close = held.pop_all().close

    def send(self, message: object) -> None:
        self.marks[0] = NO_CALL
        with suppress(ConnectionError):  # `receive` finds out why.
            self.connection.send(message)

    def receive(self) -> Any:
        """The worker's next message. Raises the error that it sent, or WorkerLostError."""
        mark, since = self.marks[0], time.monotonic()
        while not self.stop.is_set():
            if self.connection.poll(POLL):
                try:
                    message = self.connection.recv()
                except (EOFError, OSError):
                    raise self._died() from None
                if isinstance(message, Exception):
                    raise message
                return message
            if self.process.poll() is not None and not self.connection.poll():
                raise self._died()  # A child of the bot's still holds the connection open.
            limit = max(self.time_limit, LOADING_LIMIT) if mark == NO_CALL else self.time_limit
            now = time.monotonic()
            if self.marks[0] != mark:
                mark, since = self.marks[0], time.monotonic()
            elif now - since > limit + POLL:
                self.process.send_signal(STACK_SIGNAL)
                raise self._lost(TIMEOUT, mark, overran(limit))
        raise CancelledError

    def _died(self) -> WorkerLostError:
        code = self._wait()
        how = f"exited with code {code}" if code >= 0 else f"died: {signal.strsignal(-code)}"
        return self._lost(CRASH, self.marks[0], f"the bot's process {how}")

    def _lost(self, kind: str, mark: int, why: str) -> WorkerLostError:
        killed = -self._wait() in KILLS and kind == CRASH
        self.stacks.seek(0)
        lines = self.stacks.read(MAX_TRACEBACK).decode(errors="replace").splitlines()
        calls = [line for line in lines if line.startswith("  File")]
        ours = ("nemesis_env/arena/", "<string>")
        stack = [line for line in reversed(calls) if not any(part in line for part in ours)]
        heading = ["Stack (most recent call last):"] if stack else []
        return WorkerLostError(kind, mark, "\n".join([*heading, *stack, why]), killed)

    def _wait(self) -> int:
        with suppress(subprocess.TimeoutExpired):
            self.process.wait(1)
        self.process.kill()
        return self.process.wait()
