"""Every Item that is used, and holding Items."""

import pytest

covers = pytest.mark.covers
ME, MEDIC = "recon", "medical_support"


def use(s, item, *choices, **draws):
    s.give(ME, item)
    s.g.actions_left = 2
    s.hand(ME, "search")
    s.act(f"item:{item}", *choices, **draws)


def usable(s, item):
    game, g = s.game, s.g
    s.game = game.clone()
    s.g = s.game.table
    s.give(ME, item)
    legal = s.legal
    s.game, s.g = game, g
    return f"item:{item}" in legal


@covers("R-ITEM-2", "R-ITEM-7", "item:caffeine_pills", "item:stimulants")
def test_a_used_item_is_shown_and_discarded_for_good(s):
    use(s, "caffeine_pills")
    assert (s[ME].hand_size, s.view(MEDIC).piles["green"].discards) == (3, ("caffeine_pills",))
    use(s, "stimulants")
    assert s[ME].hand_size == 2
    s.damage(ME, 3)
    use(s, "stimulants", "do:heal", "health:2")
    assert (s[ME].damage, s.offered("item:")) == (1, [])
    s.g.item_decks[2].pile = 0
    s.put(ME, "a5", "emergency_room")
    s.hand(ME, "search")
    assert "card:search" not in s.legal


@covers("R-GEN-4")
def test_which_items_work_in_combat(s):
    s.intruder("adult", "a4")
    s.intruder("adult", "a4-a5")
    s.room("a4", fire=True, malfunction=True)
    s.damage(ME, 2)
    s[ME].oxygen = 1
    s.door("a4-a3")
    any_time = "adrenaline_injection medical_stapler medpack ammo flashbang grenade military_taser "
    any_time += "fire_extinguisher oxygen_tank entrenching_tool"
    calm = "caffeine_pills heavy_oxygen_tank medkit stimulants exploring_drone portable_barrier "
    calm += "duct_tape phosphates tools engineering_equipment supporting_robot_controller"
    assert [item for item in f"{any_time} {calm}".split() if usable(s, item)] == any_time.split()


@covers("R-ITEM-1", "R-ITEM-4", "room:experimental_military_lab", "R-ROOM-12")
def test_a_found_heavy_item_needs_a_hand_and_comes_loaded(s):
    s.put(ME, "a5", "experimental_military_lab")
    s.give(ME, "medkit", "tools", "tools", "tools")
    s.act("do:find_items", "item:grenade_launcher", support=["grenade_launcher", "bayonet"])
    assert s.legal == ["item:medkit", "item:grenade_launcher", "item:assault_rifle"]
    s.play("item:assault_rifle")
    assert s.tokens_of(ME, "grenade_launcher") == ["ammo", "grenade", "grenade"]
    s.act(
        "do:find_items",
        "item:utility_vest",
        "gear:oxygen",
        "gear:medpack",
        support=["utility_vest", "sonic_gun"],
    )
    assert s.tokens_of(ME, "utility_vest") == ["medpack", "oxygen"]


@covers("R-ITEM-5", "R-ITEM-6", "item:oxygen_tank")
def test_a_free_use_costs_nothing_and_cannot_be_handed_over(s):
    s.put(ME, "a5", "pressure_control")
    s.put(MEDIC, "a5")
    s[ME].oxygen = s[MEDIC].oxygen = 1
    s.act("card:search", "item:oxygen_tank", "do:breathe", yellow=["oxygen_tank", "tools", "tools"])
    assert (s[ME].oxygen, s[ME].hand_size, s.facility.actions_left) == (4, 4, 1)
    use(s, "oxygen_tank", "do:breathe", "seat:+1", "yes")
    assert (s[ME].oxygen, s[MEDIC].oxygen, s.items_of(ME)) == (4, 4, ["assault_rifle"])


@covers("item:ammo", "item:grenade", "item:medpack", "item:oxygen_tank", "R-GEAR-1")
@pytest.mark.parametrize(
    ("item", "token"),
    [("ammo", "ammo"), ("grenade", "grenade"), ("medpack", "medpack"), ("oxygen_tank", "oxygen")],
)
def test_items_that_give_a_token(s, item, token):
    use(s, item)
    assert s.tokens_of(ME) == [token]


@covers("item:grenade", "item:medpack")
def test_the_grenade_and_medpack_work_like_their_tokens(s):
    s.intruder("adult", "a4-a5", number=4)
    use(s, "grenade", "do:throw_grenade", *["intruder:adult_0"] * 3, burst="1")
    s.damage(ME, 5)
    use(s, "medpack", "do:heal", "health:2")
    assert (s.intruders("a4-a5"), s[ME].damage) == (["adult"], 3)


@covers("item:adrenaline_injection")
def test_an_injection_lasts_until_a_pass(s):
    s.life_support("")
    s.give(ME, "adrenaline_injection")
    s.play("item:adrenaline_injection", "do:secure", "do:secure", "do:secure")
    assert (s.decider, s[ME].hand_size) == (ME, 2)
    s.pass_turn()
    assert (s[ME].oxygen, s.facility.actions_left) == (6, 2)


@covers("item:antiseptic")
def test_antiseptic_removes_one_card_unscanned(s):
    assert not usable(s, "antiseptic")
    s.give(ME, "antiseptic")
    s.hand(ME, "search", "infected", "infected")
    s.play("item:antiseptic")
    assert (s[ME].contamination, s[ME].larva, s.sheet(ME).known_infected) == (1, False, 0)


@covers("item:heavy_oxygen_tank", "item:medkit")
def test_the_tank_and_the_medkit(s):
    s[ME].oxygen = 0
    use(s, "heavy_oxygen_tank")
    s.wound(ME, "eyes")
    use(s, "medkit", "do:treat_and_heal", "health:3")
    assert (s[ME].oxygen, s[ME].damage, s[ME].wounds) == (7, 0, b"")


@covers("item:emergency_life_support_codes", "item:anti_aircraft_codes", "item:termination_codes")
@covers("item:personal_log_codes")
@pytest.mark.parametrize(
    "item", ["emergency_life_support", "anti_aircraft", "termination", "personal_log"]
)
def test_codes_need_a_working_computer(s, item):
    assert not usable(s, f"{item}_codes")
    s.put(ME, "a5", "alarm_room")
    assert usable(s, f"{item}_codes")
    s.room("a5", malfunction=True)
    assert not usable(s, f"{item}_codes")


@covers("item:emergency_life_support_codes", "item:anti_aircraft_codes", "item:termination_codes")
@covers("item:personal_log_codes", "R-INFO-2", "R-DOOR-3", "R-EXE-35")
def test_what_the_codes_do(scene):
    s = scene(ME, MEDIC, "officer", objectives=None)
    s.put(ME, "a5", "alarm_room")
    s.door("a4-a3", "destroyed")
    s.exert(MEDIC, "last_stand")
    use(s, "termination_codes", "room:a4")
    assert [s.doors(name) for name in ("a3-a4", "a4-a5", "a4-a6")] == [{"a4": "closed"}] * 3
    use(s, "emergency_life_support_codes", "section:c")
    use(s, "anti_aircraft_codes", "anti_aircraft:active")
    assert (s.facility.life_support, s.facility.anti_aircraft_active) == (("a", "b"), True)
    use(s, "personal_log_codes", "seat:+1")
    seen = s.view(ME).characters[1]
    assert (seen.objectives, seen.exertion) == (s.sheet(MEDIC).objectives, None)
    assert s.view("officer").characters[1].objectives == ()


@covers("item:exploring_drone", "R-EXPL-3")
def test_the_drone_explores_with_no_entrance_effect(s):
    use(s, "exploring_drone", "exit:e", exploration="x2", corridor="101")
    assert (s.where(ME), s.at("a5").fire, s.doors("a3-a5")) == ("a4", True, {"a5": "open"})
    assert s.view(ME).piles["exploration"][1:3] == (11, ())


@covers("item:flashbang", "R-MOVE-4")
def test_a_flashbang_stops_only_opportunity_attacks(s):
    s.room("a5")
    s.intruder("adult", "a4")
    s.intruder("drone", "a4-a5")
    use(s, "flashbang", "exit:e", noise="2", attack="a11")
    assert (s.attacks(), s.intruders("a5")) == ([f"drone attacks {ME}"], ["drone"])


@covers("item:military_taser", "item:fire_extinguisher", "R-GEN-9")
def test_the_taser_and_the_extinguisher(s):
    s.intruder("queen", "a4")
    s.intruder("adult", "a4")
    s.room("a4", fire=True)
    use(s, "military_taser", "do:repel", "intruder:queen", "exit:e")
    use(s, "fire_extinguisher", "do:repel", "exit:ne")
    use(s, "fire_extinguisher")
    assert (s.intruders("a4-a5"), s.intruders("a3-a4"), s.at("a4").fire) == (
        ["queen"],
        ["adult"],
        False,
    )
    s.hand(MEDIC, "rest", "clean")
    use(s, "military_taser")
    assert s.sheet(MEDIC).discards == ("rest", "contamination")


@covers("item:portable_barrier", "R-DOOR-1", "R-DOOR-5")
def test_a_barrier_closes_any_accessible_end(s):
    s.door("a4-a3")
    s.door("a5-a4", "destroyed")
    use(s, "portable_barrier")
    assert s.offered("exit:") == ["e", "se"]
    s.play("exit:e", "door:far")
    use(s, "tools", "exit:e")
    assert s.doors("a4-a5") == {"a5": "open"}


@covers("item:remote_detonator", "R-GEN-9")
def test_the_detonator_spends_a_token_in_the_section(s):
    s.path("a4", "a5", "b4")
    s.put(MEDIC, "b4", secure=1)
    assert not usable(s, "remote_detonator")
    s.put(MEDIC, "a5", secure=2)
    s.intruder("drone", "a5", number=2)
    use(s, "remote_detonator")
    assert (s.intruders("a5"), s[MEDIC].damage, s.at("a5").secure) == ([], 3, 1)


@covers("item:duct_tape")
def test_tape_makes_items_share_a_hand(s):
    assert not usable(s, "duct_tape")
    s.give(ME, "egg")
    use(s, "duct_tape")
    s.give(ME, "medkit")
    use(s, "duct_tape")
    s.give(ME, "egg")
    assert [item.taped for item in s.sheet(ME).items] == [True, True, False, True]
    assert not usable(s, "duct_tape")
    s.play("drop", "item:medkit")
    s.put(ME, "a5", "nest")
    s.hand(ME, "search", "rest")
    s.play("do:take_egg")
    assert s.decision == "make_room"


@covers("item:phosphates", "item:tools", "item:duct_tape", "item:engineering_equipment")
def test_items_that_mend_and_reinforce(s):
    for item in ("tools", "duct_tape"):
        s.room("a4", malfunction=True)
        use(s, item)
        assert not s.at("a4").malfunction
    s.room("a4", fire=True)
    use(s, "phosphates", "do:put_out_fire")
    use(s, "phosphates", "exit:e")
    s.room("a4", fire=True)
    use(s, "engineering_equipment", "do:put_out_fire")
    s.hand(ME, "search")
    s.play("item:engineering_equipment")
    assert s.offered("exit:") == ["ne", "se"]
    s.play("exit:se")
    assert (s.at("a4-a6").reinforced, s.at("a4").fire, s.items_of(ME)) == (
        True,
        False,
        ["assault_rifle"],
    )


@covers("item:entrenching_tool")
def test_the_entrenching_tool_stays(s):
    s.door("a4-a5")
    use(s, "entrenching_tool", "do:destroy_door")
    s.hand(ME, "search")
    s.play("item:entrenching_tool")
    assert (s.doors("a4-a5"), s.at("a4").secure) == ({"a4": "destroyed"}, 2)


@covers("item:noise_scanner")
@pytest.mark.parametrize(("face", "found"), [("2", 3), ("1", 0), ("hazard", 0)])
def test_the_scanner_draws_a_token_only_on_a_match(s, face, found):
    s.corridor("a4-a5", noise=True)
    s.next_tokens(*["adult 3"] * bool(found))
    use(s, "noise_scanner", noise=face)
    assert (s.noisy(), len(s.intruders("a4-a5"))) == ([], found)


@covers("item:perimeter_security_device")
@pytest.mark.parametrize(("card", "noise"), [("x9", []), ("x4", "hazard")])
def test_the_perimeter_device_ignores_hazards_only_when_exploring(s, card, noise):
    s.give(ME, "perimeter_security_device")
    s.act("do:move", "exit:e", exploration=card, noise=noise)
    assert s.view(ME).bag["adult"] == 5
    s.act("do:move", "exit:w", noise="hazard", bag="blank")
    assert s.view(ME).bag["adult"] == 7


@covers("item:portable_device")
def test_the_portable_device_works_a_broken_control(s):
    assert not usable(s, "portable_device")
    s.put(ME, "a5", "life_support_control_c", malfunction=True)
    use(s, "portable_device", "do:activate_hibernatorium")
    assert s.facility.hibernatorium_active


@covers("item:rpg_launcher")
def test_the_rocket_covers_a_room_and_its_corridors(s):
    s.path("a4", "a5", "b4")
    s.put(MEDIC, "a5")
    s.door("b4-a5")
    for where in ("a5", "a4-a5", "a5-b4", "b4"):
        s.intruder("drone", where)
    use(s, "rpg_launcher")
    assert (s.g.figures.bit_count(), s.intruders("b4"), s[MEDIC].damage) == (1, ["drone"], 3)
    assert (s.doors("a5-b4"), s.items_of(ME)) == ({"b4": "destroyed"}, ["assault_rifle"])


@covers("item:security_system_control", "R-FIGHT-9")
def test_the_security_system_fires_from_a_secured_room(s):
    s.room("a5", secure=1)
    s.corridor("a5-b4")
    s.intruder("drone", "a5-b4", number=2)
    use(s, "security_system_control", "intruder:drone_0", "intruder:drone_0", burst="4")
    assert (s.intruders("a5-b4"), s.at("a5").secure) == ([], 0)
    assert (s.broken(ME), s.tokens_of(ME, "assault_rifle")) == (
        ["security_system_control"],
        ["ammo"],
    )


@covers("item:supporting_robot_controller", "item:robot_controller", "R-ROBOT-1", "R-ROBOT-5")
def test_the_controllers_fetch_drive_and_refill_the_robot(s):
    assert not usable(s, "robot_controller")
    use(s, "supporting_robot_controller", robot="securing")
    assert (s.view(ME).robot[:2], s.at("b1").tile) == (("securing", "a4"), None)
    s.put(ME, "a5")
    s.arm(ME)
    use(s, "robot_controller", "do:secure")
    s.tokens(ME, on="robot")
    s.hand(ME, "search")
    s.play("item:robot_controller", "do:refill_robot")
    assert (s.at("a4").secure, s.view(ME).robot.tokens, s.items_of(ME)) == (
        2,
        ("ammo", "oxygen"),
        [],
    )


@covers("item:military_taser", "R-GEN-6")
def test_the_taser_needs_a_hand_that_outlasts_the_payment(scene):
    s = scene("recon")
    s.give("recon", "military_taser")
    s.hand("recon", "search")
    assert "item:military_taser" not in s.legal
    s.hand("recon", "search", "rest")
    assert "item:military_taser" in s.legal
