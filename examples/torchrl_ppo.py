"""Self-play with TorchRL's PPO and one shared policy. Needs: pip install ".[torchrl]"."""

from functools import partial

from nemesis_env import View
from nemesis_env.arena import Match, play_match
from nemesis_env.integrations.torchrl import BySeat, NemesisTorchEnv

import torch
from tensordict.nn import TensorDictModule
from torchrl.collectors import Collector
from torchrl.modules import MLP, MaskedCategorical, ProbabilisticActor, ValueOperator
from torchrl.objectives import ClipPPOLoss
from torchrl.objectives.value import GAE

import common

ROLLOUT, MINIBATCH, EPOCHS = 4096, 512, 2


class Network(torch.nn.Module):
    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()
        self.layers = MLP(inputs, outputs, num_cells=[128, 128], activation_class=torch.nn.ReLU)

    def forward(self, observation: torch.Tensor) -> torch.Tensor:
        return self.layers(observation.float())


class Agent:
    def __init__(self, network: Network) -> None:
        self.network = network

    def act(self, view: View) -> int:
        logits, legal = self.network(torch.from_numpy(view.observation)), view.legal_actions
        return legal[logits[legal].argmax()]


args = common.parser(__doc__, steps=400_000).parse_args()
torch.manual_seed(args.seed)
env = NemesisTorchEnv(args.game, num_envs=64, reward="shaped", seed=args.seed)
inputs = env.observation_spec["observation"].shape[-1]
network = Network(inputs, env.action_spec.n)
actor = ProbabilisticActor(
    TensorDictModule(network, ["observation"], ["logits"]),
    in_keys={"logits": "logits", "mask": "action_mask"},
    distribution_class=MaskedCategorical,
    return_log_prob=True,
)
critic = ValueOperator(Network(inputs, 1))
advantages = GAE(gamma=0.99, lmbda=0.95, value_network=critic)
loss = ClipPPOLoss(actor, critic, normalize_advantage=True)
optimizer = torch.optim.Adam(loss.parameters(), lr=1e-3)

total = -(-args.steps // ROLLOUT) * ROLLOUT
collector = Collector(
    env,
    actor,
    frames_per_batch=ROLLOUT,
    total_frames=total,
    postproc=BySeat(),
    auto_register_policy_transforms=True,
)
for number, batch in enumerate(collector, 1):
    with torch.no_grad():
        advantages(batch)
    for _ in range(EPOCHS):
        for rows in torch.randperm(len(batch)).chunk(ROLLOUT // MINIBATCH):
            terms = loss(batch[rows])
            optimizer.zero_grad()
            (terms["loss_objective"] + terms["loss_critic"] + terms["loss_entropy"]).backward()
            torch.nn.utils.clip_grad_norm_(loss.parameters(), 0.5)
            optimizer.step()
    if number % 20 == 0:
        per_game = batch["next", "reward"].sum() / batch["next", "terminated"].sum()
        print(f"{number * ROLLOUT:,} decisions: a seat's return is about {per_game:.2f}")
collector.shutdown()

agent = partial(Agent, network)
results = play_match(Match({"agent": agent, "random": "random"}, args.games, game=args.game))
common.report(results, agent)
