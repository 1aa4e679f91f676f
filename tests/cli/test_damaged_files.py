"""Whatever is done to a file, a command reads it rightly or names the fault in one line."""

import gzip
import json
import sys
import tomllib
from pathlib import Path

import pytest
import safetensors.numpy
from hypothesis import given, settings
from support.damage import ODD_VALUES, cut_or_flipped, one_field_changed
from support.policies import random_layers
from support.replays import play_on
from support.runs import tiny
from typer.testing import CliRunner

import nemesis_env
from nemesis_env.bots.policy import HEADER_KEY, save_policy
from nemesis_env.cli.main import app
from nemesis_env.replay import load_replay, save_replay
from nemesis_training.config import load_config

MORE = settings(max_examples=100)
COMMANDS = {
    "config": "train {} --out run",
    "replay": "replay {}",
    "saved game": "play --resume {}",
    "policy": "play --bots ./{}",
}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "path", sys.path.copy())
    monkeypatch.chdir(tmp_path)


def refusal(line):
    """The command's error, or nothing if it succeeds."""
    result = CliRunner().invoke(app, line.split(), catch_exceptions=False)
    if result.exit_code == 0:
        return ""
    assert (result.exit_code, result.stderr[:7]) == (1, "error: ")
    assert result.stderr[:-1].isprintable()
    assert len(result.stderr) < 1100
    return result.stderr


def toml(value):
    if not isinstance(value, dict):
        return json.dumps(value)
    return "{" + ", ".join(f"{k} = {toml(v)}" for k, v in value.items() if v is not None) + "}"


def config_text(keys):
    return "".join(f"{key} = {toml(value)}\n" for key, value in keys.items() if value is not None)


def leaves(keys, above=()):
    for key, value in keys.items():
        yield from (
            leaves(value, (*above, key)) if isinstance(value, dict) else [((*above, key), value)]
        )


def write_replay(path, name="lockdown"):
    game = nemesis_env.new_game(name, players=2, seed=1)
    game.record(["you", "random"])
    save_replay(play_on(game, 6), path)
    return Path(path).read_bytes()


def write_policy(path):
    save_policy(Path(path), random_layers(width=2), nemesis_env.new_game().options, 7)
    return Path(path).read_bytes()


@pytest.mark.parametrize("reader", COMMANDS)
def test_a_folder_or_another_kind_of_file_is_refused_by_name(reader):
    Path("a_config").write_text(config_text(tiny().as_dict()))
    write_replay("a_replay")
    write_policy("a_policy")
    Path("a_folder").mkdir()
    Path("a_void").touch()
    Path("a_nest").write_text("a = " + "[\n" * 20_000)
    with Path("a_giant").open("wb") as file:
        file.truncate(5 << 30)  # A hole, which takes no room.
    own = "a_" + reader.replace("saved game", "replay")
    for name in {path.name for path in Path().iterdir()} - {own}:
        assert name in refusal(COMMANDS[reader].format(name))
    assert "larger than" in refusal(COMMANDS[reader].format("a_giant"))
    assert "is a folder" in refusal(COMMANDS[reader].format("a_folder"))


def test_a_spoilt_config_is_refused_before_the_run_starts_or_is_read_as_written():
    keys = tiny(decisions=40).as_dict()
    texts = one_field_changed(keys, ODD_VALUES).map(config_text).map(str.encode)

    @MORE
    @given(texts | cut_or_flipped(config_text(keys).encode()))
    def check(content):
        Path("a.toml").write_bytes(content)
        try:
            config = load_config("a.toml")
        except ValueError:
            assert "a.toml: " in refusal("train a.toml --out run")
            assert not Path("run").exists()
        else:
            written = dict(leaves(tomllib.loads(content.decode())))
            assert written.items() <= dict(leaves(config.as_dict())).items()
            assert max(config.ppo.n_envs, config.ppo.n_steps, config.ppo.clip_range) < 10**30

    check()


def test_a_cut_or_flipped_replay_is_refused_or_unharmed():
    whole = write_replay("whole")

    @MORE
    @given(cut_or_flipped(whole))
    def check(content):
        Path("a").write_bytes(content)
        assert "the replay a: " in refusal("replay a") or load_replay("a") == load_replay("whole")

    check()


def test_a_replay_with_any_one_field_changed_is_refused_or_can_be_shown_and_resumed(kit):
    record = json.loads(gzip.decompress(write_replay("whole", kit.name)))

    @MORE
    @given(one_field_changed(record))
    def check(changed):
        Path("a").write_bytes(gzip.compress(json.dumps(changed).encode(), 1))
        if error := refusal("replay a"):
            assert "the replay a: " in error
            return
        assert not refusal("replay a --seat 1")
        if not refusal("play --resume a"):
            played = len(changed["actions"])
            assert list(load_replay("a").actions[:played]) == record["actions"][:played]

    check()


def test_a_spoilt_policy_is_refused_or_plays_as_before():
    whole, view = write_policy("whole"), nemesis_env.new_game(seed=0).view(0)
    tensors, opinion = safetensors.numpy.load(whole), nemesis_env.load_bot("whole").explain(view)
    header = nemesis_env.load_bot("whole").policy.header.model_dump()
    headers = one_field_changed(header).map(
        lambda changed: safetensors.numpy.save(tensors, {HEADER_KEY: json.dumps(changed)})
    )
    end_of_header = 8 + int.from_bytes(whole[:8], "little")

    @MORE
    @given(headers | cut_or_flipped(whole) | cut_or_flipped(whole, end=end_of_header))
    def check(content):
        Path("a").write_bytes(content)
        try:
            bot = nemesis_env.load_bot("a")
        except ValueError:
            assert "cannot use the policy a: " in refusal("play --bots a")
        else:
            assert bot.explain(view) == opinion

    check()
