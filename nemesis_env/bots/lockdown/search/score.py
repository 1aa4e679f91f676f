"""The position score: a seat's chance of winning, were every seat to play on by the heuristic."""

from mypy_extensions import i64

from nemesis_env.bots.lockdown.search.features import features
from nemesis_env.bots.network import layers, predict
from nemesis_env.core.bits import bit, count
from nemesis_env.lockdown.content.characters import CLEAN, INFECTED
from nemesis_env.lockdown.content.fates import BY_CONTAMINATION, BY_CONTINGENCY
from nemesis_env.lockdown.content.tokens import ACTIVE_TOKEN
from nemesis_env.lockdown.state import State


def take_back_victory_check(g: State) -> None:
    """So that a finished game scores its odds, which vary far less than its outcome."""
    for c in g.crew:
        if c.cause_of_death in (BY_CONTINGENCY, BY_CONTAMINATION):
            c.status = c.way_out
        c.tokens_seen &= ~bit(ACTIVE_TOKEN)
        c.known_infected = count(c.cards & INFECTED)
        c.known_clean = count(c.cards & CLEAN)


def score(g: State, seat: i64) -> float:
    """At the start of a round, or at the end. The dead score 0. It may change the state."""
    if g.over:
        take_back_victory_check(g)
    if not g.crew[seat].alive:
        return 0.0
    return predict(layers("nemesis_env.bots.lockdown.search"), features(g, g.crew[seat]))
