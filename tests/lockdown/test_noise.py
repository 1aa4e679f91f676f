import pytest
from support.scene import corridors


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
