"""Gaining, spending and moving Gear tokens (R-GEAR)."""

from typing import Final

from mypy_extensions import i64

from nemesis_env.core.agenda import Choice
from nemesis_env.core.bits import bit, count, has, lowest, members, put
from nemesis_env.retaliation.actions import DONE, GEAR, ITEM, NO, TOKEN
from nemesis_env.retaliation.character import Character
from nemesis_env.retaliation.content.gear import (
    ACCEPTING,
    ANY_SLOTS,
    GEAR_KINDS,
    HOLDER_OF,
    MAGAZINES,
    SLOTS_OF,
)
from nemesis_env.retaliation.content.items import AUTOLOADER_BELT, NEEDS_NO_AMMO, RANGED
from nemesis_env.retaliation.state import State


def holders_of(slots: i64) -> i64:
    holders: i64 = 0
    while slots:
        holders |= bit(HOLDER_OF[lowest(slots)])
        slots &= slots - 1
    return holders


def throw_away(g: State, c: Character, slot: i64) -> None:
    template = "{seat} gives up {token} from the {holder}"
    g.tell("lose_token", template, c.seat, g.gear.token_in(slot), HOLDER_OF[slot])
    g.gear.empty(bit(slot))


def stow(g: State, c: Character, slot: i64, token: i64) -> None:
    g.gear.put(slot, token)
    g.tell("token", "{seat} puts {token} in the {holder}", c.seat, token, HOLDER_OF[slot])


def fill_from_supply(g: State, c: Character, slots: i64) -> None:
    """Each empty slot gets the kind that it shows, or the one that the Character picks."""
    if slots & ANY_SLOTS:
        g.push(FillSlots(c.seat, 0, slots))
        return
    for kind in range(i64(GEAR_KINDS)):
        while g.gear.free(slots, kind) and g.gear.supply(kind):
            stow(g, c, lowest(g.gear.free(slots, kind)), kind)


class FillSlots(Choice):
    """Fill the next of the slots in `detail`. Kinds go in ascending order, from `subject`."""

    def offer(self, g: State) -> None:
        if not self.detail & ~g.gear.filled:
            return
        wanted = count(self.detail & ~g.gear.filled)
        available: i64 = 0
        for kind in range(i64(GEAR_KINDS - 1), self.subject - 1, -1):
            available += g.gear.supply(kind)
            # Never so late a kind that too few tokens are left for the other slots.
            if g.gear.supply(kind) and (available >= wanted or not _supply_before(g, self, kind)):
                g.offer(GEAR + kind)

    def choose(self, g: State, action: i64) -> None:
        stow(g, g.crew[self.seat], lowest(self.detail & ~g.gear.filled), action - GEAR)
        g.push(FillSlots(self.seat, action - GEAR, self.detail))


def _supply_before(g: State, step: FillSlots, kind: i64) -> i64:
    tokens: i64 = 0
    for earlier in range(step.subject, kind):
        tokens += g.gear.supply(earlier)
    return tokens


class Stow(Choice):
    """Find a slot for the token `subject`. With none free, another may make way (R-GEAR-4)."""

    def offer(self, g: State) -> None:
        c = g.crew[self.seat]
        free = g.gear.free(c.slots, self.subject)
        if free:
            g.offer_each(ITEM, holders_of(free))
        else:
            g.offer(NO)
            g.offer_each(TOKEN, g.gear.labels(c.slots & ACCEPTING[self.subject]))

    def choose(self, g: State, action: i64) -> None:
        c = g.crew[self.seat]
        if action >= TOKEN:
            slot = g.gear.labelled(c.slots, action - TOKEN)
            throw_away(g, c, slot)
            stow(g, c, slot, self.subject)
        elif action != NO:
            free = g.gear.free(c.slots & SLOTS_OF[action - ITEM], self.subject)
            stow(g, c, lowest(free), self.subject)


FROM_THE_STORE: Final = 1 << GEAR_KINDS


def stocked(g: State, source: i64) -> i64:
    """`source` is a set of kinds, and perhaps FROM_THE_STORE. Those of them that it has."""
    kinds: i64 = 0
    for kind in range(i64(GEAR_KINDS)):
        stock: i64 = g.gear.store[kind] if source & FROM_THE_STORE else g.gear.supply(kind)
        if stock:
            kinds |= bit(kind)
    return kinds & source


class Restock(Choice):
    """R-ROOM-6, from the source `subject`. `detail` is 1 once a token has been taken."""

    def offer(self, g: State) -> None:
        c = g.crew[self.seat]
        g.offer(DONE)
        for kind in members(stocked(g, self.subject)):
            if g.gear.free(c.slots, kind):
                g.offer(GEAR + kind)
        if not self.detail:
            g.offer_each(TOKEN, g.gear.labels(c.slots))

    def choose(self, g: State, action: i64) -> None:
        c = g.crew[self.seat]
        if action >= TOKEN:
            throw_away(g, c, g.gear.labelled(c.slots, action - TOKEN))
            g.push(self)
        elif action != DONE:
            kind = action - GEAR
            if self.subject & FROM_THE_STORE:
                g.gear.store = put(g.gear.store, kind, g.gear.store[kind] - 1)
            g.push(Restock(self.seat, self.subject, 1))
            g.push(Stow(self.seat, kind))


class MoveToken(Choice):
    """Move the token in the slot `subject` into one of the slots `detail`."""

    def offer(self, g: State) -> None:
        g.offer_each(ITEM, holders_of(self.detail))

    def choose(self, g: State, action: i64) -> None:
        shift_token(g, g.crew[self.seat], self.subject, self.detail & SLOTS_OF[action - ITEM])


def shift_token(g: State, c: Character, slot: i64, free: i64) -> None:
    token = g.gear.token_in(slot)
    throw_away(g, c, slot)
    stow(g, c, lowest(free), token)
    g.gear.rearranged |= free & -free


def _autoloader(c: Character) -> i64:
    return c.slots & SLOTS_OF[AUTOLOADER_BELT]


def ammo_for(g: State, c: Character, weapon: i64) -> i64:
    """The slots whose Ammo the weapon can spend."""
    return g.gear.ammo & (c.slots & SLOTS_OF[weapon] | _autoloader(c))


def ready_weapons(g: State, c: Character) -> i64:
    """R-FIGHT-1, as a set of kinds."""
    working = c.kinds & RANGED & ~g.broken_items
    if g.gear.ammo & _autoloader(c):
        return working
    return working & (NEEDS_NO_AMMO | holders_of(g.gear.ammo & c.slots & MAGAZINES))


class SpendAmmo(Choice):
    """R-FIGHT-2, for the weapon `subject`."""

    def offer(self, g: State) -> None:
        c = g.crew[self.seat]
        if has(c.kinds & ~NEEDS_NO_AMMO, self.subject):
            g.offer_each(ITEM, holders_of(ammo_for(g, c, self.subject)))

    def choose(self, g: State, action: i64) -> None:
        slot = g.gear.first_to_go(g.gear.ammo & SLOTS_OF[action - ITEM])
        if has(g.gear.half, slot):
            g.gear.empty(bit(slot))
        else:
            g.gear.half |= bit(slot)
        g.tell("ammo", "{seat} spends Ammo from the {holder}", self.seat, action - ITEM)
