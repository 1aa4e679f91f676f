"""The position score: a seat's chance of winning, were every seat to play on by the heuristic.

It is a small network, fitted to such games by `scripts/fit_position_score.py`.
"""

import math
from functools import cache
from importlib.resources import files
from typing import Any, Final, final

import safetensors.numpy
from librt.vecs import vec
from mypy_extensions import i64

from nemesis_env.bots.search.features import Features, features
from nemesis_env.core.bits import bit, count
from nemesis_env.lockdown.content.characters import CLEAN, INFECTED
from nemesis_env.lockdown.content.fates import BY_CONTAMINATION, BY_CONTINGENCY
from nemesis_env.lockdown.content.tokens import ACTIVE_TOKEN
from nemesis_env.lockdown.state import State

FILE: Final = "score.safetensors"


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
def layers() -> list[Layer]:
    tensors = safetensors.numpy.load(files("nemesis_env.bots.search").joinpath(FILE).read_bytes())
    return [Layer(tensors[f"{n}.weight"], tensors[f"{n}.bias"]) for n in range(len(tensors) // 2)]


def chance(output: Any, sqrt: Any = math.sqrt) -> Any:
    """An S-curve of plain arithmetic, which unlike exp() is the same on every machine."""
    share = 0.5 + 0.5 * output / sqrt(output * output + 4.0)
    return share * share


def take_back_victory_check(g: State) -> None:
    """So that a finished game scores its odds, which vary far less than its outcome."""
    for c in g.crew:
        if c.cause_of_death in (BY_CONTINGENCY, BY_CONTAMINATION):
            c.status = c.way_out
        c.tokens_seen &= ~bit(ACTIVE_TOKEN)
        c.known_infected = count(c.cards & INFECTED)
        c.known_clean = count(c.cards & CLEAN)


def score(g: State, seat: i64, network: list[Layer]) -> float:
    """At the start of a round, or at the end. The dead score 0. It may change the state."""
    if g.over:
        take_back_victory_check(g)
    if not g.crew[seat].alive:
        return 0.0
    total = network[0].first(features(g, g.crew[seat]))
    for index in range(1, len(network)):
        total = network[index].after(total)
    result: float = chance(total[0])
    return result
