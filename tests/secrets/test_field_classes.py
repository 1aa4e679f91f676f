"""Every field of the state is public, private or hidden, and determinizing treats it so."""

from collections import defaultdict
from collections.abc import Callable
from typing import NamedTuple

import pytest
from support.secrets import positions

from nemesis_env.core.bits import has, members
from nemesis_env.core.game import snapshot
from nemesis_env.lockdown import names


class Secret(NamedTuple):
    """`known(value, owner, g, seat)` is the part of the field that the seat does know."""

    known: Callable
    redrawn: bool = True  # If not, what the seat does not know is left out of its copies.


class Private(Secret):
    """Known to some seats."""


class Hidden(Secret):
    """Known to nobody, until it is looked at or turned up."""


PUBLIC = "public"
PARTS = "parts"  # Made of objects whose own fields are classed.


def classed(class_, fields):
    return dict.fromkeys(fields.split(), class_)


def nothing(value, owner, g, seat):
    return None


def deciders(value, owner, g, seat):
    return value if seat == g.decider else None


def owners(value, c, g, seat):
    return value if c.seat == seat else None


def faces(known):
    return lambda row, _, g, seat: [row[place] for place in members(known(g, g.crew[seat]))]


def own_pile(cards, c, g, seat):
    return names.card_names(cards) if c.seat == seat else cards.bit_count()


def seen_objectives(seen_by):
    return lambda cards, c, g, seat: cards if has(getattr(c, seen_by), seat) else None


def inventory(pieces, owner, g, seat):
    return [p for p in pieces if has(g.item_viewers[p], seat)], [p // 30 for p in pieces]


def open_steps(agenda, g, _, seat):
    return [snapshot(s) for s in agenda if seat == g.decider or not s.private(g)]


def peekers(value, deck, g, seat):
    return value if seat == deck.peeker else None


def declarers(value, declared, g, seat):
    return value if declared.announced or seat == g.decider else None


CLASSES = {
    "State": {
        # Those of Table
        **classed(PUBLIC, "players decider over winners survivors forfeiter fate_changes"),
        "chance": Hidden(nothing),
        "agenda": Private(open_steps, redrawn=False),
        "offers": Private(lambda offers, g, _, seat: deciders(offers.to_list(), g, g, seat)),
        "log": Private(
            lambda log, g, _, seat: [e.text for e in log if e.seen_by(seat)], redrawn=False
        ),
        # Its own
        **classed(PUBLIC, """
            switches coop time event_phase first_player turn actions_left adrenaline boarding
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
        "hand": Private(own_pile),
        "deck": Private(own_pile),
        "discards": Hidden(lambda cards, *_: names.card_names(cards)),  # Which are Infected.
        "items": Private(inventory),
        "kinds": Private(owners),
        "objectives": Private(seen_objectives("kept_seen_by")),
        "dealt_objectives": Private(seen_objectives("dealt_seen_by")),
        "lost_faces": Private(owners, redrawn=False),
    },
    "Deck": {
        **classed(PUBLIC, "stream discards peeker"),
        "pile": Hidden(lambda pile, *_: pile.bit_count()),
        "top": Private(peekers),
        "peeked": Private(peekers),
        "under": Private(
            lambda cards, deck, g, seat: [
                card if has(viewers, seat) else None
                for card, viewers in zip(cards, deck.under_viewers, strict=True)
            ]
        ),
        "under_viewers": Private(
            lambda row, deck, g, seat: [has(viewers, seat) for viewers in row], redrawn=False
        ),
    },
    "Declaration": {
        "announced": PUBLIC,
        **classed(Private(declarers, redrawn=False), """
            action effect lent cost played_card used_item room corridor intruder seat item
            second_item choice several
        """),
    },
}  # fmt: skip


def fields(owner):
    """(class, field, the object, its value) for the object and all its parts."""
    kind = type(owner).__name__
    for name, value in owner.__getstate__().items():
        if CLASSES[kind].get(name) is PARTS:
            for part in value if isinstance(value, list) else [value]:
                yield from fields(part)
        else:
            yield kind, name, owner, value


def test_every_field_is_classed():
    found = {(kind, name) for game in positions() for kind, name, _, _ in fields(game.table)}
    listed = {(k, name) for k, table in CLASSES.items() for name in table if table[name] != PARTS}
    assert found == listed


@pytest.fixture(scope="module")
def compared():
    """For each field, what determinizing did to it in any position, for any seat."""
    outcomes = defaultdict(set)
    for game in positions():
        g = game.table
        for seat in range(game.players):
            first, second = (game.determinize(seed, seat).table for seed in (1, 2))
            rows = zip(fields(g), fields(first), fields(second), strict=True)
            for (kind, name, owner, value), (_, _, twin, copied), (*_, other) in rows:
                class_, outcome = CLASSES[kind].get(name), outcomes[kind, name]
                if snapshot(copied) != snapshot(value):
                    outcome.add("changed")
                if snapshot(copied) != snapshot(other):
                    outcome.add("varied")
                if isinstance(class_, Secret):
                    known = class_.known(value, owner, g, seat)
                    if known != class_.known(copied, twin, first, seat):
                        outcome.add("forgotten")
    return outcomes


def of_class(wanted):
    return [(k, name) for k, table in CLASSES.items() for name in table if wanted(table[name])]


@pytest.mark.covers("L-INFO-1", "L-INFO-2", "L-INFO-3", "L-INFO-4", "L-INFO-5", "L-INFO-22")
def test_a_public_field_is_never_touched(compared):
    assert [field for field in of_class(lambda c: c is PUBLIC) if compared[field]] == []


def test_the_part_of_a_secret_field_that_the_seat_knows_is_kept(compared):
    assert [field for field, outcome in compared.items() if "forgotten" in outcome] == []


def test_the_rest_of_a_secret_field_varies_with_the_seed(compared):
    redrawn = of_class(lambda c: isinstance(c, Secret) and c.redrawn)
    assert [field for field in redrawn if "varied" not in compared[field]] == []


def test_or_else_is_left_out(compared):
    withheld = of_class(lambda c: isinstance(c, Secret) and not c.redrawn)
    # A Declaration goes as a whole, which the next test checks.
    withheld = [field for field in withheld if field[0] != "Declaration"]
    assert [field for field in withheld if "changed" not in compared[field]] == []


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
