"""Self-play with MaskablePPO: one policy takes the learner's seats and learns from them all."""

import math
import os
import time
from collections import defaultdict
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from sb3_contrib import MaskablePPO
from stable_baselines3.common.callbacks import BaseCallback
from torch import Tensor

from nemesis_env import BatchEnv
from nemesis_env.core.chance import mix
from nemesis_training.buffer import Samples, SeatBuffer
from nemesis_training.league import PastSelves
from nemesis_training.network import SelfPlayPolicy, compute_dtype
from nemesis_training.settings import Config
from nemesis_training.vec_env import SelfPlayEnv

MOST_WORKERS = 8  # By default. One steps about as many games as a GPU trains on.


def choose_device(name: str) -> torch.device:
    gpus = torch.cuda.device_count()
    device = torch.device(("cuda" if gpus else "cpu") if name == "auto" else name)
    if device.type == "cuda" and (device.index or 0) >= gpus:
        raise ValueError(f"the device {name} is not there: torch finds {gpus} GPUs")
    return device


class SelfPlayPPO(MaskablePPO):
    """`decisions` and `seconds` are those of a run that it continues."""

    env: SelfPlayEnv
    policy: SelfPlayPolicy

    def __init__(self, config: Config, decisions: int = 0, seconds: float = 0.0) -> None:
        self.config = config
        self.imitating = False
        ppo, network = config.ppo, config.network
        device = choose_device(config.device)
        spare = min(max((os.cpu_count() or 1) - 1, 1), MOST_WORKERS) if device.type != "cpu" else 0
        seed = mix(config.seed, decisions)  # So a resumed run meets new deals.
        super().__init__(
            SelfPlayPolicy,
            SelfPlayEnv(config, seed, spare if config.workers is None else config.workers),
            learning_rate=self._learning_rate,
            policy_kwargs={
                "game": config.options.game,
                "sample": _random_play(config),
                "width": network.width,
                "depth": network.depth,
                "critic": network.critic,
                "dtype": compute_dtype(network.precision, device),
            },
            device=device,
            **ppo.model_dump(exclude={"n_envs", "learning_rate"}),
        )
        self.random = np.random.default_rng(seed)
        self.past = PastSelves(self.policy, config.league.snapshots)
        self.num_timesteps = decisions
        self._started = time.monotonic() - seconds
        self._last_obs = self.env.reset()
        self.seats = SeatBuffer(self.env.latest, ppo.n_steps, ppo.gamma, ppo.gae_lambda)
        self.rollout_buffer = self.seats  # type: ignore[assignment]  # SB3's is far larger.
        self._follow_schedules()

    @property
    def seconds(self) -> float:
        return time.monotonic() - self._started

    def fraction_done(self) -> float:
        by_time = self.seconds / 60 / (self.config.minutes or math.inf)
        return min(1.0, max(by_time, self.num_timesteps / (self.config.decisions or math.inf)))

    def _learning_rate(self, remaining: float) -> float:
        """A bot's choices are a far clearer signal than rewards, and bear larger steps."""
        ppo, imitation = self.config.ppo.learning_rate, self.config.imitation
        if not self.imitating:
            return ppo * remaining
        return ppo + (imitation.learning_rate - ppo) * self.bot_moves

    def _follow_schedules(self) -> None:
        done, shaping, imitation = self.fraction_done(), self.config.shaping, self.config.imitation
        self._current_progress_remaining = 1.0 - done
        self.ent_coef = self.config.ppo.ent_coef * (1.0 - done)
        self.env.shaping = float(np.interp(done, [0, shaping.until], [shaping.start, shaping.end]))
        self.imitating = imitation.bot is not None and done < imitation.alone
        # The bot plays fewer and fewer of the moves, so the learner is shown its own mistakes.
        self.bot_moves = 1.0 - done / imitation.alone if self.imitating else 0.0
        self.env.advised = self.imitating or (imitation.bot is not None and done < imitation.until)
        self.imitation = float(self.imitating)
        if self.env.advised and not self.imitating:
            fading = (imitation.until - done) / (imitation.until - imitation.alone)
            self.imitation = imitation.weight * fading

    def _update_current_progress_remaining(self, num_timesteps: int, total_timesteps: int) -> None:
        """SB3 calls this after a rollout. Here a rollout and its update share one schedule."""

    def collect_rollouts(
        self,
        env: Any,
        callback: BaseCallback,
        rollout_buffer: Any,
        n_rollout_steps: int,
        use_masking: bool = True,
    ) -> bool:
        callback.on_rollout_start()
        self._follow_schedules()
        self.policy.set_training_mode(False)
        self.seats.start_rollout()
        if self.config.league.past:
            self.past.start_rollout(self.fraction_done(), self.random)
        for _ in range(n_rollout_steps):
            before = self.env.latest
            actions, values, log_probs = self._decide()
            new_obs, rewards, dones, infos = self.env.step(actions)
            self.seats.add(before, actions, values, log_probs, self.env.latest)
            self.num_timesteps += int(before.learning.sum())
            callback.update_locals(locals())
            if not callback.on_step():
                return False
        self.seats.compute_advantages()
        callback.on_rollout_end()
        return True

    @torch.no_grad()
    def _decide(self) -> tuple[NDArray[np.int64], NDArray[np.float32], NDArray[np.float32]]:
        now = self.env.latest
        actions = np.zeros(self.n_envs, np.int64)
        values, log_probs = np.zeros((2, self.n_envs), np.float32)
        ours = now.learning
        if ours.any():
            observations = torch.from_numpy(now.observation[ours]).to(self.device)
            outputs = self.policy(observations, action_masks=now.action_mask[ours])
            actions[ours], values[ours], log_probs[ours] = (
                x.numpy(force=True).ravel() for x in outputs
            )
        if not ours.all():
            observations = torch.from_numpy(now.observation[~ours]).to(self.device)
            actions[~ours] = self.past.act(observations, now.action_mask[~ours])
        if self.imitating:
            actions = np.where(
                self.random.random(self.n_envs) < self.bot_moves, now.advice, actions
            )
        return actions, values, log_probs

    def train(self) -> None:
        self.policy.set_training_mode(True)
        self._update_learning_rate(self.policy.optimizer)
        seen: defaultdict[str, list[Tensor]] = defaultdict(list)
        for _ in range(self.n_epochs):
            for samples in self.seats.get(self.config.ppo.batch_size, self.random, self.device):
                loss, figures = self._loss(samples)
                self.policy.optimizer.zero_grad()
                loss.backward()  # type: ignore[no-untyped-call]
                norm = torch.nn.utils.clip_grad_norm_(self.policy.parameters(), self.max_grad_norm)
                if not norm.isfinite():  # Before it can reach the weights, and so the files.
                    raise ValueError("the run has diverged; try a lower ppo.learning_rate")
                self.policy.optimizer.step()
                for name, figure in figures.items():
                    seen[name].append(figure.detach())
            self._n_updates += 1
        for name, each in seen.items():
            self.logger.record(f"train/{name}", torch.stack(each).mean().item())

    def _loss(self, samples: Samples) -> tuple[Tensor, dict[str, Tensor]]:
        distribution, values = self.policy.assess(samples.observations, samples.masks)
        value_loss = (values - samples.returns[:, None]).square().mean()
        entropy = distribution.entropy().mean()
        loss = self.vf_coef * value_loss
        figures = {"value_loss": value_loss, "entropy": entropy}
        if self.imitation:
            figures["imitation_loss"] = -distribution.log_prob(samples.advice).mean()
            loss = loss + self.imitation * figures["imitation_loss"]
        if not self.imitating:
            advantages = samples.advantages - samples.advantages.mean()
            advantages = advantages / (advantages.std(correction=0) + 1e-8)
            log_ratio = distribution.log_prob(samples.actions) - samples.log_probs
            ratio, clip = log_ratio.exp(), self.config.ppo.clip_range
            gain = torch.min(advantages * ratio, advantages * ratio.clamp(1 - clip, 1 + clip))
            loss = loss - gain.mean() - self.ent_coef * entropy
            figures["approx_kl"] = (ratio - 1 - log_ratio).mean()
        return loss, figures


def _random_play(config: Config) -> tuple[NDArray[np.uint8], NDArray[np.uint8]]:
    """States, which begin with the observation, and their masks."""
    games = min(config.ppo.n_envs, 128)
    batch = BatchEnv(num_envs=games, seed=config.seed, **config.options.as_dict())
    batch.reset()
    states, masks = [], []
    for step in range(400):
        mask = batch.step(batch.sample_actions()).action_mask
        if step % 8 == 0:
            states.append(batch.state())
            masks.append(mask.view(np.uint8))
    return np.concatenate(states), np.concatenate(masks)
