"""How a Character's game can stand and end (L-GEN-6)."""

from typing import Final

STATUSES: Final = ["active", "in_pod", "locked_in", "evacuated", "in_bunker", "dead"]
ACTIVE: Final = 0
IN_POD: Final = 1
LOCKED_IN: Final = 2
EVACUATED: Final = 3
IN_BUNKER: Final = 4
DEAD: Final = 5

WAYS_OUT: Final = {LOCKED_IN: "isolation", EVACUATED: "pod", IN_BUNKER: "bunker"}

CAUSES: Final = [
    "attack",
    "melee",
    "fire",
    "bleeding",
    "event",
    "player_action",
    "failed_launch",
    "venting",
    "infection",
    "time_ran_out",
    "last_inside",
    "facility_destroyed",
    "contingency",
    "contamination",
]
BY_ATTACK: Final = 0
BY_MELEE: Final = 1
BY_FIRE: Final = 2
BY_BLEEDING: Final = 3
BY_EVENT: Final = 4
BY_ACTION: Final = 5
BY_FAILED_LAUNCH: Final = 6
BY_VENTING: Final = 7
BY_INFECTION: Final = 8
BY_TIME: Final = 9
BY_LAST_INSIDE: Final = 10
BY_DESTRUCTION: Final = 11
BY_CONTINGENCY: Final = 12
BY_CONTAMINATION: Final = 13
