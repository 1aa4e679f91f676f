import pytest
from support.declaring import ammo, options, with_item
from support.scene import corridors, rooms

ME = "survivor"


@pytest.mark.covers("item:toolbelt", "item:duct_tape")
@pytest.mark.parametrize("item", ["toolbelt", "duct_tape"])
def test_toolbelt_and_duct_tape_repair_your_room(scene, item):
    s = with_item(scene, item)
    s.give(ME, "pistol")
    s.give(ME, "flashlight")
    s.g.malfunction = rooms(2)
    assert "repair" not in options(s, f"item:{item}")
    s.g.malfunction = rooms(2, 4)
    s.play(f"item:{item}", "do:repair")
    assert s.g.malfunction == rooms(2)


@pytest.mark.covers("item:toolbelt")
def test_toolbelt_toggles_an_adjacent_door(scene):
    s = with_item(scene, "toolbelt")
    s.g.closed_doors = corridors((4, 6), (1, 4))
    s.play("item:toolbelt", "exit:1")
    assert s.g.closed_doors == corridors((1, 4))


@pytest.mark.covers("item:reagent")
def test_reagent_refills_a_flamethrower_and_no_other_weapon(scene):
    s = with_item(scene, "reagent")
    s.give(ME, "nailgun", ammo=0)
    assert "item:reagent" not in s.legal
    s.give(ME, "flamethrower", ammo=0)
    s.play("item:reagent")
    assert ammo(s, ME, "flamethrower") == 4


@pytest.mark.covers("item:reagent", "L-KNOW-7")
def test_reagent_repels_an_intruder_with_knowledge_five(scene):
    s = with_item(scene, "reagent")
    s.intruder("adult", 4)
    s[ME].knowledge = 4
    assert "item:reagent" not in s.legal
    s[ME].knowledge = 5
    s.script(event="nest")
    s.play("item:reagent")
    assert s.intruders_in(6) == [("adult", 0)]


@pytest.mark.covers("item:fire_blanket")
@pytest.mark.parametrize(
    ("option", "fire", "slime"),
    [("do:put_out_fire", False, True), ("do:remove_slime", True, False)],
)
def test_fire_blanket_removes_fire_or_slime(scene, option, fire, slime):
    s = with_item(scene, "fire_blanket")
    assert "item:fire_blanket" not in s.legal
    s.g.fire, s[ME].slime = rooms(4), True
    s.play("item:fire_blanket", option)
    assert (s.at(4).fire, s[ME].slime) == (fire, slime)


def taped(scene):
    s = with_item(scene, "duct_tape")
    s.give(ME, "pistol")
    s.give(ME, "flashlight")
    s.play("item:duct_tape")
    return s


@pytest.mark.covers("item:duct_tape", "L-ITEM-3")
def test_duct_tape_makes_two_heavy_items_share_a_slot(scene):
    s = taped(scene)
    s.lay(4, "egg")
    s.play("do:pick_up")
    assert (s.decision, s.items_of(ME)) == ("act", ["flashlight", "pistol", "egg"])


@pytest.mark.covers("item:duct_tape", "L-ITEM-3")
@pytest.mark.parametrize("other", ["egg", "carcass", "corpse", "medkit"])
def test_duct_tape_binds_neither_objects_nor_light_items(scene, other):
    s = with_item(scene, "duct_tape")
    s.give(ME, "pistol")
    s.give(ME, other)
    assert "item:duct_tape" not in s.legal


@pytest.mark.covers("item:duct_tape")
def test_a_bound_item_cannot_be_bound_again_until_its_partner_leaves(scene):
    s = taped(scene)
    s.give(ME, "duct_tape")
    s.give(ME, "enviro_suit")
    assert "item:duct_tape" not in s.legal
    s.play("drop", "item:flashlight")
    assert not any(item.bound for item in s.sheet(ME).items)
    assert "item:duct_tape" in s.legal


@pytest.mark.covers("item:cave_plans")
def test_cave_plans_reach_any_other_entrance_with_no_attack_and_no_door(scene):
    s = with_item(scene, "cave_plans")
    assert "item:cave_plans" not in s.legal
    s.put(ME, 6)
    s.room(27, "archive", explored=False, token="door 3")
    s.play("item:cave_plans")
    assert s.legal == [f"room:{n:03}" for n in (1, 3, 9, 12, 14, 16, 20, 21, 23, 24, 27)]
    s.script(noise="1")
    s.play("room:027")
    assert (s.at(27).seats, s.at(27).item_counter) == ((0,), 3)
    assert (s.g.closed_doors, s.g.noise) == (0, corridors("T"))


@pytest.mark.covers("item:clothes")
@pytest.mark.parametrize(
    ("option", "slime", "dressed"), [("do:remove_slime", False, ()), ("do:dress", True, ("leg",))]
)
def test_clothes_remove_slime_or_dress_a_wound(scene, option, slime, dressed):
    s = with_item(scene, "clothes")
    assert "item:clothes" not in s.legal
    s[ME].slime = True
    s.wound(ME, "leg")
    s.play("item:clothes", option)
    assert (s[ME].slime, s.sheet(ME).dressed_wounds) == (slime, dressed)


@pytest.mark.covers("item:power_cell")
@pytest.mark.parametrize(("option", "on"), [("flip_power", "S-02"), ("power_elevator", "elevator")])
def test_power_cell_turns_on_the_section_or_the_elevator(scene, option, on):
    s = with_item(scene, "power_cell")
    s.put(ME, 7)
    s.power()
    s.play("item:power_cell", f"do:{option}")
    assert s.view(ME).facility.powered == (on,)


@pytest.mark.covers("item:power_cell")
@pytest.mark.parametrize(("room", "on"), [(7, ["S-02", "elevator"]), (4, ["S-01"]), (6, [])])
def test_power_cell_needs_a_token_at_hand_that_is_off(scene, room, on):
    s = with_item(scene, "power_cell")
    s.put(ME, room)
    s.power(*on)
    assert "item:power_cell" not in s.legal


@pytest.mark.covers("item:facility_plans")
def test_facility_plans_show_two_tiles_without_their_tokens(scene):
    s = with_item(scene, "facility_plans")
    s.room(1, "surgery", explored=False)
    s.room(27, "nest", explored=False)
    s.play("item:facility_plans", "room:001", "room:027")
    assert (s.at(1).tile, s.at(27).tile, s.at(27).exploration_token) == ("surgery", "nest", None)
    assert s.view("lab_rat").rooms[26].tile is None
