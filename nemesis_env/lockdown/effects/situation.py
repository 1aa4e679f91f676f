"""The conditions that Actions depend on, as bits, so that a menu tests each Action at once."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from nemesis_env.core.bits import has
from nemesis_env.lockdown.character import Character
from nemesis_env.lockdown.content.board import (
    ELEVATOR,
    ELEVATOR_ROOMS,
    ENTRANCE_ROOMS,
    EXIT_ROOM,
    NO_SECTION,
    ROOMS,
    SECTION_OF,
)
from nemesis_env.lockdown.content.characters import CONTAMINATION
from nemesis_env.lockdown.content.items import COMPONENTS
from nemesis_env.lockdown.content.tiles import COMPUTER_TILES, TILES, Tile
from nemesis_env.lockdown.rules.fighting import eggs_in
from nemesis_env.lockdown.rules.items import objects_in
from nemesis_env.lockdown.state import State

ANY_TIME: Final = 0
IN_COMBAT: Final = 1 << 0
OUT_OF_COMBAT: Final = 1 << 1
POWERED: Final = 1 << 2
UNPOWERED: Final = 1 << 3
AT_COMPUTER: Final = 1 << 4
HALF_A_COMPUTER: Final = 1 << 5
WORKING: Final = 1 << 6
BROKEN: Final = 1 << 7
BURNING: Final = 1 << 8
STOCKED: Final = 1 << 9
IN_SECTION: Final = 1 << 10
AT_ENTRANCE: Final = 1 << 11
IN_EXIT_ROOM: Final = 1 << 12
IN_ELEVATOR_ROOM: Final = 1 << 13
ELEVATOR_POWERED: Final = 1 << 14
WHITE_OR_RED: Final = 1 << 15
WHITE_OR_YELLOW: Final = 1 << 16
WHITE_OR_GREEN: Final = 1 << 17
YELLOW: Final = 1 << 18
SLIMED: Final = 1 << 19
CONTAMINATED_HAND: Final = 1 << 20
KNOWLEDGE_4: Final = 1 << 21
KNOWLEDGE_5: Final = 1 << 22
KNOWLEDGE_6: Final = 1 << 23
GATE_OPEN: Final = 1 << 24
GATE_CLOSED: Final = 1 << 25
HAS_QUARRY: Final = 1 << 26
IN_COMPANY: Final = 1 << 27
HAS_COMPONENT: Final = 1 << 28
QUEST_LOCKED: Final = 1 << 29
OBJECT_ON_FLOOR: Final = 1 << 30

# How the card lists word each condition.
WORDING: Final = {
    IN_COMBAT: "in Combat",
    OUT_OF_COMBAT: "out of Combat",
    POWERED: "powered",
    UNPOWERED: "unpowered",
    AT_COMPUTER: "in a Computer Room",
    HALF_A_COMPUTER: "powered or in a Computer Room, but not both",
    WORKING: "no Malfunction here",
    BROKEN: "a Malfunction here",
    BURNING: "Fire here",
    STOCKED: "Item Counter above 0",
    IN_SECTION: "not on a staircase",
    AT_ENTRANCE: "at a Technical Corridor entrance",
    IN_EXIT_ROOM: "in the Exit Room",
    IN_ELEVATOR_ROOM: "in an Elevator Room",
    ELEVATOR_POWERED: "Elevator powered",
    WHITE_OR_RED: "in a white or red Room",
    WHITE_OR_YELLOW: "in a white or yellow Room",
    WHITE_OR_GREEN: "in a white or green Room",
    YELLOW: "in a yellow Room",
    SLIMED: "Slimed",
    CONTAMINATED_HAND: "Contamination in hand",
    KNOWLEDGE_4: "Knowledge 4",
    KNOWLEDGE_5: "Knowledge 5",
    KNOWLEDGE_6: "Knowledge 6",
    GATE_OPEN: "Main Gate open",
    GATE_CLOSED: "Main Gate closed",
    HAS_QUARRY: "an Intruder or Egg here",
    IN_COMPANY: "another Character here",
    HAS_COMPONENT: "holding a component",
    QUEST_LOCKED: "Quest Item locked",
    OBJECT_ON_FLOOR: "an Object here",
}


def _of_slot(room: i64) -> i64:
    return (
        (IN_SECTION if SECTION_OF[room] != NO_SECTION else 0)
        | (AT_ENTRANCE if has(ENTRANCE_ROOMS, room) else 0)
        | (IN_EXIT_ROOM if room == EXIT_ROOM else 0)
        | (IN_ELEVATOR_ROOM if has(ELEVATOR_ROOMS, room) else 0)
    )


def _of_tile(tile: Tile) -> i64:
    return {
        "white": WHITE_OR_RED | WHITE_OR_YELLOW | WHITE_OR_GREEN,
        "red": WHITE_OR_RED,
        "yellow": WHITE_OR_YELLOW | YELLOW,
        "green": WHITE_OR_GREEN,
        "": 0,
    }[tile.colour]


_BY_SLOT: Final = vec[i64]([_of_slot(room) for room in range(ROOMS)])
_BY_TILE: Final = vec[i64]([_of_tile(tile) for tile in TILES])


def situation(g: State, c: Character) -> i64:
    room = c.room
    tile: i64 = g.tiles[room]
    broken = has(g.malfunction, room)
    now = _BY_SLOT[room] | _BY_TILE[tile]
    now |= IN_COMBAT if g.in_combat(c) else OUT_OF_COMBAT
    now |= POWERED if has(g.lit, room) else UNPOWERED
    now |= BROKEN if broken else WORKING
    now |= GATE_OPEN if g.gate_open else GATE_CLOSED
    computer = has(COMPUTER_TILES, tile) and not broken
    if computer:
        now |= AT_COMPUTER
    if computer != has(g.lit, room):
        now |= HALF_A_COMPUTER
    if has(g.fire, room):
        now |= BURNING
    if g.counters[room]:
        now |= STOCKED
    if has(g.powered, ELEVATOR):
        now |= ELEVATOR_POWERED
    if now & IN_COMBAT or eggs_in(g, room):
        now |= HAS_QUARRY
    if g.company(c):
        now |= IN_COMPANY
    if objects_in(g, room):
        now |= OBJECT_ON_FLOOR
    return now | _of_character(c)


def _of_character(c: Character) -> i64:
    now: i64 = 0
    if c.slime:
        now |= SLIMED
    if c.hand & CONTAMINATION:
        now |= CONTAMINATED_HAND
    if c.knowledge >= 4:
        now |= KNOWLEDGE_4
    if c.knowledge >= 5:
        now |= KNOWLEDGE_5
    if c.knowledge >= 6:
        now |= KNOWLEDGE_6
    if c.kinds & COMPONENTS:
        now |= HAS_COMPONENT
    if c.quest_locked:
        now |= QUEST_LOCKED
    return now
