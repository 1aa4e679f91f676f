"""Determinizing: replace every secret that a seat does not know, using only what it does.

Each function first gathers the unknown cards into a set, which forgets where they were, and
then deals them out again.
"""

from librt.vecs import append, vec
from mypy_extensions import i64

from nemesis_env.core.bits import NONE, below, bit, count, has, inserted, members, put, without
from nemesis_env.core.player import redraw_objectives
from nemesis_env.retaliation.character import Character
from nemesis_env.retaliation.content.characters import ACTION_CARDS, CONTAMINATION, INFECTED
from nemesis_env.retaliation.content.exertion import EXERTION_DESIGN
from nemesis_env.retaliation.content.intruders import BLANK, QUEEN, TOKENS_OF
from nemesis_env.retaliation.content.items import DECK_SIZE, REGULAR, REGULAR_CARDS
from nemesis_env.retaliation.content.streams import SETUP_STREAM
from nemesis_env.retaliation.dealing import draw_characters, objective_decks
from nemesis_env.retaliation.rules.exertion import without_one
from nemesis_env.retaliation.rules.items import is_regular, knows, set_items, show
from nemesis_env.retaliation.state import State


def redraw(g: State, seat: i64) -> None:
    if seat != g.decider and not g.over:
        g.rewind()
    if g.anti_aircraft_in_play and g.anti_aircraft_viewer != seat:
        g.anti_aircraft = g.chance.draw(SETUP_STREAM, 0b11) == 1
    for c in g.crew:
        if c.drafting and c.seat != seat:
            draw_characters(g, c)
    if not g.coop:
        mission, private = objective_decks(g.players)
        redraw_objectives(g.crew, seat, g.chance, SETUP_STREAM, mission, private)
    _redraw_tokens(g, seat)
    _redraw_cards(g, seat)
    _redraw_items(g, seat)
    _redraw_exertion(g, g.crew[seat])
    if not g.over:
        g.reopen()


def _several(g: State, cards: i64, number: i64) -> i64:
    return g.chance.draw_several(SETUP_STREAM, cards, number)


def _first(cards: i64, number: i64) -> i64:
    """So many of a set whose members are all alike."""
    rest = cards
    for _nth in range(number):
        rest &= rest - 1
    return cards & ~rest


def _redraw_tokens(g: State, seat: i64) -> None:
    for species in range(i64(BLANK)):
        pile = g.token_piles[species]
        bagged = g.bag & TOKENS_OF[species]
        tokens = bagged | pile.unseen(seat)
        if species == QUEEN:  # Forget which of them have left the game.
            tokens = _first(TOKENS_OF[QUEEN], count(tokens))
        g.bag = g.bag & ~bagged | _several(g, tokens, count(bagged))
        pile.redraw(g.chance, seat, tokens & ~g.bag)


def _redraw_cards(g: State, seat: i64) -> None:
    """Which Contamination cards each Character owns, and how their cards are split."""
    clean = CONTAMINATION & ~INFECTED
    pool = CONTAMINATION & ~_first(INFECTED, g.infected_gone) & ~_first(clean, g.clean_gone)
    proved = vec[i64](capacity=g.players)
    for c in g.crew:
        if c.seat != seat:
            c.seen_infected = c.known_infected
            c.seen_clean = c.known_clean
        cards = _several(g, pool & INFECTED, c.seen_infected)
        proved = append(proved, cards | _several(g, pool & clean, c.seen_clean))
        pool &= ~proved[c.seat]
    for c in g.crew:
        owned = proved[c.seat] | _several(g, pool, c.contamination - count(proved[c.seat]))
        pool &= ~owned
        discarded = _several(g, owned, count(c.discards & CONTAMINATION))
        c.discards = c.discards & ACTION_CARDS | discarded
        unplaced = (c.hand | c.deck) & ACTION_CARDS | owned & ~discarded
        known = c.hand & ACTION_CARDS if c.seat == seat else c.exposed
        least = count(c.hand & CONTAMINATION) if c.seat == seat else c.exposed_contamination
        known |= _several(g, unplaced & CONTAMINATION, least)
        c.hand = known | _several(g, unplaced & ~known, c.hand_size - count(known))
        c.deck = unplaced & ~c.hand
    g.contamination_deck = _several(g, pool, count(g.contamination_deck))


def _redraw_items(g: State, seat: i64) -> None:
    for colour in range(len(g.item_decks)):
        deck = g.item_decks[colour]
        hidden = vec[i64](capacity=g.players)
        pool = deck.unseen(seat)
        for c in g.crew:
            hidden = append(hidden, _take_hidden(g, c, colour, seat))
            pool |= hidden[c.seat]
        for c in g.crew:
            if hidden[c.seat]:
                pool = _deal_backpack(g, c, colour, hidden[c.seat], pool)
        viewers = deck.under_viewers  # Everyone saw who put each card there.
        deck.redraw(g.chance, seat, pool)
        deck.under_viewers = viewers
    for c in g.crew:
        if has(g.traders, c.seat) and c.in_question != NONE:
            show(g, c.in_question, g.traders)


def _take_hidden(g: State, c: Character, colour: i64, seat: i64) -> i64:
    """Empty a Backpack of the cards of one colour that the seat has not seen, and return them."""
    cards: i64 = 0
    if not c.kinds & REGULAR:
        return 0
    for piece in c.items:
        if piece // DECK_SIZE != colour or not is_regular(piece):
            continue
        if knows(g, seat, piece):  # Who else has seen it may be a secret.
            g.item_viewers = put(g.item_viewers, piece, bit(seat) | bit(c.seat))
        else:
            cards |= bit(piece % DECK_SIZE)
            c.items = without(c.items, piece)
            g.item_viewers = put(g.item_viewers, piece, 0)
    return cards


def _deal_backpack(g: State, c: Character, colour: i64, old: i64, pool: i64) -> i64:
    """Replace the `old` cards, and return what is left of the pool. A Heavy one would show."""
    first = colour * DECK_SIZE
    new = _several(g, pool & REGULAR_CARDS[colour], count(old))
    if first <= c.in_question < first + DECK_SIZE and has(old, c.in_question - first):
        c.in_question = first + g.chance.draw(SETUP_STREAM, new)
    for card in members(new):
        set_items(c, inserted(c.items, first + card))
        show(g, first + card, bit(c.seat))
    return pool & ~new


def _redraw_exertion(g: State, me: Character) -> None:
    """R-EXE-35. The card that the seat returned was still in the deck at that time."""
    drawers: i64 = 0
    pool = below(len(EXERTION_DESIGN))
    returned = me.exertion_returned
    for c in g.crew:
        drawers = max(drawers, c.exertion_order)
        if c.used_exertion or (c is me and c.exertion != NONE):
            pool = without_one(pool, c.exertion)
            if c.exertion == returned and c.exertion_order > me.exertion_order:
                returned = NONE  # Someone has since been seen to use it.
    deck = below(len(EXERTION_DESIGN))
    for order in range(1, drawers + 1):
        for c in g.crew:
            if c.exertion_order != order:
                continue
            if c is not me and not c.used_exertion:
                earlier = order < me.exertion_order and returned != NONE
                cards = without_one(pool, returned) if earlier else pool
                c.exertion = EXERTION_DESIGN[g.chance.draw(SETUP_STREAM, cards)]
                pool = without_one(pool, c.exertion)
            deck = without_one(deck, c.exertion)
            if c is not me and deck:
                c.exertion_returned = EXERTION_DESIGN[g.chance.draw(SETUP_STREAM, deck)]
