"""What Shooting and Bursting share (R-FIGHT).

A *shot* is one integer: its weapon in the low byte, and any of the flags below.
"""

from typing import Final

from mypy_extensions import i64

from nemesis_env.core.agenda import Choice
from nemesis_env.core.bits import LOW_BYTE, NONE, bit, when
from nemesis_env.retaliation.actions import NO, YES
from nemesis_env.retaliation.character import Character
from nemesis_env.retaliation.content.fates import OF_ACTION
from nemesis_env.retaliation.content.gear import SLOTS_OF
from nemesis_env.retaliation.content.items import (
    FLAMETHROWER,
    GRENADE_LAUNCHER,
    PLASMA_GUN,
    SONIC_GUN,
)
from nemesis_env.retaliation.rules.health import harm
from nemesis_env.retaliation.rules.items import works
from nemesis_env.retaliation.rules.markers import break_room, place_fire
from nemesis_env.retaliation.rules.oxygen import set_oxygen
from nemesis_env.retaliation.rules.supplies import ready_weapons
from nemesis_env.retaliation.state import State

# In place of a kind of Item. The Robot goes by its number as a holder of Gear.
ANY_WEAPON: Final = 61  # Still to be picked.
THROWN_GRENADE: Final = 62
BARE_DIE: Final = 63

MAY_SHOOT: Final = 1 << 8
MAY_BURST: Final = 1 << 9
MAY_MELEE: Final = 1 << 10
MAY_REROLL: Final = 1 << 11
ORDERED: Final = 1 << 12
ON_THE_MOVE: Final = 1 << 13  # The optional shot of Shoot First.
FOLLOW_UP: Final = 1 << 14  # R-FIGHT-11
OPENED: Final = 1 << 15  # A Grenade has opened this Burst.


def launchable(g: State, c: Character) -> i64:
    """The slots of the Grenades that the Character can launch."""
    return when(works(g, c, GRENADE_LAUNCHER), g.gear.grenades & SLOTS_OF[GRENADE_LAUNCHER])


def can_fire(g: State, c: Character, shot: i64, bursting: bool) -> i64:
    """The kinds of weapon that could make this shot."""
    weapons = ready_weapons(g, c)
    if not c.oxygen and not g.breathable(c.room):
        weapons &= ~bit(FLAMETHROWER)
    if bursting and launchable(g, c):
        weapons |= bit(GRENADE_LAUNCHER)
    return weapons if shot & LOW_BYTE == ANY_WEAPON else weapons & bit(shot & LOW_BYTE)


def open_fire(g: State, c: Character, weapon: i64) -> None:
    if weapon == FLAMETHROWER and not g.breathable(c.room):
        set_oxygen(g, c, c.oxygen - 1)


def backfire(g: State, c: Character, weapon: i64) -> None:
    """The weapon text that the Ammo face and the special symbol both set off."""
    if weapon == FLAMETHROWER:
        place_fire(g, c.room)
    elif weapon == SONIC_GUN:
        break_room(g, c.room)
    elif weapon == PLASMA_GUN:
        g.plasma_charge += 1
        harm(g, bit(c.seat), 2 * (g.plasma_charge - 1), OF_ACTION)


class Reroll(Choice):
    """Keep the face on the table or throw again, for the shot `detail` at `subject`."""

    def offer(self, g: State) -> None:
        g.offer(NO)
        g.offer(YES)

    def choose(self, g: State, action: i64) -> None:
        face = g.face
        g.face = NONE
        self.settle(g, g.crew[self.seat], face if action == NO else self.throw(g))

    def throw(self, g: State) -> i64:
        raise NotImplementedError

    def settle(self, g: State, c: Character, face: i64) -> None:
        raise NotImplementedError

    def roll(self, g: State) -> None:
        """The first throw, which stands unless the shot allows another."""
        face = self.throw(g)
        if self.detail & MAY_REROLL:
            g.face = face
            g.push(self)
        else:
            self.settle(g, g.crew[self.seat], face)
