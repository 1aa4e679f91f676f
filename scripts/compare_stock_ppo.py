"""Survival after training from scratch: `nemesis train` against stock MaskablePPO, on one core."""

import argparse
import tempfile
import time
from functools import partial
from pathlib import Path

import numpy as np
import torch
from sb3_contrib import MaskablePPO

from nemesis_env.arena import Match, play_match
from nemesis_env.integrations.sb3 import NemesisVecEnv
from nemesis_training.config import load_config
from nemesis_training.trainer import train

GAMES = 4000
ARENA_SEED = 2027
STOCK_MINUTES = 10  # Of CPU time.
OUR_DECISIONS = 5_000_000  # Under 5 minutes. Its schedules need to know the length.


class StockAgent:
    def __init__(self, policy):
        self.policy = policy

    def act(self, view):
        return self.act_batch([view])[0]

    def act_batch(self, views):
        observations = np.array([view.observation for view in views])
        masks = np.array([view.action_mask for view in views])
        return self.policy.predict(observations, action_masks=masks, deterministic=True)[0].tolist()


def stock(seed, folder):
    model = MaskablePPO(
        "MlpPolicy",
        NemesisVecEnv(num_envs=128, opponents="heuristic", reward="shaped"),
        n_steps=64,
        batch_size=1024,
        n_epochs=2,
        learning_rate=1e-3,
        gamma=0.998,
        ent_coef=0.01,
        policy_kwargs={"net_arch": [128, 128]},
        seed=seed,
        device="cpu",
    )
    end = time.process_time() + 60 * STOCK_MINUTES
    model.learn(10**12, lambda *_: time.process_time() < end)
    return partial(StockAgent, model.policy), model.num_timesteps


def ours(seed, folder):
    keys = {"seed": seed, "decisions": OUR_DECISIONS, "device": "cpu", "evaluation.times": 0}
    status = train(load_config("selfplay", keys), folder)
    return Path(folder, "policy.safetensors"), status.decisions


TRAINERS = {"ours": ours, "stock": stock}

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--trainers", nargs="+", choices=TRAINERS, default=list(TRAINERS))
parser.add_argument("--seeds", nargs="+", type=int, default=[1, 2, 3])
args = parser.parse_args()
torch.set_num_threads(1)
for name in args.trainers:
    for seed in args.seeds:
        with tempfile.TemporaryDirectory() as folder:
            start = time.process_time()
            agent, decisions = TRAINERS[name](seed, folder)
            minutes = (time.process_time() - start) / 60
            (table,) = play_match(Match({name: agent}, GAMES, seed=ARENA_SEED)).standings()
        low, high = table.survival_rate_ci
        print(
            f"{name}, seed {seed}: {decisions:,} decisions in {minutes:.1f} CPU minutes, survives "
            f"{table.survival_rate:.1%} ({low:.1%}-{high:.1%}), wins {table.win_rate:.1%}",
            flush=True,
        )
