"""A policy's network. Only what NumPy and torch share is used, so one copy plays and trains."""

import math
from collections.abc import Sequence
from typing import Any, Final

from nemesis_env.core.layout import Targets
from nemesis_env.games import GAMES

ATTENTION: Final = 0.3  # Scores are sums of many bytes, and would otherwise move too fast.
VALUE_SCALE: Final = 0.1  # Values differ far less than logits, which share their layer.
SHARPEST: Final = 40.0  # A larger score could overflow float32 in the softmax.


def shapes(game: str, width: int, depth: int) -> list[tuple[int, int]]:
    """The inputs and outputs of each layer: first, `depth - 1` residual, look, seen and last."""
    definition = GAMES[game]
    actions = len(definition.action_names)
    described = sum(kind.size for kind in definition.observation.targets)
    return [
        (definition.observation.size + actions, width),
        *[(width, width)] * (depth - 1),
        (width, described),
        (described, width),
        (width, actions + described + 1),
    ]


def forward(
    first: Any,
    observations: Any,
    layers: Sequence[Any],
    targets: Sequence[Targets],
    library: Any,
) -> tuple[Any, Any, Any]:
    """From the first layer's output, the logits, the values and the last hidden layer.

    Halfway, it looks at the targets of each kind that it likes best, so that whether to move, say,
    can depend on what lies beyond the exit that it would take. All targets of a kind are scored
    by the same weights, so what is learned about one holds for the others.
    """
    *residual, look, seen, last = layers
    x = first.clip(0)
    blocks = [
        library.asarray(observations[:, start : start + number * size], dtype=x.dtype).reshape(
            -1, number, size
        )
        for _, number, start, size in targets
    ]
    for layer in residual[: len(residual) // 2]:
        x = x + layer(x).clip(0)
    liking = [ATTENTION * scores for scores in _scores(blocks, look(x))]
    x = x + seen(library.hstack([_likeliest(*pair) for pair in zip(blocks, liking, strict=True)]))
    for layer in residual[len(residual) // 2 :]:
        x = x + layer(x).clip(0)
    outputs = last(x)
    actions = outputs.shape[1] - sum(kind.size for kind in targets) - 1
    logits = outputs[:, :actions] + 0  # A copy: torch cannot differentiate through a changed input.
    for kind, early, late in zip(
        targets, liking, _scores(blocks, outputs[:, actions:]), strict=True
    ):
        logits[:, kind.action : kind.action + kind.number] += early + late
    return logits, VALUE_SCALE * outputs[:, -1], x


def _scores(blocks: Sequence[Any], weights: Any) -> list[Any]:
    scores, start = [], 0
    for block in blocks:
        scores.append((block * weights[:, None, start : start + block.shape[2]]).sum(2))
        start += block.shape[2]
    return scores


def _likeliest(block: Any, scores: Any) -> Any:
    shares = math.e ** scores.clip(-SHARPEST, SHARPEST)
    return (block * (shares / shares.sum(1)[:, None])[:, :, None]).sum(1)
