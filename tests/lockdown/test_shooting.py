"""Shoot, the Weapons, and the Weaknesses that bear on a shot."""

import pytest
from support.fights import TOUGH, arm, exploit, harm

from nemesis_env.lockdown.rules.items import set_ammo

covers = pytest.mark.covers


def shoot(s, species, face, injuries, *answers):
    """The Sentry shoots a new Intruder in Room 4, which must take so many Injuries."""
    s.intruder(species, 4)
    s.script(**{"advantage" if s.g.lit else "combat": face})
    s.script(attack=TOUGH[species] if injuries else [])
    s.play("do:shoot")
    s.play(*answers)
    assert s.decision == "act"
    assert s.intruders_in(4) == [(species, injuries)]


@pytest.fixture
def s(scene):
    """The Sentry holds a Prototype Rifle, whose rule touches only the double hit."""
    s = scene("sentry", "survivor")
    arm(s, "sentry", "prototype_rifle")
    return s


@covers("L-SHOOT-1", "L-SHOOT-4")
def test_a_shot_costs_a_card_and_an_ammo_and_draws_no_noise_or_attack(s):
    shoot(s, "adult", "hit1", 1)
    assert s.sheet("sentry").items[0].ammo == 2
    assert len(s.hand_of("sentry")) == 4
    assert (s.g.noise, harm(s, "sentry")) == (0, (0, 0, 0))


@covers("L-SHOOT-1")
def test_a_shot_needs_a_loaded_weapon_and_an_intruder_in_the_room(s):
    s.intruder("adult", 3)
    assert "do:shoot" not in s.legal
    s.intruder("adult", 4)
    assert "do:shoot" in s.legal
    s.disarm("sentry")
    s.give("sentry", "pistol", ammo=0)
    s.give("sentry", "probe_arm")
    assert "do:shoot" not in s.legal


@covers("L-SHOOT-1")
def test_the_shooter_picks_the_weapon_and_the_target(s):
    s.give("sentry", "pistol")
    s.intruder("adult", 4)
    s.intruder("creeper", 4)
    s.script(advantage="hit1", attack="cut [5]")
    s.play("do:shoot")
    assert set(s.legal) == {"item:prototype_rifle", "item:pistol"}
    s.play("item:pistol")
    assert s.legal == ["intruder:adult", "intruder:creeper"]
    s.play("intruder:creeper")
    assert s.intruders_in(4) == [("adult", 0), ("creeper", 1)]
    assert {i.id: i.ammo for i in s.sheet("sentry").items} == {"prototype_rifle": 3, "pistol": 2}


@covers("L-SHOOT-1")
def test_a_staircase_uses_the_combat_die_whatever_the_power(s):
    s.put("sentry", 6)
    s.intruder("larva", 6)
    s.script(combat="creeper")
    s.play("do:shoot")
    assert s.intruders_in(6) == []


@covers("L-SHOOT-2")
@pytest.mark.parametrize(
    ("face", "by_species"),
    [
        ("blank", (0, 0, 0, 0)),
        ("creeper", (1, 0, 0, 0)),
        ("adult", (1, 1, 0, 0)),
        ("hit1", (1, 1, 1, 1)),
        ("hit2", (2, 2, 2, 2)),
    ],
)
def test_the_faces_of_the_combat_die(scene, face, by_species):
    for species, injuries in zip(TOUGH, by_species, strict=True):
        s = scene("sentry", "survivor")
        arm(s, "sentry", "smart_gun")
        s.power()
        shoot(s, species, face, injuries)


@covers("L-SHOOT-2", "L-SHOOT-3")
@pytest.mark.parametrize(
    ("face", "answer", "injuries", "cards_left"),
    [
        ("adv_pay", "no", 0, 2),
        ("adv_pay", "card:rest", 1, 1),
        ("adv_hit", "no", 1, 2),
        ("adv_hit", "card:rest", 2, 1),
    ],
)
def test_a_card_buys_an_injury_on_the_special_faces(s, face, answer, injuries, cards_left):
    s.hand("sentry", "search", "rest", "clean")
    shoot(s, "queen", face, injuries, answer)
    assert len(s.hand_of("sentry")) == cards_left


@covers("L-SHOOT-3")
def test_contamination_cannot_buy_an_injury(s):
    s.hand("sentry", "search", "clean")
    shoot(s, "queen", "adv_pay", 0)


@covers("item:smg", "L-SHOOT-3")
@pytest.mark.parametrize("lit", [True, False])
def test_the_smg_rerolls_either_die_once_for_an_ammo(s, lit):
    smg = arm(s, "sentry", "smg")
    s.power(*["S-01"] * lit)
    shoot(s, "adult", ["hit2", "blank"], 0, "yes")
    assert s.g.ammo[smg] == 3


@covers("item:smg", "L-SHOOT-3")
def test_the_card_is_paid_after_the_reroll(s):
    arm(s, "sentry", "smg")
    shoot(s, "adult", ["blank", "adv_hit"], 2, "yes", "card:rest")


@covers("item:smg")
@pytest.mark.parametrize(("ammo", "answers"), [(2, ["no"]), (1, [])])
def test_the_smg_keeps_its_roll_when_told_to_or_out_of_ammo(s, ammo, answers):
    s.disarm("sentry")
    smg = s.give("sentry", "smg", ammo=ammo)
    shoot(s, "adult", "hit1", 1, *answers)
    assert s.g.ammo[smg] == ammo - 1


@covers("item:prototype_pistol")
def test_the_prototype_pistol_rerolls_once_for_nothing(s):
    s.disarm("sentry")
    s.give("sentry", "prototype_pistol", ammo=1)
    shoot(s, "adult", ["blank", "hit2"], 2, "yes")
    assert s.sheet("sentry").items[0].ammo == 0


@covers("item:prototype_rifle")
@pytest.mark.parametrize(
    ("ammo", "answers", "injuries", "left"), [(3, ["yes"], 3, 1), (3, ["no"], 2, 2), (1, [], 2, 0)]
)
def test_the_prototype_rifle_may_spend_an_ammo_on_a_double_hit(s, ammo, answers, injuries, left):
    (rifle,) = s["sentry"].items
    set_ammo(s.g, rifle, ammo)
    shoot(s, "queen", "hit2", injuries, *answers)
    assert not s.at(4).fire
    assert s.g.ammo[rifle] == left


@covers("item:smart_gun")
@pytest.mark.parametrize(("face", "injuries"), [("adv_pay", 1), ("adv_hit", 2), ("hit1", 1)])
def test_the_smart_gun_gets_the_better_result_with_no_card(s, face, injuries):
    arm(s, "sentry", "smart_gun")
    shoot(s, "queen", face, injuries)
    assert len(s.hand_of("sentry")) == 4


@covers("item:nailgun", "item:pistol", "L-SHOOT-3")
@pytest.mark.parametrize("weapon", ["nailgun", "pistol"])
@pytest.mark.parametrize(
    ("face", "answers", "injuries"), [("hit2", [], 1), ("adv_hit", ["card:rest"], 2)]
)
def test_small_arms_deal_one_injury_on_a_double_hit(s, weapon, face, answers, injuries):
    arm(s, "sentry", weapon)
    shoot(s, "queen", face, injuries, *answers)


@covers("item:assault_rifle")
@pytest.mark.parametrize(
    ("face", "answers", "injuries"),
    [("blank", [], 0), ("adult", [], 0), ("adv_pay", ["no"], 0), ("hit1", [], 2), ("hit2", [], 3)],
)
def test_the_assault_rifle_adds_one_to_a_shot_that_injures(s, face, answers, injuries):
    arm(s, "sentry", "assault_rifle")
    shoot(s, "queen", face, injuries, *answers)


@covers("item:prototype_shotgun", "L-SHOOT-3")
@pytest.mark.parametrize(
    ("face", "answers", "injuries"),
    [
        ("blank", [], 0),
        ("adult", [], 1),
        ("hit1", [], 2),
        ("hit2", [], 3),
        ("adv_pay", ["no"], 1),
        ("adv_hit", ["no"], 1),
        ("adv_hit", ["card:rest"], 2),
    ],
)
def test_the_prototype_shotgun_misses_only_on_a_blank(s, face, answers, injuries):
    arm(s, "sentry", "prototype_shotgun")
    shoot(s, "queen", face, injuries, *answers)


@covers("item:flamethrower", "L-SHOOT-3")
@pytest.mark.parametrize(
    ("face", "answers", "injuries", "fire"),
    [
        ("blank", [], 0, False),
        ("adult", [], 1, False),
        ("hit1", [], 1, False),
        ("hit2", [], 2, True),
        ("adv_pay", ["no"], 1, False),
        ("adv_hit", ["card:rest"], 2, False),
    ],
)
def test_the_flamethrower_starts_a_fire_on_a_double_hit(s, face, answers, injuries, fire):
    arm(s, "sentry", "flamethrower")
    shoot(s, "queen", face, injuries, *answers)
    assert s.at(4).fire == fire


@covers("weakness:vital_spots")
@pytest.mark.parametrize(
    ("weapon", "species", "face", "injuries"),
    [
        ("pistol", "adult", "blank", 1),
        ("prototype_shotgun", "adult", "blank", 2),
        ("pistol", "adult", "creeper", 0),
        ("pistol", "creeper", "blank", 0),
        ("pistol", "breeder", "blank", 0),
    ],
)
def test_vital_spots_turns_a_blank_against_an_adult_into_a_hit(s, weapon, species, face, injuries):
    arm(s, "sentry", weapon)
    exploit(s, "sentry", "vital_spots")
    s.power()
    shoot(s, species, face, injuries)


@covers("weakness:energy_weakness", "weakness:fire_weakness")
@pytest.mark.parametrize(
    ("weakness", "weapon", "face", "injuries"),
    [
        ("energy_weakness", "pistol", "hit1", 2),
        ("energy_weakness", "pistol", "blank", 0),
        ("energy_weakness", "assault_rifle", "hit1", 3),
        ("energy_weakness", "nailgun", "hit1", 1),
        ("energy_weakness", "flamethrower", "hit1", 1),
        ("fire_weakness", "flamethrower", "adult", 2),
        ("fire_weakness", "flamethrower", "blank", 0),
        ("fire_weakness", "pistol", "hit1", 1),
    ],
)
def test_a_weakness_adds_an_injury_to_its_own_sort_of_weapon(s, weakness, weapon, face, injuries):
    arm(s, "sentry", weapon)
    exploit(s, "sentry", weakness)
    shoot(s, "queen", face, injuries)


@covers("weakness:energy_weakness")
def test_a_weakness_needs_the_shooters_own_knowledge(s):
    exploit(s, "survivor", "energy_weakness")
    s["sentry"].knowledge = 2
    shoot(s, "queen", "hit1", 1)


@covers("weakness:fire_weakness")
def test_fire_weakness_adds_to_a_thermite_charge(s):
    exploit(s, "sentry", "fire_weakness")
    s.give("sentry", "thermite_charge")
    s.intruder("adult", 6)
    s.script(attack="cut [5]")
    s.play("item:thermite_charge", "exit:1")
    assert s.intruders_in(6) == [("adult", 2)]


@covers("wound:eyes")
@pytest.mark.parametrize(("dressed", "die"), [(False, "combat"), (True, "advantage")])
def test_wounded_eyes_shoot_with_the_combat_die(s, dressed, die):
    s.wound("sentry", "eyes", dressed=dressed)
    s.intruder("larva", 4)
    s.script(**{die: "hit1"})
    s.play("do:shoot")
    assert s.intruders_in(4) == []
