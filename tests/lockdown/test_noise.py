import pytest
from support.flow import set_status, told
from support.scene import corridors

from nemesis_env.lockdown.rules.event_phase import AdvanceTime, DevelopBag

AROUND_9 = corridors((9, 10), (9, 13), (8, 9), "T")


def roll_in_room_9(s, face):
    """The Sentry walks in from the Alert Room. The exits lead to 010, 013, an entrance and 008."""
    s.put("sentry", 13)
    s.room(9)
    s.script(noise=face)
    s.play("do:move", "exit:2")


@pytest.mark.covers("L-NOISE-1", "L-NOISE-2")
@pytest.mark.parametrize(
    ("face", "ends"), [("1", (9, 10)), ("2", (9, 13)), ("3", "T"), ("4", (8, 9))]
)
def test_a_number_puts_noise_in_the_exit_that_bears_it(scene, face, ends):
    s = scene("sentry", "hacker")
    roll_in_room_9(s, face)
    assert (s.g.noise, told(s, "encounter", "seat")) == (corridors(ends), [])


@pytest.mark.covers("L-NOISE-1")
def test_a_roll_that_is_not_for_moving_is_made_in_company_too(scene):
    s = scene("sentry", "hacker")
    s.script(bag="adult", noise=["1", "2"])
    s.run(DevelopBag())
    assert s.g.noise == corridors((4, 6), (1, 4))


@pytest.mark.covers("L-NOISE-2", "L-ENC-1")
def test_noise_in_a_noisy_corridor_is_an_encounter(scene):
    s = scene("sentry", "hacker")
    s.g.intruder_seen = True
    s.g.noise = corridors((6, 11))
    s.hand("sentry", "search", "rest", "repairs")
    s.bag("adult 2/4")
    s.script(noise="4", bag="adult 2/4", attack="cut")
    s.play("do:move", "exit:1")
    assert s.intruders_in(6) == [("adult", 0)]
    assert s.g.noise == 0
    assert s["sentry"].light_wounds == 2  # Two cards against a 4, and Cut in Darkness.


@pytest.mark.covers("L-NOISE-2")
def test_both_numbers_of_an_exit_mean_the_same_corridor(scene):
    s = scene("sentry", "hacker")
    s.script(bag=["adult", "blank"], noise=["3", "4"])
    s.run(DevelopBag())
    assert told(s, "encounter", "seat") == ["hacker"]


@pytest.mark.covers("L-NOISE-3", "L-ENC-4")
def test_danger_draws_in_every_free_neighbour_with_no_noise_or_attack(scene):
    s = scene("sentry", "hacker")
    s.put("hacker", 8)
    s.hand("sentry", "search")
    s.intruder("queen", 10, injuries=3)
    s.intruder("larva", 10)
    s.intruder("adult", 8)  # In Combat.
    s.intruder("creeper", 11)  # Two Rooms away.
    roll_in_room_9(s, "danger")
    assert s.intruders_in(9) == [("queen", 3), ("larva", 0)]
    assert (s.g.noise, told(s, "encounter", "seat"), told(s, "attack", "seat")) == (0, [], [])


@pytest.mark.covers("L-NOISE-3")
@pytest.mark.parametrize("others", [0, 1])
def test_danger_behind_a_closed_door_destroys_it_and_places_no_noise(scene, others):
    s = scene("sentry", "hacker")
    s.g.closed_doors = corridors((9, 10))
    s.intruder("adult", 10)
    s.intruder("adult", 10)
    if others:
        s.intruder("creeper", 8)
    roll_in_room_9(s, "danger")
    assert (s.g.closed_doors, s.g.destroyed_doors, s.g.noise) == (0, corridors((9, 10)), 0)
    assert (len(s.intruders_in(10)), len(s.intruders_in(9))) == (2, others)


@pytest.mark.covers("L-NOISE-3")
@pytest.mark.parametrize("noise", [0, corridors((9, 10), "T"), AROUND_9])
def test_danger_with_no_free_neighbour_fills_the_corridors_and_is_no_encounter(scene, noise):
    s = scene("sentry", "hacker")
    s.put("hacker", 8)
    s.intruder("adult", 8)
    s.g.closed_doors = corridors((8, 9))
    s.g.noise = noise
    roll_in_room_9(s, "danger")
    assert (s.g.noise, s.g.destroyed_doors, told(s, "encounter", "seat")) == (AROUND_9, 0, [])


@pytest.mark.covers("L-NOISE-4")
@pytest.mark.parametrize(("slimed", "noise"), [("hacker", 0), ("sentry", AROUND_9)])
def test_silence_is_danger_only_for_a_slimed_roller(scene, slimed, noise):
    s = scene("sentry", "hacker")
    s[slimed].slime = True
    roll_in_room_9(s, "silence")
    assert s.g.noise == noise


@pytest.mark.covers("L-NOISE-5")
def test_a_marker_is_shared_by_both_ends_whatever_the_door(scene):
    s = scene("sentry", "hacker")
    s.put("hacker", 1)
    s.g.closed_doors = corridors((1, 4))
    s.script(bag=["adult", "blank"], noise=["2", "2"])
    s.run(DevelopBag())
    assert told(s, "encounter", "room") == ["001"]


@pytest.mark.covers("L-NOISE-6")
def test_slime_gained_twice_is_gone_after_one_removal(scene):
    s = scene("sentry", "hacker")
    s.put("sentry", 13)
    s["sentry"].slime = True
    s.room(10, "decon_room", explored=False, token="slime")
    s.script(noise="1")
    s.play("do:move", "exit:4")
    assert s["sentry"].slime
    s.play("do:decontaminate")
    assert not s["sentry"].slime


def advance_time(s, noise):
    s.g.time = 13  # No threshold follows it.
    s.g.noise = noise
    s.run(AdvanceTime())


@pytest.mark.covers("L-NOISE-7", "L-POWER-2", "L-STAIR-2")
@pytest.mark.parametrize("section", ["S-01", "S-02", "S-03", "elevator"])
def test_noise_is_cleared_in_powered_sections_up_to_their_staircases(scene, section):
    by_section = {
        "S-01": corridors((1, 2), (2, 5)),
        "S-02": corridors((9, 10), (5, 7), (6, 11), (7, 16), (15, 17)),
        "S-03": corridors((19, 20), (16, 18), (17, 23)),
        "elevator": 0,
    }
    everywhere = sum(by_section.values()) | corridors("T")
    s = scene("sentry", "hacker")
    s.power(section)
    advance_time(s, everywhere)
    assert s.g.noise == everywhere & ~by_section[section]


@pytest.mark.covers("L-NOISE-7")
def test_only_an_active_character_at_either_end_keeps_noise_in_place(scene):
    s = scene("sentry", "hacker", "survivor")
    s.put("hacker", 17)
    set_status(s, "survivor", "locked_in")
    s.intruder("adult", 9)
    kept = corridors((1, 4), (4, 6), (15, 17), (17, 23))
    advance_time(s, kept | corridors((21, 22), (9, 10), (1, 2)))
    assert s.g.noise == kept


@pytest.mark.covers("L-NOISE-7")
def test_a_section_that_has_just_lost_power_keeps_its_noise(scene):
    s = scene("sentry", "hacker")
    s.power("S-02")
    s.g.noise = corridors((9, 10))
    s.run(AdvanceTime())
    assert s.g.noise == corridors((9, 10))
