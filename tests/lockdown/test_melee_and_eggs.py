import pytest
from support.fights import TOUGH, arm, exploit, harm, leave_eggs, nest_eggs
from support.scene import corridors

from nemesis_env.lockdown.rules.event_phase import DevelopBag

covers = pytest.mark.covers


@covers("L-MELEE-1", "L-SHOOT-2", "L-SHOOT-4")
@pytest.mark.parametrize(
    ("species", "face", "hit"),
    [
        ("creeper", "blank", False),
        ("creeper", "creeper", True),
        ("adult", "creeper", False),
        ("adult", "adult", True),
        ("breeder", "adult", False),
        ("queen", "hit1", True),
        ("queen", "hit2", True),
    ],
)
def test_melee_contaminates_and_deals_one_injury_or_costs_a_wound(scene, species, face, hit):
    s = scene("survivor", "sentry")
    s.intruder(species, 22)
    s.script(combat=face, **{"attack": TOUGH[species]} if hit else {"wound": "body"})
    s.play("do:melee")
    assert s.intruders_in(22) == [(species, int(hit))]
    assert harm(s, "survivor") == (0, int(not hit), 1)


@covers("L-MELEE-1")
def test_melee_needs_a_target_but_no_free_hand_and_ignores_weapons(scene):
    s = scene("sentry", "survivor")
    arm(s, "sentry", "assault_rifle", "flamethrower")
    assert "do:melee" not in s.legal
    s.intruder("adult", 4)
    s.script(combat="hit2", attack="cut [5]")
    s.play("do:melee")
    assert (s.intruders_in(4), s.at(4).fire) == ([("adult", 1)], False)


@covers("weakness:vital_spots")
def test_vital_spots_saves_a_blank_in_melee(scene):
    s = scene("sentry", "survivor")
    exploit(s, "sentry", "vital_spots")
    s.intruder("adult", 4)
    s.script(combat="blank", attack="cut [5]")
    s.play("do:melee")
    assert (s.intruders_in(4), harm(s, "sentry")) == ([("adult", 1)], (0, 0, 1))


@pytest.fixture
def nest(scene):
    s = scene("sentry", "survivor")
    s.put("sentry", 10, "nest")
    arm(s, "sentry", "smart_gun")
    return s


@covers("L-EGG-2")
@pytest.mark.parametrize(("face", "left"), [("blank", 5), ("creeper", 4), ("hit2", 4)])
def test_melee_on_eggs_is_safe_but_noisy(nest, face, left):
    nest.script(combat=face, noise="1")
    nest.play("do:melee")
    assert (nest_eggs(nest), harm(nest, "sentry")) == (left, (0, 0, 0))
    assert nest.g.noise == corridors((9, 10))


@covers("L-EGG-2")
@pytest.mark.parametrize(("face", "left"), [("blank", 5), ("adult", 4), ("hit2", 3)])
def test_each_injury_of_a_shot_destroys_an_egg(nest, face, left):
    nest.script(advantage=face, noise="1")
    nest.play("do:shoot")
    assert (nest_eggs(nest), nest.g.noise) == (left, corridors((9, 10)))


@covers("L-EGG-2")
def test_eggs_can_be_attacked_in_combat_and_the_roll_is_still_made(nest):
    nest.intruder("adult", 10)
    nest.script(combat="hit1", noise="1")
    nest.play("do:melee", "eggs")
    assert (nest_eggs(nest), nest.g.noise) == (4, corridors((9, 10)))


@covers("L-EGG-2", "L-EGG-3")
def test_an_egg_on_the_floor_is_a_target_and_a_carried_one_is_not(scene):
    s = scene("sentry", "hacker")
    s.give("hacker", "egg")
    s.lay(4, "carcass")
    assert "do:melee" not in s.legal
    s.lay(4, "egg")
    s.script(advantage="hit2", noise="silence")
    s.play("do:shoot", "no")
    assert (s.at(4).objects, nest_eggs(s)) == (("carcass",), 5)
    assert "egg" in s.items_of("hacker")


@covers("L-EGG-3")
def test_weapon_bonuses_apply_to_eggs_and_weaknesses_do_not(nest):
    arm(nest, "sentry", "assault_rifle")
    exploit(nest, "sentry", "energy_weakness")
    nest.script(advantage="hit1", noise="silence")
    nest.play("do:shoot")
    assert nest_eggs(nest) == 3


@covers("L-EGG-3")
def test_the_stock_goes_before_dropped_eggs(nest):
    leave_eggs(nest, 1)
    nest.lay(10, "egg")
    nest.script(combat="hit1", noise="silence")
    nest.play("do:melee")
    assert (nest_eggs(nest), nest.at(10).objects) == (0, ("egg",))


@covers("L-EGG-3")
def test_a_grenade_thrown_at_eggs_makes_one_roll_in_the_throwers_room(nest):
    nest.put("sentry", 13)
    nest.give("sentry", "grenade")
    nest.script(noise="1")
    nest.play("item:grenade")
    assert (nest_eggs(nest), nest.g.noise) == (3, corridors((13, 14)))


@covers("L-EGG-3")
def test_a_blast_aimed_at_an_intruder_injures_the_eggs_too(nest):
    nest.put("sentry", 13)
    nest.give("sentry", "grenade")
    nest.intruder("adult", 10)
    nest.script(attack="cut [5]", noise="silence")
    nest.play("item:grenade", "intruder:adult")
    assert (nest_eggs(nest), nest.intruders_in(10)) == (4, [("adult", 2)])


@covers("L-EGG-3")
def test_an_unexplored_nest_loses_no_egg_and_causes_no_roll(nest):
    nest.put("sentry", 13)
    nest.room(10, explored=False)
    nest.give("sentry", "thermite_charge")
    nest.play("item:thermite_charge", "exit:4")
    assert (nest.at(10).fire, nest_eggs(nest)) == (True, 5)


@covers("L-EGG-3")
def test_a_user_killed_by_their_own_blast_makes_no_roll(nest):
    nest.wound("sentry", "body", "leg", "guts")
    nest.give("sentry", "grenade")
    nest.play("item:grenade")
    assert (nest.sheet("sentry").status, nest_eggs(nest)) == ("dead", 3)


@covers("L-EGG-3")
def test_an_action_card_cannot_target_eggs(scene):
    s = scene("survivor", "sentry")
    s.put("survivor", 10, "nest")
    s.hand("survivor", "desperate_attack")
    assert "card:desperate_attack" not in s.legal
    s.intruder("larva", 10)
    s.play("card:desperate_attack")
    assert (s.intruders_in(10), nest_eggs(s)) == ([], 5)


@covers("L-EGG-1")
def test_an_emptied_nest_is_destroyed_for_good(nest):
    leave_eggs(nest, 1)
    nest.give("sentry", "egg")
    assert "nest_destroyed" not in nest.view("sentry").conditions_met
    nest.script(combat="hit1", noise="silence")
    nest.play("do:melee", "drop", "item:egg")
    assert (nest_eggs(nest), nest.at(10).objects) == (0, ("egg",))
    nest.put("sentry", 13)
    nest.script(bag="queen")
    nest.run(DevelopBag())
    assert nest_eggs(nest) == 0
    assert "nest_destroyed" in nest.view("sentry").conditions_met
