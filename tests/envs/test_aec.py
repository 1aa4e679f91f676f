import copy
import pickle
import random
from functools import partial

import pettingzoo
import pytest
from pettingzoo.test import api_test, render_test, seed_test
from pettingzoo.test.state_test import test_state as check_state
from support.playing import mid_game, sample
from support.scene import Scene

import nemesis_env
from nemesis_env import IllegalActionError

# The checker's advice for observations that are not plain arrays; a mask needs a dict.
pytestmark = pytest.mark.filterwarnings("ignore:Observation (is not a NumPy|space for each agent)")


def play_out(env, rng, script=()):
    """Returns each agent's summed rewards, and the agents in the order that they finished."""
    totals, finished, script = dict.fromkeys(env.agents, 0.0), [], list(script)
    for agent in env.agent_iter(5000):
        observation, reward, terminated, truncated, info = env.last()
        totals[agent] += reward
        assert not truncated
        if terminated:
            finished.append(agent)
            env.step(None)
            continue
        assert info["status"] != "dead"
        mask = observation["action_mask"]
        env.step(env.game.action_id(script.pop(0)) if script else sample(mask, rng))
    assert not env.agents
    return totals, finished


@pytest.mark.parametrize("table", range(0, 20, 3))
def test_pettingzoos_own_checks_pass(kit, table):
    options = kit.tables[table] | {"reward": "shaped" if table % 2 else "win"}
    api_test(nemesis_env.env(**options), num_cycles=200)
    seed_test(lambda: nemesis_env.env(**options))


def test_pettingzoos_render_and_state_checks_pass(kit):
    render_test(partial(nemesis_env.env, kit.name))
    check_state(nemesis_env.env(kit.name, on_illegal="forfeit"), 50)


def test_the_registry_makes_the_same_environment(kit):
    env = pettingzoo.make("aec", f"nemesis/{kit.name}-v0", players=3)
    env.reset(seed=5)
    assert env.possible_agents == ["player_0", "player_1", "player_2"]
    assert env.game == nemesis_env.new_game(kit.name, players=3, seed=5)


def test_resets_follow_from_one_seed_and_unseeded_ones_differ(kit):
    def deals(seed):
        env = nemesis_env.env(kit.name)
        env.reset(seed=seed)
        return [env.reset() or env.game.seed for _ in range(3)]

    assert deals(1) == deals(1)
    assert len({*deals(0), *deals(1), *deals(None), *deals(None)}) == 12


def test_a_seat_that_left_early_is_paid_when_others_end_the_game(kit):
    env = nemesis_env.env(kit.name, players=3)
    env.reset(options={"game": kit.winning_position()})
    safety = {"lockdown": ("in_bunker", "bunker"), "retaliation": ("escaped", "shuttle")}
    status, way_out = safety[kit.name]
    assert env.infos["player_0"] == {
        "status": status,
        "way_out": way_out,
        "cause_of_death": "",
        "result": "",
    }
    assert not env.terminations["player_0"]
    totals, _ = play_out(env, random.Random(0))
    assert totals == {"player_0": 1.0, "player_1": 0.0, "player_2": 0.0}


@pytest.mark.parametrize("seed", range(10))
def test_shaped_rewards_sum_to_the_change_in_score(kit, seed):
    env = nemesis_env.env(reward="shaped", **kit.tables[2 * seed])
    env.reset(seed=seed)
    game = env.game
    start = [game.definition.progress(game.table, seat) for seat in range(game.players)]
    totals, _ = play_out(env, random.Random(seed))
    for seat, agent in enumerate(env.possible_agents):
        score = game.definition.progress(game.table, seat) + (seat in game.winners)
        assert totals[agent] == pytest.approx(score - start[seat])


@pytest.mark.parametrize(
    "doomed", [["sentry"], ["hacker"], ["sentry", "janitor"], ["sentry", "hacker", "janitor"]]
)
@pytest.mark.parametrize("rules", ["house", "published"])
def test_each_seat_finishes_once_whoever_dies(doomed, rules):
    """The actor's Thermite Charge kills itself, a seat yet to move, several, or everyone."""
    s = Scene("sentry", "hacker", "janitor", rules=rules)
    for role, wound in zip(s.roles, ("body", "eyes", "guts"), strict=True):
        s.wound(role, *[wound] * 3 * (role in doomed))
    s.give("sentry", "thermite_charge")
    assert "item:thermite_charge" in s.legal
    env = nemesis_env.env(players=3, rules=rules)
    env.reset(options={"game": s.game})
    _, finished = play_out(env, random.Random(0), ["item:thermite_charge", "here"])
    assert sorted(finished) == env.possible_agents
    assert all(env.game.fate(s.roles.index(role)).status == "dead" for role in doomed)
    assert env.game.fate(s.roles.index(doomed[0])).cause_of_death == "player_action"


@pytest.mark.parametrize("seed", range(5))
def test_a_seat_is_paid_only_when_it_is_selected_again(kit, seed):
    env, rng, acted = nemesis_env.env(kit.name, reward="shaped"), random.Random(0), set()
    env.reset(seed=seed)
    while not env.game.is_over:
        paid = {agent for agent, reward in env.rewards.items() if reward}
        assert paid <= acted & {env.agent_selection}
        acted.add(env.agent_selection)
        env.step(sample(env.last()[0]["action_mask"], rng))


def test_a_waiting_seat_keeps_its_last_decision_even_if_nobody_observed_it(kit):
    env, rng = nemesis_env.env(kit.name), random.Random(0)
    env.reset(seed=0)
    game = env.game
    last = [game.observe(seat).tolist() for seat in range(game.players)]
    for number in range(80):
        last[game.current_player] = game.observe(game.current_player).tolist()
        if number % 7 == 0:
            assert [env.observe(agent)["observation"].tolist() for agent in env.agents] == last
        env.step(rng.choice(game.legal_actions()))


def test_an_observation_is_the_callers_to_change(kit):
    env = nemesis_env.env(kit.name)
    env.reset(seed=0)
    for seat, agent in enumerate(env.agents):
        env.observe(agent)["observation"].fill(0)
        assert (env.observe(agent)["observation"] == env.game.observe(seat)).all()


def test_every_seat_can_be_observed_at_any_time(kit):
    env, rng = nemesis_env.env(kit.name), random.Random(0)
    env.reset(seed=2)
    while not env.game.is_over:
        for agent in env.agents:
            observation = env.observe(agent)
            assert env.observation_space(agent).contains(observation)
            assert observation["action_mask"].any() == (agent == env.agent_selection)
        assert env.state_space.contains(env.state())
        env.step(sample(env.last()[0]["action_mask"], rng))
    assert all(info["result"] for info in env.infos.values())


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copied_environment_plays_on_alike_and_apart(kit, duplicate):
    env = nemesis_env.env(kit.name, reward="shaped")
    env.reset(seed=1, options={"game": mid_game(game=kit.name)})
    twin = duplicate(env)
    outcome = play_out(twin, random.Random(0))
    assert env.game == mid_game(game=kit.name)
    assert play_out(env, random.Random(0)) == outcome
    env.reset()
    twin.reset()
    assert env.game == twin.game


def test_reset_from_a_position_copies_it_and_refuses_a_wrong_one():
    env, game = nemesis_env.env(), mid_game()
    env.reset(options={"game": game})
    play_out(env, random.Random(0))
    assert game == mid_game()
    for wrong, cause in [
        (env.game, "already over"),
        (mid_game(players=3), "has players=3, but this environment has players=4"),
        (mid_game(mode="coop"), "has mode='coop'"),
        (mid_game(rules="published"), "has rules='published'"),
        (mid_game(game="retaliation"), "has game='retaliation'"),
        (1, "a Game"),
    ]:
        with pytest.raises(ValueError, match=cause):
            env.reset(options={"game": wrong})


def test_an_illegal_action_raises_and_changes_nothing(kit):
    env = nemesis_env.env(kit.name, reward="shaped")
    env.reset(options={"game": mid_game(game=kit.name)})
    agent = env.agent_selection
    for action in (env.game.action_id(f"character:{kit.characters[0]}"), 10_000, None, 1.0):
        with pytest.raises(IllegalActionError):
            env.step(action)
        assert (env.game, env.agent_selection) == (mid_game(game=kit.name), agent)


def test_forfeit_ends_the_game_unwon_and_says_so(kit):
    env = nemesis_env.env(kit.name, players=3, on_illegal="forfeit")
    env.reset(options={"game": kit.winning_position()})
    with pytest.raises(TypeError):
        env.step("pass")
    env.step(env.game.action_id(f"character:{kit.characters[0]}"))
    assert [info["result"] for info in env.infos.values()] == ["abandoned", "forfeit", "abandoned"]
    assert all(env.terminations.values())
    assert not any(env.rewards.values())


def test_misuse_gets_a_clear_error(kit):
    env = nemesis_env.env(kit.name)
    for call in (lambda: env.step(0), lambda: env.observe("player_0"), env.state, env.last):
        with pytest.raises(RuntimeError, match=r"call reset\(\)"):
            call()
    env.reset(seed=0)
    with pytest.raises(ValueError, match="agent must be one of 'player_0'"):
        env.observe("player_9")
    play_out(env, random.Random(0))
    with pytest.raises(IllegalActionError, match=r"call reset\(\)"):
        env.step(None)
    with pytest.raises(ValueError, match="render_mode must be one of None, 'ansi', 'human'"):
        nemesis_env.env(kit.name, render_mode="video")
    with pytest.raises(ValueError, match="on_illegal must be one of 'raise', 'forfeit'"):
        nemesis_env.env(kit.name, on_illegal="ignore")


def test_the_text_gives_the_seats_knowledge_recent_events_and_choices():
    env = nemesis_env.env(render_mode="ansi", characters=["sentry", None, None, None])
    env.reset(seed=0)
    while env.game.decision == "draft":
        env.step(env.game.legal_actions()[0])
    text, view = env.render(), env.game.view(0)
    expected = [*view.hand, *view.me.objectives, "Turn of sentry"]
    assert all(part in text for part in expected)
    assert all(f"{a}  {view.action_name(a)}" in text for a in view.legal_actions)


def test_forfeiting_pays_less_than_playing_on_the_shaped_reward(kit):
    env = nemesis_env.env(kit.name, reward="shaped", on_illegal="forfeit")
    played = []
    for seed in range(10):
        env.reset(seed=seed)
        played += play_out(env, random.Random(seed))[0].values()
    env.reset()
    quitter = env.agent_selection
    env.step(env.game.action_id("pass"))
    assert env.rewards[quitter] < min(played)


def test_misplaced_arguments_are_pointed_to_their_place():
    with pytest.raises(ValueError, match=r"reset\(seed="):
        nemesis_env.env(seed=1)
    with pytest.raises(ValueError, match="options must be a dict"):
        nemesis_env.env().reset(options=mid_game())
    with pytest.raises(ValueError, match="agent must be one of"):
        nemesis_env.env().action_space(0)
