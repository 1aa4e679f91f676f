"""Reaching safety, and the ways the game ends (L-END)."""

from mypy_extensions import i64

from nemesis_env.core.agenda import GameOver
from nemesis_env.core.bits import NONE, count
from nemesis_env.lockdown.character import Character
from nemesis_env.lockdown.content.fates import (
    BY_DESTRUCTION,
    BY_LAST_INSIDE,
    BY_TIME,
    IN_POD,
    LOCKED_IN,
)
from nemesis_env.lockdown.content.rule_sets import LAST_ONE_INSIDE_DIES
from nemesis_env.lockdown.rules.victory import check_victory, record_death
from nemesis_env.lockdown.state import State


def reach_safety(g: State, c: Character, status: i64) -> None:
    for other in g.crew:
        if other.way_out != NONE:
            c.safe_order += 1
    c.safe_order += 1
    c.status = c.way_out = status
    g.fate_changes += 1


def _inside(g: State) -> i64:
    return g.active_seats() | g.seats_with_status(IN_POD)


def check_who_is_left(g: State) -> None:
    """L-END-3, after a death, a lock-in, a Bunker arrival or a whole launch."""
    inside = _inside(g)
    if not inside:
        g.tell("end", "Nobody is left in the Facility")
        run_out_of_time(g)
    if count(inside) == 1 and g.switches & LAST_ONE_INSIDE_DIES and not (g.coop or g.solo):
        g.tell("end", "Only one Character is left in the Facility")
        _kill(g, inside, BY_LAST_INSIDE)
        run_out_of_time(g)


def run_out_of_time(g: State) -> None:
    """End the game by L-END-1. It does not return."""
    if g.autodestruction != NONE:
        destroy_facility(g)
    _kill(g, _inside(g), BY_TIME)
    check_victory(g)
    raise GameOver


def destroy_facility(g: State) -> None:
    """End the game by L-END-2. It does not return."""
    g.tell("end", "The Facility is destroyed")
    g.destroyed = g.queen_dead = True
    g.figures = g.intruder_rooms = 0
    g.figure_order = b""
    _kill(g, _inside(g) | g.seats_with_status(LOCKED_IN), BY_DESTRUCTION)
    check_victory(g)
    raise GameOver


def _kill(g: State, seats: i64, cause: i64) -> None:
    for c in g.in_turn_order(seats):
        record_death(g, c, cause)
