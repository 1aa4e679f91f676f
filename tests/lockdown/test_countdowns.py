"""The Alert Procedure and Autodestruction."""

import pytest
from support.scene import rooms
from support.stage import (
    CREW,
    advance_time,
    calm_round,
    contingency,
    in_room,
    launch_now,
    outcome,
    save,
)


def start_alert(scene, time, *roles):
    s = scene(*(roles or CREW[:2]))
    s.put("sentry", 13)
    s.g.time = time
    contingency(s, "save_all")
    s.play("do:start_alert")
    return s


def start_autodestruction(scene, time, *roles):
    s = in_room(scene, "cooling_system", *roles)
    s.g.time = time
    contingency(s, "save_all")
    s.play("do:start_autodestruction")
    return s


def token(s):
    facility = s.view("sentry").facility
    return facility.autodestruction, "red" if facility.autodestruction_red else "yellow"


@pytest.mark.covers("L-ALERT-1", "L-ISO-1", "L-CRIT-3", "room:alert_room")
@pytest.mark.parametrize(("time", "slot"), [(15, 7), (12, 6), (11, 5), (1, 0)])
def test_the_alert_goes_on_half_of_time_once_and_opens_the_isolation_room(scene, time, slot):
    s = start_alert(scene, time)
    assert (s.g.alert, s.g.isolation_open) == (slot, True)
    assert "do:start_alert" not in s.legal


@pytest.mark.covers("L-ALERT-2", "L-END-1")
def test_the_round_played_on_the_alerts_slot_is_the_last(scene):
    s = start_alert(scene, 11)
    save(s, "hacker", way="isolation")
    advance_time(s, 6)
    assert (s.g.time, s.game.is_over) == (5, False)
    s.pass_all()
    assert s.fate("sentry").cause_of_death == "time_ran_out"
    assert outcome(s)[1] == ["hacker"]


@pytest.mark.covers("L-AUTO-1")
def test_an_event_starts_autodestruction_from_where_time_stands_after_step_five(scene):
    s = in_room(scene, "cooling_system")
    s.g.malfunction = rooms(8)
    s.script(event="coolant_leak", bag="blank")
    s.pass_all()
    assert (s.g.time, token(s)) == (14, (11, "yellow"))


@pytest.mark.covers("L-AUTO-1")
def test_an_event_does_nothing_to_a_running_autodestruction(scene):
    s = start_autodestruction(scene, 15)
    s.g.malfunction = rooms(8)
    advance_time(s)
    s.event("coolant_leak")
    assert token(s) == (12, "yellow")


@pytest.mark.covers("L-AUTO-2")
def test_autodestruction_stopped_at_the_last_chance_can_be_started_afresh(scene):
    s = start_autodestruction(scene, 12)
    s.put("hacker", 10, "power_generator")
    advance_time(s, 3)
    s.pass_turn()
    s.play("do:stop_autodestruction")
    calm_round(s)
    assert (token(s)[0], s.g.gate_open) == (None, False)
    s.pass_turn()
    s.play("do:start_autodestruction")
    assert token(s) == (5, "yellow")


@pytest.mark.covers("L-AUTO-3", "L-CRIT-4", "L-BUNKER-1")
def test_leaving_the_yellow_slot_turns_it_red_three_further_on_and_opens_the_gate(scene):
    s = start_autodestruction(scene, 12)
    s.put("sentry", 10, "power_generator")
    advance_time(s, 3)
    assert (s.g.time, token(s), s.g.gate_open) == (9, (9, "yellow"), False)
    advance_time(s)
    assert (token(s), s.g.gate_open) == ((6, "red"), True)
    assert "do:stop_autodestruction" not in s.legal


@pytest.mark.covers("L-AUTO-4", "L-END-2")
def test_the_facility_explodes_on_leaving_the_red_slot_just_after_that_rounds_launch(scene):
    s = start_autodestruction(scene, 12)
    s.put("hacker", 10, "cargo_sending_system_a")
    launch_now(s, "all")
    s.g.time, s.g.css_slots = 12, bytes([6, 5, 4, 3, 2, 1])
    advance_time(s, 6)
    assert (s.g.time, s.game.is_over) == (6, False)
    s.pass_turn()
    s.play("do:enter_pod")
    assert s.fate("sentry").cause_of_death == "facility_destroyed"
    assert outcome(s)[1] == ["hacker"]


@pytest.mark.covers("L-AUTO-5")
@pytest.mark.parametrize(
    ("time", "steps", "last"), [(2, 1, (0, "yellow")), (5, 4, (0, "red"))], ids=["yellow", "red"]
)
def test_a_token_stops_on_s_and_goes_off_when_time_runs_out(scene, time, steps, last):
    s = start_autodestruction(scene, time)
    advance_time(s, steps)
    assert (s.g.time, token(s)) == (1, last)
    advance_time(s)
    assert s.fate("sentry").cause_of_death == "facility_destroyed"


@pytest.mark.covers("L-AUTO-5")
def test_a_yellow_token_goes_off_when_the_alert_ends_the_game(scene):
    s = start_autodestruction(scene, 9)
    save(s, "hacker", way="isolation")
    s.g.alert = 9
    advance_time(s)
    assert s.fate("hacker").cause_of_death == "facility_destroyed"


@pytest.mark.covers("L-AUTO-5", "L-END-3")
def test_a_yellow_token_goes_off_when_nobody_is_left(scene):
    s = start_autodestruction(scene, 15)
    save(s, "hacker", way="isolation")
    s.put("sentry", 1)
    s.g.gate_open = True
    s.play("do:leave_by_rover")
    assert s.fate("hacker").cause_of_death == "facility_destroyed"
    assert outcome(s)[1] == ["sentry"]
