"""Self-play with RLlib's PPO and remote env runners. Needs: pip install ".[rllib]"."""

from functools import partial
from typing import Any

from nemesis_env import View
from nemesis_env.arena import Match, play_match
from nemesis_env.integrations.rllib import POLICY, self_play_config

# isort: split
from nemesis_env.integrations.local_ray import local_ray

import ray
import torch

import common


class Agent:
    def __init__(self, module: Any) -> None:
        self.module = module

    def act(self, view: View) -> int:
        arrays = {"observation": view.observation, "action_mask": view.action_mask}
        batch = {"obs": {key: torch.from_numpy(array)[None] for key, array in arrays.items()}}
        return int(self.module.forward_inference(batch)["action_dist_inputs"].argmax())


flags = common.parser(__doc__, steps=150_000)
flags.add_argument("--runners", type=int, default=1, help="remote env runners")
flags.add_argument("--address", help="a running cluster's; by default Ray stays on this machine")
args = flags.parse_args()

config = self_play_config(args.game, reward="shaped")
config.env_runners(num_env_runners=args.runners, num_envs_per_env_runner=16)
config.training(
    train_batch_size_per_learner=2048, minibatch_size=256, num_epochs=2, lr=1e-3, lambda_=0.95
)
config.rl_module(model_config={"fcnet_hiddens": [128, 128], "fcnet_activation": "relu"})
config.debugging(seed=args.seed)

with ray.init(args.address) if args.address else local_ray(num_cpus=args.runners):
    algorithm = config.build_algo()
    steps = 0
    while steps < args.steps:
        sampled = algorithm.train()["env_runners"]
        steps = sampled["num_env_steps_sampled_lifetime"]
        print(f"{steps:,.0f} decisions: a table's return is {sampled.get('episode_return_mean')}")
    agent = partial(Agent, algorithm.get_module(POLICY))
    algorithm.stop()

results = play_match(Match({"agent": agent, "random": "random"}, args.games, game=args.game))
common.report(results, agent)
