import pytest
from support.declaring import ammo, item_discards, known_items, options, with_item
from support.scene import corridors, rooms

ME = "survivor"


@pytest.mark.covers("item:weapon_battery", "L-ITEM-7")
def test_weapon_battery_refills_one_energy_weapon(scene):
    s = with_item(scene, "weapon_battery")
    s.give(ME, "nailgun", ammo=0)
    assert options(s, "item:weapon_battery") == ["toggle_door"]
    s.give(ME, "prototype_rifle", ammo=1)
    s.play("item:weapon_battery", "do:reload")
    assert (ammo(s, ME, "prototype_rifle"), ammo(s, ME, "nailgun")) == (6, 0)
    assert item_discards(s) == ["weapon_battery"]


@pytest.mark.covers("item:weapon_battery")
def test_weapon_battery_toggles_an_adjacent_door(scene):
    s = with_item(scene, "weapon_battery")
    s.play("item:weapon_battery", "exit:1")
    assert s.g.closed_doors == corridors((4, 6))


@pytest.mark.covers("item:grenade")
def test_grenade_deals_two_to_its_target_one_to_the_rest_and_wounds_all_there(scene):
    s = with_item(scene, "grenade", "sentry")
    s.put("sentry", 6)
    s.intruder("creeper", 6)
    s.intruder("adult", 6)
    s.script(attack=["cut [2]", "cut [3]"], wound="leg")  # The Adult is checked first.
    s.play("item:grenade", "intruder:creeper")
    assert s.intruders_in(6) == [("adult", 1), ("creeper", 2)]
    assert (s.sheet("sentry").serious_wounds, s[ME].wounds) == (("leg",), 0)


@pytest.mark.covers("item:grenade")
def test_grenade_in_your_own_room_wounds_you_too_in_turn_order(scene):
    s = with_item(scene, "grenade", "sentry")
    s.intruder("larva", 4)
    s.script(wound=["leg", "body"])
    s.play("item:grenade")
    assert s.intruders_in(4) == []
    assert [s.sheet(role).serious_wounds for role in s.roles] == [("leg",), ("body",)]


@pytest.mark.covers("item:grenade")
def test_grenade_needs_a_target_that_no_closed_door_shields(scene):
    s = with_item(scene, "grenade")
    s.intruder("adult", 11)
    s.intruder("adult", 6)
    s.g.closed_doors = corridors((4, 6))
    assert "item:grenade" not in s.legal


@pytest.mark.covers("item:grenade", "L-EGG-3")
@pytest.mark.parametrize(("target", "eggs"), [("eggs", 3), ("intruder:larva", 4)])
def test_grenade_destroys_eggs_and_its_user_rolls_for_noise(scene, target, eggs):
    s = with_item(scene, "grenade")
    s.put(ME, 7)
    s.room(8, "nest")
    s.intruder("larva", 8)
    s.script(noise="4")
    s.play("item:grenade", target)
    assert (s.view(ME).facility.nest_eggs, s.intruders_in(8)) == (eggs, [])
    assert s.g.noise == corridors((7, 16))


@pytest.mark.covers("item:thermite_charge")
def test_thermite_charge_breaks_burns_injures_and_wounds(scene):
    s = with_item(scene, "thermite_charge", "sentry")
    s.intruder("adult", 4)
    s.intruder("creeper", 4)
    s.script(attack=["cut [2]", "cut [3]"])
    s.play("item:thermite_charge", "here")
    assert s.g.fire == s.g.malfunction == rooms(4)
    assert s.intruders_in(4) == [("adult", 1), ("creeper", 1)]
    assert (s[ME].light_wounds, s["sentry"].light_wounds) == (1, 1)


@pytest.mark.covers("item:thermite_charge")
def test_thermite_charge_only_burns_an_unexplored_room_and_spares_its_eggs(scene):
    s = with_item(scene, "thermite_charge")
    s.put(ME, 7)
    s.room(8, "nest", explored=False)
    s.g.closed_doors = corridors((7, 16))
    s.play("item:thermite_charge")
    assert s.legal == ["exit:1", "exit:3", "here"]
    s.play("exit:3")
    assert (s.g.fire, s.g.malfunction, s.view(ME).facility.nest_eggs) == (rooms(8), 0, 5)
    assert s[ME].light_wounds == 0


@pytest.mark.covers("item:thermite_charge", "L-EGG-3")
def test_thermite_charge_destroys_one_uncarried_egg(scene):
    s = with_item(scene, "thermite_charge")
    s.lay(4, "egg")
    s.lay(4, "egg")
    s.give(ME, "egg")
    s.script(noise="silence")
    s.play("item:thermite_charge", "here")
    assert (s.at(4).objects, s.items_of(ME)) == (("egg",), ["egg"])


@pytest.mark.covers("item:smoke_grenade", "L-OOT-14")
def test_smoke_grenade_costs_the_others_a_card_and_lets_you_slip_away(scene):
    s = with_item(scene, "smoke_grenade", "sentry", "hacker", "lab_rat")
    s.intruder("adult", 4)
    s.hand("sentry", "search", "rest", "clean")
    s.hand("hacker", "clean")
    s.play("item:smoke_grenade", "exit:1")
    assert (s.decider, s.legal) == ("sentry", ["card:search", "card:rest"])
    s.script(noise="4")
    s.play("card:rest")
    assert [s[role].hand_size for role in s.roles] == [4, 2, 1, 5]
    assert (s.at(6).seats, s.g.noise) == ((0,), corridors((6, 11)))


@pytest.mark.covers("item:recon_drone")
def test_recon_drone_shows_one_tile_and_its_token_in_private(scene):
    s = with_item(scene, "recon_drone")
    s.room(27, "nest", explored=False, token="fire 2")
    s.play("item:recon_drone")
    assert len(s.legal) == 16
    s.play("room:027")
    assert (s.at(27).tile, s.at(27).exploration_token, s.at(27).explored) == (
        "nest",
        "fire 2",
        False,
    )
    theirs = s.view("lab_rat").rooms[26]
    assert (theirs.tile, theirs.exploration_token, s.decision) == (None, None, "act")


@pytest.mark.covers("item:security_key", "L-BUNKER-1")
def test_security_key_opens_the_main_gate_from_the_exit_room(scene):
    s = with_item(scene, "security_key")
    assert "item:security_key" not in s.legal
    s.put(ME, 1, "surgery")
    s.play("item:security_key")
    assert s.g.gate_open
    s.give(ME, "security_key")
    assert "item:security_key" not in s.legal


@pytest.mark.covers("item:security_key")
def test_security_key_shows_one_held_token_from_a_computer_room(scene):
    s = with_item(scene, "security_key")
    s.put(ME, 8, "archive")
    s.power()
    theirs = [n for n, token in enumerate(s.view(ME).contingency_tokens) if token.holder == 1]
    s.play("item:security_key")
    assert s.legal == [f"contingency:{n}" for n in theirs]
    s.play(s.legal[0])
    mine, true = (s.view(role).contingency_tokens for role in s.roles)
    assert [mine[n].face for n in theirs] == [true[theirs[0]].face, None]


@pytest.mark.covers("item:decoy")
def test_decoy_draws_in_the_intruders_around_a_room_after_one_attack_each(scene):
    s = with_item(scene, "decoy")
    s.intruder("adult", 4)
    s.intruder("creeper", 11)
    s.intruder("breeder", 3)
    s.script(attack="cut")
    s.play("item:decoy", "exit:1")
    assert s.intruders_in(6) == [("adult", 0), ("creeper", 0)]
    assert (s.intruders_in(3), s[ME].light_wounds) == ([("breeder", 0)], 1)


@pytest.mark.covers("item:decoy")
def test_decoy_works_even_if_the_parting_attack_kills_its_user(scene):
    s = with_item(scene, "decoy")
    s.wound(ME, "body", "body", "body")
    s.intruder("adult", 4)
    s.script(attack="cut")
    s.play("item:decoy", "exit:1")
    assert (s[ME].alive, s.intruders_in(6)) == (False, [("adult", 0)])


@pytest.mark.covers("item:decoy")
@pytest.mark.parametrize("door", [(4, 6), (6, 11)])
def test_decoy_does_not_work_through_a_closed_door(scene, door):
    s = with_item(scene, "decoy")
    s.intruder("adult", 11)
    assert "item:decoy" in s.legal
    s.g.closed_doors = corridors(door)
    assert "item:decoy" not in s.legal


@pytest.mark.covers("item:extended_magazine", "L-ITEM-3")
def test_extended_magazine_becomes_part_of_an_energy_weapon(scene):
    s = with_item(scene, "extended_magazine")
    s.give(ME, "nailgun")
    assert "item:extended_magazine" not in s.legal
    s.give(ME, "pistol", ammo=1)
    s.play("item:extended_magazine")
    assert (s.items_of(ME), ammo(s, ME, "pistol")) == (["pistol", "nailgun"], 3)
    assert item_discards(s) == []
    s.give(ME, "weapon_battery")
    s.play("item:weapon_battery", "do:reload")
    assert ammo(s, ME, "pistol") == 5


@pytest.mark.covers("item:extended_magazine", "L-ITEM-1")
def test_a_magazine_that_was_once_fitted_is_secret_when_found_again(scene):
    s = with_item(scene, "extended_magazine")
    s.give(ME, "pistol")
    s.put(ME, 9, "guard_room", counter=1)
    s.g.item_decks[0].pile = 0
    s.play("item:extended_magazine", "drop", "card:search")
    assert s.items_of(ME) == ["extended_magazine"]
    assert known_items(s, "lab_rat", ME) == []
