"""The small network behind a search bot's position score, in arithmetic that any machine repeats.

It predicts a seat's chance of winning, were every seat to play on by the heuristic.
`scripts/fit_position_score.py` fits it to such games.
"""

import math
from functools import cache
from importlib.resources import files
from typing import Any, Final, final

import safetensors.numpy
from librt.vecs import append, vec
from mypy_extensions import i64

from nemesis_env.core.bits import below, lowest

FILE: Final = "score.safetensors"


@final
class Features:
    """Most are 0, so only the others are listed. None is far from 1 in size."""

    def __init__(self) -> None:
        self.places = vec[i64](capacity=128)
        self.values = vec[float](capacity=128)
        self.size: i64 = 0

    def number(self, value: float) -> None:
        if value:
            self.places = append(self.places, self.size)
            self.values = append(self.values, value)
        self.size += 1

    def flag(self, holds: bool) -> None:
        self.number(1.0 if holds else 0.0)

    def share(self, number: i64, of: float) -> None:
        self.number(float(number) / of)

    def members(self, found: i64, size: i64) -> None:
        found &= below(size)
        while found:
            self.places = append(self.places, self.size + lowest(found))
            self.values = append(self.values, 1.0)
            found &= found - 1
        self.size += size


@final
class Layer:
    def __init__(self, weight: Any, bias: Any) -> None:
        self.weight = vec[float](weight.ravel().tolist())  # By input, then by output.
        self.bias = vec[float](bias.tolist())

    def add(self, total: vec[float], place: i64, value: float) -> None:
        weight = self.weight
        width = len(total)
        start = place * width
        for output in range(width):
            total[output] += value * weight[start + output]

    def first(self, found: Features) -> vec[float]:
        total = self.bias[:]
        for index in range(len(found.places)):
            self.add(total, found.places[index], found.values[index])
        return total

    def after(self, before: vec[float]) -> vec[float]:
        total = self.bias[:]
        for place in range(len(before)):
            if before[place] > 0.0:
                self.add(total, place, before[place])
        return total


@cache
def layers(package: str) -> list[Layer]:
    tensors = safetensors.numpy.load(files(package).joinpath(FILE).read_bytes())
    return [Layer(tensors[f"{n}.weight"], tensors[f"{n}.bias"]) for n in range(len(tensors) // 2)]


def chance(output: Any, sqrt: Any = math.sqrt) -> Any:
    """An S-curve of plain arithmetic, which unlike exp() is the same on every machine."""
    share = 0.5 + 0.5 * output / sqrt(output * output + 4.0)
    return share * share


def predict(network: list[Layer], found: Features) -> float:
    total = network[0].first(found)
    for index in range(1, len(network)):
        total = network[index].after(total)
    result: float = chance(total[0])
    return result
