"""Dice, markers and tokens, and the random stream that each deck and die draws on."""

from typing import Final, NamedTuple

from mypy_extensions import i64

from nemesis_env.core.copies import cards_by_design, designs
from nemesis_env.lockdown.content.tiles import POD_ROOMS, tiles

SETUP_STREAM: Final = 0
DRAFT_STREAM: Final = 1
NOISE_STREAM: Final = 2
COMBAT_STREAM: Final = 3
ADVANTAGE_STREAM: Final = 4
BAG_STREAM: Final = 5
SUPPLY_STREAM: Final = 6
EVENT_STREAM: Final = 7
ATTACK_STREAM: Final = 8
WOUND_STREAM: Final = 9
CONTAMINATION_STREAM: Final = 10
COMPUTER_STREAM: Final = 11
BLIND_STREAM: Final = 12  # Picks among cards or tokens that look alike.
OBJECTIVE_STREAM: Final = 13
ITEM_STREAM: Final = 14  # The first of one for each colour.
ACTION_STREAM: Final = 17  # The first of one for each seat.

FIRE_MARKERS: Final = 12
MALFUNCTION_MARKERS: Final = 10
DOOR_TOKENS: Final = 11
POWER_TOKENS_ON: Final = 0b0011  # Tokens 1 and 2.

# Faces of the two shooting dice. The face counts are N for the Combat die, D for the Advantage die.
FACES: Final = ["blank", "creeper", "adult", "hit1", "hit2", "adv_pay", "adv_hit"]
MISS: Final = 0
HIT_CREEPER: Final = 1
HIT_ADULT: Final = 2
HIT1: Final = 3
HIT2: Final = 4
ADV_PAY: Final = 5
ADV_HIT: Final = 6
COMBAT_DIE: Final = bytes([MISS, MISS, HIT_CREEPER, HIT_ADULT, HIT1, HIT2])
ADVANTAGE_DIE: Final = bytes([MISS, HIT_ADULT, HIT1, HIT2, ADV_PAY, ADV_HIT])

# Faces of the Noise die (N), where 0 to 3 are the exits, and the Exploration symbols.
SYMBOLS: Final = ["1", "2", "3", "4", "silence", "danger", "slime", "fire", "malfunction", "door"]
SILENCE: Final = 4
DANGER: Final = 5
SLIME: Final = 6
FIRE: Final = 7
MALFUNCTION: Final = 8
DOOR: Final = 9
NOISE_DIE: Final = bytes([0, 0, 1, 1, 2, 2, 3, 3, SILENCE, DANGER])

# The item numbers on the tokens of each symbol (L-EXPL-3; N).
EXPLORATION_MIX: Final = {
    MALFUNCTION: [1, 1, 2, 2, 2, 2, 3, 4],
    DOOR: [1, 2, 3, 4],
    FIRE: [1, 2],
    SILENCE: [1, 1],
    DANGER: [2, 3],
    SLIME: [3, 4],
}
EXPLORATION_SYMBOL: Final = bytes([s for s, items in EXPLORATION_MIX.items() for _ in items])
EXPLORATION_ITEMS: Final = bytes([n for items in EXPLORATION_MIX.values() for n in items])


class CssToken(NamedTuple):
    id: str
    copies: int  # D
    launches: int  # The tiles whose Pods it launches.


CSS_TOKENS: Final = [
    CssToken("a", 1, tiles("cargo_sending_system_a")),
    CssToken("b", 1, tiles("cargo_sending_system_b")),
    CssToken("c", 1, tiles("cargo_sending_system_c")),
    CssToken("all", 3, POD_ROOMS),
    CssToken("none", 1, 0),
]
CSS_DESIGN: Final = designs([token.copies for token in CSS_TOKENS])


class Contingency(NamedTuple):
    id: str
    code: str
    copies: int
    kills: str


CONTINGENCIES: Final = [
    Contingency("save_all", "Green", 1, "nobody"),
    Contingency("knowledge", "Yellow", 2, "everyone with Knowledge 4 or less"),
    Contingency("signal", "Blue", 2, "everyone who did not send the Signal"),
    Contingency("pods", "Gray", 1, "everyone who left in a CSS Pod"),
    Contingency("isolation", "Red", 1, "everyone locked in the Isolation Room"),
]
CONTINGENCY_DESIGN: Final = designs([token.copies for token in CONTINGENCIES])
CONTINGENCY_COPIES: Final = cards_by_design(CONTINGENCY_DESIGN)
CONTINGENCY_TOKENS: Final = 7
ACTIVE_TOKEN: Final = 0  # The other six lie at the public positions 1 to 6.
SAFE_KNOWLEDGE: Final[i64] = 0b111100000  # The levels that Code Yellow spares: 5 to 8.
