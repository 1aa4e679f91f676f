import random

import pytest
from support.payoffs import payoffs
from support.playing import winning_position

from nemesis_env import new_game
from nemesis_env.integrations.turns import Turns


def play(game):
    """Yields each mover, with what the step paid."""
    turns, rng = Turns(game), random.Random(0)
    while not game.is_over:
        yield game.current_player, turns.step(rng.choice(game.legal_actions()))


@pytest.mark.parametrize("seed", range(5))
def test_a_seat_is_paid_only_when_it_is_asked_again_and_loses_nothing(game, seed):
    engine, acted, totals = new_game(game, seed=seed, reward="shaped"), set(), [0.0] * 4
    for mover, paid in play(engine):
        acted.add(mover)
        assert list(paid) == ([0, 1, 2, 3] if engine.is_over else [engine.current_player])
        for seat, reward in paid.items():
            assert seat in acted or reward == 0
            totals[seat] += reward
    assert totals == pytest.approx(payoffs(engine))


def test_a_winner_who_left_early_is_paid_when_another_seat_ends_the_game():
    *_, (mover, paid) = play(winning_position())
    assert mover != 0
    assert paid == {0: 1, 1: 0, 2: 0}
