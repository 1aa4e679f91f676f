"""Self-play with MaskablePPO: one policy takes every seat's decisions and learns from them all."""

import json
import math
import os
import sys
import time
from collections import deque
from collections.abc import Callable
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from sb3_contrib import MaskablePPO
from stable_baselines3.common.callbacks import BaseCallback
from stable_baselines3.common.logger import configure

from nemesis_env import BatchEnv
from nemesis_env.bots.policy import save_policy
from nemesis_training.buffer import SeatBuffer
from nemesis_training.config import Config
from nemesis_training.network import SelfPlayPolicy
from nemesis_training.vec_env import SelfPlayEnv

POLICY_FILE = "policy.safetensors"
SECONDS_BETWEEN_SAVES = 30
RECENT_GAMES = 1000


class Status(NamedTuple):
    """How far a run has come. The rates are by seat, over its latest games."""

    fraction: float
    seconds: float
    decisions: int
    games: int
    survival_rate: float
    win_rate: float


class SelfPlayPPO(MaskablePPO):
    """MaskablePPO's update, on rollouts that follow each seat's own decisions."""

    env: SelfPlayEnv
    policy: SelfPlayPolicy

    def __init__(self, config: Config) -> None:
        self.config = config
        ppo = config.ppo
        batch = BatchEnv(num_envs=ppo.n_envs, seed=config.seed, **config.options.as_dict())
        super().__init__(
            SelfPlayPolicy,
            SelfPlayEnv(batch),
            learning_rate=lambda remaining: ppo.learning_rate * remaining,
            policy_kwargs={"sample": _random_observations(config), **config.network.model_dump()},
            device="cpu",
            **ppo.model_dump(exclude={"n_envs", "learning_rate"}),
        )
        self.env.reset()
        self.seats = SeatBuffer(
            self.env.latest, ppo.n_steps, ppo.gamma, ppo.gae_lambda, config.seed
        )
        self.rollout_buffer = self.seats  # type: ignore[assignment]  # It has all that `train` reads.

    def collect_rollouts(
        self,
        env: Any,
        callback: BaseCallback,
        rollout_buffer: Any,
        n_rollout_steps: int,
        use_masking: bool = True,
    ) -> bool:
        self.policy.set_training_mode(False)
        self.seats.start_rollout()
        callback.on_rollout_start()
        for _ in range(n_rollout_steps):
            before = self.env.latest
            with torch.no_grad():
                observations = torch.from_numpy(before.observation)
                outputs = self.policy(observations, action_masks=self.env.action_masks())
            actions, values, log_probs = (output.numpy().ravel() for output in outputs)
            self.env.step(actions)
            self.seats.add(before, actions, values, log_probs, self.env.latest)
            self.num_timesteps += self.n_envs
            callback.update_locals(locals())
            if not callback.on_step():
                return False
        self.seats.compute_advantages()
        callback.on_rollout_end()
        return True

    def fraction_done(self) -> float:
        minutes = (time.time_ns() - self.start_time) / 60e9
        by_time = minutes / (self.config.minutes or math.inf)
        return min(1.0, max(by_time, self.num_timesteps / (self.config.decisions or math.inf)))

    def _update_current_progress_remaining(self, num_timesteps: int, total_timesteps: int) -> None:
        self._current_progress_remaining = 1.0 - self.fraction_done()
        self.ent_coef = self.config.ppo.ent_coef * self._current_progress_remaining


def _random_observations(config: Config) -> NDArray[np.uint8]:
    batch = BatchEnv(num_envs=128, seed=config.seed, **config.options.as_dict())
    batch.reset()
    steps = (batch.step(batch.sample_actions()) for _ in range(400))
    return np.concatenate([step.observation for step in islice(steps, 0, None, 8)])


class Supervisor(BaseCallback):
    """Keeps the score, reports it, saves the policy now and then, and ends the run."""

    model: SelfPlayPPO

    def __init__(self, out: Path, report: Callable[[Status], None]) -> None:
        super().__init__()
        self.out, self.report = out, report
        self.games = 0
        self.survival: deque[float] = deque(maxlen=RECENT_GAMES)
        self.wins: deque[float] = deque(maxlen=RECENT_GAMES)
        self.started = self.saved = time.monotonic()

    def _on_step(self) -> bool:
        step = self.model.env.latest
        self.games += len(step.finished)
        self.survival.extend(step.survivors[step.done].mean(axis=1))
        self.wins.extend(step.winners[step.done].mean(axis=1))
        return self.model.fraction_done() < 1

    def _on_rollout_end(self) -> None:
        status = self.status()
        self.report(status)
        for name in ("games", "survival_rate", "win_rate"):
            self.logger.record(f"rollout/{name}", getattr(status, name))
        if time.monotonic() - self.saved > SECONDS_BETWEEN_SAVES:
            self.save()

    def status(self) -> Status:
        return Status(
            self.model.fraction_done(),
            time.monotonic() - self.started,
            self.model.num_timesteps,
            self.games,
            float(np.mean(self.survival or 0)),
            float(np.mean(self.wins or 0)),
        )

    def save(self) -> None:
        layers, options = self.model.policy.export(), self.model.config.options
        save_policy(self.out / POLICY_FILE, layers, options, self.model.num_timesteps)
        self.saved = time.monotonic()


def train(config: Config, out: Path, report: Callable[[Status], None] = lambda _: None) -> Status:
    """Train into a new or empty folder. After Ctrl-C, the policy so far is saved too."""
    if out.exists() and (not out.is_dir() or any(out.iterdir())):
        raise ValueError(f"{out} already exists, and a run never overwrites; name a new folder")
    threads = torch.get_num_threads()
    # SB3's own `seed` would reseed the caller's global generators, so it is left unset.
    with torch.random.fork_rng(devices=[]):
        torch.default_generator.manual_seed(config.seed)
        torch.set_num_threads(min(config.threads, os.cpu_count() or 1))
        try:
            return _run(SelfPlayPPO(config), out, report)
        finally:
            torch.set_num_threads(threads)


def _run(model: SelfPlayPPO, out: Path, report: Callable[[Status], None]) -> Status:
    out.mkdir(parents=True, exist_ok=True)
    with (out / "config.json").open("x") as file:  # Of two runs started at once, one fails here.
        json.dump(model.config.as_dict(), file, indent=2)
    model.set_logger(configure(str(out), ["csv"]))
    supervisor = Supervisor(out, report)
    supervisor.init_callback(model)
    try:
        model.learn(sys.maxsize, supervisor)
    except KeyboardInterrupt:
        supervisor.save()
        raise
    finally:
        model.logger.close()
    supervisor.save()
    report(supervisor.status())
    return supervisor.status()
