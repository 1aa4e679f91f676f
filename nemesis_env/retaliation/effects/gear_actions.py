"""Using Tactical Gear (R-GEAR-2, R-GEAR-3)."""

from typing import Final

from mypy_extensions import i64

from nemesis_env.core.bits import bit, members, when
from nemesis_env.retaliation.actions import DONE, DROP
from nemesis_env.retaliation.character import Character
from nemesis_env.retaliation.content.gear import (
    BELT,
    GRENADE,
    HOLDER_OF,
    MAGAZINES,
    MEDPACK,
    OXYGEN,
    ROBOT_SLOTS,
    SLOTS_OF,
)
from nemesis_env.retaliation.effects.fighting import THROW_GRENADE
from nemesis_env.retaliation.effects.language import AtToken, Effect, Option, Verb, any_possible
from nemesis_env.retaliation.effects.verbs import Aid, SpendToken
from nemesis_env.retaliation.rules.items import Drop, has_something_to_drop
from nemesis_env.retaliation.rules.supplies import MoveToken
from nemesis_env.retaliation.state import State


def _at_hand(g: State, c: Character) -> i64:
    """The slots that a Gear action can use."""
    return c.slots | ROBOT_SLOTS if g.robot_room == c.room else c.slots


class UseToken(SpendToken):
    def choices(self, g: State, c: Character) -> i64:
        return _at_hand(g, c) & g.gear.holding(self.amount)


class Load(AtToken):
    def choices(self, g: State, c: Character) -> i64:
        empty = c.slots & MAGAZINES & ~g.gear.ammo
        return when(empty != 0, _at_hand(g, c) & g.gear.ammo & ~MAGAZINES)

    def take(self, g: State, c: Character, choice: i64) -> None:
        g.push(MoveToken(c.seat, choice, c.slots & MAGAZINES & ~g.gear.ammo))


def _elsewhere(g: State, c: Character, slot: i64) -> i64:
    others = _at_hand(g, c) & ~MAGAZINES & ~SLOTS_OF[HOLDER_OF[slot]]
    return g.gear.free(others, g.gear.token_in(slot))


class _Rearrange(AtToken):
    def choices(self, g: State, c: Character) -> i64:
        slots = _at_hand(g, c) & ~MAGAZINES
        movable: i64 = 0
        if slots & ~SLOTS_OF[BELT]:
            for slot in members(slots & g.gear.filled & ~g.gear.rearranged):
                movable |= when(_elsewhere(g, c, slot) != 0, bit(slot))
        return movable

    def take(self, g: State, c: Character, choice: i64) -> None:
        g.push(MoveToken(c.seat, choice, _elsewhere(g, c, choice)))


GEAR_EFFECTS: Final = [
    Effect("breathe", "Oxygen token: gain 3 Oxygen", UseToken(OXYGEN), Aid(oxygen=3)),
    Effect("heal", "Medpack token: restore 2 Health", UseToken(MEDPACK), Aid(health=2)),
    Effect(
        "throw_grenade",
        "Grenade token: Burst die + 2 Hits in an adjacent Corridor",
        UseToken(GRENADE),
        THROW_GRENADE,
    ),
    Effect("load", "Ammo token: put it in a weapon", Load()),
    Effect("rearrange", "Move a token among your slots and the Robot's", _Rearrange()),
]


class UseGear(Verb):
    def possible(self, g: State, c: Character) -> bool:
        return any_possible(g, c, GEAR_EFFECTS)

    def run(self, g: State, c: Character) -> None:
        g.push(GearOption(c.seat))


class GearOption(Option):
    """`detail` is 1 once something has been done."""

    def effects(self, g: State) -> list[Effect]:
        return GEAR_EFFECTS

    def offer(self, g: State) -> None:
        c = g.crew[self.seat]
        super().offer(g)
        if self.detail:
            g.offer(DONE)
            if c.active and has_something_to_drop(g, c):
                g.offer(DROP)

    def choose(self, g: State, action: i64) -> None:
        if action == DONE:
            return
        g.push(GearOption(self.seat, 0, 1))
        if action == DROP:
            g.push(Drop(self.seat))
        else:
            super().choose(g, action)
