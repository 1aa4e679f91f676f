import random
from collections import Counter

import pettingzoo
import pytest
from pettingzoo.test import parallel_api_test
from support.payoffs import goes_on_after_a_death, payoffs
from support.playing import sample

from nemesis_env import GAMES, IllegalActionError, parallel_env

pytestmark = pytest.mark.parametrize("game", GAMES)


@pytest.mark.filterwarnings("error")
def test_pettingzoos_checker_passes(game):
    parallel_api_test(pettingzoo.make("parallel", f"nemesis/{game}-v0"), num_cycles=100_000)


def test_the_deciding_agent_plays_and_every_seat_is_paid(game):
    env, rng, early_death = parallel_env(game, reward="shaped"), random.Random(0), False
    for seed in range(4):
        observations, infos = env.reset(seed=seed)
        engine, totals, told = env.unwrapped.game, Counter(), []
        while env.agents:
            [active] = [agent for agent, info in infos.items() if info["deciding"]]
            told.append((infos["player_3"], engine.current_player == 3))
            action = sample(observations[active]["action_mask"], rng)
            observations, rewards, terminations, _, infos = env.step({active: action})
            totals.update(rewards)
            early_death |= goes_on_after_a_death(engine)
        assert all(terminations.values())
        assert all(info["deciding"] == deciding for info, deciding in told)
        assert not any(info["deciding"] for info in infos.values())
        assert list(totals.values()) == pytest.approx(payoffs(engine))
    assert early_death


def test_misuse_gets_a_clear_error(game):
    env = parallel_env(game)
    with pytest.raises(RuntimeError, match=r"call reset\(\)"):
        env.step(dict.fromkeys(env.possible_agents, 0))
    _, infos = env.reset(seed=0)
    with pytest.raises(IllegalActionError, match="is deciding, and has no entry"):
        env.step({agent: 0 for agent, info in infos.items() if not info["deciding"]})
