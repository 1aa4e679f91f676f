"""Holding, gaining and losing Items (R-ITEM)."""

from mypy_extensions import i64

from nemesis_env.core.agenda import Choice, Step
from nemesis_env.core.bits import NONE, bit, count, has, inserted, put, without
from nemesis_env.core.deck import PUBLIC
from nemesis_env.retaliation.actions import ITEM, TOKEN
from nemesis_env.retaliation.character import Character
from nemesis_env.retaliation.content.characters import HANDS, HEAVILY_INJURED
from nemesis_env.retaliation.content.gear import BELT, SLOTS_OF
from nemesis_env.retaliation.content.items import (
    ARMOR,
    BAYONET,
    DECK_SIZE,
    FIRST_CHARACTER_ITEM,
    HEAVY,
    KIND_OF,
    RANGED,
    REGULAR,
)
from nemesis_env.retaliation.content.wounds import ARM
from nemesis_env.retaliation.rules.markers import take_malfunction
from nemesis_env.retaliation.rules.supplies import fill_from_supply, throw_away
from nemesis_env.retaliation.state import State


def set_items(c: Character, pieces: bytes) -> None:
    c.items = pieces
    c.kinds = 0
    c.slots &= SLOTS_OF[BELT]
    for piece in pieces:
        c.kinds |= bit(KIND_OF[piece])
        c.slots |= SLOTS_OF[KIND_OF[piece]]


def is_regular(piece: i64) -> bool:
    """Does it go in the Backpack, and so stay secret?"""
    return has(REGULAR, KIND_OF[piece])


def knows(g: State, seat: i64, piece: i64) -> bool:
    """Of a piece that someone holds."""
    return not is_regular(piece) or has(g.item_viewers[piece], seat)


def show(g: State, piece: i64, seats: i64) -> None:
    if is_regular(piece):
        g.item_viewers = put(g.item_viewers, piece, g.item_viewers[piece] | seats)


def viewers_of(g: State, piece: i64) -> i64:
    return g.item_viewers[piece] if is_regular(piece) else PUBLIC


def works(g: State, c: Character, kind: i64) -> bool:
    return has(c.kinds & ~g.broken_items, kind)


def single_out(g: State, c: Character, kind: i64) -> i64:
    """The copy to part with: one that frees a Hand, or that others have already seen.

    Copies look alike, so whoever knew of any takes this to be that one.
    """
    best: i64 = NONE
    for piece in c.items:
        if i64(KIND_OF[piece]) == kind and (
            best == NONE
            or best in c.taped
            or count(viewers_of(g, piece)) > count(viewers_of(g, best))
        ):
            best = piece
    if is_regular(best):
        for piece in c.items:
            if i64(KIND_OF[piece]) == kind:
                seats = viewers_of(g, piece) & ~viewers_of(g, best)
                g.item_viewers = put(g.item_viewers, piece, viewers_of(g, piece) & ~seats)
                show(g, best, seats)
    return best


def _needing_hands(g: State, c: Character) -> i64:
    """As kinds."""
    if c.kinds & RANGED and works(g, c, BAYONET):
        return c.kinds & HEAVY & ~bit(BAYONET)
    return c.kinds & HEAVY


def in_hands(g: State, c: Character) -> bytes:
    """The pieces that need a Hand, or are taped into one."""
    pieces = c.taped
    for piece in c.items:
        if has(_needing_hands(g, c), KIND_OF[piece]) and piece not in c.taped:
            pieces = inserted(pieces, piece)
    return pieces


def free_hands(g: State, c: Character) -> i64:
    """Below 0 if too much is held."""
    free: i64 = HANDS - 1 if c.ailments & ARM else HANDS
    if len(c.taped):
        return free - (i64(len(in_hands(g, c))) - i64(len(c.taped)) + 1)
    kinds = _needing_hands(g, c)
    for piece in c.items:
        free -= kinds >> KIND_OF[piece] & 1
    return free


def receive(g: State, c: Character, piece: i64) -> None:
    set_items(c, inserted(c.items, piece))
    show(g, piece, bit(c.seat))
    g.whisper(viewers_of(g, piece), "item", "{seat} gains {item}", c.seat, piece)


def accommodate(g: State, c: Character, piece: i64) -> None:
    """Make room for a Heavy Item or Armor just received (R-ITEM-1, R-HP-6)."""
    if has(ARMOR, KIND_OF[piece]) and c.damage >= HEAVILY_INJURED:
        discard_item(g, c, piece)
    else:
        g.push(MakeRoom(c.seat))


def gain_new(g: State, c: Character, piece: i64) -> None:
    """One that nobody held before, and so comes with its slots filled (R-ITEM-4)."""
    receive(g, c, piece)
    if SLOTS_OF[KIND_OF[piece]]:
        g.push(_Equip(c.seat, KIND_OF[piece]))
    if not is_regular(piece):
        accommodate(g, c, piece)


class _Equip(Step):
    def run(self, g: State) -> None:
        c = g.crew[self.seat]
        fill_from_supply(g, c, c.slots & SLOTS_OF[self.subject])


def release(g: State, c: Character, piece: i64) -> None:
    set_items(c, without(c.items, piece))
    if c.taped:
        taped = without(c.taped, piece)
        c.taped = taped if len(taped) > 1 else b""
    if c.holds(BAYONET):  # It may now need a Hand of its own.
        g.push(MakeRoom(c.seat))


def discard_item(g: State, c: Character, piece: i64) -> None:
    kind: i64 = KIND_OF[piece]
    release(g, c, piece)
    g.gear.empty(SLOTS_OF[kind])
    g.broken_items &= ~bit(kind)
    if is_regular(piece):
        g.item_viewers = put(g.item_viewers, piece, 0)
    if piece < FIRST_CHARACTER_ITEM:
        g.item_decks[piece // DECK_SIZE].discard(piece % DECK_SIZE)
    g.tell("lose_item", "{seat} discards {item}", c.seat, piece)


def discard_kind(g: State, c: Character, kind: i64) -> None:
    discard_item(g, c, single_out(g, c, kind))


def break_item(g: State, c: Character, kind: i64) -> None:
    """R-MALF-2."""
    if not c.holds(kind):
        return
    if has(g.broken_items, kind):
        discard_kind(g, c, kind)
    elif take_malfunction(g, c.room):
        g.broken_items |= bit(kind)
        g.tell("malfunction", "The {holder} of {seat} gets a Malfunction", kind, c.seat)
        if kind == BAYONET:
            g.push(MakeRoom(c.seat))


class MakeRoom(Choice):
    """Give things up until one Armor at most is worn and the Hands can hold the rest."""

    def offer(self, g: State) -> None:
        c = g.crew[self.seat]
        if count(c.kinds & ARMOR) > 1:
            g.offer_each(ITEM, c.kinds & ARMOR)
        elif free_hands(g, c) < 0:
            kinds: i64 = 0
            for piece in in_hands(g, c):
                kinds |= bit(KIND_OF[piece])
            g.offer_each(ITEM, kinds)

    def choose(self, g: State, action: i64) -> None:
        g.push(self)
        discard_kind(g, g.crew[self.seat], action - ITEM)


class Drop(Choice):
    """R-GEAR-4."""

    def private(self, g: State) -> bool:
        return not g.acting

    def offer(self, g: State) -> None:
        c = g.crew[self.seat]
        g.offer_each(ITEM, c.kinds)
        g.offer_each(TOKEN, g.gear.labels(c.slots))

    def choose(self, g: State, action: i64) -> None:
        c = g.crew[self.seat]
        if action >= TOKEN:
            throw_away(g, c, g.gear.labelled(c.slots, action - TOKEN))
        else:
            discard_kind(g, c, action - ITEM)


def has_something_to_drop(g: State, c: Character) -> bool:
    return c.kinds | c.slots & g.gear.filled != 0
