"""What must hold of a Retaliation game at every decision and after its end.

The totals are those of the component lists, and are written out here on purpose.
"""

from collections import Counter

from nemesis_env.core.bits import NONE, has, members
from nemesis_env.retaliation.content import board, characters, fates, gear, intruders, items, rooms
from nemesis_env.retaliation.rules.items import MakeRoom
from support.soundness import as_set, check_deck, check_table, every, partition

_ITEM_OF = [items.ITEMS[kind] for kind in items.KIND_OF]
_ENDS = list(zip(board.FIRST_END, board.SECOND_END, strict=True))
_DECKS = list(characters.DECKS)
_CONTAMINATION = every(27) << 34
_INFECTED = every(7) << 34
_PRINTED = as_set([gap for gap, ends in enumerate(_ENDS) if board.HIBERNATORIUM in ends])


def check(game):
    """Raise AssertionError, naming the broken invariant, unless the game is sound."""
    g = game.table
    _check_decks(g)
    _check_contamination(g)
    _check_items(g)
    _check_gear(g)
    _check_map(g)
    _check_markers(g)
    _check_intruders(g)
    _check_systems(g)
    _check_exertion(game)
    for c in g.crew:
        _check_character(g, c)
    if game.decision == "act":
        _check_rest(g)
    # Only Survivors, who are off the map, choose an Objective at the end.
    assert g.phase != fates.END or not g.active_seats(), "play goes on after the end"
    assert g.phase == fates.END or g.forfeiter != NONE or not g.over, "an unsettled end"
    assert g.phase == fates.END or any(c.status <= fates.ABOARD for c in g.crew), "nobody is left"
    check_table(game)


def _check_decks(g):
    check_deck("Events", 20, g.event_deck)
    check_deck("Attack cards", 20, g.attack_deck)
    check_deck("Serious Wounds", 27, g.wound_deck, *[as_set(c.wounds) for c in g.crew])
    removed = every(3) & ~g.exploration_deck.pile
    check_deck("Exploration cards", 12, g.exploration_deck, removed)
    piles = [pile.pile | as_set(pile.under) for pile in g.token_piles]
    spent = every(9) & ~(g.bag | piles[0]) if g.queen_dead else 0
    partition("Intruder tokens", every(40), g.bag, spent, *piles)
    assert has(g.bag, 39), "the Blank has left the bag"
    assert 0 <= g.queen_cards <= g.queen_cards_unseen.bit_count(), "the Queen's cards"


def _check_contamination(g):
    owned = [c.cards & _CONTAMINATION for c in g.crew]
    left = sum(owned) | g.contamination_deck
    partition("Contamination", left & _CONTAMINATION, g.contamination_deck, *owned)
    assert (left & _INFECTED).bit_count() + g.infected_gone <= 7, "too many Infected cards"
    assert (left & ~_INFECTED).bit_count() + g.clean_gone <= 20, "too many clean cards"
    for c, cards in zip(g.crew, owned, strict=True):
        assert c.known_infected <= c.seen_infected <= (cards & _INFECTED).bit_count(), "a scan"
        assert c.known_clean <= c.seen_clean <= (cards & ~_INFECTED).bit_count(), "a clean scan"


def _check_items(g):
    held = [piece for c in g.crew for piece in c.items]
    assert len(held) == len(set(held)), "an Item has two holders"
    for index, name in enumerate(("red", "yellow", "green", "support")):
        own = as_set([piece % 30 for piece in held if piece // 30 == index and piece < 114])
        check_deck(f"{name} Items", 24 if index == 3 else 30, g.item_decks[index], own)
    assert all(piece >= 121 + g.eggs for piece in held if piece >= 121), "an Egg is in two places"
    assert not g.broken_items & ~as_set({items.KIND_OF[p] for p in held}), "a stray Malfunction"
    for c in g.crew:
        assert list(c.items) == sorted(c.items), "`items` is out of order"
        assert c.kinds == as_set({items.KIND_OF[piece] for piece in c.items}), "`kinds` is stale"
        slots = sum(gear.SLOTS_OF[kind] for kind in members(c.kinds)) | 15 << 4 * c.seat
        assert c.slots == slots, "`slots` is stale"
        assert set(c.taped) <= set(c.items), "a taped Item is not held"
        assert len(c.taped) in (0, 2, 3), "a bundle of the wrong size"
        assert c.in_question == NONE or c.in_question in c.items, "`in_question` is not held"
        backpack = [piece for piece in c.items if "regular" in _ITEM_OF[piece].traits]
        assert all(has(g.item_viewers[p], c.seat) for p in backpack), "a holder is in the dark"


def _check_gear(g):
    sets = [g.gear.holding(kind) for kind in range(4)]
    partition("Gear", g.gear.filled, *sets)
    assert not g.gear.half & ~sets[0], "half of no Ammo"
    assert not g.gear.filled & ~sum(c.slots for c in g.crew) & ~gear.ROBOT_SLOTS, "stray Gear"
    for kind, slots in enumerate(sets):
        assert not slots & ~gear.ACCEPTING[kind], "a token is in the wrong slot"
        assert slots.bit_count() + g.gear.store[kind] <= 20, "too many Gear tokens"


def _check_map(g):
    discovered = list(members(g.discovered))
    laid = [g.tiles[room] for room in discovered if rooms.TILES[g.tiles[room]].stack]
    assert as_set(laid) == g.placed_tiles, "a Room tile is lost or doubled"
    loose = list(members(g.corridors & ~_PRINTED))
    tiles = as_set([g.corridor_tiles[gap] for gap in loose])
    partition("Corridor tiles", board.LOOSE_TILES, g.spare_corridors, tiles)
    ends = {gap: sum(has(g.discovered, end) for end in _ENDS[gap]) for gap in members(g.corridors)}
    assert all(ends.values()), "a Corridor touches no Room"
    assert g.unexplored == as_set([gap for gap in ends if ends[gap] == 1]), "`unexplored` is stale"
    assert g.links == board.links_of(g.corridors & ~g.unexplored), "`links` is stale"
    assert all(board.distance(room, 1 << 9, g.links) != NONE for room in discovered), "an island"
    beside = any(has(g.discovered, room) for room in (1, 3, 6, 7))
    assert has(g.discovered, 2) == beside == bool(g.corridors & _PRINTED), "the Hibernatorium"
    assert g.robot != NONE if beside else g.robot != NONE or g.robot_room == 2, "the Robot's card"
    assert not g.reinforced & (_PRINTED | ~g.corridors), "Reinforced"


def _check_markers(g):
    assert g.fire.bit_count() <= 9, "Fire"
    broken = g.malfunction.bit_count() + g.broken_items.bit_count() + g.robot_broken
    assert broken <= 14, "Malfunctions"
    assert not (g.fire | g.malfunction & ~4 | g.secured) & ~g.discovered, "a marker in no Room"
    assert not g.malfunction & g.rooms_showing(rooms.NEST), "the Nest is broken"
    assert g.secured == as_set([room for room in range(23) if g.secure[room]]), "`secured` is stale"
    assert max(g.secure) <= 3, "Secure tokens in a Room"
    assert sum(g.secure) <= 20, "Secure tokens"
    assert not g.secured & g.rooms_showing(rooms.NEVER_SECURED), "a Room that takes no Secure"
    assert g.noise.bit_count() <= 30, "Noise markers"
    assert not g.noise & (g.intruder_corridors | ~g.corridors), "Noise where none can be"
    doors = [*g.closed_doors, *g.destroyed_doors]
    assert sum(ends.bit_count() for ends in doors) <= 14, "Doors"
    assert not doors[0] & doors[2] | doors[1] & doors[3], "a Door is Closed and Destroyed"
    assert not any(ends & ~g.corridors for ends in [*doors, *g.door_slots]), "a stray Door"


def _check_intruders(g):
    loads, in_rooms = Counter(), set()
    for figure in members(g.figures):
        space = g.spaces[figure]
        if space < 23:
            in_rooms.add(space)
        else:
            loads[space - 23] += 1 if figure else 4
            assert not figure or not g.hits[figure], "Hits in a Corridor"
    assert as_set(in_rooms) == g.intruder_rooms, "`intruder_rooms` is stale"
    assert as_set(loads) == g.intruder_corridors, "`intruder_corridors` is stale"
    assert not g.intruder_rooms & ~g.discovered, "an Intruder in no Room"
    assert not g.intruder_corridors & ~g.corridors, "an Intruder in no Corridor"
    assert max(loads.values(), default=0) <= 6, "a Corridor is overfull"
    resting = members(intruders.EVERY_INTRUDER & ~g.figures & ~1 | every(6) << 45)
    assert not any(g.hits[figure] for figure in resting), "Hits on a Larva, or in the pool"
    assert g.hits[0] <= 5, "the Queen's track"
    assert not g.queen_dead or not g.queen_cards, "the Queen died early"
    assert not (g.queen_dead and g.figures & 1) or g.phase == fates.END, "the dead Queen walks"


def _check_systems(g):
    assert 1 <= g.round <= 14, "the Round"
    assert g.lander != fates.APPROACHING or g.round < g.lander_round <= 14 or g.destroyed, "Lander"
    assert g.autodestruction == NONE or g.round < g.autodestruction or g.destroyed, "a dud"
    assert not g.shut_down or (g.life_support, g.autodestruction) == (0, NONE), "the shutdown"
    assert g.anti_aircraft_in_play or not g.anti_aircraft, "a retired Anti-Aircraft"
    assert sum(c.way_out == fates.BY_SHUTTLE for c in g.crew) == g.shuttle_gone, "the Shuttle"
    assert g.lander == fates.LANDED or not g.seats_that_are(fates.ABOARD), "aboard nothing"
    assert g.tireless or g.turn == NONE or 0 <= g.actions_left <= 2, "actions_left"


def _check_exertion(game):
    g = game.table
    drawers = [c for c in g.crew if c.exertion != NONE]
    assert g.exertion or not drawers, "Exertion in the base game"
    assert sorted(c.exertion_order for c in drawers) == list(range(1, len(drawers) + 1)), "order"
    for c in drawers:
        assert not c.exertion_marker, "an Exertion marker is left over"
        assert not (c.holds_exertion and c.used_exertion), "a used Exertion card is held"
        taken = [other.exertion for other in drawers if other.exertion_order <= c.exertion_order]
        taken.append(c.exertion_returned)
        assert all(taken.count(n) <= (2, 2, 2, 1, 1)[n] for n in range(5)), "an Exertion copy"


def _check_character(g, c):
    if c.role != NONE:
        piles = [cards & ~_CONTAMINATION for cards in (c.hand, c.deck, c.discards, c.playing)]
        partition("Action cards", _DECKS[c.role], *piles)
    assert not c.hand & c.deck | c.hand & c.discards | c.deck & c.discards, "a card is doubled"
    assert not c.exposed & ~c.hand, "an exposed card is not in the hand"
    assert c.exposed_contamination <= (c.hand & characters.CONTAMINATION).bit_count(), (
        "too much is exposed"
    )
    assert 0 <= c.oxygen <= 7, "Oxygen"
    assert not (c.suffocating and c.oxygen), "Suffocating with Oxygen"
    assert c.ailments == as_set({card // 3 for card in c.wounds}), "`ailments` is stale"
    assert c.actions_taken <= 40, "too many Actions"
    assert (c.status == fates.DEAD) == (c.cause_of_death != NONE), "a death with no cause"
    assert g.coop or c.objectives.bit_count() == 2 - c.chose_objective, "Objectives"
    if not c.alive:
        return
    assert 3 * len(c.wounds) <= c.damage < 9, "Health"
    assert has(g.discovered, c.room), "a Character in no Room"
    traits = [_ITEM_OF[piece].traits for piece in c.items]
    assert c.damage < 6 or "armor" not in traits, "Armor on the Heavily Injured"
    if (
        c.active
        and not any(isinstance(step, MakeRoom) for step in g.agenda.to_list())
        and not g.over
    ):
        assert traits.count("armor") <= 1, "two Armors"
        assert _hands_used(g, c) <= 2 - (0 in {card // 3 for card in c.wounds}), "Hands"


def _hands_used(g, c):
    loose = [_ITEM_OF[piece] for piece in c.items if piece not in c.taped]
    heavy = [item.id for item in loose if item.traits.split()[0] not in ("regular", "armor")]
    armed = any("ranged" in _ITEM_OF[piece].traits for piece in c.items)
    mounted = "bayonet" in heavy and armed and not has(g.broken_items, items.BAYONET)
    return len(heavy) - mounted + bool(c.taped)


def _check_rest(g):
    """Between Actions, nothing is half done."""
    assert not any((g.acting, g.traders, g.repelled_to, g.gear.rearranged)), "an Action lingers"
    assert (g.move.destination, g.face, g.event) == (NONE, NONE, NONE), "something lingers"
    assert g.hits[0] < 5, "a Queen card is owed"
    assert g.queen_dead == (g.queen_cards == 0), "the Queen outlived her cards"
    assert not (g.seats_that_are(fates.ABOARD) and has(g.intruder_rooms, 9)), "the Lander is safe"
    for c in g.crew:
        assert (c.playing, c.in_question, c.offered_slot) == (0, NONE, NONE), "a card lingers"
        assert not (c.active and c.exertion_marker and c.damage >= 6), "Exertion did not trigger"
