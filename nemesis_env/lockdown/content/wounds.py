"""Serious Wound cards."""

from typing import Final, NamedTuple

from mypy_extensions import i64

from nemesis_env.core.copies import cards_by_design, designs


class Wound(NamedTuple):
    id: str
    copies: int
    source: str
    text: str


WOUNDS: Final = [
    Wound("body", 4, "N", "Draw up to one card fewer at the start of a round"),
    Wound("leg", 3, "N", "A Move made in Combat costs 1 more"),
    Wound("hand", 3, "N", "Item Actions cost 1 more"),
    Wound("arm", 3, "N", "You have only one Hand slot"),
    Wound("bleeding", 3, "N", "Take 1 Light Wound whenever you pass"),
    Wound(
        "knee", 3, "L", "The first Move or Careful Move of your first turn each round costs 1 more"
    ),
    Wound("eyes", 3, "D", "Always shoot with the Combat die and face the higher surprise number"),
    Wound("guts", 3, "D", "Room and Computer Actions that you pay for directly cost 1 more"),
]
WOUND_DESIGN: Final = designs([wound.copies for wound in WOUNDS])
WOUND_COPIES: Final = cards_by_design(WOUND_DESIGN)

BODY: Final[i64] = WOUND_COPIES[0]
LEG: Final[i64] = WOUND_COPIES[1]
HAND: Final[i64] = WOUND_COPIES[2]
ARM: Final[i64] = WOUND_COPIES[3]
BLEEDING: Final[i64] = WOUND_COPIES[4]
KNEE: Final[i64] = WOUND_COPIES[5]
EYES: Final[i64] = WOUND_COPIES[6]
GUTS: Final[i64] = WOUND_COPIES[7]
