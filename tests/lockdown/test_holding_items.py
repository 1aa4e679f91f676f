"""Hand slots, picking up, dropping and spending (L-ITEM)."""

import pytest
from support.declaring import in_stock, item_discards, known_items, with_item

from nemesis_env.lockdown import names

ME = "survivor"


def underneath(s, colour):
    return [names.item_name(30 * colour + card) for card in s.g.item_decks[colour].under]


@pytest.mark.covers("L-ITEM-1", "L-ITEM-6")
def test_the_inventory_is_unlimited_and_secret_until_an_item_is_used(scene):
    s = with_item(scene, "research_documents")
    for item in ["toolbelt"] * 6 + ["weapon_battery"] * 9:
        s.give(ME, item)
    s.lay(4, "egg")
    s.play("do:pick_up")
    assert (s.decision, known_items(s, "lab_rat", ME)) == ("act", ["egg"])
    s.play("item:research_documents", "do:gain_knowledge")
    assert any("research_documents" in event.text for event in s.game.history(1))
    assert (item_discards(s), len(s.items_of(ME))) == (["research_documents"], 16)


@pytest.mark.covers("L-ITEM-2", "L-ITEM-5", "item:egg", "item:carcass", "item:corpse")
@pytest.mark.parametrize("thing", ["egg", "carcass", "corpse"])
def test_an_object_is_picked_up_carried_openly_and_left_where_dropped(scene, thing):
    s = with_item(scene, "medkit")
    s.lay(4, thing)
    s.lay(4, thing)
    s.play("do:pick_up")
    if s.decision == "target":  # Corpses have owners.
        s.play("item:corpse_2")
    assert (known_items(s, "lab_rat", ME), s[ME].hand_size) == ([thing], 4)
    assert f"item:{thing}" not in s.legal
    s.script(noise="silence")
    s.play("do:move", "exit:1", "drop", f"item:{thing}")
    assert s.at(4).objects == s.at(6).objects == (thing,)


@pytest.mark.covers("L-ITEM-5")
def test_pick_up_reaches_only_your_own_floor_and_not_in_combat(scene):
    s = with_item(scene, "medkit")
    s.put(ME, 8, "nest")
    s.lay(7, "egg")
    assert "do:pick_up" not in s.legal
    s.lay(8, "egg")
    assert "do:pick_up" in s.legal
    s.intruder("larva", 8)
    assert "do:pick_up" not in s.legal


@pytest.mark.covers("L-ITEM-2", "L-OOT-7")
@pytest.mark.parametrize(
    ("dropped", "held", "floor"),
    [
        ("flashlight", ["egg", "carcass"], ()),
        ("egg", ["flashlight", "carcass"], ("egg",)),
        ("carcass", ["flashlight", "egg"], ("carcass",)),
    ],
)
def test_a_third_heavy_thing_forces_a_drop_perhaps_of_itself(scene, dropped, held, floor):
    s = with_item(scene, "flashlight")
    s.give(ME, "egg")
    s.give(ME, "medkit")
    s.lay(4, "carcass")
    s.play("do:pick_up")
    assert s.legal == ["item:flashlight", "item:egg", "item:carcass"]
    s.play(f"item:{dropped}")
    assert (known_items(s, "lab_rat", ME), s.at(4).objects) == (held, floor)
    assert underneath(s, 1) == ([] if floor else ["flashlight"])


@pytest.mark.covers("L-OOT-7")
def test_one_who_loses_a_slot_in_anothers_turn_picks_what_to_drop(scene):
    s = with_item(scene, "scalpel", "sentry")
    s.give("sentry", "egg")
    s["sentry"].larva = True
    s.script(wound="arm")
    s.play("item:scalpel")
    assert (s.decider, s.legal) == ("sentry", ["item:smg", "item:egg"])
    s.play("item:smg")
    assert (s.items_of("sentry"), s.decider) == (["egg"], ME)


@pytest.mark.covers("L-ITEM-4")
def test_dropping_is_free_even_in_combat_and_each_thing_goes_to_its_place(scene):
    s = scene("sentry", "lab_rat")
    s.intruder("adult", 4)
    for item in ("medkit", "taser", "egg"):
        s.give("sentry", item)
    s.play("drop", "item:medkit", "drop", "item:taser", "drop", "item:smg", "drop")
    assert (s.items_of("sentry"), s["sentry"].hand_size, s.g.actions_left) == ([], 5, 2)
    assert (underneath(s, 2), in_stock(s, "taser"), s.at(4).objects) == (["medkit"], 3, ("egg",))
    assert item_discards(s) == []
    assert not any("medkit" in event.text for event in s.game.history(1))


@pytest.mark.covers("L-ITEM-6")
def test_a_card_goes_back_to_the_deck_of_its_own_colour(scene):
    s = with_item(scene, "clothes")
    for _ in range(2):
        s.give(ME, "clothes")  # Two yellow, then a green one.
    s.play("drop", "item:clothes_2")
    assert (underneath(s, 1), underneath(s, 2)) == ([], ["clothes"])


def with_magazine(scene, weapon):
    s = with_item(scene, "extended_magazine")
    s.give(ME, weapon)
    s.play("item:extended_magazine")
    return s


@pytest.mark.covers("L-ITEM-6")
def test_joined_items_that_are_dropped_part_ways(scene):
    s = with_magazine(scene, "pistol")
    s.play("drop")
    assert (underneath(s, 0), in_stock(s, "pistol")) == (["extended_magazine"], 3)
    s.give(ME, "pistol")
    assert not s.sheet(ME).items[0].magazine


@pytest.mark.covers("L-ITEM-6")
@pytest.mark.parametrize(
    ("weapon", "discarded"),
    [("pistol", []), ("smg", []), ("assault_rifle", []), ("prototype_rifle", ["prototype_rifle"])],
)
def test_of_items_spent_as_a_price_only_deck_cards_are_discarded(scene, weapon, discarded):
    s = with_magazine(scene, weapon)
    s.hand(ME, "obstinate")
    s.wound(ME, "leg")
    s.play("card:obstinate", "do:dress")
    assert (s.items_of(ME), item_discards(s)) == ([], ["extended_magazine", *discarded])
    assert in_stock(s, "pistol") == (2 if weapon == "pistol" else 3)


@pytest.mark.covers("L-ITEM-7")
def test_an_empty_weapon_is_kept_but_cannot_shoot(scene):
    s = with_item(scene, "medkit")
    s.give(ME, "pistol", ammo=1)
    s.intruder("adult", 4)
    s.script(advantage="blank")
    s.play("do:shoot")
    assert "pistol" in s.items_of(ME)
    assert "do:shoot" not in s.legal
