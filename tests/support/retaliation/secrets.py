"""Changing one secret of a Retaliation game by hand.

Nothing here uses the engine's redrawing. Each change takes the state and a seat, alters something
that the rules keep from that seat (R-INFO), and says whether there was anything to alter.
"""

from functools import cache, partial

from nemesis_env.core.bits import NONE, bit, has, members, put
from nemesis_env.retaliation.content import intruders, items, objectives
from nemesis_env.retaliation.content.characters import ACTION_CARDS, CONTAMINATION, INFECTED
from nemesis_env.retaliation.rules.items import is_regular, set_items
from support.knowing import alter, flipped, luck, one_of, others, stops, whispers
from support.retaliation.players import Match
from support.retaliation.scene import Scene

GAMES = 260
OF_EACH_FEATURE = 2
_EXERTION_COPIES = (2, 2, 2, 1, 1)


def _features(game):
    """The kind of decision, and each of the rarer secrets that the position holds."""
    g = game.table
    found = [game.decision, "survivors"] if g.survivors else [game.decision]
    if found[0] == "answer" and any(c.in_question != NONE for c in g.crew):
        found.append("offer")
    if found[0] == "act" and g.actions_left == 2:
        rare = (
            g.anti_aircraft_viewer != NONE,
            g.clean_gone,
            g.queen_dead,
            sum(c.holds_exertion for c in g.crew) > 2,
            any(c.seen_clean > c.known_clean for c in g.crew),
            any((c.kept_seen_by | c.dealt_seen_by).bit_count() == 2 for c in g.crew),
        )
        found += [number for number, present in enumerate(rare) if present]
    return found


def _staged():
    """Two that play seldom reaches: a scan of two Infected cards, and Pressure Control."""
    scanned = Scene("recon", "officer", "contractor")
    scanned.hand("officer", "infected", "infected")
    scanned.event("leaving_the_shell")
    pressing = Scene("recon", "officer")
    pressing.put("recon", "a5", "pressure_control")
    pressing.intruder("adult", "a4")
    pressing.intruder("drone", "a4")
    pressing.play("do:pressurise")
    for s in (scanned, pressing):
        s.g.chance.script = None
    return [scanned.game, pressing.game]


@cache
def positions():
    """Logged games, stopped at every kind of decision, and finished ones. Do not change them."""
    played = stops(Match, _features, GAMES, OF_EACH_FEATURE, ("draft", "take_equipment"))
    return played + _staged()


def _swap_cards(c, a, b):
    c.hand, c.deck, c.discards = (flipped(pile, a, b) for pile in (c.hand, c.deck, c.discards))


def hand(g, seat, rng):
    """Another player holds one card in place of another of their deck."""
    swaps = [
        (c, a, b)
        for c in others(g, seat)
        if c.seat != g.decider or not g.agenda.top().private(g)
        for a in members(c.hand & ~c.exposed)
        for b in members(c.deck)
        if (bit(a) | bit(b)) & ACTION_CARDS
        if (flipped(c.hand, a, b) & CONTAMINATION).bit_count() >= c.exposed_contamination
    ]
    if swaps:
        _swap_cards(*one_of(rng, swaps))
    return bool(swaps)


def infection(g, seat, rng):
    """An unscanned Contamination card, even the seat's own, is of the other sort."""
    swaps = []
    for c in g.crew:
        for sort, mine, public in (
            (INFECTED, c.seen_infected, c.known_infected),
            (CONTAMINATION & ~INFECTED, c.seen_clean, c.known_clean),
        ):
            if (c.cards & sort).bit_count() > (mine if c.seat == seat else public):
                spare = members(g.contamination_deck & ~sort)
                swaps += [(c, a, b) for a in members(c.cards & sort) for b in spare]
    if not swaps:
        return False
    c, a, b = one_of(rng, swaps)
    _swap_cards(c, a, b)
    g.contamination_deck = flipped(g.contamination_deck, a, b)
    if c.seat != seat:
        c.seen_infected, c.seen_clean = c.known_infected, c.known_clean
    return True


def scan_result(g, seat, rng):
    """Another player's scan told them no more than it told the table."""
    for c in others(g, seat):
        if (c.seen_infected, c.seen_clean) != (c.known_infected, c.known_clean):
            c.seen_infected, c.seen_clean = c.known_infected, c.known_clean
            return True
    return False


def _replace_item(g, seat, rng, wanted):
    swaps = [
        (c, piece, other)
        for c in others(g, seat)
        for piece in c.items
        if is_regular(piece) and not has(g.item_viewers[piece], seat) and wanted(c, piece)
        for card in members(g.item_decks[piece // 30].pile)
        if is_regular(other := piece // 30 * 30 + card)
        and items.KIND_OF[other] != items.KIND_OF[piece]
    ]
    if not swaps:
        return False
    c, piece, other = one_of(rng, swaps)
    deck = g.item_decks[piece // 30]
    deck.pile = flipped(deck.pile, piece % 30, other % 30)
    set_items(c, bytes(sorted({*c.items, other} - {piece})))
    g.item_viewers = put(put(g.item_viewers, other, g.item_viewers[piece]), piece, 0)
    c.in_question = other if c.in_question == piece else c.in_question
    return True


def backpack(g, seat, rng):
    return _replace_item(g, seat, rng, lambda c, piece: True)


def item_in_question(g, seat, rng):
    """Another Item is on offer between two others, or has just been gained."""
    return _replace_item(g, seat, rng, lambda c, piece: piece == c.in_question)


def onlookers(g, seat, rng):
    """A third player has, or has not, seen an Item."""
    changes = [
        (piece, other.seat)
        for c in others(g, seat)
        for piece in c.items
        for other in others(g, seat)
        if is_regular(piece) and other is not c and piece != c.in_question
    ]
    if changes:
        piece, other = one_of(rng, changes)
        g.item_viewers = put(g.item_viewers, piece, g.item_viewers[piece] ^ bit(other))
    return bool(changes)


def _swap_under(g, seat, rng, decks):
    swaps = [
        (deck, depth, card)
        for deck in decks
        for depth, viewers in enumerate(deck.under_viewers)
        if not has(viewers, seat)
        for card in members(deck.pile)
    ]
    if swaps:
        deck, depth, card = one_of(rng, swaps)
        deck.pile = flipped(deck.pile, card, deck.under[depth])
        deck.under = put(deck.under, depth, card)
    return bool(swaps)


def searched_items(g, seat, rng):
    return _swap_under(g, seat, rng, g.item_decks)


def token_piles(g, seat, rng):
    return _swap_under(g, seat, rng, g.token_piles)


def bag_token(g, seat, rng):
    pile = g.token_piles[intruders.ADULT]
    bagged = members(g.bag & intruders.TOKENS_OF[intruders.ADULT])
    swaps = [(a, b) for a in bagged for b in members(pile.pile)]
    if swaps:
        a, b = one_of(rng, swaps)
        g.bag, pile.pile = flipped(g.bag, a, b), flipped(pile.pile, a, b)
    return bool(swaps)


def anti_aircraft(g, seat, rng):
    unknown = g.anti_aircraft_in_play and g.anti_aircraft_viewer != seat
    g.anti_aircraft ^= unknown
    return unknown


def dealt_objective(g, seat, rng):
    unseen = [c for c in others(g, seat) if not has(c.dealt_seen_by | c.kept_seen_by, seat)]
    private = objectives.OBJECTIVE_CARDS_IN_PLAY[g.players] & ~objectives.MISSION_OBJECTIVES
    spare = [
        card for card in members(private) if not any(has(c.dealt_objectives, card) for c in g.crew)
    ]
    swaps = [(c, a, b) for c in unseen for a in members(c.objectives & private) for b in spare]
    if swaps:
        c, a, b = one_of(rng, swaps)
        c.objectives, c.dealt_objectives = (
            flipped(c.objectives, a, b),
            flipped(c.dealt_objectives, a, b),
        )
    return bool(swaps)


def kept_objective(g, seat, rng):
    for c in others(g, seat):
        if c.objectives != c.dealt_objectives and not has(c.kept_seen_by, seat):
            c.objectives ^= c.dealt_objectives
            return True
    return False


def drafted_pair(g, seat, rng):
    for c in others(g, seat):
        spare = [r for r in range(6) if not has(c.drafting, r) and all(o.role != r for o in g.crew)]
        if c.drafting and spare:
            c.drafting = c.drafting & c.drafting - 1 | bit(rng.choice(spare))
            return True
    return False


def _other_exertion(g, seat, rng, field):
    changes = []
    for c in others(g, seat):
        old = getattr(c, field)
        if old == NONE or (field == "exertion" and c.used_exertion):
            continue
        for design in set(range(5)) - {old}:
            setattr(c, field, design)
            changes += [(c, design)] * all(_could_be(g, drawer) for drawer in g.crew)
        setattr(c, field, old)
    if changes:
        c, design = one_of(rng, changes)
        setattr(c, field, design)
    return bool(changes)


def _could_be(g, c):
    gone = [other.exertion for other in g.crew if other.exertion_order <= c.exertion_order]
    gone.append(c.exertion_returned)
    return all(gone.count(design) <= copies for design, copies in enumerate(_EXERTION_COPIES))


def held_exertion(g, seat, rng):
    return _other_exertion(g, seat, rng, "exertion")


def returned_exertion(g, seat, rng):
    return _other_exertion(g, seat, rng, "exertion_returned")


def half_made_choice(g, seat, rng):
    """Another player has not yet begun to put their Action together."""
    begun = g.decider not in (seat, NONE) and g.agenda.top().private(g)
    if begun:
        g.agenda.pop()
        g.reopen()
    return begun


SECRETS = {
    change.__name__: change
    for change in (
        hand,
        infection,
        scan_result,
        backpack,
        item_in_question,
        onlookers,
        searched_items,
        token_piles,
        bag_token,
        anti_aircraft,
        dealt_objective,
        kept_objective,
        drafted_pair,
        held_exertion,
        returned_exertion,
        luck,
        whispers,
        half_made_choice,
    )
}
altered = partial(alter, SECRETS)
