"""Intruder attacks (R-ATK): the chances to stop one, and the Attack cards.

In these steps `subject` is the attacker, and `detail` its space together with a manner.
"""

from typing import Final

from mypy_extensions import i64

from nemesis_env.core.agenda import Choice, Step
from nemesis_env.core.bits import LOW_BYTE, NONE, bit, has
from nemesis_env.retaliation.actions import CARD, ITEM, NO, PARRY, SEAT, YES
from nemesis_env.retaliation.character import Character
from nemesis_env.retaliation.content.characters import DUCK_AND_COVER, INJURED, OFFICER, STAY_CALM
from nemesis_env.retaliation.content.fates import OF_ATTACK
from nemesis_env.retaliation.content.gear import SLOTS_OF
from nemesis_env.retaliation.content.intruders import (
    ADULT,
    ATTACK_DESIGN,
    FIGURES,
    LARVA,
    LINES,
    SPECIES_OF,
)
from nemesis_env.retaliation.content.items import (
    ASSAULT_SHOTGUN,
    BAYONET,
    BIOHAZARD_ARMOR,
    TACTICAL_ARMOR,
    WEAPONS,
)
from nemesis_env.retaliation.content.rooms import SHELTER
from nemesis_env.retaliation.move import DUCKING
from nemesis_env.retaliation.rules.cards import react
from nemesis_env.retaliation.rules.contamination import gain_larva
from nemesis_env.retaliation.rules.death import die
from nemesis_env.retaliation.rules.exertion import watch_exertion
from nemesis_env.retaliation.rules.figures import is_at, largest_first, remove_figure
from nemesis_env.retaliation.rules.health import TakeWound, contaminate, hurt
from nemesis_env.retaliation.rules.hits import expose_queen, hit
from nemesis_env.retaliation.rules.items import break_item, works
from nemesis_env.retaliation.rules.markers import spend_secure
from nemesis_env.retaliation.rules.supplies import ammo_for, ready_weapons, throw_away
from nemesis_env.retaliation.state import State

PHANTOM: Final = FIGURES  # The unseen Adult of the Technical Corridors (R-ROOM-13).

AIMED: Final = 0
AT_ANYONE: Final = 1 << 8  # At `seat` if they are there, or else at the first in Turn order.
ENTRY: Final = 1 << 9
OPPORTUNITY: Final = 1 << 10
RESPONSE: Final = 1 << 11  # To a Melee.


def species_of(attacker: i64) -> i64:
    return ADULT if attacker == PHANTOM else SPECIES_OF[attacker]


def attack_with(g: State, figures: i64, seat: i64, manner: i64, limit: i64 = FIGURES) -> None:
    """Largest first."""
    order = largest_first(g, figures)
    for index in range(min(len(order), limit) - 1, -1, -1):
        g.push(Attack(seat, order[index], g.spaces[order[index]] | manner))


def _stands(g: State, seat: i64, attacker: i64, detail: i64) -> bool:
    return g.crew[seat].active and (attacker == PHANTOM or is_at(g, attacker, detail & LOW_BYTE))


class Attack(Step):
    def run(self, g: State) -> None:
        seat = self.seat
        space = self.detail & LOW_BYTE
        if self.detail & AT_ANYONE:
            present = g.seats_in(bit(space))
            if seat == NONE or not has(present, seat):
                seat = g.first_of(present)
        if seat == NONE or not _stands(g, seat, self.subject, self.detail):
            return
        seen = self.subject != PHANTOM
        template = "{species} attacks {seat}" if seen else "An unseen {species} attacks {seat}"
        g.tell("attack", template, species_of(self.subject), seat)
        if not g.acting:
            expose_queen(g)
        if self.detail & ENTRY and has(g.secured, space):
            spend_secure(g, space)
        elif self.detail & ENTRY and g.shows(space, SHELTER):
            g.tell("prevented", "The Shelter stops the attack")
        elif self.detail & OPPORTUNITY and g.move.manner & DUCKING:
            g.push(Duck(seat, self.subject, self.detail))
        else:
            g.push(Defend(seat, self.subject, self.detail))
            shot = g.move.shot
            if shot is not None and shot.seat == seat:
                g.push(shot)


def _prevented(g: State) -> None:
    g.tell("prevented", "The attack is prevented")


class Duck(Choice):
    """Is this the opportunity attack that the Move prevents? (R-MOVE-4)"""

    def offer(self, g: State) -> None:
        g.offer(NO)
        g.offer(YES)

    def choose(self, g: State, action: i64) -> None:
        if action == YES:
            g.move.manner &= ~DUCKING
            _prevented(g)
        else:
            g.push(Defend(self.seat, self.subject, self.detail))


class Defend(Choice):
    """R-ATK-3.3."""

    def offer(self, g: State) -> None:
        c = g.crew[self.seat]
        if not _stands(g, c.seat, self.subject, self.detail):
            return
        g.offer(NO)
        if has(c.hand, DUCK_AND_COVER):
            g.offer_each(SEAT, g.relative(g.company(c), c.seat))
        if works(g, c, BAYONET):
            g.offer(ITEM + BAYONET)
        if c.holds(ASSAULT_SHOTGUN) and has(ready_weapons(g, c), ASSAULT_SHOTGUN):
            g.offer(ITEM + ASSAULT_SHOTGUN)
        if self.detail & RESPONSE and c.kinds & WEAPONS:
            g.offer(PARRY)

    def choose(self, g: State, action: i64) -> None:
        c = g.crew[self.seat]
        if action == NO:
            _ask_the_officer(g, c, self.subject, self.detail)
        elif action == PARRY:
            g.push(Parry(c.seat))
        elif action == ITEM + BAYONET:
            _prevented(g)
            break_item(g, c, BAYONET)
        elif action == ITEM + ASSAULT_SHOTGUN:
            shells = g.gear.ammo & SLOTS_OF[ASSAULT_SHOTGUN] or ammo_for(g, c, ASSAULT_SHOTGUN)
            throw_away(g, c, g.gear.first_to_go(shells))
            _prevented(g)
            hit(g, self.subject, 1, c.seat)
        else:
            react(g, c, DUCK_AND_COVER)
            other = g.seat_after(c.seat, action - SEAT)
            g.tell("redirect", "The attack falls on {seat}", other)
            g.push(Defend(other, self.subject, self.detail & LOW_BYTE))


class Parry(Choice):
    """R-FIGHT-6.4."""

    def offer(self, g: State) -> None:
        g.offer_each(ITEM, g.crew[self.seat].kinds & WEAPONS)

    def choose(self, g: State, action: i64) -> None:
        _prevented(g)
        break_item(g, g.crew[self.seat], action - ITEM)


def _ask_the_officer(g: State, target: Character, attacker: i64, detail: i64) -> None:
    g.push(_Strike(target.seat, attacker, detail))
    for c in g.crew:
        if c.role == OFFICER and c.active and c.room == target.room:
            g.push(StayCalm(c.seat, attacker, target.seat))


class StayCalm(Choice):
    """Prevent the attack on the seat `detail`, whose last step waits just beneath."""

    def offer(self, g: State) -> None:
        g.offer(NO)
        if has(g.crew[self.seat].hand, STAY_CALM):
            g.offer(CARD + STAY_CALM)

    def choose(self, g: State, action: i64) -> None:
        if action != NO:
            react(g, g.crew[self.seat], STAY_CALM)
            _prevented(g)
            g.agenda.pop()


class _Strike(Step):
    """R-ATK-4 and R-ATK-5."""

    def run(self, g: State) -> None:
        c = g.crew[self.seat]
        species = species_of(self.subject)
        watch_exertion(g)
        if species == LARVA:
            remove_figure(g, self.subject)
            contaminate(g, c)
            gain_larva(g, c)
            return
        card = g.attack_deck.draw(g.chance)
        g.attack_deck.discard(card)
        g.tell("attack_card", "The Attack card is {attack}", card)
        number: i64 = 3 * i64(ATTACK_DESIGN[card]) + species
        line = LINES[number]
        if line.reshuffle:
            g.attack_deck.reshuffle()
        if line.follows and self.detail & OPPORTUNITY:
            g.move.followers |= bit(self.subject)
        victims = g.in_turn_order(g.seats_in(bit(c.room)) if line.everyone else bit(c.seat))
        for index in range(len(victims) - 1, -1, -1):
            g.push(_Suffer(victims[index].seat, number))


class _Suffer(Step):
    """The line `subject` of an Attack card."""

    def run(self, g: State) -> None:
        c = g.crew[self.seat]
        line = LINES[self.subject]
        if c.damage >= line.kills_from:
            die(g, c, OF_ATTACK)
            return
        if line.contamination:
            g.push(_Infect(c.seat, self.subject, 1 if c.holds(BIOHAZARD_ARMOR) else 0))
        if line.wound:
            g.push(TakeWound(c.seat))
        if line.claws and c.damage < INJURED:
            g.push(TakeWound(c.seat))
        hurt(g, c, line.health - (1 if c.holds(TACTICAL_ARMOR) else 0), OF_ATTACK)


class _Infect(Step):
    """`detail` is 1 if the line began against Biohazard Armor."""

    def run(self, g: State) -> None:
        c = g.crew[self.seat]
        contaminate(g, c, self.detail != 0)
        if LINES[self.subject].larva and c.active:
            gain_larva(g, c)
