"""Exploration cards."""

from typing import Final, final

from mypy_extensions import i64

from nemesis_env.core.bits import bitset
from nemesis_env.retaliation.content.board import DIRECTIONS


def _directions(names: str) -> i64:
    return bitset([DIRECTIONS.index(name) for name in names.split()])


@final
class Exploration:
    """`words` holds its markers and its Entrance effect. `adults` go behind the explorer."""

    def __init__(self, room: str, corridors: str, noise: str, words: str, adults: i64 = 0) -> None:
        self.own_section = room == "abc"  # The others leave the game once drawn.
        self.corridors = _directions(corridors)
        self.noise = _directions(noise)
        self.malfunction = "malfunction" in words
        self.fire = "fire" in words
        self.closes_doors = "doors" in words
        self.noise_roll = "roll" in words
        self.hazard = "hazard" in words
        self.adults = adults


EXPLORATIONS: Final = [
    Exploration("?", "nw ne se sw", "nw ne se sw", "malfunction doors"),
    Exploration("?", "nw ne se", "ne", "malfunction fire doors roll"),
    Exploration("?", "ne se sw", "ne", "hazard"),
    Exploration("abc", "ne e se", "ne", "malfunction roll"),
    Exploration("abc", "ne e", "e", "malfunction doors roll"),
    Exploration("abc", "ne se", "se", "fire roll"),
    Exploration("abc", "e se", "", "fire doors roll"),
    Exploration("abc", "e w", "", "doors hazard"),
    Exploration("abc", "ne e se", "e", "hazard"),
    Exploration("abc", "nw e se", "nw se", "roll", adults=2),
    Exploration("abc", "e w", "e", "roll", adults=3),
    Exploration("abc", "ne e sw", "ne", "roll", adults=4),
]
EXPLORATION_IDS: Final = [f"x{number + 1}" for number in range(len(EXPLORATIONS))]
