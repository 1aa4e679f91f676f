"""The basic side of the board. A room's index is its printed number less one."""

from typing import Final, NamedTuple

from librt.vecs import vec
from mypy_extensions import i64

from nemesis_env.core.bits import bit, bitset, has, members


class Slot(NamedTuple):
    section: int  # 1 to 3; 0 for a staircase.
    tile: str  # "1" or "2" for a face-down tile of that type, or the id of a special room.
    exits: tuple[int, int, int, int]  # The room number behind each exit number.


T: Final = 0  # The Technical Corridors.

SLOTS: Final = [
    Slot(1, "2", (2, 4, T, T)),
    Slot(1, "elevator_room", (1, 3, 5, 5)),
    Slot(1, "2", (T, 2, 4, 4)),
    Slot(1, "repository", (6, 1, 3, 3)),
    Slot(0, "staircase", (7, 7, 2, 2)),
    Slot(0, "staircase", (4, T, T, 11)),
    Slot(2, "elevator_room", (5, 5, 8, 16)),
    Slot(2, "1", (12, 12, 7, 9)),
    Slot(2, "2", (10, 13, T, 8)),
    Slot(2, "1", (9, 11, 11, 13)),
    Slot(2, "1", (15, 10, 10, 6)),
    Slot(2, "2", (8, 8, 13, T)),
    Slot(2, "alert_room", (14, 9, 12, 10)),
    Slot(2, "1", (13, 15, T, T)),
    Slot(2, "1", (11, 14, 17, 17)),
    Slot(0, "staircase", (18, T, T, 7)),
    Slot(0, "staircase", (23, 23, 15, 15)),
    Slot(3, "elevator_room", (16, 24, 19, 19)),
    Slot(3, "backup_power_supply", (20, 20, 18, 18)),
    Slot(3, "1", (19, 19, T, 21)),
    Slot(3, "2", (25, T, 22, 20)),
    Slot(3, "isolation_room", (26, 27, 21, 23)),
    Slot(3, "1", (17, 17, T, 22)),
    Slot(3, "2", (T, 18, 25, 25)),
    Slot(3, "1", (21, 26, 24, 24)),
    Slot(3, "1", (22, 25, 27, 27)),
    Slot(3, "1", (T, 22, 26, 26)),
]

ROOMS: Final = 27
ROOM_NAMES: Final = [f"{room + 1:03}" for room in range(ROOMS)]
ALL_ROOMS: Final = (1 << ROOMS) - 1
EXITS: Final = 4


def _rooms_with(tile: str) -> i64:
    return bitset([room for room, slot in enumerate(SLOTS) if slot.tile == tile])


TYPE_1_ROOMS: Final[i64] = _rooms_with("1")
TYPE_2_ROOMS: Final[i64] = _rooms_with("2")
TILE_ROOMS: Final[i64] = TYPE_1_ROOMS | TYPE_2_ROOMS
ELEVATOR_ROOMS: Final[i64] = _rooms_with("elevator_room")
REPOSITORY: Final[i64] = members(_rooms_with("repository"))[0]
BACKUP_POWER_SUPPLY: Final[i64] = members(_rooms_with("backup_power_supply"))[0]
ISOLATION_ROOM: Final[i64] = members(_rooms_with("isolation_room"))[0]
EXIT_ROOM: Final = 0
ELEVATOR_START: Final = 1

# The places that hold a Power token are the three Sections, 0 to 2, and the Elevator.
POWER_PLACES: Final = ["S-01", "S-02", "S-03", "elevator"]
SECTIONS: Final = 3
ELEVATOR: Final = 3
NO_SECTION: Final = 4
SECTION_OF: Final = bytes([slot.section - 1 if slot.section else NO_SECTION for slot in SLOTS])
SECTION_ROOMS: Final = vec[i64](
    [bitset([r for r in range(ROOMS) if SECTION_OF[r] == section]) for section in range(SECTIONS)]
)

CORRIDOR_ENDS: Final = sorted(
    {(a, b - 1) for a, slot in enumerate(SLOTS) for b in slot.exits if b - 1 > a}
)
CORRIDORS: Final = 35
CORRIDOR_NAMES: Final = [f"{ROOM_NAMES[a]}-{ROOM_NAMES[b]}" for a, b in CORRIDOR_ENDS]
ALL_CORRIDORS: Final = (1 << CORRIDORS) - 1
TECHNICAL: Final = CORRIDORS  # Holds Noise like a corridor, but never a Door.


def _corridor(room: int, number: int) -> int:
    if number == T:
        return TECHNICAL
    return CORRIDOR_ENDS.index((min(room, number - 1), max(room, number - 1)))


_EXIT_CORRIDOR: Final = bytes([_corridor(r, n) for r, s in enumerate(SLOTS) for n in s.exits])
_END_SUM: Final = bytes([a + b for a, b in CORRIDOR_ENDS])


def corridor_at(room: i64, exit_: i64) -> i64:
    """The corridor behind exit number `exit_ + 1`."""
    return _EXIT_CORRIDOR[room * EXITS + exit_]


def across(corridor: i64, room: i64) -> i64:
    """The room at the other end of an ordinary corridor."""
    return _END_SUM[corridor] - room


CORRIDORS_OF: Final = vec[i64](
    [bitset(_EXIT_CORRIDOR[room * EXITS : (room + 1) * EXITS]) for room in range(ROOMS)]
)
ENTRANCE_ROOMS: Final[i64] = bitset([r for r in range(ROOMS) if has(CORRIDORS_OF[r], TECHNICAL)])
# An exit with two numbers goes by the lower one.
DISTINCT_EXITS: Final = bytes(
    [bitset([slot.exits.index(number) for number in slot.exits]) for slot in SLOTS]
)


def corridors_touching(rooms: i64) -> i64:
    corridors: i64 = 0
    for room in members(rooms):
        corridors |= CORRIDORS_OF[room]
    return corridors


SECTION_CORRIDORS: Final = vec[i64](
    [corridors_touching(rooms) & ALL_CORRIDORS for rooms in SECTION_ROOMS]
)


def exits_to(room: i64, corridors: i64) -> i64:
    """The room's exits that open on one of the corridors."""
    exits: i64 = 0
    for exit_ in range(i64(EXITS)):
        exits |= (corridors >> corridor_at(room, exit_) & 1) << exit_
    return exits & DISTINCT_EXITS[room]


def neighbours(room: i64, closed: i64) -> i64:
    """The rooms joined to this one by a corridor that is not among `closed`."""
    rooms: i64 = 0
    for corridor in members(CORRIDORS_OF[room] & ALL_CORRIDORS & ~closed):
        rooms |= bit(across(corridor, room))
    return rooms


NEXT_DOOR: Final = vec[i64]([neighbours(room, 0) for room in range(ROOMS)])


def _distances_from(start: i64) -> bytes:
    distances = bytearray(ROOMS)
    reached = bit(start)
    while reached != ALL_ROOMS:
        for room in members(ALL_ROOMS & ~reached):
            distances[room] += 1
        for room in members(reached):
            reached |= neighbours(room, 0)
    return bytes(distances)


_DISTANCE: Final = b"".join([_distances_from(room) for room in range(ROOMS)])
LONGEST_WALK: Final[i64] = max(_DISTANCE)


def distance(start: i64, end: i64) -> i64:
    """Moves on foot, whatever the Doors."""
    return _DISTANCE[start * ROOMS + end]


# The Time track (L-TIME-1).
START_TIME: Final = 15
ISOLATION_OPENS: Final = 8
CSS_SLOTS: Final = bytes([10, 8, 6, 4, 2, 1])
RED_THRESHOLDS: Final[i64] = bitset([15, 14, 10, 8, 5])
BLUE_THRESHOLDS: Final[i64] = bitset([12, 6, 4])
