"""A Character's Move (R-MOVE), with the Entrance effect if it explores."""

from typing import Final

from mypy_extensions import i64

from nemesis_env.core.agenda import Choice, Step
from nemesis_env.core.bits import NONE, bit, has, members
from nemesis_env.retaliation.actions import CARD, NO, SEAT, YES
from nemesis_env.retaliation.character import Character
from nemesis_env.retaliation.content.board import ROOMS, across, near_ends, without_ends
from nemesis_env.retaliation.content.characters import ACTION_CARDS
from nemesis_env.retaliation.content.exploration import EXPLORATIONS
from nemesis_env.retaliation.content.intruders import ADULT
from nemesis_env.retaliation.content.items import PERIMETER_SECURITY_DEVICE
from nemesis_env.retaliation.move import (
    BY_EMPTY_CORRIDOR,
    CAUTIOUS,
    INVITING,
    LEADING,
    QUIET,
    SHIELDED,
    SHOOTING,
    TO_DISCOVERED,
    TO_UNDISCOVERED,
    Move,
)
from nemesis_env.retaliation.rules.aiming import TakeAim
from nemesis_env.retaliation.rules.attacks import OPPORTUNITY, PHANTOM, Attack, attack_with
from nemesis_env.retaliation.rules.cards import discard
from nemesis_env.retaliation.rules.death import bodies_in
from nemesis_env.retaliation.rules.doors import close_doors
from nemesis_env.retaliation.rules.facility import explore
from nemesis_env.retaliation.rules.figures import figures_in
from nemesis_env.retaliation.rules.intruders import enter_room, place_in_corridor
from nemesis_env.retaliation.rules.items import works
from nemesis_env.retaliation.rules.markers import add_secure
from nemesis_env.retaliation.rules.noise import Hazard, NoiseRoll
from nemesis_env.retaliation.rules.weapons import ANY_WEAPON, MAY_BURST, MAY_SHOOT, ON_THE_MOVE
from nemesis_env.retaliation.state import State

_OPPORTUNITY_ATTACKS: Final = 3


def ways_on(g: State, c: Character, manner: i64) -> i64:
    """The Corridors that such a Move could take."""
    corridors = g.passable(c.room)
    if manner & TO_DISCOVERED:
        corridors &= ~g.unexplored
    if manner & TO_UNDISCOVERED:
        corridors &= g.unexplored
    return corridors & ~g.intruder_corridors if manner & BY_EMPTY_CORRIDOR else corridors


class Depart(Step):
    """Move along the Corridor `subject`, in the manner `detail`."""

    def run(self, g: State) -> None:
        c = g.crew[self.seat]
        if c.active:
            begin_move(g, c, self.subject, across(self.subject, c.room), self.detail)


def begin_move(g: State, c: Character, corridor: i64, destination: i64, manner: i64) -> None:
    move = g.move
    move.corridor = corridor
    move.destination = destination
    move.manner = manner
    g.tell("move", "{seat} Moves from {origin} towards {room}", c.seat, c.room, destination)
    g.push(_END_MOVE)
    if manner & SHOOTING:
        move.shot = TakeAim(c.seat, c.seat, ANY_WEAPON | MAY_SHOOT | MAY_BURST | ON_THE_MOVE)
        _offer_shot(g)
    g.push(_Arrive(c.seat))
    if not manner & SHIELDED:
        g.push(_RunTheGauntlet(c.seat))
    _offer_shot(g)
    if bodies_in(g, bit(c.room)):
        g.push(CarryBody(c.seat))
    if manner & INVITING or (manner & LEADING and not has(g.intruder_corridors, corridor)):
        g.push(ChooseCompanion(c.seat))


def _offer_shot(g: State) -> None:
    shot = g.move.shot
    if shot is not None:
        g.push(shot)


class ChooseCompanion(Choice):
    """R-MOVE-6. `detail` is the seats that have refused."""

    def offer(self, g: State) -> None:
        g.offer(NO)
        g.offer_each(SEAT, g.relative(g.company(g.crew[self.seat]) & ~self.detail, self.seat))

    def choose(self, g: State, action: i64) -> None:
        if action == NO:
            return
        other = g.seat_after(self.seat, action - SEAT)
        if g.move.manner & INVITING:
            g.push(ComeAlong(other, self.seat, self.detail))
        else:
            g.move.brought |= bit(other)


class ComeAlong(Choice):
    def offer(self, g: State) -> None:
        g.offer(NO)
        g.offer(YES)

    def choose(self, g: State, action: i64) -> None:
        if action == YES:
            g.move.brought |= bit(self.seat)
        else:
            g.tell("refuse", "{seat} refuses", self.seat)
            g.push(ChooseCompanion(self.subject, 0, self.detail | bit(self.seat)))


class CarryBody(Choice):
    """R-COOP-3."""

    def offer(self, g: State) -> None:
        c = g.crew[self.seat]
        g.offer(NO)
        if c.hand & ACTION_CARDS:
            g.offer_each(SEAT, g.relative(bodies_in(g, bit(c.room)), c.seat))

    def choose(self, g: State, action: i64) -> None:
        if action != NO:
            g.push(PayForBody(self.seat, g.seat_after(self.seat, action - SEAT)))


class PayForBody(Choice):
    def offer(self, g: State) -> None:
        g.offer_each(CARD, g.crew[self.seat].hand & ACTION_CARDS)

    def choose(self, g: State, action: i64) -> None:
        discard(g, g.crew[self.seat], bit(action - CARD))
        g.move.brought |= bit(self.subject)


class _RunTheGauntlet(Step):
    """R-MOVE-3."""

    def run(self, g: State) -> None:
        figures = figures_in(g, g.crew[self.seat].room)
        if g.move.corridor != NONE:
            figures |= figures_in(g, ROOMS + g.move.corridor)
        if figures:
            attack_with(g, figures, self.seat, OPPORTUNITY, _OPPORTUNITY_ATTACKS)


class _Arrive(Step):
    def run(self, g: State) -> None:
        c = g.crew[self.seat]
        if not c.active:
            return
        move = g.move
        room = move.destination
        if not has(g.discovered, room):
            g.push(_EntranceEffect(c.seat, explore(g, room)))
        elif not move.manner & QUIET:
            g.push(NoiseRoll(c.seat))
        if move.corridor == NONE:
            g.push(Attack(c.seat, PHANTOM, room))
        _offer_shot(g)
        for arrival in g.in_turn_order(move.brought | bit(c.seat)):
            arrival.room = room
            g.tell("arrive", "{seat} arrives in {room}", arrival.seat, room)
        for figure in members(move.followers & g.figures):
            enter_room(g, figure, room, c.seat, False)
        if move.manner & CAUTIOUS:
            add_secure(g, room, 1)


class _EntranceEffect(Step):
    """Of the Exploration card `subject`."""

    def run(self, g: State) -> None:
        c = g.crew[self.seat]
        if not c.active:
            return
        card = EXPLORATIONS[self.subject]
        guarded = works(g, c, PERIMETER_SECURITY_DEVICE)
        if card.closes_doors:
            close_doors(g, c.room, near_ends(without_ends(g.door_slots, g.destroyed_doors), c.room))
        place_in_corridor(g, ADULT, g.move.corridor, card.adults)
        if card.noise_roll:
            g.push(NoiseRoll(c.seat, 1 if guarded else 0))
        if card.hazard and not guarded:
            g.push(Hazard(c.seat))


class _EndMove(Step):
    def run(self, g: State) -> None:
        g.move = Move()


_END_MOVE: Final = _EndMove()
