import copy
import pickle

import numpy as np
import pytest

import nemesis_env
from nemesis_env import BatchEnv, IllegalActionError


def games_of(batch):
    return [batch.game(index) for index in range(batch.num_envs)]


@pytest.mark.parametrize("options", [{}, {"players": 1}, {"players": 5, "reward": "shaped"}])
def test_a_batch_matches_separate_games_and_restarts_each_at_once(kit, options):
    batch = BatchEnv(kit.name, num_envs=11, seed=0, **options)
    step = batch.reset()
    envs = [nemesis_env.env(kit.name, **options) for _ in range(11)]
    for env, game in zip(envs, games_of(batch), strict=True):
        env.reset(seed=game.seed)
    finished, owed = 0, np.zeros_like(step.rewards)
    while finished < 5:
        states = batch.state()
        for index, env in enumerate(envs):
            seen = env.last()[0]
            assert step.player[index] == env.game.current_player
            assert (step.observation[index] == seen["observation"]).all()
            assert (step.action_mask[index] == seen["action_mask"]).all()
            assert (states[index] == env.state()).all()
        actions = batch.sample_actions()
        step = batch.step(actions)
        for index, env in enumerate(envs):
            env.step(actions[index])
            game = env.game
            # A batch pays at once what PettingZoo keeps until the seat is asked.
            paid = np.array(list(env.rewards.values()))
            owed[index] += step.rewards[index] - paid
            assert owed[index, (paid != 0) | game.is_over] == pytest.approx(0, abs=1e-5)
            assert step.done[index] == game.is_over == (index in step.finished)
            assert step.seed[index] == (game.seed if game.is_over else -1)
            if game.is_over:
                finished += 1
                assert step.finished[index] == game
                env.reset(seed=batch.game(index).seed)


@pytest.mark.parametrize("options", [{"players": 5}, {"mode": "coop", "bots": {1: "random"}}])
def test_an_observation_that_is_kept_between_decisions_is_never_stale(kit, options):
    batch = BatchEnv(kit.name, num_envs=20, seed=0, **options)
    step, random = batch.reset(), np.random.default_rng(0)
    for _ in range(300):
        advised = random.random(20) < np.linspace(0, 1, 20)
        actions = np.where(advised, batch.advice("heuristic"), batch.sample_actions())
        step = batch.step(actions, skip=step.done)
        # A state is always written afresh, and begins with the observation.
        assert (batch.state()[:, : step.observation.shape[1]] == step.observation).all()


def test_a_seat_that_left_early_is_reported_and_paid_when_others_end_the_game(kit):
    batch = BatchEnv(kit.name, num_envs=2, seed=0, players=3)
    batch.reset()
    batch._loop.game(1).table = kit.winning_position().table
    while not (step := batch.step(batch.sample_actions())).done[1]:
        assert not step.rewards[1].any()
    assert step.rewards[1].tolist() == [1, 0, 0]
    assert step.winners[1].tolist() == [True, False, False]
    assert tuple(step.survivors[1].nonzero()[0]) == step.finished[1].survivors


def test_a_slots_games_depend_on_the_seed_and_not_on_the_batch_size(kit):
    small, large, other = (
        BatchEnv(kit.name, num_envs=n, seed=s) for n, s in [(2, 1), (5, 1), (2, 2)]
    )
    for batch in (small, large, other):
        batch.reset()
        for _ in range(300):
            batch.step(batch.sample_actions())
    assert games_of(small) == games_of(large)[:2]
    assert len({game.seed for game in games_of(large) + games_of(other)}) == 7


def test_each_reset_deals_new_games_unless_it_repeats_the_seed(kit):
    batch = BatchEnv(kit.name, num_envs=1, seed=0)
    deals = [batch.reset(seed) and batch.game(0).seed for seed in (None, None, None, 0, None)]
    assert len(set(deals[:3])) == 3
    assert deals[3:] == deals[:2]


def test_arrays_are_the_callers_unless_buffers_are_reused(kit):
    fresh, reusing = (
        BatchEnv(kit.name, num_envs=3, seed=0, reuse_buffers=r) for r in (False, True)
    )
    kept, overwritten = fresh.reset(), reusing.reset()
    before = kept.observation.copy()
    for _ in range(30):
        actions = fresh.sample_actions()
        step, same = fresh.step(actions), reusing.step(actions)
        assert (step.observation == same.observation).all()
        assert (step.action_mask == same.action_mask).all()
    assert (kept.observation == before).all()
    assert np.shares_memory(overwritten.observation, same.observation)
    assert all(array.flags.writeable for array in (*step[:-1], actions, fresh.state()))


def test_bots_fill_their_seats_and_every_seat_is_still_paid(kit):
    batch = BatchEnv(
        kit.name, num_envs=4, seed=0, bots={0: "random", 1: "random", 3: "random"}, reward="shaped"
    )
    step, totals, checked = batch.reset(), np.zeros((4, 4)), 0

    def scores(game):
        progress = [game.definition.progress(game.table, seat) for seat in range(4)]
        return np.add(progress, [seat in game.winners for seat in range(4)])

    for _ in range(200):
        assert (step.player == 2).all()
        assert batch.view(0).seat == 2
        step = batch.step(batch.sample_actions())
        totals += step.rewards
        for index, game in step.finished.items():
            dealt = nemesis_env.new_game(seed=game.seed, **game.options.as_dict())
            assert totals[index] == pytest.approx(scores(game) - scores(dealt), abs=1e-5)
            totals[index] = 0
            checked += 1
    assert checked >= 5


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda a: np.append(a[:-1], 3), r"in game 2 of the batch, action 3 \(pass\) is illegal"),
        (lambda a: np.append(a[:-1], -1), "ids run from 0"),
        (lambda a: a + 2**32, "ids run from 0"),
        (lambda a: a[:-1], r"shape \(3,\), not \(2,\)"),
        (lambda a: a[:, None], r"not \(3, 1\)"),
        (lambda a: a.astype(float), "must be integers, not float64"),
        (lambda a: a.astype(bool), "must be integers"),
        (lambda a: [*a[:-1], None], "must be integers"),
    ],
)
def test_one_bad_action_leaves_the_whole_batch_as_it_was(kit, spoil, message):
    batch = BatchEnv(kit.name, num_envs=3, seed=0)
    batch.reset()
    before = games_of(batch)
    with pytest.raises(IllegalActionError, match=message):
        batch.step(spoil(batch.sample_actions()))
    assert games_of(batch) == before


@pytest.mark.parametrize(
    "convert", [list, lambda a: a.astype(np.uint16), lambda a: a.astype(">i4")]
)
def test_high_action_ids_survive_any_integer_array(kit, convert):
    batch, twin = (BatchEnv(kit.name, num_envs=3, players=1, seed=0) for _ in "ab")
    twin.reset()
    masks = batch.reset().action_mask
    while (actions := np.array([mask.nonzero()[0][-1] for mask in masks])).max() <= 255:
        twin.step(actions)
        masks = batch.step(actions).action_mask
    assert (batch.step(convert(actions)).observation == twin.step(actions).observation).all()


def test_a_forfeit_ends_only_its_own_game(kit):
    batch = BatchEnv(kit.name, num_envs=2, seed=0, on_illegal="forfeit")
    quitter = batch.reset().player[1]
    step = batch.step([batch.sample_actions()[0], 3])
    assert step.done.tolist() == [False, True]
    assert step.finished[1].fate(quitter).result == "forfeit"


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda b: pickle.loads(pickle.dumps(b))])
def test_a_copied_batch_plays_on_alike(kit, duplicate):
    batch = BatchEnv(kit.name, num_envs=2, seed=0, bots={1: "random"}, reward="shaped")
    batch.reset()
    batch.step(batch.sample_actions())
    twin = duplicate(batch)
    for _ in range(200):
        steps = [each.step(each.sample_actions()) for each in (batch, twin)]
        assert (steps[0].rewards == steps[1].rewards).all()
    assert games_of(batch) == games_of(twin)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"num_envs": 0}, "num_envs must be an integer from 1 to 262144"),
        ({"num_envs": 10**9}, "num_envs must be"),
        ({"bots": "random"}, "bots must map seats to names"),
        ({"bots": {1: "clever"}}, "must be one of 'random'"),
        ({"bots": dict.fromkeys(range(4), "random")}, "at least one seat"),
    ],
)
def test_bad_options_are_refused(options, message):
    with pytest.raises(ValueError, match=message):
        BatchEnv(**options)


def test_a_batch_must_be_reset_first():
    with pytest.raises(RuntimeError, match=r"call reset\(\)"):
        BatchEnv(num_envs=1).step([0])


def test_the_count_of_decisions_includes_the_bots_and_leaves_out_skipped_games():
    asked = []

    class Counted:
        def act(self, view):
            asked.append(view.seat)
            return view.legal_actions[0]

    batch = BatchEnv(num_envs=3, seed=0, bots={0: Counted, 2: Counted})
    batch.reset()
    skipped = batch.game(1)
    for _ in range(10):
        batch.step(batch.sample_actions(), skip=[False, True, False])
    assert batch.game(1) == skipped
    assert set(asked) == {0, 2}
    assert batch.decisions == 2 * 10 + len(asked)
