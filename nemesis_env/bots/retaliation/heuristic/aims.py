"""Which Objective to work for, and how much is at stake. Both are kept for as long as can be."""

from typing import Final, final

from mypy_extensions import i64

from nemesis_env.bots.retaliation.heuristic.weights import Weights
from nemesis_env.core.bits import NONE, bit, highest, lowest, when
from nemesis_env.retaliation.character import Character
from nemesis_env.retaliation.content.objectives import (
    MISSION_TASKS,
    PLAYER_CONDITIONS,
    Goal,
    conditions,
)
from nemesis_env.retaliation.rules.objectives import (
    conditions_met,
    coop_needs,
    eggs_held,
    objective_of,
    spelled_out,
)
from nemesis_env.retaliation.state import State

BY_DESTRUCTION: Final[i64] = conditions("queen_dead nest_destroyed")
WITH_DATA: Final[i64] = conditions("data_escaped data_by_lander holds_data")
WITH_AN_EGG: Final[i64] = conditions("egg_escaped two_samples holds_egg")
WITH_TWO_EGGS: Final[i64] = conditions("two_eggs_escaped")
NO_LANDER_ESCAPE: Final[i64] = conditions("no_lander_escape")
FACILITY_STANDS: Final[i64] = conditions("facility_stands")
_TASK_FAILED: Final[i64] = conditions("task_failed")
_SOLE_SURVIVOR: Final[i64] = conditions("sole_survivor")
_HIGHEST_RANK_DIES: Final[i64] = conditions("highest_rank_dies")


def _as_good_as_met(g: State, c: Character) -> i64:
    """With what a running Autodestruction, and leaving with what is held, will bring about."""
    met = conditions_met(g, c) | when(g.autodestruction != NONE, BY_DESTRUCTION)
    eggs = eggs_held(c)
    return (
        met | when(c.data, WITH_DATA) | when(eggs > 0, WITH_AN_EGG) | when(eggs > 1, WITH_TWO_EGGS)
    )


def _out_of_reach(g: State, c: Character) -> i64:
    """The deaths that cannot be hoped for: one's own, and of those who are out."""
    lost = _HIGHEST_RANK_DIES
    for other in g.crew:
        if other is c or other.way_out != NONE:
            lost |= bit(PLAYER_CONDITIONS - 1 + other.number) | when(other is not c, _SOLE_SURVIVOR)
        if other.role > c.role:
            lost &= ~_HIGHEST_RANK_DIES
    return lost


@final
class Aims:
    def __init__(self, g: State, c: Character, w: Weights) -> None:
        self.g = g
        self.w = w
        self.met = _as_good_as_met(g, c)
        self.lost = _out_of_reach(g, c)
        self.wanted: i64 = 0  # The conditions that it works for, met or not.
        self.stake = 0.0  # What meeting them all is worth.
        if g.coop:
            self.wanted, self.stake = coop_needs(g), w.team_stake
        else:
            self._choose(objective_of(lowest(c.objectives)), objective_of(highest(c.objectives)))
        self.unmet = self.wanted & ~self.met

    def _choose(self, first: Goal, second: Goal) -> None:
        first_idly = self.chance(first, False)
        second_idly = 0.0 if second is first else self.chance(second, False)
        idly = _either(first_idly, second_idly)
        by_first = _either(self.chance(first, True), second_idly)
        by_second = 0.0 if second is first else _either(self.chance(second, True), first_idly)
        best = max(by_first, by_second)
        self.wanted = spelled_out(self.g, (first if by_first >= by_second else second).needs)
        self.stake = self.w.stake * 2.0 * (best - idly) / (best + idly + 2.0 * self.w.survival)

    def chance(self, goal: Goal, working: bool) -> float:
        """That it will be met in the end."""
        if goal.needs == _TASK_FAILED:
            return 1.0 - self._all(MISSION_TASKS[self.g.mission_task].needs, False)
        chance = self._all(spelled_out(self.g, goal.needs), working)
        if goal.or_else == goal.needs:
            return chance
        return _either(chance, self._all(goal.or_else, working))

    def _all(self, needs: i64, working: bool) -> float:
        w = self.w
        if needs & self.lost & ~self.met:
            return 0.0
        chance = 1.0
        while needs:
            condition = lowest(needs)
            if not needs & -needs & self.met:
                odds = max(w.luck[condition], w.effort[condition] if working else 0.0)
                chance *= odds / (1.0 + odds)
            elif w.lasting[condition]:
                odds = w.lasting[condition]
                if working and needs & -needs == NO_LANDER_ESCAPE:
                    odds += w.sabotage
                chance *= odds / (1.0 + odds)
            needs &= needs - 1
        return chance


def _either(first: float, second: float) -> float:
    return first + second - first * second
