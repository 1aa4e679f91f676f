"""The Exertion deck (R-EXE). What each card does is in effects/exertion_actions.py."""

from typing import Final

from nemesis_env.core.copies import cards_by_design, designs
from nemesis_env.retaliation.content.dice import CRITICAL
from nemesis_env.retaliation.content.intruders import EVERY_INTRUDER

EXERTIONS: Final = {
    "adrenaline_rush": 2,
    "oxygen_tank_explosion": 2,
    "last_stand": 2,
    "catch_a_breath": 1,
    "frantic_search": 1,
}
EXERTION_IDS: Final = list(EXERTIONS)
EXERTION_DESIGN: Final = designs(EXERTIONS.values())
EXERTION_COPIES: Final = cards_by_design(EXERTION_DESIGN)

# D: our readings of the three icons that could not be read.
EXPLOSION_DEALS: Final = CRITICAL  # R-EXE-16. Or a number of Hits.
EXPLOSION_STRIKES: Final = EVERY_INTRUDER  # R-EXE-17. Or some figures, as in FIGURES_OF[ADULT].
LAST_STAND_REPELS: Final = EVERY_INTRUDER  # R-EXE-18. Likewise.
