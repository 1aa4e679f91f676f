import numpy as np
import pytest
from sb3_contrib import MaskablePPO
from sb3_contrib.common.maskable.evaluation import evaluate_policy
from stable_baselines3.common.env_util import make_vec_env
from stable_baselines3.common.vec_env import SubprocVecEnv, VecMonitor
from support.payoffs import Witness, episode_sums

from nemesis_env import load_bot
from nemesis_env.integrations.sb3 import NemesisVecEnv


def trained(env, steps, seed=0):
    model = MaskablePPO("MlpPolicy", env, n_steps=steps, batch_size=steps, n_epochs=1, seed=seed)
    return model.learn(steps * env.num_envs)


class Last:
    def act(self, view):
        return view.legal_actions[-1]


@pytest.mark.parametrize("opponents", ["random", ["random", Last, "random"]])
def test_the_buffer_holds_legal_actions_and_all_that_each_seat_was_owed(game, opponents):
    env = NemesisVecEnv(game, 4, opponents=opponents, reward="shaped")
    witness = Witness(env.games.batch)
    model = trained(VecMonitor(env), 400)
    buffer = model.rollout_buffer
    ends = np.vstack([buffer.episode_starts[1:], model._last_episode_starts])
    for slot in range(env.num_envs):
        stored = episode_sums(buffer.rewards[:, slot], ends[:, slot])
        assert stored == pytest.approx(witness.owed(slot), abs=1e-5)
    assert np.take_along_axis(buffer.action_masks, buffer.actions.astype(int), -1).all()
    assert len({seat for games in witness.games for _, seat in games}) > 1
    assert len(model.ep_success_buffer) == ends.sum()
    assert witness.saw_an_early_death


def test_a_win_against_the_heuristic_counts_as_a_success():
    env = NemesisVecEnv("lockdown", 1, opponents="heuristic", players=2, mode="coop")
    env.seed(0)
    env.reset()
    outcomes, bot = set(), load_bot("heuristic")
    for _ in range(3000):
        _, [reward], [done], [info] = env.step(np.array([bot.act(env.games.batch.view(0))]))
        if done:
            outcomes.add((reward, info["is_success"]))
            bot = load_bot("heuristic")
    assert outcomes == {(0, False), (1, True)}


def test_each_action_is_stored_with_the_observation_that_it_answered(game):
    stored = trained(NemesisVecEnv(game, 1), 150, seed=5).rollout_buffer
    env = NemesisVecEnv(game, 1)
    env.seed(5)
    observation = env.reset()
    for seen, action in zip(stored.observations, stored.actions, strict=True):
        assert (seen == observation[0]).all()
        observation = env.step(action.astype(int))[0]


def test_a_reloaded_model_is_evaluated_with_masks(game, tmp_path):
    trained(NemesisVecEnv(game, 2), 8).save(tmp_path / "model")
    env = VecMonitor(NemesisVecEnv(game, 2, reward="shaped"))
    witness = Witness(env.games.batch)
    mean, _ = evaluate_policy(MaskablePPO.load(tmp_path / "model"), env, n_eval_episodes=2)
    assert mean == pytest.approx((witness.owed(0)[0] + witness.owed(1)[0]) / 2, abs=1e-5)


def test_make_vec_env_trains_in_spawned_processes(game):
    env = make_vec_env(
        f"nemesis_env:nemesis/{game}-v0",
        n_envs=2,
        vec_env_cls=SubprocVecEnv,
        vec_env_kwargs={"start_method": "spawn"},
    )
    try:
        assert len(trained(env, 300).ep_info_buffer) >= 2
    finally:
        env.close()


def test_the_docs(run_snippets):
    names = run_snippets("Stable-Baselines3")
    assert names["model"].num_timesteps == 4096
    assert len(names["observations"]) == 2


def test_the_benchmark(check_benchmark):
    check_benchmark("sb3")


def test_the_example(check_example):
    check_example("sb3_ppo.py")
