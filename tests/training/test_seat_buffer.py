import numpy as np
import pytest

from nemesis_training.buffer import SeatBuffer
from nemesis_training.config import parse_config
from nemesis_training.tables import Moment
from nemesis_training.vec_env import SelfPlayEnv

RANDOM = np.random.default_rng(0)


def moment(player, tag=0, rewards=(0, 0, 0), done=False, learners=(1, 1, 1)):
    """A batch of one three-seat game, whose observation is the single byte `tag`."""
    return Moment(
        observation=np.array([[tag]], np.uint8),
        action_mask=np.ones((1, 2), bool),
        player=np.array([player]),
        advice=np.array([tag]),
        learners=np.array([learners], bool),
        rewards=np.array([rewards], np.float32),
        done=np.array([done]),
        winners=None,
        survivors=None,
    )


def rollout(buffer, decisions, learners=(1, 1, 1)):
    """Play (tag, seat, value, rewards, done) rows; return {tag: (advantage, return)}."""
    buffer.start_rollout()
    for tag, seat, value, rewards, done in decisions:
        buffer.add(
            moment(seat, tag, learners=learners), [0], [value], [0.0], moment(0, 0, rewards, done)
        )
    buffer.compute_advantages()
    (batch,) = buffer.get(100, RANDOM, "cpu")
    assert batch.advice.tolist() == batch.observations[:, 0].tolist()
    columns = batch.observations[:, 0], batch.advantages, batch.returns
    rows = list(zip(*(column.tolist() for column in columns), strict=True))
    learned = {tag: (advantage, return_) for tag, advantage, return_ in rows}
    assert len(learned) == len(rows)
    return learned


def test_advantages_follow_each_seats_own_decisions():
    buffer = SeatBuffer(moment(0), steps=6, gamma=0.5, gae_lambda=0.5)
    learned = rollout(
        buffer,
        [
            (1, 0, 1.0, (1, 0, 0), False),
            (2, 1, 2.0, (2, 0, 0), False),  # Seat 0 is paid on seat 1's move.
            (3, 0, 4.0, (0, 1, 0), False),
            (4, 2, 1.0, (0, 0, -1), False),  # Seat 2 is knocked out.
            (5, 1, 6.0, (8, 2, 4), True),  # Seat 1 ends the game, and all three are paid.
            (6, 0, 9.0, (9, 9, 9), False),  # The next game must not reach back into this one.
        ],
    )
    # 3: 8 - 4 = 4.    1: (1 + 2) + 0.5 * 4 - 1 + 0.25 * 4 = 5.
    # 5: 2 - 6 = -4.   2: 1 + 0.5 * 6 - 2 + 0.25 * -4 = 1.      4: (-1 + 4) - 1 = 2.
    assert learned == {1: (5, 6), 2: (1, 3), 3: (4, 8), 4: (2, 3), 5: (-4, 2)}


def test_a_seat_that_leaves_in_one_rollout_is_paid_two_rollouts_later():
    buffer = SeatBuffer(moment(0), steps=3, gamma=0.5, gae_lambda=0.5)
    nothing = (0, 0, 0), False
    first = [(1, 2, 1.0, (0, 0, 2), False), (2, 0, 1.0, *nothing), (3, 0, 4.0, (1, 0, 0), False)]
    assert rollout(buffer, first) == {2: (1, 2)}  # 0.5 * 4 - 1; decisions 1 and 3 are open.
    second = [(4, 0, 2.0, *nothing), (5, 0, 0.0, *nothing), (6, 0, 0.0, *nothing)]
    # 4: 0 - 2 = -2.   3: 1 + 0.5 * 2 - 4 + 0.25 * -2 = -2.5.
    assert rollout(buffer, second) == {3: (-2.5, 1.5), 4: (-2, 0), 5: (0, 0)}
    third = [(7, 1, 0.0, (3, 0, 5), True), (8, 2, 0.0, *nothing), (9, 1, 0.0, *nothing)]
    assert rollout(buffer, third) == {1: (6, 7), 6: (3, 3), 7: (0, 0)}


def test_a_past_selfs_decisions_are_not_learned_but_what_they_pay_the_learner_is():
    buffer = SeatBuffer(moment(0), steps=4, gamma=0.5, gae_lambda=0.5)
    decisions = [
        (1, 0, 1.0, (0, 0, 0), False),
        (2, 1, 0.0, (2, 7, 0), False),
        (3, 0, 4.0, (0, 0, 0), False),
        (4, 1, 0.0, (8, 7, 7), True),
    ]
    # 3: 8 - 4 = 4.    1: 2 + 0.5 * 4 - 1 + 0.25 * 4 = 4.
    assert rollout(buffer, decisions, learners=(1, 0, 0)) == {1: (4, 5), 3: (4, 8)}


def test_real_games_keep_every_reward_and_no_decision_of_a_dead_seat():
    env = SelfPlayEnv(parse_config({"minutes": 1, "reward": "shaped", "ppo": {"n_envs": 1}}), 3)
    env.reset()
    step, (batch,) = env.latest, env.tables.batches
    # With no discount and zero values, a return at lambda 0 is what the decision was paid.
    buffer = SeatBuffer(step, steps=16, gamma=1.0, gae_lambda=0.0)
    paid, latest, learned, games, steps_after_a_death = [], {}, [], 0, 0
    while games < 3:
        buffer.start_rollout()
        for _ in range(16):
            game, actions = batch.game(0), batch.sample_actions()
            dead = [seat for seat in range(4) if game.fate(seat).status == "dead"]
            assert step.player[0] not in dead
            steps_after_a_death += bool(dead)
            env.step(actions)
            before, step = step, env.latest
            buffer.add(before, actions, [0.0], [len(paid)], step)  # The log-probability is a tag.
            latest[before.player[0]] = len(paid)
            paid.append(0.0)
            for seat, decision in latest.items():
                paid[decision] += step.rewards[0, seat]
            if step.done[0]:
                games, latest = games + 1, {}
        buffer.compute_advantages()
        for rows in buffer.get(4, RANDOM, "cpu"):
            assert rows.masks[range(len(rows.actions)), rows.actions].all()
            learned += zip(rows.log_probs.tolist(), rows.returns.tolist(), strict=True)
    closed = [decision for decision in range(len(paid)) if decision not in latest.values()]
    assert steps_after_a_death > 16
    assert [tag for tag, _ in sorted(learned)] == closed
    assert [r for _, r in sorted(learned)] == pytest.approx([paid[d] for d in closed], abs=1e-6)
