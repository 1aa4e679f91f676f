"""Scores for moving, for clearing the way, and for leaving."""

from typing import Final

from mypy_extensions import i64

from nemesis_env.bots.lockdown.heuristic.hazards import EXIT_ODDS
from nemesis_env.bots.lockdown.heuristic.plan import Intent, Plan
from nemesis_env.bots.lockdown.heuristic.route import exploring
from nemesis_env.bots.lockdown.heuristic.ways_out import bunker, isolation, launch
from nemesis_env.core.bits import NONE, bit, has, lowest
from nemesis_env.lockdown.actions import CORRIDOR, EXIT, ROOM
from nemesis_env.lockdown.content.board import (
    ALL_CORRIDORS,
    CORRIDORS_OF,
    ELEVATOR_ROOMS,
    ENTRANCE_ROOMS,
    EXITS,
    TECHNICAL,
    across,
    corridor_at,
    exits_to,
)
from nemesis_env.lockdown.content.intruders import ADULT
from nemesis_env.lockdown.effects.targets import passable_exits

_ROLLS: Final = 0  # How a move makes its Noise.
_PLACES: Final = 1
_SILENT: Final = 2


def progress(p: Plan, room: i64) -> float:
    return p.route.worth[room] - p.route.worth[p.c.room] - p.unfinished + p.retreat


def _go(p: Plan, room: i64, noise: i64, bonus: float) -> Intent:
    g, w, hazards = p.g, p.w, p.hazards
    cornered = p.funds <= p.cards
    gain = progress(p, room) + bonus + w.flee * p.threat
    if has(g.intruder_rooms, room):
        gain -= hazards.intruders(bit(room)) * (w.walk_in + (w.cornered if cornered else 0.0))
        noise = _SILENT
    elif g.seats_in(bit(room)):
        noise = _SILENT
    if noise == _ROLLS:
        gain -= w.move_noise * hazards.noise_roll(room, p.hand - p.cards, cornered)
    if not has(g.explored, room):
        gain -= exploring(p.goals)
    if has(g.fire, room):
        gain -= hazards.burn * (1.0 if cornered or g.actions_left == 1 else w.through_fire)
    intent = p.propose(gain)
    intent.room = room
    intent.noise = 0.0 if noise == _SILENT else w.own_noise
    return intent


def _walk(p: Plan, noise: i64, bonus: float, exit_is_second: bool = False) -> None:
    here = p.c.room
    exits = passable_exits(p.g, p.c)
    while exits:
        exit_ = lowest(exits)
        exits &= exits - 1
        room = across(corridor_at(here, exit_), here)
        if noise == _PLACES and not CORRIDORS_OF[room] & ~p.g.noise:
            continue
        intent = _go(p, room, noise, bonus)
        if exit_is_second:
            intent.second = EXIT + exit_
        else:
            intent.first = EXIT + exit_


def move(p: Plan) -> None:
    _walk(p, _ROLLS, 0.0)


def careful_move(p: Plan) -> None:
    _walk(p, _PLACES, 0.0)


def smoke(p: Plan) -> None:
    _walk(p, _ROLLS, p.threat)


def distraction(p: Plan) -> None:
    _walk(p, _ROLLS, p.threat, exit_is_second=True)


def _jump(p: Plan, rooms: i64, noise: i64, bonus: float) -> None:
    rooms &= ~bit(p.c.room)
    while rooms:
        room = lowest(rooms)
        rooms &= rooms - 1
        if progress(p, room) + bonus > 0.0:
            _go(p, room, noise, bonus).first = ROOM + room


def crawl(p: Plan) -> None:
    if p.used != NONE:  # Cave Plans avoid the attack.
        _jump(p, ENTRANCE_ROOMS, _ROLLS, 0.0)
    else:
        _jump(p, ENTRANCE_ROOMS & p.g.explored, _ROLLS, -p.w.crawl * p.hazards.attack[ADULT])


def ride_elevator(p: Plan) -> None:
    _jump(p, ELEVATOR_ROOMS, _SILENT, 0.0)


def ready_elevator(p: Plan) -> None:
    """Calling or powering it, with a card left for the ride."""
    best = 0.0
    rooms = ELEVATOR_ROOMS & ~p.g.intruder_rooms
    while rooms and p.funds > p.cards:
        best = max(best, progress(p, lowest(rooms)))
        rooms &= rooms - 1
    p.consider(best - p.goals.clock.card)


def blocked_exit(p: Plan) -> i64:
    """The exit with a Closed Door that the best walk takes, or NONE."""
    here = p.c.room
    route = p.route
    exits = exits_to(here, p.g.closed_doors) if CORRIDORS_OF[here] & p.g.closed_doors else 0
    trapped = exits != 0 and not passable_exits(p.g, p.c)
    while exits:
        exit_ = lowest(exits)
        exits &= exits - 1
        room = across(corridor_at(here, exit_), here)
        if route.worth[room] - route.toll[room] - route.door() >= route.worth[here] - 1e-9:
            return exit_
        if trapped and p.threat:
            return exit_
    return NONE


def open_door(p: Plan) -> None:
    exit_ = blocked_exit(p)
    if exit_ != NONE:
        target = CORRIDOR + corridor_at(p.c.room, exit_) if p.lent != NONE else EXIT + exit_
        p.propose(2.0 * p.route.door() + p.threat, target)


def _hush(p: Plan, corridors: i64) -> float:
    """Losing the Noise of these corridors, for the next roll here or next door on the way."""
    here = p.c.room
    rooms = bit(here)
    for exit_ in range(i64(EXITS)):
        corridor = corridor_at(here, exit_)
        if corridor != TECHNICAL and p.wants(across(corridor, here)):
            rooms |= bit(across(corridor, here))
    numbers = 0.0
    while rooms:
        room = lowest(rooms)
        rooms &= rooms - 1
        for exit_ in range(i64(EXITS)):
            if has(corridors & p.g.noise, corridor_at(room, exit_)):
                numbers += 0.3 if room == here and not p.arrived() else 1.0
    return p.w.quiet * numbers * EXIT_ODDS * p.hazards.encounter(here, p.hand - p.cards - 1)


def remove_noise(p: Plan) -> None:
    if p.used != NONE:  # The Wail clears the whole Section.
        p.consider(_hush(p, ALL_CORRIDORS))
        return
    exits = exits_to(p.c.room, p.g.noise)
    while exits:
        p.consider(_hush(p, bit(corridor_at(p.c.room, lowest(exits)))), EXIT + lowest(exits))
        exits &= exits - 1


def _leave(p: Plan, cost: float, rolls: bool) -> None:
    race = p.goals.race
    shortfall = p.route.worth[p.c.room] + p.unfinished + cost - p.w.eagerness[race]
    gain = p.w.leave[race] if shortfall <= 0.0 else -shortfall
    if p.goals.clock.rounds_left <= 1:
        gain += p.w.death
    if rolls:
        gain -= p.hazards.noise_roll(p.c.room, p.hand - p.cards, p.funds <= p.cards)
    p.propose(gain).leaves = shortfall <= 0.0


def lock_in(p: Plan) -> None:
    _leave(p, isolation(p.goals), rolls=True)


def leave_by_rover(p: Plan) -> None:
    _leave(p, bunker(p.goals), rolls=False)


def leave_in_suit(p: Plan) -> None:
    _leave(p, bunker(p.goals), rolls=True)


def enter_pod(p: Plan) -> None:
    _leave(p, launch(p.goals, p.c.room, p.g.css_slots.index(p.g.time)), rolls=False)


def open_gate(p: Plan) -> None:
    if p.arrived():
        p.propose(p.w.leave[p.goals.race] + p.price)


def move_rover(p: Plan) -> None:
    if p.g.rover_away:
        p.consider(p.w.suit * (1.0 if p.g.gate_open else 0.0))
