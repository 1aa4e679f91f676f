"""The score whose changes the shaped reward pays. It reads only what the seat knows."""

from typing import Final

from mypy_extensions import i64

from nemesis_env.core.bits import NONE, count, has, highest, lowest
from nemesis_env.retaliation.character import Character
from nemesis_env.retaliation.content.board import distance
from nemesis_env.retaliation.content.characters import FULL_OXYGEN
from nemesis_env.retaliation.content.fates import ABOARD
from nemesis_env.retaliation.rules.leaving import open_ways_out
from nemesis_env.retaliation.rules.objectives import (
    conditions_met,
    coop_needs,
    fewest_needed,
    objective_of,
)
from nemesis_env.retaliation.state import State

# Kept whatever happens later, so that they are worth earning even when survival is unlikely.
PER_UNMET_CONDITION: Final = -0.1  # For the nearer Objective, or the team's tasks.
PER_ROOM_DISCOVERED: Final = 0.01
A_WAY_OUT_IS_OPEN: Final = 0.1

# While inside. Dying there replaces these, and costs more than they usually add up to.
PER_MOVE_FROM_A_WAY_OUT: Final = -0.02  # An open one. Up to 5, which is also the count for none.
PER_DAMAGE: Final = -0.02
PER_MISSING_OXYGEN: Final = -0.01
DIED_INSIDE: Final = -0.5

# While inside or safe.
WITH_LARVA: Final = -0.1
PER_CONTAMINATION: Final = -0.02  # Up to 3 cards.

REACHED_SAFETY: Final = 0.3  # Half of it for boarding the Lander.
SURVIVED: Final = 1.0
FORFEITED: Final = -1.0  # In place of every other term but the unmet conditions.

_FAR: Final = 5


def progress(g: State, c: Character) -> float:
    score = PER_UNMET_CONDITION * int(_unmet(g, c))
    if c.seat == g.forfeiter:  # Or giving up would pay better than playing.
        return score + FORFEITED
    ways_out = open_ways_out(g)
    score += PER_ROOM_DISCOVERED * int(count(g.discovered))
    if ways_out or c.way_out != NONE:
        score += A_WAY_OUT_IS_OPEN
    if not c.alive and c.way_out == NONE:
        return score + DIED_INSIDE
    score += PER_CONTAMINATION * int(min(c.contamination, 3)) + (WITH_LARVA if c.larva else 0.0)
    if c.way_out != NONE:
        return score + REACHED_SAFETY + (SURVIVED if has(g.survivors, c.seat) else 0.0)
    if c.status == ABOARD:
        return score + REACHED_SAFETY / 2
    moves = distance(c.room, ways_out, g.links)
    if not 0 <= moves < _FAR:
        moves = _FAR
    score += PER_MOVE_FROM_A_WAY_OUT * int(moves)
    return score + PER_DAMAGE * int(c.damage) + PER_MISSING_OXYGEN * int(FULL_OXYGEN - c.oxygen)


def _unmet(g: State, c: Character) -> i64:
    met = conditions_met(g, c)
    if g.coop:
        return count(coop_needs(g) & ~met)
    first = fewest_needed(g, objective_of(lowest(c.objectives)), met)
    return min(first, fewest_needed(g, objective_of(highest(c.objectives)), met))
