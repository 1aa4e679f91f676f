"""Shoot (R-FIGHT-3) and Melee (R-FIGHT-6). `subject` is the target, and `detail` the shot."""

from mypy_extensions import i64

from nemesis_env.core.agenda import Choice, Step
from nemesis_env.core.bits import LOW_BYTE, NONE, below, has
from nemesis_env.retaliation.actions import ITEM, MELEE, NO, SHOOT, YES
from nemesis_env.retaliation.character import Character
from nemesis_env.retaliation.content.dice import AMMO_FACE, CRITICAL, SHOOT_DIE
from nemesis_env.retaliation.content.intruders import ADULT, SPECIES_OF
from nemesis_env.retaliation.content.items import (
    ASSAULT_RIFLE,
    AUTOMATIC_SHOTGUN,
    CARBINE,
    HAND_CANNON,
    SAWED_OFF_SHOTGUN,
    SUBMACHINE_GUN,
    TACTICAL_HATCHET,
)
from nemesis_env.retaliation.content.streams import SHOOT_STREAM
from nemesis_env.retaliation.content.wounds import EYES
from nemesis_env.retaliation.rules.attacks import RESPONSE, Attack
from nemesis_env.retaliation.rules.exertion import watch_exertion
from nemesis_env.retaliation.rules.figures import is_at
from nemesis_env.retaliation.rules.health import contaminate
from nemesis_env.retaliation.rules.hits import hit, vulnerable
from nemesis_env.retaliation.rules.items import break_item, works
from nemesis_env.retaliation.rules.repelling import repel
from nemesis_env.retaliation.rules.supplies import SpendAmmo, ready_weapons
from nemesis_env.retaliation.rules.weapons import (
    FOLLOW_UP,
    MAY_MELEE,
    MAY_REROLL,
    Reroll,
    backfire,
    can_fire,
    open_fire,
)
from nemesis_env.retaliation.state import State


def _roll_shoot_die(g: State, seat: i64) -> i64:
    face: i64 = SHOOT_DIE[g.chance.draw(SHOOT_STREAM, below(len(SHOOT_DIE)))]
    g.tell("shoot_roll", "{seat} rolls the Shoot die: {face}", seat, face)
    return face


def _kills(g: State, c: Character, figure: i64, face: i64, weapon: i64) -> bool:
    number = face + (1 if c.ailments & EYES else 0) - (1 if weapon == HAND_CANNON else 0)
    return face == CRITICAL or (face != AMMO_FACE and number <= i64(g.hits[figure]))


class ShootWith(Choice):
    def offer(self, g: State) -> None:
        c = g.crew[self.seat]
        g.offer_each(ITEM, can_fire(g, c, self.detail, False))
        if self.detail & MAY_MELEE:
            g.offer(MELEE)

    def choose(self, g: State, action: i64) -> None:
        c = g.crew[self.seat]
        shot = self.detail & MAY_REROLL | action - ITEM
        if action == MELEE:
            melee(g, c, self.subject)
        elif action == ITEM + SAWED_OFF_SHOTGUN and SPECIES_OF[self.subject] == ADULT:
            g.push(BlastAway(c.seat, self.subject, shot))
        else:
            _shoot(g, c, self.subject, shot)


class BlastAway(Choice):
    """The Sawed-off Shotgun's second mode."""

    def offer(self, g: State) -> None:
        g.offer(YES)
        g.offer(SHOOT)

    def choose(self, g: State, action: i64) -> None:
        if action == SHOOT:
            _shoot(g, g.crew[self.seat], self.subject, self.detail)
        else:
            repel(g, self.subject, self.seat)
            g.push(SpendAmmo(self.seat, SAWED_OFF_SHOTGUN))


def _shoot(g: State, c: Character, figure: i64, shot: i64) -> None:
    weapon = shot & LOW_BYTE
    g.tell("shoot", "{seat} Shoots {species} with the {holder}", c.seat, SPECIES_OF[figure], weapon)
    open_fire(g, c, weapon)
    if weapon == ASSAULT_RIFLE and not shot & FOLLOW_UP:
        g.push(ShootAgain(c.seat, figure, weapon))
    hit(g, figure, 2 if weapon == AUTOMATIC_SHOTGUN else 1, c.seat)
    RerollShoot(c.seat, figure, shot).roll(g)


class RerollShoot(Reroll):
    def throw(self, g: State) -> i64:
        return _roll_shoot_die(g, self.seat)

    def settle(self, g: State, c: Character, face: i64) -> None:
        weapon = self.detail & LOW_BYTE
        g.push(_AfterShot(c.seat, self.subject, weapon | face << 8))
        lucky = face == AMMO_FACE and weapon == SUBMACHINE_GUN
        if lucky or _kills(g, c, self.subject, face, weapon):
            hit(g, self.subject, CRITICAL, c.seat)


class _AfterShot(Step):
    """What the face above the weapon's byte does beside killing (R-FIGHT-10)."""

    def run(self, g: State) -> None:
        c = g.crew[self.seat]
        weapon = self.detail & LOW_BYTE
        face = self.detail >> 8
        if not c.active:
            return
        if weapon == CARBINE:
            hit(g, self.subject, 1, c.seat)
        if face == AMMO_FACE or (face == CRITICAL and weapon == AUTOMATIC_SHOTGUN):
            backfire(g, c, weapon)
            g.push(SpendAmmo(c.seat, weapon))


class ShootAgain(Choice):
    def offer(self, g: State) -> None:
        c = g.crew[self.seat]
        if is_at(g, self.subject, c.room) and has(ready_weapons(g, c), self.detail):
            g.offer(NO)
            g.offer(YES)

    def choose(self, g: State, action: i64) -> None:
        if action == YES:
            g.push(_SecondShot(self.seat, self.subject, self.detail | FOLLOW_UP))
            g.push(SpendAmmo(self.seat, self.detail))


class _SecondShot(Step):
    def run(self, g: State) -> None:
        _shoot(g, g.crew[self.seat], self.subject, self.detail)


def melee(g: State, c: Character, figure: i64) -> None:
    g.tell("melee", "{seat} fights {species} hand to hand", c.seat, SPECIES_OF[figure])
    g.push(Attack(c.seat, figure, c.room | RESPONSE))
    g.push(_Grapple(c.seat, figure))
    watch_exertion(g)
    contaminate(g, c)


class _Grapple(Step):
    def run(self, g: State) -> None:
        hit(g, self.subject, 1, self.seat)
        if vulnerable(g, self.subject, g.crew[self.seat].room):
            g.push(Swing(self.seat, self.subject))


class Swing(Choice):
    """Roll the die, or use the Tactical Hatchet."""

    def offer(self, g: State) -> None:
        g.offer(NO)
        if works(g, g.crew[self.seat], TACTICAL_HATCHET):
            g.offer(ITEM + TACTICAL_HATCHET)

    def choose(self, g: State, action: i64) -> None:
        c = g.crew[self.seat]
        if action != NO or _kills(g, c, self.subject, _roll_shoot_die(g, c.seat), NONE):
            hit(g, self.subject, CRITICAL, c.seat)
        if action != NO:
            break_item(g, c, TACTICAL_HATCHET)
