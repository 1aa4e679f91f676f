import multiprocessing
import os
import signal
from collections import Counter

import numpy as np
import pytest
from sb3_contrib.common.maskable.utils import get_action_masks
from support.runs import tiny

import nemesis_env
from nemesis_env.games import GAMES
from nemesis_training.league import lineups
from nemesis_training.trainer import train
from nemesis_training.vec_env import SelfPlayEnv

MIXED = {"league": {"past": 0.25, "snapshots": 3, "bots": {"heuristic": 0.5}}, "ppo.n_envs": 16}


def random_actions(env, random):
    return (random.random(env.action_masks().shape) * env.action_masks()).argmax(1)


def test_the_tables_are_shared_out_and_the_learner_takes_each_seat_equally():
    tables = Counter()
    for lineup in lineups(tiny(MIXED)):
        tables[lineup.learners, *lineup.bots.values()] += lineup.tables
        assert not set(lineup.bots) & set(lineup.learners)
    against_bots = {((seat,), *["heuristic"] * 3): 2 for seat in range(4)}
    assert tables == against_bots | {((seat,),): 1 for seat in range(4)} | {((0, 1, 2, 3),): 4}


def test_the_vec_env_gives_the_masks_and_the_movers_rewards():
    env, random = SelfPlayEnv(tiny(), 0), np.random.default_rng(0)
    env.reset()
    for _ in range(30):
        (batch,), movers = env.tables.batches, env.latest.player
        masks = [batch.view(slot).action_mask for slot in range(8)]
        assert np.array_equal(get_action_masks(env), masks)
        _, rewards, _, _ = env.step(random_actions(env, random))
        assert rewards.tolist() == [env.latest.rewards[i, movers[i]] for i in range(8)]


def test_with_the_shaping_faded_out_only_wins_are_paid():
    env, wins = SelfPlayEnv(tiny({"imitation.bot": "heuristic", "ppo.n_envs": 4}), 0), 0
    env.shaping = 0.0
    env.reset()
    while wins < 2:
        env.step(env.latest.advice)
        assert np.array_equal(env.latest.rewards, env.latest.winners)
        wins += env.latest.winners.sum()


def test_a_batchs_advice_is_what_the_bot_would_play_from_the_view():
    batch = nemesis_env.BatchEnv(num_envs=3, seed=1)
    bots = [nemesis_env.load_bot("heuristic") for _ in range(3)]
    batch.reset()
    for _ in range(100):
        advice = batch.advice("heuristic")
        assert advice.tolist() == [bot.act(batch.view(slot)) for slot, bot in enumerate(bots)]
        batch.step(advice)


@pytest.mark.parametrize("workers", [0, 2])
def test_a_mixed_league_trains(tmp_path, workers):
    status = train(tiny(MIXED, workers=workers, decisions=3000), tmp_path)
    assert 3000 <= status.decisions < 3016
    assert status.games > 0
    assert not multiprocessing.active_children()


def test_a_worker_that_is_still_starting_leaves_ctrl_c_to_the_trainer():
    before = signal.signal(signal.SIGINT, signal.default_int_handler)  # A job may ignore it.
    env = SelfPlayEnv(tiny(), 0, workers=1)
    signal.signal(signal.SIGINT, before)
    os.kill(multiprocessing.active_children()[0].pid, signal.SIGINT)
    assert len(env.reset()) == 8
    env.close()
    assert signal.SIGINT not in signal.pthread_sigmask(signal.SIG_BLOCK, [])


def test_a_dead_worker_is_an_error_and_not_a_hang():
    env = SelfPlayEnv(tiny(), 0, workers=1)
    env.reset()
    multiprocessing.active_children()[0].kill()
    with pytest.raises(ChildProcessError, match="has died"):
        env.step(env.action_masks().argmax(1))
    env.close()


@pytest.mark.parametrize("game", GAMES)
def test_an_appraisal_is_a_chance_that_is_higher_for_seats_that_go_on_to_win(game):
    batch = nemesis_env.BatchEnv(game, num_envs=32, seed=0)
    step, playing = batch.reset(), np.ones(32, bool)
    latest, won = np.zeros((32, 4)), np.zeros((32, 4), bool)
    while playing.any():
        chances = batch.appraisal()
        assert ((chances >= 0) & (chances <= 1)).all()
        latest[playing, step.player[playing]] = chances[playing]
        step = batch.step(batch.advice("heuristic"), skip=~playing)
        won |= step.winners
        playing &= ~step.done
    assert latest[won].mean() > 2 * latest[~won].mean()
