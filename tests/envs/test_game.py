import copy
import pickle
import pickletools
import random

import numpy as np
import pytest
from hypothesis import given
from support.damage import cut_or_flipped
from support.playing import mid_game, positions

import nemesis_env
from nemesis_env import IllegalActionError, new_game

ACTIONS = len(nemesis_env.action_names())


def test_action_names_are_distinct_and_lead_back_to_their_ids(kit):
    game = new_game(kit.name, seed=0)
    names = nemesis_env.action_names(kit.name)
    assert [game.action_id(name) for name in names] == list(range(len(names)))


@pytest.mark.parametrize("slices", [nemesis_env.observation_slices, nemesis_env.state_slices])
def test_named_slices_tile_the_array(kit, slices):
    game = mid_game(game=kit.name)
    size = len(game.observe(0) if slices is nemesis_env.observation_slices else game.state())
    assert [i for part in slices(kit.name).values() for i in range(size)[part]] == list(range(size))


def test_the_state_begins_with_the_deciders_observation(kit):
    for game in positions(3, game=kit.name):
        observation = game.observe(game.current_player)
        assert (game.state()[: len(observation)] == observation).all()


@pytest.mark.parametrize("seed", range(4))
def test_every_masked_action_applies_and_every_other_changes_nothing(kit, seed):
    for number, game in enumerate(positions(seed, **kit.tables[5 * seed + 2])):
        legal = game.legal_actions()
        assert len(legal) > 1
        assert legal == sorted(set(legal))
        assert game.action_mask(game.current_player).nonzero()[0].tolist() == legal
        for action in legal:
            game.clone().step(action)
        if number % 10 == 0:
            before = game.clone()
            for action in set(range(len(game.action_mask(0)))) - set(legal):
                with pytest.raises(IllegalActionError):
                    game.step(action)
            assert game == before


def test_an_illegal_action_names_the_decision_and_the_choices():
    game = new_game(seed=0)
    with pytest.raises(ValueError, match=r"\(pass\) is illegal for seat 0 .*'draft'") as caught:
        game.step(game.action_id("pass"))
    assert all(game.action_name(a) in str(caught.value) for a in game.legal_actions())


@pytest.mark.parametrize(
    ("action", "cause"),
    [
        *[(a, "ids run from 0 to") for a in (-1, ACTIONS, 2**64, -(2**80), np.uint64(2**63))],
        *[
            (a, "not an integer")
            for a in (None, 3.0, "pass", True, np.True_, [3], np.array([3, 4]))
        ],
    ],
)
def test_a_malformed_action_is_refused(action, cause):
    game = mid_game()
    before = game.clone()
    with pytest.raises(IllegalActionError, match=cause):
        game.step(action)
    assert game == before


@pytest.mark.parametrize("kind", [np.int16, np.int32, np.int64, np.uint16, np.array])
def test_any_integer_type_is_an_action(kind):
    game = new_game(seed=0, players=1, characters=["sentry"])
    twin = game.clone()
    action = game.legal_actions()[-1]
    assert action > 255
    game.step(kind(action))
    twin.step(action)
    assert game == twin


def test_a_finished_game_takes_no_action(kit):
    *_, game = positions(0, game=kit.name)
    assert (game.is_over, game.legal_actions(), game.current_player) == (True, [], -1)
    with pytest.raises(IllegalActionError, match="the game is over"):
        game.step(0)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"game": "chess"}, "game must be one of 'lockdown'"),
        ({"players": 6}, "players must be an integer from 1 to 5, not 6"),
        ({"players": 0}, "from 1 to 5"),
        ({"players": "4"}, "from 1 to 5, not '4'"),
        ({"players": True}, "from 1 to 5"),
        ({"mode": "solo"}, "mode must be one of 'competitive', 'coop'"),
        ({"rules": ["house"]}, "rules must be one of 'house', 'published'"),
        ({"reward": None}, "reward must be one of 'win', 'shaped'"),
        ({"player": 4}, "unknown option 'player' .* players, mode, rules"),
        ({"seed": -1}, "seed must be an integer from 0"),
        ({"seed": 1.5}, "seed must be an integer"),
        ({"log": "yes"}, "log must be one of False, True"),
        ({"characters": "sentry"}, "characters must list one id, or None, for each of 4 seats"),
        ({"characters": ["sentry"]}, "for each of 4 seats"),
        ({"characters": {4: "sentry"}}, "a seat in characters must be an integer from 0 to 3"),
        ({"characters": {0: "pilot"}}, "characters must be one of 'survivor', .* not 'pilot'"),
        ({"characters": {0: "sentry", 1: "sentry"}}, "names 'sentry' twice"),
        ({"objectives": {0: "corp_target_5"}}, "objectives must be one of 'corp_target_1'"),
        ({"objectives": {0: "pers_expert"}, "mode": "coop"}, "one of 'solo_expert'"),
    ],
)
@pytest.mark.parametrize("make", [new_game, nemesis_env.BatchEnv])
def test_a_bad_option_is_named_with_its_valid_values(make, options, message):
    if "log" in options and make is not new_game:
        message = "unknown option 'log'"
    with pytest.raises(ValueError, match=message):
        make(**options)


@pytest.mark.parametrize("seat", [-1, 4, None, 1.0])
def test_a_bad_seat_is_refused(kit, seat):
    game = mid_game(game=kit.name)
    for method in (game.observe, game.view, game.fate, game.action_mask):
        with pytest.raises(ValueError, match="seat must be an integer from 0 to 3"):
            method(seat)


def test_options_fix_characters_and_objectives_by_seat():
    game = new_game(players=3, characters={2: "hacker"}, objectives=["pers_expert", None, None])
    assert game.view(0).me.objectives == ("pers_expert",)
    assert len(game.view(1).me.objectives) == 2
    assert [c.name for c in game.view(0).characters] == [None, None, "hacker"]


def test_history_needs_a_log_and_the_log_does_not_change_play(kit):
    with pytest.raises(ValueError, match="log=True"):
        new_game(kit.name).history(0)
    for quiet, logged in zip(
        positions(5, game=kit.name), positions(5, log=True, game=kit.name), strict=True
    ):
        assert (quiet.state() == logged.state()).all()


@pytest.mark.parametrize(
    "duplicate",
    [nemesis_env.Game.clone, copy.copy, copy.deepcopy, lambda g: pickle.loads(pickle.dumps(g))],
)
def test_a_copy_plays_on_alike_and_apart(kit, duplicate):
    game = mid_game(log=True, game=kit.name)
    twin, before = duplicate(game), game.clone()
    rng, played = random.Random(0), []
    while not twin.is_over:
        played.append(rng.choice(twin.legal_actions()))
        twin.step(played[-1])
    assert game == before
    for action in played:
        game.step(action)
    assert game == twin


def test_a_pickle_that_is_cut_short_or_has_a_changed_bit_in_its_game_is_refused(kit):
    game = mid_game(log=True, game=kit.name)
    game.record()
    whole = pickle.dumps(game)
    packed = max((part for _, part, _ in pickletools.genops(whole) if type(part) is bytes), key=len)
    assert len(whole) - len(packed) < 100  # Pickle's own few bytes, which it does not check.
    start = whole.index(packed)

    @given(cut_or_flipped(whole, start, start + len(packed)))
    def check(spoilt):
        with pytest.raises((ValueError, pickle.UnpicklingError), match=r"damaged|truncated"):
            pickle.loads(spoilt)

    check()


def test_a_pickle_from_other_rules_is_refused(kit):
    game = pickle.loads(pickle.dumps(mid_game(game=kit.name)))  # It has a definition of its own.
    game.definition.version = 0
    with pytest.raises(ValueError, match="saved under rules version 0"):
        pickle.loads(pickle.dumps(game))


def test_looking_changes_nothing_and_arrays_are_the_callers(kit):
    game = mid_game(log=True, game=kit.name)
    before = game.clone()
    for seat in range(4):
        game.observe(seat)[:] = 255
        game.action_mask(seat)[:] = 1
        str(game.view(seat))
        assert (game.observe(seat) == before.observe(seat)).all()
    assert game == before


@pytest.mark.parametrize("seed", range(5))
def test_determinizing_with_the_deals_own_seed_does_not_bring_back_the_truth(seed):
    game = new_game(seed=seed)
    tiles = nemesis_env.state_slices()["secret.tile_rooms"]
    view = game.view(0)
    for sample in (game.determinize(seed), view.sample_game(seed), view._sample):
        assert (sample.state()[tiles] != game.state()[tiles]).any()
        assert sample.seed != game.seed


def test_numpy_values_serve_as_options():
    game = new_game(players=np.int64(2), characters=np.array(["sentry", "hacker"]), log=np.True_)
    assert game.options.characters == ("sentry", "hacker")
    assert game.history(0)


def test_a_view_cannot_be_changed(kit):
    view = mid_game(game=kit.name).view(0)
    before = view.as_dict()
    view.observation[:] = 0
    view.legal_actions.clear()
    with pytest.raises(AttributeError, match="read-only"):
        view.seat = 1
    with pytest.raises(AttributeError, match="read-only"):
        del view.seat
    assert view.as_dict() == before
