"""Serious Wounds. Card n has design n // COPIES."""

from typing import Final

WOUNDS: Final = {
    "arm": "You have one Hand fewer",
    "bleeding": "Passing costs 1 Health",
    "body": "Cleanup refills your hand to 4",
    "eyes": "Your Shoot die numbers are 1 higher, in Melee too",
    "guts": "Passing brings 1 Contamination",
    "hand": "Using an Item costs 1 more card",
    "knee": "Moving Cautiously costs 1 more card",
    "leg": "Moving in Combat costs 1 more card",
    "lungs": "Passing takes 1 Oxygen, or 2 Health if you have none",
}
WOUND_IDS: Final = list(WOUNDS)
COPIES: Final = 3

# As sets of designs.
ARM: Final = 1 << 0
BLEEDING: Final = 1 << 1
BODY: Final = 1 << 2
EYES: Final = 1 << 3
GUTS: Final = 1 << 4
HAND: Final = 1 << 5
KNEE: Final = 1 << 6
LEG: Final = 1 << 7
LUNGS: Final = 1 << 8
