import pytest
from support.flow import told
from support.scene import corridors

from nemesis_env.lockdown.rules.event_phase import DevelopBag

AROUND_9 = corridors((9, 10), (9, 13), (8, 9), "T")


def near_noise(scene, *tokens):
    s = scene("sentry", "hacker")
    s.g.intruder_seen = True
    s.put("sentry", 13)
    s.room(9)
    s.g.noise = corridors((9, 10))
    s.bag(*tokens)
    return s


def encounter(s, token):
    """The Sentry pays one card, walks into Room 009 and rolls its noisy exit."""
    s.script(noise="1", bag=token)
    s.play("do:move", "exit:2")


@pytest.mark.covers("L-ENC-1")
def test_an_encounter_clears_the_rooms_noise_and_turns_the_token_into_an_intruder(scene):
    s = near_noise(scene, "creeper", "adult")
    s.g.noise = AROUND_9 | corridors((10, 13))
    encounter(s, "creeper")
    assert (s.g.noise, s.intruders_in(9)) == (corridors((10, 13)), [("creeper", 0)])
    assert s.view("sentry").piles.bag == ("adult", "blank")


@pytest.mark.covers("L-ENC-1")
def test_an_encounter_away_from_an_entrance_leaves_the_technical_noise(scene):
    s = near_noise(scene, "creeper")
    s.room(10)
    s.g.noise |= corridors("T")
    s.script(noise="1", bag="creeper")
    s.play("do:move", "exit:4")
    assert s.g.noise == corridors("T")


@pytest.mark.covers("L-ENC-1", "L-POWER-2")
@pytest.mark.parametrize(
    ("power", "left_in_hand", "surprised"),
    [(["S-02"], 1, True), (["S-02"], 2, False), ([], 3, True), ([], 4, False), ([], 5, False)],
)
def test_a_hand_below_the_tokens_number_is_surprised(scene, power, left_in_hand, surprised):
    s = near_noise(scene, "adult 2/4")
    s.power(*power)
    s.hand("sentry", "search", *["clean"] * left_in_hand)
    if surprised:
        s.script(attack="blood_chase")
    encounter(s, "adult")
    assert s["sentry"].slime == surprised


@pytest.mark.covers("L-ENC-1")
def test_objectives_are_chosen_before_the_first_surprise_attack(scene):
    s = near_noise(scene, "queen")
    s.g.intruder_seen = False
    s.hand("sentry", "search")
    encounter(s, "queen")
    assert (s.decision, s.intruders_in(9)) == ("keep_objective", [("queen", 0)])
    s.play(s.legal[0])
    s.script(attack="cut")
    s.play(s.legal[0])
    assert s["sentry"].light_wounds == 1


@pytest.mark.covers("L-ENC-1", "L-DARK-2")
def test_a_glowstick_is_used_with_the_token_in_view_and_a_weakness_applies_last(scene):
    s = near_noise(scene, "adult 2/4")
    s.power()
    s.weaknesses("slow_reaction")
    s["sentry"].knowledge = 3
    s.give("sentry", "glowstick")
    s.hand("sentry", "search", "rest")
    encounter(s, "adult")
    assert s.view("sentry").question.bag_token == "adult 2/4"
    s.play("item:glowstick")
    assert (told(s, "surprise_check", "total"), told(s, "attack", "seat")) == (["1"], [])
    assert s.items_of("sentry") == ["smg"]


@pytest.mark.covers("L-ENC-1")
def test_the_surprise_falls_on_the_roller_and_comes_from_the_new_intruder_alone(scene):
    s = scene("sentry", "hacker")
    s.intruder("queen", 4)
    s.give("sentry", "egg")
    s.hand("sentry", "search", "rest")
    s.hand("hacker")
    s.bag("adult 3/4")
    s.script(bag="adult", attack="cut")
    s.event("egg_protection")
    assert (told(s, "attack", "species"), told(s, "attack", "seat")) == (["adult"], ["sentry"])


@pytest.mark.covers("L-ENC-2")
@pytest.mark.parametrize(("others", "after"), [([], "adult"), (["larva"], "larva")])
def test_the_blank_fills_the_corridors_and_adds_an_adult_only_if_alone(scene, others, after):
    s = near_noise(scene, *others)
    s.g.intruder_seen = False
    encounter(s, "blank")
    assert (s.g.noise, s.intruders_in(9), s.decision) == (AROUND_9, [], "act")
    assert s.view("sentry").piles.bag == (after, "blank")


@pytest.mark.covers("L-ENC-3")
@pytest.mark.parametrize(("cards", "infested"), [(["search"], True), (["search", "rest"], False)])
def test_a_larva_infests_only_if_it_wins_the_surprise_check(scene, cards, infested):
    s = near_noise(scene, "larva 1/2")
    s.hand("sentry", *cards)
    encounter(s, "larva")
    assert (s["sentry"].larva, s.sheet("sentry").contamination) == (infested, int(infested))
    assert s.intruders_in(9) == ([] if infested else [("larva", 0)])


@pytest.mark.covers("L-ENC-4")
@pytest.mark.parametrize("event", ["power_surge", "scent_of_blood"])
def test_an_intruder_that_walks_in_or_is_placed_causes_no_encounter(scene, event):
    s = scene("sentry", "hacker")
    s.put("sentry", 5)
    s.hand("sentry")
    s.wound("sentry", "leg")
    s.intruder("breeder", 2 if event == "power_surge" else 27)
    s.g.noise = corridors((2, 5), (5, 7))
    s.event(event)
    assert len(s.intruders_in(5)) == 1
    assert (s.g.noise, told(s, "attack", "seat")) == (corridors((2, 5), (5, 7)), [])


@pytest.mark.covers("L-ENC-5")
@pytest.mark.parametrize(
    ("hacker_cards", "first_player", "trigger"),
    [(1, 0, "hacker"), (2, 0, "sentry"), (2, 1, "hacker")],
)
def test_a_rooms_encounter_falls_on_the_fewest_cards_then_turn_order(
    scene, hacker_cards, first_player, trigger
):
    s = scene("sentry", "hacker")
    s.g.intruder_seen = True
    s.g.first_player = first_player
    for role, cards in (("sentry", 2), ("hacker", hacker_cards)):
        s.put(role, 10, "nest")
        s.hand(role, *["search"] * cards)
    s.script(bag="queen", attack="cut")
    s.run(DevelopBag())
    assert told(s, "encounter", "seat") == told(s, "attack", "seat") == [trigger]
