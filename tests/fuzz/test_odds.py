"""In whole games, the dice, decks and bag keep to their odds."""

from collections import Counter

import pytest
from support.census import BAG, agreement
from support.contests import Contest
from support.survey import Survey


@pytest.fixture(scope="module")
def sample(kit):
    result = Survey(kit.name)
    for seed in range(150):
        result.play(Contest(kit, seed, "random", log=True), every=1000, closely=False)
    return result


def test_every_die_and_deck_keeps_to_its_odds(kit, sample):
    odds = sample.odds()
    assert set(odds) == {BAG, *(source.title for source in kit.census.sources)}
    assert {title: p for title, (_, p) in odds.items() if p < 0.001} == {}


def test_the_sample_is_large_enough_to_catch_one_wrong_face(sample):
    observed, expected = sample.observed["Noise die"], sample.expected["Noise die"].copy()
    face = observed.total() / 10
    expected.update({"2": face, "3": -face})
    assert agreement(observed, expected) < 1e-6


def test_a_card_that_is_not_in_the_deck_never_agrees():
    assert agreement(Counter(cut=99, bite=1), Counter(cut=100)) == 0
