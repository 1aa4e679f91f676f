"""One seat's knowledge by name: all that a bot is given."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any, Generic, NoReturn, SupportsIndex, TypeVar, cast

import numpy as np
from numpy.typing import NDArray

from nemesis_env.core.bits import NONE, has, members
from nemesis_env.core.deck import Deck
from nemesis_env.core.definition import Fate
from nemesis_env.core.game import Game
from nemesis_env.core.log import Event
from nemesis_env.core.player import Player

S = TypeVar("S")  # A game's state,
C = TypeVar("C", bound=Player)  # its Character,
R = TypeVar("R")  # and the record that a view makes of one.


class View:
    """A read-only snapshot. Each game's subclass adds its named fields."""

    seat: int
    _sample: Game

    def __init__(self, sample: Game, seat: int) -> None:
        vars(self).update(_sample=sample, seat=seat)

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError(f"cannot set {name}: a view is read-only")

    def __delattr__(self, name: str) -> NoReturn:
        raise AttributeError(f"cannot delete {name}: a view is read-only")

    def __repr__(self) -> str:
        return f"<{type(self).__name__} of seat {self.seat}>"

    def _repr_svg_(self) -> str:
        """The board as this seat knows it, for Jupyter."""
        from nemesis_env.replay import board_svg  # Imported late: the engine draws nothing.

        return board_svg(self)

    @cached_property
    def game(self) -> str:
        """Its name."""
        return self._sample.options.game

    @cached_property
    def fates(self) -> tuple[Fate, ...]:
        """Where each seat stands, or how its game ended."""
        return tuple(map(self._sample.fate, range(self.players)))

    @cached_property
    def players(self) -> int:
        return self._sample.players

    @cached_property
    def is_over(self) -> bool:
        return self._sample.is_over

    @cached_property
    def deciding(self) -> bool:
        return self._sample.current_player == self.seat

    @cached_property
    def decision(self) -> str | None:
        """The name of this seat's open decision."""
        return self._sample.decision if self.deciding else None

    @property
    def legal_actions(self) -> list[int]:
        return self._sample.legal_actions() if self.deciding else []

    @property
    def observation(self) -> NDArray[np.uint8]:
        return self._sample.observe(self.seat)

    @property
    def action_mask(self) -> NDArray[np.int8]:
        return self._sample.action_mask(self.seat)

    @cached_property
    def history(self) -> tuple[Event, ...]:
        """What the seat saw happen; empty unless the game keeps a log."""
        return tuple(self._sample.table.log or ())

    def action_name(self, action: SupportsIndex) -> str:
        return self._sample.action_name(action)

    def action_id(self, name: str) -> int:
        return self._sample.action_id(name)

    def sample_game(self, seed: SupportsIndex) -> Game:
        """A whole game that fits this seat's knowledge, for search."""
        return self._sample.determinize(seed, self.seat)

    def as_dict(self) -> dict[str, Any]:
        """Every named field."""
        fields = {"seat": self.seat}
        for name in dir(type(self)):
            kind = getattr(type(self), name)
            if isinstance(kind, property | cached_property) and not name.startswith("_"):
                value = getattr(self, name)
                fields[name] = value.tolist() if isinstance(value, np.ndarray) else value
        return fields

    def __eq__(self, other: object) -> bool:
        return isinstance(other, View) and self.as_dict() == other.as_dict()

    __hash__ = None  # type: ignore[assignment]


class CrewView(View, Generic[S, C, R]):
    """For a game whose state has a `crew`.

    Each field must stay the same whatever the sample game's redrawn secrets are.
    """

    _card_names: Callable[[int], tuple[str, ...]]

    @cached_property
    def _g(self) -> S:
        return cast(S, self._sample.table)

    @cached_property
    def _crew(self) -> Sequence[C]:
        return cast(Sequence[C], cast(Any, self._g).crew)

    @cached_property
    def _me(self) -> C:
        return self._crew[self.seat]

    @cached_property
    def characters(self) -> tuple[R, ...]:
        """By seat."""
        return tuple(map(self._character, self._crew))

    @property
    def me(self) -> R:
        return self.characters[self.seat]

    @cached_property
    def hand(self) -> tuple[str, ...]:
        return self._card_names(self._me.hand)

    @cached_property
    def deck(self) -> tuple[str, ...]:
        """The cards of the seat's own deck, in no particular order."""
        return self._card_names(self._me.deck)

    def _character(self, c: C) -> R:
        raise NotImplementedError

    def _underneath(self, deck: Deck, namer: Callable[[int], str]) -> tuple[str | None, ...]:
        """The cards put under a deck, with None for each that the seat did not see."""
        under = zip(deck.under, deck.under_viewers, strict=True)
        return tuple(namer(card) if has(viewers, self.seat) else None for card, viewers in under)


def optional(value: int) -> int | None:
    return None if value == NONE else value


def named(ids: Sequence[str], index: int) -> str | None:
    return None if index == NONE else ids[index]


def all_named(ids: Sequence[str], indices: int) -> tuple[str, ...]:
    return tuple(ids[index] for index in members(indices))
