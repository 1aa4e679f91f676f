"""The folder that keeps a run."""

import platform
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.metadata import version
from pathlib import Path
from typing import Any

import nemesis_env
from nemesis_env.folders import changes, claim, is_new, read_record, write_record
from nemesis_env.games import GAMES
from nemesis_training.config import parse_config
from nemesis_training.settings import Config

FORMAT = 1
RUN, POLICY, CHECKPOINT = "run.json", "policy.safetensors", "checkpoint.safetensors"
LOG, TENSORBOARD, CURVE = "progress.csv", "tensorboard", "curve.png"
LIBRARIES = ("numpy", "torch", "stable-baselines3", "sb3-contrib")
# These suit a run to its machine, and can differ when it is resumed.
MACHINE_KEYS = {"threads", "device", "workers", "checkpoint_seconds", "network.precision"}


def _versions(game: str) -> dict[str, Any]:
    return {
        "nemesis-env": nemesis_env.__version__,
        "rules": GAMES[game].version,
        "encoding": GAMES[game].encoding,
        "python": platform.python_version(),
    } | {library: version(library) for library in LIBRARIES}


def saved_config(out: Path) -> Config:
    """Raises ValueError if the folder holds no run that this release can go on with."""
    path = out / RUN
    if not path.is_file():
        raise ValueError(f"{out} holds no run: it has no {RUN}")
    with read_record(path, FORMAT) as record:
        config = parse_config({**record["config"]})
        for part, installed in _versions(config.options.game).items():
            if part in ("rules", "encoding") and (used := record["versions"][part]) != installed:
                raise ValueError(f"it used {part} version {used}, and {installed} is installed")
    return config


def _flat(config: Config) -> dict[str, Any]:
    flat: dict[str, Any] = {}
    for name, value in config.as_dict().items():
        inner = value.items() if isinstance(value, dict) else [("", value)]
        flat |= {f"{name}.{key}".rstrip("."): each for key, each in inner}
    return flat


def _check_same(out: Path, config: Config) -> None:
    changed = changes(_flat(saved_config(out)), _flat(config))
    faults = [fault for key, fault in changed.items() if key not in MACHINE_KEYS]
    if faults:
        raise ValueError(f"{out} holds a different run: {'; '.join(faults)}")


@contextmanager
def open_run(out: Path, config: Config, resume: bool) -> Iterator[None]:
    """Raises ValueError, changing nothing, if the folder holds anything but this run."""
    with claim(out, f"another run is being trained in {out}"):
        if is_new(out / RUN):
            record = {"config": config.as_dict(), "versions": _versions(config.options.game)}
            write_record(out / RUN, {"format": FORMAT, **record})
        elif resume:
            _check_same(out, config)
            if (out / POLICY).exists() and not (out / CHECKPOINT).exists():
                raise ValueError(f"{out} has lost its {CHECKPOINT}, so its run cannot go on")
        else:
            advice = "go on with it by --resume, or " * (out / RUN).exists()
            raise ValueError(
                f"{out} already exists, and a run never overwrites; {advice}name a new folder"
            )
        yield
