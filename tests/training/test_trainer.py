import json
import random
from functools import partial

import numpy as np
import pytest
import torch
from sb3_contrib import MaskablePPO
from sb3_contrib.common.maskable.utils import get_action_masks
from stable_baselines3.common.vec_env import SubprocVecEnv

import nemesis_env
from nemesis_env.bots.policy import load_policy
from nemesis_training import trainer
from nemesis_training.config import parse_config
from nemesis_training.trainer import POLICY_FILE, train
from nemesis_training.vec_env import SelfPlayEnv

TINY = {
    "reward": "shaped",
    "decisions": 1000,
    "threads": 1,
    "network": {"hidden": [16]},
    "ppo": {"n_envs": 8, "n_steps": 16, "batch_size": 64},
}


def tiny(**changes):
    return parse_config(TINY | changes)


def shaped_returns(bot, seat, games):
    """The seat's return among random players, on the same deals whatever the bot."""
    env = nemesis_env.SingleSeatEnv(seat=seat, reward="shaped")
    returns = np.zeros(games)
    for seed in range(games):
        env.reset(seed=seed)
        while not env.game.is_over:
            returns[seed] += env.step(bot.act(env.game.view(seat)))[1]  # Raises if illegal.
    return returns


def test_a_short_run_beats_random_play_from_every_seat(tmp_path):
    ppo = {"n_envs": 128, "n_steps": 32, "batch_size": 512, "learning_rate": 3e-3}
    network = {"hidden": [64], "precision": "float32"}
    train(tiny(decisions=400_000, network=network, ppo=ppo), tmp_path)
    for seat in range(4):
        trained = shaped_returns(nemesis_env.load_bot(tmp_path / POLICY_FILE), seat, 150)
        gain = trained - shaped_returns(nemesis_env.load_bot("random"), seat, 150)
        assert gain.mean() > 3 * gain.std() / np.sqrt(len(gain)), f"seat {seat}"


def test_one_seed_reproduces_a_run_and_global_generators_are_untouched(tmp_path):
    def generators():
        numpy_state = np.random.get_state()
        torch_state = torch.get_rng_state().tolist(), torch.get_num_threads()
        return random.getstate(), numpy_state[1].tolist(), numpy_state[2], torch_state

    files = []
    for name, seed in [("a", 2**62), ("b", 2**62), ("c", 1)]:
        torch.rand(1)
        before = generators()
        train(tiny(seed=seed), tmp_path / name)
        assert generators() == before
        files.append((tmp_path / name / POLICY_FILE).read_bytes())
    assert files[0] == files[1] != files[2]


@pytest.mark.parametrize("options", [{"players": 1}, {"players": 5, "mode": "coop"}])
def test_a_run_folder_records_what_was_trained(tmp_path, options):
    config, reports = tiny(**options), []
    status = train(config, tmp_path, reports.append)
    assert (status.decisions, status.fraction) == (1000, 1)
    assert [report.decisions for report in reports] == [*range(128, 1000, 128), 1000]
    assert {p.name for p in tmp_path.iterdir()} == {"config.json", "progress.csv", POLICY_FILE}
    assert parse_config(json.loads((tmp_path / "config.json").read_text())) == config
    header = load_policy(tmp_path / POLICY_FILE).header
    assert (header.decisions, header.options) == (1000, config.options.as_dict())


def test_a_time_limit_ends_the_run(tmp_path):
    assert train(tiny(decisions=None, minutes=0.001), tmp_path).fraction == 1
    assert (tmp_path / POLICY_FILE).exists()


@pytest.mark.parametrize("out", [".", POLICY_FILE])
def test_an_existing_run_is_never_overwritten(tmp_path, out):
    (tmp_path / POLICY_FILE).write_text("precious")
    with pytest.raises(ValueError, match="already exists"):
        train(tiny(), tmp_path / out)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["precious"]


@pytest.mark.parametrize(("stop", "saved"), [(KeyboardInterrupt, 384), (MemoryError, 256)])
def test_ctrl_c_keeps_the_policy_so_far_and_a_crash_the_last_saved(
    tmp_path, monkeypatch, stop, saved
):
    def report(status):
        if status.decisions == 384:
            raise stop

    monkeypatch.setattr(trainer, "SECONDS_BETWEEN_SAVES", -1)
    with pytest.raises(stop):
        train(tiny(), tmp_path, report)
    assert load_policy(tmp_path / POLICY_FILE).header.decisions == saved


def test_the_vec_env_gives_the_batchs_masks_and_the_movers_rewards():
    env = SelfPlayEnv(nemesis_env.BatchEnv(num_envs=4, seed=0, reward="shaped"))
    twin = nemesis_env.BatchEnv(num_envs=4, seed=0, reward="shaped")
    env.reset()
    step = twin.reset()
    for _ in range(30):
        assert np.array_equal(get_action_masks(env), step.action_mask)
        actions, movers = twin.sample_actions(), step.player
        step = twin.step(actions)
        observations, rewards, _, _ = env.step(actions)
        assert np.array_equal(observations, step.observation)
        assert rewards.tolist() == [step.rewards[i, movers[i]] for i in range(4)]


def test_stock_maskable_ppo_trains_in_spawned_processes():
    make = partial(nemesis_env.SingleSeatEnv, reward="shaped")  # It raises on an illegal action.
    envs = SubprocVecEnv([make, make], start_method="spawn")
    try:
        small = {"net_arch": [16]}
        model = MaskablePPO("MlpPolicy", envs, n_steps=64, n_epochs=1, policy_kwargs=small, seed=0)
        model.learn(256)
        observations, masks = envs.reset(), get_action_masks(envs)
    finally:
        envs.close()
    actions, _ = model.predict(observations, action_masks=masks)
    assert model.num_timesteps == 256
    assert masks[[0, 1], actions].all()
