import json
import random
from functools import partial

import numpy as np
import pytest
import torch
from sb3_contrib import MaskablePPO
from sb3_contrib.common.maskable.utils import get_action_masks
from stable_baselines3.common.vec_env import SubprocVecEnv
from support.bot_games import decisions
from support.runs import StopAfter, log_of, tiny
from tensorboard.backend.event_processing.event_accumulator import EventAccumulator

import nemesis_env
from nemesis_env.bots.policy import load_policy
from nemesis_env.games import GAMES
from nemesis_env.replay import load_replay
from nemesis_training.folder import POLICY, saved_config
from nemesis_training.trainer import train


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
    ppo = {"n_envs": 128, "n_steps": 32, "batch_size": 512}
    network = {"width": 64, "depth": 2, "precision": "float32"}
    train(tiny(decisions=600_000, network=network, ppo=ppo), tmp_path)
    for seat in range(4):
        trained = shaped_returns(nemesis_env.load_bot(tmp_path / POLICY), seat, 300)
        gain = trained - shaped_returns(nemesis_env.load_bot("random"), seat, 300)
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
        files.append((tmp_path / name / POLICY).read_bytes())
    assert files[0] == files[1] != files[2]


def test_imitation_learns_the_bots_choices(tmp_path):
    def agreement(run):
        bot = nemesis_env.load_bot(run / POLICY)
        played = (entry for seed in range(4) for entry in decisions("heuristic", seed))
        return np.mean([bot.act(game.view(game.current_player)) == a for game, _, a in played])

    ppo = {"n_envs": 32, "n_steps": 32, "batch_size": 128, "learning_rate": 3e-3}
    plain = {"decisions": 40_000, "ppo": ppo, "network.width": 64}
    train(tiny(plain), tmp_path / "a")
    train(tiny(plain, imitation={"bot": "heuristic", "alone": 1.0}), tmp_path / "b")
    assert agreement(tmp_path / "b") > agreement(tmp_path / "a") + 0.15


def test_imitation_and_shaping_fade_out(tmp_path):
    imitation = {"bot": "heuristic", "alone": 0.2, "until": 0.6}
    train(tiny(imitation=imitation, shaping={"end": 0.0, "until": 0.512}), tmp_path)
    rows = log_of(tmp_path)[:7]  # Their rollouts began after 0, 128, 256... of 1,000 decisions.
    assert [bool(row["train/imitation_loss"]) for row in rows] == [True] * 5 + [False] * 2
    assert [bool(row["train/approx_kl"]) for row in rows] == [False] * 2 + [True] * 5
    assert [float(row["rollout/shaping"]) for row in rows] == [1, 0.75, 0.5, 0.25, 0, 0, 0]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    ("critic", "options"), [("state", {"players": 1}), ("search", {"players": 5, "mode": "coop"})]
)
def test_a_run_folder_records_what_was_trained(tmp_path, game, critic, options):
    config, reports = tiny({"network.critic": critic}, game=game, **options), []
    status = train(config, tmp_path, reports.append)
    assert (status.decisions, status.fraction) == (1000, 1)
    steps = [*range(128, 1000, 128), 1000]
    assert [report.decisions for report in reports] == steps
    assert [int(row["decisions"]) for row in log_of(tmp_path)] == steps
    events = EventAccumulator(str(tmp_path / "tensorboard")).Reload()
    assert [event.step for event in events.Scalars("rollout/games")] == steps
    assert (tmp_path / "curve.png").read_bytes().startswith(b"\x89PNG")
    assert saved_config(tmp_path) == config
    assert json.loads((tmp_path / "run.json").read_text())["versions"]["numpy"] == np.__version__
    header = load_policy(tmp_path / POLICY).header
    assert (header.decisions, header.options) == (1000, config.options.as_dict())


def test_evaluations_are_arena_matches_that_count_true_wins(tmp_path):
    evaluation = {"against": "heuristic", "games": 24, "times": 2}
    status = train(tiny(evaluation=evaluation), tmp_path)
    rows = [row for row in log_of(tmp_path) if row["eval/win_rate"]]
    assert [row["decisions"] for row in rows] == ["512", "1000"]
    assert float(rows[-1]["eval/opponent_win_rate"]) == status.evaluation["opponent_win_rate"]
    assert status.evaluation["opponent_survival_rate"] > status.evaluation["survival_rate"]
    assert len(list((tmp_path / "replays").iterdir())) == 2
    sample = load_replay(next((tmp_path / "replays" / str(status.decisions)).iterdir()))
    decisions = [frame.decision for frame in sample.overview if frame.decision]
    assert {sample.players[d.seat] for d in decisions if d.odds} == {"policy"}
    assert all(d.odds[0][0] == d.choice for d in decisions if d.odds)


def test_a_time_limit_ends_the_run(tmp_path):
    assert train(tiny(decisions=None, minutes=0.001), tmp_path).fraction == 1
    assert (tmp_path / POLICY).exists()


def test_a_library_callback_is_called_and_can_stop_the_run(tmp_path):
    assert train(tiny(), tmp_path, callbacks=[StopAfter(200)]).decisions == 200
    assert train(tiny(), tmp_path, resume=True).decisions == 1000


@pytest.mark.parametrize(
    ("change", "message"),
    [({"device": "cuda:99"}, "cuda:99 is not there"), ({"evaluation.against": "x"}, "unknown bot")],
)
def test_what_would_fail_later_is_refused_before_a_folder_is_made(tmp_path, change, message):
    with pytest.raises(ValueError, match=message):
        train(tiny(change), tmp_path / "run")
    assert not list(tmp_path.iterdir())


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
