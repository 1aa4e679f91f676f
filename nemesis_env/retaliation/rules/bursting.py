"""Burst (R-FIGHT-4), and other throws of its die. `subject` is the Corridor, `detail` the shot."""

from mypy_extensions import i64

from nemesis_env.core.agenda import Choice, Step
from nemesis_env.core.bits import LOW_BYTE, below, has, lowest
from nemesis_env.retaliation.actions import BURST, DONE, GEAR, ITEM, NO, YES
from nemesis_env.retaliation.character import Character
from nemesis_env.retaliation.content.dice import BURST_DIE, SPECIAL
from nemesis_env.retaliation.content.gear import GRENADE, ROBOT
from nemesis_env.retaliation.content.items import (
    BF_GUN,
    GATLING_GUN,
    GRENADE_LAUNCHER,
    HAND_CANNON,
    HANDGUN,
    SECURITY_SYSTEM_CONTROL,
    SONIC_GUN,
)
from nemesis_env.retaliation.content.streams import BURST_STREAM
from nemesis_env.retaliation.rules.hits import ShareHits
from nemesis_env.retaliation.rules.items import break_item, works
from nemesis_env.retaliation.rules.markers import break_robot
from nemesis_env.retaliation.rules.supplies import SpendAmmo, ready_weapons, throw_away
from nemesis_env.retaliation.rules.weapons import (
    FOLLOW_UP,
    MAY_REROLL,
    OPENED,
    THROWN_GRENADE,
    Reroll,
    backfire,
    can_fire,
    launchable,
    open_fire,
)
from nemesis_env.retaliation.state import State


def burstable(g: State, room: i64) -> i64:
    return g.reachable(room) & g.intruder_corridors


def rain_hits(g: State, seat: i64, corridor: i64, source: i64) -> None:
    """Throw the die and deal its Hits. By itself this is not a Burst (R-FIGHT-9)."""
    RerollBurst(seat, corridor, source).roll(g)


class BurstWith(Choice):
    def offer(self, g: State) -> None:
        g.offer_each(ITEM, can_fire(g, g.crew[self.seat], self.detail, True))

    def choose(self, g: State, action: i64) -> None:
        shot = self.detail & MAY_REROLL | action - ITEM
        if action == ITEM + GRENADE_LAUNCHER:
            g.push(Launch(self.seat, self.subject, shot))
        else:
            _burst(g, g.crew[self.seat], self.subject, shot)


class Launch(Choice):
    """A Burst of the Grenade Launcher."""

    def offer(self, g: State) -> None:
        c = g.crew[self.seat]
        if not has(burstable(g, c.room), self.subject):
            return
        if self.detail & OPENED:
            g.offer(DONE)
        if launchable(g, c):
            g.offer(GEAR + GRENADE)
        if has(ready_weapons(g, c), GRENADE_LAUNCHER):
            g.offer(BURST)

    def choose(self, g: State, action: i64) -> None:
        c = g.crew[self.seat]
        if action == BURST:
            _burst(g, c, self.subject, self.detail)
        elif action != DONE:
            throw_away(g, c, lowest(launchable(g, c)))
            g.push(Launch(c.seat, self.subject, GRENADE_LAUNCHER | OPENED))
            rain_hits(g, c.seat, self.subject, THROWN_GRENADE | self.detail & MAY_REROLL)


def _burst(g: State, c: Character, corridor: i64, shot: i64) -> None:
    weapon = shot & LOW_BYTE
    g.tell("burst", "{seat} Bursts into {corridor} with the {holder}", c.seat, corridor, weapon)
    open_fire(g, c, weapon)
    if weapon == GATLING_GUN and not shot & FOLLOW_UP:
        g.push(BurstAgain(c.seat, corridor, weapon))
    g.push(_Roll(c.seat, corridor, shot))
    if not shot & FOLLOW_UP:
        g.push(SpendAmmo(c.seat, weapon))


class _Roll(Step):
    def run(self, g: State) -> None:
        rain_hits(g, self.seat, self.subject, self.detail)


def _hits(face: i64, weapon: i64) -> i64:
    if weapon == THROWN_GRENADE:
        return face + 2
    if weapon in (HANDGUN, HAND_CANNON):
        return face - 1
    if weapon == BF_GUN:
        return max(face, 2)
    return min(face, 2) if weapon == SONIC_GUN else face


class RerollBurst(Reroll):
    def throw(self, g: State) -> i64:
        face: i64 = BURST_DIE[g.chance.draw(BURST_STREAM, below(len(BURST_DIE)))]
        g.tell("burst_roll", "{seat} rolls the Burst die: {n}", self.seat, face)
        return face

    def settle(self, g: State, c: Character, face: i64) -> None:
        weapon = self.detail & LOW_BYTE
        if face == SPECIAL:
            g.push(_Special(c.seat, self.subject, weapon))
        g.push(ShareHits(c.seat, self.subject, _hits(face, weapon)))


class _Special(Step):
    def run(self, g: State) -> None:
        c = g.crew[self.seat]
        if self.detail == ROBOT:
            break_robot(g)
        elif self.detail in (BF_GUN, GATLING_GUN, SECURITY_SYSTEM_CONTROL):
            break_item(g, c, self.detail)
        elif c.active:
            backfire(g, c, self.detail)


class BurstAgain(Choice):
    def offer(self, g: State) -> None:
        c = g.crew[self.seat]
        if works(g, c, self.detail) and has(burstable(g, c.room), self.subject):
            g.offer(NO)
            g.offer(YES)

    def choose(self, g: State, action: i64) -> None:
        if action == YES:
            _burst(g, g.crew[self.seat], self.subject, self.detail | FOLLOW_UP)
