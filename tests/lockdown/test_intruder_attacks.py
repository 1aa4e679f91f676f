"""Who is attacked (L-ATK), and what each Attack card does."""

from collections import Counter

import pytest
from support.fights import attacks, dead, exploit, harm, in_bag, piles, scar

from nemesis_env.lockdown import names

covers = pytest.mark.covers

# The blood values, with 0 for the retreat arrow, and who hits with the card.
DECK = {
    "blood_chase": ((2, 4, 5), "CABQ"),
    "blood_rage": ((3, 5), "BQ"),
    "cut": ((0, 2, 3, 4, 5), "CABQ"),
    "evolve": ((0, 4), "C"),
    "infecting_the_host": ((4,), "CQ"),
    "perched_in_the_dark": ((0, 2, 4, 5, 5), "ABQ"),
    "piercing_the_heart": ((3, 5), "Q"),
}
WOUNDING = ("blood_rage", "perched_in_the_dark", "piercing_the_heart")


@pytest.fixture
def s(scene):
    return scene("sentry", "survivor")


@covers("L-INJ-1")
def test_the_deck_has_the_printed_blood_values(s):
    printed = [f"{card} [{b or 'retreat'}]" for card, (blood, _) in DECK.items() for b in blood]
    assert s.g.attack_deck.size() == 20
    assert Counter(map(names.attack_name, range(20))) == Counter(printed)


@covers("L-ATK-1")
@pytest.mark.parametrize("card", DECK)
@pytest.mark.parametrize("species", ["creeper", "adult", "breeder", "queen"])
def test_a_card_hits_only_for_the_types_it_shows(s, card, species):
    hits = species[0].upper() in DECK[card][1]
    s.intruder(species, 4)
    before = s.sheet("sentry"), s.intruders_in(4)
    attacks(s, card, wound=["body"] * (hits and card in WOUNDING))
    assert ((s.sheet("sentry"), s.intruders_in(4)) != before) == hits
    assert len(piles(s).attack_discards) == 1


@covers("L-ATK-2")
@pytest.mark.parametrize(
    ("hacker_holds", "first_player", "target"),
    [
        (["search"], 0, "hacker"),
        (["search", "clean"], 0, "sentry"),
        (["search", "clean"], 1, "hacker"),
        (["clean", "clean", "clean"], 1, "sentry"),
    ],
)
def test_the_target_has_the_fewest_cards_then_comes_first(
    scene, hacker_holds, first_player, target
):
    s = scene("sentry", "hacker", "survivor")
    s.hand("sentry", "search", "rest")
    s.hand("hacker", *hacker_holds)
    s.hand("survivor")
    s.g.first_player = first_player
    s.intruder("adult", 4)
    attacks(s, "blood_chase")
    assert [role for role in s.roles if s[role].slime] == [target]


@covers("L-ATK-3", "L-ATK-1")
@pytest.mark.parametrize("larvae", [1, 2])
def test_a_larva_infests_with_no_card_and_never_kills(s, larvae):
    for _ in range(larvae):
        s.intruder("larva", 4)
    attacks(s)
    assert (s["sentry"].larva, harm(s, "sentry")) == (True, (0, 0, larvae))
    assert (dead(s, "sentry"), s.intruders_in(4), in_bag(s, "larva")) == (False, [], 4)


@covers("L-ATK-4")
def test_intruders_in_combat_attack_by_room_and_then_by_size(s):
    for species, room in [("queen", 22), ("creeper", 4), ("breeder", 4), ("adult", 3)]:
        s.intruder(species, room)
    attacks(s, "evolve", "blood_rage", "evolve")  # Each misses only in this order.
    assert [line for line in s.log if " attacks " in line] == [
        "breeder attacks sentry",
        "creeper attacks sentry",
        "queen attacks survivor",
    ]


@covers("L-ATK-4")
def test_the_target_is_picked_afresh_and_an_intruder_with_none_is_skipped(scene):
    s = scene("sentry", "hacker", "survivor")
    scar(s, "sentry", 3)
    scar(s, "hacker", 3)
    for _ in range(3):
        s.intruder("adult", 4)
    attacks(s, "cut", "cut")
    assert [dead(s, role) for role in s.roles] == [True, True, False]


@covers("attack:cut", "L-ATK-1")
@pytest.mark.parametrize(("power", "light_wounds"), [(["S-01"], 1), ([], 2)])
def test_cut(s, power, light_wounds):
    s.power(*power)
    s.intruder("adult", 4)
    attacks(s, "cut [retreat]")
    assert (harm(s, "sentry"), s.intruders_in(4)) == ((light_wounds, 0, 1), [("adult", 0)])


@covers("attack:blood_chase")
def test_blood_chase_wounds_and_slimes_with_nothing_more_in_darkness(s):
    s.power()
    s.intruder("adult", 4)
    attacks(s, "blood_chase")
    assert (harm(s, "sentry"), s["sentry"].slime) == ((1, 0, 0), True)


@covers("attack:blood_chase")
@pytest.mark.parametrize(
    ("wounds", "dressed", "light_wounds", "follows"),
    [(0, False, 0, False), (1, True, 0, False), (1, False, 0, True), (0, False, 2, True)],
)
def test_blood_chase_follows_one_who_escapes_bleeding(s, wounds, dressed, light_wounds, follows):
    scar(s, "sentry", wounds, dressed=dressed)
    s["sentry"].light_wounds = light_wounds
    s.intruder("adult", 4)
    s.script(attack="blood_chase", wound=["leg"] * (light_wounds == 2))
    s.script(noise=[] if follows else "1")
    s.play("do:move", "exit:1")
    assert s.intruders_in(6 if follows else 4) == [("adult", 0)]


@covers("attack:blood_chase")
def test_a_chased_character_still_resolves_the_exploration_token(s):
    scar(s, "sentry", 1)
    s.room(3, "guard_room", explored=False, token="fire 1")
    s.intruder("adult", 4)
    s.script(attack="blood_chase")
    s.play("do:move", "exit:3")
    assert (s.at(3).fire, s.intruders_in(3)) == (True, [("adult", 0)])


@covers("attack:blood_chase")
def test_the_chaser_stays_if_its_prey_dies_before_moving(s):
    scar(s, "sentry", 2)
    s.intruder("queen", 4)
    s.intruder("breeder", 4)
    s.script(attack=["blood_chase", "blood_rage"])
    s.play("do:move", "exit:1")
    assert (dead(s, "sentry"), len(s.intruders_in(4))) == (True, 2)


@covers("attack:blood_chase")
def test_blood_chase_outside_an_escape_does_not_follow_later(s):
    scar(s, "sentry", 1)
    s.intruder("adult", 4)
    attacks(s, "blood_chase")
    s.script(attack="evolve", noise="1")
    s.play("do:move", "exit:1")
    assert s.intruders_in(4) == [("adult", 0)]


@covers("attack:blood_rage")
@pytest.mark.parametrize(
    ("wounds", "dressed", "dealt"), [(0, False, 1), (1, True, 1), (1, False, 2), (2, True, 0)]
)
def test_blood_rage_kills_at_two_wounds_and_doubles_on_the_bleeding(s, wounds, dressed, dealt):
    scar(s, "sentry", wounds, dressed=dressed)
    s.intruder("breeder", 4)
    attacks(s, "blood_rage", wound=["leg"] * dealt)
    assert dead(s, "sentry") == (wounds == 2)
    assert s.sheet("sentry").serious_wounds.count("leg") == dealt


@covers("attack:evolve", "L-ATK-4")
def test_evolve_swaps_in_an_uninjured_breeder_that_does_not_attack(s):
    s.intruder("creeper", 4, injuries=2)
    bag = s.g.bag
    attacks(s, "evolve")
    assert (s.intruders_in(4), s.at(4).objects, s.g.bag) == ([("breeder", 0)], (), bag)


@covers("attack:evolve")
def test_in_darkness_the_new_breeder_attacks_the_same_target(scene):
    s = scene("sentry", "hacker")
    s.power()
    s.hand("hacker", "search")
    s.intruder("creeper", 4)
    attacks(s, "evolve", "blood_rage", wound="body")
    assert (harm(s, "sentry"), harm(s, "hacker")) == ((0, 0, 0), (0, 1, 0))


@covers("attack:evolve")
def test_evolve_does_nothing_with_no_free_breeder(s):
    s.power()
    for species, room in [("breeder", 9), ("breeder", 9), ("creeper", 4)]:
        s.intruder(species, room)
    attacks(s, "evolve")
    assert s.intruders_in(4) == [("creeper", 0)]


@covers("attack:infecting_the_host", "L-ATK-3")
@pytest.mark.parametrize("dark", [False, True])
def test_infecting_the_host_slimes_and_in_darkness_infests(s, dark):
    s.power(*[] if dark else ["S-01"])
    s.intruder("creeper", 4)
    attacks(s, "infecting_the_host")
    assert (s["sentry"].slime, s["sentry"].larva) == (True, dark)
    assert (harm(s, "sentry"), s.intruders_in(4)) == ((0, 0, int(dark)), [("creeper", 0)])


@covers("attack:perched_in_the_dark", "attack:piercing_the_heart")
@pytest.mark.parametrize(
    ("card", "dark", "wounds", "after"),
    [
        ("perched_in_the_dark", False, 2, (0, 3, 0)),
        ("perched_in_the_dark", True, 1, (0, 2, 0)),
        ("perched_in_the_dark", True, 2, None),
        ("piercing_the_heart", False, 2, (0, 3, 1)),
        ("piercing_the_heart", True, 0, (0, 1, 1)),
        ("piercing_the_heart", True, 1, None),
        ("piercing_the_heart", True, 2, None),
    ],
)
def test_darkness_deaths_count_the_cards_own_wound(s, card, dark, wounds, after):
    s.power(*[] if dark else ["S-01"])
    scar(s, "sentry", wounds, dressed=True)
    s.intruder("queen", 4)
    attacks(s, card, wound="leg")
    assert (None if dead(s, "sentry") else harm(s, "sentry")) == after


@covers("weakness:wary_of_shadows")
@pytest.mark.parametrize(
    ("species", "knowledge", "dies"), [("adult", 3, False), ("adult", 2, True), ("queen", 3, True)]
)
def test_wary_of_shadows_blunts_an_adults_perched_in_the_dark(s, species, knowledge, dies):
    s.power()
    exploit(s, "sentry", "wary_of_shadows")
    s["sentry"].knowledge = knowledge
    scar(s, "sentry", 2)
    s.intruder(species, 4)
    attacks(s, "perched_in_the_dark", wound="leg")
    assert dead(s, "sentry") == dies


@covers("weakness:wary_of_shadows")
def test_wary_of_shadows_leaves_other_cards_alone(s):
    s.power()
    exploit(s, "sentry", "wary_of_shadows")
    s.intruder("adult", 4)
    attacks(s, "cut")
    assert s["sentry"].light_wounds == 2


@covers("attack:cut")
def test_an_attack_in_the_technical_corridors_is_always_in_darkness(s):
    s.put("sentry", 10, "cave_entrance")
    s.room(9, "guard_room")
    s.script(attack="cut", noise="silence")
    s.play("do:crawl", "room:009")
    assert (harm(s, "sentry"), s.g.figures) == ((2, 0, 1), 0)


@covers("L-ATK-1")
def test_an_intruder_that_has_left_the_room_does_not_attack(scene):
    s = scene("survivor", "sentry")
    s.hand("survivor", "desperate_attack", "rest")
    s.intruder("adult", 22)
    s.script(attack="cut [retreat]", event="hatching")
    s.play("card:desperate_attack")
    assert (harm(s, "survivor"), s.intruders_in(27)) == ((0, 0, 1), [("adult", 2)])
