import pytest
from support.flow import facility, room_of, told
from support.scene import corridors, rooms
from support.stage import near_death

from nemesis_env.lockdown.content.computer import COMPUTER_IDS


@pytest.mark.covers("L-MOVE-1", "L-MOVE-2")
@pytest.mark.parametrize(("exit_", "room"), [(1, 14), (2, 9), (3, 12), (4, 10)])
def test_a_move_follows_the_chosen_exit_and_rolls_for_noise_there(scene, exit_, room):
    s = scene("sentry", "hacker")
    s.put("sentry", 13)
    s.room(room)
    s.script(noise="silence")
    s.play("do:move", f"exit:{exit_}")
    assert room_of(s, "sentry") == room
    assert told(s, "noise_roll", "room") == [f"{room:03}"]


@pytest.mark.covers("L-MOVE-1", "L-MOVE-2", "L-DOOR-2")
def test_a_closed_door_bars_the_way_and_an_exit_with_two_numbers_is_one_way(scene):
    s = scene("sentry", "hacker")
    s.g.closed_doors = corridors((1, 4))
    s.play("do:move")
    assert s.legal == ["exit:1", "exit:3"]


@pytest.mark.covers("L-MOVE-1")
def test_a_character_behind_closed_doors_cannot_move_even_by_a_card(scene):
    s = scene("sentry", "hacker")
    s.hand("sentry", "facility_tour", "search", "rest")
    moves = {"do:move", "do:careful_move", "card:facility_tour"}
    assert moves <= set(s.legal)
    s.g.closed_doors = corridors((1, 4), (3, 4), (4, 6))
    assert not moves & set(s.legal)


@pytest.mark.covers("L-MOVE-1", "L-MOVE-2")
def test_joining_other_characters_needs_no_noise_roll(scene):
    s = scene("sentry", "hacker", "janitor", "survivor", "lab_rat")
    for role in s.roles[1:]:
        s.put(role, 6)
    s.play("do:move", "exit:1")
    assert s.at(6).seats == (0, 1, 2, 3, 4)
    assert told(s, "noise_roll", "seat") == []


@pytest.mark.covers("L-MOVE-2", "L-MOVE-3")
def test_walking_in_on_an_intruder_explores_and_starts_combat_with_no_roll_or_attack(scene):
    s = scene("sentry", "hacker")
    s.room(3, "surgery", explored=False, token="fire 2")
    s.intruder("adult", 3)
    s.hand("sentry", "search", "rest")
    s.play("do:move", "exit:3")
    assert (s.at(3).tile, s.at(3).fire) == ("surgery", True)
    assert not {"noise_roll", "encounter", "attack"} & {e.kind for e in s.game.history(None)}
    assert "do:melee" in s.legal


@pytest.mark.covers("L-MOVE-4")
@pytest.mark.parametrize(("exit_", "ends"), [(1, "T"), (2, (2, 3)), (3, (3, 4))])
def test_a_careful_move_places_noise_in_any_quiet_corridor_instead_of_rolling(scene, exit_, ends):
    s = scene("sentry", "hacker")
    s.room(3)
    s.g.closed_doors = corridors((2, 3))
    s.play("do:careful_move", "exit:3", f"exit:{exit_}")
    assert (room_of(s, "sentry"), s.g.noise) == (3, corridors(ends))
    assert s["sentry"].hand_size == 3


@pytest.mark.covers("L-MOVE-4")
def test_the_careful_marker_is_chosen_after_exploring_among_the_quiet_corridors(scene):
    s = scene("sentry", "hacker")
    s.room(3, "surgery", explored=False, token="fire 2")
    s.g.noise = corridors((2, 3))
    s.play("do:careful_move", "exit:3")
    assert (s.decision, s.legal, s.at(3).fire) == ("place_noise", ["exit:1", "exit:3"], True)


@pytest.mark.covers("L-MOVE-4")
def test_a_careful_move_needs_a_quiet_corridor_at_its_destination(scene):
    s = scene("sentry", "hacker")
    s.g.noise = corridors((1, 2), (1, 4), (2, 3), (3, 4), (4, 6), (6, 11))
    assert "do:careful_move" in s.legal
    s.g.noise |= corridors("T")
    assert "do:careful_move" not in s.legal
    s.g.noise &= ~corridors((1, 2), (6, 11))
    s.play("do:careful_move")
    assert s.legal == ["exit:1", "exit:2"]


@pytest.mark.covers("L-MOVE-4")
@pytest.mark.parametrize(("token", "slime"), [("danger", False), ("silence", True)])
def test_danger_takes_the_place_of_the_careful_marker(scene, token, slime):
    s = scene("sentry", "hacker")
    s.room(3, "surgery", explored=False, token=token)
    s["sentry"].slime = slime
    s.intruder("adult", 2)
    s.play("do:careful_move", "exit:3")
    assert (s.decision, s.g.noise, s.intruders_in(3)) == ("act", 0, [("adult", 0)])


@pytest.mark.covers("L-MOVE-4")
def test_silence_does_not_spare_the_careful_marker(scene):
    s = scene("sentry", "hacker")
    s.room(3, "surgery", explored=False, token="silence")
    s.play("do:careful_move", "exit:3", "exit:2")
    assert s.g.noise == corridors((2, 3))


@pytest.mark.covers("L-MOVE-4")
@pytest.mark.parametrize("occupant", ["hacker", "adult"])
def test_a_careful_move_into_an_occupied_room_places_no_marker(scene, occupant):
    s = scene("sentry", "hacker")
    if occupant == "hacker":
        s.put("hacker", 3)
    else:
        s.room(3, "surgery", explored=False, token="silence")
        s.intruder("adult", 3)
    s.play("do:careful_move", "exit:3")
    assert (s.decision, room_of(s, "sentry"), s.g.noise) == ("act", 3, 0)


@pytest.mark.covers("L-MOVE-5")
def test_of_two_who_move_together_the_actor_explores_and_rolls(scene):
    s = scene("sentry", "hacker")
    s.room(3, "surgery", explored=False, token="slime")
    s.hand("sentry", "facility_tour")
    s.script(noise="silence")
    s.play("card:facility_tour", "exit:3", "seat:+1", "no")
    assert s.at(3).seats == (0, 1)
    assert told(s, "slime", "seat") == told(s, "noise_roll", "seat") == ["sentry"]


@pytest.mark.covers("L-MOVE-5")
def test_two_who_move_into_an_occupied_room_make_no_roll(scene):
    s = scene("sentry", "hacker", "janitor")
    s.put("janitor", 3)
    s.hand("sentry", "facility_tour")
    s.play("card:facility_tour", "exit:3", "seat:+1")
    assert (s.at(3).seats, told(s, "noise_roll", "seat")) == ((0, 1, 2), [])


@pytest.mark.covers("L-MOVE-5")
def test_if_the_actor_stays_behind_the_one_who_moved_explores_and_rolls(scene):
    s = scene("survivor", "lab_rat")
    s.room(26, "archive", explored=False, token="slime")
    s.intruder("adult", 22)
    s.give("survivor", "medkit")
    s.hand("survivor", "distraction")
    s.script(noise="2")
    s.play("card:distraction", "exit:1", "seat:+1", "no", "yes")
    assert told(s, "slime", "seat") == told(s, "noise_roll", "seat") == ["lab_rat"]
    assert s.g.noise == corridors((25, 26))


@pytest.mark.covers("L-TECH-1")
def test_noise_in_the_technical_corridors_is_at_every_entrance(scene):
    s = scene("sentry", "survivor")
    s.room(23)
    s.script(noise="2")
    s.play("do:move", "exit:1")
    assert s.g.noise == corridors("T")
    s.pass_turn()
    s.script(noise="3", bag="blank")
    s.play("do:move", "exit:4")
    assert told(s, "encounter", "room") == ["023"]


@pytest.mark.covers("L-TECH-2")
def test_an_entrance_takes_no_door_and_no_ordinary_move(scene):
    s = scene("janitor", "hacker")
    s.put("janitor", 9)  # Its exit 3 is an entrance.
    s.hand("janitor", "emergency_key", "search")
    s.play("card:emergency_key")
    assert s.legal == ["exit:1", "exit:2", "exit:4"]
    s.play("exit:1", "do:move")
    assert s.legal == ["exit:2", "exit:4"]


@pytest.mark.covers("L-TECH-2")
def test_rooms_that_share_the_technical_corridors_are_not_neighbours(scene):
    s = scene("sentry", "hacker")
    s.intruder("adult", 1)
    s.script(noise="danger")
    s.play("do:move", "exit:1")
    assert s.intruders_in(1) == [("adult", 0)]
    assert s.g.noise == corridors((4, 6), (6, 11), "T")


@pytest.mark.covers("L-STAIR-1", "room:staircase")
@pytest.mark.parametrize("number", [5, 6, 16, 17])
def test_a_staircase_is_always_dark_and_has_no_action_and_no_items(scene, number):
    s = scene("sentry", "hacker")
    s["sentry"].room = number - 1
    stairs = s.at(number)
    assert (stairs.explored, stairs.section, stairs.dark) == (True, None, True)
    s.hand("sentry", "search", "search", "stun")
    assert s.legal == ["pass", "drop", "do:move", "do:careful_move"]


@pytest.mark.covers("L-STAIR-1", "room:staircase")
def test_noise_fire_and_malfunction_markers_work_on_a_staircase(scene):
    s = scene("sentry", "hacker")
    s.g.fire = rooms(6)
    s.script(noise="4")
    s.play("do:move", "exit:1")
    s.play("card:demolition")
    assert (s.g.noise, s["sentry"].light_wounds) == (corridors((6, 11)), 1)
    assert facility(s).malfunction_markers_left == 9


@pytest.mark.covers("L-STAIR-2")
def test_a_character_on_a_staircase_shares_a_section_with_nobody(scene):
    s = scene("sentry", "hacker", "janitor", "survivor")
    s.put("sentry", 10, "archive")
    s.put("hacker", 6)
    s.put("janitor", 11)
    s.put("survivor", 7)
    s.g.computer = COMPUTER_IDS.index("a")
    s.play("do:computer", "do:peek_contingencies")
    assert s.legal == ["seat:+2", "seat:+3"]


@pytest.mark.covers("L-STAIR-2")
def test_intruders_on_one_staircase_do_not_trace_blood_on_another(scene):
    s = scene("sentry", "hacker")
    s.put("sentry", 6)
    s.wound("sentry", "leg")
    s.hand("sentry")
    s.intruder("adult", 5)
    s.event("blood_trace")
    assert s.intruders_in(5) == [("adult", 0)]


@pytest.mark.covers("L-ESC-1")
def test_each_intruder_attacks_the_one_who_escapes_and_then_the_move_is_finished(scene):
    s = scene("sentry", "hacker")
    s.hand("hacker")  # The weakest, but not the target.
    for species in ("larva", "adult", "queen"):
        s.intruder(species, 4)
    s.room(3, "surgery", explored=False, token="malfunction 2")
    s.script(attack=["cut", "cut"], noise="2")
    s.play("do:move", "exit:3")
    assert told(s, "attack", "species") == ["queen", "adult", "larva"]
    assert (s["sentry"].light_wounds, s["sentry"].larva, s["sentry"].hand_size) == (2, True, 4)
    assert (room_of(s, "sentry"), s.at(3).malfunction, s.g.noise) == (3, True, corridors((2, 3)))
    assert s.intruders_in(4) == [("queen", 0), ("adult", 0)]


@pytest.mark.covers("L-ESC-1")
@pytest.mark.parametrize(("start", "light_wounds"), [(4, 1), (6, 2)])
def test_an_escape_has_the_darkness_of_the_room_being_left(scene, start, light_wounds):
    s = scene("sentry", "survivor")
    s.put("sentry", start)
    s.intruder("adult", start)
    s.script(attack="cut", noise="silence")
    s.play("do:move", "exit:1")  # Between the lit Repository and a staircase.
    assert s["sentry"].light_wounds == light_wounds


@pytest.mark.covers("L-ESC-1")
def test_one_who_dies_escaping_lies_in_the_room_being_left(scene):
    s = scene("sentry", "hacker")
    near_death(s, "sentry")
    s.intruder("adult", 4)
    s.intruder("adult", 4)
    s.script(attack="cut")
    s.play("do:move", "exit:3")
    assert (s.at(4).corpses_of, s.at(3).explored) == ((0,), False)
    assert (told(s, "attack", "seat"), s.decider) == (["sentry"], "hacker")


@pytest.mark.covers("L-ESC-1")
def test_a_breeder_evolved_during_an_escape_is_not_among_its_attackers(scene):
    s = scene("sentry", "hacker")
    s.intruder("creeper", 4)
    s.script(attack="evolve", noise="silence")
    s.play("do:move", "exit:1")
    assert (s.intruders_in(4), told(s, "attack", "species")) == ([("breeder", 0)], ["creeper"])


@pytest.mark.covers("L-ESC-1")
def test_an_intruder_that_follows_arrives_with_the_character_so_there_is_no_roll(scene):
    s = scene("sentry", "hacker")
    s.wound("sentry", "arm")
    s.intruder("adult", 4)
    s.script(attack="blood_chase")
    s.play("do:move", "exit:1")
    assert (s.intruders_in(6), told(s, "noise_roll", "seat")) == ([("adult", 0)], [])


@pytest.mark.covers("L-ESC-1")
def test_a_chase_is_forgotten_when_the_guide_dies_and_nobody_moves(scene):
    s = scene("sentry", "lab_rat")
    s.put("lab_rat", 4)
    s.wound("lab_rat", "arm")
    near_death(s, "sentry")
    s.hand("sentry", "facility_tour")
    s.hand("lab_rat", "inconspicuous", "search", "rest")
    s.intruder("adult", 4)
    s.intruder("adult", 4)
    s.script(attack=["evolve", "evolve", "blood_chase", "cut"])
    s.play("card:facility_tour", "exit:1", "seat:+1", "no", "seat:+1")
    assert (s.fate("sentry").status, room_of(s, "lab_rat")) == ("dead", 4)
    s.script(attack=["blood_rage", "blood_rage"], noise="4")
    s.play("do:move", "exit:1")
    assert s.intruders_in(6) == []
