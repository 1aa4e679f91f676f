"""The Action being taken, with its targets (L-ACT-4)."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from nemesis_env.core.bits import NONE

THE_EGGS: Final = 20  # In place of a figure: the uncarried Eggs of a Room (L-EGG-3).


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Declaration:
    def __init__(self) -> None:
        self.action: i64 = NONE  # As chosen from the turn's menu.
        self.effect: i64 = NONE
        self.lent: i64 = NONE  # The Room or Computer effect that `effect` lets the player use.
        self.cost: i64 = 0
        self.played_card: i64 = 0  # As a set.
        self.used_item: i64 = NONE
        self.announced = False  # Paid for, and so seen by all.

        self.room: i64 = NONE
        self.corridor: i64 = NONE
        self.intruder: i64 = NONE  # A figure, or THE_EGGS.
        self.seat: i64 = NONE
        self.item: i64 = NONE
        self.second_item: i64 = NONE
        self.choice: i64 = NONE  # A colour, Crafted kind, Wound or yes.
        self.several: i64 = 0  # Rooms, tokens or Power places.

    def copy_to(self, twin: "Declaration") -> None:
        twin.action = self.action
        twin.effect = self.effect
        twin.lent = self.lent
        twin.cost = self.cost
        twin.played_card = self.played_card
        twin.used_item = self.used_item
        twin.announced = self.announced
        twin.room = self.room
        twin.corridor = self.corridor
        twin.intruder = self.intruder
        twin.seat = self.seat
        twin.item = self.item
        twin.second_item = self.second_item
        twin.choice = self.choice
        twin.several = self.several

    def retarget(self, lent: i64, room: i64) -> None:
        """Go on to another Computer option within the same Action."""
        self.lent = lent
        self.room = room
        self.corridor = self.seat = NONE
        self.several = 0
