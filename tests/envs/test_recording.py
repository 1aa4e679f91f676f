"""The environments' replays and pictures."""

import copy
import pickle

import gymnasium
import numpy as np
import pytest
from matplotlib import pyplot
from matplotlib.backends.backend_agg import FigureCanvasAgg
from support.replays import Opinionated

import nemesis_env
from nemesis_env.replay import load_replay, make_replay, raster, resimulate


def same(replay, game):
    again = resimulate(replay)
    return again.is_over and (again.state() == game.state()).all()


def finish(env):
    for _ in env.agent_iter():
        observation, _, terminated, _, _ = env.last()
        env.step(None if terminated else observation["action_mask"].argmax())
    return env.game


def test_pettingzoo_writes_each_game_to_a_file_of_its_own(kit, tmp_path):
    (tmp_path / f"{kit.name}-0001.replay").write_text("mine")
    env, games = nemesis_env.env(kit.name, players=2, record=tmp_path), []
    for _ in range(2):
        env.reset(seed=5)
        games.append(finish(env))
    older, *files = sorted(tmp_path.iterdir())
    assert older.read_text() == "mine"
    for file, game in zip(files, games, strict=True):
        assert same(load_replay(file), game)
        assert load_replay(file).players == ("player_0", "player_1")


def test_gymnasium_records_who_sat_where(kit):
    env = gymnasium.make(
        f"nemesis/{kit.name}-v0", players=3, seat=2, opponents=[Opinionated, "random"], record=True
    )
    _, info = env.reset(seed=5)
    while not env.game.is_over:
        *_, info = env.step(info["action_mask"].argmax())
    replay = make_replay(pickle.loads(pickle.dumps(env)).game)
    assert replay.players == ("Opinionated", "random", "agent")
    assert {f.decision.seat for f in replay.overview if f.decision and f.decision.odds} == {0}
    assert same(replay, env.game)


def test_a_batch_records_its_bots_wherever_they_have_moved(kit, tmp_path):
    batch = nemesis_env.BatchEnv(
        kit.name, 1, seed=1, players=3, bots={0: Opinionated, 1: "random"}, rotate=True, record=True
    )
    step, games = batch.reset(), []
    while len(games) < 6:
        mine = step.player[0]
        step = batch.step(step.action_mask.argmax(1))
        for game in step.finished.values():
            clockwise = [game.recording.names[(mine + n) % 3] for n in range(3)]
            assert clockwise == ["agent", "Opinionated", "random"]
            games.append(game)
    assert len({tuple(game.recording.names) for game in games}) > 1
    assert same(make_replay(games[-1]), games[-1])


def test_a_vector_environment_writes_its_games(tmp_path):
    envs = gymnasium.make_vec("nemesis/lockdown-v0", 1, players=2, record=tmp_path / "new")
    _, info = envs.reset(seed=1)
    done = [False]
    while not done[0]:
        _, _, done, _, info = envs.step(info["action_mask"].argmax(1))
    (file,) = (tmp_path / "new").iterdir()
    assert resimulate(load_replay(file)).is_over


def test_nothing_is_recorded_unless_asked():
    env, batch = nemesis_env.env(), nemesis_env.BatchEnv(num_envs=1)
    env.reset()
    batch.reset()
    assert (env.game.recording, batch.game(0).recording) == (None, None)
    with pytest.raises(ValueError, match="record must be False, True or a folder"):
        nemesis_env.env(record=1)


def test_a_frame_shows_what_the_selected_agent_knows_and_no_more(kit):
    env = nemesis_env.env(kit.name, render_mode="rgb_array", characters=kit.characters)
    env.reset(seed=1)
    first = env.render()
    assert (first.shape, first.dtype) == ((864, 1280, 3), np.uint8)
    env.reset(options={"game": env.game.determinize(9)})
    assert (env.render() == first).all()
    env.step(env.game.legal_actions()[0])
    while env.game.decision != "act":
        env.step(env.game.legal_actions()[0])
    assert (env.render() != first).any()
    assert env.game.table.log is None  # A picture needs none, and it would slow every step.


def test_human_mode_shows_the_frame_in_a_window_or_else_prints(monkeypatch, capsys):
    pyplot.switch_backend("agg")
    env = nemesis_env.SingleSeatEnv(render_mode="human", seat=0)
    env.reset(seed=1)
    assert capsys.readouterr().out == f"{env.game.view(0)}\n"
    env.close()

    monkeypatch.setattr(FigureCanvasAgg, "required_interactive_framework", "tk")
    monkeypatch.setattr(pyplot.Figure, "show", lambda figure: None)
    env.reset(seed=1)
    assert (pyplot.gcf().axes[0].images[0].get_array() == raster.frame(env.game.view(0))).all()
    assert copy.deepcopy(env).game == env.game
    env.close()
    assert (pyplot.get_fignums(), capsys.readouterr().out) == ([], "")
