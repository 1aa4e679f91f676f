"""Using each Room, and the Robots."""

import pytest

covers = pytest.mark.covers
ME, MEDIC = "recon", "medical_support"


@pytest.fixture
def use(s):
    """Stands the Recon in a5, on this tile, with cards to spare."""

    def play(tile, *actions, **draws):
        s.put(ME, "a5", tile)
        s.g.tireless = True
        if s[ME].hand_size < 2:
            s.hand(ME, "search", "rest")
        s.act(*actions, **draws)

    return play


@covers("room:sprinklers_control", "R-ROOM-2", "R-ROOM-1", "R-MALF-1")
def test_sprinklers_clear_a_section_unless_broken(s, use):
    s.path("a4", "a3")
    s.room("b4", fire=True)
    s.room("a3", fire=True)
    s.room("a4", fire=True)
    use("sprinklers_control", "do:sprinkle", "section:a")
    assert [room.name for room in s.view(ME).rooms.values() if room.fire] == ["b4"]
    s.room("a5", malfunction=True)
    assert "do:sprinkle" not in s.legal


@covers("room:shelter", "R-ROOM-3")
def test_the_shelter_purges_the_hand_of_one_with_no_larva(s, use):
    s.hand(ME, "search", "rest", "infected", "clean")
    s.discards(ME, "clean")
    s[ME].larva = True
    use("shelter")
    assert "do:purge" not in s.legal
    s[ME].larva = False
    s.play("do:purge")
    assert (s.hand_of(ME), s[ME].contamination, s[ME].larva) == ([], 1, False)


@covers("room:emergency_room", "R-ROOM-4", "R-ITEM-6")
def test_the_emergency_room_treats_anyone_there(s, use):
    s.put(MEDIC, "a5", "emergency_room")
    s.wound(MEDIC, "leg")
    use("emergency_room", "do:treat_wound", "yes", "do:heal", "yes", "health:2")
    assert (s[MEDIC].damage, s[MEDIC].wounds, s[ME].hand_size) == (1, b"", 1)


@covers("room:supply_room", "R-ROOM-5")
def test_the_supply_room_gives_two_of_three(s, use):
    use(
        "supply_room",
        "do:find_items",
        "item:tools",
        "item:flashbang",
        red="flashbang",
        yellow="tools",
        green="medkit",
    )
    assert (s.items_of(ME), s.decision) == (["flashbang", "tools", "assault_rifle"], "act")


@covers("room:armory", "R-ROOM-6", "room:experimental_military_lab", "R-ROOM-12")
@pytest.mark.parametrize(
    ("tile", "kinds"), [("armory", ["ammo", "grenade"]), ("experimental_military_lab", ["ammo"])]
)
def test_restocking_throws_away_first(s, use, tile, kinds):
    s.tokens(ME, "half_ammo", on="assault_rifle")
    s.tokens(ME, "oxygen")
    use(tile, "do:restock", "token:assault_rifle.ammo", "gear:ammo", "item:assault_rifle")
    assert s.legal == ["done", *[f"gear:{kind}" for kind in kinds]]
    s.play(*["gear:ammo"] * 3)
    assert (s.tokens_of(ME).count("ammo"), s.tokens_of(ME, "assault_rifle"), s.decision) == (
        3,
        ["ammo"],
        "act",
    )


@covers("room:landing_zone", "R-ROOM-15")
def test_the_store_runs_out(s):
    s.play("do:restock", *["gear:oxygen"] * 4)
    s.pass_turn()
    s.play("do:restock")
    assert (s.offered("gear:"), s.facility.store) == (["ammo", "grenade", "medpack"], (4, 4, 0, 4))


@covers("room:door_control_room", "R-ROOM-7", "R-MAP-4")
def test_door_control_sets_the_doors_of_a_section(s, use):
    s.room("a5", "door_control_room")
    s.path("a5", "b4", "c4")
    for door, state in (
        ("b4-a5", "open"),
        ("b4-c4", "open"),
        ("a4-a3", "closed"),
        ("a4-a6", "destroyed"),
    ):
        s.door(door, state)
    use("door_control_room", "do:control_doors", "section:a")
    assert s.offered("corridor:") == ["a3-a4", "a5-b4"]
    s.play("corridor:a5-b4", "corridor:a3-a4")
    assert (s.doors("a5-b4"), s.doors("a3-a4"), s.decision) == (
        {"b4": "closed"},
        {"a4": "open"},
        "act",
    )


@covers("room:security_robot_room", "R-ROOM-8", "R-ROBOT-4")
def test_the_security_room_works_at_the_robot(s, use):
    use("security_robot_room")
    assert "do:secure_by_robot" not in s.legal
    s.robot("medical")
    s.door("a4-a3")
    s.play("do:secure_by_robot", "do:reinforce_by_robot")
    assert s.offered("exit:") == ["e", "se"]
    s.play("exit:se")
    assert (s.at("a4").secure, s.at("a4-a6").reinforced) == (1, True)
    s.g.robot_broken = True
    s.hand(ME, "search", "rest")
    assert "do:secure_by_robot" not in s.legal


@covers("room:gunnery_room", "R-ROOM-9")
def test_gunnery_reaches_corridors_of_working_red_rooms(s, use):
    s.room("a3", "armory", malfunction=True)
    s.room("a6", "shelter")
    s.door("a6-a4")
    for corridor in ("a3-a4", "a4-a6"):
        s.intruder("adult", corridor)
    use("gunnery_room", "do:gunnery", "intruder:adult_0", burst="1")
    assert (s.intruders("a3-a4"), s.intruders("a4-a6")) == (["adult"], [])


@covers("room:pressure_control", "R-ROOM-10")
def test_pressure_moves_an_intruder_out_of_combat_and_back(s, use):
    s.intruder("adult", "a4", 2)
    use("pressure_control", "do:pressurise", "corridor:a4-a5")
    s.act("do:pressurise", "room:a4", attack="a11")
    assert (s.hits("a4"), s[MEDIC].damage) == ([0], 1)


@covers("room:alarm_room", "R-ROOM-11")
def test_the_alarm_resolves_or_removes_noise(s, use):
    s.corridor("a3-a4", noise=True)
    s.corridor("a4-a6", noise=True)
    s.next_tokens("adult 2")
    use("alarm_room", "do:remove_noise", "corridor:a3-a4", "do:resolve_noise")
    assert (s.noisy(), s.intruders("a4-a6"), s.intruders("a3-a4")) == ([], ["adult"] * 2, [])


@covers("room:technical_corridor_entrance", "R-ROOM-13")
def test_the_technical_corridors_lead_anywhere_past_an_unseen_adult(s, use):
    s.room("a3", "shelter", secure=1)
    s.door("a3-a4")
    use("technical_corridor_entrance", "do:crawl", "room:a3", attack="a2", noise="1")
    assert (s.where(ME), s[ME].damage, s.at("a3").secure) == ("a3", 1, 1)
    assert (s.g.figures, s.noisy()) == (0, ["a3-a4"])


@covers("room:decontamination_room", "R-ROOM-14", "R-GEN-12")
def test_decontamination_takes_the_hand_and_two_oxygen(s, use):
    s.deck(ME, "infected")
    s.discards(ME, "clean")
    s[ME].oxygen = 1
    use("decontamination_room")
    assert "do:decontaminate" not in s.legal
    s[ME].oxygen = 2
    s.play("do:decontaminate")
    assert (s[ME].oxygen, s[ME].contamination, s.hand_of(ME)) == (0, 0, [])


@covers("room:life_support_control_a", "R-ROOM-16")
def test_control_a(s, use):
    s.room("a4", fire=True)
    use("life_support_control_a", "do:toggle_life_support", "do:put_out_any_fire")
    assert (s.facility.life_support, s.at("a4").fire) == (("b", "c"), False)


@covers("room:surgery_room", "R-ROOM-17", "R-CONT-3")
def test_surgery(s, use):
    s.wound(ME, "leg")
    use("surgery_room", "do:treat_wound")
    assert "do:operate" not in s.legal
    s[ME].larva = True
    s.deck(ME, "infected", "clean")
    s.play("do:operate")
    sheet = s.sheet(ME)
    assert (sheet.larva, sheet.serious_wounds, sheet.known_clean) == (False, (), 1)
    assert (sheet.contamination, sheet.deck_size) == (1, 11)


@covers("room:drilling_station", "R-ROOM-18", "R-CORR-6")
def test_drilling_starts_from_the_robot(s, use):
    s.robot("medical", "a6")
    use("drilling_station", "do:drill")
    assert s.offered("exit:") == ["ne", "e", "se", "sw"]
    s.act("exit:e", corridor="402")
    assert (s.at("a6-b5").unexplored, s.doors("a6-b5")) == (True, {"a6": "open"})


@covers("room:life_support_control_b", "R-ROOM-20", "R-LAND-1", "R-INFO-2")
def test_only_the_last_to_set_the_anti_aircraft_knows_it(s, use):
    use(
        "life_support_control_b",
        "do:toggle_life_support",
        "do:set_anti_aircraft",
        "anti_aircraft:inactive",
    )
    assert [s.view(role).facility.anti_aircraft_active for role in s.roles] == [False, None]
    s.pass_turn()
    s.put(MEDIC, "a5")
    s.play("do:set_anti_aircraft", "anti_aircraft:active")
    assert [s.view(role).facility.anti_aircraft_active for role in s.roles] == [None, True]
    s.land()
    assert ("do:set_anti_aircraft" in s.legal, s.facility.life_support) == (False, ("a", "c"))


@covers("room:server_room", "R-ROOM-21", "room:cooling_system", "R-ROOM-22", "R-AUTO-1")
def test_the_server_gives_one_data_token_and_works_other_computers(s, use):
    s.room("a3", "cooling_system")
    s.intruder("adult", "a3")
    s.room("a6", "life_support_control_a", malfunction=True)
    use("server_room", "do:take_data", "do:work_remotely")
    assert (s[ME].data, s.facility.autodestruction) == (True, 6)
    s.hand(ME, "search", "rest")
    assert not {"do:take_data", "do:work_remotely"} & set(s.legal)


@covers("room:life_support_control_c", "R-ROOM-23", "R-MAP-6")
def test_control_c_activates_an_undiscovered_hibernatorium(s, use):
    use("life_support_control_c", "do:activate_hibernatorium", "do:toggle_life_support")
    assert ("hibernatorium_active" in s.view(ME).conditions_met, s.facility.life_support) == (
        True,
        ("a", "b"),
    )


@covers("room:reactor", "R-ROOM-24", "R-OXY-5")
def test_the_shutdown_is_for_good(s, use):
    s.g.autodestruction, s.g.anti_aircraft, s.g.hibernatorium_active = 6, True, True
    use("reactor", "do:shut_down")
    assert (s.facility.life_support, s.facility.autodestruction) == ((), None)
    for room, tile in (("a3", "life_support_control_b"), ("a6", "cooling_system")):
        s.put(ME, room, tile)
        assert s.offered("do:") == ["move", "move_cautiously", "secure"]
    s.g.round = 9
    s.cleanup()
    assert (s.facility.lander, s.facility.hibernatorium_active) == ("landed", True)


@covers("room:nest", "R-ROOM-26", "item:egg")
def test_the_nest_is_destroyed_with_its_last_egg(s, use):
    s.g.eggs = 2
    use("nest", "do:take_egg", "do:destroy_egg", noise=["4", "2"])
    assert (s.items_of(ME), s.noisy()) == (["assault_rifle", "egg"], ["a4-a5"])
    s.hand(ME, "search", "rest", "demolition")
    assert ("nest_destroyed" in s.view(ME).conditions_met, s.offered("card:")) == (True, [])
    assert s.offered("do:") == ["move", "move_cautiously"]


@covers("R-ROBOT-2", "R-ROBOT-4")
@pytest.mark.parametrize(
    ("room", "data", "action", "cost"),
    [
        ("a4", False, "robot", 1),
        ("a5", False, "robot_remotely", 2),
        ("a5", True, "robot", 1),
        ("a3", True, None, 0),
    ],
)
def test_what_an_activation_costs(s, room, data, action, cost):
    s.robot("securing")
    s.room("a5", "alarm_room", malfunction=True)
    s.put(ME, room)
    s[ME].data = data
    assert [name for name in s.offered("do:") if "robot" in name] == [action] * bool(cost)
    s.play(*[f"do:{action}", "do:secure"] * bool(cost))
    assert s[ME].hand_size == 5 - cost
    s.g.robot_broken = True
    assert s.offered("do:robot") == []


@covers("R-ROBOT-3")
@pytest.mark.parametrize(
    ("card", "moves"),
    [
        ("exploration", 2),
        ("medical", 2),
        ("military", 1),
        ("securing", 3),
        ("server", 3),
        ("technical", 2),
    ],
)
def test_how_far_each_robot_moves(s, card, moves):
    s.room("a5", "reactor")
    s.path("a4", "a5", "b4", "c4")
    s.room("a3")
    s.door("a3-a4")
    s.intruder("adult", "a5")
    s.robot(card)
    s.play(
        "do:robot", *["do:drive"] * (card in ("exploration", "securing")), *["exit:e"] * (moves - 1)
    )
    assert (s.view(ME).robot.room, s.decision) == (["a5", "b4", "c4"][moves - 1], "act")
    assert "robot_was_in_reactor" in s.view(ME).conditions_met


@covers("robot:exploration", "R-EXPL-3")
def test_the_exploration_robot_enters_the_new_room(s):
    s.robot("exploration")
    s.act("do:robot", "exit:e", exploration="x12")
    assert (s.view(ME).robot.room, s.where(ME), s.g.figures) == ("a5", "a4", 0)


@covers("robot:medical")
def test_the_medical_robot_treats_whoever_is_with_it(s):
    s.robot("medical")
    s.put(ME, "a5", "alarm_room")
    s.wound(MEDIC, "leg")
    s.damage(ME, 2)
    s.play(
        "do:robot_remotely",
        "do:treat_wound",
        "yes",
        "do:robot_remotely",
        "do:heal",
        "yes",
        "health:2",
    )
    assert (s[MEDIC].damage, s[ME].damage) == (1, 2)


@covers("robot:military")
def test_the_military_robot_breaks_on_the_special(s):
    s.robot("military")
    s.intruder("drone", "a4-a5")
    s.act("do:robot", "intruder:drone_0", burst="4")
    assert s.view(ME).robot[2:] == (True, ("ammo", "oxygen"))


@covers("robot:securing")
def test_the_securing_robot_works_doors(s):
    s.robot("securing")
    s.door("a5-a4", "open")
    s.play("do:robot", "do:work_door")
    assert s.doors("a4-a5") == {"a5": "closed"}


@covers("robot:server", "robot:technical", "R-ROBOT-5")
def test_the_server_and_technical_robots(s):
    s.put(ME, "a5", "server_room", malfunction=True, fire=True)
    s.g.tireless = True
    s.robot("server", "a5")
    s.play("do:robot", "do:use_room")
    s.robot("technical", "a5")
    s.play("do:robot", "do:repair", "do:robot", "do:put_out_fire")
    assert (s[ME].data, s.at("a5").malfunction, s.at("a5").fire) == (True, False, False)
