"""Matches on a Ray instance of our own, which listens on loopback and contacts nothing else."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from nemesis_env.arena import Match, play_match

# Removing a file once the driver has read it leaves the node without, as another machine would be.
DRIVER = """
import os, subprocess, sys
import ray
from nemesis_env.arena import Match, play_match

started = ray.init("local", num_cpus=2, include_dashboard=False, object_store_memory=80 << 20,
                   _temp_dir=os.environ["HOME"])
address = started.address_info["gcs_address"]
assert address.startswith("127.0.0.1:"), address
subprocess.check_call([sys.executable, "-m", "nemesis_env.cli", *sys.argv[1:], "--ray", address])

def play_without(file, bot, out):
    play_match(Match([bot], 4), None, lambda _: os.path.exists(file) and os.remove(file),
               ray=address, out=out)

try:
    play_without("neighbour.py", "needy.py:Seeded", "needy")
except ChildProcessError as error:
    print(error)
play_without("bots.py", "bots.py:Seeded", "shipped")
assert ray.is_initialized()
"""


@pytest.fixture
def loopback_only():
    with tempfile.TemporaryDirectory(prefix="ray") as home:  # Short, to fit a socket's path.
        # Without this file, a Ray head asks cloud metadata services where it is running.
        Path(home, "ray_bootstrap_config.yaml").write_text("provider: {type: local}\n")
        yield {
            **{name: value for name, value in os.environ.items() if not name.startswith("RAY_")},
            "HOME": home,
            "RAY_USAGE_STATS_ENABLED": "0",
            "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",  # Selects loopback, on Linux too.
        }


def test_ray_gives_the_same_results_and_sends_a_bots_file(folder, loopback_only, outcome):
    (folder / "neighbour.py").write_text("")
    (folder / "needy.py").write_text(f"import neighbour\n{(folder / 'bots.py').read_text()}")
    bots = ["bots.py:Careless", "bots.py:Quits", "random"]
    play_match(Match(bots, 8), out="here")
    shipped = play_match(Match(["bots.py:Seeded"], 4)).as_dict()
    line = [sys.executable, "-c", DRIVER, "arena", *bots, "--games", "8", "--out", "there"]
    run = subprocess.run(line, env=loopback_only, capture_output=True, text=True, timeout=300)
    assert run.returncode == 0, run.stderr
    assert outcome("there") == outcome("here")
    assert outcome("shipped")[0]["decisions_per_game"] == shipped["decisions_per_game"]
    assert "on a Ray node: cannot import needy.py: ModuleNotFoundError" in run.stdout


def test_a_missing_extra_names_the_install_command(monkeypatch):
    monkeypatch.setitem(sys.modules, "ray", None)
    with pytest.raises(ValueError, match=r'pip install "\.\[ray\]"'):
        play_match(Match(["random"]), ray="auto")
