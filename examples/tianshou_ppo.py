"""Tianshou's PPO in one seat, against bots. Needs: pip install ".[tianshou]"."""

from functools import partial

from nemesis_env import View
from nemesis_env.arena import Match, play_match
from nemesis_env.integrations.tianshou import Critic, MaskedActor, NemesisTianshouEnv

import numpy as np
import torch
from tianshou.algorithm import PPO
from tianshou.algorithm.modelfree.reinforce import DiscreteActorPolicy
from tianshou.algorithm.optim import AdamOptimizerFactory
from tianshou.data import Batch, Collector, VectorReplayBuffer
from tianshou.env import DummyVectorEnv
from tianshou.trainer import OnPolicyTrainerParams
from tianshou.utils.net.common import MLP, Net

import common

ENVS, ROLLOUT, HIDDEN = 64, 4096, [128, 128]


class Agent:
    def __init__(self, actor: MaskedActor) -> None:
        self.actor = actor

    def act(self, view: View) -> int:
        logits, _ = self.actor(Batch(obs=view.observation[None], mask=view.action_mask[None]))
        return int(logits.argmax())


flags = common.parser(__doc__, steps=250_000)
flags.add_argument("--opponents", default="random", help="any bot's name")
args = flags.parse_args()
torch.manual_seed(args.seed)
np.random.seed(args.seed)

make_env = partial(NemesisTianshouEnv, args.game, opponents=args.opponents, reward="shaped")
envs = DummyVectorEnv([make_env] * ENVS)
envs.seed(args.seed * ENVS)
inputs, actions = envs.observation_space[0]["obs"].shape[0], envs.action_space[0]
actor = MaskedActor(Net(state_shape=inputs, action_shape=actions.n, hidden_sizes=HIDDEN))
algorithm = PPO(
    policy=DiscreteActorPolicy(actor=actor, action_space=actions),
    critic=Critic(MLP(input_dim=inputs, output_dim=1, hidden_sizes=HIDDEN)),
    optim=AdamOptimizerFactory(lr=1e-3),
    max_grad_norm=0.5,
)
algorithm.run_training(
    OnPolicyTrainerParams(
        training_collector=Collector(algorithm, envs, VectorReplayBuffer(ROLLOUT, ENVS)),
        max_epochs=1,
        epoch_num_steps=args.steps,
        collection_step_num_env_steps=ROLLOUT,
        batch_size=512,
        update_step_num_repetitions=2,
    )
)

agent = partial(Agent, actor)
results = play_match(Match({"agent": agent, "random": "random"}, args.games, game=args.game))
common.report(results, agent)
