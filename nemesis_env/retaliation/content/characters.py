"""Characters, their Action decks and the Health track. See effects/card_actions.py for the cards.

A hand, deck or discard pile is a bit set: one bit for each Action card, then the Contamination.
"""

from typing import Final, NamedTuple

from librt.vecs import vec
from mypy_extensions import i64

from nemesis_env.core.bits import below, bitset


class Role(NamedTuple):
    id: str
    items: str
    cards: str  # Beside Search, Rest and Demolition.


# From the lowest rank to the highest. D: all but the Medical Support's.
ROLES: Final = [
    Role("contractor", "handgun bulletproof_vest",
         "repairs basic_secure computer_skills always_prepared duck_and_cover move_quietly "
         "weak_spot"),
    Role("medical_support", "carbine",
         "repairs secure chain_of_command combat_drugs field_surgery first_aid hippocratic_oath"),
    Role("combat_engineer", "automatic_shotgun",
         "fast_repairs fast_secure chain_of_command computer_skills explosives pyrotechnics "
         "tactical_retreat"),
    Role("heavy_gun_operator", "bf_gun",
         "repairs secure chain_of_command breakthrough continuous_fire fast_reload forcing_fire"),
    Role("recon", "assault_rifle",
         "repairs secure chain_of_command scouting shoot_first sprint taking_aim"),
    Role("officer", "sawed_off_shotgun",
         "repairs secure first_in_command fire_at_will stay_calm lets_go officers_channel"),
]  # fmt: skip
ROLE_IDS: Final = [role.id for role in ROLES]
CONTRACTOR: Final[i64] = ROLE_IDS.index("contractor")
OFFICER: Final[i64] = ROLE_IDS.index("officer")

_DECK_LISTS: Final = [f"search rest demolition {role.cards}".split() for role in ROLES]
CARD_IDS: Final = [*dict.fromkeys([id_ for deck in _DECK_LISTS for id_ in deck]), "contamination"]
DECKS: Final = vec[i64]([bitset([CARD_IDS.index(id_) for id_ in deck]) for deck in _DECK_LISTS])
DECK_CARDS: Final = 10
HAND_SIZE: Final = 5

FIRST_CONTAMINATION: Final = 34
ACTION_CARDS: Final = (1 << FIRST_CONTAMINATION) - 1
CONTAMINATION_CARDS: Final = 27
INFECTED_CARDS: Final = 7  # F
CONTAMINATION: Final[i64] = below(CONTAMINATION_CARDS) << FIRST_CONTAMINATION
INFECTED: Final[i64] = below(INFECTED_CARDS) << FIRST_CONTAMINATION

CHAIN_OF_COMMAND: Final[i64] = CARD_IDS.index("chain_of_command")
COMBAT_DRUGS: Final[i64] = CARD_IDS.index("combat_drugs")
DUCK_AND_COVER: Final[i64] = CARD_IDS.index("duck_and_cover")
STAY_CALM: Final[i64] = CARD_IDS.index("stay_calm")
REACTIONS: Final = {
    "chain_of_command": "A Command played on you has no effect on you",
    "duck_and_cover": "An attack aimed at you goes to another Character in your Room",
    "stay_calm": "Prevent an attack aimed at anyone in your Room",
}

# Positions on the Health track, as damage. F: the first two sections have three slots too.
SECTION_SLOTS: Final = 3
INJURED: Final = SECTION_SLOTS
HEAVILY_INJURED: Final = 2 * SECTION_SLOTS
SKULL: Final = 3 * SECTION_SLOTS
FULL_OXYGEN: Final = 7
HANDS: Final = 2
