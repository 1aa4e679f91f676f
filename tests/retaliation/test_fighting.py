"""Shooting, Bursting, Melee and every weapon."""

import pytest

covers = pytest.mark.covers
ME, MEDIC = "recon", "medical_support"


@covers("R-FIGHT-3", "R-FIGHT-7", "R-FIGHT-2", "item:drum_mag_rifle")
@pytest.mark.parametrize(
    ("hits", "face", "left", "half"),
    [
        (0, "critical", [], 0),
        (0, "2", [1], 0),
        (1, "2", [], 0),
        (3, "5", [4], 0),
        (5, "ammo", [6], 1),
    ],
)
def test_a_shot(alone, hits, face, left, half):
    alone.intruder("drone", "a4", hits)
    alone.act("do:shoot", shoot=face)
    assert alone.hits("a4") == left
    assert alone.tokens_of(ME, "drum_mag_rifle") == ["ammo"] * (3 - half) + ["half_ammo"] * half


@covers("R-FIGHT-7", "R-FIGHT-2")
def test_a_larva_dies_of_the_hit_but_the_die_is_still_rolled(alone):
    alone.tokens(ME, "ammo", "half_ammo", on="drum_mag_rifle")
    alone.intruder("larva", "a4")
    alone.intruder("adult", "a4", 1)
    alone.act("do:shoot", "intruder:larva", shoot="ammo")
    assert (alone.intruders("a4"), alone.tokens_of(ME, "drum_mag_rifle")) == (["adult"], ["ammo"])


@covers("R-FIGHT-1", "R-MALF-2")
def test_a_weapon_must_be_ready(s):
    s.intruder("adult", "a4")
    s.tokens(ME, "half_ammo", on="assault_rifle")
    assert "do:shoot" in s.legal
    s.tokens(ME, on="assault_rifle")
    s.give(ME, "sonic_gun")
    assert "do:shoot" in s.legal
    s.break_item("sonic_gun")
    assert "do:shoot" not in s.legal


@covers("R-FIGHT-4", "R-FIGHT-5")
def test_a_burst_spends_ammo_and_its_hits_are_shared_out(s):
    assert "do:burst" not in s.legal
    s.intruder("drone", "a4-a5", number=2)
    s.intruder("adult", "a4-a5", number=2)
    s.act("do:burst", "intruder:drone_0", burst="3")
    assert s.legal == ["done", "intruder:adult_0"]
    s.play("done")
    assert s.intruders("a4-a5") == ["drone", "adult", "adult"]
    assert s.tokens_of(ME, "assault_rifle") == ["half_ammo"]


@covers("R-FIGHT-5")
def test_deaths_come_before_the_queens_card(s):
    s.intruder("queen", "a4-a5", 4)
    s.intruder("adult", "a4-a5")
    s.act("do:burst", "intruder:queen", burst="4")
    assert (s.legal, s.facility.queen_cards) == (["done", "intruder:adult_0"], 12)
    s.act("intruder:adult_0", queen="q3")
    assert s.intruders("a4-a5") == []


@covers("R-FIGHT-6", "R-MALF-2")
def test_melee_contaminates_and_is_answered_unless_a_weapon_takes_it(s):
    s.intruder("adult", "a4")
    s.act("do:melee", "do:parry", shoot="ammo")
    assert (s.broken(ME), s.tokens_of(ME, "assault_rifle")) == (["assault_rifle"], ["ammo"])
    s.act("do:melee", "do:parry", shoot="3")
    assert (s.items_of(ME), s[ME].contamination, s.hits("a4")) == ([], 2, [2])
    s.act("do:melee", "no", shoot="4", attack="a12")
    s.act("do:melee", shoot="4")
    assert (s[MEDIC].damage, s.intruders("a4")) == (2, [])


def kills_by_burst(s, weapon, face, **draws):
    s.arm(ME, weapon)
    s.intruder("adult", "a4-a5", number=6)
    s.act("do:burst", burst=face, **draws)
    while s.decision == "share_hits":
        s.play("intruder:adult_0")
    return 6 - len(s.intruders("a4-a5"))


@covers("item:handgun", "item:hand_cannon", "item:bf_gun", "item:sonic_gun", "R-FIGHT-4")
@pytest.mark.parametrize(
    ("weapon", "face", "kills"),
    [
        ("handgun", "1", 0), ("handgun", "4", 3), ("hand_cannon", "3", 2), ("bf_gun", "1", 2),
        ("bf_gun", "4", 4), ("sonic_gun", "3", 2), ("sonic_gun", "4", 2), ("carbine", "4", 4),
    ],
)  # fmt: skip
def test_weapons_that_change_a_burst(s, weapon, face, kills):
    s.arm(MEDIC)
    assert kills_by_burst(s, weapon, face) == kills
    assert s.broken(ME) == ["bf_gun"] * ((weapon, face) == ("bf_gun", "4"))
    assert s.at("a4").malfunction == ((weapon, face) == ("sonic_gun", "4"))


@covers("item:hand_cannon", "item:submachine_gun", "item:automatic_shotgun", "item:carbine")
@covers("R-FIGHT-10", "R-FIGHT-12")
@pytest.mark.parametrize(
    ("weapon", "face", "left", "ammo"),
    [
        ("hand_cannon", "2", [], "ammo"), ("hand_cannon", "3", [1], "ammo"),
        ("hand_cannon", "ammo", [1], "half_ammo"), ("submachine_gun", "ammo", [], "half_ammo"),
        ("automatic_shotgun", "2", [], "ammo"), ("automatic_shotgun", "3", [2], "ammo"),
        ("automatic_shotgun", "critical", [], "half_ammo"), ("carbine", "2", [2], "ammo"),
    ],
)  # fmt: skip
def test_weapons_that_change_a_shot(s, weapon, face, left, ammo):
    s.arm(MEDIC)
    s.arm(ME, weapon)
    s.intruder("adult", "a4")
    s.act("do:shoot", shoot=face)
    assert (s.hits("a4"), s.tokens_of(ME, weapon)) == (left, [ammo])


@covers("item:assault_rifle", "R-FIGHT-11")
def test_the_last_half_token_buys_one_more_shot(s):
    s.tokens(ME, "half_ammo", on="assault_rifle")
    s.intruder("adult", "a4")
    s.act("do:shoot", "yes", shoot=["5", "5"])
    assert (s.hits("a4"), s.tokens_of(ME, "assault_rifle"), s.decision) == ([2], [], "act")


@covers("item:gatling_gun", "R-FIGHT-11")
def test_the_gatling_gun_bursts_again_for_free_unless_it_broke(s):
    assert kills_by_burst(s, "gatling_gun", "1") == 1
    s.act("yes", "done", burst="1")
    assert (s.tokens_of(ME, "gatling_gun"), s.decision) == (["ammo", "half_ammo"], "act")
    s.act("do:burst", "done", burst="4")
    assert (s.broken(ME), s.decider) == (["gatling_gun"], MEDIC)


@covers("item:sawed_off_shotgun")
def test_the_sawed_off_shotgun_can_repel_an_adult(s):
    s.arm(ME, "sawed_off_shotgun")
    s.intruder("adult", "a4", 3)
    s.intruder("drone", "a4")
    s.play("do:shoot", "intruder:adult_3", "yes", "exit:e")
    assert (s.hits("a4-a5"), s.tokens_of(ME, "sawed_off_shotgun")) == ([0], ["half_ammo"])
    s.act("do:shoot", shoot="2")
    assert s.hits("a4") == [1]


@covers("item:flamethrower", "R-OXY-2")
def test_the_flamethrower_needs_air_and_starts_fires(s):
    s[ME].oxygen = 0
    assert (kills_by_burst(s, "flamethrower", "4"), s.at("a4").fire) == (4, True)
    s.life_support("")
    assert "do:burst" not in s.legal
    s.g.fire, s.g.actions_left, s[ME].oxygen = 0, 2, 3
    s.intruder("adult", "a4")
    s.act("do:shoot", shoot="ammo")
    assert (s[ME].oxygen, s.at("a4").fire) == (2, True)


@covers("item:plasma_gun")
def test_the_plasma_gun_hurts_more_each_time(s):
    s.g.plasma_charge = 1
    kills_by_burst(s, "plasma_gun", "4")
    assert (s[ME].damage, s.facility.plasma_charge) == (2, 2)
    s[ME].damage = 0
    s.intruder("adult", "a4")
    s.act("do:shoot", shoot="ammo")
    assert (s[ME].damage, s.facility.plasma_charge) == (4, 3)


@covers("item:grenade_launcher", "R-FIGHT-9")
def test_the_launcher_may_open_with_grenades_which_need_no_ammo(s):
    s.arm(ME, "grenade_launcher")
    s.intruder("drone", "a4-a5", number=4)
    s.act("do:burst", "gear:grenade", "intruder:drone_0", burst="1")
    assert s.legal == ["done", "gear:grenade", "do:burst"]
    s.act("do:burst", "intruder:drone_0", burst="2")
    s.tokens(ME, "grenade", on="grenade_launcher")
    s.act("do:burst", "intruder:drone_0", "intruder:drone_0", burst="2")
    assert (s.intruders("a4-a5"), s.tokens_of(ME, "grenade_launcher")) == ([], [])


@covers("item:assault_shotgun", "R-OOT-2", "R-FIGHT-12")
@pytest.mark.parametrize(
    ("species", "where", "left"),
    [("adult", "a4", [1]), ("adult", "a4-a5", []), ("drone", "a4-a5", [0])],
)
def test_the_assault_shotgun_stops_an_attack_with_a_hit(s, species, where, left):
    s.give(ME, "assault_shotgun")
    s.room("a5")
    s.intruder(species, where)
    s.act("do:move", "exit:e", "item:assault_shotgun", noise="4")
    assert (s.hits(where), s.tokens_of(ME, "assault_shotgun"), s[ME].damage) == (left, [], 0)


@covers("item:bayonet")
def test_the_bayonet_needs_no_hand_until_it_has_broken(s):
    s.give(ME, "bayonet", "egg")
    s.attack("adult", ME)
    s.play("item:bayonet")
    assert (s.broken(ME), s.legal) == (
        ["bayonet"],
        ["item:bayonet", "item:assault_rifle", "item:egg"],
    )


@covers("item:tactical_hatchet", "R-FIGHT-8")
def test_the_hatchet_kills_without_a_roll(s):
    s.give(ME, "tactical_hatchet")
    s.intruder("drone", "a4")
    s.play("do:melee", "item:tactical_hatchet")
    assert (s.intruders("a4"), s.broken(ME), s[ME].contamination) == ([], ["tactical_hatchet"], 1)


@covers("item:autoloader_belt")
def test_any_weapon_draws_on_the_autoloader(s):
    s.give(ME, "autoloader_belt", "assault_shotgun")
    s.tokens(ME, on="assault_shotgun")
    s.intruder("adult", "a4-a5")
    s.act("do:burst", "item:assault_rifle", "item:autoloader_belt", "done", burst="1")
    assert s.tokens_of(ME, "autoloader_belt") == ["ammo", "half_ammo"]
    s.attack("adult", ME)
    s.play("item:assault_shotgun")
    assert s.tokens_of(ME, "autoloader_belt") == ["ammo"]
