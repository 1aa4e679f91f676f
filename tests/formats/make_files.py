"""Writes a small file of each kind into a new folder: python make_files.py version_N

Do this once for each new format. The files of a released format are never made again.
"""

import json
import shutil
import sys
from contextlib import suppress
from pathlib import Path

import numpy as np

import nemesis_env
from nemesis_env.arena import Match, Samples, play_match
from nemesis_env.bots.policy import load_policy
from nemesis_training.config import parse_config
from nemesis_training.trainer import train

RUN = {
    "players": 2,
    "reward": "shaped",
    "decisions": 600,
    "device": "cpu",
    "network": {"width": 4, "depth": 2, "precision": "float32"},
    "ppo": {"n_envs": 8, "n_steps": 16, "batch_size": 64},
    "league": {"past": 0.25, "snapshots": 1},
    "evaluation": {"times": 2, "games": 2, "replays": 0},
}


def replay(folder, game):
    samples = Samples(folder)
    play_match(Match(["heuristic"], 1, game=game, players=2), samples=samples)
    samples.kept[0].file.rename(folder / f"{game}.replay")


def match(folder):
    play_match(Match(["heuristic", "random"], 12, players=2), out=folder, samples=Samples("", 0))
    (folder / "report.html").unlink()  # Only a browser reads it.


def half_a_run(folder):
    def stop(status):
        if status.evaluations:
            raise KeyboardInterrupt

    with suppress(KeyboardInterrupt):
        train(parse_config(RUN), folder, stop)
    shutil.rmtree(folder / "tensorboard")  # Nothing reads these back.
    (folder / "curve.png").unlink()


def opinion(policy, path):
    """What the policy makes of one position, kept as bytes so that no rule bears on it."""
    view = nemesis_env.new_game(seed=0).view(0)
    mask = np.ones((1, len(view.action_mask)), np.int8)
    logits, values = load_policy(policy).assess(view.observation[None], mask)
    outputs = [*logits[0].tolist(), *values.tolist()]
    path.write_text(json.dumps({"observation": bytes(view.observation).hex(), "outputs": outputs}))


if __name__ == "__main__":
    out = Path(sys.argv[1])
    out.mkdir()
    for name in nemesis_env.GAMES:
        replay(out, name)
    match(out / "match")
    half_a_run(out / "run")
    opinion(out / "run" / "policy.safetensors", out / "opinion.json")
