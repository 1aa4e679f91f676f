"""Two copies of one bot must come out level, in real games."""

import numpy as np

from nemesis_env.arena import Match, Results, play_match
from nemesis_env.arena.loop import Clock
from nemesis_env.arena.rows import Task
from nemesis_env.arena.worker import Worker

COPIES = ["a=heuristic", "b=heuristic"]


def test_copies_of_a_bot_differ_in_luck_and_their_interval_usually_covers_zero():
    differences = []
    for seed in range(40):
        match = Match(
            [*COPIES, "random"], 80, seed=seed, schedule="field", players=2, rules="published"
        )
        results = Results(match)
        for games in Worker(match, Clock([0], 10)).play(Task(range(match.games), False, {})):
            results.add([row for game in games for row in game.seats])
        differences.append(results.differences()[0])
    assert np.mean([d.survival_rate != 0 for d in differences]) > 0.5
    # At 95%, more than 6 misses in 40 has a chance of 0.3%.
    assert sum(not low <= 0 <= high for low, high in [d.survival_rate_ci for d in differences]) <= 6


def test_the_built_in_bots_are_told_apart():
    results = play_match(Match(["heuristic", "random"], 400, players=1, rules="published"))
    (difference,) = results.differences()
    assert difference.survival_rate_ci[0] > 0
    assert results.ratings()["heuristic"] > 0 > results.ratings()["random"]
    assert not results.first_forfeits
