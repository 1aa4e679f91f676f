"""What `Game.fate` reports: status, way out, cause of death and result."""

import pytest
from support.scene import rooms
from support.stage import (
    advance_time,
    calm_round,
    contingency,
    die,
    drive,
    end_game,
    experts,
    launch,
    launch_now,
    lock_in,
    save,
)

from nemesis_env.lockdown.content.fates import CAUSES
from nemesis_env.lockdown.rules.event_phase import IntrudersAttack


def evacuate(s):
    launch(s)
    calm_round(s)


@pytest.mark.parametrize(
    ("happen", "fate"),
    [
        (calm_round, ("active", "", "", "")),
        (launch, ("in_pod", "", "", "")),
        (evacuate, ("evacuated", "pod", "", "")),
        (lock_in, ("locked_in", "isolation", "", "")),
        (drive, ("in_bunker", "bunker", "", "")),
        (die, ("dead", "", "fire", "")),
    ],
)
def test_there_is_no_result_while_the_game_goes_on(scene, happen, fate):
    s = scene("sentry", "hacker")
    happen(s)
    assert s.fate("sentry") == fate


@pytest.mark.parametrize(
    ("leave", "status", "way"),
    [
        (launch, "evacuated", "pod"),
        (lock_in, "locked_in", "isolation"),
        (drive, "in_bunker", "bunker"),
    ],
)
@pytest.mark.parametrize(("knowledge", "result"), [(8, "won"), (7, "objective_failed")])
def test_a_survivor_has_a_way_out_and_a_result(scene, leave, status, way, knowledge, result):
    s = scene("sentry", objectives=["solo_expert"])
    s["sentry"].knowledge = knowledge
    contingency(s, "save_all")
    leave(s)
    assert s.fate("sentry") == (status, way, "", result)


def test_a_loser_who_qualified_was_beaten_to_safety(scene):
    s = experts(scene, 3, rules="house")
    s["janitor"].knowledge = 7
    end_game(s)
    assert [s.fate(role).result for role in s.roles] == [
        "won",
        "beaten_to_safety",
        "objective_failed",
    ]


@pytest.mark.parametrize(
    ("egg", "results"), [(True, ["won", "won"]), (False, ["objective_failed", "died"])]
)
def test_a_published_coop_result_is_the_teams(scene, egg, results):
    s = scene("sentry", "hacker", mode="coop", objectives=["solo_expert", "solo_specimen"])
    s["sentry"].knowledge = 8
    if egg:
        s.give("sentry", "egg")
    save(s, "sentry")
    end_game(s)
    assert [s.fate(role).result for role in s.roles] == results
    assert s.fate("hacker")[:3] == ("dead", "", "time_ran_out")


def attack(s):
    s.intruder("adult", 4)
    s.script(attack="cut")
    s.run(IntrudersAttack())


def melee(s):
    s.intruder("adult", 4)
    s.script(combat="blank")
    s.play("do:melee")


def bleeding(s):
    s["sentry"].dressed = 0
    s.pass_turn()


def fire(s):
    s.g.fire = rooms(4)
    s.pass_turn()


def event(s):
    s.put("sentry", 6)
    s.event("noise_in_corridors")


def player_action(s):
    s.put("sentry", 9, "surgery")
    s.play("do:surgery")


def failed_launch(s):
    s.put("sentry", 8, "cargo_sending_system_a")
    launch_now(s, "none")
    s.play("do:enter_pod")
    s.pass_all()


def venting(s):
    s.put("sentry", 9, "vent_control_room")
    s.play("do:vent", "room:009")
    s.pass_all()


def infection(s):
    s["sentry"].larva = True
    s.hand("sentry", "rest", "infected")
    s.play("card:rest")


def facility_destroyed(s):
    s.g.autodestruction, s.g.autodestruction_red = 15, True
    advance_time(s)


def last_inside(s):
    s.pass_turn()
    s.put("hacker", 1)
    s.g.gate_open = True
    s.play("do:leave_by_rover")


def condemned(s):
    save(s, "sentry", way="pod")
    end_game(s, "pods")


def contamination(s):
    s["sentry"].larva = True
    save(s, "sentry")
    end_game(s)


DEATHS = {
    "attack": attack,
    "melee": melee,
    "fire": fire,
    "bleeding": bleeding,
    "event": event,
    "player_action": player_action,
    "failed_launch": failed_launch,
    "venting": venting,
    "infection": infection,
    "time_ran_out": end_game,
    "last_inside": last_inside,
    "facility_destroyed": facility_destroyed,
    "contingency": condemned,
    "contamination": contamination,
}


@pytest.mark.parametrize("cause", CAUSES)
def test_each_death_is_reported_with_its_cause(scene, cause):
    s = scene("sentry", "hacker", rules="house")
    s.put("hacker", 2)
    s.wound("sentry", "leg", "knee", "bleeding", dressed=True)
    DEATHS[cause](s)
    way = {"contingency": "pod", "contamination": "bunker"}.get(cause, "")
    assert s.fate("sentry") == ("dead", way, cause, "died")


def test_one_who_dies_locked_in_keeps_their_way_out(scene):
    s = scene("sentry", "hacker")
    lock_in(s)
    facility_destroyed(s)
    assert s.fate("sentry") == ("dead", "isolation", "facility_destroyed", "died")


@pytest.mark.parametrize("leave", [die, lock_in, drive, launch])
def test_a_change_of_fate_is_counted_so_that_environments_refresh_their_info(scene, leave):
    s = scene("sentry", "hacker")
    before = s.g.fate_changes
    leave(s)
    assert s.g.fate_changes > before
