import random
from collections import Counter
from pathlib import Path

import numpy as np
import psutil
import pytest
import ray
from ray.rllib.env.multi_agent_env_runner import MultiAgentEnvRunner
from ray.rllib.env.multi_agent_episode import MultiAgentEpisode
from support.payoffs import goes_on_after_a_death, payoffs
from support.playing import positions, sample

from nemesis_env.integrations.local_ray import local_ray
from nemesis_env.integrations.rllib import MaskedPPOModule, NemesisMultiAgentEnv, self_play_config


def runner(game, steps):
    """An env runner in this process, which needs no Ray instance, and its finished games."""
    finished = {}

    def keep(*, episode, env, env_index, **_):
        finished[episode.id_] = env.envs[env_index].unwrapped.aec.game

    config = self_play_config(game, reward="shaped").debugging(seed=0)
    config.env_runners(num_envs_per_env_runner=2, rollout_fragment_length=steps)
    config.rl_module(model_config={"fcnet_hiddens": [8]}).callbacks(on_episode_end=keep)
    return MultiAgentEnvRunner(config=config), finished


@pytest.mark.parametrize("fragment", [7, 700])
def test_episodes_hold_legal_actions_and_all_that_each_seat_was_owed(game, fragment):
    sampler, finished = runner(game, fragment)
    stored, ends = Counter(), Counter()
    for _ in range(700 // fragment):
        for episode in sampler.sample():
            for agent, part in episode.agent_episodes.items():
                stored[episode.id_, agent] += sum(part.get_rewards())
                ends[episode.id_, agent] += part.is_terminated
                masks = part.get_observations()["action_mask"]
                assert masks[np.arange(len(part)), part.get_actions()].all()
    assert len(finished) >= 2
    for id_, engine in finished.items():
        keys = [(id_, f"player_{seat}") for seat in range(engine.players)]
        assert [stored[key] for key in keys] == pytest.approx(payoffs(engine), abs=1e-5)
        assert [ends[key] for key in keys] == [1] * engine.players
    assert not ray.is_initialized()


def test_a_game_finishes_when_a_seat_dies_before_its_first_move(game):
    games = (position for seed in range(20) for position in positions(seed, game=game))
    start = next(filter(goes_on_after_a_death, games))
    env, rng, episode = NemesisMultiAgentEnv({"game": game}), random.Random(0), MultiAgentEpisode()
    observations, infos = env.reset(options={"game": start})
    episode.add_env_reset(observations=observations, infos=infos)
    while not episode.is_done:
        actions = {agent: sample(seen["action_mask"], rng) for agent, seen in observations.items()}
        observations, rewards, ended, cut, infos = env.step(actions)
        episode.add_env_step(
            observations, actions, rewards, infos, terminateds=ended, truncateds=cut
        )
    assert env.aec.game.is_over
    assert 0 < len(episode.agent_episodes) < start.players
    assert all(part.is_terminated for part in episode.agent_episodes.values())


def test_a_pause_for_a_reaction_is_shown_only_to_its_holder(kit):
    def told(held):
        position, action = kit.before_a_reaction(held)
        env = NemesisMultiAgentEnv({"game": kit.name, "players": 3, "reward": "shaped"})
        env.reset(options={"game": position})
        step = env.step({"player_0": action})
        if held:
            assert {agent for part in step for agent in part} == {"player_1", "__all__"}
            step = env.step({"player_1": position.action_id("no")})
        assert step[1]["player_0"] != 0
        return step

    np.testing.assert_equal(told(True), told(False))


def test_the_environments_own_options_apply(game, tmp_path):
    options = {"on_illegal": "forfeit", "record": tmp_path, "render_mode": "ansi"}
    env = NemesisMultiAgentEnv({"game": game, **options})
    [(agent, seen)] = env.reset(seed=0)[0].items()
    assert "Your decision" in env.render()
    _, _, ended, _, infos = env.step({agent: seen["action_mask"].argmin()})
    assert ended["__all__"]
    assert infos[agent]["result"] == "forfeit"
    assert len(list(tmp_path.iterdir())) == 1


def test_a_bad_option_is_refused_before_any_worker_starts():
    with pytest.raises(ValueError, match="players must be"):
        self_play_config(players=6)


def test_a_local_instance_listens_only_on_loopback_and_can_start_again(monkeypatch, tmp_path):
    monkeypatch.setenv("HOME", str(tmp_path))
    for _ in range(2):
        with local_ray(num_cpus=1):
            config = ray.remote(lambda: (Path.home() / "ray_bootstrap_config.yaml").exists())
            assert ray.get(config.remote())
            assert Path.home() == tmp_path
            ours = [psutil.Process(), *psutil.Process().children(recursive=True)]
            hosts = {socket.laddr.ip for process in ours for socket in process.net_connections()}
        assert {host.removeprefix("::ffff:") for host in hosts} == {"127.0.0.1"}


def test_the_docs(run_snippets):
    assert isinstance(run_snippets("RLlib")["module"], MaskedPPOModule)


def test_the_benchmark(check_benchmark):
    check_benchmark("rllib")


def test_the_example(check_example):
    check_example("rllib_ppo.py", "--runners", "2")
