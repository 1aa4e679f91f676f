import contextlib
import json
import signal
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest
from typer.testing import CliRunner

from nemesis_env import new_game
from nemesis_env.arena.folder import saved
from nemesis_env.bots.policy import load_policy
from nemesis_env.cli.main import app

TINY = """
minutes = 60
network.width = 8
evaluation.times = 0
ppo = { n_envs = 4, n_steps = 8 }
"""
CHATTY = """
print("imported")

class Bot:
    def act(self, view):
        print("thinking")
        return view.legal_actions[0]
"""
WITHOUT_TORCH = """
import sys
sys.modules.update(dict.fromkeys(["torch", "stable_baselines3", "sb3_contrib"]))
from nemesis_launcher import main
main()
"""
INTERRUPTED_EARLY = """
import signal, sys
signal.signal(signal.SIGINT, signal.default_int_handler)  # Background jobs ignore Ctrl-C.
sys.addaudithook(
    lambda event, args: event == "import" and args[0] == "gymnasium"
    and signal.raise_signal(signal.SIGINT)
)
from nemesis_launcher import main
main()
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "path", sys.path.copy())
    monkeypatch.chdir(tmp_path)
    Path("tiny.toml").write_text(TINY)


def nemesis(line):
    return CliRunner().invoke(app, line.split(), catch_exceptions=False)


def python(*arguments):
    return subprocess.run([sys.executable, *arguments], capture_output=True, text=True)


def test_a_trained_policy_plays_in_the_arena_without_torch():
    trained = nemesis("train tiny.toml --out runs/a --decisions 100 --seed 7 --set ppo.gamma=0.5")
    assert "Trained on 100 decisions" in trained.stdout
    config = json.loads(Path("runs/a/run.json").read_text())["config"]
    assert (config["seed"], config["minutes"], config["ppo"]["gamma"]) == (7, None, 0.5)
    Path("torch.py").write_text("raise SystemExit('no torch')")  # Found first, by workers too.
    line = "-m nemesis_env.cli arena runs/a/policy.safetensors random --games 8 --json"
    bots = json.loads(python(*line.split()).stdout)["bots"]
    found = [(bot["name"], bot["games"], bot["forfeits"]) for bot in bots]
    assert found == [("runs/a/policy.safetensors", 8, 0), ("random", 24, 0)]


def test_a_preset_trains_by_name():
    assert (
        nemesis("train quickstart --out run --minutes 0.0001 --set evaluation.games=1").exit_code
        == 0
    )
    assert load_policy(Path("run/policy.safetensors")).header.options["reward"] == "shaped"


@pytest.mark.parametrize(
    ("stop", "code"), [(signal.SIGINT, 130), (signal.SIGTERM, 130), (signal.SIGKILL, -9)]
)
def test_a_stopped_run_leaves_no_process_and_can_be_resumed(stop, code):
    line = "train tiny.toml --out run --decisions 4000 --set checkpoint_seconds=0 --set workers=1"
    with subprocess.Popen(
        [sys.executable, "-m", "nemesis_env.cli", *line.split()],
        # Background jobs ignore Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        while process.poll() is None and not Path("run/policy.safetensors").exists():
            time.sleep(0.01)
        workers = psutil.Process(process.pid).children()
        process.send_signal(stop)
    assert process.returncode == code
    while any(map(alive, workers)):
        time.sleep(0.05)
    assert 0 < load_policy(Path("run/policy.safetensors")).header.decisions < 4000
    resumed = nemesis("train --out run --resume --set workers=0 --set checkpoint_seconds=9")
    assert "Trained on 4,000 decisions" in resumed.stdout


def test_ctrl_c_during_the_imports_prints_no_traceback():
    result = python("-c", INTERRUPTED_EARLY, "arena", "random")
    assert (result.returncode, result.stdout, result.stderr) == (130, "", "")


def alive(process):
    with contextlib.suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE


def test_training_without_the_extra_names_the_install_command():
    result = python("-c", WITHOUT_TORCH, "train", "quickstart", "--out", "run")
    assert result.returncode == 1
    assert result.stderr.endswith('pip install ".[train]"\n')
    assert not Path("run").exists()


def test_help_loads_neither_torch_nor_scipy():
    result = python("-X", "importtime", "-m", "nemesis_env.cli", "--help")
    imported = {line.split("|")[-1].strip() for line in result.stderr.splitlines()}
    assert "nemesis_env" in imported
    assert not imported & {"torch", "scipy", "matplotlib", "ray"}
    assert all(command in result.stdout for command in ("train", "arena", "bench"))


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_json_is_alone_on_standard_output(jobs):
    Path("chatty.py").write_text(CHATTY)
    # -P leaves the current folder off the path, as the installed command does.
    line = "-P -m nemesis_env.cli arena chatty:Bot random --games 4 --json --jobs"
    result = python(*line.split(), jobs)
    assert "thinking" in result.stderr
    bot = json.loads(result.stdout)["bots"][0]
    assert (bot["name"], bot["games"], bot["forfeits"]) == ("chatty:Bot", 4, 0)
    for rate in ("win_rate", "survival_rate"):
        assert bot[f"{rate}_ci"][0] <= bot[rate] <= bot[f"{rate}_ci"][1]


def test_game_options_reach_the_match():
    options = "--players 2 --mode coop --rules published --characters any,hacker"
    result = nemesis(f"arena random --games 2 --json {options} --objectives solo_nest,any")
    assert json.loads(result.stdout)["options"] == {
        "game": "lockdown",
        "players": 2,
        "mode": "coop",
        "rules": "published",
        "characters": [None, "hacker"],
        "objectives": ["solo_nest", None],
    }


def test_the_table_shows_names_as_text_and_the_first_forfeit_is_explained():
    Path("[red]b.py").write_text("class B:\n    def act(self, view): raise KeyError('[/x]')")
    result = nemesis("arena [red]b.py:B random --games 4")
    assert "[red]b.py:B" in result.stdout
    assert result.stderr.startswith("[red]b.py:B first forfeited in game 0, seat 0:\nTraceback")
    assert result.stderr.endswith("KeyError: '[/x]'\n")


def test_a_folder_gives_the_settings_to_resume_and_reproduce_with():
    first = nemesis("arena a=random b=random --players 2 --games 4 --seed 5 --out out --json")
    assert "<svg" in Path("out/report.html").read_text()
    assert nemesis("arena --out out --resume --json").stdout == first.stdout
    assert "seed was 5 and is now 6" in nemesis("arena --out out --resume --seed 6").stderr
    assert "Win rate by seat" in nemesis("arena --out out --resume --breakdowns").stdout
    assert "Seat 0, b: " in nemesis("arena --out out --reproduce 3").stdout
    record = json.loads(nemesis("arena --out out --reproduce 3 --json").stdout)
    game = new_game(seed=record["seed"], **record["options"])
    for action in record["actions"]:
        game.step(action)
    assert [game.fate(seat).result for seat in (0, 1)] == [s["result"] for s in record["seats"]]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("arena nobody", "unknown bot 'nobody'"),
        ("arena", "name at least one bot"),
        ("arena random --resume", "give --out"),
        ("arena --out gone --reproduce 0", "gone holds no match"),
        ("arena random --out .", "is not empty"),
        ("arena random --out tiny.toml", "error: tiny.toml: Not a directory"),
        ("play --record tiny.toml/game", "error: tiny.toml: Not a directory"),
        (f"play --record {'x' * 250}", f"error: {'x' * 250}: File name too long"),
        ("bench --players 6", "players must be an integer from 1 to 5"),
        ("arena random --time-limit -1", "time limit must be above 0"),
        ("arena tiny.toml", "not a safetensors file"),
        ("arena random --players 6", "players must be an integer from 1 to 5"),
        ("arena random --game chess", "game must be one of"),
        ("arena random --jobs 0", "jobs must be an integer from 1"),
        ("arena random --characters hacker", "for each of 4 seats"),
        ("arena random --players 1 --characters nobody", "'nobody'"),
        ("train nothing --out run", "neither a file nor a preset"),
        ("train tiny.toml --out run --minutes -1", "minutes: it should be greater than 0"),
        ("train --out run", "name a preset or a config file"),
        ("train --out run --resume", "run holds no run"),
        ("train tiny.toml --out run --set ppo.gama=1", "the nearest valid one is 'ppo.gamma'"),
        ("train tiny.toml --out .", "already exists"),
        ("train tiny.toml --out tiny.toml/run", "tiny.toml/run"),
    ],
)
def test_bad_input_gets_one_line_and_changes_nothing(line, message):
    result = nemesis(line)
    assert (result.exit_code, result.stdout) == (1, "")
    assert result.stderr.startswith("error: ")
    assert message in result.stderr
    assert result.stderr.count("\n") == 1
    assert [path.name for path in Path().iterdir()] == ["tiny.toml"]


def test_the_arena_takes_the_options_of_retaliation(tmp_path):
    flags = ["--game", "retaliation", "--no-exertion", "--deadly", "--mission", "eradication"]
    command = ["arena", "random", "--games", "4", "--json", "--out", str(tmp_path / "a"), *flags]
    result = CliRunner().invoke(app, command)
    assert json.loads(result.stdout)["bots"][0]["games"] == 16
    settings = saved(tmp_path / "a")["settings"]
    assert (settings["exertion"], settings["deadly"], settings["mission"]) == (
        False,
        True,
        "eradication",
    )
