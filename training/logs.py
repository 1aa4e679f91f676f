"""Outputs for Stable-Baselines3's logger that a resumed run can carry on."""

import csv
import os
from pathlib import Path
from typing import Any

from stable_baselines3.common.logger import KVWriter, TensorBoardOutputFormat
from torch.utils.tensorboard import SummaryWriter

COLUMNS = [
    "decisions",
    *[f"time/{name}" for name in ("seconds", "cpu_seconds")],
    *[f"rollout/{name}" for name in ("games", "win_rate", "survival_rate", "shaping")],
    *[f"train/{name}" for name in ("learning_rate", "value_loss", "entropy", "approx_kl")],
    "train/imitation_loss",
    *[
        f"eval/{whose}{rate}{bound}"
        for whose in ("", "opponent_")
        for rate in ("win_rate", "survival_rate")
        for bound in ("", "_low", "_high")
    ],
]


class CsvLog(KVWriter):
    """SB3's own empties the file on opening it, and rewrites it in place for each new key."""

    def __init__(self, path: Path, keep: int) -> None:
        self.file = path.open("a", newline="")
        self.file.truncate(min(keep, path.stat().st_size))
        self.rows = csv.DictWriter(self.file, COLUMNS, extrasaction="ignore")
        if not path.stat().st_size:
            self.rows.writeheader()

    def write(self, key_values: dict[str, Any], key_excluded: Any, step: int = 0) -> None:
        self.rows.writerow(key_values | {"decisions": step})
        self.file.flush()

    def sync(self) -> int:
        """Put the rows so far on the disk, and return their size."""
        self.file.flush()
        os.fsync(self.file.fileno())
        return os.fstat(self.file.fileno()).st_size

    def close(self) -> None:
        self.file.close()


class TensorBoardLog(TensorBoardOutputFormat):
    """It hides what an earlier attempt logged after `decisions`."""

    def __init__(self, folder: Path, decisions: int) -> None:
        self.writer = SummaryWriter(folder, purge_step=decisions + 1)
        self._is_closed = False
