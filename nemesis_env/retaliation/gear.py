"""Where every Gear token lies: for each kind, the set of slots that hold one."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from nemesis_env.core.bits import NONE, bit, count, has, lowest
from nemesis_env.retaliation.content.gear import (
    ACCEPTING,
    AMMO,
    GEAR_KINDS,
    GRENADE,
    HALF_AMMO,
    MEDPACK,
    OXYGEN,
    STORED_OF_A_KIND,
    TOKENS_OF_A_KIND,
    label_of,
)

_FULL_STORE: Final = bytes([STORED_OF_A_KIND] * GEAR_KINDS)


@final
@mypyc_attr(acyclic=True)
class Gear:
    def __init__(self) -> None:
        self.ammo: i64 = 0  # Full or half.
        self.half: i64 = 0
        self.grenades: i64 = 0
        self.oxygen: i64 = 0
        self.medpacks: i64 = 0
        self.rearranged: i64 = 0  # In this Action.
        self.store = _FULL_STORE  # The Landing Zone's, by kind.

    def copy(self) -> "Gear":
        twin = Gear()
        twin.ammo = self.ammo
        twin.half = self.half
        twin.grenades = self.grenades
        twin.oxygen = self.oxygen
        twin.medpacks = self.medpacks
        twin.rearranged = self.rearranged
        twin.store = self.store
        return twin

    @property
    def filled(self) -> i64:
        return self.ammo | self.grenades | self.oxygen | self.medpacks

    def holding(self, kind: i64) -> i64:
        if kind == AMMO:
            return self.ammo
        if kind == GRENADE:
            return self.grenades
        return self.oxygen if kind == OXYGEN else self.medpacks

    def supply(self, kind: i64) -> i64:
        return TOKENS_OF_A_KIND - count(self.holding(kind)) - i64(self.store[kind])

    def free(self, slots: i64, token: i64) -> i64:
        """Those of the slots that could take the token."""
        return slots & ACCEPTING[token] & ~self.filled

    def token_in(self, slot: i64) -> i64:
        if has(self.ammo, slot):
            return HALF_AMMO if has(self.half, slot) else AMMO
        if has(self.grenades, slot):
            return GRENADE
        if has(self.oxygen, slot):
            return OXYGEN
        return MEDPACK if has(self.medpacks, slot) else NONE

    def put(self, slot: i64, token: i64) -> None:
        if token == GRENADE:
            self.grenades |= bit(slot)
        elif token == OXYGEN:
            self.oxygen |= bit(slot)
        elif token == MEDPACK:
            self.medpacks |= bit(slot)
        else:
            self.ammo |= bit(slot)
            if token == HALF_AMMO:
                self.half |= bit(slot)

    def empty(self, slots: i64) -> None:
        self.ammo &= ~slots
        self.half &= ~slots
        self.grenades &= ~slots
        self.oxygen &= ~slots
        self.medpacks &= ~slots
        self.rearranged &= ~slots

    def labels(self, slots: i64) -> i64:
        """The labels of the tokens in these slots."""
        labels: i64 = 0
        slots &= self.filled
        while slots:
            slot = lowest(slots)
            slots &= slots - 1
            labels |= bit(label_of(slot, self.token_in(slot)))
        return labels

    def labelled(self, slots: i64, label: i64) -> i64:
        """The one of these slots whose token a label stands for."""
        alike: i64 = 0
        while slots:
            if self.labels(slots & -slots) == bit(label):
                alike |= slots & -slots
            slots &= slots - 1
        return self.first_to_go(alike)

    def first_to_go(self, slots: i64) -> i64:
        """Half tokens go before full ones (R-FIGHT-2)."""
        return lowest(slots & self.half or slots)
