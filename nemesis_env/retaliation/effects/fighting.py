"""The Verbs of fighting."""

from typing import Final

from mypy_extensions import i64

from nemesis_env.core.bits import bit, members, when
from nemesis_env.retaliation.character import Character
from nemesis_env.retaliation.content.board import ROOMS
from nemesis_env.retaliation.effects.language import AtExit, AtIntruder, AtItem, Verb
from nemesis_env.retaliation.rules.aiming import TakeAim, can_aim
from nemesis_env.retaliation.rules.bursting import burstable, rain_hits
from nemesis_env.retaliation.rules.figures import figures_in
from nemesis_env.retaliation.rules.hits import hit, hit_all, vulnerable
from nemesis_env.retaliation.rules.repelling import repel, repel_all
from nemesis_env.retaliation.rules.shooting import ShootWith, melee
from nemesis_env.retaliation.rules.supplies import SpendAmmo, ready_weapons
from nemesis_env.retaliation.rules.weapons import ANY_WEAPON, MAY_MELEE, THROWN_GRENADE
from nemesis_env.retaliation.state import State


class PayAmmo(AtItem):
    def choices(self, g: State, c: Character) -> i64:
        return ready_weapons(g, c)

    def take(self, g: State, c: Character, choice: i64) -> None:
        g.push(SpendAmmo(c.seat, choice))


class Fire(Verb):
    """The shot `amount`."""

    def possible(self, g: State, c: Character) -> bool:
        return can_aim(g, c, self.amount)

    def run(self, g: State, c: Character) -> None:
        g.push(TakeAim(c.seat, c.seat, self.amount))


class Melee(AtIntruder):
    def take(self, g: State, c: Character, choice: i64) -> None:
        melee(g, c, choice)


class Soften(AtIntruder):
    """`amount` Hits, and then a Shoot or Melee at the same Intruder."""

    def take(self, g: State, c: Character, choice: i64) -> None:
        hit(g, choice, self.amount, c.seat)
        if vulnerable(g, choice, c.room):
            g.push(ShootWith(c.seat, choice, ANY_WEAPON | MAY_MELEE))


class Bombard(AtExit):
    """A Burst die of Hits in an adjacent Corridor, from the source `amount`."""

    def choices(self, g: State, c: Character) -> i64:
        return burstable(g, self.room(g, c))

    def take(self, g: State, c: Character, choice: i64) -> None:
        rain_hits(g, c.seat, choice, self.amount)


class Blast(AtExit):
    """`amount` Hits, or a CRITICAL, for each of the `victims` in an adjacent Corridor."""

    def __init__(self, amount: i64, victims: i64) -> None:
        super().__init__(amount)
        self.victims = victims

    def choices(self, g: State, c: Character) -> i64:
        corridors: i64 = 0
        for corridor in members(burstable(g, c.room)):
            corridors |= when(figures_in(g, ROOMS + corridor) & self.victims != 0, bit(corridor))
        return corridors

    def take(self, g: State, c: Character, choice: i64) -> None:
        hit_all(g, figures_in(g, ROOMS + choice) & self.victims, self.amount, c.seat)


class RepelOne(AtIntruder):
    def take(self, g: State, c: Character, choice: i64) -> None:
        repel(g, choice, c.seat)


class RepelAll(Verb):
    """Those of the figures `amount` that are in the user's Room."""

    def possible(self, g: State, c: Character) -> bool:
        return figures_in(g, c.room) & self.amount != 0

    def run(self, g: State, c: Character) -> None:
        repel_all(g, c, figures_in(g, c.room) & self.amount)


THROW_GRENADE: Final = Bombard(THROWN_GRENADE)
