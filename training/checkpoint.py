"""All that a run needs to go on, in one safetensors file."""

import hashlib
from pathlib import Path
from typing import Any

import safetensors
import safetensors.numpy
import torch
from numpy.typing import NDArray
from pydantic import BaseModel

from nemesis_env.bots.policy import digest
from nemesis_env.files import write_whole
from nemesis_training.ppo import SelfPlayPPO

HEADER_KEY, CHECKSUM_KEY = "nemesis_checkpoint", "sha256"
Tensors = dict[str, NDArray[Any]]


class Status(BaseModel):
    """How far a run has come. The rates are for the learner's seats in its latest games."""

    fraction: float = 0.0
    seconds: float = 0.0
    cpu_seconds: float = 0.0
    decisions: int = 0
    games: int = 0
    win_rate: float = 0.0
    survival_rate: float = 0.0
    evaluations: int = 0
    evaluation: dict[str, float] = {}  # The latest.


class Header(BaseModel):
    status: Status
    log_bytes: int  # The rows after these belong to a future that was lost.


def _checksum(header: str, tensors: Tensors) -> str:
    kinds = sorted(f"{name} {t.dtype.str} {t.shape}" for name, t in tensors.items())
    return hashlib.sha256("\n".join([header, *kinds, digest(tensors)]).encode()).hexdigest()


def save_checkpoint(path: Path, model: SelfPlayPPO, status: Status, log_bytes: int) -> None:
    parts = {"policy": model.policy.state_dict()}
    parts |= {f"past{n}": snapshot for n, snapshot in enumerate(model.past.snapshots)}
    parts |= {f"optimiser{n}": s for n, s in model.policy.optimizer.state_dict()["state"].items()}
    tensors = {
        f"{part}/{name}": tensor.contiguous().numpy(force=True)
        for part, named in parts.items()
        for name, tensor in named.items()
    }
    header = Header(status=status, log_bytes=log_bytes).model_dump_json()
    metadata = {HEADER_KEY: header, CHECKSUM_KEY: _checksum(header, tensors)}
    write_whole(path, safetensors.numpy.save(tensors, metadata))


def read_checkpoint(path: Path) -> tuple[Header, Tensors]:
    try:
        with safetensors.safe_open(path, "numpy") as file:
            metadata = file.metadata() or {}
        header = Header.model_validate_json(metadata[HEADER_KEY])
        tensors = safetensors.numpy.load_file(path)
    except (safetensors.SafetensorError, KeyError, OSError, TypeError, ValueError) as error:
        raise ValueError(f"{path} is damaged, or is not a checkpoint") from error
    if _checksum(metadata[HEADER_KEY], tensors) != metadata.get(CHECKSUM_KEY):
        raise ValueError(f"{path} is damaged: it does not match its checksum")
    return header, tensors


def restore(model: SelfPlayPPO, tensors: Tensors) -> None:
    parts: dict[str, dict[str, torch.Tensor]] = {}
    for key, array in tensors.items():
        part, _, name = key.partition("/")
        parts.setdefault(part, {})[name] = torch.from_numpy(array)

    def numbered(prefix: str) -> dict[int, dict[str, torch.Tensor]]:
        return {int(p.removeprefix(prefix)): parts[p] for p in parts if p.startswith(prefix)}

    optimizer = model.policy.optimizer
    try:
        model.policy.load_state_dict(parts["policy"])
        model.past.snapshots = [snapshot for _, snapshot in sorted(numbered("past").items())]
        optimizer.load_state_dict(optimizer.state_dict() | {"state": numbered("optimiser")})
    except (KeyError, RuntimeError, ValueError) as error:
        raise ValueError(
            "the checkpoint is not of the network that the run's config has"
        ) from error
