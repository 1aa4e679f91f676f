"""Characters and their Action decks. What each card does is in effects/card_actions.py.

A Character's hand, deck and discards are bit sets: the two Search cards, one bit for each other
Action card, then the 27 Contamination cards. A card's *label* is its index in CARD_IDS.
"""

from typing import Final, NamedTuple

from librt.vecs import vec
from mypy_extensions import i64

from nemesis_env.core.bits import bit, bitset
from nemesis_env.lockdown.content.board import ISOLATION_ROOM, REPOSITORY


class Role(NamedTuple):
    id: str
    nemesis_survivor: bool
    starting_item: str
    quest_item: str
    cards: str  # Beside two Searches, Demolition and Interruption.

    def room(self) -> int:
        return ISOLATION_ROOM if self.nemesis_survivor else REPOSITORY

    def knowledge(self) -> int:
        return 3 if self.nemesis_survivor else 1


ROLES: Final = [
    Role("survivor", True, "", "assault_rifle",
         "rest repairs desperate_attack obstinate vents distraction"),
    Role("lab_rat", True, "", "wail",
         "rest basic_repairs weird_metabolism sensitive_hearing feel_of_the_dark inconspicuous"),
    Role("xenobiologist", False, "probe_arm", "overmind",
         "rushed_analysis repairs workspace_plan pheromones field_experience vivisection"),
    Role("hacker", False, "smart_gun", "cheat_codes",
         "rest recharge neuralink bypass it_works_for_me master_plan"),
    Role("janitor", False, "nailgun", "pressure_washer",
         "rest clean_up emergency_key maintenance_plan jury_rigging it_should_work"),
    Role("sentry", False, "smg", "battle_suit",
         "rest repairs stun quarantine facility_tour defense_plan"),
]  # fmt: skip
ROLE_IDS: Final = [role.id for role in ROLES]
NEMESIS_SURVIVORS: Final[i64] = bitset([i for i, r in enumerate(ROLES) if r.nemesis_survivor])
MAX_KNOWLEDGE: Final = 8

_COMMON: Final = ["search", "demolition", "interruption"]
CARD_IDS: Final = [
    *dict.fromkeys(_COMMON + [card for role in ROLES for card in role.cards.split()]),
    "contamination",
]
CONTAMINATION_LABEL: Final = 33

SEARCHES: Final = 0b11
FIRST_CONTAMINATION: Final = 34
ACTION_CARDS: Final = (1 << FIRST_CONTAMINATION) - 1
CONTAMINATION_CARDS: Final = 27
INFECTED_CARDS: Final = 7  # N
CONTAMINATION: Final = ((1 << CONTAMINATION_CARDS) - 1) << FIRST_CONTAMINATION
INFECTED: Final = ((1 << INFECTED_CARDS) - 1) << FIRST_CONTAMINATION
CLEAN: Final = CONTAMINATION & ~INFECTED


def copies_of(label: i64) -> i64:
    """The cards that bear a label."""
    if label == CONTAMINATION_LABEL:
        return CONTAMINATION
    if label:
        return bit(label + 1)
    return SEARCHES


def labels_of(cards: i64) -> i64:
    labels = (cards & ACTION_CARDS) >> 1 | cards & 1
    return labels | bit(CONTAMINATION_LABEL) if cards & CONTAMINATION else labels


DECKS: Final = vec[i64](
    [sum([copies_of(CARD_IDS.index(id_)) for id_ in _COMMON + r.cards.split()]) for r in ROLES]
)

INTERRUPTION: Final[i64] = CARD_IDS.index("interruption")
FEEL_OF_THE_DARK: Final[i64] = CARD_IDS.index("feel_of_the_dark")
INCONSPICUOUS: Final[i64] = CARD_IDS.index("inconspicuous")
PHEROMONES: Final[i64] = CARD_IDS.index("pheromones")

# These four are played in their own windows, at no cost, and are not Actions (L-ACT-7).
REACTIONS: Final = {
    "interruption": "Cancel an Action, or another Interruption, just declared in your Room",
    "feel_of_the_dark": "Ignore an Event's Darkness part, or a Surprise Attack's card in Darkness",
    "inconspicuous": "Pass an attack to another Character here before its card is drawn, "
    "or skip your bag-development Noise roll in Darkness",
    "pheromones": "Give up an Egg or Carcass to cancel an Attack card "
    "(or, with Knowledge 6, pass it to another Character here); everyone here gains Slime",
}
