"""Recorded games for tests."""

import gzip
import json
import random
from functools import cache

import nemesis_env
from nemesis_env.replay import make_replay

NAMES = ["<script>alert(1)</script>", 'a "b" & c', "third"]
SEED = 7_654_321_987


def play_on(game, decisions=10**6, seed=0):
    rng = random.Random(seed)
    for _ in range(decisions):
        if game.is_over:
            break
        game.step(rng.choice(game.legal_actions()))
    return game


class Opinionated:
    """Says that each legal action is half as likely as the one before."""

    def act(self, view):
        return view.legal_actions[0]

    def explain(self, view):
        return {action: 0.5 ** (n + 1) for n, action in enumerate(view.legal_actions)}, 0.625


@cache
def recorded(name):
    """A whole game of three, in which seat 1 explains itself, and its replay. Change neither."""
    game = nemesis_env.new_game(name, players=3, seed=SEED, log=True)
    game.record(NAMES, [None, Opinionated(), None])
    return game, make_replay(play_on(game))


def rewritten(replay, path, **changes):
    """The path of the replay's file, with some of its keys changed."""
    replay.save(path)
    record = json.loads(gzip.decompress(path.read_bytes())) | changes
    path.write_bytes(gzip.compress(json.dumps(record).encode()))
    return path
