import pytest
from support.flow import facility, room_of, set_status, told
from support.scene import corridors, rooms
from support.stage import calm_round, near_death

from nemesis_env.lockdown.rules.event_phase import AdvanceTime, DevelopBag, IntrudersAttack


@pytest.mark.covers("L-GEN-1")
def test_a_round_holds_several_turns_of_each_player_and_then_an_event_phase(scene):
    s = scene("sentry", "hacker")
    for _ in range(2):
        s.play("do:trade", "done", "done", "do:trade", "done", "done")
    assert told(s, "turn", "seat") == ["sentry", "hacker", "sentry"]
    assert told(s, "event", "event") == []
    calm_round(s)
    assert len(told(s, "event", "event")) == 1
    assert told(s, "round", "n") == ["1", "2"]


@pytest.mark.covers("L-GEN-2")
def test_turn_order_rises_from_the_first_player_and_wraps(scene):
    s = scene("sentry", "hacker", "janitor")
    s.g.first_player = 1
    s.script(bag="adult", noise=["silence"] * 3)
    s.run(DevelopBag())
    assert told(s, "noise_roll", "seat") == ["hacker", "janitor", "sentry"]


@pytest.mark.covers("L-GEN-3", "L-GEN-4")
@pytest.mark.parametrize("species", ["larva", "creeper", "adult", "breeder", "queen"])
def test_an_intruder_of_any_species_in_the_room_means_combat(scene, species):
    s = scene("sentry", "hacker")
    s.intruder(species, 1)
    assert "do:careful_move" in s.legal
    s.put("sentry", 1)
    assert "do:careful_move" not in s.legal
    assert "do:melee" in s.legal


@pytest.mark.covers("L-GEN-3")
def test_neither_an_egg_nor_a_lodged_larva_is_an_intruder(scene):
    s = scene("sentry", "hacker")
    s.lay(4, "egg")
    s["hacker"].larva = True
    assert "do:careful_move" in s.legal
    s.run(IntrudersAttack())
    assert told(s, "attack", "seat") == []


@pytest.mark.covers("L-GEN-4")
def test_an_intruder_with_a_character_is_in_combat_and_ignores_the_event(scene):
    s = scene("sentry", "hacker")
    s.intruder("breeder", 4)
    s.intruder("breeder", 13)
    s.event("power_surge")  # Breeders take exit 3.
    assert s.intruders_in(4) == s.intruders_in(12) == [("breeder", 0)]


@pytest.mark.covers("L-GEN-5")
def test_contamination_counts_towards_hand_size(scene):
    s = scene("sentry", "hacker")
    s.hand("sentry", "clean", "infected")
    s.hand("hacker", "search")
    s.intruder("larva", 4)
    s.run(IntrudersAttack())
    assert (s["sentry"].larva, s["hacker"].larva) == (False, True)


OFF_THE_MAP = ["in_pod", "locked_in", "evacuated", "in_bunker", "dead"]


@pytest.mark.covers("L-GEN-6")
@pytest.mark.parametrize("status", OFF_THE_MAP)
def test_only_active_characters_take_turns_or_suffer_events(scene, status):
    s = scene("sentry", "hacker", "janitor")
    set_status(s, "hacker", status)
    s.power()
    s.event("egg_protection")
    assert told(s, "contamination", "seat") == ["sentry", "janitor"]
    s.pass_turn()
    assert s.decider == "janitor"


@pytest.mark.covers("L-GEN-6")
@pytest.mark.parametrize("status", ["active", *OFF_THE_MAP])
@pytest.mark.parametrize(
    ("ending", "surviving"),
    [
        ({"alert": 15}, ["locked_in", "evacuated", "in_bunker"]),
        ({"autodestruction": 15, "autodestruction_red": True}, ["evacuated", "in_bunker"]),
    ],
    ids=["time_runs_out", "destruction"],
)
def test_status_decides_who_survives_each_ending(scene, status, ending, surviving):
    s = scene("sentry", "hacker")
    s.g.contingency_faces = bytes(range(7))  # Code Green is Active, and kills nobody.
    set_status(s, "hacker", status)
    for token, value in ending.items():
        setattr(s.g, token, value)
    s.run(AdvanceTime())
    assert s.game.is_over
    assert s.game.survivors == ((1,) if status in surviving else ())


@pytest.mark.covers("L-GEN-7")
@pytest.mark.parametrize("status", ["in_pod", "locked_in"])
def test_a_character_off_the_map_neither_quiets_a_room_nor_draws_attacks(scene, status):
    s = scene("sentry", "hacker")
    s.put("hacker", 3)
    s.hand("hacker")
    set_status(s, "hacker", status)
    s.script(noise="2")
    s.play("do:move", "exit:3")
    assert s.g.noise == corridors((2, 3))
    assert "do:trade" not in s.legal
    s.intruder("larva", 3)
    s.run(IntrudersAttack())
    assert told(s, "attack", "seat") == ["sentry"]


@pytest.mark.covers("L-GEN-7")
def test_a_condition_is_tested_when_the_characters_moment_comes(scene):
    s = scene("sentry", "hacker")
    s.intruder("adult", 1)
    s.script(bag="adult", noise="danger")
    s.run(DevelopBag())
    assert told(s, "noise_roll", "seat") == ["sentry"]  # The Hacker is in Combat by then.


@pytest.mark.covers("L-GEN-8")
def test_the_part_of_a_card_that_cannot_be_done_is_skipped(scene):
    s = scene("sentry", "hacker")
    s.put("sentry", 13)
    s.room(10, "nest", explored=False)
    s.give("sentry", "thermite_charge")
    s.play("item:thermite_charge", "exit:4")
    assert (s.at(10).fire, s.at(10).malfunction) == (True, False)


@pytest.mark.covers("L-GEN-8")
def test_a_card_overrides_the_general_rule(scene):
    s = scene("janitor", "hacker")
    s.put("janitor", 2)
    s.power()
    s.hand("janitor", "emergency_key", "search")
    assert "do:ride_elevator" not in s.legal
    s.play("card:emergency_key", "do:ride_elevator", "room:018")
    assert room_of(s, "janitor") == 18


@pytest.mark.covers("L-GEN-9")
def test_a_choice_with_no_named_chooser_falls_to_the_acting_player(scene):
    s = scene("hacker", "survivor")
    s.put("survivor", 4)
    s.pass_turn()
    s.g.closed_doors = (1 << 35) - (1 << 24)  # All eleven tokens lie in S-03.
    s.room(3, "surgery", explored=False, token="door 1")
    s.intruder("adult", 4)
    s.give("survivor", "medkit")
    s.hand("survivor", "distraction")
    s.play("card:distraction", "exit:3", "seat:+1", "no", "yes")
    assert (room_of(s, "hacker"), room_of(s, "survivor")) == (3, 4)
    assert (s.decision, s.decider) == ("take_door_token", "survivor")


@pytest.mark.covers("L-GEN-9")
def test_outside_any_action_the_choice_falls_to_the_owner(scene):
    s = scene("sentry", "hacker")
    s.hand("hacker")
    s.give("hacker", "pistol")
    s.event("panic")
    assert (s.decision, s.decider) == ("lose_ammo", "hacker")


@pytest.mark.covers("L-GEN-10")
def test_rooms_are_picked_first_and_handled_in_rising_order(scene):
    s = scene("sentry", "hacker")
    s.g.fire = rooms(13)
    s.event("consuming_fire")
    assert told(s, "fire", "room") == ["009", "010", "012", "014"]


@pytest.mark.covers("L-GEN-11")
def test_intruders_act_largest_first(scene):
    s = scene("sentry", "hacker")
    for species in ("creeper", "larva", "queen", "adult", "breeder"):
        s.intruder(species, 4)
    s.script(attack=["evolve", "evolve", "blood_rage", "blood_rage"])  # All four miss.
    s.run(IntrudersAttack())
    assert told(s, "attack", "species") == ["queen", "breeder", "adult", "creeper", "larva"]


@pytest.mark.covers("L-GEN-11")
def test_among_equals_the_longest_on_the_map_acts_first(scene):
    s = scene("sentry", "hacker")
    s.intruder("adult", 13)
    s.intruder("adult", 4, injuries=1)
    s.event("lurking")  # Frees the first miniature, which the newcomer then uses.
    s.intruder("adult", 4, injuries=2)
    s.wound("sentry", "arm")
    s.script(attack=["blood_chase", "evolve"])
    s.play("do:move", "exit:1")
    assert (s.intruders_in(6), s.intruders_in(4)) == ([("adult", 1)], [("adult", 2)])


@pytest.mark.covers("L-GEN-11")
def test_an_effect_hits_intruders_before_characters(scene):
    s = scene("sentry", "hacker")
    s.put("hacker", 3)
    s.intruder("larva", 3)
    s.give("sentry", "grenade")
    s.script(wound="leg")
    s.play("item:grenade")
    kinds = [event.kind for event in s.game.history(None)]
    assert kinds.index("kill") < kinds.index("serious_wound")


@pytest.mark.covers("L-GEN-12")
@pytest.mark.parametrize("explored", [False, True])
@pytest.mark.parametrize(
    ("tile", "event", "marker"),
    [
        ("cooling_system", "coolant_leak", "malfunction"),
        ("power_generator", "thats_hot", "fire"),
        ("archive", "short_circuit", "fire"),
        ("decon_room", "sanitary_network_failure", "malfunction"),
    ],
)
def test_a_room_has_its_name_colour_and_computer_once_explored(
    scene, tile, event, marker, explored
):
    s = scene("sentry", "hacker")
    s.room(10, tile, explored=explored)
    s.event(event)
    assert getattr(s.at(10), marker) == explored


@pytest.mark.covers("L-GEN-12")
def test_cards_change_the_egg_stock_of_an_unexplored_nest(scene):
    s = scene("sentry", "hacker")
    s.event("hatching")
    assert facility(s).nest_eggs == 4


@pytest.mark.covers("L-GEN-13")
def test_characters_cannot_shoot_or_melee_each_other(scene):
    s = scene("sentry", "hacker")
    assert not {"do:shoot", "do:melee"} & set(s.legal)
    s.intruder("adult", 4)
    s.intruder("larva", 4)
    s.play("do:shoot")
    assert s.legal == ["intruder:adult", "intruder:larva"]


@pytest.mark.covers("L-GEN-13")
def test_characters_can_harm_each_other_indirectly(scene):
    s = scene("sentry", "hacker")
    s.put("hacker", 3)
    s.give("sentry", "thermite_charge")
    s.play("item:thermite_charge", "exit:3")
    assert s["hacker"].light_wounds == 1


@pytest.mark.covers("L-GEN-14")
def test_the_end_of_the_game_abandons_the_rest_of_a_move(scene):
    s = scene("sentry", "hacker")
    s.room(3, "surgery", explored=False, token="fire 1")
    s.g.fire = rooms(*range(10, 22))
    s.play("do:move", "exit:3")
    assert s.game.is_over
    assert told(s, "noise_roll", "seat") == []


@pytest.mark.covers("L-GEN-14")
def test_the_end_of_the_game_abandons_the_attacks_still_to_come(scene):
    s = scene("sentry", "hacker", "janitor", rules="house")
    set_status(s, "janitor", "dead")
    near_death(s, "sentry")
    s.intruder("adult", 4)
    s.intruder("adult", 4)
    s.script(attack="cut")
    s.run(IntrudersAttack())
    assert s.game.is_over
    assert told(s, "attack", "seat") == ["sentry"]
