"""Trained policies: their file format, and a bot that plays one with NumPy alone."""

import hashlib
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import safetensors
import safetensors.numpy
from numpy.typing import NDArray
from pydantic import BaseModel, ValidationError

from nemesis_env.bots.policy_network import forward, shapes
from nemesis_env.core.options import Options
from nemesis_env.core.view import View
from nemesis_env.files import GIB, check_file, write_whole
from nemesis_env.games import GAMES

FORMAT = 1
HEADER_KEY = "nemesis_policy"
MAX_BYTES = 4 * GIB  # The largest network that a config allows takes just over half.


class Layer(NamedTuple):
    weight: NDArray[np.float32]  # (inputs, outputs)
    bias: NDArray[np.float32]

    def __call__(self, x: NDArray[np.float32]) -> NDArray[np.float32]:
        return x @ self.weight + self.bias


class Versioned(BaseModel):
    format: int


class Header(Versioned):
    game: str
    encoding: int
    options: dict[str, Any]  # Those it was trained under. It can play under any.
    decisions: int
    sha256: str  # Of the weights: safetensors itself does not notice a changed byte.


class Policy:
    def __init__(self, header: Header, layers: Sequence[Layer]) -> None:
        self.header = header
        self.layers = layers
        self._targets = GAMES[header.game].observation.targets

    def assess(
        self, observations: NDArray[np.uint8], masks: NDArray[Any]
    ) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
        """For each row, the logits, which are -inf for illegal actions, and the value."""
        first, *rest = self.layers
        inputs = np.hstack([observations, masks], dtype=np.uint8, casting="unsafe")
        present = np.flatnonzero(inputs.any(0))  # Most of the first layer goes unread.
        x = inputs.take(present, 1).astype(np.float32) @ first.weight.take(present, 0) + first.bias
        logits, values, _ = forward(x, observations, rest, self._targets, np)
        return np.where(masks, logits, -np.inf), values


class PolicyBot:
    """Plays the legal action that the policy thinks best."""

    def __init__(self, policy: Policy) -> None:
        self.policy = policy

    def act(self, view: View) -> int:
        return self.act_batch([view])[0]

    def act_batch(self, views: Sequence[View]) -> list[int]:
        observations = np.array([view.observation for view in views])
        masks = np.array([view.action_mask for view in views])
        actions: list[int] = self.policy.assess(observations, masks)[0].argmax(1).tolist()
        return actions

    def explain(self, view: View) -> tuple[dict[int, float], float]:
        """For replays: each legal action's probability, and the value."""
        legal = view.legal_actions
        logits, values = self.policy.assess(view.observation[None], view.action_mask[None])
        weights = np.exp(logits[0, legal] - logits.max())
        return dict(zip(legal, (weights / weights.sum()).tolist(), strict=True)), float(values[0])


def save_policy(path: Path, layers: Sequence[Layer], options: Options, decisions: int) -> None:
    """Write the file whole or not at all."""
    tensors = {
        f"layers.{index}.{part}": np.ascontiguousarray(array, np.float32)
        for index, layer in enumerate(layers)
        for part, array in layer._asdict().items()
    }
    header = Header(
        format=FORMAT,
        game=options.game,
        encoding=GAMES[options.game].encoding,
        options=options.as_dict(),
        decisions=decisions,
        sha256=digest(tensors),
    )
    write_whole(path, safetensors.numpy.save(tensors, {HEADER_KEY: header.model_dump_json()}))


def load_policy(path: Path, game: str | None = None) -> Policy:
    """Raises ValueError for a file that is damaged, outdated, or for another game than `game`."""
    try:
        with safetensors.safe_open(check_file(path, MAX_BYTES), "numpy") as file:
            header = _header(file.metadata() or {})
            tensors = {name: file.get_tensor(name) for name in file.keys()}  # noqa: SIM118 - no dict
        if game not in (None, header.game):
            raise ValueError(f"it plays {header.game}, not {game}")
        if digest(tensors) != header.sha256:
            raise ValueError("it is damaged: the weights do not match their checksum")
        return Policy(header, _layers(tensors, header.game))
    except safetensors.SafetensorError as error:
        raise ValueError(
            f"cannot use the policy {path}: it is damaged, or not a safetensors file ({error})"
        ) from error
    except (OSError, TypeError, ValueError) as error:  # TypeError: a dtype that NumPy lacks.
        raise ValueError(f"cannot use the policy {path}: {error}") from error


def _header(metadata: dict[str, str]) -> Header:
    if HEADER_KEY not in metadata:
        raise ValueError("it has no policy header, as the policy.safetensors of a run has")
    try:
        version = Versioned.model_validate_json(metadata[HEADER_KEY]).format
        if version != FORMAT:
            raise ValueError(f"it has format {version}, and this release reads format {FORMAT}")
        header = Header.model_validate_json(metadata[HEADER_KEY])
    except ValidationError as error:
        raise ValueError("its header is damaged") from error
    if header.game not in GAMES:
        raise ValueError(f"it plays {header.game!r}, and this release has {', '.join(GAMES)}")
    installed = GAMES[header.game].encoding
    if header.encoding != installed:
        raise ValueError(
            f"it was trained on encoding {header.encoding} of {header.game}, "
            f"and this release has encoding {installed}; train it again"
        )
    return header


def _layers(tensors: dict[str, NDArray[Any]], game: str) -> list[Layer]:
    depth = len(tensors) // 2
    names = [[f"layers.{index}.{part}" for part in Layer._fields] for index in range(depth)]
    if depth < 4 or set(tensors) != {name for pair in names for name in pair}:
        raise ValueError("its tensors are not the weights and biases of four or more layers")
    layers = [Layer(tensors[weight], tensors[bias]) for weight, bias in names]
    for index, (inputs, outputs) in enumerate(shapes(game, layers[0].bias.size, depth - 3)):
        weight, bias = layers[index]
        if (weight.shape, bias.shape) != ((inputs, outputs), (outputs,)):
            raise ValueError(
                f"its layer {index} does not have {inputs} inputs and {outputs} outputs"
            )
    # The checksum covers the bytes, and not the type that they are read as.
    if not all(t.dtype == np.float32 and np.isfinite(t).all() for t in tensors.values()):
        raise ValueError("some of its weights are not finite float32 numbers")
    return layers


def digest(tensors: dict[str, NDArray[Any]]) -> str:
    return hashlib.sha256(b"".join(tensors[name].tobytes() for name in sorted(tensors))).hexdigest()
