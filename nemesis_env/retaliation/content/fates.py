"""How a Character's game can stand and end (R-GEN-11)."""

from typing import Final

STATUSES: Final = ["active", "aboard", "hibernating", "escaped", "dead"]
ACTIVE: Final = 0
ABOARD: Final = 1
HIBERNATING: Final = 2
ESCAPED: Final = 3
DEAD: Final = 4

WAYS_OUT: Final = ["hibernation", "lander", "shuttle"]
BY_HIBERNATION: Final = 0
BY_LANDER: Final = 1
BY_SHUTTLE: Final = 2

CAUSES: Final = [
    "attack",
    "fire",
    "suffocation",
    "wound",
    "event",
    "player_action",
    "eclosion",
    "time_ran_out",
    "facility_destroyed",
]
OF_ATTACK: Final = 0
OF_FIRE: Final = 1
OF_SUFFOCATION: Final = 2
OF_WOUND: Final = 3
OF_EVENT: Final = 4
OF_ACTION: Final = 5
OF_ECLOSION: Final = 6
OF_TIME: Final = 7
OF_DESTRUCTION: Final = 8

PHASES: Final = ["set_up", "player", "intruder", "event", "end"]
SET_UP: Final = 0
PLAYER_PHASE: Final = 1
INTRUDER_PHASE: Final = 2
EVENT_PHASE: Final = 3
END: Final = 4

LANDER_STATES: Final = ["approaching", "landed", "shot_down", "launched"]
APPROACHING: Final = 0
LANDED: Final = 1
SHOT_DOWN: Final = 2
LAUNCHED: Final = 3
