import pytest
from support.scene import corridors, rooms
from support.stage import (
    CREW,
    calm_round,
    in_room,
    launch_now,
    near_death,
    offered,
    script_calm,
)

from nemesis_env.core.bits import below, count
from nemesis_env.lockdown import names
from nemesis_env.lockdown.content.characters import CLEAN, INFECTED
from nemesis_env.lockdown.rules import doors
from nemesis_env.lockdown.rules.facility import break_room


@pytest.mark.covers("L-ROOM-CONTAMINATED", "room:contaminated_room")
def test_the_contaminated_room_slimes_a_searcher_but_not_a_visitor(scene):
    s = scene("sentry", "hacker")
    s.room(1, "contaminated_room", counter=1)
    s.hand("sentry", "search", "rest", "repairs")
    s.script(noise="silence", red=["grenade", "grenade"])
    s.play("do:move", "exit:2", "card:rest")
    assert not s["sentry"].slime
    s.play("card:search", "deck:red")
    assert s["sentry"].slime
    assert "grenade" in s.items_of("sentry")


@pytest.mark.covers("L-ROOM-CONTAMINATED")
def test_the_contaminated_room_takes_no_malfunction(scene):
    s = in_room(scene, "contaminated_room")
    break_room(s.g, 9 - 1)
    assert s.g.malfunction == 0


@pytest.mark.covers("L-ROOM-CSSCONTROL", "room:css_control_system")
@pytest.mark.parametrize(("answer", "slot"), [("shift:sooner", 9), ("shift:later", 7), ("no", 8)])
def test_css_control_shows_a_token_and_may_then_shift_it(scene, answer, slot):
    s = in_room(scene, "css_control_system")
    s.play("do:control_css", "css:2")
    assert s.view("sentry").css_tokens[1].face == names.css_name(s.g.css_faces[1])
    s.play(answer)
    assert s.view("hacker").css_tokens[1] == (slot, None)


@pytest.mark.covers("L-ROOM-CSSCONTROL")
@pytest.mark.parametrize(
    ("time", "slots", "token", "shifts"),
    [
        (15, [10, 8, 6, 4, 2, 1], 5, ["sooner"]),
        (15, [10, 8, 6, 4, 2, 1], 6, []),
        (15, [10, 8, 6, 4, 3, 1], 6, ["sooner"]),
        (15, [10, 9, 6, 4, 2, 1], 2, ["later"]),
        (10, [10, 8, 6, 4, 2, 1], 1, []),
    ],
    ids=["token below", "hemmed in", "end of the track", "token above", "under Time"],
)
def test_a_css_token_cannot_shift_onto_another_off_the_track_or_from_under_time(
    scene, time, slots, token, shifts
):
    s = in_room(scene, "css_control_system")
    s.g.time, s.g.css_slots = time, bytes(slots)
    s.play("do:control_css", f"css:{token}")
    assert offered(s, "shift:") == shifts


@pytest.mark.covers("L-ROOM-CSSCONTROL")
def test_a_token_shifted_onto_times_slot_allows_boarding_and_launches_this_round(scene):
    s = in_room(scene, "css_control_system")
    s.put("hacker", 8, "cargo_sending_system_a")
    launch_now(s, "all")
    s.g.time = 11
    s.play("do:control_css", "css:1", "shift:sooner")
    s.pass_turn()
    script_calm(s)
    s.play("do:enter_pod")
    assert s.fate("hacker").status == "evacuated"


@pytest.mark.covers("L-ROOM-CSSCONTROL")
def test_css_control_needs_a_token_on_the_track(scene):
    s = in_room(scene, "css_control_system")
    s.g.css_slots = bytes(6)
    assert "do:control_css" not in s.legal


@pytest.mark.covers("L-ROOM-DEFENSE", "room:defense_control_room")
@pytest.mark.parametrize(
    ("payment", "counter", "broken"), [("counter", 1, rooms(4)), ("malfunction", 2, rooms(4, 9))]
)
def test_defense_breaks_a_room_and_hits_its_intruders_then_its_characters(
    scene, payment, counter, broken
):
    s = in_room(scene, "defense_control_room", counter=2)
    s.intruder("adult", 4)
    s.intruder("larva", 4)
    s.lay(4, "egg")
    s.script(attack="cut [5]", wound="leg")
    s.play(f"do:defend_by_{payment}")
    assert (s.at(9).item_counter, s.g.malfunction) == (counter, broken)
    assert (s.intruders_in(4), s.at(4).objects) == ([("adult", 1)], ("egg",))
    assert s.sheet("hacker").serious_wounds == ("leg",)
    harm = [e.kind for e in s.game.history(None) if e.kind in ("injure", "serious_wound")]
    assert harm == ["injure", "injure", "serious_wound"]


@pytest.mark.covers("L-ROOM-DEFENSE")
def test_defense_needs_an_intruder_in_a_room_with_no_malfunction(scene):
    s = in_room(scene, "defense_control_room")
    s.intruder("adult", 2)
    s.g.malfunction = rooms(2)
    assert offered(s, "do:defend_by_") == []
    s.intruder("adult", 7)
    s.intruder("adult", 27)
    assert offered(s, "do:defend_by_") == ["malfunction"]  # The Item Counter is 0.
    s.play("do:defend_by_malfunction")
    assert s.legal == ["room:007", "room:027"]


@pytest.mark.covers("L-ROOM-DEFENSE")
@pytest.mark.parametrize(("tile", "explored"), [("nest", True), ("archive", False)])
def test_defense_may_pick_a_room_that_cannot_hold_a_malfunction(scene, tile, explored):
    s = in_room(scene, "defense_control_room", counter=1)
    s.room(27, tile, explored=explored)
    s.intruder("larva", 27)
    s.play("do:defend_by_counter")
    assert (s.intruders_in(27), s.g.malfunction, count(s.g.nest_eggs)) == ([], 0, 5)


@pytest.mark.covers("L-ROOM-DEFENSE")
@pytest.mark.parametrize("counter", [0, 1])
def test_a_malfunction_already_here_is_no_payment_for_defense(scene, counter):
    s = in_room(scene, "defense_control_room", "janitor", "hacker", counter=counter)
    s.hand("janitor", "it_should_work", "search")
    s.g.malfunction = rooms(9)
    s.intruder("larva", 2)
    assert ("card:it_should_work" in s.legal) == bool(counter)


@pytest.mark.covers("L-ROOM-GUARD", "room:guard_room")
@pytest.mark.parametrize("item", ["taser", "enviro_suit"])
def test_the_guard_room_trades_its_counter_for_a_taser_or_suit(scene, item):
    s = in_room(scene, "guard_room", counter=1)
    s.play("do:take_gear")
    assert s.legal == ["item:taser", "item:enviro_suit"]
    s.play(f"item:{item}")
    assert s.items_of("sentry") == [item, "smg"]
    assert s.view("sentry").piles.crafted_stock.count(item) == 2
    assert s.at(9).item_counter == 0
    assert "do:take_gear" not in s.legal


@pytest.mark.covers("L-ROOM-GUARD", "L-ROOM-TESTING")
@pytest.mark.parametrize("tile", ["guard_room", "testing_lab"])
def test_nothing_is_taken_from_an_empty_stock(scene, tile):
    s = in_room(scene, tile, counter=1)
    s["sentry"].knowledge = 4
    s.g.crafted_stock = 0
    assert offered(s, "do:take_") == []


@pytest.mark.covers("L-ROOM-TESTING", "room:testing_lab")
@pytest.mark.parametrize("counter", [0, 2])
def test_the_testing_lab_gives_a_neutralizer_at_knowledge_four(scene, counter):
    s = in_room(scene, "testing_lab", counter=counter)
    s["sentry"].knowledge = 3
    assert "do:take_neutralizer" not in s.legal
    s["sentry"].knowledge = 4
    s.play("do:take_neutralizer")
    assert (s.items_of("sentry"), s.at(9).item_counter) == (["neutralizer", "smg"], counter)


@pytest.mark.covers("L-ROOM-SURGERY", "room:surgery")
def test_surgery_cures_everywhere_wounds_reshuffles_and_passes(scene):
    s = in_room(scene, "surgery")
    c = s["sentry"]
    s.hand("sentry", "search", "rest", "repairs", "infected", "clean")
    s.discards("sentry", "infected", "clean")
    s.deck("sentry", "infected")
    c.larva = c.slime = True
    s.play("do:surgery")
    assert (c.hand, c.discards, count(c.deck)) == (0, 0, 12)
    assert (c.deck & INFECTED, count(c.deck & CLEAN)) == (0, 2)
    assert (c.larva, c.slime, c.light_wounds, c.passed) == (False, True, 1, True)
    assert s.decider == "hacker"


@pytest.mark.covers("L-ROOM-SURGERY")
def test_surgery_is_legal_with_nothing_to_cure_and_can_kill(scene):
    s = in_room(scene, "surgery")
    near_death(s, "sentry")
    s.play("do:surgery")
    assert s.fate("sentry").status == "dead"


SEALS_OF_3 = corridors((2, 3), (3, 4))


def vent_room_3(scene, *roles, **options):
    s = in_room(scene, "vent_control_room", *roles, **options)
    s.room(3, "guard_room")
    return s


@pytest.mark.covers("L-ROOM-VENT", "room:vent_control_room")
def test_venting_needs_an_entrance_and_no_destroyed_door(scene):
    s = in_room(scene, "vent_control_room")
    s.g.destroyed_doors = corridors((1, 2), (20, 21))
    s.play("do:vent")
    assert [int(room) for room in offered(s, "room:")] == [3, 6, 9, 12, 14, 16, 23, 24, 27]


@pytest.mark.covers("L-ROOM-VENT")
def test_venting_closes_the_doors_puts_out_the_fire_and_cannot_be_started_twice(scene):
    s = vent_room_3(scene)
    s.g.fire = rooms(2, 3)
    s.g.closed_doors = corridors((2, 3))
    s.play("do:vent", "room:003")
    assert (s.g.closed_doors, s.g.fire) == (SEALS_OF_3, rooms(2))
    assert s.view("hacker").facility.venting == 3
    assert "do:vent" not in s.legal


@pytest.mark.covers("L-ROOM-VENT")
def test_venting_kills_all_inside_once_everyone_has_passed_but_spares_eggs(scene):
    s = vent_room_3(scene)
    s.put("hacker", 3)
    s.intruder("queen", 3)
    s.intruder("larva", 3)
    s.lay(3, "egg")
    s.play("do:vent", "room:003")
    assert s.fate("hacker").status == "active"
    calm_round(s)
    assert s.fate("hacker") == ("dead", "", "venting", "")
    assert (s.intruders_in(3), s.at(3).objects) == ([], ("egg", "carcass", "corpse"))
    facility = s.view("sentry").facility
    assert (facility.venting, facility.queen_dead, s.g.closed_doors) == (None, True, SEALS_OF_3)


@pytest.mark.covers("L-ROOM-VENT")
@pytest.mark.parametrize("breach", [doors.reopen_doors, doors.destroy_doors])
def test_opening_or_destroying_one_of_its_doors_stops_the_venting_for_good(scene, breach):
    s = vent_room_3(scene)
    s.put("hacker", 3)
    s.g.closed_doors = corridors((1, 2))
    s.play("do:vent", "room:003")
    breach(s.g, corridors((1, 2)))
    assert s.view("sentry").facility.venting == 3
    breach(s.g, corridors((2, 3)))
    assert s.view("sentry").facility.venting is None
    calm_round(s)
    assert s.fate("hacker").status == "active"


@pytest.mark.covers("L-ROOM-VENT")
def test_there_is_no_venting_if_a_door_could_not_be_closed(scene):
    s = vent_room_3(scene)
    s.g.destroyed_doors = below(10) << 20  # Ten of the eleven tokens, all far away.
    s.play("do:vent", "room:003")
    assert count(s.g.closed_doors) == 1
    assert s.view("sentry").facility.venting is None


@pytest.mark.covers("L-ROOM-VENT")
def test_one_waiting_in_a_pod_is_safe_from_venting(scene):
    s = vent_room_3(scene)
    s.put("hacker", 3, "cargo_sending_system_b")
    launch_now(s, "b")
    s.play("do:vent", "room:003")
    s.pass_turn()
    script_calm(s)
    s.play("do:enter_pod")
    assert s.fate("hacker").status == "evacuated"


@pytest.mark.covers("L-ROOM-VENT")
def test_venting_never_happens_if_the_game_ends_first(scene):
    s = vent_room_3(scene, "sentry")
    s.intruder("queen", 3)
    s.play("do:vent", "room:003")
    s.put("sentry", 1)
    s.g.gate_open = True
    s.play("do:leave_by_rover")
    assert s.game.is_over
    assert (s.intruders_in(3), s.g.queen_dead) == ([("queen", 0)], False)


@pytest.mark.covers("L-ROOM-VENT")
def test_all_in_a_vented_room_die_of_it_before_the_end_is_tested(scene):
    s = vent_room_3(scene, *CREW[:2], rules="house")
    s.put("hacker", 9)
    s.hand("hacker")
    s.play("do:vent", "room:009")
    s.pass_all()
    assert [s.fate(role).cause_of_death for role in s.roles] == ["venting", "venting"]
