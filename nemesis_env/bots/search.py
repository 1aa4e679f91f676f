"""Information-set Monte Carlo search. A game's own bot names the candidates and rolls them out."""

from typing import Any, Final, final

from mypy_extensions import i64, mypyc_attr

from nemesis_env.bots.pilots import Pilot
from nemesis_env.core.agenda import Table
from nemesis_env.core.chance import Chance, mix
from nemesis_env.core.definition import Definition

SIMS: Final = 200


@final
class Candidate:
    def __init__(self, choice: Any, handicap: float) -> None:
        self.choice = choice
        self.handicap = handicap  # How much less the heuristic thinks of it than of its own.
        self.total = 0.0
        self.merit = 0.0


@mypyc_attr(serializable=True)
class Search(Pilot):
    """`sims` is the most rollouts that one decision gets, and `trust` weighs the handicaps."""

    def __init__(self, definition: Definition[Any], sims: i64, trust: float) -> None:
        self.definition = definition
        self.sims = sims
        self.trust = trust
        self.seed: i64 = 0
        self.searches: i64 = 0

    def reset(self, seat: i64, seed: i64) -> None:
        self.seed = mix(seed, seat)
        self.searches = 0

    def appraise(self, table: Table) -> float:
        """The deciding seat's odds of winning, by the position score alone."""
        raise NotImplementedError

    def roll_out(self, table: Table, choice: Any) -> float:
        """Make the choice in a sampled game, play on, and return the chooser's odds of winning."""
        raise NotImplementedError

    def best(self, g: Table, candidates: list[Candidate], sims: i64) -> Any:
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
                world: Table = self.definition.copy(g)
                world.log = None
                world.chance = Chance(mix(luck, samples))
                self.definition.redraw(world, g.decider)
                for candidate in candidates:
                    candidate.total += self.roll_out(self.definition.copy(world), candidate.choice)
            for candidate in candidates:
                # The small sum lets the heuristic decide when every rollout is lost.
                doubt = 1.0 + self.trust * candidate.handicap
                candidate.merit = (candidate.total + 0.001) / doubt
            candidates.sort(key=lambda candidate: -candidate.merit)
            candidates = candidates[: (len(candidates) + 1) // 2]
        return candidates[0].choice
