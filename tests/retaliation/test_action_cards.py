"""Every Action card but the Commands."""

import pytest

covers = pytest.mark.covers
ME, MEDIC = "recon", "medical_support"


@pytest.fixture
def holding(scene):
    """A scene whose first Character holds the card, and Search and Rest to pay with."""

    def make(role, card, other="officer"):
        s = scene(role, other)
        s.hand(role, *dict.fromkeys([card, "search", "rest"]))
        return s

    return make


@covers("card:search", "R-ITEM-3", "R-INFO-2", "R-ROOM-1")
def test_search_draws_by_the_icons_and_the_rest_go_underneath(s):
    assert "card:search" not in s.legal
    s.put(ME, "a5", "supply_room", malfunction=True)
    s.act("card:search", red="flashbang", yellow="tools", green="stimulants")
    assert s.legal == ["no", "item:flashbang", "item:tools", "item:stimulants"]
    s.play("item:tools")
    mine, theirs = s.view(ME), s.view(MEDIC)
    assert (mine.piles["red"].underneath, theirs.piles["red"].underneath) == (
        ("flashbang",),
        (None,),
    )
    assert (theirs.characters[0].unknown_items, s.items_of(ME)[0]) == (("yellow",), "tools")
    assert (mine.me.discards, s.offered("do:find")) == (("search",), [])


@covers("card:rest", "R-CONT-2")
@pytest.mark.parametrize("infected", [0, 2])
def test_rest_removes_the_clean_cards(s, infected):
    assert "card:rest" not in s.legal
    s.hand(ME, "rest", "clean", *["infected"] * infected)
    s.play("card:rest")
    sheet = s.view(MEDIC).characters[0]
    assert (sheet.larva, sheet.contamination, sheet.known_infected) == (
        infected > 0,
        infected,
        infected,
    )
    assert (sheet.hand_size, s.view(ME).piles["contamination"].size) == (0, 26 - infected)


@covers("card:demolition", "R-DOOR-1", "R-DOOR-5", "R-GEN-6")
def test_demolition_destroys_the_nearer_door_or_breaks_the_room(s):
    s.room("a4", malfunction=True)
    s.door("a4-a3", "open")
    assert "card:demolition" not in s.legal
    s.door("a4-a5")
    s.door("a5-a4")
    s.play("card:demolition")
    assert s.doors("a4-a5") == {"a4": "destroyed", "a5": "closed"}
    s.g.malfunction = 0
    s.hand(ME, "demolition")
    s.play("card:demolition", "do:sabotage")
    assert s.at("a4").malfunction


@covers("card:repairs", "card:fast_repairs", "R-MALF-3", "R-GEN-5", "R-OOT-10")
@pytest.mark.parametrize(
    ("role", "card", "left"), [(ME, "repairs", 1), ("combat_engineer", "fast_repairs", 2)]
)
def test_repairs_mend_the_room_the_robot_or_a_willing_players_item(holding, role, card, left):
    s = holding(role, card)
    s.room("a4", malfunction=True)
    s.robot("medical")
    s.g.robot_broken = True
    s.break_item("sawed_off_shotgun")
    s.play(f"card:{card}")
    assert s.legal == ["item:sawed_off_shotgun", "robot", "here"]
    s.play("item:sawed_off_shotgun", "no", "robot")
    assert (s.g.robot_broken, s.at("a4").malfunction, s[role].hand_size) == (False, True, left)
    s.hand(role, card, "search")
    s.play(f"card:{card}", "item:sawed_off_shotgun", "yes")
    assert s.broken("officer") == []


@covers("card:repairs", "R-DOOR-1", "R-DOOR-2")
def test_a_door_is_worked_only_in_its_slot_and_while_tokens_last(s):
    s.door("a4-a3", "destroyed")
    s.door("a5-a4", "open")
    s.door("a4-a6", has_slot=False)
    s.play("card:repairs")
    assert s.offered("exit:") == ["e", "se"]
    s.play("exit:se")
    assert s.doors("a4-a6") == {}
    s.hand(ME, "repairs")
    kept, s.g.destroyed_doors = s.g.destroyed_doors, (2**14 - 1, 0)
    assert "card:repairs" not in s.legal
    s.g.destroyed_doors = kept
    s.play("card:repairs")
    assert s.doors("a4-a5") == {"a5": "closed"}


@covers("card:secure", "card:fast_secure", "card:basic_secure", "R-CORR-5")
@pytest.mark.parametrize(
    ("role", "card", "costs"),
    [
        (ME, "secure", (0, 1)),
        ("combat_engineer", "fast_secure", (0, 0)),
        ("contractor", "basic_secure", (1, 1)),
    ],
)
def test_the_secure_cards(holding, role, card, costs):
    s = holding(role, card)
    s.play(f"card:{card}")
    assert (s.at("a4").secure, s[role].hand_size) == (2, 2 - costs[0])
    s.hand(role, card, "search", "rest")
    s.put("officer", "a5")
    s.robot("medical", "a3")
    s.corridor("a4-a5", noise=True)
    s.door("a5-a4")
    s.play(f"card:{card}", "do:reinforce")
    assert s.offered("exit:") == ["ne", "e"]
    s.play("exit:e")
    assert (s.at("a4-a5").values, s.noisy(), s[role].hand_size) == ((), [], 2 - costs[1])


@covers("card:computer_skills")
def test_computer_skills_use_the_room_or_work_any_door(holding):
    s = holding("contractor", "computer_skills")
    s.door("a4-a3", "open")
    assert "card:computer_skills" not in s.legal
    s.put("contractor", "a5", "server_room")
    s.play("card:computer_skills", "do:use_room")
    assert (s["contractor"].data, s["contractor"].hand_size) == (True, 2)
    s["contractor"].data = False
    s.room("a5", malfunction=True)
    s.hand("contractor", "computer_skills")
    s.play("card:computer_skills")
    assert s.doors("a3-a4") == {"a4": "closed"}


@covers("card:scouting")
def test_scouting_moves_cautiously_or_explores_and_searches_even_in_combat(holding):
    s = holding(ME, "scouting")
    s.room("a5")
    s.act("card:scouting", "do:move_cautiously", noise="4")
    assert (s.where(ME), s.at("a5").secure, s[ME].hand_size) == ("a5", 1, 2)
    s.corridor("a5-b4")
    s.hand(ME, "scouting")
    s.next_tokens("adult")
    s.act("card:scouting", "do:explore", exploration="x9", attack="a9")
    assert (s.where(ME), s.intruders("b4"), s.decision) == ("b4", ["adult"], "keep_item")


@covers("card:shoot_first", "R-ATK-3")
def test_shoot_first_may_kill_an_attacker_before_it_strikes(holding):
    s = holding(ME, "shoot_first")
    s.room("a5")
    s.intruder("adult", "a3-a4")
    s.next_tokens("drone")
    s.play("card:shoot_first")
    assert s.offered("exit:") == ["e", "se"]
    s.act("exit:e", "no", noise="hazard")
    assert s.legal == ["no", "intruder:drone_0"]
    s.act("intruder:drone_0", shoot="critical")
    assert (s.intruders("a5"), s.view(ME).piles["attack"].size, s.decision) == ([], 20, "act")


@covers("card:shoot_first")
def test_shoot_first_has_one_shot(holding):
    s = holding(ME, "shoot_first")
    s.intruder("adult", "a5")
    s.intruder("adult", "a3-a4")
    s.act("card:shoot_first", "exit:e", "exit:ne", "intruder:adult_0", burst="1", noise="4")
    assert (s.intruders("a3-a4"), s.where(ME), s.decision) == ([], "a5", "act")


@covers("card:sprint", "R-OXY-2")
@pytest.mark.parametrize(("oxygen", "room"), [(1, "b4"), (0, "a5")])
def test_sprint_buys_a_second_move_even_from_combat(holding, oxygen, room):
    s = holding(ME, "sprint")
    s.path("a4", "a5", "b4")
    s.intruder("adult", "a5")
    s[ME].oxygen = oxygen
    s.act("card:sprint", "exit:e", noise="4")
    if oxygen:
        s.act("yes", "exit:e", attack="a9", noise="4")
    assert (s.where(ME), s[ME].oxygen, s.facility.actions_left) == (room, 0, 1)


@covers("card:taking_aim")
def test_taking_aim_throws_again_and_the_first_face_does_nothing(holding):
    s = holding(ME, "taking_aim")
    s.intruder("adult", "a4", 1)
    s.act("card:taking_aim", shoot="ammo")
    assert s.view(ME).question.face == "ammo"
    s.act("yes", shoot="2")
    assert (s.intruders("a4"), s.tokens_of(ME, "assault_rifle")) == ([], ["ammo"])
    s.hand(ME, "taking_aim")
    s.intruder("drone", "a4-a5")
    s.act("card:taking_aim", "yes", "intruder:drone_0", burst=["1", "2"])
    assert s.intruders("a4-a5") == []


GUNNER = "heavy_gun_operator"


@covers("card:breakthrough")
def test_breakthrough_bursts_and_walks_through(holding):
    s = holding(GUNNER, "breakthrough")
    assert "card:breakthrough" not in s.legal
    s.room("a5")
    s.intruder("adult", "a4-a5", number=3)
    s.act("card:breakthrough", "intruder:adult_0", "intruder:adult_0", burst="1", noise="4")
    assert (s.where(GUNNER), s.intruders("a4-a5"), s.attacks()) == ("a5", ["adult"], [])


@covers("card:continuous_fire")
def test_continuous_fire_buys_hits_with_cards(holding):
    s = holding(GUNNER, "continuous_fire")
    s.intruder("drone", "a4-a5", number=2)
    s.play("card:continuous_fire", "card:search", "card:rest", "intruder:drone_0")
    assert (s.tokens_of(GUNNER, "bf_gun"), s.legal) == (["ammo", "ammo"], ["no", "yes"])
    s.act("yes", "intruder:drone_0", burst="1")
    assert (s.intruders("a4-a5"), s.hand_of(GUNNER)) == ([], [])


@covers("card:fast_reload")
@pytest.mark.parametrize(
    ("load_first", "left"), [("yes", ["ammo", "half_ammo"]), ("no", ["ammo", "ammo"])]
)
def test_fast_reload_in_either_order(holding, load_first, left):
    s = holding(GUNNER, "fast_reload")
    s.intruder("adult", "a4-a5")
    assert "card:fast_reload" not in s.legal
    s.tokens(GUNNER, "ammo")
    s.tokens(GUNNER, "ammo", "half_ammo", on="bf_gun")
    s.act("card:fast_reload", load_first, "intruder:adult_0", burst="1")
    assert (s.tokens_of(GUNNER, "bf_gun"), s.tokens_of(GUNNER)) == (left, [])


@covers("card:forcing_fire", "R-REPEL-1")
def test_forcing_fire_repels_all(holding):
    s = holding(GUNNER, "forcing_fire")
    s.intruder("adult", "a4", 2, number=2)
    s.play("card:forcing_fire", "exit:e", "exit:se")
    assert (s.hits("a4-a5"), s.hits("a4-a6")) == ([0], [0])
    assert s.tokens_of(GUNNER, "bf_gun") == ["ammo", "half_ammo"]


ENGINEER = "combat_engineer"


@covers("card:explosives", "R-CORR-6")
def test_explosives_give_a_grenade_or_spend_one_on_a_corridor(holding):
    s = holding(ENGINEER, "explosives")
    assert "card:explosives" not in s.legal
    s.room("a3")
    s.put(ENGINEER, "a5", "alarm_room")
    assert "card:explosives" not in s.legal
    s.put(ENGINEER, "a6", "pressure_control")
    s.play("card:explosives")
    s.hand(ENGINEER, "explosives")
    s.act("card:explosives", "do:drill", corridor="401")
    assert (s.doors("a5-a6"), s.at("a5-a6").noise, s.tokens_of(ENGINEER)) == (
        {"a6": "open"},
        False,
        [],
    )


@covers("card:pyrotechnics", "R-FIGHT-8")
def test_pyrotechnics_put_out_a_fire_or_clear_a_corridor(holding):
    s = holding(ENGINEER, "pyrotechnics")
    s.room("a4", fire=True)
    s.intruder("drone", "a4-a5", number=6)
    s.play("card:pyrotechnics")
    s.tokens(ENGINEER, "grenade")
    s.hand(ENGINEER, "pyrotechnics")
    s.play("card:pyrotechnics")
    assert (s.at("a4").fire, s.intruders("a4-a5"), s.tokens_of(ENGINEER)) == (False, [], [])


@covers("card:tactical_retreat", "R-MOVE-4", "R-MOVE-6", "R-OOT-8")
@pytest.mark.parametrize(("answer", "room"), [("yes", "a5"), ("no", "a4")])
def test_tactical_retreat_with_a_willing_companion(holding, answer, room):
    s = holding(ENGINEER, "tactical_retreat")
    s.room("a5")
    s.intruder("adult", "a4")
    s.next_tokens("adult")
    s.act("card:tactical_retreat", "exit:e", "seat:+1", answer, noise="hazard", attack="a11")
    assert (s.where("officer"), s.attacks()) == (room, [f"adult attacks {ENGINEER}"])
    assert (s[ENGINEER].hand_size, s.tokens_of(ENGINEER, "automatic_shotgun")) == (1, ["half_ammo"])


@covers("card:combat_drugs")
def test_combat_drugs_top_a_hand_up_to_three(holding):
    s = holding(MEDIC, "combat_drugs")
    assert "card:combat_drugs" not in s.legal
    s.tokens(MEDIC, "medpack")
    s.hand("officer")
    s.play("card:combat_drugs")
    assert s.legal == ["seat:self", "seat:+1"]
    s.play("seat:+1")
    assert (s["officer"].hand_size, s.tokens_of(MEDIC)) == (3, [])


@covers("card:field_surgery")
@pytest.mark.parametrize(("payment", "cards"), [("no", 1), ("token:belt.medpack", 0)])
def test_field_surgery_contaminates_unless_a_medpack_is_paid(holding, payment, cards):
    s = holding(MEDIC, "field_surgery")
    s.tokens(MEDIC, "medpack")
    s.wound("officer", "eyes", "leg")
    s.play("card:field_surgery", "yes")
    assert s.decider == "officer"
    s.play("wound:leg", payment)
    assert (s.sheet("officer").serious_wounds, s["officer"].contamination) == (("eyes",), cards)
    assert (s[MEDIC].hand_size, len(s.tokens_of(MEDIC))) == (1, cards)


@covers("card:first_aid")
def test_first_aid(holding):
    s = holding(MEDIC, "first_aid")
    s.damage(MEDIC, 2)
    s.play("card:first_aid")
    s.put(MEDIC, "a5", "shelter")
    s.hand(MEDIC, "first_aid")
    s.play("card:first_aid", "do:gain_medpack")
    assert (s[MEDIC].damage, s.tokens_of(MEDIC)) == (1, ["medpack"])


@covers("card:hippocratic_oath")
def test_the_oath_needs_a_wounded_companion(holding):
    s = holding(MEDIC, "hippocratic_oath")
    s.intruder("adult", "a4")
    s.wound(MEDIC, "leg")
    assert "card:hippocratic_oath" not in s.legal
    s.wound("officer", "leg")
    s.act("card:hippocratic_oath", "item:carbine", shoot="3")
    assert s.intruders("a4") == []


@covers("card:weak_spot", "R-QUEEN-3")
def test_weak_spot_stops_if_its_hit_was_enough(holding):
    s = holding("contractor", "weak_spot")
    s.intruder("adult", "a4")
    s.act("card:weak_spot", "do:melee", shoot="2")
    s.intruder("queen", "a4", 4)
    s.hand("contractor", "weak_spot")
    s.act("card:weak_spot", queen="q3")
    assert (s.intruders("a4"), s["contractor"].contamination) == ([], 1)


@covers("card:always_prepared")
def test_always_prepared_uses_a_room_in_combat_or_finds_an_item(holding):
    s = holding("contractor", "always_prepared")
    s.put("contractor", "a5", "server_room")
    s.intruder("adult", "a5", number=2)
    s.act("card:always_prepared", "do:use_room", attack=["a11", "a12"])
    assert (s["contractor"].data, s["contractor"].damage) == (True, 3)
    s.hand("contractor", "always_prepared", "search")
    s.act("card:always_prepared", "deck:yellow", "item:tools", yellow=["tools", "phosphates"])
    assert (s.items_of("contractor")[0], s.hand_of("contractor")) == ("tools", [])


@covers("card:duck_and_cover", "R-MOVE-4", "R-MOVE-3")
def test_duck_and_cover_prevents_one_of_the_three(holding):
    s = holding("contractor", "duck_and_cover")
    s.room("a5")
    s.intruder("adult", "a4", number=4)
    s.act("card:duck_and_cover", "exit:e", "no", "yes", attack=["a11", "a12"], noise="4")
    assert (s["contractor"].damage, s["contractor"].hand_size, s.where("contractor")) == (
        3,
        1,
        "a5",
    )


@covers("card:move_quietly")
def test_move_quietly_makes_no_roll(holding):
    s = holding("contractor", "move_quietly")
    assert "card:move_quietly" not in s.legal
    s.room("a5")
    s.play("card:move_quietly")
    assert s.where("contractor") == "a5"
