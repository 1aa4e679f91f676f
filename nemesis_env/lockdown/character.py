"""One player's Character, with all that the player holds and has seen."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from nemesis_env.core.bits import NONE
from nemesis_env.core.player import Player
from nemesis_env.lockdown.content.characters import copies_of
from nemesis_env.lockdown.content.fates import DEAD
from nemesis_env.lockdown.content.tokens import CONTINGENCIES

_NO_FACES: Final = bytes(len(CONTINGENCIES))


@final
@mypyc_attr(acyclic=True)
class Character(Player):
    def __init__(self, seat: i64 = 0) -> None:
        super().__init__(seat)
        # `way_out` is the status in which they reached safety.
        self.safe_order: i64 = 0  # 1 for the first to reach safety, and so on.
        self.qualified = False  # Survived with their Objective met.

        # What scans have proved: at least so many such cards are owned, and are in the hand.
        self.known_infected: i64 = 0
        self.known_clean: i64 = 0
        self.infected_in_hand: i64 = 0
        self.clean_in_hand: i64 = 0

        self.light_wounds: i64 = 0
        self.wounds: i64 = 0
        self.dressed: i64 = 0
        self.slime = False
        self.larva = False
        self.signal = False
        self.knowledge: i64 = 0
        self.token_active = False

        self.turns: i64 = 0  # This round, like the next.
        self.moved = False
        self.last_action: i64 = NONE
        self.chased_by: i64 = 0  # Intruders that will follow an Escape.

        self.bound = b""  # Pairs of pieces that share a Hand slot.
        self.quest_locked = True

        self.tokens: i64 = 0  # Positions of the Contingency tokens held,
        self.tokens_seen: i64 = 0  # and of those whose face is known.
        self.lost_faces = _NO_FACES  # By design: seen, but since shuffled into the Pool.
        self.css_seen: i64 = 0
        self.tiles_seen: i64 = 0
        self.exploration_seen: i64 = 0

    def copy(self) -> "Character":
        twin = Character(self.seat)
        self.copy_player(twin)
        twin.safe_order = self.safe_order
        twin.qualified = self.qualified
        twin.known_infected = self.known_infected
        twin.known_clean = self.known_clean
        twin.infected_in_hand = self.infected_in_hand
        twin.clean_in_hand = self.clean_in_hand
        twin.light_wounds = self.light_wounds
        twin.wounds = self.wounds
        twin.dressed = self.dressed
        twin.slime = self.slime
        twin.larva = self.larva
        twin.signal = self.signal
        twin.knowledge = self.knowledge
        twin.token_active = self.token_active
        twin.turns = self.turns
        twin.moved = self.moved
        twin.last_action = self.last_action
        twin.chased_by = self.chased_by
        twin.bound = self.bound
        twin.quest_locked = self.quest_locked
        twin.tokens = self.tokens
        twin.tokens_seen = self.tokens_seen
        twin.lost_faces = self.lost_faces
        twin.css_seen = self.css_seen
        twin.tiles_seen = self.tiles_seen
        twin.exploration_seen = self.exploration_seen
        return twin

    @property
    def alive(self) -> bool:
        return self.status != DEAD

    @property
    def undressed(self) -> i64:
        """The Serious Wounds that have an effect. Any one of them makes the Character bleed."""
        return self.wounds & ~self.dressed

    def holds_card(self, label: i64) -> bool:
        return self.hand & copies_of(label) != 0
