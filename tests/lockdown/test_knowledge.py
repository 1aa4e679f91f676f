import pytest
from support.stage import computer_card, in_room, offered

import nemesis_env
from nemesis_env.lockdown.content.intruders import FRAIL_SPECIES, VITAL_SPOTS, WARY_OF_SHADOWS
from nemesis_env.lockdown.rules.knowledge import exploits


def laboratory(scene):
    s = in_room(scene, "laboratory", "survivor", "hacker")
    s.weaknesses("wary_of_shadows", "vital_spots", "frail_species", revealed=1)
    return s


def analyse(s, *things):
    for thing in things:
        s.g.actions_left = 2
        s.hand("survivor", "search", "rest", "repairs")
        s.give("survivor", thing)
        s.play("do:analyse")


@pytest.mark.covers("L-KNOW-1")
def test_knowledge_stops_at_eight(scene):
    s = laboratory(scene)
    s["survivor"].knowledge = 7
    analyse(s, "egg")
    assert s["survivor"].knowledge == 8


@pytest.mark.covers("L-KNOW-1")
def test_knowledge_is_not_spent_by_an_action_that_needs_it(scene):
    s = in_room(scene, "testing_lab")
    s["sentry"].knowledge = 4
    s.play("do:take_neutralizer")
    assert s["sentry"].knowledge == 4


@pytest.mark.covers("L-KNOW-2", "room:nest")
def test_only_the_explorer_of_the_nest_gains_knowledge(scene):
    s = scene("sentry", "hacker")
    s.put("sentry", 7)
    s.put("hacker", 7)
    s.room(8, "nest", explored=False, token="silence 1")
    s.play("do:move", "exit:3")
    s.pass_turn()
    s.play("do:move", "exit:3")
    assert (s["sentry"].knowledge, s["hacker"].knowledge) == (2, 1)


@pytest.mark.covers("L-KNOW-2")
@pytest.mark.parametrize(
    ("option", "knowledge"), [(["do:gain_knowledge"], 2), (["do:peek_css", "css:1"], 1)]
)
def test_only_one_computer_option_gives_knowledge(scene, option, knowledge):
    s = in_room(scene, "laboratory")
    computer_card(s, "b")
    s.script(computer="a")
    s.play("do:computer", *option)
    assert s["sentry"].knowledge == knowledge


@pytest.mark.covers("L-KNOW-2", "L-KNOW-3")
def test_the_archive_gives_two_knowledge_and_bars_only_its_user(scene):
    s = in_room(scene, "archive")
    s.put("hacker", 8)
    s.play("do:use_archive", "contingency:5")
    assert (s["sentry"].knowledge, s["sentry"].token_active) == (3, True)
    assert "do:use_archive" not in s.legal
    s.pass_turn()
    assert "do:use_archive" in s.legal


@pytest.mark.covers("L-KNOW-4")
@pytest.mark.parametrize(
    ("knowledge", "revealed", "usable"),
    [(2, 3, 0), (3, 3, 1), (4, 3, 1), (5, 3, 2), (7, 3, 2), (8, 3, 3), (8, 2, 2), (8, 1, 1)],
)
def test_a_weakness_needs_its_slots_knowledge_and_to_be_face_up(scene, knowledge, revealed, usable):
    s = scene("sentry", "hacker")
    s.weaknesses("wary_of_shadows", "vital_spots", "frail_species", revealed=revealed)
    s["sentry"].knowledge = knowledge
    slots = [WARY_OF_SHADOWS, VITAL_SPOTS, FRAIL_SPECIES]
    assert [card for card in slots if exploits(s.g, s["sentry"], card)] == slots[:usable]


@pytest.mark.covers("L-KNOW-4")
@pytest.mark.parametrize(("expert", "left"), [("sentry", []), ("hacker", [("adult", 1)])])
def test_a_weakness_helps_only_the_character_who_has_the_knowledge(scene, expert, left):
    s = scene("sentry", "hacker")
    s.weaknesses("frail_species")
    s[expert].knowledge = 3
    s.intruder("adult", 4)
    s.script(combat="hit1", attack="cut [2]")
    s.play("do:melee")
    assert s.intruders_in(4) == left


@pytest.mark.covers("L-KNOW-2", "L-KNOW-5")
@pytest.mark.parametrize("thing", ["egg", "carcass", "corpse"])
def test_analysing_uses_up_the_object_and_reveals_the_lowest_slot(scene, thing):
    s = laboratory(scene)
    analyse(s, thing)
    facility = s.view("hacker").facility
    assert facility.weaknesses == ("wary_of_shadows", "vital_spots")
    assert facility.researched == (thing,)
    assert (s.items_of("survivor"), s.at(8).objects) == ([], ())
    assert (s["survivor"].knowledge, s["hacker"].knowledge) == (6, 1)


@pytest.mark.covers("L-KNOW-5", "L-KNOW-6")
def test_a_second_object_of_one_type_gives_knowledge_but_no_weakness(scene):
    s = laboratory(scene)
    s["survivor"].knowledge = 1
    analyse(s, "egg", "egg")
    assert s["survivor"].knowledge == 7
    assert s.view("hacker").facility.researched == ("egg",)
    assert s.g.weaknesses_revealed == 2


@pytest.mark.covers("L-KNOW-5", "L-KNOW-6")
def test_two_types_reveal_the_last_slots_and_a_third_is_just_discarded(scene):
    s = laboratory(scene)
    analyse(s, "egg", "carcass", "corpse")
    facility = s.view("hacker").facility
    assert facility.weaknesses == ("wary_of_shadows", "vital_spots", "frail_species")
    assert facility.researched == ("egg", "carcass")
    assert s.items_of("survivor") == []


@pytest.mark.covers("L-KNOW-6")
def test_a_game_starts_with_one_weakness_revealed_and_no_research():
    facility = nemesis_env.new_game(seed=3).view(0).facility
    assert (len(facility.weaknesses), facility.researched) == (1, ())


@pytest.mark.covers("L-KNOW-7")
@pytest.mark.parametrize(("knowledge", "unlocked"), [(3, 0), (4, 1), (5, 1), (6, 2), (7, 2)])
def test_a_card_option_needs_at_least_its_knowledge(scene, knowledge, unlocked):
    s = in_room(scene, "surgery", "xenobiologist", "hacker", counter=1)
    s["xenobiologist"].knowledge = knowledge
    s.hand("xenobiologist", "field_experience")
    s.play("card:field_experience")
    assert offered(s, "do:foresee_") == ["events", "attacks"][:unlocked]
