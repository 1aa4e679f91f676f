"""How often the arena's 95% intervals find no difference between two copies of one bot."""

import random
from collections import Counter

from nemesis_env import load_bot
from nemesis_env.arena import Match, play_match

MATCHES = 200
SLIPS = 0.02


class Slipping:
    """The heuristic with a few random moves, so that two copies play a deal differently."""

    def reset(self, seat, seed):
        self.random = random.Random(seed)
        self.heuristic = load_bot("heuristic")
        self.heuristic.reset(seat, seed)

    def act(self, view):
        if self.random.random() < SLIPS:
            return self.random.choice(view.legal_actions)
        return self.heuristic.act(view)


DESIGNS = {
    "heuristic, each against a field of random": {
        "bots": ["a=heuristic", "b=heuristic", "random"],
        "schedule": "field",
        "games": 800,
    },
    "heuristic with slips, one against three": {
        "bots": {"a": Slipping, "b": Slipping},
        "games": 200,
    },
}

for name, design in DESIGNS.items():
    covered = Counter()
    for seed in range(MATCHES):
        pair = play_match(Match(**design, seed=seed, rules="published")).differences()[0]
        covered["wins"] += pair.win_rate_ci[0] <= 0 <= pair.win_rate_ci[1]
        covered["survival"] += pair.survival_rate_ci[0] <= 0 <= pair.survival_rate_ci[1]
    print(f"{name}: {covered['wins']} for wins and {covered['survival']} for survival of {MATCHES}")
