"""Policies with random weights."""

import numpy as np

from nemesis_env.bots.policy import Layer
from nemesis_env.bots.policy_network import shapes


def random_layers(game="lockdown", width=8, depth=3):
    rng = np.random.default_rng(0)
    return [
        Layer(rng.normal(0, shape[0] ** -0.5, shape), rng.normal(size=shape[1]))
        for shape in shapes(game, width, depth)
    ]
