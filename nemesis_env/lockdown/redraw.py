"""Determinizing: replace every secret that a seat does not know, using only what it does.

Each function first gathers the unknown cards into a set, which forgets where they were, and
then deals them out again.
"""

from librt.strings import BytesWriter
from librt.vecs import append, vec
from mypy_extensions import i64, u8

from nemesis_env.core.bits import below, bit, count, has, lowest, members, put, when
from nemesis_env.core.deck import PUBLIC
from nemesis_env.core.player import redraw_objectives
from nemesis_env.lockdown.character import Character
from nemesis_env.lockdown.content import board, intruders, tiles, tokens
from nemesis_env.lockdown.content.characters import (
    ACTION_CARDS,
    CLEAN,
    CONTAMINATION,
    FIRST_CONTAMINATION,
    INFECTED,
)
from nemesis_env.lockdown.content.items import DECK_SIZE, HEAVY_IN_DECK
from nemesis_env.lockdown.content.tokens import SETUP_STREAM
from nemesis_env.lockdown.dealing import objective_decks
from nemesis_env.lockdown.declaration import Declaration
from nemesis_env.lockdown.rules.items import set_items, show
from nemesis_env.lockdown.rules.trade import AnswerOffer, ConfirmTrade
from nemesis_env.lockdown.state import State


def redraw(g: State, seat: i64) -> None:
    me = g.crew[seat]
    if seat != g.decider:
        _take_back_choices(g)
    _redraw_board(g, me)
    _redraw_contingencies(g, me)
    first, second = objective_decks(g.players, g.coop)
    redraw_objectives(g.crew, seat, g.chance, SETUP_STREAM, first, second)
    _redraw_cards(g, me)
    _redraw_items(g, seat)
    if not g.over:
        _show_trade_again(g)
    g.event_deck.redraw(g.chance, seat, g.event_deck.unseen(seat))
    g.attack_deck.redraw(g.chance, seat, g.attack_deck.unseen(seat))
    if not g.over:
        g.reopen()


def _take_back_choices(g: State) -> None:
    if not g.over:
        g.rewind()
    if not g.declared.announced:
        g.declared = Declaration()
    g.picked_cards = g.picked_contamination = 0
    g.picked_items = b""


def _several(g: State, cards: i64, number: i64) -> i64:
    return g.chance.draw_several(SETUP_STREAM, cards, number)


def _redeal(g: State, row: bytes, cards: i64, places: i64, seen: i64) -> bytes:
    """Deal again to the places that were not seen, from the cards that do not lie in the rest."""
    known = places & seen
    while known:
        cards &= ~bit(row[lowest(known)])
        known &= known - 1
    return g.chance.deal(SETUP_STREAM, cards, row, places & ~seen)


def _redraw_board(g: State, me: Character) -> None:
    seen = g.explored | me.tiles_seen
    g.tiles = _redeal(g, g.tiles, tiles.TYPE_1_TILES, board.TYPE_1_ROOMS, seen)
    g.tiles = _redeal(g, g.tiles, tiles.TYPE_2_TILES, board.TYPE_2_ROOMS, seen)
    seen = g.explored | me.exploration_seen
    all_tokens = below(len(tokens.EXPLORATION_SYMBOL))
    g.exploration = _redeal(g, g.exploration, all_tokens, board.TILE_ROOMS, seen)
    on_track = below(len(g.css_faces))
    g.css_faces = _redeal(g, g.css_faces, below(len(tokens.CSS_DESIGN)), on_track, me.css_seen)
    slots = below(len(g.weaknesses))
    all_cards = below(len(intruders.WEAKNESSES))
    g.weaknesses = _redeal(g, g.weaknesses, all_cards, slots, below(g.weaknesses_revealed))
    bag: i64 = 0
    for alike in intruders.TOKENS_OF:
        bag |= _several(g, alike & ~g.set_aside, count(alike & g.bag))
    g.bag = bag


def _redraw_contingencies(g: State, me: Character) -> None:
    every = below(tokens.CONTINGENCY_TOKENS)
    placed = me.tokens_seen
    faces = every
    for position in members(placed):
        faces &= ~bit(g.contingency_faces[position])
    for design in range(len(me.lost_faces)):
        for _nth in range(me.lost_faces[design]):
            face = lowest(faces & tokens.CONTINGENCY_COPIES[design])
            position = g.chance.draw(SETUP_STREAM, g.shuffled_tokens & ~placed)
            g.contingency_faces = put(g.contingency_faces, position, face)
            faces &= ~bit(face)
            placed |= bit(position)
    g.contingency_faces = _redeal(g, g.contingency_faces, every, every, placed)
    for c in g.crew:
        if c is not me and g.shuffled_tokens:
            c.lost_faces = bytes(len(c.lost_faces))


def _redraw_cards(g: State, me: Character) -> None:
    """Which Contamination cards each Character owns, and how their cards are split."""
    pool = g.contamination_deck.pile << FIRST_CONTAMINATION
    for c in g.crew:
        pool |= c.cards & CONTAMINATION
    proved = vec[i64](capacity=g.players)
    for c in g.crew:
        cards = _several(g, pool & INFECTED, c.known_infected)
        cards |= _several(g, pool & CLEAN, c.known_clean)
        proved = append(proved, cards)
        pool &= ~cards
    for c in g.crew:
        unproved = _several(g, pool, count(c.cards & CONTAMINATION) - count(proved[c.seat]))
        pool &= ~unproved
        _split(g, c, proved[c.seat] | unproved, hand_known=c is me)
    g.contamination_deck.pile = pool >> FIRST_CONTAMINATION


def _split(g: State, c: Character, owned: i64, hand_known: bool) -> None:
    hand = _several(g, owned & INFECTED, c.infected_in_hand)
    hand |= _several(g, owned & CLEAN, c.clean_in_hand)
    discarded = _several(g, owned & ~hand, count(c.discards & CONTAMINATION))
    c.discards = c.discards & ACTION_CARDS | discarded
    rest = (c.hand | c.deck) & ACTION_CARDS | owned & ~discarded
    hand |= c.hand & ACTION_CARDS if hand_known else c.exposed
    unsure = rest & ~hand & CONTAMINATION if hand_known else rest & ~hand
    c.hand = hand | _several(g, unsure, c.hand_size - count(hand))
    c.deck = rest & ~c.hand


def _cards_of(pieces: bytes, colour: i64) -> i64:
    cards: i64 = 0
    for piece in pieces:
        cards |= when(piece // DECK_SIZE == colour, bit(piece % DECK_SIZE))
    return cards


def _replaced(pieces: bytes, colour: i64, old: i64, new: i64) -> bytes:
    cards = _cards_of(pieces, colour) & ~old | new
    row = BytesWriter()
    for piece in pieces:
        if piece // DECK_SIZE < colour:
            row.append(piece)
    while cards:
        row.append(u8(colour * DECK_SIZE + lowest(cards)))
        cards &= cards - 1
    for piece in pieces:
        if piece // DECK_SIZE > colour:
            row.append(piece)
    return row.getvalue()


def _swap_in_trade(g: State, pieces: bytes, colour: i64, old: i64, new: i64) -> bytes:
    """One side of a Trade, which keeps its size and colours when its owner's cards change."""
    shown = _cards_of(pieces, colour) & old
    return _replaced(pieces, colour, shown, _several(g, new, count(shown)))


def _redraw_items(g: State, seat: i64) -> None:
    viewers = BytesWriter()
    viewers.write(g.item_viewers)
    for colour in range(len(g.item_decks)):
        deck = g.item_decks[colour]
        hidden: i64 = 0
        for c in g.crew:
            for piece in c.items:
                if piece // DECK_SIZE == colour and not has(i64(viewers[piece]), seat):
                    hidden |= bit(piece % DECK_SIZE)
                    viewers[piece] = 0
        pool = deck.unseen(seat) | hidden
        if hidden:
            pool = _redraw_inventories(g, colour, hidden, pool)
        deck.redraw(g.chance, seat, pool)
    for c in g.crew:
        for piece in c.items:
            if viewers[piece] != PUBLIC:  # Who else has seen a card may itself be a secret.
                viewers[piece] = u8(i64(viewers[piece]) & bit(seat) | bit(c.seat))
    g.item_viewers = viewers.getvalue()


def _redraw_inventories(g: State, colour: i64, hidden: i64, pool: i64) -> i64:
    """Replace the `hidden` cards that players hold, and return what is left of the pool."""
    offered = g.offered
    returned = g.returned
    for c in g.crew:
        old = _cards_of(c.items, colour) & hidden
        if not old:
            continue
        new = _several(g, pool & ~HEAVY_IN_DECK[colour], count(old))  # A Heavy one would show.
        pool &= ~new
        set_items(c, _replaced(c.items, colour, old, new))
        if _cards_of(offered, colour) & old:
            g.offered = _swap_in_trade(g, offered, colour, old, new)
        if _cards_of(returned, colour) & old:
            g.returned = _swap_in_trade(g, returned, colour, old, new)
    return pool


def _show_trade_again(g: State) -> None:
    """The redraw forgets who else has seen a card, but an open Trade's two sides are on show."""
    step = g.agenda.top()
    if isinstance(step, (AnswerOffer, ConfirmTrade)):
        for piece in g.offered + g.returned:
            show(g, piece, bit(step.seat) | bit(step.subject))
