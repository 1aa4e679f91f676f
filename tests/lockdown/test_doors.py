import pytest
from support.flow import facility, room_of
from support.scene import corridors

from nemesis_env.core.bits import count

IN_S03 = [(18, 19), (18, 24), (19, 20), (20, 21), (21, 22), (21, 25), (22, 23), (22, 26), (22, 27),
          (24, 25), (25, 26)]  # fmt: skip


def with_key(scene):
    s = scene("janitor", "hacker")
    s.hand("janitor", "emergency_key", "demolition", "search")
    return s


def quarantine_room_13(scene, closed, destroyed):
    s = scene("sentry", "hacker")
    s.put("sentry", 10, "archive")
    s.hand("sentry", "quarantine", "search")
    s.g.closed_doors, s.g.destroyed_doors = corridors(*closed), corridors(*destroyed)
    s.play("card:quarantine", "room:013")
    return s


@pytest.mark.covers("L-DOOR-1")
def test_a_corridor_has_one_door_that_is_open_closed_or_destroyed(scene):
    s = with_key(scene)

    def door():
        return {exit_.door for exit_ in s.at(4).exits[2:] + s.at(3).exits[2:]}

    assert door() == {"open"}
    s.play("card:emergency_key", "exit:3")
    assert door() == {"closed"}
    s.play("card:demolition", "do:destroy_door")
    assert door() == {"destroyed"}


@pytest.mark.covers("L-DOOR-2")
def test_a_closed_door_stops_a_grenade(scene):
    s = scene("sentry", "hacker")
    s.give("sentry", "grenade")
    s.intruder("adult", 3)
    assert "item:grenade" in s.legal
    s.g.closed_doors = corridors((3, 4))
    assert "item:grenade" not in s.legal


@pytest.mark.covers("L-DOOR-2")
def test_it_takes_a_card_or_the_like_to_open_a_door(scene):
    s = scene("janitor", "hacker")
    s.put("janitor", 5)
    s.g.closed_doors = corridors((2, 5), (5, 7))
    s.hand("janitor", "search", "search", "rest")
    assert s.legal == ["pass", "drop"]
    s.hand("janitor", "emergency_key", "search")
    s.play("card:emergency_key", "exit:1")
    assert s.g.closed_doors == corridors((2, 5))


@pytest.mark.covers("L-DOOR-2", "L-DOOR-3")
@pytest.mark.parametrize("numbers", [(13, 13), (13, 12)])
def test_intruders_at_a_closed_door_destroy_it_and_all_stay_on_either_side(scene, numbers):
    s = scene("sentry", "hacker")
    s.g.closed_doors = corridors((12, 13))
    s.intruder("queen", numbers[0], injuries=1)
    s.intruder("breeder", numbers[1], injuries=2)
    before = [s.intruders_in(12), s.intruders_in(13)]
    s.event("power_surge")  # Exit 3.
    assert [s.intruders_in(12), s.intruders_in(13)] == before
    assert (s.g.closed_doors, s.g.destroyed_doors) == (0, corridors((12, 13)))


@pytest.mark.covers("L-DOOR-4")
def test_a_destroyed_door_lets_characters_and_intruders_through(scene):
    s = scene("sentry", "hacker")
    s.g.destroyed_doors = corridors((4, 6), (12, 13))
    s.intruder("breeder", 13)
    s.event("power_surge")
    s.script(noise="silence")
    s.play("do:move", "exit:1")
    assert (s.intruders_in(12), room_of(s, "sentry")) == ([("breeder", 0)], 6)


@pytest.mark.covers("L-DOOR-4")
def test_a_destroyed_door_cannot_be_closed(scene):
    s = with_key(scene)
    s.g.destroyed_doors = corridors((1, 4))
    s.play("card:emergency_key")
    assert s.legal == ["exit:1", "exit:3"]
    s = quarantine_room_13(scene, [], [(9, 13)])
    assert s.g.closed_doors == corridors((10, 13), (12, 13), (13, 14))


@pytest.mark.covers("L-DOOR-5", "L-COMP-3")
def test_the_eleventh_door_closes_freely(scene):
    s = with_key(scene)
    s.g.closed_doors = corridors(*IN_S03[:10])
    s.play("card:emergency_key", "exit:1")
    assert (s.decision, count(s.g.closed_doors)) == ("act", 11)


@pytest.mark.covers("L-DOOR-4", "L-DOOR-5", "L-COMP-3")
def test_a_twelfth_door_takes_its_token_from_a_closed_one_never_a_destroyed_one(scene):
    s = with_key(scene)
    s.g.closed_doors, s.g.destroyed_doors = corridors(*IN_S03[:2]), corridors(*IN_S03[2:])
    s.play("card:emergency_key", "exit:1")
    assert (s.decider, s.legal) == ("janitor", ["corridor:018-019", "corridor:018-024"])
    s.play("corridor:018-024")
    assert s.g.closed_doors == corridors((18, 19), (4, 6))


@pytest.mark.covers("L-DOOR-5")
def test_a_door_closed_by_the_same_effect_cannot_give_up_its_token(scene):
    s = quarantine_room_13(scene, IN_S03[:3], IN_S03[3:9])
    assert s.legal == ["corridor:018-019", "corridor:018-024", "corridor:019-020"]
    s.play("corridor:018-024")
    assert s.legal == ["corridor:018-019", "corridor:019-020"]
    s.play("corridor:018-019")
    assert s.g.closed_doors == corridors((19, 20), (9, 13), (10, 13), (12, 13), (13, 14))


@pytest.mark.covers("L-DOOR-5")
def test_with_no_token_to_take_the_door_stays_open(scene):
    s = quarantine_room_13(scene, [], IN_S03[:10])
    assert (s.decision, count(s.g.closed_doors)) == ("act", 1)


@pytest.mark.covers("L-DOOR-6")
@pytest.mark.parametrize("gate_open", [False, True])
def test_door_effects_leave_the_main_gate_alone(scene, gate_open):
    s = scene("sentry", "hacker")
    s.g.gate_open = gate_open
    s.put("sentry", 1, "testing_lab")
    s.hand("sentry", "quarantine", "search")
    s.play("card:quarantine", "room:001")
    assert (s.g.closed_doors, facility(s).gate_open) == (corridors((1, 2), (1, 4)), gate_open)
    s.event("bulkheads_open")
    assert (s.g.closed_doors, facility(s).gate_open) == (0, gate_open)
