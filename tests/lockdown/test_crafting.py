"""Craft, and the Crafted Items that are not Weapons."""

import pytest
from support.declaring import ammo, in_stock, item_discards, known_items, with_item
from support.scene import corridors

ME = "survivor"
RECIPES = {
    ("reagent", "medkit"): ["neutralizer"],
    ("power_cell", "toolbelt"): ["taser", "pistol"],
    ("reagent", "toolbelt"): ["flamethrower"],
    ("toolbelt", "clothes"): ["enviro_suit"],
}
ONE_OF_EACH = ["reagent", "medkit", "power_cell", "toolbelt", "clothes"]


@pytest.mark.covers("L-CRAFT-1")
@pytest.mark.parametrize(
    ("first", "second", "made"), [(*pair, item) for pair in RECIPES for item in RECIPES[pair]]
)
def test_craft_turns_two_components_into_an_item_from_the_stock(scene, first, second, made):
    s = with_item(scene, first)
    s.give(ME, second)
    s.play("do:craft")
    if len(RECIPES[first, second]) > 1:
        assert s.legal == [f"item:{item}" for item in RECIPES[first, second]]
        s.play(f"item:{made}")
    assert known_items(s, "lab_rat", ME) == s.items_of(ME) == [made]
    assert sorted(item_discards(s)) == sorted([first, second])
    assert (in_stock(s, made), s[ME].hand_size) == (2, 4)


@pytest.mark.covers("L-CRAFT-1")
@pytest.mark.parametrize("first", ONE_OF_EACH)
def test_no_other_pair_of_components_makes_anything(scene, first):
    for second in ONE_OF_EACH:
        s = with_item(scene, first)
        s.give(ME, second)
        assert ("do:craft" in s.legal) == ((first, second) in RECIPES or (second, first) in RECIPES)


@pytest.mark.covers("L-CRAFT-1")
def test_you_pick_which_card_supplies_each_symbol(scene):
    s = with_item(scene, "reagent")
    for item in ("antiseptic", "toolbelt", "scalpel"):
        s.give(ME, item)
    s.play("do:craft", "item:antiseptic", "item:toolbelt")
    assert s.items_of(ME) == ["reagent", "scalpel", "flamethrower"]


@pytest.mark.covers("L-CRAFT-1", "L-COMP-16")
def test_craft_needs_the_item_in_stock(scene):
    s = with_item(scene, "reagent")
    s.give(ME, "medkit")
    for _ in range(3):
        assert "do:craft" in s.legal
        s.give("lab_rat", "neutralizer")
    assert "do:craft" not in s.legal


@pytest.mark.covers("L-CRAFT-1")
def test_craft_is_not_allowed_in_combat(scene):
    s = with_item(scene, "reagent")
    s.give(ME, "medkit")
    s.intruder("larva", 4)
    assert "do:craft" not in s.legal


@pytest.mark.covers("L-CRAFT-1", "L-ITEM-7")
def test_a_slot_freed_by_a_component_holds_the_loaded_result(scene):
    s = with_item(scene, "flashlight")
    s.give(ME, "egg")
    s.give(ME, "toolbelt")
    s.play("do:craft", "item:pistol")
    assert (s.decision, s.items_of(ME), ammo(s, ME, "pistol")) == ("act", ["pistol", "egg"], 3)


@pytest.mark.covers("item:neutralizer", "L-ITEM-6")
def test_neutralizer_cures_everywhere_reshuffles_and_passes(scene):
    s = with_item(scene, "neutralizer")
    s.hand(ME, "search", "rest", "infected", "clean")
    s.deck(ME, "infected", "clean")
    s.discards(ME, "infected")
    s[ME].larva = True
    s.play("item:neutralizer")
    sheet = s.sheet(ME)
    assert (sheet.larva, sheet.contamination, sheet.known_clean) == (False, 2, 2)
    assert (sheet.hand_size, sheet.discards, sheet.deck_size) == (0, (), 12)
    assert (sheet.passed, s.decider) == (True, "lab_rat")
    assert (s.items_of(ME), in_stock(s, "neutralizer"), item_discards(s)) == ([], 2, [])


@pytest.mark.covers("item:taser", "L-INJ-3")
@pytest.mark.parametrize("blood", ["cut [2]", "cut [retreat]"])
def test_taser_injures_and_the_intruder_retreats_once(scene, blood):
    s = with_item(scene, "taser")
    s.intruder("adult", 4)
    s.script(attack=blood, event="nest")
    s.play("item:taser")
    assert (s.intruders_in(6), s.items_of(ME)) == ([("adult", 1)], [])


@pytest.mark.covers("item:taser")
def test_taser_draws_no_retreat_for_an_intruder_that_it_kills(scene):
    s = with_item(scene, "taser")
    s.intruder("adult", 4, injuries=1)
    s.script(attack="cut [2]")
    s.play("item:taser")
    assert (s.intruders_in(4), s.at(4).objects) == ([], ("carcass",))


@pytest.mark.covers("item:taser")
def test_taser_empties_a_hand_of_any_size_in_your_room(scene):
    s = with_item(scene, "taser", "sentry", "lab_rat")
    s.play("item:taser")
    assert [s[role].hand_size for role in s.roles] == [4, 0, 5]


@pytest.mark.covers("item:enviro_suit", "item:battle_suit")
@pytest.mark.parametrize("suit", ["enviro_suit", "battle_suit"])
def test_a_suit_takes_you_through_the_open_gate_on_a_quiet_roll(scene, suit):
    s = with_item(scene, "medkit")
    s.put(ME, 1, "surgery")
    s.g.gate_open = s.g.rover_away = True
    assert "do:leave_in_suit" not in s.legal
    s.give(ME, suit)
    s.g.gate_open = False
    assert "do:leave_in_suit" not in s.legal
    s.g.gate_open = True
    s.script(noise="1")
    s.play("do:leave_in_suit")
    assert s.sheet(ME).safe_order == 1
    assert suit in s.items_of(ME)


@pytest.mark.covers("item:enviro_suit")
def test_an_intruder_that_arrives_keeps_the_suited_character_inside(scene):
    s = with_item(scene, "enviro_suit")
    s.put(ME, 1, "surgery")
    s.g.gate_open = s.g.intruder_seen = True
    s.g.noise = corridors((1, 2))
    s.script(noise="1", bag="creeper")
    s.play("do:leave_in_suit")
    assert (s[ME].active, s.intruders_in(1)) == (True, [("creeper", 0)])
