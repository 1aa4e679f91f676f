"""Holding, naming, dropping and spending Items and Objects (L-ITEM)."""

from mypy_extensions import i64

from nemesis_env.core.agenda import Choice
from nemesis_env.core.bits import (
    NONE,
    appended,
    bit,
    count,
    has,
    inserted,
    lowest,
    members,
    put,
    without,
)
from nemesis_env.core.deck import PUBLIC
from nemesis_env.lockdown.actions import ITEM
from nemesis_env.lockdown.character import Character
from nemesis_env.lockdown.content.items import (
    CRAFTED_PIECES,
    DECK_PIECES,
    DECK_SIZE,
    FIRST_CRAFTED,
    FIRST_LABEL,
    FIRST_OBJECT,
    HEAVY,
    ITEMS,
    KIND_OF,
    MAGAZINE,
    MAGAZINE_AMMO,
    VERSION_OF,
)
from nemesis_env.lockdown.content.wounds import ARM
from nemesis_env.lockdown.state import State


def is_kind(piece: i64, kinds: i64) -> bool:
    return has(kinds, KIND_OF[piece])


def label_of(pieces: bytes, piece: i64) -> i64:
    """The label of one of a row of pieces: the later versions of a kind take the later labels."""
    kind: i64 = KIND_OF[piece]
    label: i64 = FIRST_LABEL[kind]
    version: i64 = NONE
    for other in pieces:
        if KIND_OF[other] == kind and version < VERSION_OF[other] < VERSION_OF[piece]:
            version = VERSION_OF[other]
            label += 1
    return label


def labels(pieces: bytes, kinds: i64) -> i64:
    """The labels of the pieces that are of these kinds."""
    found: i64 = 0
    for piece in pieces:
        if is_kind(piece, kinds):
            found |= bit(label_of(pieces, piece))
    return found


def labelled(g: State, pieces: bytes, label: i64, taken: bytes = b"") -> i64:
    """The piece with this label. Of like ones the best known goes, which gives least away."""
    found: i64 = NONE
    for piece in pieces:
        if piece in taken or label_of(pieces, piece) != label:
            continue
        if found == NONE or count(g.item_viewers[piece]) > count(g.item_viewers[found]):
            found = piece
    return found


def show(g: State, piece: i64, viewers: i64) -> None:
    g.item_viewers = put(g.item_viewers, piece, viewers | g.item_viewers[piece])


def set_items(c: Character, pieces: bytes) -> None:
    c.items = pieces
    c.kinds = 0
    for piece in pieces:
        c.kinds |= bit(KIND_OF[piece])


def receive(g: State, c: Character, piece: i64) -> None:
    """Take a piece as it is. The caller sees to the Hand limit."""
    set_items(c, inserted(c.items, piece))
    hidden = piece < DECK_PIECES and not is_kind(piece, HEAVY)
    show(g, piece, bit(c.seat) if hidden else PUBLIC)


def gain(g: State, c: Character, piece: i64) -> None:
    """Take a new piece, loaded as printed, and free a Hand slot if need be."""
    receive(g, c, piece)
    set_ammo(g, piece, ITEMS[KIND_OF[piece]].ammo[0])
    g.whisper(g.item_viewers[piece], "gain", "{seat} takes {item}", c.seat, piece)
    mind_hand_limit(g, c)


def release(c: Character, piece: i64) -> None:
    set_items(c, without(c.items, piece))
    if piece in c.bound:
        partner = c.bound[c.bound.index(piece) ^ 1]
        c.bound = without(without(c.bound, piece), partner)


def bind(c: Character, first: i64, second: i64) -> None:
    c.bound = appended(appended(c.bound, first), second)


def leave_play(g: State, c: Character, piece: i64) -> None:
    """Let go of a piece for good, so that whoever finds it next finds it as new."""
    release(c, piece)
    g.item_viewers = put(g.item_viewers, piece, 0)
    set_ammo(g, piece, 0)


def spend(g: State, c: Character, piece: i64) -> None:
    """Use up a piece, face up (L-ITEM-6)."""
    leave_play(g, c, piece)
    g.tell("spend", "{seat} gives up {item}", c.seat, piece)
    if piece < DECK_PIECES:
        g.item_decks[piece // DECK_SIZE].discard(piece % DECK_SIZE)
    elif piece >= FIRST_OBJECT:
        discard_object(g, piece - FIRST_OBJECT)
    if piece == g.magazine_on:
        g.magazine_on = NONE
        g.item_decks[MAGAZINE // DECK_SIZE].discard(MAGAZINE % DECK_SIZE)


def drop(g: State, c: Character, piece: i64) -> None:
    """L-ITEM-4. Whoever had seen the card sees where it goes."""
    viewers: i64 = g.item_viewers[piece]
    leave_play(g, c, piece)
    if viewers != PUBLIC:
        g.tell("drop", "{seat} puts an Item under the {colour} deck", c.seat, piece // DECK_SIZE)
    g.whisper(viewers, "dropped", "{seat} drops {item}", c.seat, piece)
    if piece < DECK_PIECES:
        g.item_decks[piece // DECK_SIZE].put_under(piece % DECK_SIZE, viewers)
    elif piece < FIRST_CRAFTED + CRAFTED_PIECES:
        g.crafted_stock |= bit(piece - FIRST_CRAFTED)
    elif piece >= FIRST_OBJECT:
        lay_object(g, piece - FIRST_OBJECT, c.room)
    if piece == g.magazine_on:
        g.magazine_on = NONE
        g.item_decks[MAGAZINE // DECK_SIZE].put_under(MAGAZINE % DECK_SIZE, PUBLIC)


def lay_object(g: State, token: i64, room: i64) -> None:
    g.spare_objects &= ~bit(token)
    g.floor_objects |= bit(token)
    g.object_rooms = put(g.object_rooms, token, room)


def discard_object(g: State, token: i64) -> None:
    g.floor_objects &= ~bit(token)
    g.nest_eggs &= ~bit(token)
    g.spare_objects |= bit(token)


def take_object(g: State, c: Character, token: i64) -> None:
    """Take an Object token from wherever it is."""
    discard_object(g, token)
    g.spare_objects &= ~bit(token)
    gain(g, c, FIRST_OBJECT + token)


def objects_in(g: State, room: i64) -> i64:
    tokens: i64 = 0
    rest = g.floor_objects
    while rest:
        if g.object_rooms[lowest(rest)] == room:
            tokens |= rest & -rest
        rest &= rest - 1
    return tokens


def floor_pieces(g: State, room: i64) -> bytes:
    pieces = b""
    for token in members(objects_in(g, room)):
        pieces = appended(pieces, FIRST_OBJECT + token)
    return pieces


def set_ammo(g: State, piece: i64, ammo: i64) -> None:
    if g.ammo[piece] != ammo:
        g.ammo = put(g.ammo, piece, ammo)


def capacity(g: State, piece: i64) -> i64:
    printed: i64 = ITEMS[KIND_OF[piece]].ammo[1]
    return printed + MAGAZINE_AMMO if piece == g.magazine_on else printed


def use_ammo(g: State, piece: i64) -> None:
    set_ammo(g, piece, g.ammo[piece] - 1)


def add_ammo(g: State, piece: i64, number: i64) -> None:
    set_ammo(g, piece, min(number + g.ammo[piece], capacity(g, piece)))
    g.tell("reload", "The {item} now holds {n}", piece, g.ammo[piece])


def loaded(g: State, c: Character, kinds: i64) -> i64:
    """The labels of the Character's Items of these kinds that have Ammo or uses left."""
    found: i64 = 0
    for piece in c.items:
        if is_kind(piece, kinds) and g.ammo[piece]:
            found |= bit(label_of(c.items, piece))
    return found


def total_ammo(g: State, c: Character, kinds: i64) -> i64:
    total: i64 = 0
    for piece in c.items:
        if is_kind(piece, kinds):
            total += g.ammo[piece]
    return total


def free_slots(c: Character) -> i64:
    free: i64 = 1 if c.undressed & ARM else 2
    for piece in c.items:
        if is_kind(piece, HEAVY):
            free -= 1
    return free + len(c.bound) // 2


def mind_hand_limit(g: State, c: Character) -> None:
    if free_slots(c) < 0:
        g.push(FreeHandSlot(c.seat))


class FreeHandSlot(Choice):
    """L-ITEM-2: drop something Heavy, until the rest fits."""

    def offer(self, g: State) -> None:
        c = g.crew[self.seat]
        if c.active and free_slots(c) < 0:
            g.offer_each(ITEM, labels(c.items, HEAVY))

    def choose(self, g: State, action: i64) -> None:
        c = g.crew[self.seat]
        drop(g, c, labelled(g, c.items, action - ITEM))
        mind_hand_limit(g, c)
