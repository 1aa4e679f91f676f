"""What leaving by each way costs, against a safe and timely exit."""

from typing import Final

from mypy_extensions import i64

from nemesis_env.bots.lockdown.heuristic.aims import EXIT_BUNKER, NOT_LOCKED_IN
from nemesis_env.bots.lockdown.heuristic.beliefs import KILLS_IN_PODS, KILLS_LOCKED_IN, launch_odds
from nemesis_env.bots.lockdown.heuristic.clock import last_round
from nemesis_env.bots.lockdown.heuristic.goals import Goals
from nemesis_env.core.bits import NONE, count, has
from nemesis_env.lockdown.content.board import EXIT_ROOM, ISOLATION_ROOM, distance
from nemesis_env.lockdown.content.fates import IN_POD
from nemesis_env.lockdown.content.items import SUITS, kinds
from nemesis_env.lockdown.state import State

NO_WAY: Final = 9.0
GATE_KEYS: Final[i64] = kinds("security_key", "cheat_codes")


def strain(markers: i64, limit: i64) -> float:
    """From 0 up to 1, when one more Fire or Malfunction would destroy the Facility."""
    spare = float(limit - count(markers))
    return 1.0 / (1.0 + spare * spare / 4.0)


def doom(g: State) -> float:
    return strain(g.fire, g.fire_markers) + strain(g.malfunction, g.malfunction_markers)


def _reaching(goals: Goals, room: i64, opens_in: i64) -> float:
    """Waiting for it to open, arriving too late, or finding an Intruder there."""
    g, w = goals.g, goals.w
    walk = float(distance(goals.c.room, room))
    cost = w.waiting[goals.race] * max(float(opens_in) - walk / w.pace, 0.0)
    cost += w.overdue * max(walk - max(goals.clock.moves_left, w.pace), 0.0)
    return cost + w.blocked_way if has(g.intruder_rooms, room) else cost


def _repairs(goals: Goals, room: i64) -> float:
    return goals.w.broken_way if has(goals.g.malfunction, room) else 0.0


def isolation(goals: Goals) -> float:
    g, w = goals.g, goals.w
    cost = goals.way_out(KILLS_LOCKED_IN) + w.locked_in[goals.race] + w.doom * doom(g)
    if g.autodestruction != NONE:
        cost += w.death
    cost += goals.asks(NOT_LOCKED_IN)
    cost += _reaching(goals, ISOLATION_ROOM, goals.clock.until_open)
    return cost + _repairs(goals, ISOLATION_ROOM)


def launch(goals: Goals, room: i64, token: i64) -> float:
    """Waiting in this Room's Pod for one CSS token."""
    g, w = goals.g, goals.w
    failure = 1.0 - launch_odds(g, goals.c, token, g.tiles[room])
    cost = goals.way_out(KILLS_IN_PODS) + w.pod[goals.race] + goals.asks(EXIT_BUNKER)
    slot: i64 = g.css_slots[token]
    setback = w.death if slot - last_round(g) < 2 else w.failed_launch + goals.hazards.serious_wound
    return cost + failure * setback + _reaching(goals, room, g.time - slot)


def pod(goals: Goals, room: i64) -> float:
    g, c = goals.g, goals.c
    walk = float(distance(c.room, room))
    best = NO_WAY
    for token in range(i64(len(g.css_slots))):
        slot: i64 = g.css_slots[token]
        if slot == g.time:
            taken = has(g.rooms_of(g.seats_with_status(IN_POD)), room)
            in_time = not taken and float(c.hand_size) >= walk + 2.0
        else:
            in_time = last_round(g) <= slot < g.time and walk <= goals.w.pod_pace * float(
                g.time - slot
            )
        if in_time:
            best = min(best, launch(goals, room, token))
    return best + _repairs(goals, room)


def bunker(goals: Goals) -> float:
    g, c, w = goals.g, goals.c, goals.w
    if g.rover_away and not c.kinds & SUITS:
        return NO_WAY
    cost = w.bunker[goals.race]
    if g.gate_open or c.kinds & GATE_KEYS:
        return cost + _reaching(goals, EXIT_ROOM, 0)
    if g.autodestruction != NONE:  # The Gate opens as it turns red.
        return cost + _reaching(goals, EXIT_ROOM, g.time - g.autodestruction + 1)
    if g.solo or goals.clock.late:
        return NO_WAY
    return cost + w.gate_closed + _reaching(goals, EXIT_ROOM, goals.clock.until_open)
