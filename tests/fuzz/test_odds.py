"""In whole games, the dice, decks and bag keep to their odds."""

import random
from collections import Counter
from importlib import import_module

import pytest
from scipy.stats import binomtest
from support.census import BAG, agreement
from support.contests import Contest
from support.survey import Survey

import nemesis_env
from nemesis_env.core.bits import members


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


def first_seen(kit, cards_of, games):
    """From each random game, the first cards that `cards_of` finds with seat 0."""
    for seed in range(games):
        game = nemesis_env.new_game(kit.name, players=1, characters=kit.characters[:1], seed=seed)
        rng, c = random.Random(seed), game.table.crew[0]
        while not game.is_over and not cards_of(c):
            game.step(rng.choice(game.legal_actions()))
        yield cards_of(c)


def test_each_of_the_ten_action_cards_is_as_likely_to_open_a_hand(kit):
    observed = Counter(
        card for hand in first_seen(kit, lambda c: c.hand, 600) for card in members(hand)
    )
    assert len(observed) == 10
    assert agreement(observed, Counter(dict.fromkeys(observed, 600 * 5 / 10))) > 0.001


def test_7_of_27_contamination_cards_are_infected(kit):
    deck = import_module(f"nemesis_env.{kit.name}.content.characters")
    gained = list(first_seen(kit, lambda c: c.cards & deck.CONTAMINATION, 600))
    total = sum(cards.bit_count() for cards in gained)
    infected = sum((cards & deck.INFECTED).bit_count() for cards in gained)
    assert total > 300
    assert binomtest(infected, total, 7 / 27).pvalue > 0.001
