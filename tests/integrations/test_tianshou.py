from functools import partial

import numpy as np
import pytest
import torch
from support.payoffs import episode_sums, goes_on_after_a_death, payoffs
from tianshou.algorithm.modelfree.dqn import DiscreteQLearningPolicy
from tianshou.algorithm.modelfree.reinforce import DiscreteActorPolicy
from tianshou.data import Batch, Collector, VectorReplayBuffer
from tianshou.env import DummyVectorEnv
from tianshou.utils.net.common import Net

from nemesis_env.integrations.tianshou import MaskedActor, NemesisTianshouEnv


class Watched(NemesisTianshouEnv):
    def __init__(self, *args, **options):
        super().__init__(*args, reward="shaped", **options)
        self.owed, self.seats, self.saw_an_early_death = [], set(), False

    def step(self, action):
        result, game = super().step(action), self.game
        assert result[0] in self.observation_space
        self.saw_an_early_death |= goes_on_after_a_death(game)
        if game.is_over:
            self.owed.append(payoffs(game)[self.seat])
            self.seats.add(self.seat)
        return result


def network(env):
    torch.manual_seed(0)
    np.random.seed(0)
    return Net(state_shape=env.observation_space["obs"].shape, action_shape=env.action_space.n)


def actor_policy(env):
    return DiscreteActorPolicy(actor=MaskedActor(network(env)), action_space=env.action_space)


def q_policy(env):
    actions = env.action_space
    return DiscreteQLearningPolicy(model=network(env), action_space=actions, eps_inference=0.5)


@pytest.mark.parametrize("policy", [actor_policy, q_policy])
def test_the_buffer_holds_legal_actions_and_all_that_each_seat_was_owed(game, policy):
    envs = [Watched(game) for _ in range(3)]
    vector = DummyVectorEnv([partial(lambda env: env, env) for env in envs])
    vector.seed(0)
    buffer = VectorReplayBuffer(1200, 3)
    collector = Collector(policy(envs[0]), vector, buffer, exploration_noise=True)
    collector.collect(n_step=1200, reset_before_collect=True)
    for env, part in zip(envs, buffer.buffers, strict=True):
        stored = part[:]
        assert episode_sums(stored.rew, stored.terminated) == pytest.approx(env.owed)
        assert stored.obs.mask[np.arange(len(stored)), stored.act].all()
    assert len(set.union(*(env.seats for env in envs))) > 1
    assert any(env.saw_an_early_death for env in envs)


def test_opponents_from_a_function_share_the_learners_network(game):
    actor, used = MaskedActor(network(NemesisTianshouEnv(game))), []

    class Agent:
        def __init__(self, actor):
            self.actor = actor

        def act(self, view):
            used.append(self.actor)
            logits, _ = self.actor(Batch(obs=view.observation[None], mask=view.action_mask[None]))
            return int(logits.argmax())

    env = NemesisTianshouEnv(game, opponents=partial(Agent, actor))
    observation, over = env.reset(seed=0)[0], False
    while not over:
        observation, _, over, _, _ = env.step(observation["mask"].argmax())
    assert set(used) == {actor}


def test_the_docs(run_snippets):
    assert run_snippets("Tianshou")["stats"].n_collected_episodes == 4


def test_the_benchmark(check_benchmark):
    check_benchmark("tianshou")


def test_the_example(check_example):
    check_example("tianshou_ppo.py")
