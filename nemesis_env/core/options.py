"""Game options, and checks for the values that callers pass in."""

import operator
import secrets
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, TypeVar

import numpy as np

from nemesis_env.core.bits import NONE, members
from nemesis_env.core.chance import SEED_LIMIT

T = TypeVar("T")

MAX_PLAYERS = 5
BySeat = tuple[str | None, ...] | None


@dataclass(frozen=True)
class Options:
    """Checked options. `variant` holds those that only this game has."""

    game: str
    players: int
    mode: str
    characters: BySeat
    objectives: BySeat
    reward: str
    variant: tuple[tuple[str, Any], ...]

    def as_dict(self) -> dict[str, Any]:
        """Keyword arguments that give these options again."""
        common = ("game", "players", "mode", "characters", "objectives", "reward")
        return {name: getattr(self, name) for name in common} | dict(self.variant)

    @property
    def shaped(self) -> bool:
        return self.reward == "shaped"

    def fixed_objectives(self, ids: Sequence[str], valid: int) -> list[int]:
        """By seat, the index in `ids` of the Objective asked for, or NONE. `valid` is a set."""
        return self._fixed("objectives", ids, [ids[index] for index in members(valid)])

    def fixed_characters(self, ids: Sequence[str]) -> list[int]:
        """Likewise."""
        roles = self._fixed("characters", ids, ids)
        for role in roles:
            if role != NONE and roles.count(role) > 1:
                raise ValueError(f"characters names {ids[role]!r} twice; each must differ")
        return roles

    def _fixed(self, name: str, ids: Sequence[str], valid: Sequence[str]) -> list[int]:
        return [
            NONE if id_ is None else ids.index(one_of(f"each of {name}", id_, dict.fromkeys(valid)))
            for id_ in getattr(self, name) or [None] * self.players
        ]

    @cached_property
    def public(self) -> "Options":
        """The options less the fixed Objectives, which are the seats' secrets."""
        return replace(self, objectives=None)


def parse_options(
    game: str, variants: Mapping[str, Sequence[Any]], given: Mapping[str, Any]
) -> Options:
    """Check `given`. `variants` lists the values of the game's own options, default first."""
    choices = {"mode": ("competitive", "coop"), **variants, "reward": ("win", "shaped")}
    known = ("players", *choices, "characters", "objectives")
    for name in given:
        if name not in known:
            raise ValueError(
                f"unknown option {name!r} for {game}; its options are {', '.join(known)}"
            )
    chosen = {
        name: one_of(name, given.get(name, valid[0]), valid) for name, valid in choices.items()
    }
    players = integer("players", given.get("players", 4), 1, MAX_PLAYERS)
    return Options(
        game=game,
        players=players,
        mode=chosen["mode"],
        characters=_by_seat("characters", given.get("characters"), players),
        objectives=_by_seat("objectives", given.get("objectives"), players),
        reward=chosen["reward"],
        variant=tuple((name, chosen[name]) for name in variants),
    )


def one_of(name: str, value: object, valid: Collection[T]) -> T:
    if isinstance(value, np.generic):
        value = value.item()
    for option in valid:
        # True equals 1, but is no number of anything.
        alike = isinstance(value, bool) == isinstance(option, bool)
        if alike and isinstance(value, type(option)) and value == option:
            return option
    raise ValueError(f"{name} must be one of {', '.join(map(repr, valid))}, not {value!r}")


def as_integer(value: Any) -> int | None:
    """The value of a Python, NumPy or other integer; None for anything else, booleans too."""
    if isinstance(value, bool | np.bool_):
        return None
    try:
        return operator.index(value)
    except TypeError:
        return None


def integer(name: str, value: object, low: int, high: int) -> int:
    number = as_integer(value)
    if number is None or not low <= number <= high:
        raise ValueError(f"{name} must be an integer from {low} to {high}, not {value!r}")
    return number


def checked_seed(seed: object) -> int:
    """The seed, or a fresh one for None."""
    if seed is None:
        return secrets.randbelow(SEED_LIMIT)
    return integer("seed", seed, 0, SEED_LIMIT - 1)


def _by_seat(name: str, value: object, players: int) -> BySeat:
    if value is None:
        return None
    if isinstance(value, Mapping):
        seats = {integer(f"a seat in {name}", s, 0, players - 1): id_ for s, id_ in value.items()}
        value = [seats.get(seat) for seat in range(players)]
    if isinstance(value, np.ndarray):
        value = value.tolist()
    if not isinstance(value, list | tuple) or len(value) != players:
        raise ValueError(
            f"{name} must list one id, or None, for each of {players} seats: {value!r}"
        )
    return tuple(value)
