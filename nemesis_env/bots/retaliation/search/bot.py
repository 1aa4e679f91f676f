"""Search among the answers that the heuristic likes best."""

from typing import Any, Final, cast, final

from mypy_extensions import i64, mypyc_attr

from nemesis_env.bots.network import layers, predict
from nemesis_env.bots.retaliation.heuristic.bot import HeuristicBot
from nemesis_env.bots.retaliation.heuristic.plan import Plan
from nemesis_env.bots.retaliation.heuristic.replies import scorer_for
from nemesis_env.bots.retaliation.heuristic.weights import WEIGHTS
from nemesis_env.bots.retaliation.search.features import features
from nemesis_env.bots.search import SIMS, Candidate, Search
from nemesis_env.core.agenda import Step, Table
from nemesis_env.core.bits import NONE, has
from nemesis_env.games import GAMES
from nemesis_env.retaliation.actions import DONE, MOVE, NO, OBJECTIVE, PASS
from nemesis_env.retaliation.character import Character
from nemesis_env.retaliation.content.fates import PLAYER_PHASE
from nemesis_env.retaliation.effects.language import Ask, aimed_verb
from nemesis_env.retaliation.effects.verbs import Go
from nemesis_env.retaliation.rules.leaving import LaunchLander
from nemesis_env.retaliation.state import State
from nemesis_env.retaliation.turn import Act

_WIDTH: Final = 3  # So many of the heuristic's favourites are tried, besides Passing,
_MARGIN: Final = 0.4  # if it scores them within this of its choice.
_TRUST: Final = 0.15  # How far its scores count against the rollouts.


@final
@mypyc_attr(serializable=True)
class SearchBot(Search):
    def __init__(self, sims: i64 = SIMS) -> None:
        super().__init__(GAMES["retaliation"], sims, _TRUST)
        self.guide = HeuristicBot()

    def pick(self, table: Table) -> i64:
        g = cast(State, table)
        if not _is_searched(g, g.agenda.top()):
            return self.guide.pick(g)
        candidates = _candidates(g)
        # Fewer candidates need fewer rollouts.
        action: i64 = self.best(g, candidates, self.sims * len(candidates) // (_WIDTH + 1))
        return action

    def appraise(self, table: Table) -> float:
        g = cast(State, table)
        c = g.crew[g.decider]
        return 0.0 if c.role == NONE else _score(g, c)

    def roll_out(self, table: Table, choice: Any) -> float:
        """To the start of the next Round."""
        g = cast(State, table)
        me = g.crew[g.decider]
        this_round = g.round
        g.play(choice)
        while not g.over and (me.alive or g.coop) and not is_scored(g, this_round):
            g.play(self.guide.pick(g))
        if g.over or not (me.alive or g.coop):
            return 1.0 if has(g.winners, me.seat) else 0.0
        return _score(g, me)


def _score(g: State, c: Character) -> float:
    return predict(layers("nemesis_env.bots.retaliation.search"), features(g, c))


def is_scored(g: State, after: i64) -> bool:
    """Has a later Round begun?"""
    return g.round > after and g.phase == PLAYER_PHASE


def _is_searched(g: State, step: Step) -> bool:
    if isinstance(step, Ask):
        return isinstance(aimed_verb(step.subject, step.detail), Go)
    return isinstance(step, (Act, LaunchLander)) and not g.offers.holds(DONE)


def _candidates(g: State) -> list[Candidate]:
    plan = Plan(g, g.crew[g.decider], WEIGHTS)
    step = g.agenda.top()
    scorer = scorer_for(step)
    scores = {action: scorer(plan, step, action) for action in g.offers.to_list()}
    ranked = sorted(scores, key=lambda action: -scores[action])
    found: list[Candidate] = []
    for action in ranked:
        handicap = scores[ranked[0]] - scores[action]
        # Giving up an Objective is tried only where the heuristic sees a gain in it.
        useful = scores[action] > 0.0 or not OBJECTIVE <= action < MOVE
        if action in (PASS, NO) or (len(found) < _WIDTH and handicap < _MARGIN and useful):
            found.append(Candidate(action, handicap))
    return found
