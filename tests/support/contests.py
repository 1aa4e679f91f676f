"""Seeded games with no gifts, among the built-in bots and players who overdo one thing."""

import random

import nemesis_env
from nemesis_env.bots.built_in import built_in
from support.matches import weighted_choice

BOTS = ("random", "heuristic")
ADVERSARIES = ("always_pass", "never_pass", "always_trade", "burn_everything")
MIXED = "mixed_table"
ALWAYS, OFTEN, NEVER = 1e9, 1e3, 1e-9  # As weights.


class Contest:
    """Is played as a Match is. At a mixed table each seat is any of the other styles."""

    def __init__(self, kit, seed, style, *, log=False):
        self.seed, self.style_name, self.answers = seed, style, []
        rng = random.Random(seed)
        options = kit.Match.random_options(rng)
        self.game = nemesis_env.new_game(kit.name, seed=seed, log=log, **options)
        self.pickers = [
            _picker(kit, rng.choice(BOTS + ADVERSARIES) if style == MIXED else style, seat, rng)
            for seat in range(self.game.players)
        ]

    def __iter__(self):
        game, g, pickers, note = self.game, self.game.table, self.pickers, self.answers.append
        while not g.over:
            yield game
            action = pickers[g.decider](g)
            note((game.decision, action))
            game.step(action)
        yield game


def _picker(kit, style, seat, rng):
    if style in BOTS:
        bot = built_in(style, kit.name)()
        bot.reset(seat, rng.getrandbits(32))
        return bot.pick
    weights = kit.adversaries[style]
    return lambda g: weighted_choice(g.offers.to_list(), weights, rng)
