"""Answers to attacks and to Darkness: three Action cards, the Glowstick and the Flashlight."""

import pytest
from support.fights import attacks, dead, exploit, harm, piles, scar
from support.scene import corridors, rooms

from nemesis_env.lockdown.rules.event_phase import DevelopBag

covers = pytest.mark.covers
UNHARMED = (0, 0, 0)


def together(scene, *roles):
    """All stand in Room 4, in Darkness."""
    s = scene(*roles)
    s.power()
    s.g.intruder_seen = True
    for role in roles:
        s.put(role, 4)
    return s


def encounter(s, token, attack=()):
    """The first Character walks onto the dark Staircase 6, pays a card, and draws the token."""
    s.g.noise = corridors((6, 11))
    s.bag(token)
    s.script(noise="4", bag=token, attack=attack)
    s.play("do:move", "exit:1")


@covers("card:inconspicuous", "L-OOT-10", "L-ATK-1")
def test_inconspicuous_hands_an_attack_on_before_the_card_is_drawn(scene):
    s = together(scene, "sentry", "lab_rat", "hacker", "survivor")
    s.put("survivor", 22)
    s.hand("lab_rat", "inconspicuous")
    s.intruder("adult", 4)
    attacks(s)
    assert (s.decider, s.legal) == ("lab_rat", ["no", "seat:+1", "seat:+3"])
    s.script(attack="cut")
    s.play("seat:+3")
    assert [harm(s, role) for role in s.roles] == [(2, 0, 1), UNHARMED, UNHARMED, UNHARMED]
    assert s.sheet("lab_rat").discards == ("inconspicuous",)


@covers("card:inconspicuous", "L-OOT-10", "L-ATK-1")
@pytest.mark.parametrize(("answer", "host"), [("no", "lab_rat"), ("seat:+1", "sentry")])
def test_inconspicuous_is_optional_and_works_on_a_larva(scene, answer, host):
    s = together(scene, "lab_rat", "sentry")
    s.hand("lab_rat", "inconspicuous")
    s.intruder("larva", 4)
    attacks(s)
    s.play(answer)
    assert [role for role in s.roles if s[role].larva] == [host]


@covers("card:inconspicuous", "L-OOT-10")
def test_inconspicuous_needs_company_and_is_no_action(scene):
    s = scene("lab_rat", "sentry")
    s.hand("lab_rat", "inconspicuous", "feel_of_the_dark", "rest")
    s.intruder("adult", 22)
    attacks(s, "cut")
    assert (s.decision, harm(s, "lab_rat")) == ("act", (1, 0, 1))
    assert not {"card:inconspicuous", "card:feel_of_the_dark"} & set(s.legal)


@covers("L-ATK-1")
def test_the_new_target_of_an_escape_attack_is_not_escaping(scene):
    s = together(scene, "lab_rat", "sentry")
    scar(s, "sentry", 1)
    s.hand("lab_rat", "search", "search", "inconspicuous")
    s.intruder("adult", 4)
    s.script(attack=["blood_chase", "evolve"], noise="1")
    s.play("do:move", "exit:1", "seat:+1")
    s.pass_turn()
    s.play("do:move", "exit:1")
    assert (s.at(6).seats, s.intruders_in(4)) == ((0, 1), [("adult", 0)])


@covers("attack:blood_chase")
def test_a_chase_is_forgotten_when_the_guide_dies_and_nobody_moves(scene):
    s = together(scene, "sentry", "lab_rat")
    scar(s, "sentry", 3)
    scar(s, "lab_rat", 1)
    s.hand("sentry", "facility_tour")
    s.hand("lab_rat", "search", "search", "inconspicuous")
    s.intruder("breeder", 4)
    s.intruder("adult", 4)
    s.script(attack=["evolve", "evolve", "blood_chase", "cut"])
    s.play("card:facility_tour", "exit:1", "seat:+1", "no", "seat:+1")
    assert (dead(s, "sentry"), s.at(4).seats) == (True, (1,))
    s.script(attack=["piercing_the_heart"] * 2, noise="1")
    s.play("do:move", "exit:1")
    assert s.intruders_in(6) == []


@covers("card:inconspicuous", "L-OOT-13")
@pytest.mark.parametrize(
    ("power", "answers", "rolls"),
    [([], ["card:inconspicuous"], False), ([], ["no"], True), (["S-03"], [], True)],
)
def test_inconspicuous_skips_the_bags_noise_roll_in_darkness(scene, power, answers, rolls):
    s = scene("lab_rat", "sentry")
    s.power(*power)
    s.hand("lab_rat", "inconspicuous", "rest")
    s.script(bag="adult", noise=["1"] * (1 + rolls))
    s.run(DevelopBag())
    s.play(*answers)
    assert s.g.noise == corridors((4, 6), *[(22, 26)] * rolls)
    assert ("inconspicuous" in s.hand_of("lab_rat")) == rolls


@covers("card:feel_of_the_dark", "L-OOT-11")
@pytest.mark.parametrize(
    ("answer", "after"), [("card:feel_of_the_dark", UNHARMED), ("no", (2, 0, 1))]
)
def test_feel_of_the_dark_ignores_a_surprise_attack_once_its_card_is_seen(scene, answer, after):
    s = together(scene, "lab_rat", "sentry")
    s.hand("lab_rat", "search", "feel_of_the_dark")
    encounter(s, "adult 2/4", "cut [2]")
    assert s.view("lab_rat").question.attack_card == "cut [2]"
    s.play(answer)
    assert (harm(s, "lab_rat"), piles(s).attack_discards) == (after, ("cut [2]",))


@covers("card:feel_of_the_dark", "L-OOT-11")
@pytest.mark.parametrize("case", ["a miss", "no surprise", "no darkness"])
def test_feel_of_the_dark_has_no_other_window_against_an_attack(scene, case):
    s = together(scene, "lab_rat", "sentry")
    s.hand("lab_rat", "search", "feel_of_the_dark")
    if case == "a miss":
        encounter(s, "adult 2/4", "evolve")
    elif case == "no surprise":
        s.intruder("adult", 4)
        attacks(s, "cut")
    else:
        s.power("S-01")
        s.give("lab_rat", "egg")
        s.script(bag="queen", attack="cut")
        s.event("egg_protection")
    assert s.decision == "act"
    assert s["lab_rat"].light_wounds == ["a miss", "no darkness", "no surprise"].index(case)


@covers("card:feel_of_the_dark", "item:glowstick", "L-OOT-9")
def test_each_in_turn_order_may_ignore_an_events_darkness_for_themselves(scene):
    s = together(scene, "sentry", "lab_rat", "hacker", "janitor")
    s.g.first_player = 1
    s.hand("lab_rat", "feel_of_the_dark")
    s.give("sentry", "glowstick")
    s.give("hacker", "glowstick")
    s.event("egg_protection")
    for role, answer in [
        ("lab_rat", "card:feel_of_the_dark"),
        ("hacker", "no"),
        ("sentry", "item:glowstick"),
    ]:
        assert s.decider == role
        s.play(answer)
    assert [s.sheet(role).contamination for role in s.roles] == [0, 0, 1, 1]
    assert (piles(s).item_discards, s.hand_of("lab_rat")) == (("glowstick",), [])


@covers("item:glowstick", "L-OOT-9")
@pytest.mark.parametrize("alone", [True, False])
def test_darkness_aimed_at_a_room_still_applies_for_the_others_there(scene, alone):
    s = scene("sentry", "survivor" if alone else "hacker")
    s.power("S-03")
    s.give("sentry", "glowstick")
    s.event("damage")
    s.play("item:glowstick")
    assert s.g.malfunction == (0 if alone else rooms(4))


@covers("item:glowstick", "event:lurking")
def test_an_attack_ordered_by_darkness_picks_among_those_not_spared(scene):
    s = together(scene, "sentry", "hacker")
    s.hand("sentry")
    s.give("sentry", "glowstick")
    s.intruder("adult", 4)
    s.script(attack="cut")
    s.event("lurking")
    s.play("item:glowstick")
    assert (harm(s, "sentry"), harm(s, "hacker")) == (UNHARMED, (2, 0, 1))


@covers("card:feel_of_the_dark", "event:blood_trace")
def test_playing_the_last_card_against_blood_trace_does_not_attract_intruders(scene):
    s = together(scene, "lab_rat", "sentry")
    scar(s, "lab_rat", 1)
    s.hand("lab_rat", "feel_of_the_dark")
    s.intruder("adult", 1)
    s.event("blood_trace")
    s.play("card:feel_of_the_dark")
    assert s.intruders_in(1) == [("adult", 0)]


@covers("item:glowstick", "L-OOT-9")
def test_a_glowstick_lowers_the_surprise_number_with_the_token_in_view(scene):
    s = together(scene, "sentry", "hacker")
    s.hand("sentry", "search", "rest", "repairs")
    s.give("sentry", "glowstick")
    assert "item:glowstick" not in s.legal
    encounter(s, "adult 2/4")
    assert s.view("sentry").question.bag_token == "adult 2/4"
    s.play("item:glowstick")
    assert (harm(s, "sentry"), s.items_of("sentry")) == (UNHARMED, ["smg"])
    assert (len(s.hand_of("sentry")), s.g.actions_left) == (2, 1)


@covers("item:glowstick", "L-OOT-9", "L-ATK-1")
@pytest.mark.parametrize(("answer", "light_wounds"), [("item:glowstick", 1), ("no", 2)])
def test_a_glowstick_spares_only_the_darkness_part_of_an_attack(scene, answer, light_wounds):
    s = together(scene, "sentry", "hacker")
    s.give("sentry", "glowstick")
    s.intruder("adult", 4)
    attacks(s, "cut")
    s.play(answer)
    assert harm(s, "sentry") == (light_wounds, 0, 1)


@covers("item:glowstick", "L-OOT-9")
@pytest.mark.parametrize(
    ("card", "wounds", "offered"),
    [
        ("blood_chase", 0, False),
        ("cut", 3, False),
        ("infecting_the_host", 3, True),
        ("perched_in_the_dark", 1, False),
        ("perched_in_the_dark", 2, True),
        ("perched_in_the_dark", 3, False),
        ("piercing_the_heart", 0, False),
        ("piercing_the_heart", 1, True),
    ],
)
def test_a_glowstick_is_offered_only_where_it_would_help(scene, card, wounds, offered):
    s = together(scene, "sentry", "hacker")
    s.give("sentry", "glowstick")
    scar(s, "sentry", wounds)
    s.intruder("queen", 4)
    attacks(s, card, wound=["leg"] * (card.startswith("p") and wounds < 3))
    assert (s.decision == "defend") == offered
    if offered:
        s.play("item:glowstick")
        assert (dead(s, "sentry"), s["sentry"].larva) == (False, False)


@covers("item:glowstick")
def test_a_glowstick_is_not_offered_against_an_event_that_cannot_hurt(scene):
    s = together(scene, "sentry", "hacker")
    s.give("sentry", "glowstick")
    s.g.contamination_deck.pile = 0
    for card in ("egg_protection", "hatching", "lurking", "noise_in_corridors", "blood_trace"):
        s.event(card)
        assert s.decision == "act"


@covers("item:flashlight", "L-OOT-9")
@pytest.mark.parametrize(
    ("cards", "after"), [(["search", "rest", "repairs"], UNHARMED), (["search", "rest"], (2, 0, 1))]
)
def test_a_flashlight_lowers_the_surprise_number_and_nothing_else(scene, cards, after):
    s = together(scene, "sentry", "hacker")
    s.hand("sentry", *cards)
    s.give("sentry", "flashlight")
    encounter(s, "adult 2/4", [] if after == UNHARMED else "cut")
    assert (s.decision, harm(s, "sentry")) == ("act", after)
    assert "flashlight" in s.items_of("sentry")


@covers("wound:eyes")
def test_wounded_eyes_face_the_higher_number_whatever_the_light(scene):
    s = scene("sentry", "hacker")
    s.g.intruder_seen = True
    s.wound("sentry", "eyes")
    s.hand("sentry", "search", "rest", "repairs")
    s.disarm("sentry")
    for item in ("flashlight", "glowstick", "egg"):
        s.give("sentry", item)
    s.bag("adult 2/4")
    s.script(bag="adult", attack="cut")
    s.event("egg_protection")
    assert (s.decision, s["sentry"].light_wounds) == ("act", 1)


@covers("weakness:slow_reaction")
@pytest.mark.parametrize(
    ("token", "cards", "attacked"),
    [("adult 2/4", 3, False), ("adult 2/4", 2, True), ("larva 0/1", 0, True)],
)
def test_slow_reaction_lowers_a_surprise_number_above_one(scene, token, cards, attacked):
    s = together(scene, "sentry", "hacker")
    exploit(s, "sentry", "slow_reaction")
    s.hand("sentry", "search", *["clean"] * cards)
    encounter(s, token, ["evolve"] * (attacked and "adult" in token))
    assert any(line.endswith("attacks sentry") for line in s.log) == attacked


@pytest.fixture
def xeno(scene):
    """An Adult is about to attack the Xenobiologist, who has Pheromones and an Egg."""
    s = together(scene, "xenobiologist", "sentry", "survivor")
    s.put("survivor", 22)
    s.hand("xenobiologist", "pheromones")
    s.give("xenobiologist", "egg")
    s.intruder("adult", 4)
    return s


@covers("card:pheromones", "L-OOT-12")
def test_pheromones_cancel_a_hit_for_an_object_and_slime_the_room(xeno):
    xeno["xenobiologist"].knowledge = 5
    xeno.give("xenobiologist", "carcass")
    attacks(xeno, "cut")
    xeno.play("card:pheromones")
    assert xeno.legal == ["item:egg", "item:carcass"]
    xeno.play("item:carcass")
    assert (xeno.decision, xeno.items_of("xenobiologist")) == ("act", ["probe_arm", "egg"])
    assert [xeno[role].slime for role in xeno.roles] == [True, True, False]
    assert (harm(xeno, "xenobiologist"), xeno.at(4).objects) == (UNHARMED, ())


@covers("card:pheromones", "L-OOT-12", "L-ATK-1")
@pytest.mark.parametrize(
    ("answers", "after"),
    [
        (["no"], UNHARMED),
        (["seat:+1", "no"], (2, 0, 1)),
        (["seat:+1", "item:glowstick"], (1, 0, 1)),
    ],
)
def test_at_knowledge_six_the_hit_may_go_to_another_who_may_answer_it(xeno, answers, after):
    xeno["xenobiologist"].knowledge = 6
    xeno.give("sentry", "glowstick")
    attacks(xeno, "cut")
    xeno.play("card:pheromones")
    assert xeno.legal == ["no", "seat:+1"]
    xeno.play(*answers)
    assert (harm(xeno, "xenobiologist"), harm(xeno, "sentry")) == (UNHARMED, after)
    assert (xeno["sentry"].slime, xeno.items_of("xenobiologist")) == (True, ["probe_arm"])


@covers("card:pheromones", "L-OOT-12")
def test_pheromones_have_no_window_on_a_miss_a_larva_or_with_only_a_corpse(xeno):
    xeno.intruder("larva", 4)
    attacks(xeno, "evolve")
    assert (xeno.decision, xeno["xenobiologist"].larva) == ("act", True)
    xeno.disarm("xenobiologist")
    xeno.give("xenobiologist", "corpse")
    attacks(xeno, "cut")
    assert (xeno.decision, xeno["xenobiologist"].light_wounds) == ("act", 2)
