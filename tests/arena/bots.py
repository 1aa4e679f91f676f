"""Bots for the arena's tests, loaded as bots.py:Class."""

import ctypes
import os
import random
import resource
import signal
import subprocess
import sys
import time
from pathlib import Path

import numpy as np


class Seeded:
    def reset(self, seat, seed):
        self.seat, self.random, self.moves = seat, random.Random(seed), 0

    def act(self, view):
        self.moves += 1
        return self.random.choice(view.legal_actions)


class Careless:
    """Draws on the global generators, and never seeds them."""

    def act(self, view):
        legal = view.legal_actions
        return legal[(random.randrange(99) + np.random.randint(99)) % len(legal)]


class Unrepeatable:
    def act(self, view):
        return random.SystemRandom().choice(view.legal_actions)


class Faulty(Careless):
    """Fails at its third decision, in seat 1 alone."""

    def reset(self, seat, seed):
        self.seat, self.moves = seat, 0

    def act(self, view):
        action = super().act(view)
        self.moves += 1
        return self.fail(view) if (self.seat, self.moves) == (1, 3) else action


class Raises(Faulty):
    def fail(self, view):
        raise RuntimeError("no <b>idea</b>")


class Exits(Faulty):
    def fail(self, view):
        sys.exit(3)


class Illegal(Faulty):
    def fail(self, view):
        return view.action_mask.argmin()


class MisstepsInItsSearch(Faulty):
    def fail(self, view):
        view.sample_game(0).step(-1)


class Silent(Faulty):
    def fail(self, view):
        return None


class Spins(Faulty):
    def fail(self, view):
        while True:
            pass


class HangsInC(Faulty):
    def fail(self, view):
        ctypes.PyDLL(None).sleep(3600)  # PyDLL keeps the interpreter's lock.


class Quits(Faulty):
    def fail(self, view):
        os._exit(0)


class Segfaults(Faulty):
    def fail(self, view):
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        ctypes.string_at(0)


class Killed(Faulty):
    def fail(self, view):
        os.kill(os.getpid(), signal.SIGKILL)


class BadReset(Careless):
    def reset(self, seat, seed):
        if seat == 1:
            raise KeyError(seat)


class HangsInReset(Careless):
    def reset(self, seat, seed):
        time.sleep(3600 * (seat == 1))


class HangsInInit(Careless):
    def __init__(self):
        time.sleep(3600)


class Blocks(Seeded):
    """While a file named `block` exists, its 20th game starts a child process and hangs in C."""

    games = 0

    def reset(self, seat, seed):
        super().reset(seat, seed)
        Blocks.games += 1
        if Blocks.games == 20 and Path("block").exists():
            subprocess.Popen(["sleep", "3600"])
            Path("blocked").touch()
            ctypes.PyDLL(None).sleep(3600)


class Batched(Seeded):
    """Its choices depend on what else is in the batch, as a network's can."""

    def act_batch(self, views):
        return [view.legal_actions[len(views) % 2 - 1] for view in views]


class BatchRaises(Batched):
    def act_batch(self, views):
        if any(view.seat == 1 for view in views):
            self.fail()
        return super().act_batch(views)

    def fail(self):
        raise RuntimeError("not seat 1")


class BatchQuits(BatchRaises):
    def fail(self):
        os._exit(1)


class BatchTooShort(Batched):
    def act_batch(self, views):
        return super().act_batch([view for view in views if view.seat != 1])


def _signal_once():
    """As if someone else had sent it."""
    if Path("signal").exists():
        number = int(Path("signal").read_text())
        Path("signal").unlink()
        os.kill(os.getpid(), number)


class Bystander(Careless):
    def act(self, view):
        _signal_once()
        return super().act(view)


class BatchBystander(Batched):
    def act_batch(self, views):
        _signal_once()
        return super().act_batch(views)
