"""The five switches in which the house rules differ from the published ones."""

from typing import Final

ONE_WINNER: Final = 1
LAST_ONE_INSIDE_DIES: Final = 2
INFECTION_ALWAYS_KILLS: Final = 4
OWN_COOP_OBJECTIVES: Final = 8
ONE_CONTINGENCY_EACH: Final = 16

RULE_SETS: Final = {
    "house": ONE_WINNER
    | LAST_ONE_INSIDE_DIES
    | INFECTION_ALWAYS_KILLS
    | OWN_COOP_OBJECTIVES
    | ONE_CONTINGENCY_EACH,
    "published": 0,
}
