"""The places that a player steers by, for the observation."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from nemesis_env.core.bits import lowest, when
from nemesis_env.retaliation.character import Character
from nemesis_env.retaliation.content.board import ALL_ROOMS, SECTION_ROOMS
from nemesis_env.retaliation.content.items import EGG
from nemesis_env.retaliation.content.objectives import CONDITION_IDS, conditions
from nemesis_env.retaliation.content.rooms import (
    CONTROL_C,
    LIFE_SUPPORT_CONTROLS,
    NEST,
    REACTOR,
    SERVER_ROOM,
    STACKS,
)
from nemesis_env.retaliation.state import State

# The Rooms where something can be done about a condition.
_PLACES: Final = {
    "a_rooms": STACKS[0],
    "b_rooms": STACKS[1],
    "c_rooms": STACKS[2],
    "supply_route": CONTROL_C,
    "hibernatorium_active": CONTROL_C,
    "reactor_shut_down": REACTOR,
    "all_life_support": LIFE_SUPPORT_CONTROLS,
    "nest_destroyed": NEST,
    "robot_was_in_reactor": REACTOR,
    "robot_in_reactor": REACTOR,
}
_TILES_FOR: Final = vec[i64]([_PLACES.get(id_, 0) for id_ in CONDITION_IDS])
_BY_DISCOVERY: Final[i64] = conditions("a_rooms b_rooms c_rooms")
_WITH_DATA: Final[i64] = conditions("data_escaped data_by_lander holds_data")
_WITH_EGG: Final[i64] = conditions("egg_escaped two_eggs_escaped two_samples holds_egg")


def goal_tiles(g: State, c: Character, needs: i64) -> i64:
    """The Room tiles, Discovered or not, that the unmet conditions send the Character to."""
    tiles = when(needs & _WITH_DATA != 0 and not c.data, SERVER_ROOM)
    if needs & _WITH_EGG and not c.holds(EGG):
        tiles |= NEST
    while needs:
        wanted = _TILES_FOR[lowest(needs)]
        tiles |= wanted & ~g.placed_tiles if needs & -needs & _BY_DISCOVERY else wanted
        needs &= needs - 1
    return tiles


def promising_slots(g: State, tiles: i64) -> i64:
    """The empty slots of the Sections that still hide one of the tiles, or else all of them."""
    slots: i64 = 0
    for section in range(i64(3)):
        if tiles & STACKS[section] & ~g.placed_tiles:
            slots |= SECTION_ROOMS[section]
    if not slots:
        slots = ALL_ROOMS
    return slots & ~g.discovered
