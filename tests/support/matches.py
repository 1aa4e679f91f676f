"""A seeded game and the table that plays it."""

import random
from bisect import bisect
from itertools import accumulate
from typing import NamedTuple

import nemesis_env
from nemesis_env.core.bits import NONE


class Style(NamedTuple):
    weights: list[float]
    gifts: tuple = ()  # Handed out as each round begins.
    goal: object = None  # Picks the Room that everyone heads for.


def weigh(names, wanted):
    """By action id. A key is a whole name, a `do:` name or a group, and the narrowest counts."""
    parts = [name.partition(":") for name in names]
    return [wanted.get(rest, wanted.get(group, 1)) for group, _, rest in parts]


def weighted_choice(actions, weights, rng):
    """As `rng.choices` would choose, in half its time."""
    sums = [*accumulate(map(weights.__getitem__, actions))]
    return actions[bisect(sums, rng.random() * sums[-1], 0, len(sums) - 1)]


class BaseMatch:
    """Iterating plays the game, and stops at each decision. A game's own subclass gives `styles`,
    `random_options`, the `clock` that tells rounds apart, and how to `steer` to the goal."""

    def __init__(self, seed, style=None, *, log=False, **options):
        self.seed = seed
        self.rng = rng = random.Random(seed)
        self.style_name = style or rng.choice(list(self.styles))
        self.style = self.styles[self.style_name]
        options = {"game": self.name} | (options or self.random_options(rng))
        self.game = nemesis_env.new_game(seed=seed, log=log, **options)
        self.goal = None
        self.round_time = None
        self.answers = []  # Each decision so far, with the action taken.

    def __iter__(self):
        """The game at each decision, and lastly at its end."""
        game = self.game
        g = game.table
        while not g.over:
            if self.clock(g) != self.round_time and game.decision == "act":
                self._begin_round(g)
            yield game
            action = self.choose(game)
            self.answers.append((game.decision, action))
            game.step(action)
        yield game

    def _begin_round(self, g):
        self.round_time = self.clock(g)
        if self.style.goal and self.goal is None:
            self.goal = self.style.goal(g, self.rng)
        if self.style.gifts:
            for gift in self.style.gifts:
                gift(g, self.rng)
            g.play(NONE)

    def choose(self, game):
        legal = game.legal_actions()
        if self.goal is not None and (action := self.steer(game, legal)) is not None:
            return action
        return weighted_choice(legal, self.style.weights, self.rng)

    def play_out(self, game):
        """Play another game, such as a copy of this one, to its end and with no gifts."""
        while not game.is_over:
            game.step(self.choose(game))
        return game

    def __repr__(self):
        return f"seed {self.seed}, {self.style_name}, {self.game.options.as_dict()}, {self.game}"
