"""Finding and making Items: Search (L-SEARCH), Craft (L-CRAFT) and the Repository."""

from mypy_extensions import i64

from nemesis_env.core.agenda import Choice
from nemesis_env.core.bits import appended, bit, lowest, members, put
from nemesis_env.lockdown.actions import ITEM, NO
from nemesis_env.lockdown.character import Character
from nemesis_env.lockdown.content.items import (
    CRAFTED,
    DECK_SIZE,
    FIRST_CRAFTED,
    FIRST_LABEL,
    KIND_OF,
    KIND_OF_LABEL,
    RECIPES,
)
from nemesis_env.lockdown.rules.items import gain, labelled, labels, spend
from nemesis_env.lockdown.state import State


def lower_counter(g: State, room: i64) -> None:
    g.counters = put(g.counters, room, g.counters[room] - 1)
    g.tell("counter", "The Item Counter of {room} falls to {n}", room, g.counters[room])


def found_pieces(g: State, colour: i64) -> bytes:
    pieces = b""
    for card in members(g.item_decks[colour].peeked):
        pieces = appended(pieces, colour * DECK_SIZE + card)
    return pieces


def search(g: State, c: Character, colour: i64) -> None:
    g.item_decks[colour].peek(g.chance, c.seat, 2)
    g.tell("search", "{seat} draws from the {colour} deck", c.seat, colour)
    for piece in found_pieces(g, colour):
        g.whisper(bit(c.seat), "found", "{seat} finds {item}", c.seat, piece)
    g.push(KeepItem(c.seat, colour))


class KeepItem(Choice):
    """Keep one of the cards lifted off the deck of colour `subject`."""

    def offer(self, g: State) -> None:
        for piece in found_pieces(g, self.subject):
            if not g.offers.holds(ITEM + FIRST_LABEL[KIND_OF[piece]]):
                g.offer(ITEM + FIRST_LABEL[KIND_OF[piece]])

    def choose(self, g: State, action: i64) -> None:
        deck = g.item_decks[self.subject]
        kept = labelled(g, found_pieces(g, self.subject), action - ITEM)
        for card in members(deck.peeked & ~bit(kept % DECK_SIZE)):
            deck.put_under(card, bit(self.seat))
        deck.peeked = 0
        gain(g, g.crew[self.seat], kept)


def kinds_in_stock(g: State) -> i64:
    kinds: i64 = 0
    rest = g.crafted_stock
    while rest:
        kinds |= bit(KIND_OF[FIRST_CRAFTED + lowest(rest)])
        rest &= rest - 1
    return kinds


def stock_labels(g: State, kinds: i64) -> i64:
    found: i64 = 0
    for kind in members(kinds & kinds_in_stock(g)):
        found |= bit(FIRST_LABEL[kind])
    return found


def craftable(g: State, c: Character, from_one_component: bool) -> i64:
    """The labels of the Crafted Items in stock that the Character has the components for."""
    kinds: i64 = 0
    for kind in members(CRAFTED):
        first, second = RECIPES[kind]
        has_first = c.kinds & first != 0
        has_second = c.kinds & second != 0
        if (has_first or has_second) if from_one_component else (has_first and has_second):
            kinds |= bit(kind)
    return stock_labels(g, kinds) if kinds else 0


def take_crafted(g: State, c: Character, kind: i64) -> None:
    for card in members(g.crafted_stock):
        if KIND_OF[FIRST_CRAFTED + card] == kind:
            g.crafted_stock &= ~bit(card)
            gain(g, c, FIRST_CRAFTED + card)
            return


class RepositoryCraft(Choice):
    """L-ROOM-REPOSITORY: what to make from a single component, if anything."""

    def offer(self, g: State) -> None:
        g.offer(NO)
        g.offer_each(ITEM, craftable(g, g.crew[self.seat], from_one_component=True))

    def choose(self, g: State, action: i64) -> None:
        if action != NO:
            g.push(self)
            g.push(RepositoryComponent(self.seat, KIND_OF_LABEL[action - ITEM]))


class RepositoryComponent(Choice):
    """Which Item to give up for the Crafted kind `subject`."""

    def private(self, g: State) -> bool:
        return True

    def offer(self, g: State) -> None:
        first, second = RECIPES[self.subject]
        g.offer_each(ITEM, labels(g.crew[self.seat].items, first | second))

    def choose(self, g: State, action: i64) -> None:
        g.agenda.pop()  # The RepositoryCraft that waited in case of a rewind.
        c = g.crew[self.seat]
        spend(g, c, labelled(g, c.items, action - ITEM))
        take_crafted(g, c, self.subject)
