"""The action table. effects/catalogue.py adds the `do:` names to its end."""

from typing import Final

from mypy_extensions import i64

from nemesis_env.core.layout import ActionTable
from nemesis_env.retaliation.content.board import CORRIDOR_NAMES, DIRECTIONS, ROOM_NAMES, SECTIONS
from nemesis_env.retaliation.content.characters import CARD_IDS, ROLE_IDS
from nemesis_env.retaliation.content.exertion import EXERTION_IDS
from nemesis_env.retaliation.content.gear import GEAR_KINDS, TOKEN_LABELS, TOKENS
from nemesis_env.retaliation.content.intruders import TELLING_HITS
from nemesis_env.retaliation.content.items import COLOURS, ITEM_IDS
from nemesis_env.retaliation.content.objectives import OBJECTIVE_IDS
from nemesis_env.retaliation.content.wounds import WOUND_IDS

# An Adult or Drone goes by its Hits, which are 0 in a Corridor.
TARGETS: Final = [
    "queen",
    *[f"{species}_{hits}" for species in ["drone", "adult"] for hits in range(TELLING_HITS + 1)],
    "larva",
]

ACTIONS: Final = ActionTable()

NO: Final[i64] = ACTIONS.add("no")
YES: Final[i64] = ACTIONS.add("yes")
DONE: Final[i64] = ACTIONS.add("done")
PASS: Final[i64] = ACTIONS.add("pass")
DROP: Final[i64] = ACTIONS.add("drop")
CARD: Final[i64] = ACTIONS.group("card", CARD_IDS)
ITEM: Final[i64] = ACTIONS.group("item", ITEM_IDS)
# These follow the Items, so that ITEM + holder is the action of any holder of Gear.
ACTIONS.add("belt")
ACTIONS.add("robot")
HERE: Final[i64] = ACTIONS.add("here")
BACKPACK: Final[i64] = ACTIONS.add("backpack")
EXERTION: Final[i64] = ACTIONS.group("exertion", EXERTION_IDS)
EXIT: Final[i64] = ACTIONS.group("exit", DIRECTIONS)
ROOM: Final[i64] = ACTIONS.group("room", ROOM_NAMES)
CORRIDOR: Final[i64] = ACTIONS.group("corridor", CORRIDOR_NAMES)  # So ROOM + space names a space.
DOOR: Final[i64] = ACTIONS.group("door", ["near", "far"])
SECTION: Final[i64] = ACTIONS.group("section", SECTIONS)
INTRUDER: Final[i64] = ACTIONS.group("intruder", TARGETS)
SEAT: Final[i64] = ACTIONS.group("seat", ["self", "+1", "+2", "+3", "+4"])
GEAR: Final[i64] = ACTIONS.group("gear", TOKENS[:GEAR_KINDS])
TOKEN: Final[i64] = ACTIONS.group("token", TOKEN_LABELS)
WOUND: Final[i64] = ACTIONS.group("wound", WOUND_IDS)
HEALTH: Final[i64] = ACTIONS.group("health", [1, 2, 3])
DECK: Final[i64] = ACTIONS.group("deck", COLOURS)
SHIFT: Final[i64] = ACTIONS.group("shift", ["sooner", "later"])
ANTI_AIRCRAFT: Final[i64] = ACTIONS.group("anti_aircraft", ["inactive", "active"])
CHARACTER: Final[i64] = ACTIONS.group("character", ROLE_IDS)
OBJECTIVE: Final[i64] = ACTIONS.group("objective", OBJECTIVE_IDS)
# The rules offer these themselves, outside a Turn's menu.
MOVE: Final[i64] = ACTIONS.add("do:move")
SHOOT: Final[i64] = ACTIONS.add("do:shoot")
BURST: Final[i64] = ACTIONS.add("do:burst")
MELEE: Final[i64] = ACTIONS.add("do:melee")
PARRY: Final[i64] = ACTIONS.add("do:parry")
