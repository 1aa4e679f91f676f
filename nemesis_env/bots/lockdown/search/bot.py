"""Search among the Actions that the heuristic likes best."""

from typing import Any, Final, cast, final

from mypy_extensions import i64, mypyc_attr

from nemesis_env.bots.lockdown.heuristic.bot import HeuristicBot
from nemesis_env.bots.lockdown.heuristic.choosing import settle_cards, weigh_menu
from nemesis_env.bots.lockdown.heuristic.plan import Intent, Plan
from nemesis_env.bots.lockdown.heuristic.weights import WEIGHTS
from nemesis_env.bots.lockdown.search.score import score
from nemesis_env.bots.search import SIMS, Candidate, Search
from nemesis_env.core.agenda import Table
from nemesis_env.core.bits import NONE
from nemesis_env.games import GAMES
from nemesis_env.lockdown.actions import DONE
from nemesis_env.lockdown.dealing import Draft
from nemesis_env.lockdown.rules.items import FreeHandSlot
from nemesis_env.lockdown.rules.movement import PlaceNoise
from nemesis_env.lockdown.rules.objectives import KeepObjective
from nemesis_env.lockdown.rules.searching import KeepItem
from nemesis_env.lockdown.state import State
from nemesis_env.lockdown.turn import Act

_WIDTH: Final = 6  # So many of the heuristic's favourites are tried, besides passing,
_MARGIN: Final = 0.5  # if it scores them within this of its choice.
_TRUST: Final = 0.15  # How far its scores count against the rollouts.
_SECOND_CHOICE: Final = 0.05  # The handicap where it gives no scores.


@final
@mypyc_attr(serializable=True)
class SearchBot(Search):
    def __init__(self, sims: i64 = SIMS) -> None:
        super().__init__(GAMES["lockdown"], sims, _TRUST)
        self.guide = HeuristicBot()

    def reset(self, seat: i64, seed: i64) -> None:
        super().reset(seat, seed)
        self.guide.reset(seat, seed)

    def pick(self, table: Table) -> i64:
        g = cast(State, table)
        step = g.agenda.top()
        if isinstance(step, Act) and not g.offers.holds(DONE):
            return self.guide.adopt(g, self.best(g, self._actions(g), self.sims))
        choice = self.guide.pick(g)
        if not isinstance(step, (Draft, KeepObjective, KeepItem, PlaceNoise, FreeHandSlot)):
            return choice
        others = [Candidate(Intent(a), _SECOND_CHOICE) for a in g.offers.to_list() if a != choice]
        intent: Intent = self.best(g, [Candidate(Intent(choice), 0.0), *others], self.sims // 2)
        return intent.action

    def _actions(self, g: State) -> list[Candidate]:
        plan = Plan(g, g.crew[g.decider], WEIGHTS)
        weigh_menu(plan)
        ranked = sorted(plan.intents, key=lambda intent: -intent.score)
        found: list[Candidate] = []
        for intent in ranked:
            handicap = ranked[0].score - intent.score
            if (len(found) < _WIDTH and handicap < _MARGIN) or intent is plan.intents[0]:
                settle_cards(plan, intent)
                found.append(Candidate(intent, handicap))
        return found

    def appraise(self, table: Table) -> float:
        g = cast(State, table)
        return 0.0 if g.crew[g.decider].role == NONE else score(g, g.decider)

    def roll_out(self, table: Table, choice: Any) -> float:
        """To the start of the next round."""
        g = cast(State, table)
        seat = g.decider
        me = g.crew[seat]
        pilot = HeuristicBot()
        end = g.time if g.event_phase else g.time - 1
        g.play(pilot.adopt(g, choice))
        while not g.over and me.alive and (g.event_phase or g.time > end):
            g.play(pilot.pick(g))
        return score(g, seat)
