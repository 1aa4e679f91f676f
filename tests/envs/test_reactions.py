"""Two games differ only in whether seat 1 holds a reaction, which it declines. One of them pauses
to ask, and no other agent may be shown that."""

import numpy as np

import nemesis_env

OTHERS = ("player_0", "player_2")


class Decliner:
    def act(self, view):
        names = [view.action_name(action) for action in view.legal_actions]
        return view.action_id(next(n for n in ("no", "pass", "done", names[0]) if n in names))


def start(kit, make, held, **options):
    position, action = kit.before_a_reaction(held)
    env = make(kit.name, players=3, reward="shaped", **options)
    return env, env.reset(options={"game": position}), action


def test_the_pause_is_there_to_be_seen(kit):
    (held, action), (lacking, _) = map(kit.before_a_reaction, (True, False))
    assert (held.observe(2) == lacking.observe(2)).all()
    held.step(action)
    lacking.step(action)
    assert (held.current_player, lacking.current_player) == (1, 0)
    assert (held.observe(2) != lacking.observe(2)).any()


def test_aec_shows_waiting_agents_nothing_new(kit):
    def told(held):
        env, _, action = start(kit, nemesis_env.env, held)
        before = {agent: env.observe(agent)["observation"] for agent in OTHERS}
        env.step(action)
        if held:
            for agent in OTHERS:
                assert (env.observe(agent)["observation"] == before[agent]).all()
                assert not env.observe(agent)["action_mask"].any()
                assert env.rewards[agent] == 0
            env.step(env.game.action_id("no"))
        assert env.last()[1] != 0
        return env.last(), [(env.observe(agent), env.rewards[agent]) for agent in OTHERS]

    np.testing.assert_equal(told(True), told(False))


def test_the_parallel_api_shows_waiting_agents_nothing_new(kit):
    def told(held):
        env, (observations, infos), action = start(kit, nemesis_env.parallel_env, held)
        step = env.step({"player_0": action})
        if held:
            for agent in OTHERS:
                waiting = observations[agent] | {"action_mask": 0}
                unchanged = [waiting, 0, False, False, infos[agent] | {"deciding": False}]
                np.testing.assert_equal([part[agent] for part in step], unchanged)
            step = env.step({"player_1": env.unwrapped.game.action_id("no")})
        return [[part[agent] for part in step] for agent in OTHERS]

    np.testing.assert_equal(told(True), told(False))


def test_the_end_is_shown_to_everyone(kit):
    env, _, action = start(kit, nemesis_env.env, True)
    env.step(action)
    while not env.game.is_over:
        env.step(Decliner().act(env.game.view(env.game.current_player)))
    for seat, agent in enumerate(env.agents):
        assert (env.observe(agent)["observation"] == env.game.observe(seat)).all()


def test_gymnasium_plays_through_the_pause(kit):
    def told(held):
        env, first, action = start(kit, nemesis_env.SingleSeatEnv, held, opponents=Decliner, seat=0)
        return first, env.step(action)

    np.testing.assert_equal(told(True), told(False))
