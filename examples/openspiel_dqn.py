"""OpenSpiel's DQN, and its IS-MCTS bot. Needs: pip install ".[openspiel]" torch dm-tree."""

from functools import partial

from nemesis_env import View
from nemesis_env.arena import Match, play_match
from nemesis_env.integrations.openspiel import load_game

import numpy as np
from open_spiel.python import rl_environment
from open_spiel.python.algorithms.ismcts import ISMCTSBot
from open_spiel.python.algorithms.mcts import RandomRolloutEvaluator
from open_spiel.python.pytorch.dqn import DQN

import common


class Agent:
    def __init__(self, learner: DQN) -> None:
        self.learner = learner

    def act(self, view: View) -> int:
        return self.learner.act_epsilon_greedy(view.observation, view.legal_actions, 0.0)[0]


class Searcher:
    def __init__(self, name: str, simulations: int) -> None:
        self.game, self.simulations = load_game(name, reward="shaped"), simulations

    def reset(self, seat: int, seed: int) -> None:
        luck = np.random.RandomState(seed % 2**32)
        evaluator = RandomRolloutEvaluator(random_state=luck, max_length=20)
        self.bot = ISMCTSBot(self.game, evaluator, 1.0, self.simulations, random_state=luck)
        # The bot's own resampler takes no seed.
        self.bot.set_resampler(lambda state, seat: state.resample_from_infostate(seat, luck.rand))

    def act(self, view: View) -> int:
        return self.bot.step(self.game.state_of(view.sample_game(0)))


flags = common.parser(__doc__, steps=50_000)
flags.add_argument("--simulations", type=int, default=20, help="for each decision of IS-MCTS")
args = flags.parse_args()

env = rl_environment.Environment(load_game(args.game, reward="shaped"))
env.seed(args.seed)
np.random.seed(args.seed)
inputs, actions = env.observation_spec()["info_state"][0], env.action_spec()["num_actions"]
settings = {"optimizer_str": "adam", "learning_rate": 1e-3, "epsilon_decay_duration": 10_000}
learners = [DQN(s, inputs, actions, seed=args.seed + s, **settings) for s in range(env.num_players)]

steps = 0
while steps < args.steps:
    time_step = env.reset()
    while not time_step.last():
        time_step = env.step([learners[time_step.current_player()].step(time_step).action])
        steps += 1
    for learner in learners:
        learner.step(time_step)

agent, searcher = partial(Agent, learners[0]), partial(Searcher, args.game, args.simulations)
bots = {"agent": agent, "ismcts": searcher, "random": "random"}
common.report(play_match(Match(bots, args.games, game=args.game)), agent)
