"""Matches on a Ray instance of our own, which listens on loopback and contacts nothing else."""

import subprocess
import sys

import pytest

from nemesis_env.arena import Match, play_match

# Removing a file once the driver has read it leaves the node without, as another machine would be.
DRIVER = """
import contextlib, os, subprocess, sys
import ray
from nemesis_env.arena import Match, play_match
from nemesis_env.integrations.local_ray import local_ray

held = contextlib.ExitStack()
address = held.enter_context(local_ray(num_cpus=2, object_store_memory=80 << 20))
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
held.close()
"""


def test_ray_gives_the_same_results_and_sends_a_bots_file(folder, outcome):
    (folder / "neighbour.py").write_text("")
    (folder / "needy.py").write_text(f"import neighbour\n{(folder / 'bots.py').read_text()}")
    bots = ["bots.py:Careless", "bots.py:Quits", "random"]
    play_match(Match(bots, 8), out="here")
    shipped = play_match(Match(["bots.py:Seeded"], 4)).as_dict()
    line = [sys.executable, "-c", DRIVER, "arena", *bots, "--games", "8", "--out", "there"]
    run = subprocess.run(line, capture_output=True, text=True, timeout=300)
    assert run.returncode == 0, run.stderr
    assert outcome("there") == outcome("here")
    assert outcome("shipped")[0]["decisions_per_game"] == shipped["decisions_per_game"]
    assert "on a Ray node: cannot import needy.py: ModuleNotFoundError" in run.stdout


def test_a_missing_extra_names_the_install_command(monkeypatch):
    monkeypatch.setitem(sys.modules, "ray", None)
    with pytest.raises(ValueError, match=r'pip install "\.\[ray\]"'):
        play_match(Match(["random"]), ray="auto")
