"""Intruder models and tokens, Attack cards and Queen Health cards. Larger species come first."""

from typing import Final, NamedTuple, final

from librt.vecs import vec
from mypy_extensions import i64

from nemesis_env.core.copies import cards_by_design, designs
from nemesis_env.retaliation.content.characters import HEAVILY_INJURED, INJURED, SKULL

SPECIES: Final = ["queen", "drone", "adult", "larva", "blank"]
QUEEN: Final = 0  # Also her figure.
DRONE: Final = 1
ADULT: Final = 2
LARVA: Final = 3
BLANK: Final = 4

MODELS: Final = [1, 8, 36, 6]
FIGURES: Final = 51
SPECIES_OF: Final = designs(MODELS)
FIGURES_OF: Final = cards_by_design(SPECIES_OF)
EVERY_INTRUDER: Final = (1 << FIGURES) - 1
QUEEN_LOAD: Final = 4
QUEEN_TRACK: Final = 5
TELLING_HITS: Final = 6  # With this many, any number on the Shoot die kills.


class Token(NamedTuple):
    species: int
    adults: int  # On its back.
    copies: int


TOKENS: Final = [  # D: how many have each back.
    Token(QUEEN, 0, 9),
    Token(DRONE, 1, 3),
    Token(DRONE, 2, 3),
    Token(DRONE, 3, 2),
    Token(ADULT, 2, 6),
    Token(ADULT, 3, 6),
    Token(ADULT, 4, 4),
    Token(LARVA, 0, 6),
    Token(BLANK, 0, 1),
]
_TOKEN_DESIGN: Final = designs([token.copies for token in TOKENS])
TOKEN_SPECIES: Final = bytes([TOKENS[design].species for design in _TOKEN_DESIGN])
TOKEN_ADULTS: Final = bytes([TOKENS[design].adults for design in _TOKEN_DESIGN])
TOKENS_OF: Final[vec[i64]] = cards_by_design(TOKEN_SPECIES)
STARTING_LARVAE: Final = 2
STARTING_ADULTS: Final = 3  # And one for each Character.


@final
class Line:
    """What an Attack card does for one species. A target with `kills_from` damage just dies.

    `words` may hold: contamination, wound, claws (a second wound if Healthy), larva, everyone (in
    the target's Room), follows (an opportunity attacker does) and reshuffle.
    """

    def __init__(self, health: i64 = 0, words: str = "", kills_from: i64 = SKULL) -> None:
        self.health = health
        self.kills_from = kills_from
        self.contamination = "contamination" in words
        self.wound = "wound" in words
        self.claws = "claws" in words
        self.larva = "larva" in words
        self.everyone = "everyone" in words
        self.follows = "follows" in words
        self.reshuffle = "reshuffle" in words


class AttackCard(NamedTuple):
    name: str
    copies: int
    adult: Line
    drone: Line | None = None  # As the Adult's.
    queen: Line | None = None  # As the Drone's.


_C: Final = "contamination"
_CLAWS: Final = Line(0, "wound claws", HEAVILY_INJURED)
_FURY: Final = Line(0, "everyone wound contamination", HEAVILY_INJURED)
_TAIL: Final = Line(0, "wound contamination", INJURED)
ATTACKS: Final = [
    AttackCard("bite", 6, Line(0, "wound contamination", HEAVILY_INJURED)),
    AttackCard("deadly_claws", 1, Line(1), _CLAWS, Line(1)),
    AttackCard("deadly_claws", 1, Line(2, _C), _CLAWS, Line(2, _C)),
    AttackCard("deadly_claws", 1, Line(3), _CLAWS, Line(3)),
    AttackCard("fury", 1, Line(1, _C), _FURY),
    AttackCard("fury", 1, Line(2, _C), _FURY),
    AttackCard("infecting", 1, Line(2), queen=Line(0, "contamination larva")),
    AttackCard("miss", 1, Line(0, "reshuffle")),
    AttackCard("scratch", 1, Line(0, _C)),
    AttackCard("scratch", 1, Line(1, _C)),
    AttackCard("scratch", 1, Line(1)),
    AttackCard("scratch", 1, Line(2)),
    AttackCard("blood_sense", 1, Line(2), Line(2, "follows")),
    AttackCard("tail_attack", 1, Line(0, _C), queen=_TAIL),
    AttackCard("tail_attack", 1, Line(1, _C), queen=_TAIL),
]
ATTACK_IDS: Final = [f"a{number + 1}" for number in range(len(ATTACKS))]
ATTACK_DESIGN: Final = designs([card.copies for card in ATTACKS])
# Three for each design, in order of species.
LINES: Final = [
    line
    for card in ATTACKS
    for line in [card.queen or card.drone or card.adult, card.drone or card.adult, card.adult]
]

# The further cards that each discards, and its effect (see rules/queen.py).
QUEEN_CARDS: Final = [
    (0, "repel"),
    (0, "activate"),
    (0, "withdraw"),
    (1, "repel"),
    (1, "repel"),
    (1, "tokens"),
    (1, "cards"),
    (2, "repel"),
    (2, "noise"),
    (3, "activate"),
    (3, "activate"),
    (3, "malfunction"),
]
QUEEN_CARD_IDS: Final = [f"q{number + 1}" for number in range(len(QUEEN_CARDS))]
