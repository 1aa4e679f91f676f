from collections import Counter

import pytest
from scipy.stats import chisquare

from nemesis_env.core.bits import NONE, bitset
from nemesis_env.core.chance import Chance, mix
from nemesis_env.core.deck import PUBLIC, Deck


def test_mix_is_splitmix64():
    # The first outputs of the reference generator for the seed 1234567.
    reference = [6457827717110365317, 3203168211198807973, 9817491932198370423]
    assert [mix(1234567, n) for n in range(3)] == [value >> 1 for value in reference]


def test_draws_are_uniform_along_a_stream_and_across_neighbouring_seeds():
    cards = [1, 5, 6, 30, 44, 61, 62]
    chance = Chance(0)
    along = Counter(chance.draw(3, bitset(cards)) for _ in range(7000))
    across = Counter(Chance(seed).draw(3, bitset(cards)) for seed in range(7000))
    for counts in (along, across):
        assert sorted(counts) == cards
        assert chisquare(list(counts.values())).pvalue > 0.001


def test_one_stream_does_not_disturb_another():
    quiet, busy = Chance(7), Chance(7)
    for _ in range(20):
        busy.draw(1, 0xFFFF)
        assert busy.draw(2, 0xFFFF) == quiet.draw(2, 0xFFFF)


def test_a_scripted_card_must_be_in_the_pile():
    chance = Chance(0)
    chance.script = {0: [0b100, 0b100]}
    assert chance.draw(0, 0b111) == 2
    with pytest.raises(LookupError, match="not in its pile"):
        chance.draw(0, 0b011)


def test_a_deck_gives_its_top_its_pile_what_lies_under_and_then_its_discards():
    deck, chance = Deck(0, 1 << 5), Chance(0)
    deck.top = 9
    deck.discard(1)
    deck.put_under(7, PUBLIC)
    deck.put_under(3, PUBLIC)
    assert [deck.draw(chance) for _ in range(6)] == [9, 5, 7, 3, 1, NONE]
