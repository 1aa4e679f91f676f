"""Laying Corridors and Rooms (R-EXPL), and the Corridors' values (R-CORR)."""

from mypy_extensions import i64

from nemesis_env.core.bits import NONE, bit, has, lowest, put, when
from nemesis_env.retaliation.content.board import (
    ALL_ROOMS,
    HIBERNATORIUM,
    NOISE_VALUE,
    PRINTED_GAPS,
    SECOND_VALUE,
    SECTION_OF,
    WITH_DOOR_SLOT,
    across,
    ends_at,
    gap_towards,
    gaps_around,
    gaps_at,
    gaps_towards,
    links_of,
    with_ends,
)
from nemesis_env.retaliation.content.exploration import EXPLORATIONS
from nemesis_env.retaliation.content.rooms import ANY_SECTION, STACKS
from nemesis_env.retaliation.content.streams import CORRIDOR_STREAM, ROOM_STREAM
from nemesis_env.retaliation.rules.markers import break_room, place_fire, place_noise
from nemesis_env.retaliation.rules.systems import reveal_robot
from nemesis_env.retaliation.state import State


def noise_value(g: State, corridor: i64) -> i64:
    return when(not has(g.reinforced, corridor), NOISE_VALUE[g.corridor_tiles[corridor]])


def answers_to(g: State, corridor: i64, number: i64) -> bool:
    """Does this number on the Noise die pick the Corridor? (R-NOISE-6)"""
    value = noise_value(g, corridor)
    if g.deadly and value and i64(SECOND_VALUE[g.corridor_tiles[corridor]]) == number:
        return True
    return value == number


def _connect(g: State) -> None:
    g.unexplored = g.corridors & gaps_around(ALL_ROOMS & ~g.discovered)
    g.links = links_of(g.corridors & ~g.unexplored)


def vacant_gaps(g: State, room: i64) -> i64:
    """Where a tile could be laid."""
    return when(g.spare_corridors != 0, gaps_at(room) & ~g.corridors)


def lay_corridor(g: State, room: i64, gap: i64) -> None:
    """A random tile, with any Door slot towards the Room."""
    tile = g.chance.draw(CORRIDOR_STREAM, g.spare_corridors)
    g.spare_corridors &= ~bit(tile)
    g.corridor_tiles = put(g.corridor_tiles, gap, tile)
    g.corridors |= bit(gap)
    if has(WITH_DOOR_SLOT, tile):
        g.door_slots = with_ends(g.door_slots, ends_at(room, bit(gap)))
    if has(g.discovered, across(gap, room)):
        g.links |= links_of(bit(gap))
    else:
        g.unexplored |= bit(gap)
    g.tell("corridor", "{corridor} is laid, with the value {n}", gap, NOISE_VALUE[tile])


def lay_corridors(g: State, room: i64, directions: i64) -> None:
    """R-EXPL-1.2, clockwise from the north-west."""
    while directions:
        gap = gap_towards(room, lowest(directions))
        directions &= directions - 1
        free = gap != NONE and has(vacant_gaps(g, room), gap)
        if free and not has(g.discovered, across(gap, room)):
            lay_corridor(g, room, gap)


def lay_room(g: State, room: i64, tile: i64) -> None:
    g.tiles = put(g.tiles, room, tile)
    g.placed_tiles |= bit(tile)
    g.discovered |= bit(room)
    g.tell("room", "{room} is the {tile}", room, tile)
    if gaps_at(room) & PRINTED_GAPS & ~g.corridors:  # R-MAP-6
        g.discovered |= bit(HIBERNATORIUM)
        g.corridors |= PRINTED_GAPS
        g.door_slots = with_ends(g.door_slots, ends_at(HIBERNATORIUM, PRINTED_GAPS))
        g.tell("hibernatorium", "The Hibernatorium is Discovered")
        reveal_robot(g)
    _connect(g)


def explore(g: State, room: i64) -> i64:
    """Steps 1 to 3 and 6 of R-EXPL-1. Returns the card."""
    number = g.exploration_deck.draw(g.chance)
    card = EXPLORATIONS[number]
    g.tell("exploration", "{room} is explored with {exploration}", room, number)
    stack: i64 = ANY_SECTION
    if card.own_section:
        g.exploration_deck.discard(number)
        if STACKS[SECTION_OF[room]] & ~g.placed_tiles:
            stack = SECTION_OF[room]
    lay_room(g, room, g.chance.draw(ROOM_STREAM + stack, STACKS[stack] & ~g.placed_tiles))
    lay_corridors(g, room, card.corridors)
    place_noise(g, gaps_towards(room, card.noise))
    if card.malfunction:
        break_room(g, room)
    if card.fire:
        place_fire(g, room)
    return number


def reinforceable(g: State, room: i64) -> i64:
    return g.reachable(room) & ~(g.reinforced | g.intruder_corridors | PRINTED_GAPS)


def reinforce(g: State, corridor: i64) -> None:
    g.reinforced |= bit(corridor)
    g.noise &= ~bit(corridor)
    g.tell("reinforce", "{corridor} is Reinforced", corridor)
