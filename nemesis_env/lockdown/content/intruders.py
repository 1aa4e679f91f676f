"""Night Stalkers: miniatures, bag tokens, and the Attack, Event and Weakness cards."""

from typing import Final, NamedTuple

from mypy_extensions import i64

from nemesis_env.core.bits import bitset
from nemesis_env.core.copies import cards_by_design, designs

# Largest first, the order in which they act (L-GEN-11).
SPECIES: Final = ["queen", "breeder", "adult", "creeper", "larva", "blank"]
QUEEN: Final = 0
BREEDER: Final = 1
ADULT: Final = 2
CREEPER: Final = 3
LARVA: Final = 4
BLANK: Final = 5

MINIATURES: Final = [1, 2, 8, 3, 6]
FIGURES: Final = 20
SPECIES_OF: Final = designs(MINIATURES)
FIGURES_OF: Final = cards_by_design(SPECIES_OF)


def species(letters: str) -> i64:
    return bitset(["QBAC".index(letter) for letter in letters])


class BagToken(NamedTuple):
    species: int
    copies: int
    light: int
    dark: int


BAG_TOKENS: Final = [
    BagToken(QUEEN, 1, 4, 4),
    BagToken(BREEDER, 1, 2, 4),
    BagToken(BREEDER, 1, 3, 4),
    BagToken(ADULT, 3, 1, 3),
    BagToken(ADULT, 3, 2, 3),
    BagToken(ADULT, 3, 2, 4),
    BagToken(ADULT, 3, 3, 4),
    BagToken(CREEPER, 3, 1, 2),
    BagToken(LARVA, 4, 0, 1),
    BagToken(LARVA, 4, 1, 2),
    BagToken(BLANK, 1, 0, 0),
]
TOKENS: Final = [token for token in BAG_TOKENS for _ in range(token.copies)]
TOKEN_SPECIES: Final = bytes([token.species for token in TOKENS])
TOKENS_OF: Final = cards_by_design(TOKEN_SPECIES)
STARTING_BAG: Final = bytes([1, 0, 3, 1, 4, 1])  # By species, plus one Adult for each player.

RETREAT: Final = 0  # In place of a blood value.


class AttackCard(NamedTuple):
    id: str
    blood: tuple[int, ...]  # One value for each copy.
    hits: int
    text: str
    darkness: str


ATTACKS: Final = [
    AttackCard("blood_chase", (2, 4, 5), species("CABQ"),
               "1 Light Wound and Slime; the Intruder follows one who escapes bleeding", ""),
    AttackCard("blood_rage", (3, 5), species("BQ"),
               "Death with 2 or more Serious Wounds; else 1 Serious Wound, or 2 if bleeding", ""),
    AttackCard("cut", (RETREAT, 2, 3, 4, 5), species("CABQ"),
               "1 Light Wound and 1 Contamination card", "1 more Light Wound"),
    AttackCard("evolve", (RETREAT, 4), species("C"),
               "The Creeper becomes a Breeder", "The Breeder attacks"),
    AttackCard("infecting_the_host", (4,), species("CQ"), "Slime", "Infested"),
    AttackCard("perched_in_the_dark", (RETREAT, 2, 4, 5, 5), species("ABQ"),
               "1 Serious Wound", "Death with 3 Serious Wounds"),
    AttackCard("piercing_the_heart", (3, 5), species("Q"),
               "1 Serious Wound and 1 Contamination card", "Death with 2 or more Serious Wounds"),
]  # fmt: skip
ATTACK_DESIGN: Final = designs([len(card.blood) for card in ATTACKS])
ATTACK_COPIES: Final = cards_by_design(ATTACK_DESIGN)
BLOOD: Final = bytes([blood for card in ATTACKS for blood in card.blood])


class EventCard(NamedTuple):
    id: str
    movers: int
    numbers: tuple[int, ...]
    removed: bool = False  # It leaves the game after it is resolved.


# Their effects are in rules/events.py.
EVENTS: Final = [
    EventCard("blood_trace", species("BQ"), (2,)),
    EventCard("blood_trace", species("CBQ"), (3,)),
    EventCard("blue_screen", species("ABQ"), (3,), removed=True),
    EventCard("bulkheads_open", species("AB"), (1,)),
    EventCard("consuming_fire", species("CBQ"), (2,)),
    EventCard("coolant_leak", species("ABQ"), (1,), removed=True),
    EventCard("damage", species("CA"), (3,)),
    EventCard("egg_protection", species("BQ"), (4,)),
    EventCard("fire_in_the_hole", species("CA"), (1,)),
    EventCard("hatching", species("AB"), (2,)),
    EventCard("kickstopper", species("ABQ"), (2, 4), removed=True),
    EventCard("leaving_the_shell", species("BQ"), (1,)),
    EventCard("leaving_the_shell", species("CBQ"), (4,)),
    EventCard("lurking", species("CA"), (2,)),
    EventCard("nest", species("CBQ"), (1,)),
    EventCard("noise_in_corridors", species("AB"), (3,)),
    EventCard("panic", species("AB"), (4,)),
    EventCard("power_surge", species("BQ"), (3,)),
    EventCard("sanitary_network_failure", species("ABQ"), (2,), removed=True),
    EventCard("scent_of_blood", species("CA"), (4,)),
    EventCard("short_circuit", species("ABQ"), (4,), removed=True),
    EventCard("thats_hot", species("ABQ"), (1, 3), removed=True),
]


class Weakness(NamedTuple):
    id: str
    source: str
    text: str


WEAKNESSES: Final = [
    Weakness("wary_of_shadows", "L", "An Adult's Perched in the Dark has no Darkness part on you"),
    Weakness("vital_spots", "N", "Your blanks against an Adult count as single hits"),
    Weakness("energy_weakness", "N", "Your Energy Weapon shots that injure deal 1 more"),
    Weakness("fire_weakness", "N",
             "Your Flamethrower and Thermite Charge, and Fire in your Room, deal 1 more Injury"),
    Weakness("slow_reaction", "N", "A surprise number of 2 or more is 1 lower for you"),
    Weakness("frail_species", "N", "The blood value is 1 lower for Injuries that you cause"),
]  # fmt: skip
WARY_OF_SHADOWS: Final = 0
VITAL_SPOTS: Final = 1
ENERGY_WEAKNESS: Final = 2
FIRE_WEAKNESS: Final = 3
SLOW_REACTION: Final = 4
FRAIL_SPECIES: Final = 5
WEAKNESS_KNOWLEDGE: Final = bytes([3, 5, 8])  # By slot.
