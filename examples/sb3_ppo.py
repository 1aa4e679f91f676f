"""Stock MaskablePPO in one seat, against bots. Needs: pip install ".[sb3]"."""

from functools import partial

from nemesis_env import View
from nemesis_env.arena import Match, play_match
from nemesis_env.integrations.sb3 import NemesisVecEnv

from sb3_contrib import MaskablePPO
from sb3_contrib.common.maskable.policies import MaskableActorCriticPolicy
from stable_baselines3.common.vec_env import VecMonitor

import common


class Agent:
    def __init__(self, policy: MaskableActorCriticPolicy) -> None:
        self.policy = policy

    def act(self, view: View) -> int:
        action, _ = self.policy.predict(
            view.observation, action_masks=view.action_mask, deterministic=True
        )
        return int(action)


flags = common.parser(__doc__, steps=400_000)
flags.add_argument("--opponents", default="random", help="any bot's name")
args = flags.parse_args()

env = VecMonitor(NemesisVecEnv(args.game, num_envs=64, opponents=args.opponents, reward="shaped"))
model = MaskablePPO(
    "MlpPolicy",
    env,
    n_steps=64,
    batch_size=512,
    n_epochs=2,
    learning_rate=1e-3,
    policy_kwargs={"net_arch": [128, 128]},
    seed=args.seed,
    verbose=1,
)
model.learn(args.steps, log_interval=20)

agent = partial(Agent, model.policy.cpu())
results = play_match(Match({"agent": agent, "random": "random"}, args.games, game=args.game))
common.report(results, agent)
