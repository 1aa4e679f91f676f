"""One player's Character, with all that the player holds and has seen."""

from typing import final

from mypy_extensions import i64, mypyc_attr

from nemesis_env.core.bits import NONE, below, count, has
from nemesis_env.core.player import Player
from nemesis_env.retaliation.content.characters import CONTAMINATION, FULL_OXYGEN
from nemesis_env.retaliation.content.fates import BY_LANDER, DEAD
from nemesis_env.retaliation.content.gear import BELT_SLOTS


@final
@mypyc_attr(acyclic=True)
class Character(Player):
    """A higher `role` outranks a lower."""

    def __init__(self, seat: i64 = 0) -> None:
        super().__init__(seat)
        self.number: i64 = 0  # The player number, from 1.
        self.drafting: i64 = 0  # The two roles being looked at.

        self.playing: i64 = 0  # Action cards being resolved.
        self.exposed_contamination: i64 = 0  # So many cards, as all can work out, are in the hand.
        # At least so many of the Contamination cards owned are of each sort, as all can tell,
        self.known_infected: i64 = 0
        self.known_clean: i64 = 0
        # and as their owner can.
        self.seen_infected: i64 = 0
        self.seen_clean: i64 = 0
        self.larva = False

        self.damage: i64 = 0
        self.wounds = b""  # Cards, from the left of the track.
        self.ailments: i64 = 0  # Their designs.
        self.oxygen: i64 = FULL_OXYGEN
        self.suffocating = False

        self.slots: i64 = below(BELT_SLOTS) << BELT_SLOTS * seat  # For Gear: theirs and the belt's.
        self.taped = b""  # Pieces that share one Hand.
        self.in_question: i64 = NONE  # The piece just gained, or on offer in a Trade.
        self.offered_slot: i64 = NONE  # Or the token on offer.
        self.data = False

        self.exertion_marker = False
        self.exertion_order: i64 = 0  # 1 for the first to draw, and so on.
        self.exertion: i64 = NONE  # The design kept; it stays here once it has left the game.
        self.exertion_returned: i64 = NONE
        self.holds_exertion = False
        self.used_exertion = False

    def copy(self) -> "Character":
        twin = Character(self.seat)
        self.copy_player(twin)
        twin.number = self.number
        twin.drafting = self.drafting
        twin.playing = self.playing
        twin.exposed_contamination = self.exposed_contamination
        twin.known_infected = self.known_infected
        twin.known_clean = self.known_clean
        twin.seen_infected = self.seen_infected
        twin.seen_clean = self.seen_clean
        twin.larva = self.larva
        twin.damage = self.damage
        twin.wounds = self.wounds
        twin.ailments = self.ailments
        twin.oxygen = self.oxygen
        twin.suffocating = self.suffocating
        twin.slots = self.slots
        twin.taped = self.taped
        twin.in_question = self.in_question
        twin.offered_slot = self.offered_slot
        twin.data = self.data
        twin.exertion_marker = self.exertion_marker
        twin.exertion_order = self.exertion_order
        twin.exertion = self.exertion
        twin.exertion_returned = self.exertion_returned
        twin.holds_exertion = self.holds_exertion
        twin.used_exertion = self.used_exertion
        return twin

    @property
    def alive(self) -> bool:
        return self.status != DEAD

    @property
    def escaped(self) -> bool:
        """By Lander or Shuttle, alive or not (R-OBJ-4)."""
        return self.way_out >= BY_LANDER

    @property
    def contamination(self) -> i64:
        return count(self.cards & CONTAMINATION)

    def holds(self, kind: i64) -> bool:
        return has(self.kinds, kind)
