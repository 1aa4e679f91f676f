"""The round, and the order of turns within it (L-ROUND, L-TURN)."""

from typing import Final

from mypy_extensions import i64

from nemesis_env.core.agenda import Step, by_seat
from nemesis_env.core.bits import NONE, has
from nemesis_env.lockdown.character import Character
from nemesis_env.lockdown.content.board import ISOLATION_ROOM, START_TIME
from nemesis_env.lockdown.content.fates import ACTIVE, BY_BLEEDING, BY_FIRE, DEAD, IN_POD
from nemesis_env.lockdown.content.items import BATTLE_SUIT, FIRST_CORPSE, FIRST_OBJECT
from nemesis_env.lockdown.content.tiles import EMERGENCY_ROOM
from nemesis_env.lockdown.content.wounds import BLEEDING, BODY
from nemesis_env.lockdown.rules import cards, items
from nemesis_env.lockdown.rules.event_phase import EventPhase
from nemesis_env.lockdown.rules.wounds import light_wound
from nemesis_env.lockdown.state import State
from nemesis_env.lockdown.turn import Act


class Round(Step):
    def run(self, g: State) -> None:
        g.event_phase = False
        g.tell("round", "Round {n}, at Time {total}", START_TIME + 1 - g.time, g.time)
        if g.coop:
            _revive(g)
        for c in g.crew:
            c.passed = c.moved = False
            c.turns = c.actions_taken = 0
            if c.active:
                cards.draw(g, c, _hand_target(g, c) - c.hand_size)
        if g.time < START_TIME:
            g.first_player = g.clockwise(g.active_seats(), g.seat_after(g.first_player, 1))[0].seat
            g.tell("first_player", "{seat} is First Player", g.first_player)
        g.push(self)
        g.push(EventPhase())
        _next_turn(g, g.first_player)


def _hand_target(g: State, c: Character) -> i64:
    target: i64 = 4 if c.undressed & BODY else 5
    return target + 1 if c.room == ISOLATION_ROOM and not has(g.malfunction, c.room) else target


def _revive(g: State) -> None:
    """L-COOP-4."""
    dead = g.seats_with_status(DEAD)
    ward = g.rooms_with(EMERGENCY_ROOM) & ~(g.malfunction | g.intruder_rooms) if dead else 0
    if not ward:
        return
    for c in g.in_turn_order(dead):
        corpse = FIRST_CORPSE + c.seat
        for bearer in g.in_turn_order(g.seats_in(ward)):
            if FIRST_OBJECT + corpse in bearer.items:
                items.drop(g, bearer, FIRST_OBJECT + corpse)
        if has(g.floor_objects, corpse) and has(ward, g.object_rooms[corpse]):
            c.room = g.object_rooms[corpse]
            items.discard_object(g, corpse)
            c.status = ACTIVE
            c.cause_of_death = NONE
            c.light_wounds = 0
            c.dressed = c.wounds
            g.fate_changes += 1
            g.tell("revive", "{seat} is revived in {room}", c.seat, c.room)
            cards.shuffle_all(g, c)


def _next_turn(g: State, first: i64) -> None:
    for steps in range(g.players):
        c = g.crew[g.seat_after(first, steps)]
        if c.active and not c.passed:
            g.turn = c.seat
            g.actions_left = 2
            c.turns += 1
            g.tell("turn", "Turn of {seat}", c.seat)
            g.push(_END_TURN[c.seat])
            g.push(_ACT[c.seat])
            return
    g.turn = NONE


class _EndTurn(Step):
    """L-TURN-5."""

    def run(self, g: State) -> None:
        c = g.crew[self.seat]
        g.adrenaline = False
        g.push(_HAND_ON[c.seat])
        if c.passed and c.undressed & BLEEDING:
            light_wound(g, c, BY_BLEEDING)
        if has(g.fire, c.room) and not c.kinds & BATTLE_SUIT:
            light_wound(g, c, BY_FIRE)


class _HandOn(Step):
    def run(self, g: State) -> None:
        c = g.crew[self.seat]
        if g.boarding and c.active:
            c.status = IN_POD
            g.fate_changes += 1
            g.tell("board_pod", "{seat} waits in the Pod of {room}", c.seat, c.room)
        g.boarding = False
        _next_turn(g, g.seat_after(c.seat, 1))


_ACT: Final = by_seat(Act)
_END_TURN: Final = by_seat(_EndTurn)
_HAND_ON: Final = by_seat(_HandOn)
