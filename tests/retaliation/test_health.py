"""Serious Wounds, Armor and death."""

import pytest

covers = pytest.mark.covers
ME, MEDIC = "recon", "medical_support"


@covers("R-HP-3", "R-HP-4", "R-HP-7")
def test_wounds_push_the_marker_and_the_third_kills(scene):
    s = scene(ME, MEDIC, exertion=False)
    s.damage(ME, 4)
    s.give(ME, "tools")
    s.tokens(ME, "oxygen")
    s.attack("adult", ME, "a1", wound="eyes")
    assert s[ME].damage == 4
    s.attack("adult", ME, "a1", wound="eyes")
    assert s[ME].damage == 6
    s.g.wound_deck.discards, s.g.wound_deck.pile = s.g.wound_deck.pile, 0
    s[ME].damage = 5
    s.attack("adult", ME, "a1", wound="leg")
    sheet = s.view(MEDIC).characters[0]
    assert (sheet.status, sheet.room, sheet.items, sheet.belt) == ("dead", None, (), ())
    assert (sheet.contamination, sheet.objectives) == (0, ())
    assert s.view(MEDIC).piles["yellow"].discards == ("tools",)


@covers("R-HP-2", "R-HP-3", "R-HP-4", "item:medical_stapler")
def test_healing_stops_at_a_wound_and_losing_one_leaves_the_marker(s):
    s.wound(ME, "eyes", "leg")
    s.damage(ME, 7)
    s.give(ME, *["medical_stapler"] * 3)
    s.g.tireless = True
    s.play("item:medical_stapler", "do:heal")
    assert s[ME].damage == 6
    s.play("item:medical_stapler", "wound:eyes")
    assert (s[ME].damage, s.sheet(ME).serious_wounds) == (6, ("leg",))
    s.play("item:medical_stapler", "do:heal", "health:1")
    assert s[ME].damage == 5


@covers("R-HP-5", "item:utility_vest")
@pytest.mark.parametrize(("card", "damage", "worn"), [("a11", 5, True), ("a4", 7, False)])
def test_armor_breaks_on_the_way_into_heavily_injured(scene, card, damage, worn):
    s = scene(ME, MEDIC, exertion=False)
    s.give(ME, "utility_vest")
    s.tokens(ME, "grenade", "medpack", on="utility_vest")
    s.damage(ME, 4)
    s.attack("adult", ME, card)
    assert (s[ME].damage, "utility_vest" in s.items_of(ME), bool(s.g.gear.grenades)) == (
        damage,
        worn,
        worn,
    )


@covers("R-HP-6")
@pytest.mark.parametrize("damage", [0, 6])
def test_new_armor_replaces_the_old_but_not_on_the_heavily_injured(s, damage):
    s.give(ME, "utility_vest")
    s.give(MEDIC, *["heavy_armor"] * (not damage))
    s.damage(MEDIC, damage)
    s.play("do:trade", "item:utility_vest", "no", "yes", *["item:heavy_armor"] * (not damage))
    assert s.items_of(MEDIC) == ["utility_vest"] * (not damage) + ["carbine"]


@covers("item:bulletproof_vest")
def test_the_vest_is_used_up_in_place_of_one_wound(scene):
    s = scene("contractor", MEDIC)
    s.attack("drone", "contractor", "a2", wound="eyes")
    assert (s.items_of("contractor"), s["contractor"].damage) == (["handgun"], 3)


@covers("item:heavy_armor", "R-OOT-4")
def test_heavy_armor_may_trade_each_wound_for_health(s):
    s.give(ME, "heavy_armor")
    s.attack("drone", ME, "a2", wound="eyes")
    s.play("item:heavy_armor")
    assert (s[ME].damage, s[ME].wounds) == (2, b"")
    s.play("no")
    assert s[ME].damage == 3


@covers("item:tactical_armor", "item:biohazard_armor")
@pytest.mark.parametrize(
    ("armor", "damage", "cards"), [("tactical_armor", 1, 1), ("biohazard_armor", 3, 0)]
)
def test_armor_that_changes_an_attack(s, armor, damage, cards):
    s.give(ME, armor)
    s.attack("adult", ME, "a3")
    assert (s[ME].damage, s[ME].contamination) == (damage, cards)


@covers("wound:arm", "R-OOT-5")
def test_a_wounded_arm_empties_a_hand(s):
    s.give(ME, "egg")
    s.attack("adult", ME, "a1", wound="arm")
    s.play("item:egg")
    assert s.items_of(ME) == ["assault_rifle"]


@covers("wound:bleeding", "wound:guts", "wound:lungs", "R-ACT-4", "R-HP-4")
@pytest.mark.parametrize(
    ("wounds", "oxygen", "after"),
    [
        (["bleeding", "bleeding"], 7, (7, 7, 0)), (["guts"], 7, (3, 7, 1)),
        (["lungs"], 1, (3, 0, 0)), (["lungs"], 0, (5, 0, 0)), (["lungs", "bleeding"], 2, (7, 1, 0)),
    ],
)  # fmt: skip
def test_wounds_that_ache_on_passing(s, wounds, oxygen, after):
    s.wound(ME, *wounds)
    s[ME].oxygen = oxygen
    s.pass_turn()
    assert (s[ME].damage, s[ME].oxygen, s[ME].contamination) == after


@covers("wound:body")
def test_a_wounded_body_refills_to_four(s):
    s.wound(ME, "body")
    s.hand(ME)
    s.cleanup()
    assert s[ME].hand_size == 4


@covers("wound:eyes")
def test_wounded_eyes_raise_the_number(alone):
    alone.wound(ME, "eyes")
    alone.intruder("adult", "a4", 1)
    alone.act("do:shoot", shoot="2")
    alone.act("do:melee", "do:parry", shoot="3")
    assert alone.hits("a4") == [3]


@covers("wound:hand", "wound:knee", "wound:leg", "R-ACT-3")
@pytest.mark.parametrize(
    ("wound", "action", "combat", "paid"),
    [
        ("hand", "item:flashbang", False, 2), ("knee", "do:move_cautiously", False, 3),
        ("leg", "do:move", True, 2), ("leg", "do:move", False, 1),
        ("leg", "item:flashbang", True, 1),
    ],
)  # fmt: skip
def test_surcharges(s, wound, action, combat, paid):
    s.wound(ME, wound)
    s.give(ME, "flashbang")
    if combat:
        s.intruder("adult", "a4")
    s.play(action)
    assert s[ME].hand_size == 5 - paid


@covers("item:biohazard_armor", "R-HP-5")
def test_biohazard_armor_works_on_the_blow_that_breaks_it(scene):
    s = scene(ME, MEDIC, exertion=False)
    s.give(ME, "biohazard_armor")
    s.damage(ME, 4)
    s.attack("adult", ME, "a3")
    assert (s[ME].damage, s[ME].contamination, s.items_of(ME)) == (7, 0, ["assault_rifle"])
