"""Room tiles, in order of id. What each does is in effects/room_actions.py."""

from typing import Final, NamedTuple

from librt.vecs import vec
from mypy_extensions import i64

from nemesis_env.core.bits import bitset


class Tile(NamedTuple):
    id: str
    stack: str  # Empty for the two printed Rooms.
    icons: str  # Of Items: red, yellow, green.
    computer: bool = False


TILES: Final = [
    Tile("sprinklers_control", "?", "gy", True),
    Tile("shelter", "?", "gr"),
    Tile("emergency_room", "?", "ggg"),
    Tile("supply_room", "?", "gry"),
    Tile("armory", "?", "rrr"),
    Tile("door_control_room", "?", "ry", True),
    Tile("security_robot_room", "?", "ry", True),
    Tile("gunnery_room", "?", "rrr", True),
    Tile("pressure_control", "?", "yyy", True),
    Tile("alarm_room", "?", "gr", True),
    Tile("experimental_military_lab", "?", "ry"),
    Tile("technical_corridor_entrance", "?", "yyy"),
    Tile("decontamination_room", "?", "ggg"),
    Tile("landing_zone", "", ""),
    Tile("life_support_control_a", "a", "gr", True),
    Tile("surgery_room", "a", "ggg"),
    Tile("drilling_station", "a", "yyy", True),
    Tile("hibernatorium", "", ""),
    Tile("life_support_control_b", "b", "gr"),
    Tile("server_room", "b", "ry", True),
    Tile("cooling_system", "b", "yyy", True),
    Tile("life_support_control_c", "c", "gr"),
    Tile("reactor", "c", "ry"),
    Tile("escape_shuttle", "c", "gr"),
    Tile("nest", "c", ""),
]
TILE_IDS: Final = [tile.id for tile in TILES]


def tiles_named(ids: str) -> i64:
    return bitset([TILE_IDS.index(id_) for id_ in ids.split()])


STACK_NAMES: Final = "abc?"  # The first three are those of the Sections.
STACKS: Final = vec[i64](
    [bitset([n for n, tile in enumerate(TILES) if tile.stack == stack]) for stack in STACK_NAMES]
)
ANY_SECTION: Final = 3
# The cards that a Search draws, as a count for each colour in four bits.
SEARCH_DRAWS: Final = vec[i64](
    [sum([1 << 4 * "ryg".index(icon) for icon in tile.icons]) for tile in TILES]
)
WITH_ICON: Final = vec[i64](
    [bitset([n for n, tile in enumerate(TILES) if colour in tile.icons]) for colour in "ryg"]
)
COMPUTERS: Final[i64] = bitset([n for n, tile in enumerate(TILES) if tile.computer])
NEVER_SECURED: Final[i64] = tiles_named("nest supply_room technical_corridor_entrance")
LIFE_SUPPORT_CONTROLS: Final[i64] = tiles_named(
    "life_support_control_a life_support_control_b life_support_control_c"
)

SHELTER: Final[i64] = tiles_named("shelter")
SURGERY_ROOM: Final[i64] = tiles_named("surgery_room")
SERVER_ROOM: Final[i64] = tiles_named("server_room")
COOLING_SYSTEM: Final[i64] = tiles_named("cooling_system")
CONTROL_C: Final[i64] = tiles_named("life_support_control_c")
REACTOR: Final[i64] = tiles_named("reactor")
ESCAPE_SHUTTLE: Final[i64] = tiles_named("escape_shuttle")
NEST: Final[i64] = tiles_named("nest")
