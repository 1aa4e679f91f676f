import gymnasium
import numpy as np
import pytest
from gymnasium.vector import AutoresetMode
from gymnasium.wrappers.vector import RecordEpisodeStatistics
from support.payoffs import Witness, episode_sums, random_actions

from nemesis_env import GAMES, IllegalActionError, SingleSeatVectorEnv

MODES = [AutoresetMode.NEXT_STEP, AutoresetMode.SAME_STEP]


def make(game="lockdown", num_envs=4, **options):
    return gymnasium.make_vec(f"nemesis/{game}-v0", num_envs, reward="shaped", **options)


def play(env, steps, seed=0):
    rng = np.random.default_rng(0)
    _, info = env.reset(seed=seed)
    for _ in range(steps):
        result = env.step(random_actions(info["action_mask"], rng))
        info = result[-1]
        yield result


class First:
    def reset(self, seat, seed):
        self.seat = seat

    def act(self, view):
        assert view.seat == self.seat
        return view.legal_actions[0]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("mode", MODES)
def test_each_seat_is_paid_what_the_engine_owes_it(game, mode):
    env = make(game, autoreset_mode=mode)
    assert isinstance(env, SingleSeatVectorEnv)
    assert env.metadata["autoreset_mode"] is mode
    witness = Witness(env.batch)
    observations, rewards, ends, truncations, _ = zip(*play(env, 500), strict=True)
    assert all(observation in env.observation_space for observation in observations)
    assert not np.any(truncations)
    for slot in range(env.num_envs):
        paid = episode_sums(np.array(rewards)[:, slot], np.array(ends)[:, slot])
        assert paid == pytest.approx(witness.owed(slot), abs=1e-5)
    assert {seat for games in witness.games for _, seat in games} == {0, 1, 2, 3}
    assert witness.saw_an_early_death


def test_by_default_a_game_ends_on_one_step_and_the_next_starts_on_another():
    env = make(num_envs=1)
    witness, steps = Witness(env.batch), play(env, 1000)
    observation, _, _, _, info = next(step for step in steps if step[2][0])
    (game, seat), waiting = witness.games[0][0], env.batch.game(0)
    assert (observation[0] == game.observe(seat)).all()
    assert (info["seat"][0], info["result"][0]) == (seat, game.fate(seat).result)
    assert env.action_masks().all()
    observation, reward, ended, _, info = env.step([-1])
    assert env.batch.game(0) == waiting
    assert (observation[0] == waiting.observe(info["seat"][0])).all()
    assert info["action_mask"][0].nonzero()[0].tolist() == waiting.legal_actions()
    assert (reward[0], ended[0]) == (0, False)


def test_on_the_same_step_the_old_game_is_in_the_info():
    env = make(num_envs=1, autoreset_mode="SameStep")
    witness = Witness(env.batch)
    observation, _, _, _, info = next(step for step in play(env, 1000) if step[2][0])
    game, seat = witness.games[0][0]
    assert (info["final_obs"][0] == game.observe(seat)).all()
    assert info["final_info"]["result"][0] == game.fate(seat).result
    assert (observation[0] == env.batch.view(0).observation).all()


def test_gymnasiums_own_statistics_agree():
    env = RecordEpisodeStatistics(make(num_envs=1))
    witness = Witness(env.unwrapped.batch)
    ended = sum(step[2][0] for step in play(env, 300))
    assert ended > 1
    assert list(env.return_queue) == pytest.approx(witness.owed(0), abs=1e-5)


def test_a_seed_fixes_the_games_and_arrays_are_the_callers():
    first, again, other = (np.array([s[0] for s in play(make(), 80, seed)]) for seed in (1, 1, 2))
    assert (first == again).all()
    assert (first != other).any()
    assert (first[0] != first[-1]).any()


@pytest.mark.parametrize("seat", [None, 2])
def test_any_bots_sit_clockwise_from_the_learner(seat):
    asked = set()

    class Left(First):
        def act(self, view):
            asked.add(view.seat)
            return super().act(view)

    env = make(num_envs=1, opponents=[Left, "random", First()], seat=seat)
    for seed in range(6):
        asked.clear()
        *_, info = list(play(env, 8, seed))[-1]
        assert asked == {(info["seat"][0] + 1) % 4}
        assert seat in (None, info["seat"][0])


def test_an_opponents_fault_never_hands_its_decision_to_the_caller():
    class Tires(First):
        tired = False

        def act(self, view):
            return -1 if self.tired else super().act(view)

    env = make(opponents=Tires)
    steps = play(env, 100)
    next(steps)
    Tires.tired = True
    with pytest.raises(RuntimeError, match="the opponent Tires failed: action -1"):
        list(steps)
    with pytest.raises(RuntimeError, match=r"call reset\(\)"):
        env.step(np.zeros(4, int))


def test_an_illegal_action_is_refused_or_forfeits():
    strict, lenient = make(), make(on_illegal="forfeit")
    illegal = strict.reset(seed=0)[1]["action_mask"].argmin(axis=1)
    with pytest.raises(IllegalActionError, match="in game 0 of the batch"):
        strict.step(illegal)
    lenient.reset(seed=0)
    assert lenient.step(illegal)[4]["result"].tolist() == ["forfeit"] * 4
    assert not lenient.step(illegal)[2].any()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"autoreset_mode": AutoresetMode.DISABLED}, "one of 'NextStep', 'SameStep'"),
        ({"opponents": ["random"]}, "a list of 3"),
        ({"opponents": dict}, "an opponent must be"),
        ({"seat": 4}, "seat must be"),
        ({"seed": 1}, r"reset\(seed"),
    ],
)
def test_bad_options_are_refused(options, message):
    with pytest.raises(ValueError, match=message):
        make(**options)


def test_a_partial_reset_is_refused():
    with pytest.raises(ValueError, match="no reset options"):
        make().reset(options={"reset_mask": np.ones(4, bool)})
