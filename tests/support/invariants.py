"""What must hold of a Lockdown game at every decision and after its end.

The totals are those of the component lists, and are written out here on purpose.
"""

from nemesis_env.core.bits import NONE
from nemesis_env.core.deck import PUBLIC
from nemesis_env.lockdown.content import board, characters, fates, items, tiles
from nemesis_env.lockdown.content.wounds import ARM
from nemesis_env.lockdown.rules.items import FreeHandSlot
from support.soundness import as_set, check_deck, check_table, every, partition

_ITEM_OF = [items.ITEMS[kind] for kind in items.KIND_OF]
_SECTION_ROOMS = list(board.SECTION_ROOMS)
_DECKS = list(characters.DECKS)
_TYPE_OF_TILE = [tile.id if tile.type == "special" else tile.type for tile in tiles.TILES]
_TYPE_OF_SLOT = [slot.tile for slot in board.SLOTS]
_TILE_ROOMS = [room for room, type_ in enumerate(_TYPE_OF_SLOT) if type_ in ("1", "2")]
_BLANK_TOKEN = 1 << 26


def check(game):
    """Raise AssertionError, naming the broken invariant, unless the game is sound."""
    g = game.table
    _check_decks(g)
    _check_items(g)
    _check_board(g)
    _check_intruders(g)
    _check_secret_tokens(g)
    for c in g.crew:
        _check_cards(c)
        _check_health(g, c)
        _check_holdings(g, c)
    assert g.over or not g.picked_cards & ~g.crew[g.decider].hand, "a picked card is not held"
    check_table(game)


def _check_decks(g):
    owned = [c.cards >> characters.FIRST_CONTAMINATION for c in g.crew]
    check_deck("Contamination", 27, g.contamination_deck, *owned)
    check_deck("Events", 22, g.event_deck, g.removed_events, as_set([g.event]))
    check_deck("Attack cards", 20, g.attack_deck, g.attack_cards)
    check_deck("Serious Wounds", 25, g.wound_deck, *[c.wounds for c in g.crew])
    check_deck("Computer cards", 6, g.computer_deck, 1 << g.computer)
    assert not as_set([g.attack]) & ~g.attack_cards, "the latest Attack card is not on the table"


def _check_items(g):
    held = [piece for c in g.crew for piece in c.items]
    assert len(set(held)) == len(held), "a piece is held twice"
    if g.magazine_on != NONE:
        assert g.magazine_on in held, "the Magazine is on a Weapon that nobody holds"
        held.append(items.MAGAZINE)
    pieces = as_set(held)
    for colour, deck in enumerate(g.item_decks):
        check_deck(f"{items.COLOURS[colour]} Items", 30, deck, pieces >> 30 * colour & every(30))
    # A Crafted Item that is used leaves the game, so these can only be kept apart.
    assert not pieces >> items.FIRST_CRAFTED & g.crafted_stock, "a held Item is in the stock"
    assert not g.crafted_stock >> 15, "the stock holds a foreign card"
    places = (g.nest_eggs, g.spare_objects, g.floor_objects, g.researched)
    partition("Objects", every(21), pieces >> items.FIRST_OBJECT, *places)
    assert not g.nest_eggs & ~items.EGG_TOKENS, "the Nest's stock holds more than Eggs"
    ammo, viewers = bytearray(g.ammo), bytearray(g.item_viewers)
    for piece in held:
        ammo[piece] = viewers[piece] = 0
    assert ammo.count(0) == len(ammo), "Ammo lies on an Item that nobody holds"
    assert viewers.count(0, 0, 90) == 90, "a card in an Item deck is marked as seen"
    for side in (g.offered, g.returned, g.picked_items):
        assert not side or any(set(side) <= set(c.items) for c in g.crew), "a Trade of nothing"


def _check_board(g):
    row, tokens = g.tiles, g.exploration
    assert [_TYPE_OF_TILE[tile] for tile in row] == _TYPE_OF_SLOT, "a tile is in the wrong slot"
    assert len({row[room] for room in _TILE_ROOMS}) == 16, "a tile is dealt twice"
    assert len({tokens[room] for room in _TILE_ROOMS}) == 16, "an Exploration token is dealt twice"
    assert max(g.counters) <= 4, "an Item Counter is above 4"
    assert g.fire.bit_count() <= g.fire_markers <= 12, "too much Fire"
    assert g.malfunction.bit_count() <= g.malfunction_markers <= 10, "too many Malfunctions"
    assert not g.fire & ~board.ALL_ROOMS, "Fire is off the map"
    assert not g.malfunction & ~g.explored, "an unexplored Room has a Malfunction"
    assert not g.malfunction & g.rooms_with(tiles.NEST | tiles.CONTAMINATED_ROOM), "L-MALF-1"
    doors = g.closed_doors | g.destroyed_doors
    assert not g.closed_doors & g.destroyed_doors, "a Door is both closed and destroyed"
    assert doors.bit_count() <= 11, "too many Doors"
    assert not doors >> 35, "a Door is in the Technical Corridors"
    assert not g.noise >> 36, "Noise is off the map"
    if g.venting != NONE:
        ways_out = board.CORRIDORS_OF[g.venting] & board.ALL_CORRIDORS
        assert not ways_out & ~g.closed_doors, "the Venting token is on an unsealed Room"
    assert sorted(g.power_tokens) == [0, 1, 2, 3], "a Power token is lost"
    lit = sum([rooms for section, rooms in enumerate(_SECTION_ROOMS) if g.powered >> section & 1])
    assert g.lit == lit, "`lit` is stale"
    assert board.ELEVATOR_ROOMS >> g.elevator & 1, "the Elevator has left its shaft"
    assert (0 if g.over else 1) <= g.time <= 15, "Time is off its track"
    assert g.over or max(g.alert, g.autodestruction) <= g.time, "Time has passed a token"


def _check_intruders(g):
    # A figure's number gives its species, so no species can outnumber its miniatures.
    partition("miniatures", g.figures & every(20), *[1 << f for f in g.figure_order])
    rooms = g.figure_rooms
    assert g.intruder_rooms == as_set({rooms[f] for f in g.figure_order}), "stale `intruder_rooms`"
    if not g.destroyed:
        injuries = g.injuries
        assert sum(injuries) == sum([injuries[f] for f in g.figure_order]), "Injuries off the map"
    assert g.intruder_seen or not g.figures, "an Intruder came unnoticed"
    assert g.bag & _BLANK_TOKEN, "the Blank has left the bag"
    assert not (g.bag | g.set_aside) >> 27, "a bag token is foreign"
    assert not g.bag & g.set_aside, "a token is both in the bag and set aside"
    assert len(set(g.weaknesses)) == 3, "a Weakness is dealt twice"
    assert g.weaknesses_revealed == 1 + g.researched.bit_count() <= 3, "L-KNOW-5"


def _check_secret_tokens(g):
    assert len(set(g.css_faces) & set(range(7))) == 6, "a CSS token is dealt twice"
    slots = [slot for slot in g.css_slots if slot]
    assert len(set(slots)) == len(slots), "two CSS tokens share a slot"
    assert max(slots, default=0) <= g.time, "Time has passed a CSS token"
    assert sorted(g.contingency_faces) == list(range(7)), "a Contingency token is lost"
    revealed = g.crew[0].tokens_seen & ~1 if g.coop else 0
    partition("Contingency tokens", 0b1111110, g.pool, revealed, *[c.tokens for c in g.crew])
    for c in g.crew:
        assert not c.tokens & ~c.tokens_seen, "a player has not seen their own token"
        assert g.over or not c.tokens_seen & 1, "the Active token was seen"
        assert not c.objectives & ~c.dealt_objectives, "an Objective was not dealt"
        assert 1 <= c.objectives.bit_count() <= 2 - c.chose_objective, "wrong number of Objectives"


def _check_cards(c):
    hand, cards = c.hand, c.cards
    own = 0 if c.role == NONE else _DECKS[c.role]
    partition("Action cards", own | cards & characters.CONTAMINATION, hand, c.deck, c.discards)
    assert not c.exposed & ~hand, "a card that is known to be in hand is not"
    for proved, in_hand, sort in (
        (c.known_infected, c.infected_in_hand, characters.INFECTED),
        (c.known_clean, c.clean_in_hand, characters.CLEAN),
    ):
        assert 0 <= in_hand <= proved <= (cards & sort).bit_count(), "a scan proves too much"
        assert in_hand <= (hand & sort).bit_count(), "a scan proves too much of the hand"


def _check_health(g, c):
    assert 0 <= c.light_wounds <= 2, "too many Light Wounds"
    assert c.wounds.bit_count() <= 3, "too many Serious Wounds"
    assert not c.dressed & ~c.wounds, "a dressing has no Wound"
    assert c.role == NONE or 1 <= c.knowledge <= 8, "Knowledge is off its track"
    assert c.role == NONE or g.explored >> c.room & 1, "a Character is in an unexplored Room"
    assert (c.status == fates.DEAD) == (c.cause_of_death != NONE), "a death has no cause"
    assert (c.way_out != NONE) == (c.safe_order > 0), "the order of reaching safety is wrong"
    assert g.over or (c.way_out != NONE) == (c.status in fates.WAYS_OUT), "a stale way out"
    corpse = 1 << items.FIRST_CORPSE + c.seat
    assert not c.alive or g.spare_objects & corpse, "a living Character has a Corpse"


def _check_holdings(g, c):
    pieces, bound, ammo, viewers = c.items, c.bound, g.ammo, g.item_viewers
    assert list(pieces) == sorted(pieces), "the Items are out of order"
    assert c.kinds == as_set({items.KIND_OF[piece] for piece in pieces}), "`kinds` is stale"
    heavy = 0
    for piece in pieces:
        item = _ITEM_OF[piece]
        heavy += item.heavy
        assert ammo[piece] <= item.ammo[1] + 2 * (piece == g.magazine_on), "too much Ammo"
        assert viewers[piece] >> c.seat & 1, "a player has not seen their own Item"
        assert viewers[piece] == PUBLIC or not (item.heavy or piece >= 90), "L-INFO-5, L-INFO-6"
    if bound:
        assert len(set(bound)) == len(bound), "an Item is bound twice"
        assert len(bound) % 2 == 0, "an Item is bound to nothing"
        assert all(p in pieces and _ITEM_OF[p].heavy for p in bound), "the wrong Item is bound"
        assert max(bound) < items.FIRST_OBJECT, "an Object is bound"
    if heavy - len(bound) // 2 > (1 if c.undressed & ARM else 2) and c.active and not g.over:
        dropping = [step.seat for step in g.agenda.to_list() if isinstance(step, FreeHandSlot)]
        assert c.seat in dropping, "the Hand slots are overfull"
