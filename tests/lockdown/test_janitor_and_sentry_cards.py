import pytest
from support.declaring import in_stock, options, with_card
from support.scene import corridors, rooms

from nemesis_env.lockdown.content.computer import COMPUTER_IDS


@pytest.mark.covers("card:clean_up")
def test_clean_up_removes_the_fire_or_the_malfunction_but_not_both(scene):
    s = with_card(scene, "janitor", "clean_up")
    s.g.fire = s.g.malfunction = rooms(2, 4)
    s.play("card:clean_up", "do:put_out_fire")
    assert (s.g.fire, s.g.malfunction) == (rooms(2), rooms(2, 4))


@pytest.mark.covers("card:emergency_key")
def test_emergency_key_summons_and_rides_an_unpowered_elevator(scene):
    s = with_card(scene, "janitor", "emergency_key", "sentry")
    s.power()
    s.put("janitor", 7)
    s.put("sentry", 7)
    s.play("card:emergency_key", "do:ride_elevator")
    assert s.legal == ["room:002", "room:018"]
    s.play("room:018", "yes")
    assert s.decider == "sentry"
    s.play("yes")
    assert s.at(18).seats == (0, 1)
    assert (s.view("janitor").facility.elevator, s.g.actions_left) == (18, 1)


@pytest.mark.covers("card:emergency_key")
def test_emergency_key_rides_only_from_a_working_elevator_room(scene):
    s = with_card(scene, "janitor", "emergency_key")
    assert options(s, "card:emergency_key") == ["toggle_door"]
    s.put("janitor", 2)
    s.g.malfunction = rooms(2)
    assert options(s, "card:emergency_key") == ["toggle_door"]


@pytest.mark.covers("card:emergency_key")
@pytest.mark.parametrize(("exit_", "closed"), [("exit:1", []), ("exit:2", [(9, 10), (9, 13)])])
def test_emergency_key_toggles_an_adjacent_door_that_is_whole(scene, exit_, closed):
    s = with_card(scene, "janitor", "emergency_key")
    s.put("janitor", 9)
    s.g.closed_doors, s.g.destroyed_doors = corridors((9, 10)), corridors((8, 9))
    s.play("card:emergency_key")
    assert s.legal == ["exit:1", "exit:2"]
    s.play(exit_)
    assert s.g.closed_doors == corridors(*closed)


@pytest.mark.covers("card:jury_rigging")
def test_jury_rigging_takes_gear_from_the_stock_for_a_point_of_the_counter(scene):
    s = with_card(scene, "janitor", "jury_rigging")
    s.put("janitor", 8, "power_generator", counter=2)
    s.g.malfunction = rooms(8)
    s.play("card:jury_rigging")
    assert s.legal == ["item:taser", "item:flamethrower", "item:enviro_suit"]
    s.play("item:flamethrower")
    assert s.items_of("janitor") == ["flamethrower", "nailgun"]
    assert (s.at(8).item_counter, in_stock(s, "flamethrower")) == (1, 2)


@pytest.mark.covers("card:jury_rigging")
def test_jury_rigging_needs_a_yellow_room_a_counter_and_stock(scene):
    s = with_card(scene, "janitor", "jury_rigging")
    for tile, counter in [("archive", 2), ("power_generator", 0)]:
        s.put("janitor", 8, tile, counter=counter)
        assert "card:jury_rigging" not in s.legal
    s.room(8, counter=2)
    s.g.crafted_stock = 0
    assert "card:jury_rigging" not in s.legal


@pytest.mark.covers("card:it_should_work")
def test_it_should_work_uses_a_room_whose_malfunction_stays(scene):
    s = with_card(scene, "janitor", "it_should_work")
    s.put("janitor", 8, "transmitter_control_room")
    s.power()
    s.g.malfunction = rooms(8)
    assert options(s, "card:it_should_work") == ["room_action"]
    s.play("card:it_should_work")
    assert (s["janitor"].signal, s.g.malfunction, s["janitor"].hand_size) == (True, rooms(8), 1)


@pytest.mark.covers("card:it_should_work", "L-ACT-9")
def test_it_should_work_waives_nothing_but_the_malfunction(scene):
    s = with_card(scene, "janitor", "it_should_work")
    s.put("janitor", 2)
    s.g.malfunction = rooms(2)
    assert "card:it_should_work" in s.legal
    s.power("S-01")
    assert "card:it_should_work" not in s.legal


@pytest.mark.covers("card:it_should_work")
def test_it_should_work_runs_a_computer_that_has_no_power(scene):
    s = with_card(scene, "janitor", "it_should_work")
    s.put("janitor", 8, "archive")
    s.g.computer_deck.pile, s.g.computer = 0b111101, COMPUTER_IDS.index("b")
    assert options(s, "card:it_should_work") == ["room_action"]
    s.power()
    s.script(computer="a")
    s.play("card:it_should_work", "do:computer", "do:gain_knowledge")
    assert (s["janitor"].knowledge, COMPUTER_IDS[s.g.computer]) == (2, "a")


@pytest.mark.covers("card:stun")
def test_stun_empties_a_hand_of_at_most_three_cards_of_any_sort(scene):
    s = with_card(scene, "sentry", "stun", "hacker", "lab_rat")
    s.hand("lab_rat", "search")
    s.hand("hacker", "search", "rest", "clean", "clean")
    assert "card:stun" not in s.legal
    s.hand("hacker", "search", "rest", "clean")
    s.play("card:stun")
    assert s.sheet("hacker").discards == ("search", "rest", "contamination")
    assert [s[role].hand_size for role in s.roles] == [2, 0, 1]


@pytest.mark.covers("card:stun")
def test_stun_gives_up_an_empty_weapon_to_push_an_intruder_out(scene):
    s = with_card(scene, "sentry", "stun")
    s.intruder("queen", 4, injuries=2)
    s.disarm("sentry")
    s.give("sentry", "flashlight")
    assert "card:stun" not in s.legal
    s.give("sentry", "smg", ammo=0)
    s.g.closed_doors = corridors((4, 6))
    s.play("card:stun")
    assert s.legal == ["exit:2", "exit:3"]
    s.play("exit:3")
    assert (s.intruders_in(3), s.items_of("sentry")) == ([("queen", 2)], ["flashlight"])


@pytest.mark.covers("card:quarantine")
def test_quarantine_closes_every_whole_door_of_any_room(scene):
    s = with_card(scene, "sentry", "quarantine")
    s.put("sentry", 8, "archive")
    s.power()
    s.g.destroyed_doors = corridors((21, 22))
    s.play("card:quarantine", "room:021")
    assert s.g.closed_doors == corridors((21, 25), (20, 21))
    assert s.g.destroyed_doors == corridors((21, 22))


@pytest.mark.covers("card:quarantine")
def test_quarantine_needs_a_working_computer(scene):
    s = with_card(scene, "sentry", "quarantine")
    assert "card:quarantine" not in s.legal
    s.put("sentry", 8, "archive")
    s.g.malfunction = rooms(8)
    assert "card:quarantine" not in s.legal


@pytest.mark.covers("card:facility_tour", "L-OOT-8")
@pytest.mark.parametrize(("companion", "seats"), [("no", (0,)), ("seat:+1", (0, 1))])
def test_facility_tour_takes_a_companion_unasked_with_one_noise_roll(scene, companion, seats):
    s = with_card(scene, "sentry", "facility_tour", "hacker")
    s.g.closed_doors = corridors((1, 4))
    s.script(noise="4")
    s.play("card:facility_tour")
    assert s.legal == ["exit:1", "exit:3"]
    s.play("exit:1", companion)
    assert (s.at(6).seats, s.g.noise) == (seats, corridors((6, 11)))
    assert (s.decision, s.decider) == ("act", "sentry")


@pytest.mark.covers("card:facility_tour")
@pytest.mark.parametrize(
    ("token", "skip", "fire"),
    [("fire 2", "no", True), ("fire 2", "yes", False), ("danger 2", "yes", False),
     ("silence 1", "yes", False)],
)  # fmt: skip
def test_facility_tour_may_skip_a_token_but_not_the_counter_or_the_roll(scene, token, skip, fire):
    s = with_card(scene, "sentry", "facility_tour")
    s.room(3, "surgery", explored=False, token=token)
    s.play("card:facility_tour", "exit:3")
    assert token in s.log[-1]
    s.script(noise="2")
    s.play(skip)
    assert (s.at(3).fire, s.at(3).item_counter) == (fire, int(token[-1]))
    assert s.g.noise == corridors((2, 3))


@pytest.mark.covers("card:facility_tour")
def test_facility_tour_in_combat_is_an_escape_for_each_sentry_first(scene):
    s = with_card(scene, "sentry", "facility_tour", "hacker")
    s.intruder("adult", 4)
    s.script(attack=["cut", "perched_in_the_dark"], wound="leg", noise="silence")
    s.play("card:facility_tour", "exit:1", "seat:+1")
    assert (s["sentry"].light_wounds, s.sheet("hacker").serious_wounds) == (1, ("leg",))
    assert s.at(6).seats == (0, 1)


@pytest.mark.covers("card:facility_tour")
def test_nobody_goes_on_a_facility_tour_whose_guide_dies(scene):
    s = with_card(scene, "sentry", "facility_tour", "hacker")
    s.intruder("adult", 4)
    s.wound("sentry", "body", "body", "body")
    s.script(attack="cut")
    s.play("card:facility_tour", "exit:1", "seat:+1")
    assert (s["sentry"].alive, s.at(4).seats, s.at(4).objects) == (False, (1,), ("corpse",))
