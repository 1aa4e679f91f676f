import pytest
from support.scene import corridors, rooms
from support.stage import (
    CREW,
    advance_time,
    calm_round,
    end_game,
    in_room,
    launch_now,
    near_death,
    offered,
    outcome,
)

from nemesis_env.lockdown import names
from nemesis_env.lockdown.content.tokens import CSS_DESIGN


def isolation(scene):
    s = scene("survivor", "lab_rat", "hacker")
    s.g.isolation_open = s.g.intruder_seen = True
    return s


@pytest.mark.covers("L-ISO-1", "L-CRIT-3")
def test_the_isolation_room_opens_for_good_when_time_reaches_eight(scene):
    s = scene("survivor", "hacker")
    s.g.time = 10
    is_open = []
    for _ in range(3):
        advance_time(s)
        is_open.append("do:lock_in" in s.legal)
    assert is_open == [False, True, True]


@pytest.mark.covers("L-ISO-1")
def test_the_closed_isolation_room_can_be_entered(scene):
    s = scene("sentry", "survivor")
    s.put("sentry", 23)
    s.play("do:move", "exit:4")
    assert s.sheet("sentry").room == 22


@pytest.mark.covers("L-ISO-2", "L-ROOM-ISOLATION", "room:isolation_room")
@pytest.mark.parametrize("roll", ["1", "silence", "danger"])
def test_locking_in_ends_the_turn_with_no_pass_and_no_wound(scene, roll):
    s = isolation(scene)
    s.g.fire = rooms(22)
    s.wound("survivor", "bleeding")
    s.script(noise=roll)
    s.play("do:lock_in")
    c = s["survivor"]
    assert (s.fate("survivor").status, c.light_wounds, c.passed) == ("locked_in", 0, False)
    assert s.decider == "lab_rat"


@pytest.mark.covers("L-ISO-2")
@pytest.mark.parametrize(("token", "status"), [("adult 1/3", "active"), ("blank", "locked_in")])
def test_an_encounter_spoils_locking_in_unless_it_is_the_blank(scene, token, status):
    s = isolation(scene)
    s.g.noise = corridors((22, 26))
    s.bag("adult 1/3")
    s.script(noise="1", bag=token)
    s.play("do:lock_in")
    assert s.fate("survivor").status == status


@pytest.mark.covers("L-ISO-2")
def test_a_larva_spoils_locking_in_though_it_is_gone_at_once_and_one_may_try_again(scene):
    s = isolation(scene)
    s.power()
    s.hand("survivor", "search", "rest")
    s.give("survivor", "medkit")  # With nothing to drop, the Pass would be taken at once.
    s.g.noise = corridors((22, 26))
    s.bag("larva 1/2")
    s.script(noise=["1", "silence"], bag="larva")
    s.play("do:lock_in")
    assert (s.fate("survivor").status, s.intruders_in(22)) == ("active", [])
    s.hand("survivor", "repairs", "vents")
    s.play("do:lock_in")
    assert s.fate("survivor").status == "locked_in"


@pytest.mark.covers("L-ISO-2")
@pytest.mark.parametrize(("closed", "status"), [(0, "active"), (corridors((22, 23)), "locked_in")])
def test_danger_spoils_locking_in_only_if_an_intruder_gets_in(scene, closed, status):
    s = isolation(scene)
    s.intruder("adult", 23)
    s.g.closed_doors = closed
    s.script(noise="danger")
    s.play("do:lock_in")
    assert s.fate("survivor").status == status


@pytest.mark.covers("L-ISO-2", "L-ISO-3")
def test_several_can_lock_in_and_nothing_in_the_room_touches_them_again(scene):
    s = isolation(scene)
    s.script(noise=["silence", "silence"])
    s.play("do:lock_in", "do:lock_in")
    s.intruder("adult", 22)
    calm_round(s)
    assert [s.fate(role).status for role in s.roles] == ["locked_in", "locked_in", "active"]
    assert (s.decider, s.at(22).seats) == ("hacker", ())


@pytest.mark.covers("L-ISO-3")
def test_just_standing_in_the_isolation_room_is_no_protection(scene):
    s = isolation(scene)
    s.script(noise="silence")
    s.play("do:lock_in")
    end_game(s)
    assert outcome(s)[1] == ["survivor"]


@pytest.mark.covers("L-CSS-1")
def test_the_seven_css_tokens():
    faces = [names.css_name(face) for face in range(len(CSS_DESIGN))]
    assert faces == ["a", "b", "c", "all", "all", "all", "none"]


@pytest.mark.covers("L-CSS-1", "L-CSS-3", "L-ROOM-CSS")
@pytest.mark.parametrize("face", ["a", "b", "c", "all", "none"])
@pytest.mark.parametrize(
    "pod",
    [
        pytest.param("a", marks=pytest.mark.covers("room:cargo_sending_system_a")),
        pytest.param("b", marks=pytest.mark.covers("room:cargo_sending_system_b")),
        pytest.param("c", marks=pytest.mark.covers("room:cargo_sending_system_c")),
    ],
)
def test_a_token_launches_the_pods_it_names_and_wounds_those_in_others(scene, pod, face):
    s = in_room(scene, f"cargo_sending_system_{pod}")
    room = s["sentry"].room
    launch_now(s, face)
    s.play("do:enter_pod")
    if face in (pod, "all"):
        calm_round(s)
        assert (s.fate("sentry").status, s["sentry"].wounds) == ("evacuated", 0)
    else:
        s.script(wound="leg")
        calm_round(s)
        assert (s.fate("sentry").status, s["sentry"].room) == ("active", room)
        assert s.sheet("sentry").serious_wounds == ("leg",)


def pod(scene, face, *roles):
    s = in_room(scene, "cargo_sending_system_a", *roles)
    launch_now(s, face)
    return s


@pytest.mark.covers("L-CSS-2")
def test_entering_a_pod_discards_the_hand_passes_and_takes_the_items_along(scene):
    s = pod(scene, "a")
    s.hand("sentry", "search", "rest", "repairs", "clean")
    s.give("sentry", "egg")
    s.play("do:enter_pod")
    me = s.sheet("sentry")
    assert (me.status, me.passed, me.hand_size, len(me.discards)) == ("in_pod", True, 0, 4)
    assert (s.items_of("sentry"), s.at(8).seats, s.g.noise) == (["smg", "egg"], (), 0)


@pytest.mark.covers("L-CSS-2")
def test_a_pod_needs_a_css_token_under_time_and_holds_one_character(scene):
    s = pod(scene, "a", *CREW[:3])
    s.put("hacker", 8)
    s.hand("hacker", "search", "rest")
    s.put("janitor", 9, "cargo_sending_system_b")
    s.g.time = 11
    assert "do:enter_pod" not in s.legal
    s.g.time = 10
    s.play("do:enter_pod")
    assert "do:enter_pod" not in s.legal
    s.pass_turn()
    assert "do:enter_pod" in s.legal


@pytest.mark.covers("L-CSS-2")
def test_end_of_turn_wounds_come_before_the_pod(scene):
    s = pod(scene, "a")
    s.g.fire = rooms(8)
    s.wound("sentry", "bleeding")
    s.play("do:enter_pod")
    assert (s.fate("sentry").status, s["sentry"].light_wounds) == ("in_pod", 2)


@pytest.mark.covers("L-CSS-2")
def test_one_who_burns_to_death_never_reaches_the_pod(scene):
    s = pod(scene, "a", *CREW[:3])
    s.g.fire = rooms(8)
    near_death(s, "sentry")
    s.play("do:enter_pod")
    s.pass_turn()
    assert [s.fate(role).status for role in s.roles] == ["dead", "active", "active"]
    assert s.at(8).objects == ("corpse",)


@pytest.mark.covers("L-CSS-3")
def test_the_token_is_revealed_and_spent_with_nobody_waiting(scene):
    s = pod(scene, "b")
    calm_round(s)
    assert s.view("hacker").css_tokens[:2] == ((None, "b"), (8, None))


@pytest.mark.covers("L-CSS-3")
def test_one_who_returns_is_attacked_in_that_event_phase_as_the_empty_handed(scene):
    s = pod(scene, "none")
    s.play("do:enter_pod")
    s.put("hacker", 8)
    s.intruder("larva", 8)
    s.script(wound="leg")
    calm_round(s)
    assert (s["sentry"].larva, s["hacker"].larva) == (True, False)


@pytest.mark.covers("L-CSS-3")
def test_a_failed_launch_can_kill(scene):
    s = pod(scene, "none")
    near_death(s, "sentry")
    s.play("do:enter_pod")
    calm_round(s)
    assert s.fate("sentry") == ("dead", "", "failed_launch", "")
    assert s.at(8).objects == ("corpse",)


@pytest.mark.covers("L-CSS-4")
def test_a_malfunction_or_intruder_does_not_affect_one_already_inside(scene):
    s = pod(scene, "a")
    s.play("do:enter_pod")
    s.g.malfunction = rooms(8)
    s.intruder("adult", 8)
    calm_round(s)
    assert s.fate("sentry").status == "evacuated"


@pytest.mark.covers("L-CSS-4")
def test_a_launched_pod_can_be_used_again(scene):
    s = pod(scene, "a")
    s.play("do:enter_pod")
    calm_round(s)
    s.put("hacker", 8)
    calm_round(s)
    assert (s.g.time, "do:enter_pod" in s.legal) == (8, True)


def exit_room(scene, *, suit=None):
    s = scene("sentry", "hacker", "janitor")
    s.put("sentry", 1, "guard_room")
    s.g.gate_open = s.g.intruder_seen = True
    if suit:
        s.give("sentry", suit)
    return s


def ways_to_leave(s):
    return offered(s, "do:leave_")


@pytest.mark.covers("L-BUNKER-1")
def test_the_bunker_cannot_be_reached_until_an_item_opens_the_gate(scene):
    s = scene("janitor", "hacker")
    s.put("janitor", 1, "guard_room")
    s.give("janitor", "enviro_suit")
    s.give("janitor", "security_key")
    assert ways_to_leave(s) == []
    s.play("item:security_key")
    assert ways_to_leave(s) == ["by_rover", "in_suit"]


@pytest.mark.covers("L-BUNKER-1", "L-CRIT-2")
def test_the_first_death_opens_the_gate_for_good(scene):
    s = scene("sentry", "hacker")
    near_death(s, "sentry")
    s.g.fire = rooms(4)
    s.put("hacker", 1)
    assert not s.g.gate_open
    s.pass_turn()
    assert ways_to_leave(s) == ["by_rover"]
    calm_round(s)
    assert ways_to_leave(s) == ["by_rover"]


@pytest.mark.covers("L-BUNKER-2")
@pytest.mark.parametrize(
    ("number", "tile", "ways"),
    [
        (1, "surgery", ["by_rover"]),
        (1, "guard_room", ["by_rover"]),
        (3, "surgery", []),
        (2, None, []),
    ],
)
def test_the_exit_room_is_001_whatever_its_tile(scene, number, tile, ways):
    s = exit_room(scene)
    s.put("sentry", number, tile)
    assert ways_to_leave(s) == ways


@pytest.mark.covers("L-BUNKER-3")
def test_the_rover_carries_one_character_and_their_things_with_no_noise_roll(scene):
    s = exit_room(scene)
    s.put("hacker", 1)
    s.hand("hacker", "search", "rest")
    s.give("sentry", "egg")
    s.g.malfunction = s.g.fire = rooms(1)
    s.play("do:leave_by_rover")
    me = s.sheet("sentry")
    assert (me.status, me.hand_size, me.light_wounds, me.passed) == ("in_bunker", 3, 0, False)
    assert s.items_of("sentry") == ["smg", "egg"]
    assert (s.decider, ways_to_leave(s)) == ("hacker", [])


@pytest.mark.covers("L-BUNKER-3")
@pytest.mark.parametrize(
    "spoil",
    [lambda s: s.intruder("larva", 1), lambda s: s.hand("sentry", "search", "clean")],
    ids=["intruder", "one card"],
)
def test_leaving_needs_two_cards_and_no_intruder(scene, spoil):
    s = exit_room(scene, suit="enviro_suit")
    assert ways_to_leave(s) == ["by_rover", "in_suit"]
    spoil(s)
    assert ways_to_leave(s) == []


@pytest.mark.covers("L-BUNKER-3")
@pytest.mark.parametrize("suit", ["enviro_suit", "battle_suit"])
def test_a_suit_takes_a_noise_roll_is_kept_and_leaves_the_rover(scene, suit):
    s = exit_room(scene, suit=suit)
    s.script(noise="1")
    s.play("do:leave_in_suit")
    assert (s.fate("sentry").status, s.g.noise) == ("in_bunker", corridors((1, 2)))
    assert suit in s.items_of("sentry")
    assert s.view("hacker").facility.rover_at_exit


@pytest.mark.covers("L-BUNKER-3")
@pytest.mark.parametrize(("token", "status"), [("adult 1/3", "active"), ("blank", "in_bunker")])
def test_an_intruder_spoils_leaving_in_a_suit(scene, token, status):
    s = exit_room(scene, suit="enviro_suit")
    s.g.noise = corridors((1, 2))
    s.bag("adult 1/3")
    s.script(noise="1", bag=token)
    s.play("do:leave_in_suit")
    assert s.fate("sentry").status == status


@pytest.mark.covers("L-BUNKER-5")
def test_the_bunker_holds_several_who_take_no_turns_and_outlive_the_facility(scene):
    s = exit_room(scene, suit="enviro_suit")
    s.script(noise="silence")
    s.play("do:leave_in_suit")
    s.put("hacker", 1)
    s.play("do:leave_by_rover")
    calm_round(s)
    assert s.decider == "janitor"
    s.g.autodestruction = 0
    end_game(s)
    assert s.g.destroyed
    assert outcome(s)[1] == ["sentry", "hacker"]
