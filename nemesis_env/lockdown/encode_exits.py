"""The part of the observation that says where each exit of the seat's Room leads."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, u8

from nemesis_env.core.bits import NONE, bit, bitset, count, has, lowest
from nemesis_env.core.layout import flag
from nemesis_env.lockdown import layout as at
from nemesis_env.lockdown.content.board import (
    ALL_ROOMS,
    CORRIDORS_OF,
    DISTINCT_EXITS,
    EXIT_ROOM,
    EXITS,
    LONGEST_WALK,
    NEXT_DOOR,
    ROOMS,
    SLOTS,
    TECHNICAL,
    TILE_ROOMS,
    TYPE_1_ROOMS,
    across,
    corridor_at,
    distance,
)
from nemesis_env.lockdown.content.intruders import BLANK, SPECIES_OF
from nemesis_env.lockdown.content.tiles import POD_ROOMS, TILE_IDS
from nemesis_env.lockdown.rules.intruders import figures_in
from nemesis_env.lockdown.state import State

_RINGS: Final[i64] = LONGEST_WALK + 1
_RING: Final = vec[i64](
    [
        bitset([other for other in range(ROOMS) if distance(room, other) == moves])
        for room in range(ROOMS)
        for moves in range(_RINGS)
    ]
)
_TWO_NUMBERS: Final = vec[i64](
    [
        bitset([corridor_at(room, e) for e in range(EXITS) if not has(DISTINCT_EXITS[room], e)])
        for room in range(ROOMS)
    ]
)
_SIGN_OF_TILE: Final = vec[i64](
    [at.SIGNED_TILES.index(id_) if id_ in at.SIGNED_TILES else NONE for id_ in TILE_IDS]
)
_SIGNED_ROOMS: Final[i64] = bitset(
    [room for room in range(ROOMS) if SLOTS[room].tile in at.SIGNED_TILES]
)


def _first_steps(room: int, goal: int) -> int:
    """The exits with which a shortest walk can begin."""
    exits = [e for e in range(EXITS) if corridor_at(room, e) != TECHNICAL]
    nearer = [
        e
        for e in exits
        if distance(across(corridor_at(room, e), room), goal) < distance(room, goal)
    ]
    return bitset(nearer) & DISTINCT_EXITS[room]


_FIRST_STEPS: Final = vec[i64]([_first_steps(a, b) for a in range(ROOMS) for b in range(ROOMS)])


def write_exits(g: State, room: i64, peeked: i64, out: vec[u8], start: i64) -> None:
    """`peeked` is the unexplored Rooms whose tiles the seat has seen."""
    peopled = g.character_rooms()
    for exit_ in range(i64(EXITS)):
        corridor = corridor_at(room, exit_)
        o = start + exit_ * at.EXIT_SIZE
        out[o + at.E_CORRIDOR] = u8(g.noise >> corridor & 1)
        if corridor == TECHNICAL:
            out[o + at.E_CORRIDOR + 1] = 1
        elif has(DISTINCT_EXITS[room], exit_):
            beyond = across(corridor, room)
            out[o + at.E_CORRIDOR + 2] = u8(g.closed_doors >> corridor & 1)
            out[o + at.E_BEYOND + 2] = u8(peopled >> beyond & 1)
            _write_beyond(g, corridor, beyond, out, o)
    _write_signs(g, room, peeked, out, start)


def _write_beyond(g: State, corridor: i64, room: i64, out: vec[u8], o: i64) -> None:
    out[o + at.E_BEYOND] = u8(~g.explored >> room & 1)
    out[o + at.E_BEYOND + 1] = u8(g.fire >> room & 1)
    out[o + at.E_BEYOND + 3] = u8(g.malfunction >> room & 1)
    out[o + at.E_BEYOND + 4] = u8(~g.lit >> room & 1)
    out[o + at.E_BEYOND + 5] = flag(g.counters[room] > 0)
    doubled = _TWO_NUMBERS[room]
    out[o + at.E_NOISE] = u8(count(g.noise & CORRIDORS_OF[room]) + count(g.noise & doubled))
    out[o + at.E_TWO_NUMBERS] = u8(doubled >> corridor & 1)
    out[o + at.E_LURKERS] = u8(count(g.intruder_rooms & NEXT_DOOR[room]))
    if has(g.intruder_rooms, room):
        out[o + at.E_BEYOND + 6] = 1
        out[o + at.E_LARGEST] = u8(BLANK - SPECIES_OF[lowest(figures_in(g, bit(room)))])


def _write_signs(g: State, room: i64, peeked: i64, out: vec[u8], start: i64) -> None:
    pods: i64 = 0
    unseen = TILE_ROOMS & ~(g.explored | peeked)
    rest = TILE_ROOMS & ~unseen | _SIGNED_ROOMS
    while rest:
        goal = lowest(rest)
        rest &= rest - 1
        tile: i64 = g.tiles[goal]
        pods |= (POD_ROOMS >> tile & 1) << goal
        if _SIGN_OF_TILE[tile] != NONE:
            _point(room, goal, out, start + at.E_TO_TILE + _SIGN_OF_TILE[tile])
    objects: i64 = 0
    rest = g.floor_objects
    while rest:
        objects |= bit(g.object_rooms[lowest(rest)])
        rest &= rest - 1
    signs = start + at.E_TO_NEAREST
    _point(room, EXIT_ROOM, out, signs)
    _point_to_nearest(room, pods, out, signs + 1)
    _point_to_nearest(room, ALL_ROOMS & ~g.explored, out, signs + 2)
    _point_to_nearest(room, unseen & TYPE_1_ROOMS, out, signs + 3)
    _point_to_nearest(room, objects, out, signs + 4)


def _point(room: i64, goal: i64, out: vec[u8], sign: i64) -> None:
    exits: i64 = _FIRST_STEPS[room * ROOMS + goal]
    while exits:
        out[sign + lowest(exits) * at.EXIT_SIZE] = 1
        exits &= exits - 1


def _point_to_nearest(room: i64, goals: i64, out: vec[u8], sign: i64) -> None:
    if goals:
        ring = room * _RINGS
        while not _RING[ring] & goals:
            ring += 1
        goals &= _RING[ring]
        while goals:
            _point(room, lowest(goals), out, sign)
            goals &= goals - 1
