"""A run from start to end: its score, logs, evaluations and checkpoints."""

import os
import sys
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

import numpy as np
import torch
from stable_baselines3.common.callbacks import BaseCallback
from stable_baselines3.common.logger import Logger

from nemesis_env.bots.loading import bot_maker
from nemesis_env.bots.policy import save_policy
from nemesis_env.core.chance import mix
from nemesis_env.files import write_whole
from nemesis_training import folder
from nemesis_training.checkpoint import Status, read_checkpoint, restore, save_checkpoint
from nemesis_training.curve import learning_curve
from nemesis_training.evaluation import evaluate
from nemesis_training.logs import CsvLog, TensorBoardLog
from nemesis_training.ppo import SelfPlayPPO, choose_device
from nemesis_training.settings import Config

RECENT_GAMES = 2000
Report = Callable[[Status], None]


def _cpu_seconds() -> float:
    """Of this process, and of those that it started and that have ended."""
    return sum(os.times()[:4])


class Supervisor(BaseCallback):
    """Keeps the score, and between updates logs, evaluates and saves. It ends the run."""

    model: SelfPlayPPO

    def __init__(self, out: Path, log: CsvLog, status: Status, report: Report) -> None:
        super().__init__()
        self.out, self.log, self.status, self.report = out, log, status, report
        self.survival: deque[float] = deque(maxlen=RECENT_GAMES)
        self.wins: deque[float] = deque(maxlen=RECENT_GAMES)
        self._saved_at = time.monotonic()
        self._cpu_offset = status.cpu_seconds - _cpu_seconds()

    def _on_step(self) -> bool:
        step = self.model.env.latest
        if step.done.any():
            ours = step.learners[step.done]
            self.status.games += len(ours)
            self.survival.extend(step.survivors[step.done].mean(1, where=ours))
            self.wins.extend(step.winners[step.done].mean(1, where=ours))
        return self.model.fraction_done() < 1

    def _on_rollout_start(self) -> None:
        if self.n_calls:
            self._between_updates(self.model.fraction_done())

    def _on_training_end(self) -> None:
        self._between_updates(self.model.fraction_done())

    def _between_updates(self, fraction: float) -> None:
        config, status = self.model.config, self.status
        due = int(fraction * config.evaluation.times)
        evaluating = status.evaluations < due
        if evaluating:
            self._save_policy()
            status.evaluation = evaluate(self.out / folder.POLICY, config)
            status.evaluations = due
            for name, figure in status.evaluation.items():
                self.logger.record(f"eval/{name}", figure)
        status.fraction = fraction
        self._log()
        if evaluating or fraction == 1:
            picture = learning_curve(self.out / folder.LOG, config.evaluation.against)
            write_whole(self.out / folder.CURVE, picture)
        if fraction == 1 or time.monotonic() - self._saved_at >= config.checkpoint_seconds:
            self.save()
        self.report(status.model_copy())

    def _count(self) -> None:
        self.status.seconds = self.model.seconds
        self.status.cpu_seconds = (
            self._cpu_offset + _cpu_seconds() + self.model.env.tables.cpu_seconds
        )
        self.status.decisions = self.model.num_timesteps

    def _log(self) -> None:
        status = self.status
        self._count()
        if self.wins:
            status.win_rate = float(np.mean(self.wins))
            status.survival_rate = float(np.mean(self.survival))
            self.logger.record("rollout/win_rate", status.win_rate)
            self.logger.record("rollout/survival_rate", status.survival_rate)
        self.logger.record("rollout/games", status.games)
        self.logger.record("rollout/shaping", self.model.env.shaping)
        self.logger.record("time/seconds", status.seconds)
        self.logger.record("time/cpu_seconds", status.cpu_seconds)
        self.logger.dump(status.decisions)

    def _save_policy(self) -> None:
        layers, options = self.model.policy.export(), self.model.config.options
        save_policy(self.out / folder.POLICY, layers, options, self.model.num_timesteps)

    def save(self) -> None:
        """The checkpoint comes last, so one that says that the run is over has its policy."""
        self._count()
        self._save_policy()
        save_checkpoint(self.out / folder.CHECKPOINT, self.model, self.status, self.log.sync())
        self._saved_at = time.monotonic()


def train(
    config: Config,
    out: str | os.PathLike[str],
    report: Report = lambda _: None,
    *,
    resume: bool = False,
    callbacks: Sequence[BaseCallback] = (),
) -> Status:
    """Train into a new or empty folder, or with `resume` go on from its last checkpoint.

    `callbacks` are Stable-Baselines3's. Ctrl-C, or one of them ending the run, leaves a checkpoint.
    """
    out = Path(out)
    choose_device(config.device)
    if config.evaluation.against is not None:  # Better refused now than at the first evaluation.
        bot_maker(config.evaluation.against, config.options.game)
    with folder.open_run(out, config, resume):
        status, log_bytes, tensors = Status(), 0, None
        if (out / folder.CHECKPOINT).exists():
            header, tensors = read_checkpoint(out / folder.CHECKPOINT)
            status, log_bytes = header.status, header.log_bytes
        if status.fraction == 1:
            return status
        with _own_torch(config.threads, mix(config.seed, status.decisions)):
            model = SelfPlayPPO(config, status.decisions, status.seconds)
            with closing(model.env):
                if tensors is not None:
                    restore(model, tensors)
                else:  # So a policy without a checkpoint means that one was lost.
                    save_checkpoint(out / folder.CHECKPOINT, model, status, 0)
                log = CsvLog(out / folder.LOG, log_bytes)
                board = TensorBoardLog(out / folder.TENSORBOARD, status.decisions)
                model.set_logger(Logger(str(out), [log, board]))
                with closing(model.logger):
                    _learn(model, Supervisor(out, log, status, report), callbacks)
        return status


def _learn(model: SelfPlayPPO, supervisor: Supervisor, callbacks: Sequence[BaseCallback]) -> None:
    supervisor.init_callback(model)
    try:
        never = sys.maxsize  # The supervisor ends the run, and writes the logs.
        model.learn(never, [supervisor, *callbacks], never, reset_num_timesteps=False)
    except KeyboardInterrupt:
        supervisor.save()
        raise
    if supervisor.status.fraction < 1:
        supervisor.save()


@contextmanager
def _own_torch(threads: int, seed: int) -> Iterator[None]:
    """SB3's own `seed` would reseed the caller's global generators, so it is left unset."""
    before = torch.get_num_threads()
    with torch.random.fork_rng(range(torch.cuda.device_count())):
        torch.manual_seed(seed)
        torch.set_num_threads(min(threads, os.cpu_count() or 1))
        try:
            yield
        finally:
            torch.set_num_threads(before)
