import pytest
from support.flow import facility, set_status, told
from support.scene import corridors, rooms
from support.stage import calm_round

from nemesis_env.lockdown import names
from nemesis_env.lockdown.rules.event_phase import AdvanceTime


@pytest.mark.covers("L-TIME-1", "L-TIME-2")
def test_fifteen_rounds_pass_six_launches_and_the_opening_of_the_isolation_room(scene):
    s = scene("sentry")
    times, open_at, launches = [], [], []
    while not s.game.is_over:
        now, launched = facility(s), len(told(s, "launch", "css"))
        if now.time > 1:
            calm_round(s)
        else:
            s.pass_all()
        times.append(now.time)
        open_at += [now.time] * now.isolation_open
        launches += [now.time] * (len(told(s, "launch", "css")) - launched)
    assert times == list(range(15, 0, -1))
    assert open_at == list(range(8, 0, -1))
    assert launches == [10, 8, 6, 4, 2, 1]
    assert s.fate("sentry").cause_of_death == "time_ran_out"


def leave(s, time, **tokens):
    s.g.time = time
    for token, value in tokens.items():
        setattr(s.g, token, value)
    s.run(AdvanceTime())


@pytest.mark.covers("L-TIME-2")
@pytest.mark.parametrize(
    ("tokens", "cause"),
    [
        ({"autodestruction": 6, "autodestruction_red": True}, "facility_destroyed"),
        ({"alert": 6}, "time_ran_out"),
    ],
)
def test_the_game_ends_on_leaving_a_tokens_slot_and_before_the_threshold(scene, tokens, cause):
    s = scene("sentry", "hacker")
    leave(s, 7, **tokens)
    assert not s.game.is_over
    leave(s, 6)
    assert s.fate("sentry").cause_of_death == cause
    assert len(facility(s).powered) == 4


@pytest.mark.covers("L-TIME-2")
def test_leaving_the_yellow_token_turns_it_red_and_the_threshold_still_fires(scene):
    s = scene("sentry", "hacker")
    leave(s, 13, autodestruction=12)
    assert not facility(s).autodestruction_red
    leave(s, 12)
    now = facility(s)
    assert (now.autodestruction, now.autodestruction_red, now.gate_open) == (9, True, True)
    assert len(now.powered) == 3


@pytest.mark.covers("L-TIME-2")
def test_the_alert_ends_the_game_before_a_yellow_token_can_turn_red(scene):
    s = scene("sentry", "hacker")
    leave(s, 6, alert=6, autodestruction=6)
    assert s.fate("sentry").cause_of_death == "facility_destroyed"
    assert not facility(s).autodestruction_red


@pytest.mark.covers("L-TIME-3")
def test_the_last_round_launches_pods_and_stops_there(scene):
    s = scene("sentry", "hacker")
    s.g.time = 1
    s.g.css_faces = bytes([next(face for face in range(7) if names.css_name(face) == "all")] * 6)
    s.put("hacker", 10, "cargo_sending_system_a")
    set_status(s, "hacker", "in_pod")
    s.g.noise = corridors((19, 20))
    s.g.fire = rooms(13)
    s.intruder("larva", 4)
    s.intruder("larva", 13)
    s.pass_all()
    assert (s.game.is_over, s.fate("hacker").way_out) == (True, "pod")
    assert not {"quiet", "attack", "burn", "event", "bag"} & {e.kind for e in s.game.history(None)}
