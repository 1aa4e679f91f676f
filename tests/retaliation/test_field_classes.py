"""Every field of the state is public, private or hidden, and determinizing treats it so."""

import pytest
from support.fields import (
    DECK,
    PARTS,
    PUBLIC,
    TABLE,
    Comparison,
    Hidden,
    Private,
    classed,
    own_pile,
    owners,
    seen_objectives,
    unclassed,
)
from support.retaliation.secrets import positions

from nemesis_env.core.bits import NONE, has, members
from nemesis_env.retaliation import names
from nemesis_env.retaliation.content.intruders import TOKEN_SPECIES
from nemesis_env.retaliation.rules.items import knows


def seen_piece(piece, _, g, seat):
    return piece if piece == NONE or knows(g, seat, piece) else f"of deck {piece // 30}"


def seen_pieces(pieces, c, g, seat):
    return sorted(str(seen_piece(piece, c, g, seat)) for piece in pieces)


CLASSES = {
    "State": {
        **TABLE,
        **classed(PUBLIC, """
            coop exertion deadly mission_task coop_tasks objectives_chosen round phase turn
            actions_left tireless acting discovered tiles placed_tiles corridors corridor_tiles
            spare_corridors unexplored links reinforced noise door_slots closed_doors
            destroyed_doors fire malfunction secure secured life_support hibernatorium_active
            shut_down autodestruction destroyed lander lander_round anti_aircraft_viewer
            shuttle_gone eggs robot robot_room robot_broken robot_was_in_reactor figures spaces
            hits intruder_rooms intruder_corridors queen_cards queen_cards_unseen queen_spent
            queen_dead broken_items plasma_charge on_show infected_gone clean_gone event face
            repelled_to traders
        """),
        "anti_aircraft": Private(lambda top, g, _, seat: g.anti_aircraft_viewer == seat and top),
        "bag": Hidden(lambda bag, *_: [TOKEN_SPECIES[token] for token in members(bag)]),
        "contamination_deck": Hidden(lambda cards, *_: cards.bit_count()),
        "item_viewers": Private(lambda row, g, _, seat: [has(viewers, seat) for viewers in row]),
        **classed(PARTS, """
            crew gear move token_piles item_decks exploration_deck event_deck attack_deck wound_deck
        """),
    },
    "Character": {
        **classed(PUBLIC, """
            seat exposed chose_objective dealt_seen_by kept_seen_by number role status room way_out
            cause_of_death passed actions_taken playing known_infected known_clean larva damage
            wounds ailments oxygen suffocating slots taped offered_slot data exertion_marker
            exertion_order holds_exertion used_exertion exposed_contamination
        """),
        **classed(Private(own_pile(names.card_names)), "hand deck"),
        "discards": Hidden(lambda cards, *_: names.card_names(cards)),  # Which are Infected.
        "objectives": Private(seen_objectives("kept_seen_by")),
        "dealt_objectives": Private(seen_objectives("dealt_seen_by")),
        **classed(Private(owners), "drafting kinds exertion_returned"),
        **classed(Private(owners, redrawn=False), "seen_infected seen_clean"),
        "items": Private(seen_pieces),
        "in_question": Private(seen_piece),
        "exertion": Private(lambda card, c, g, seat: (c.seat == seat or c.used_exertion) and card),
    },
    # Nobody peeks at the top of a deck here, and everyone sees who puts a card underneath.
    "Deck": DECK | classed(PUBLIC, "top peeked under_viewers"),
    "Gear": classed(PUBLIC, "ammo half grenades oxygen medpacks rearranged store"),
    "Move": classed(PUBLIC, "corridor destination manner brought followers shot"),
}  # fmt: skip


@pytest.fixture(scope="module")
def compared():
    return Comparison(CLASSES, positions())


def test_every_field_is_classed():
    assert unclassed(CLASSES, positions()) == set()


@pytest.mark.covers("R-INFO-1")
def test_public_fields_and_the_known_parts_of_the_rest_are_kept(compared):
    assert compared.touched() + compared.forgotten() == []


def test_all_else_varies_with_the_seed_or_is_left_out(compared):
    assert compared.unvaried() + compared.not_withheld() == []
