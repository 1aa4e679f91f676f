"""The Facility's slots and gaps (R-MAP), and the Corridor tiles.

Rooms are numbered by slot and Corridors by gap, both in map order. A *space* is either: the Rooms
come first. A Corridor's *first* end is the one earlier in map order.
"""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from nemesis_env.core.bits import NONE, bit, bitset, has, lowest

COORDINATES: Final = [(x, row) for row in range(5) for x in range(row % 2, 9, 2)]
ROOMS: Final = 23
ALL_ROOMS: Final = (1 << ROOMS) - 1
LANDING_ZONE: Final = 9
HIBERNATORIUM: Final = 2

SECTIONS: Final = ["a", "b", "c"]
SECTION_OF: Final = bytes([x // 3 for x, _ in COORDINATES])
SECTION_ROOMS: Final = vec[i64](
    [bitset([room for room in range(ROOMS) if SECTION_OF[room] == s]) for s in range(3)]
)
ROOM_NAMES: Final = [
    f"{SECTIONS[section]}{SECTION_OF[: room + 1].count(section)}"
    for room, section in enumerate(SECTION_OF)
]

DIRECTIONS: Final = ["nw", "ne", "e", "se", "sw", "w"]
EXITS: Final = 6
_STEPS: Final = [(-1, -1), (1, -1), (2, 0), (1, 1), (-1, 1), (-2, 0)]
_EAST: Final = 2
_SOUTH_EAST: Final = 3
_SOUTH_WEST: Final = 4


def _gaps() -> list[tuple[int, int, int]]:
    """The two slots and the direction from the first, sorted by midpoint."""
    found = []
    for room, (x, row) in enumerate(COORDINATES):
        for direction in (_EAST, _SOUTH_EAST, _SOUTH_WEST):
            beyond = (x + _STEPS[direction][0], row + _STEPS[direction][1])
            if beyond in COORDINATES:
                other = COORDINATES.index(beyond)
                found.append((row + beyond[1], x + beyond[0], room, other, direction))
    return [(room, other, direction) for _, _, room, other, direction in sorted(found)]


_GAPS: Final = _gaps()
CORRIDORS: Final = 50
FIRST_END: Final = bytes([gap[0] for gap in _GAPS])
SECOND_END: Final = bytes([gap[1] for gap in _GAPS])
_HEADING: Final = bytes([gap[2] for gap in _GAPS])
CORRIDOR_NAMES: Final = [f"{ROOM_NAMES[a]}-{ROOM_NAMES[b]}" for a, b, _ in _GAPS]


def _gaps_where(row: bytes, value: int) -> i64:
    return bitset([gap for gap in range(CORRIDORS) if row[gap] == value])


_STARTING_AT: Final = vec[i64]([_gaps_where(FIRST_END, room) for room in range(ROOMS)])
_ENDING_AT: Final = vec[i64]([_gaps_where(SECOND_END, room) for room in range(ROOMS)])
_GAPS_AT: Final = vec[i64]([_STARTING_AT[room] | _ENDING_AT[room] for room in range(ROOMS)])
ORIENTED: Final = {
    "-": _gaps_where(_HEADING, _EAST),
    "\\": _gaps_where(_HEADING, _SOUTH_EAST),
    "/": _gaps_where(_HEADING, _SOUTH_WEST),
}


def gaps_at(room: i64) -> i64:
    return _GAPS_AT[room]


def gaps_around(rooms: i64) -> i64:
    gaps: i64 = 0
    while rooms:
        gaps |= _GAPS_AT[lowest(rooms)]
        rooms &= rooms - 1
    return gaps


SECTION_GAPS: Final = vec[i64]([gaps_around(SECTION_ROOMS[section]) for section in range(3)])


def ends_of(corridor: i64) -> i64:
    return bit(FIRST_END[corridor]) | bit(SECOND_END[corridor])


def across(corridor: i64, room: i64) -> i64:
    return i64(FIRST_END[corridor]) + i64(SECOND_END[corridor]) - room


def rooms_beyond(room: i64, corridors: i64) -> i64:
    """The slots that these Corridors of a Room lead to."""
    rooms: i64 = 0
    while corridors:
        rooms |= bit(across(lowest(corridors), room))
        corridors &= corridors - 1
    return rooms


def direction_of(corridor: i64, room: i64) -> i64:
    heading: i64 = _HEADING[corridor]
    return heading if i64(FIRST_END[corridor]) == room else (heading + 3) % EXITS


def directions_of(corridors: i64, room: i64) -> i64:
    directions: i64 = 0
    while corridors:
        directions |= bit(direction_of(lowest(corridors), room))
        corridors &= corridors - 1
    return directions


def gaps_towards(room: i64, directions: i64) -> i64:
    found: i64 = 0
    gaps = _GAPS_AT[room]
    while gaps:
        if has(directions, direction_of(lowest(gaps), room)):
            found |= gaps & -gaps
        gaps &= gaps - 1
    return found


def gap_towards(room: i64, direction: i64) -> i64:
    """NONE at the edge of the map."""
    gaps = gaps_towards(room, bit(direction))
    return lowest(gaps) if gaps else NONE


# A set of Corridor ends, such as the Closed Doors: the Corridors whose first end is in it, and
# those whose second is.
Ends = tuple[i64, i64]


def ends_at(room: i64, corridors: i64) -> Ends:
    return corridors & _STARTING_AT[room], corridors & _ENDING_AT[room]


def near_ends(ends: Ends, room: i64) -> i64:
    """The Corridors whose end at this Room is in the set."""
    return ends[0] & _STARTING_AT[room] | ends[1] & _ENDING_AT[room]


def far_ends(ends: Ends, room: i64) -> i64:
    """The Corridors of this Room whose other end is in the set."""
    return ends[1] & _STARTING_AT[room] | ends[0] & _ENDING_AT[room]


def either_end(ends: Ends) -> i64:
    return ends[0] | ends[1]


def with_ends(ends: Ends, more: Ends) -> Ends:
    return ends[0] | more[0], ends[1] | more[1]


def without_ends(ends: Ends, fewer: Ends) -> Ends:
    return ends[0] & ~fewer[0], ends[1] & ~fewer[1]


# Going east, south-east or south-west always adds 1, 5 or 4 to a slot's number. So with Corridors
# kept as *links*, three sets of first ends in one integer, a whole frontier advances at once.
_SOUTH_EAST_LINKS: Final = 23
_SOUTH_WEST_LINKS: Final = 41
_ABOVE_LAST_ROW: Final = (1 << 18) - 1
_LINK: Final = bytes(
    [room + [0, _SOUTH_EAST_LINKS, _SOUTH_WEST_LINKS][way - _EAST] for room, _, way in _GAPS]
)


def links_of(corridors: i64) -> i64:
    links: i64 = 0
    while corridors:
        links |= bit(_LINK[lowest(corridors)])
        corridors &= corridors - 1
    return links


def spread(rooms: i64, links: i64) -> i64:
    """The Rooms, and all those one link from them."""
    east = links & ALL_ROOMS
    south_east = links >> _SOUTH_EAST_LINKS & _ABOVE_LAST_ROW
    south_west = links >> _SOUTH_WEST_LINKS
    onward = (rooms & east) << 1 | (rooms & south_east) << 5 | (rooms & south_west) << 4
    return rooms | onward | rooms >> 1 & east | rooms >> 5 & south_east | rooms >> 4 & south_west


def nearest(start: i64, goals: i64, links: i64) -> i64:
    """Those of `goals` that are fewest links from any Room of `start`; none if all are cut off."""
    while not start & goals:
        wider = spread(start, links)
        if wider == start:
            return 0
        start = wider
    return start & goals


def distance(room: i64, goals: i64, links: i64) -> i64:
    """The fewest links to any of the goals, or NONE."""
    moves: i64 = 0
    while not has(goals, room):
        wider = spread(goals, links)
        if wider == goals:
            return NONE
        goals = wider
        moves += 1
    return moves


# Corridor tiles, in order of id. The eleventh of each value is printed beside the Hibernatorium.
TILE_NUMBERS: Final = [100 * value + n for value in range(1, 5) for n in range(1, 12)]
NOISE_VALUE: Final = bytes([number // 100 for number in TILE_NUMBERS])
_SECOND_VALUES: Final = {
    107: 2, 108: 2, 109: 3, 110: 4, 207: 1, 208: 1, 209: 3, 210: 4,
    307: 4, 308: 1, 309: 2, 310: 4, 407: 3, 408: 1, 409: 2, 410: 3,
}  # fmt: skip
SECOND_VALUE: Final = bytes([_SECOND_VALUES.get(number, 0) for number in TILE_NUMBERS])
WITH_DOOR_SLOT: Final[i64] = bitset(
    [tile for tile, number in enumerate(TILE_NUMBERS) if number % 100 in (1, 2, 3, 11)]
)
LOOSE_TILES: Final[i64] = bitset([t for t, number in enumerate(TILE_NUMBERS) if number % 100 < 11])
PRINTED_CORRIDORS: Final = {"w": 111, "sw": 211, "se": 311, "e": 411}  # D: which lies where.
PRINTED_GAPS: Final[i64] = gaps_at(HIBERNATORIUM)


def _printed_tiles() -> bytes:
    row = bytearray(CORRIDORS)
    for direction, number in PRINTED_CORRIDORS.items():
        row[gap_towards(HIBERNATORIUM, DIRECTIONS.index(direction))] = TILE_NUMBERS.index(number)
    return bytes(row)


PRINTED_CORRIDOR_TILES: Final = _printed_tiles()

LAST_ROUND: Final = 14
LANDER_ROUND: Final = 10
COUNTDOWN: Final = 5
CORRIDOR_LOAD: Final = 6
