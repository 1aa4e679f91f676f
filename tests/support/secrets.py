"""Changing one secret by hand, and all that a seat could notice it by.

Nothing here uses the engine's redrawing. Each change takes the state and a seat, alters something
that the rules keep from that seat (L-INFO), and says whether there was anything to alter.
"""

from functools import cache, partial
from itertools import permutations

from nemesis_env.core.bits import NONE, below, bit, has, members, put
from nemesis_env.lockdown.content import board, intruders, items, objectives, tiles, tokens
from nemesis_env.lockdown.content.characters import (
    CLEAN,
    CONTAMINATION,
    FIRST_CONTAMINATION,
    INFECTED,
)
from nemesis_env.lockdown.rules.items import set_items
from support.knowing import alter, flipped, luck, one_of, others, stops, whispers
from support.players import Match

GAMES = 900
OF_EACH_FEATURE = 4


def _features(game):
    """The kind of decision, and each of the rarer secrets that the position holds."""
    g = game.table
    rare = (
        g.picked_cards,
        g.picked_contamination,
        g.picked_items,
        len(g.offered) > 2,
        g.event_deck.top != NONE,
        g.attack_deck.top != NONE,
        g.shuffled_tokens,
        g.survivors,
        game.decision == "act" and any(c.kept_seen_by.bit_count() == 2 for c in g.crew),
        game.decision == "act" and any(c.dealt_seen_by.bit_count() == 2 for c in g.crew),
    )
    return [game.decision, *[number for number, present in enumerate(rare) if present]]


@cache
def positions():
    """Logged games, stopped at every kind of decision, and finished ones. Do not change them."""
    return stops(Match, _features, GAMES, OF_EACH_FEATURE, ("draft",))


def _swapped(row, a, b):
    """The row with the values a and b exchanged."""
    return row.translate(bytes.maketrans(bytes([a, b]), bytes([b, a])))


def hand(g, seat, rng):
    """Another player drew a different card, perhaps Contamination for an Action card."""
    swap = one_of(
        rng,
        (
            (c, held, drawn)
            for c in others(g, seat)
            for held in members(c.hand & ~c.exposed)
            for drawn in members(c.deck)
            if not (has(CONTAMINATION, held) and c.infected_in_hand + c.clean_in_hand)
        ),
    )
    if swap:
        c, *cards = swap
        c.hand, c.deck = flipped(c.hand, *cards), flipped(c.deck, *cards)
    return bool(swap)


def infection(g, seat, rng):
    """Anyone's Contamination card, the seat's own too, is of the other sort."""
    deck = g.contamination_deck
    swap = one_of(
        rng,
        (
            (c, owned, spare)
            for c in g.crew
            for sort, proved, in_hand in (
                (INFECTED, c.known_infected, c.infected_in_hand),
                (CLEAN, c.known_clean, c.clean_in_hand),
            )
            if (c.cards & sort).bit_count() > proved
            for owned in members(c.cards & sort & ~(c.hand if in_hand else 0))
            for spare in members(deck.pile << FIRST_CONTAMINATION & ~sort)
        ),
    )
    if swap:
        c, *cards = swap
        c.hand, c.deck, c.discards = (flipped(p, *cards) for p in (c.hand, c.deck, c.discards))
        deck.pile = flipped(deck.pile << FIRST_CONTAMINATION, *cards) >> FIRST_CONTAMINATION
    return bool(swap)


def inventory(g, seat, rng):
    """Another player holds a different card of the same colour."""
    size = items.DECK_SIZE
    swap = one_of(
        rng,
        (
            (c, piece, other)
            for c in others(g, seat)
            for piece in c.items
            if not has(g.item_viewers[piece], seat)
            for card in members(g.item_decks[piece // size].pile)
            if not items.ITEMS[items.KIND_OF[other := piece // size * size + card]].heavy
        ),
    )
    if swap:
        c, piece, other = swap
        deck = g.item_decks[piece // size]
        deck.pile = flipped(deck.pile, piece % size, other % size)
        set_items(c, bytes(sorted(_swapped(c.items, piece, other))))
        g.item_viewers = put(put(g.item_viewers, other, g.item_viewers[piece]), piece, 0)
        for side in ("offered", "returned", "picked_items"):
            setattr(g, side, _swapped(getattr(g, side), piece, other))
    return bool(swap)


def onlookers(g, seat, rng):
    """A third player has also seen an Inventory card."""
    told = one_of(
        rng,
        (
            (piece, third.seat)
            for c in others(g, seat)
            for piece in c.items
            for third in others(g, seat)
            if not has(g.item_viewers[piece], third.seat)
        ),
    )
    if told:
        piece, third = told
        g.item_viewers = put(g.item_viewers, piece, g.item_viewers[piece] | bit(third))
    return bool(told)


def trade(g, seat, rng):
    """Two other players have shown each other another card of the same colour."""
    swap = one_of(
        rng,
        (
            (side, piece, other)
            for side in ("offered", "returned")
            for c in g.crew
            for piece, other in permutations(c.items, 2)
            if piece in getattr(g, side) and other not in getattr(g, side)
            if piece // items.DECK_SIZE == other // items.DECK_SIZE
            if not has(g.item_viewers[piece] | g.item_viewers[other], seat)
        ),
    )
    if swap:
        side, *pieces = swap
        setattr(g, side, bytes(sorted(_swapped(getattr(g, side), *pieces))))
    return bool(swap)


def placed_cards(g, seat, rng):
    """Another player is looking at a different card, or put one on top of or under a deck."""
    swap = one_of(
        rng,
        (
            (deck, placed, card)
            for deck in (g.event_deck, g.attack_deck, *g.item_decks)
            for placed in (
                *(
                    c
                    for c, v in zip(deck.under, deck.under_viewers, strict=True)
                    if not has(v, seat)
                ),
                *((deck.top, *members(deck.peeked)) if deck.peeker != seat else ()),
            )
            if placed != NONE
            for card in members(deck.pile)
        ),
    )
    if swap:
        deck, placed, card = swap
        deck.pile, deck.peeked = (flipped(p, placed, card) for p in (deck.pile, deck.peeked))
        deck.under = _swapped(deck.under, placed, card)
        deck.top = card if deck.top == placed else deck.top
    return bool(swap)


def dealt_objective(g, seat, rng):
    """Another player was dealt a boxed Objective, to keep or to give up."""
    boxed = ~0
    for c in g.crew:
        boxed &= ~c.dealt_objectives
    swap = one_of(
        rng,
        (
            (c, dealt, other)
            for c in others(g, seat)
            if not has(c.dealt_seen_by, seat)
            for deck in (objectives.CORPORATE[g.players], objectives.PERSONAL[g.players])
            for dealt in members(deck & c.dealt_objectives)
            if not (has(c.kept_seen_by, seat) and has(c.objectives, dealt))
            for other in members(deck & boxed)
        ),
    )
    if swap:
        c, *cards = swap
        c.dealt_objectives = flipped(c.dealt_objectives, *cards)
        c.objectives = flipped(c.objectives, *cards)
    return bool(swap)


def kept_objective(g, seat, rng):
    c = one_of(
        rng,
        (c for c in g.crew if c.objectives != c.dealt_objectives and not has(c.kept_seen_by, seat)),
    )
    if c:
        c.objectives ^= c.dealt_objectives
    return bool(c)


def _contingency(positions_of):
    def change(g, seat, rng):
        me = g.crew[seat]
        swap = one_of(
            rng,
            (
                (g.contingency_faces[a], g.contingency_faces[b])
                for a, b in permutations(members(below(7) & ~me.tokens_seen), 2)
                if has(positions_of(g), a)
                # A face that the seat saw go into the Pool must stay among those shuffled.
                and not (
                    any(me.lost_faces) and has(g.shuffled_tokens, a) != has(g.shuffled_tokens, b)
                )
            ),
        )
        if swap:
            g.contingency_faces = _swapped(g.contingency_faces, *swap)
        return bool(swap)

    return change


def memories(g, seat, rng):
    """Another player saw a different face go into the shuffled Pool."""
    c = one_of(rng, (c for c in others(g, seat) if any(c.lost_faces)))
    if c:
        c.lost_faces = c.lost_faces[1:] + c.lost_faces[:1]
    return bool(c)


def _face_down(g, rng, field, places, known, cards):
    """Exchange one face that is not known for another such, or for one from the box."""
    row = getattr(g, field)
    unseen = set(members(cards)) - {row[place] for place in members(places & known)}
    swap = one_of(
        rng, ((row[p], other) for p in members(places & ~known) for other in unseen - {row[p]})
    )
    if swap:
        changed = _swapped(row, *swap)
        for place in members(places):
            row = put(row, place, changed[place])
        setattr(g, field, row)
    return bool(swap)


def tile(g, seat, rng):
    places, cards = rng.choice(
        [(board.TYPE_1_ROOMS, tiles.TYPE_1_TILES), (board.TYPE_2_ROOMS, tiles.TYPE_2_TILES)]
    )
    return _face_down(g, rng, "tiles", places, g.explored | g.crew[seat].tiles_seen, cards)


def exploration_token(g, seat, rng):
    known = g.explored | g.crew[seat].exploration_seen
    return _face_down(g, rng, "exploration", board.TILE_ROOMS, known, below(20))


def css_token(g, seat, rng):
    return _face_down(g, rng, "css_faces", below(6), g.crew[seat].css_seen, below(7))


def weakness(g, seat, rng):
    return _face_down(g, rng, "weaknesses", below(3), below(g.weaknesses_revealed), below(6))


def bag_token(g, seat, rng):
    swap = one_of(
        rng,
        (
            (inside, outside)
            for alike in intruders.TOKENS_OF
            for inside in members(alike & g.bag)
            for outside in members(alike & ~g.bag & ~g.set_aside)
        ),
    )
    if swap:
        g.bag = flipped(g.bag, *swap)
    return bool(swap)


def half_made_choice(g, seat, rng):
    """Another player has not yet begun to pick the cards or Items that they will show."""
    if g.decider == seat or not (g.picked_cards or g.picked_contamination or g.picked_items):
        return False
    g.picked_cards = g.picked_contamination = 0
    g.picked_items = b""
    return True


SECRETS = {
    change.__name__: change
    for change in (
        hand,
        infection,
        inventory,
        onlookers,
        trade,
        placed_cards,
        dealt_objective,
        kept_objective,
        memories,
        tile,
        exploration_token,
        css_token,
        weakness,
        bag_token,
        luck,
        whispers,
        half_made_choice,
    )
} | {
    "held_contingency": _contingency(lambda g: sum(c.tokens for c in g.crew)),
    "pool_contingency": _contingency(lambda g: g.pool),
    "active_contingency": _contingency(lambda g: bit(tokens.ACTIVE_TOKEN)),
}


altered = partial(alter, SECRETS)
