"""Information-set Monte Carlo search among the Actions that the heuristic likes best."""

from typing import Final, cast, final

from mypy_extensions import i64, mypyc_attr

from nemesis_env.bots.heuristic.bot import HeuristicBot
from nemesis_env.bots.heuristic.choosing import settle_cards, weigh_menu
from nemesis_env.bots.heuristic.plan import Intent, Plan
from nemesis_env.bots.heuristic.weights import WEIGHTS
from nemesis_env.bots.pilots import Pilot
from nemesis_env.bots.search.score import layers, score
from nemesis_env.core.agenda import Table
from nemesis_env.core.chance import Chance, mix
from nemesis_env.lockdown.actions import DONE
from nemesis_env.lockdown.dealing import Draft
from nemesis_env.lockdown.redraw import redraw
from nemesis_env.lockdown.rules.items import FreeHandSlot
from nemesis_env.lockdown.rules.movement import PlaceNoise
from nemesis_env.lockdown.rules.objectives import KeepObjective
from nemesis_env.lockdown.rules.searching import KeepItem
from nemesis_env.lockdown.state import State
from nemesis_env.lockdown.turn import Act

SIMS: Final = 200
_WIDTH: Final = 6  # So many of the heuristic's favourites are tried, besides passing,
_MARGIN: Final = 0.5  # if it scores them within this of its choice.
_TRUST: Final = 0.15  # How far its scores count against the rollouts.
_SECOND_CHOICE: Final = 0.05  # The handicap where it gives no scores.


@final
class Candidate:
    def __init__(self, intent: Intent, handicap: float) -> None:
        self.intent = intent
        self.handicap = handicap  # How much less the heuristic thinks of it than of its choice.
        self.total = 0.0
        self.merit = 0.0


@final
@mypyc_attr(serializable=True)
class SearchBot(Pilot):
    """`sims` is the most rollouts that one decision gets."""

    def __init__(self, sims: i64 = SIMS) -> None:
        self.sims = sims
        self.guide = HeuristicBot()
        self.seed: i64 = 0
        self.searches: i64 = 0

    def reset(self, seat: i64, seed: i64) -> None:
        self.guide.reset(seat, seed)
        self.seed = mix(seed, seat)
        self.searches = 0

    def pick(self, table: Table) -> i64:
        g = cast(State, table)
        step = g.agenda[-1]
        if isinstance(step, Act) and not g.offers.holds(DONE):
            return self.guide.adopt(g, self._search(g, self._actions(g), self.sims))
        choice = self.guide.pick(g)
        if not isinstance(step, (Draft, KeepObjective, KeepItem, PlaceNoise, FreeHandSlot)):
            return choice
        others = [Candidate(Intent(a), _SECOND_CHOICE) for a in g.offers.to_list() if a != choice]
        return self._search(g, [Candidate(Intent(choice), 0.0), *others], self.sims // 2).action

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

    def _search(self, g: State, candidates: list[Candidate], sims: i64) -> Intent:
        """Successive halving. All candidates meet the same sampled games, and so the same luck."""
        self.searches += 1
        luck = mix(self.seed, self.searches)
        stages: i64 = 0
        while 1 << stages < len(candidates):
            stages += 1
        samples: i64 = 0
        for _ in range(stages):
            for _ in range(sims // (stages * len(candidates))):
                samples += 1
                world = g.copy()
                world.log = None
                world.chance = Chance(mix(luck, samples))
                redraw(world, g.decider)
                for candidate in candidates:
                    candidate.total += self._roll_out(world.copy(), candidate.intent)
            for candidate in candidates:
                # The small sum lets the heuristic decide when every rollout is lost.
                candidate.merit = (candidate.total + 0.001) / (1.0 + _TRUST * candidate.handicap)
            candidates.sort(key=lambda candidate: -candidate.merit)
            candidates = candidates[: (len(candidates) + 1) // 2]
        return candidates[0].intent

    def _roll_out(self, g: State, intent: Intent) -> float:
        """To the start of the next round."""
        seat = g.decider
        me = g.crew[seat]
        pilot = HeuristicBot()
        end = g.time if g.event_phase else g.time - 1
        g.play(pilot.adopt(g, intent))
        while not g.over and me.alive and (g.event_phase or g.time > end):
            g.play(pilot.pick(g))
        return score(g, seat, layers())
