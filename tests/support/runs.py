"""Training runs small enough for a test."""

import csv

from stable_baselines3.common.callbacks import BaseCallback

from nemesis_training.config import overridden, parse_config

TINY = {
    "reward": "shaped",
    "decisions": 1000,
    "device": "cpu",
    "network": {"width": 16, "depth": 2},
    "ppo": {"n_envs": 8, "n_steps": 16, "batch_size": 64},
    "evaluation": {"times": 0},
}


class StopAfter(BaseCallback):
    def __init__(self, decisions):
        super().__init__()
        self.decisions = decisions

    def _on_step(self):
        return self.num_timesteps < self.decisions


def tiny(changes=None, **more):
    return parse_config(overridden(TINY, (changes or {}) | more))


def log_of(run):
    with (run / "progress.csv").open(newline="") as file:
        return list(csv.DictReader(file))
