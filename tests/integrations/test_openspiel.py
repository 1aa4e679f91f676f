import pickle
import random

import numpy as np
import pyspiel
import pytest
from open_spiel.python import rl_environment
from open_spiel.python.algorithms.evaluate_bots import evaluate_bots
from open_spiel.python.algorithms.ismcts import ISMCTSBot
from open_spiel.python.algorithms.mcts import RandomRolloutEvaluator
from open_spiel.python.bots.uniform_random import UniformRandomBot
from open_spiel.python.pytorch.dqn import DQN
from support.payoffs import episode_sums, goes_on_after_a_death, payoffs

import nemesis_env
from nemesis_env.integrations.openspiel import load_game


def advanced(spiel, moves, seed=0):
    state, rng = spiel.new_initial_state(), random.Random(seed)
    for _ in range(moves):
        state.apply_action(rng.choice(state.legal_actions()))
    return state


@pytest.mark.parametrize("reward", ["win", "shaped"])
def test_openspiels_checker_passes(game, reward):
    pyspiel.random_sim_test(load_game(game, reward=reward), 2, serialize=True, verbose=False)


def test_dqn_stores_legal_actions_and_all_that_each_seat_was_owed(game):
    env = rl_environment.Environment(f"nemesis_{game}(reward=shaped)")
    env.seed(0)
    np.random.seed(0)
    sizes = env.observation_spec()["info_state"][0], env.action_spec()["num_actions"]
    learners = [DQN(seat, *sizes, hidden_layers_sizes=[8]) for seat in range(env.num_players)]
    owed, early_death = [], False
    for _ in range(3):
        step = env.reset()
        engine = env.get_state.turns.game
        while not step.last():
            seat = step.current_player()
            assert step.observations["info_state"][seat] == engine.observe(seat).tolist()
            step = env.step([learners[seat].step(step).action])
            early_death |= goes_on_after_a_death(engine)
        for learner in learners:
            learner.step(step)
        owed.append(payoffs(engine))
        assert env.get_state.returns() == pytest.approx(owed[-1])
    for learner, expected in zip(learners, zip(*owed, strict=True), strict=True):
        stored, size = learner.replay_buffer.experience, len(learner.replay_buffer)
        sums = episode_sums(stored.reward[:size], stored.is_final_step[:size])
        assert sums == pytest.approx(expected, abs=1e-5)
    assert early_death


def test_is_mcts_plays_a_whole_game_as_it_comes(game):
    spiel, rng = load_game(game, reward="shaped"), np.random.RandomState(0)
    searcher = ISMCTSBot(spiel, RandomRolloutEvaluator(1, rng, 5), 1.0, 12, random_state=rng)
    searcher.restart_at = lambda state: None  # evaluate_bots calls it, and this bot has none.
    state = spiel.new_initial_state()
    bots = [searcher, *(UniformRandomBot(seat, rng) for seat in (1, 2, 3))]
    assert evaluate_bots(state, bots, rng) == pytest.approx(payoffs(state.turns.game))


def test_a_resampled_state_depends_only_on_what_the_seat_knows(game):
    state = advanced(load_game(game, reward="shaped"), 70)
    seat = state.current_player()
    other = state.resample_from_infostate(seat, lambda: 0.25)
    assert str(other) != str(state)
    assert other.information_state_string(seat) == state.information_state_string(seat)
    copies = [each.resample_from_infostate(seat, lambda: 0.5) for each in (state, other)]
    assert copies[0].turns.game == copies[1].turns.game
    for facts in (lambda s: s.memories, lambda s: s.history(), lambda s: s.returns()):
        assert facts(copies[0]) == facts(copies[1])


def test_the_returns_of_a_state_made_from_a_position_start_there(game):
    spiel, rng = load_game(game, reward="shaped"), random.Random(0)
    position = advanced(spiel, 70).turns.game
    before = [position.definition.progress(position.table, seat) for seat in range(4)]
    assert any(before)
    state = spiel.state_of(position)
    while not state.is_terminal():
        state.apply_action(rng.choice(state.legal_actions()))
    end = state.turns.game
    after = [(seat in end.winners) + end.definition.progress(end.table, seat) for seat in range(4)]
    assert state.returns() == pytest.approx(np.subtract(after, before))


def test_a_pause_for_a_reaction_shows_in_no_waiting_seats_observation(kit):
    def shown(state, seat):
        strings = state.observation_string(seat), state.information_state_string(seat)
        return state.observation_tensor(seat), strings, state.rewards()[seat]

    def told(held):
        position, action = kit.before_a_reaction(held)
        state = load_game(kit.name, players=3, reward="shaped").state_of(position)
        waiting = shown(state, 2)
        state.apply_action(action)
        if held:
            assert state.current_player() == 1
            assert state.observation_tensor(0) == position.observe(0).tolist()
            assert shown(state, 2) == waiting
            assert shown(state.resample_from_infostate(2, lambda: 0.5), 2) == waiting
            state.apply_action(position.action_id("no"))
        assert state.current_player() == 0
        return shown(state, 0), shown(state, 2)

    assert told(True) == told(False)


def test_the_information_state_recalls_the_seats_own_past(game):
    spiel = load_game(game)
    state = advanced(spiel, 70)
    seat, forgetful = state.current_player(), spiel.state_of(state.turns.game)
    assert forgetful.observation_string(seat) == state.observation_string(seat)
    assert forgetful.information_state_string(seat) != state.information_state_string(seat)


def test_history_clones_and_pickles_give_the_same_game(game):
    spiel = load_game(game)
    state, replayed = advanced(spiel, 50), spiel.new_initial_state()
    for action in state.history():
        replayed.apply_action(action)
    copies = [replayed, state.clone(), pickle.loads(pickle.dumps(state))]
    assert all(each.turns.game == state.turns.game for each in copies)
    state.apply_action(state.legal_actions()[0])
    assert all(each.turns.game != state.turns.game for each in copies)


def test_the_environments_seed_fixes_the_deal(game):
    def deal(seed):
        env = rl_environment.Environment(load_game(game))
        env.seed(seed)
        env.reset()
        return env.get_state.turns.game

    assert deal(1) == deal(1) == nemesis_env.new_game(game, seed=deal(1).seed) != deal(2)


def test_options_are_parameters():
    spiel = pyspiel.load_game("nemesis_lockdown(players=2,rules=published,characters=any hacker)")
    options = advanced(spiel, 9).turns.game.options.as_dict()
    assert (options["rules"], options["characters"]) == ("published", (None, "hacker"))
    with pytest.raises(ValueError, match="players must be"):
        load_game(players=6)


def test_an_illegal_action_is_refused_and_changes_nothing(game):
    state = advanced(load_game(game), 20)
    before = state.serialize()
    with pytest.raises(nemesis_env.IllegalActionError):
        state.apply_action(state.legal_actions_mask().index(0))
    assert state.serialize() == before


def test_the_docs(run_snippets):
    assert run_snippets("OpenSpiel")["time_step"].mid()


def test_the_benchmark(check_benchmark):
    check_benchmark("openspiel")


def test_the_example(check_example):
    check_example("openspiel_dqn.py", "--simulations", "3")
