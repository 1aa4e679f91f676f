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
    deciders,
    own_pile,
    owners,
    seen_objectives,
    unclassed,
)
from support.secrets import positions

from nemesis_env.core.bits import has, members
from nemesis_env.core.game import snapshot
from nemesis_env.lockdown import names


def faces(known):
    return lambda row, _, g, seat: [row[place] for place in members(known(g, g.crew[seat]))]


def inventory(pieces, owner, g, seat):
    return [p for p in pieces if has(g.item_viewers[p], seat)], [p // 30 for p in pieces]


def declarers(value, declared, g, seat):
    return value if declared.announced or seat == g.decider else None


CLASSES = {
    "State": {
        **TABLE,
        **classed(PUBLIC, """
            switches coop time event_phase turn actions_left adrenaline boarding
            backup_power backup_restored power_tokens powered lit elevator rover_away gate_open
            isolation_open alert autodestruction autodestruction_red venting destroyed
            explored counters fire malfunction fire_markers malfunction_markers noise closed_doors
            destroyed_doors figures figure_order figure_rooms injuries intruder_rooms intruder_seen
            queen_dead set_aside weaknesses_revealed nest_eggs spare_objects floor_objects
            object_rooms researched crafted_stock ammo magazine_on css_slots pool shuffled_tokens
            removed_events computer event darkened attack_cards attack face passengers
        """),
        "tiles": Hidden(faces(lambda g, me: g.explored | me.tiles_seen)),
        "exploration": Hidden(faces(lambda g, me: g.explored | me.exploration_seen)),
        "weaknesses": Hidden(faces(lambda g, me: (1 << g.weaknesses_revealed) - 1)),
        "css_faces": Hidden(faces(lambda g, me: me.css_seen)),
        "contingency_faces": Hidden(faces(lambda g, me: me.tokens_seen)),
        "bag": Hidden(lambda bag, *_: [names.token_name(t).split()[0] for t in members(bag)]),
        "item_viewers": Private(lambda row, g, _, seat: [has(viewers, seat) for viewers in row]),
        "offered": Private(inventory),
        "returned": Private(inventory),
        "picked_cards": Private(deciders, redrawn=False),
        "picked_contamination": Private(deciders, redrawn=False),
        "picked_items": Private(deciders, redrawn=False),
        **dict.fromkeys(["crew", "declared", "item_decks"], PARTS),
        **{f"{d}_deck": PARTS for d in ("event", "attack", "wound", "contamination", "computer")},
    },
    "Character": {
        **classed(PUBLIC, """
            seat role status room way_out safe_order cause_of_death qualified exposed
            known_infected known_clean infected_in_hand clean_in_hand light_wounds wounds dressed
            slime larva signal knowledge token_active passed turns actions_taken moved last_action
            chased_by bound quest_locked chose_objective dealt_seen_by kept_seen_by tokens
            tokens_seen css_seen tiles_seen exploration_seen
        """),
        "hand": Private(own_pile(names.card_names)),
        "deck": Private(own_pile(names.card_names)),
        "discards": Hidden(lambda cards, *_: names.card_names(cards)),  # Which are Infected.
        "items": Private(inventory),
        "kinds": Private(owners),
        "objectives": Private(seen_objectives("kept_seen_by")),
        "dealt_objectives": Private(seen_objectives("dealt_seen_by")),
        "lost_faces": Private(owners, redrawn=False),
    },
    "Deck": DECK,
    "Declaration": {
        "announced": PUBLIC,
        **classed(Private(declarers, redrawn=False), """
            action effect lent cost played_card used_item room corridor intruder seat item
            second_item choice several
        """),
    },
}  # fmt: skip


def test_every_field_is_classed():
    assert unclassed(CLASSES, positions()) == set()


@pytest.fixture(scope="module")
def compared():
    return Comparison(CLASSES, positions())


@pytest.mark.covers("L-INFO-1", "L-INFO-2", "L-INFO-3", "L-INFO-4", "L-INFO-5", "L-INFO-22")
def test_a_public_field_is_never_touched(compared):
    assert compared.touched() == []


def test_the_part_of_a_secret_field_that_the_seat_knows_is_kept(compared):
    assert compared.forgotten() == []


def test_the_rest_of_a_secret_field_varies_with_the_seed(compared):
    assert compared.unvaried() == []


def test_or_else_is_left_out(compared):
    # A Declaration goes as a whole, which the next test checks.
    assert [field for field in compared.not_withheld() if field[0] != "Declaration"] == []


def test_an_action_not_yet_paid_for_is_taken_back_for_the_other_seats():
    declaring = [
        game
        for game in positions()
        if game.players > 1
        and game.table.declared.action >= 0
        and not game.table.declared.announced
    ]
    assert {game.decision for game in declaring} == {"option", "lent_option", "target", "pay"}
    for game in declaring:
        copy = game.determinize(0, (game.current_player + 1) % game.players)
        assert copy.decision == "act"
        assert snapshot(copy.table.declared) == snapshot(type(copy.table.declared)())
