"""The heuristic bot. It remembers nothing: each decision is judged from the position alone."""

from typing import cast, final

from mypy_extensions import i64, mypyc_attr

from nemesis_env.bots.pilots import Pilot
from nemesis_env.bots.retaliation.heuristic.kit import cheapest_cards
from nemesis_env.bots.retaliation.heuristic.plan import Plan
from nemesis_env.bots.retaliation.heuristic.replies import scorer_for
from nemesis_env.bots.retaliation.heuristic.weights import WEIGHTS, Weights
from nemesis_env.core.agenda import Table
from nemesis_env.core.bits import NONE, lowest
from nemesis_env.retaliation.actions import CARD, DONE
from nemesis_env.retaliation.state import State
from nemesis_env.retaliation.turn import Act, Pay


@final
@mypyc_attr(serializable=True)
class HeuristicBot(Pilot):
    def __init__(self, weights: Weights = WEIGHTS) -> None:
        self.weights = weights

    def reset(self, seat: i64, seed: i64) -> None:
        pass

    def pick(self, table: Table) -> i64:
        g = cast(State, table)
        c = g.crew[g.decider]
        step = g.agenda.top()
        if isinstance(step, Pay):
            return CARD + lowest(cheapest_cards(g, c, self.weights, step.payable(g), step.owed))
        if isinstance(step, Act) and g.offers.holds(DONE):
            return DONE
        plan = Plan(g, c, self.weights)
        scorer = scorer_for(step)
        best: i64 = NONE
        most = 0.0
        for index in range(g.offers.size):
            score = scorer(plan, step, g.offers.at(index))
            if best == NONE or score > most:
                best, most = g.offers.at(index), score
        return best
