"""The Round and its four phases (R-ROUND)."""

from typing import Final

from mypy_extensions import i64

from nemesis_env.core.agenda import Step, by_seat
from nemesis_env.core.bits import NONE, bit, has, highest, lowest
from nemesis_env.retaliation.content.board import LAST_ROUND
from nemesis_env.retaliation.content.characters import HAND_SIZE
from nemesis_env.retaliation.content.fates import (
    ABOARD,
    EVENT_PHASE,
    INTRUDER_PHASE,
    OF_FIRE,
    PLAYER_PHASE,
)
from nemesis_env.retaliation.content.rooms import NEST
from nemesis_env.retaliation.content.wounds import BODY
from nemesis_env.retaliation.rules.attacks import AT_ANYONE, attack_with
from nemesis_env.retaliation.rules.bag import DevelopBag
from nemesis_env.retaliation.rules.cards import draw
from nemesis_env.retaliation.rules.death import revive_bodies
from nemesis_env.retaliation.rules.ending import destroy_facility, end_game
from nemesis_env.retaliation.rules.events import DrawEvent
from nemesis_env.retaliation.rules.figures import figures_in
from nemesis_env.retaliation.rules.health import harm
from nemesis_env.retaliation.rules.hits import expose_queen, hit_all
from nemesis_env.retaliation.rules.leaving import LaunchLander, meet_lander
from nemesis_env.retaliation.rules.oxygen import lose_oxygen
from nemesis_env.retaliation.rules.systems import lose_egg
from nemesis_env.retaliation.state import State
from nemesis_env.retaliation.turn import Act


class Round(Step):
    def run(self, g: State) -> None:
        g.tell("round", "Round {n}", g.round)
        g.phase = PLAYER_PHASE
        if g.coop:
            revive_bodies(g)
        for c in g.crew:
            c.passed = False
            c.actions_taken = 0
        g.push(self)
        g.push(Cleanup())
        g.push(EventPhase())
        g.push(IntruderPhase())
        _next_turn(g, g.first_player)


def _next_turn(g: State, first: i64) -> None:
    g.tireless = False
    for steps in range(g.players):
        c = g.crew[g.seat_after(first, steps)]
        if c.active and not c.passed:
            g.turn = c.seat
            g.actions_left = 2
            g.tell("turn", "Turn of {seat}", c.seat)
            g.push(_END_TURN[c.seat])
            g.push(_ACT[c.seat])
            return
    g.turn = NONE


class _EndTurn(Step):
    """Steps 2 and 3 of R-ROUND-3."""

    def run(self, g: State) -> None:
        c = g.crew[self.seat]
        g.push(_HAND_ON[c.seat])
        if not c.active:
            return
        if g.breathable(c.room):
            c.suffocating = False
        else:
            lose_oxygen(g, c)
        if has(g.fire, c.room):
            harm(g, bit(c.seat), 1, OF_FIRE)


class _HandOn(Step):
    def run(self, g: State) -> None:
        _next_turn(g, g.seat_after(self.seat, 1))


class IntruderPhase(Step):
    def run(self, g: State) -> None:
        g.phase = INTRUDER_PHASE
        expose_queen(g)
        g.push(_Onslaught())
        g.push(_Burn(NONE, g.fire))


class _Burn(Step):
    """The first of the Rooms `subject`, and then the rest."""

    def run(self, g: State) -> None:
        if self.subject:
            room = lowest(self.subject)
            g.push(_Burn(NONE, self.subject & ~bit(room)))
            hit_all(g, figures_in(g, room), 1, NONE)
            if g.eggs and g.shows(room, NEST):
                lose_egg(g)


class _Onslaught(Step):
    def run(self, g: State) -> None:
        rooms = g.intruder_rooms & g.character_rooms()
        while rooms:
            attack_with(g, figures_in(g, highest(rooms)), NONE, AT_ANYONE)
            rooms &= ~bit(highest(rooms))


class EventPhase(Step):
    def run(self, g: State) -> None:
        g.phase = EVENT_PHASE
        g.push(DevelopBag())
        g.push(DrawEvent())
        g.push_for_each(LaunchLander, g.seats_that_are(ABOARD))


class Cleanup(Step):
    def run(self, g: State) -> None:
        inside = g.active_seats() | g.seats_that_are(ABOARD)
        g.first_player = g.seat_after(g.first_player, 1)
        g.first_player = g.first_of(inside)
        g.tell("first_player", "{seat} is Starting Player", g.first_player)
        for c in g.in_turn_order(inside):
            draw(g, c, HAND_SIZE - (1 if c.ailments & BODY else 0) - c.hand_size)
        if g.round == LAST_ROUND:
            end_game(g)
        g.round += 1
        if g.round == g.autodestruction:
            destroy_facility(g)
        meet_lander(g)


_ACT: Final = by_seat(Act)
_END_TURN: Final = by_seat(_EndTurn)
_HAND_ON: Final = by_seat(_HandOn)
