"""An object that lives in another process, and is called from this one."""

import multiprocessing
import pickle
import signal
import traceback
import weakref
from collections.abc import Callable
from contextlib import suppress
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any

import cloudpickle

SPAWN = multiprocessing.get_context("spawn")  # Forking is unsafe once torch has started threads.
_DIED = "a process that steps the games has died"
_GUARD = '; a script that starts workers needs `if __name__ == "__main__":`'


class Worker:
    """The object is `make(*shared)`. Each `ask` must be followed by one `answer`.

    The process ends when this is closed or dropped, or when our own process ends in any way.
    """

    def __init__(self, make: Callable[..., object], *shared: object) -> None:
        self._pipe, theirs = SPAWN.Pipe()
        recipe = cloudpickle.dumps(make)  # Unlike pickle, it carries a notebook's classes.
        process = SPAWN.Process(target=_serve, args=(theirs, *shared), daemon=True)
        with theirs:
            _start(process)
        self.close = weakref.finalize(self, _end, self._pipe, process)
        self._advice = _GUARD
        self._send(recipe)

    def ask(self, method: str, *arguments: object) -> None:
        self._send(pickle.dumps((method, arguments)))

    def answer(self) -> Any:
        """What the method returned. What it raised is raised here."""
        try:
            result = pickle.loads(self._pipe.recv_bytes())
        except (EOFError, ConnectionError):
            raise ChildProcessError(_DIED + self._advice) from None
        self._advice = ""
        if isinstance(result, Exception):
            raise result
        return result

    def _send(self, message: bytes) -> None:
        with suppress(ConnectionError):  # `answer` reports it.
            self._pipe.send_bytes(message)


def _start(process: BaseProcess) -> None:
    """It inherits a blocked SIGINT, so Ctrl-C during its imports prints no traceback."""
    resource_tracker.ensure_running()  # The first start would do this, and unblock the signal.
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        process.start()
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _end(pipe: Connection, process: BaseProcess) -> None:
    pipe.close()
    process.kill()
    process.join()


def _serve(pipe: Connection, *shared: object) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the caller to handle.
    with suppress(EOFError, ConnectionError):  # The caller has gone.
        recipe, served = pipe.recv_bytes(), None
        while True:
            method, arguments = pickle.loads(pipe.recv_bytes())
            try:
                served = served or pickle.loads(recipe)(*shared)
                reply = cloudpickle.dumps(getattr(served, method)(*arguments))
            except Exception as error:
                error.add_note(f"In a worker process:\n{traceback.format_exc()}")
                reply = cloudpickle.dumps(error)
            pipe.send_bytes(reply)
