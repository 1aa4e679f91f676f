"""The words that Actions are written in. Legality is derived from the same words that resolve them.

A Use (a card, an Item, a Room's Action) has alternative Effects. An Effect is a sequence of parts:
Targets, which the player names when declaring it, and Verbs, which then act on them.
"""

from collections.abc import Callable
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from nemesis_env.core.bits import NONE
from nemesis_env.lockdown.actions import ACTIONS
from nemesis_env.lockdown.character import Character
from nemesis_env.lockdown.state import State

Deed = Callable[[State, Character], None]
Test = Callable[[State, Character], bool]
Choices = Callable[[State, Character], i64]


class Part:
    """`needs` is a set of conditions from situation.py."""

    def __init__(self, needs: i64) -> None:
        self.needs = needs

    def checked(self) -> bool:
        """Is there more to the part's legality than `needs`?"""
        return False

    def possible(self, g: State, c: Character) -> bool:
        return True


@final
class Only(Part):
    """A condition that no single bit of the situation expresses."""

    def __init__(self, test: Test) -> None:
        super().__init__(0)
        self.test = test

    def checked(self) -> bool:
        return True

    def possible(self, g: State, c: Character) -> bool:
        return self.test(g, c)


@final
class Verb(Part):
    def __init__(self, deed: Deed, needs: i64 = 0, test: Test | None = None) -> None:
        super().__init__(needs)
        self.deed = deed
        self.test = test

    def checked(self) -> bool:
        return self.test is not None

    def possible(self, g: State, c: Character) -> bool:
        return self.test is None or self.test(g, c)


def verb(needs: i64 = 0, test: Test | None = None) -> Callable[[Deed], Verb]:
    return lambda deed: Verb(deed, needs, test)


class Target(Part):
    """A choice among the actions `first + i`, for each i in `choices`.

    The Action is legal only if there is one, unless the Target is `optional`. An optional Target
    is skipped when it has no choices, and so may depend on the Targets named before it.
    """

    def __init__(self, choices: Choices, optional: bool = False, declinable: bool = False) -> None:
        super().__init__(0)
        self.find = choices
        self.optional = optional or declinable
        self.declinable = declinable

    def checked(self) -> bool:
        return not self.optional

    def choices(self, g: State, c: Character) -> i64:
        return self.find(g, c)

    def possible(self, g: State, c: Character) -> bool:
        return self.choices(g, c) != 0

    def first(self) -> i64:
        raise NotImplementedError

    def take(self, g: State, c: Character, choice: i64) -> None:
        """Write the choice into the declaration."""
        raise NotImplementedError


Lender = Callable[[State, Character], list["Effect"]]

EFFECTS: Final[list["Effect"]] = []  # Steps refer to an Effect by its index here.
EFFECT_NAMES: Final[list[str]] = []


@final
class Effect:
    """With `lends`, the player also names one of those Effects, which is resolved first."""

    def __init__(
        self, name: str, text: str, *parts: Part, needs: i64 = 0, lends: Lender | None = None
    ) -> None:
        self.name = name
        self.text = text
        self.lends = lends
        # Unlike a list, a vec hands out its items with no check of their class.
        self.targets = vec[Target]([part for part in parts if isinstance(part, Target)])
        self.verbs = [part for part in parts if isinstance(part, Verb)]
        self.checks = vec[Part]([part for part in parts if part.checked()])
        for part in parts:
            needs |= part.needs
        self.needs = needs
        self.action: i64 = NONE  # Only an Effect that can be chosen by name has an id.
        if name not in EFFECT_NAMES:
            EFFECT_NAMES.append(name)
        self.name_index: i64 = EFFECT_NAMES.index(name)
        self.index: i64 = len(EFFECTS)
        EFFECTS.append(self)

    def give_id(self) -> None:
        self.action = ACTIONS.add(f"do:{self.name}")

    def possible(self, g: State, c: Character, now: i64) -> bool:
        if self.needs & ~now:
            return False
        for part in self.checks:
            if not part.possible(g, c):
                return False
        return self.lends is None or any_possible(self.lends(g, c), g, c, now)


def any_possible(effects: list[Effect], g: State, c: Character, now: i64) -> bool:
    for effect in effects:  # noqa: SIM110 - a plain loop compiles to faster code
        if effect.possible(g, c, now):
            return True
    return False


@final
class Use:
    """A way to spend an Action. `hindered_by` is the Serious Wounds that make it cost 1 more."""

    def __init__(
        self, cost: i64, when: i64, *effects: Effect, hindered_by: i64 = 0, moves: bool = False
    ) -> None:
        self.cost = cost
        self.when = when
        self.effects = list(effects)
        self.hindered_by = hindered_by
        self.moves = moves
        shared: i64 = -1
        for effect in effects:
            shared &= effect.needs
        self.needs = when | shared
        if len(effects) > 1:
            for effect in effects:
                effect.give_id()
