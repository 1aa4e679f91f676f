"""Tactical Gear (R-GEAR): the kinds of token, and every slot in the game.

A slot's *holder* is a kind of Item, a belt or the Robot. A *label* names a token by its holder and
kind, as the `token:` actions do.
"""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from nemesis_env.core.bits import bitset, has
from nemesis_env.retaliation.content.items import ITEM_IDS, ITEMS, KINDS, RANGED

TOKENS: Final = ["ammo", "grenade", "oxygen", "medpack", "half_ammo"]
AMMO: Final = 0
GRENADE: Final = 1
OXYGEN: Final = 2
MEDPACK: Final = 3
HALF_AMMO: Final = 4
GEAR_KINDS: Final = 4  # The supply holds no half tokens.
TOKENS_OF_A_KIND: Final = 20
STORED_OF_A_KIND: Final = 4  # In the Landing Zone.

HOLDERS: Final = [*ITEM_IDS, "belt", "robot"]
BELT: Final = KINDS
ROBOT: Final = KINDS + 1
BELT_SLOTS: Final = 4  # Those of seat n are 4n to 4n + 3.

_SLOTS: Final = [
    *[(BELT, "any")] * (5 * BELT_SLOTS),
    (ROBOT, "ammo"),
    (ROBOT, "oxygen"),
    *[(kind, shown) for kind, item in enumerate(ITEMS) for shown in item.slots.split()],
]
SLOTS: Final[i64] = len(_SLOTS)
HOLDER_OF: Final = bytes([holder for holder, _ in _SLOTS])
SLOTS_OF: Final = vec[i64](
    [bitset([s for s in range(SLOTS) if HOLDER_OF[s] == holder]) for holder in range(len(HOLDERS))]
)
ACCEPTING: Final = vec[i64](
    [
        bitset([s for s, slot in enumerate(_SLOTS) if slot[1] in ("any", name.split("_")[-1])])
        for name in TOKENS
    ]
)
ANY_SLOTS: Final[i64] = ACCEPTING[AMMO] & ACCEPTING[GRENADE]
ROBOT_SLOTS: Final[i64] = SLOTS_OF[ROBOT]
# Ammo never comes out of these again.
MAGAZINES: Final[i64] = ACCEPTING[AMMO] & bitset(
    [slot for slot in range(SLOTS) if has(RANGED, HOLDER_OF[slot])]
)


def _label(slot: i64, token: i64) -> str:
    """A weapon's half token always goes first, so its two kinds of Ammo share one label."""
    return f"{HOLDERS[HOLDER_OF[slot]]}.{TOKENS[AMMO if has(MAGAZINES, slot) else token]}"


_PLACINGS: Final = [(slot, token) for slot in range(SLOTS) for token in range(len(TOKENS))]
TOKEN_LABELS: Final = list(
    dict.fromkeys([_label(slot, token) for slot, token in _PLACINGS if has(ACCEPTING[token], slot)])
)
_LABEL_OF: Final = bytes(
    [
        TOKEN_LABELS.index(_label(slot, token)) if has(ACCEPTING[token], slot) else 0
        for slot, token in _PLACINGS
    ]
)


def label_of(slot: i64, token: i64) -> i64:
    return _LABEL_OF[slot * (HALF_AMMO + 1) + token]
