"""A seeded sample of what scripts/fuzz.py plays, and proof that the invariants bite."""

import pytest
from support.retaliation import invariants
from support.survey import survey

import nemesis_env


def test_a_sample_of_games_is_sound_and_reaches_the_whole_game():
    sample = survey(range(400), 40 if nemesis_env.COMPILED else 1000, "retaliation")
    assert sample.failures == {}
    assert sample.missed_decisions() == []
    assert sample.missed_effects() == []
    assert len(sample.endings) == 3
    ways_out = [f"way out: {way}" for way in ("lander", "shuttle", "hibernation")]
    assert {"result: won", *ways_out} <= set(sample.fates)


FAULTS = {
    "Action cards": ("crew", "hand", 0),
    "Contamination": ("table", "contamination_deck", 1),
    "Intruder tokens": ("table", "bag", 1 << 39),
    "Corridor tiles": ("table", "spare_corridors", 0),
    "`unexplored`": ("table", "unexplored", 0),
    "`intruder_rooms`": ("table", "intruder_rooms", 1 << 9),
    "Noise where": ("table", "noise", 1),
    "stray Door": ("table", "closed_doors", (1, 0)),
    "stray Malfunction": ("table", "broken_items", 1),
    "Lander": ("table", "lander_round", 1),
    "Oxygen": ("crew", "oxygen", 8),
    "Suffocating": ("crew", "suffocating", True),
    "Health": ("crew", "damage", 9),
    "Exertion did not": ("crew", "damage", 6),
    "`kinds`": ("crew", "kinds", 0),
    "a scan": ("crew", "seen_infected", 1),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_broken_game_is_caught(scene, fault):
    s = scene("recon", "officer")
    invariants.check(s.game)
    owner, field, value = FAULTS[fault]
    setattr(s.g if owner == "table" else s["recon"], field, value)
    with pytest.raises(AssertionError, match=fault):
        invariants.check(s.game)


def test_overfull_hands_are_caught(scene):
    s = scene("recon")
    s.give("recon", "egg", "medkit")
    with pytest.raises(AssertionError, match="Hands"):
        invariants.check(s.game)
