"""The action table. The effects add their own `do:` names to its end as they are defined."""

from typing import Final

from mypy_extensions import i64

from nemesis_env.core.layout import ActionTable
from nemesis_env.lockdown.content.board import CORRIDOR_NAMES, CSS_SLOTS, POWER_PLACES, ROOM_NAMES
from nemesis_env.lockdown.content.characters import CARD_IDS, ROLE_IDS
from nemesis_env.lockdown.content.intruders import LARVA, MINIATURES, SPECIES
from nemesis_env.lockdown.content.items import COLOURS, LABELS
from nemesis_env.lockdown.content.objectives import OBJECTIVE_IDS
from nemesis_env.lockdown.content.tokens import CONTINGENCY_TOKENS
from nemesis_env.lockdown.content.wounds import WOUNDS

ACTIONS: Final = ActionTable()

NO: Final[i64] = ACTIONS.add("no")
YES: Final[i64] = ACTIONS.add("yes")
DONE: Final[i64] = ACTIONS.add("done")
PASS: Final[i64] = ACTIONS.add("pass")
DROP: Final[i64] = ACTIONS.add("drop")
CARD: Final[i64] = ACTIONS.group("card", CARD_IDS)
ITEM: Final[i64] = ACTIONS.group("item", LABELS)
EXIT: Final[i64] = ACTIONS.group("exit", [1, 2, 3, 4])
HERE: Final[i64] = ACTIONS.add("here")  # Follows the exits, as a fifth choice of Room.
ROOM: Final[i64] = ACTIONS.group("room", ROOM_NAMES)
CORRIDOR: Final[i64] = ACTIONS.group("corridor", CORRIDOR_NAMES)
# The Intruders of one Room: within a species the most injured comes first. Larvae are all alike.
INTRUDER: Final[i64] = ACTIONS.group(
    "intruder",
    [
        f"{SPECIES[species]}_{rank + 1}" if rank else SPECIES[species]
        for species in range(LARVA + 1)
        for rank in range(1 if species == LARVA else MINIATURES[species])
    ],
)
EGGS: Final[i64] = ACTIONS.add("eggs")  # Follows the Intruders, as one more target.
SEAT: Final[i64] = ACTIONS.group("seat", ["self", "+1", "+2", "+3", "+4"])
WOUND: Final[i64] = ACTIONS.group("wound", [wound.id for wound in WOUNDS])
DECK: Final[i64] = ACTIONS.group("deck", COLOURS)
POWER_PLACE: Final[i64] = ACTIONS.group("power", POWER_PLACES)
POWER_TOKEN: Final[i64] = ACTIONS.group("power_token", [1, 2, 3, 4])
CSS_TOKEN: Final[i64] = ACTIONS.group("css", range(1, len(CSS_SLOTS) + 1))
SHIFT: Final[i64] = ACTIONS.group("shift", ["sooner", "later"])
CONTINGENCY: Final[i64] = ACTIONS.group("contingency", range(1, CONTINGENCY_TOKENS))
ON_TOP: Final[i64] = ACTIONS.group("on_top", ["first", "second"])
CHARACTER: Final[i64] = ACTIONS.group("character", ROLE_IDS)
OBJECTIVE: Final[i64] = ACTIONS.group("objective", OBJECTIVE_IDS)
