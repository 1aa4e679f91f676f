"""Random play through the public interface."""

import hashlib
import itertools
import os
import random
import subprocess
import sys
from pathlib import Path

import nemesis_env
from support.scene import Scene

ROOT = Path(__file__).parents[2]


def _tables(*variants):
    seatings = itertools.product(range(1, 6), ("competitive", "coop"), variants)
    return [{"players": players, "mode": mode, **variant} for players, mode, variant in seatings]


TABLES = _tables({"rules": "house"}, {"rules": "published"})
RETALIATION_TABLES = _tables({"game": "retaliation"}, {"game": "retaliation", "exertion": False})


def positions(seed, **options):
    """Yields one game, at each of its decisions in turn, while playing it out at random."""
    game = nemesis_env.new_game(seed=seed, **options)
    rng = random.Random(seed)
    while not game.is_over:
        yield game
        game.step(rng.choice(game.legal_actions()))


def mid_game(seed=0, decisions=40, **options):
    return next(itertools.islice(positions(seed, **options), decisions, None))


def sample(mask, rng):
    return int(rng.choice(mask.nonzero()[0]))


def trace_digest(games, tables=TABLES):
    """A digest of everything that the seats are shown in seeded games at every kind of table."""
    digest = hashlib.sha256()
    for seed in range(games):
        options = tables[seed % len(tables)]
        for number, game in enumerate(positions(seed, log=True, **options)):
            digest.update(game.state().tobytes() + repr(game.legal_actions()).encode())
            if number % 16 == 0:
                digest.update(game.determinize(number).state().tobytes())
        digest.update(repr((game.history(None), game.winners, game.survivors)).encode())
    return digest.hexdigest()


def run_from_source(code, **variables):
    """Runs code in a new process, on the interpreted engine of this checkout."""
    path = os.pathsep.join([str(ROOT), str(ROOT / "tests")])
    environment = os.environ | {"PYTHONPATH": path} | variables
    result = subprocess.run(
        [sys.executable, "-c", code], env=environment, capture_output=True, text=True, check=True
    )
    return result.stdout.split()


def winning_position():
    """Seat 0 is safe in the Bunker with its Objective met, and seat 1 is to act."""
    objectives = ["pers_expert"] * 3
    s = Scene("sentry", "hacker", "janitor", objectives=objectives, rules="house")
    s.put("sentry", 1)
    s.g.gate_open = s["sentry"].signal = True
    s["sentry"].knowledge = 8
    s.play("do:leave_by_rover")
    return s.game
