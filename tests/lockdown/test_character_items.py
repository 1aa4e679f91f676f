"""Starting and Quest Items, apart from the Weapons' shooting rules."""

import pytest
from support.declaring import ammo, item_discards, known_items, options, with_item
from support.scene import corridors, rooms

from nemesis_env.lockdown.content.items import CARCASS_TOKENS

ME = "survivor"
XENO = "xenobiologist"


@pytest.mark.covers("item:nailgun", "L-SEARCH-2")
def test_nailgun_reloads_from_the_item_counter(scene):
    s = scene("janitor", "lab_rat")
    s.put("janitor", 8, "archive", counter=2)
    assert "item:nailgun" not in s.legal
    s.give("janitor", "nailgun", ammo=0)
    s.play("item:nailgun")
    assert (ammo(s, "janitor", "nailgun"), s.at(8).item_counter) == (4, 1)
    s.give("janitor", "nailgun", ammo=0)
    s.room(8, counter=0)
    assert "item:nailgun" not in s.legal


@pytest.mark.covers("item:probe_arm", "item:carcass")
def test_probe_arm_takes_a_new_carcass_and_fills_no_slot_itself(scene):
    s = scene(XENO, "lab_rat")
    s.intruder("adult", 4)
    s.lay(4, "carcass")
    s.play("item:probe_arm", "item:probe_arm")
    assert known_items(s, "lab_rat", XENO) == ["probe_arm", "carcass", "carcass"]
    assert (s.decision, ammo(s, XENO, "probe_arm")) == ("act", 0)
    assert (s.at(4).objects, s.intruders_in(4)) == (("carcass",), [("adult", 0)])


@pytest.mark.covers("item:probe_arm")
def test_probe_arm_needs_a_use_and_an_unused_carcass_token(scene):
    s = scene(XENO, "lab_rat")
    s.intruder("adult", 4)
    s.give(XENO, "probe_arm", ammo=0)
    assert "item:probe_arm" not in s.legal
    s.give(XENO, "probe_arm")
    s.g.spare_objects &= ~CARCASS_TOKENS
    assert "item:probe_arm" not in s.legal


@pytest.mark.covers("item:probe_arm")
def test_probe_arm_is_refilled_by_a_toolbelt_only(scene):
    s = scene(XENO, "lab_rat")
    s.give(XENO, "probe_arm", ammo=0)
    s.give(XENO, "scalpel")
    assert "item:probe_arm" not in s.legal
    s.give(XENO, "toolbelt")
    s.play("item:probe_arm")
    assert (ammo(s, XENO, "probe_arm"), item_discards(s)) == (2, ["toolbelt"])


@pytest.mark.covers("L-ACT-10")
@pytest.mark.parametrize(
    ("role", "item", "wrong", "room", "tile"),
    [
        (ME, "assault_rifle", "archive", 8, "cave_entrance"),
        (ME, "assault_rifle", "power_generator", 4, None),
        ("hacker", "cheat_codes", "cooling_system", 8, "power_generator"),
        ("hacker", "cheat_codes", "archive", 19, None),
    ],
)
def test_two_quest_items_unlock_in_their_rooms(scene, role, item, wrong, room, tile):
    s = scene(role, "lab_rat")
    s.put(role, 10, wrong)
    assert "do:unlock_quest" not in s.legal
    s.put(role, room, tile)
    s.g.malfunction = rooms(room)
    s.play("do:unlock_quest")
    assert item in known_items(s, "lab_rat", role)
    assert (s[role].hand_size, s.g.actions_left) == (4, 1)
    assert "do:unlock_quest" not in s.legal


@pytest.mark.covers("L-ACT-10", "item:wail")
def test_wail_unlocks_at_knowledge_four_and_not_in_combat(scene):
    s = scene("lab_rat", "sentry")
    assert "do:unlock_quest" not in s.legal
    s["lab_rat"].knowledge = 4
    s.intruder("adult", 22)
    assert "do:unlock_quest" not in s.legal
    s.put("lab_rat", 19)
    s.play("do:unlock_quest")
    assert s.items_of("lab_rat") == ["wail"]


@pytest.mark.covers("L-ACT-10")
@pytest.mark.parametrize(
    ("role", "item", "wrong", "price"),
    [
        (XENO, "overmind", "corpse", "egg"),
        (XENO, "overmind", "medkit", "carcass"),
        ("janitor", "pressure_washer", "duct_tape", "toolbelt"),
        ("janitor", "pressure_washer", "power_cell", "scalpel"),
        ("sentry", "battle_suit", "toolbelt", "weapon_battery"),
        ("sentry", "battle_suit", "glowstick", "flashlight"),
    ],
)
def test_three_quest_items_unlock_for_a_price(scene, role, item, wrong, price):
    s = scene(role, "lab_rat")
    s.disarm(role)
    s.give(role, wrong)
    assert "do:unlock_quest" not in s.legal
    s.give(role, price)
    s.play("do:unlock_quest")
    assert sorted(s.items_of(role)) == sorted([wrong, item])
    assert s.at(4).objects == ()


@pytest.mark.covers("L-ACT-10", "L-ITEM-2", "L-ITEM-7")
def test_a_heavy_quest_item_arrives_loaded_and_needs_a_slot(scene):
    s = with_item(scene, "egg")
    s.give(ME, "pistol")
    s.play("do:unlock_quest")
    assert s.legal == ["item:pistol", "item:assault_rifle", "item:egg"]
    s.play("item:egg")
    assert ammo(s, ME, "assault_rifle") == 5


@pytest.mark.covers("L-ITEM-9")
def test_a_locked_quest_item_cannot_be_used_dropped_spent_or_traded(scene):
    s = scene(ME, "lab_rat")
    s.hand(ME, "distraction", "search")
    s.give("lab_rat", "medkit")
    s.play("do:trade", "seat:+1")
    assert (s.decision, s.view("lab_rat").question.getting) == ("answer_offer", ())
    s.play("no", "done")
    s.intruder("adult", 22)
    assert not {"drop", "do:shoot", "card:distraction"} & set(s.legal)
    s.give(ME, "assault_rifle")
    assert {"drop", "do:shoot", "card:distraction"} <= set(s.legal)


@pytest.mark.covers("L-ITEM-9", "L-ITEM-4")
def test_a_dropped_quest_item_is_gone_for_good(scene):
    s = scene(ME, "lab_rat")
    s.put(ME, 4)
    s.play("do:unlock_quest", "drop")
    assert (s.items_of(ME), s.at(4).objects, item_discards(s)) == ([], (), [])
    assert "do:unlock_quest" not in s.legal


SECTION_ONE = [(1, 2), (1, 4), (2, 3), (2, 5), (3, 4), (4, 6)]


@pytest.mark.covers("item:wail")
@pytest.mark.parametrize(("option", "noisy"), [("remove_noise", []), ("add_noise", SECTION_ONE)])
@pytest.mark.parametrize("elsewhere", [[], ["T", (6, 11)]])
def test_wail_clears_or_fills_the_corridors_of_your_section_once(scene, option, noisy, elsewhere):
    s = with_item(scene, "wail")
    s.g.noise = corridors((1, 4), (2, 5), *elsewhere)
    s.play("item:wail", f"do:{option}")
    assert (s.g.noise, s.items_of(ME)) == (corridors(*noisy, *elsewhere), [])


@pytest.mark.covers("item:wail")
def test_wail_does_not_work_from_a_staircase(scene):
    s = with_item(scene, "wail")
    s.put(ME, 6)
    assert "item:wail" not in s.legal


@pytest.mark.covers("item:overmind")
def test_overmind_sends_an_intruder_away_with_no_attack_again_and_again(scene):
    s = with_item(scene, "overmind")
    s.intruder("adult", 4, injuries=1)
    s.g.closed_doors = corridors((1, 4))
    s.play("item:overmind")
    assert s.legal == ["room:003", "room:006"]
    s.play("room:006", "item:overmind")
    assert s.legal == ["room:004", "room:011"]
    s.play("room:011")
    assert (s.intruders_in(11), s.items_of(ME)) == ([("adult", 1)], ["overmind"])


@pytest.mark.covers("item:overmind")
def test_overmind_reaches_neither_two_rooms_away_nor_through_a_closed_door(scene):
    s = with_item(scene, "overmind")
    s.intruder("adult", 11)
    s.intruder("adult", 1)
    s.g.closed_doors = corridors((1, 4))
    assert "item:overmind" not in s.legal


@pytest.mark.covers("item:overmind")
@pytest.mark.parametrize(("knowledge", "queen"), [(5, []), (6, ["intruder:queen"])])
def test_overmind_moves_the_queen_only_with_knowledge_six(scene, knowledge, queen):
    s = with_item(scene, "overmind")
    s[ME].knowledge = knowledge
    s.intruder("queen", 6)
    assert ("item:overmind" in s.legal) == bool(queen)
    s.intruder("adult", 6)
    s.intruder("larva", 6)
    s.play("item:overmind")
    assert s.legal == [*queen, "intruder:adult", "intruder:larva"]


@pytest.mark.covers("item:cheat_codes")
def test_cheat_codes_open_the_main_gate_from_the_exit_room_once(scene):
    s = with_item(scene, "cheat_codes")
    assert "item:cheat_codes" not in s.legal
    s.put(ME, 1, "surgery")
    s.play("item:cheat_codes")
    assert (s.g.gate_open, s.items_of(ME)) == (True, [])


@pytest.mark.covers("item:cheat_codes")
def test_cheat_codes_show_all_the_tokens_of_a_player_anywhere(scene):
    s = with_item(scene, "cheat_codes")
    s.put(ME, 8, "archive")
    s.power()
    assert options(s, "item:cheat_codes") == ["peek_contingencies", "peek_css"]
    s.play("item:cheat_codes", "do:peek_contingencies")
    mine, theirs = ([t for t in s.view(r).contingency_tokens if t.holder == 1] for r in s.roles)
    assert (mine, len(mine)) == (theirs, 2)


@pytest.mark.covers("item:cheat_codes")
@pytest.mark.parametrize(
    ("slots", "named", "seen"),
    [([10, 8, 6, 4, 2, 1], ["css:2", "css:6"], [8, 1]), ([0, 0, 0, 0, 0, 1], [], [1])],
)
def test_cheat_codes_show_two_css_tokens_or_the_last_one(scene, slots, named, seen):
    s = with_item(scene, "cheat_codes")
    s.put(ME, 8, "archive")
    s.g.css_slots = bytes(slots)
    s.play("item:cheat_codes", "do:peek_css", *named)
    assert [token.slot for token in s.view(ME).css_tokens if token.face] == seen
    assert not any(token.face for token in s.view("lab_rat").css_tokens)


@pytest.mark.covers("item:pressure_washer")
def test_pressure_washer_spends_a_use_on_fire_or_on_anyones_slime(scene):
    s = with_item(scene, "pressure_washer", "sentry", "lab_rat")
    s.g.fire = rooms(4)
    for role in s.roles:
        s[role].slime = True
    s.play("item:pressure_washer", "do:put_out_fire", "item:pressure_washer")
    assert s.legal == ["seat:self", "seat:+1"]
    s.play("seat:+1")
    assert [s[role].slime for role in s.roles] == [True, False, True]
    assert (s.g.fire, ammo(s, ME, "pressure_washer")) == (0, 1)


@pytest.mark.covers("item:pressure_washer")
def test_pressure_washer_repels_an_intruder_and_is_never_refilled(scene):
    s = with_item(scene, "weapon_battery")
    s.give(ME, "pressure_washer", ammo=1)
    s.intruder("adult", 4)
    s.intruder("creeper", 4)
    s.script(event="nest")
    s.play("item:pressure_washer", "intruder:creeper")
    assert s.intruders_in(6) == [("creeper", 0)]
    s.g.fire, s[ME].slime = rooms(4), True
    assert "item:pressure_washer" not in s.legal
    assert options(s, "item:weapon_battery") == ["toggle_door"]


@pytest.mark.covers("item:battle_suit")
def test_battle_suit_wards_off_slime_and_fire(scene):
    s = with_item(scene, "battle_suit")
    s[ME].slime, s.g.fire = True, rooms(6)
    s.script(noise="silence")
    s.play("do:move", "exit:1")
    s.pass_turn()
    assert (s.g.noise, s[ME].light_wounds, s.decider) == (0, 0, "lab_rat")
