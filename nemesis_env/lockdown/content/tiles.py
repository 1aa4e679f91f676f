"""Room tiles (L-ROOM-TABLE). Their Actions are in effects/room_actions.py."""

from typing import Final, NamedTuple

from mypy_extensions import i64

from nemesis_env.core.bits import bitset
from nemesis_env.lockdown.content.board import SLOTS


class Tile(NamedTuple):
    id: str
    type: str
    colour: str
    computer: bool
    colour_source: str
    computer_source: str


TILES: Final = [
    Tile("archive", "1", "white", True, "L", "L"),
    Tile("cargo_sending_system_a", "1", "white", False, "R", "L"),
    Tile("cave_entrance", "1", "red", False, "D", "L"),
    Tile("cooling_system", "1", "yellow", True, "R", "L"),
    Tile("decon_room", "1", "green", False, "R", "L"),
    Tile("emergency_room", "1", "green", False, "N", "L"),
    Tile("laboratory", "1", "green", True, "N", "L"),
    Tile("nest", "1", "", False, "L", "L"),
    Tile("power_generator", "1", "yellow", False, "N", "L"),
    Tile("transmitter_control_room", "1", "red", True, "L", "L"),
    Tile("cargo_sending_system_b", "2", "white", False, "R", "R"),
    Tile("cargo_sending_system_c", "2", "white", False, "R", "R"),
    Tile("contaminated_room", "2", "white", False, "D", "D"),
    Tile("css_control_system", "2", "white", True, "D", "D"),
    Tile("defense_control_room", "2", "red", True, "R", "D"),
    Tile("guard_room", "2", "red", False, "R", "D"),
    Tile("surgery", "2", "green", False, "N", "N"),
    Tile("testing_lab", "2", "green", True, "L", "L"),
    Tile("vent_control_room", "2", "yellow", True, "R", "D"),
    Tile("alert_room", "special", "", False, "D", "D"),
    Tile("backup_power_supply", "special", "", False, "D", "D"),
    Tile("elevator_room", "special", "", False, "D", "D"),
    Tile("staircase", "special", "", False, "L", "D"),
    Tile("isolation_room", "special", "", False, "D", "D"),
    Tile("repository", "special", "", False, "D", "D"),
]
TILE_IDS: Final = [tile.id for tile in TILES]


def tiles(*ids: str) -> i64:
    return bitset([TILE_IDS.index(id_) for id_ in ids])


TYPE_1_TILES: Final[i64] = tiles(*[tile.id for tile in TILES if tile.type == "1"])
TYPE_2_TILES: Final[i64] = tiles(*[tile.id for tile in TILES if tile.type == "2"])
COMPUTER_TILES: Final[i64] = tiles(*[tile.id for tile in TILES if tile.computer])
GREEN_TILES: Final[i64] = tiles(*[tile.id for tile in TILES if tile.colour == "green"])

NEST: Final[i64] = tiles("nest")
CONTAMINATED_ROOM: Final[i64] = tiles("contaminated_room")
COOLING_SYSTEM: Final[i64] = tiles("cooling_system")
EMERGENCY_ROOM: Final[i64] = tiles("emergency_room")
POWER_ROOMS: Final[i64] = tiles("backup_power_supply", "power_generator")
POD_ROOMS: Final[i64] = tiles(*[f"cargo_sending_system_{pod}" for pod in "abc"])

# The special rooms in their slots, with room for the tiles that are dealt.
PRINTED_TILES: Final = bytes([TILE_IDS.index(s.tile) if s.tile in TILE_IDS else 0 for s in SLOTS])
