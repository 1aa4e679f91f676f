from collections import Counter

import pytest
from support.flow import told

from nemesis_env.lockdown import names
from nemesis_env.lockdown.content import intruders, tokens
from nemesis_env.lockdown.rules.noise import NoiseRoll


def test_the_intruder_tokens_bear_their_surprise_numbers():
    assert Counter(map(names.token_name, range(len(intruders.TOKENS)))) == {
        "blank": 1,
        "larva 0/1": 4,
        "larva 1/2": 4,
        "creeper 1/2": 3,
        "adult 1/3": 3,
        "adult 2/3": 3,
        "adult 2/4": 3,
        "adult 3/4": 3,
        "breeder 2/4": 1,
        "breeder 3/4": 1,
        "queen 4/4": 1,
    }


@pytest.mark.parametrize(
    ("die", "faces"),
    [
        (tokens.COMBAT_DIE, "blank blank creeper adult hit1 hit2"),
        (tokens.ADVANTAGE_DIE, "blank adult hit1 hit2 adv_pay adv_hit"),
    ],
    ids=["combat", "advantage"],
)
def test_the_shooting_dice_have_their_six_faces(die, faces):
    assert sorted(tokens.FACES[face] for face in die) == sorted(faces.split())


@pytest.mark.covers("L-NOISE-1")
def test_the_noise_die_shows_each_number_twice_in_ten_faces():
    faces = Counter(tokens.SYMBOLS[face] for face in tokens.NOISE_DIE)
    assert faces == {"1": 2, "2": 2, "3": 2, "4": 2, "silence": 1, "danger": 1}


@pytest.mark.covers("L-NOISE-1")
def test_a_noise_roll_lands_on_each_face_alike(scene):
    s = scene("sentry")
    for _ in range(2000):
        s.g.noise = 0
        NoiseRoll(0).run(s.g)
    rolls = Counter(told(s, "noise_roll", "symbol"))
    expected = {"1": 400, "2": 400, "3": 400, "4": 400, "silence": 200, "danger": 200}
    assert dict(rolls) == pytest.approx(expected, abs=60)  # Over three standard deviations.


@pytest.mark.covers("L-EXPL-3")
def test_the_exploration_tokens_have_the_base_games_mix():
    mix = {
        "malfunction": [1, 1, 2, 2, 2, 2, 3, 4],
        "door": [1, 2, 3, 4],
        "fire": [1, 2],
        "silence": [1, 1],
        "danger": [2, 3],
        "slime": [3, 4],
    }
    found = map(names.exploration_name, range(len(tokens.EXPLORATION_SYMBOL)))
    assert sorted(found) == sorted(f"{symbol} {n}" for symbol in mix for n in mix[symbol])
    assert sum(tokens.EXPLORATION_ITEMS) == 44


def test_the_css_tokens_name_one_pod_all_or_none():
    faces = Counter(map(names.css_name, range(len(tokens.CSS_DESIGN))))
    assert faces == {"a": 1, "b": 1, "c": 1, "all": 3, "none": 1}
