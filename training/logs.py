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
HEADER = ",".join(COLUMNS).encode() + b"\r\n"


class CsvLog(KVWriter):
    """SB3's own empties the file on opening it, and rewrites it in place for each new key."""

    def __init__(self, path: Path, keep: int) -> None:
        kept = path.read_bytes()[:keep] if path.exists() else b""
        if kept and not (kept.startswith(HEADER) and kept.endswith(b"\r\n")):
            raise ValueError(f"{path} was changed; move it away, and the run starts a new one")
        self.file = path.open("a", newline="")
        self.file.truncate(len(kept))
        self.rows = csv.DictWriter(self.file, COLUMNS, extrasaction="ignore")
        if not kept:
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
