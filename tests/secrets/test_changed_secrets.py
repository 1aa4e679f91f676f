"""A secret that is changed by hand changes nothing for the seats that do not know it."""

from functools import partial

import pytest
from support import knowing
from support.knowing import differences, given, knowledge, perceived
from support.secrets import SECRETS, altered, positions

import nemesis_env

trials = partial(knowing.trials, positions, altered, off_turn=("trade", "half_made_choice"))

KINDS = [
    pytest.param("hand", marks=pytest.mark.covers("L-INFO-7", "L-INFO-8")),
    pytest.param("infection", marks=pytest.mark.covers("L-INFO-11")),
    pytest.param("inventory", marks=pytest.mark.covers("L-INFO-6")),
    pytest.param("onlookers"),
    pytest.param("trade", marks=pytest.mark.covers("L-INFO-24")),
    pytest.param("placed_cards", marks=pytest.mark.covers("L-INFO-20")),
    pytest.param("dealt_objective", marks=pytest.mark.covers("L-INFO-12", "L-INFO-23")),
    pytest.param("kept_objective", marks=pytest.mark.covers("L-INFO-12")),
    pytest.param("held_contingency", marks=pytest.mark.covers("L-INFO-13")),
    pytest.param("pool_contingency", marks=pytest.mark.covers("L-INFO-14")),
    pytest.param("active_contingency", marks=pytest.mark.covers("L-INFO-15")),
    pytest.param("memories"),
    pytest.param("css_token", marks=pytest.mark.covers("L-INFO-16", "L-INFO-23")),
    pytest.param("tile", marks=pytest.mark.covers("L-INFO-17", "L-INFO-23")),
    pytest.param("exploration_token", marks=pytest.mark.covers("L-INFO-17")),
    pytest.param("weakness", marks=pytest.mark.covers("L-INFO-18")),
    pytest.param("bag_token", marks=pytest.mark.covers("L-INFO-19")),
    pytest.param("luck", marks=pytest.mark.covers("L-INFO-8", "L-INFO-20", "L-INFO-21")),
    pytest.param("whispers"),
    pytest.param("half_made_choice"),
]


def test_every_kind_of_secret_is_tried():
    assert {kind.values[0] for kind in KINDS} == set(SECRETS)


@pytest.mark.parametrize("secret", KINDS)
def test_a_seat_cannot_tell_that_a_secret_changed(secret):
    for game, seat, twin in trials(secret):
        assert twin != game
        assert not differences(knowledge(game, seat), knowledge(twin, seat)), (game, seat)


@pytest.mark.parametrize("secret", ["hand", "inventory", "kept_objective", "held_contingency"])
def test_the_owner_of_a_secret_can_tell_that_it_changed(secret):
    noticed = [
        any(perceived(game, owner) != perceived(twin, owner) for owner in range(game.players))
        for game, _, twin in trials(secret, 5)
    ]
    # The rest exchanged two copies of one card.
    assert sum(noticed) > len(noticed) / 2


@pytest.mark.parametrize("secret", sorted(set(SECRETS) - {"trade", "half_made_choice"}))
def test_the_environment_gives_the_deciding_agent_the_same_whatever_the_secret(secret):
    for game, seat, twin in trials(secret, 2):
        if seat == game.current_player:
            assert given(game) == given(twin)


@pytest.mark.covers("L-INFO-12")
@pytest.mark.parametrize("theirs", ["corp_research", "pers_expert", None])
def test_an_objective_fixed_by_an_option_is_as_secret_as_a_dealt_one(theirs):
    def known(objective):
        fixed = ["corp_specimen", objective]
        return knowledge(nemesis_env.new_game(players=2, objectives=fixed, seed=3, log=True), 0)

    assert not differences(known("corp_cover_up"), known(theirs))
