"""Which Objective to pursue, and what it still asks for."""

from typing import Final

from mypy_extensions import i64

from nemesis_env.bots.heuristic.weights import Weights
from nemesis_env.core.bits import NONE, bit, count, has, lowest
from nemesis_env.lockdown.character import Character
from nemesis_env.lockdown.content.characters import NEMESIS_SURVIVORS
from nemesis_env.lockdown.content.objectives import NEEDS, conditions
from nemesis_env.lockdown.rules.objectives import FIRST_DEAD
from nemesis_env.lockdown.state import State

SIGNAL: Final[i64] = conditions("signal")
TOKEN_ACTIVE: Final[i64] = conditions("token_active")
KNOWLEDGE_5: Final[i64] = conditions("knowledge_5")
KNOWLEDGE_8: Final[i64] = conditions("knowledge_8")
CARRYING_EGG: Final[i64] = conditions("carrying_egg")
ITEMS_7: Final[i64] = conditions("items_7")
EXIT_BUNKER: Final[i64] = conditions("exit_bunker")
RESEARCHED_1: Final[i64] = conditions("researched_1")
RESEARCHED_2: Final[i64] = conditions("researched_2")
NEST_DESTROYED: Final[i64] = conditions("nest_destroyed")
QUEEN_DEAD: Final[i64] = conditions("queen_dead")
EXPLORED_UPPER: Final[i64] = conditions("explored_upper")
EXPLORED_LOWER: Final[i64] = conditions("explored_lower")
BACKUP_RESTORED: Final[i64] = conditions("backup_restored")
NOT_DESTROYED: Final[i64] = conditions("not_destroyed")
NO_NEMESIS_SURVIVOR: Final[i64] = conditions("no_nemesis_survivor")
# The surest way to kill the Queen is to bring the Facility down on her.
EXPLOSION: Final[i64] = conditions("destroyed queen_dead")
NOT_LOCKED_IN: Final[i64] = EXPLOSION | conditions("exit_pod_or_bunker exit_bunker")
_TRUE_AT_FIRST: Final[i64] = conditions("not_destroyed other_survivor")
# What has to be done in person, before leaving.
ERRANDS: Final[i64] = SIGNAL | TOKEN_ACTIVE


def prospects(c: Character, w: Weights, objective: i64, met: i64) -> float:
    """Roughly, the chance of winning with an Objective."""
    needs = NEEDS[objective]
    if has(needs >> FIRST_DEAD, c.seat) or (
        needs & NO_NEMESIS_SURVIVOR and c.role != NONE and has(NEMESIS_SURVIVORS, c.role)
    ):
        return w.sole_survivor
    chance = w.rival_dies if needs >> FIRST_DEAD else w.prospect[objective]
    if needs & KNOWLEDGE_8 and c.knowledge >= 3:
        chance *= w.head_start
    for _ in range(count(needs & met & ~_TRUE_AT_FIRST)):
        chance *= w.condition_met
    return chance


def easier_objective(c: Character, w: Weights, met: i64) -> i64:
    first = lowest(c.objectives)
    rest = c.objectives & ~bit(first)
    if rest and prospects(c, w, lowest(rest), met) > prospects(c, w, first, met):
        return lowest(rest)
    return first


def marked_seats(g: State, c: Character, objective: i64) -> i64:
    """The other Characters whom an Objective wants dead."""
    needs = NEEDS[objective]
    seats = needs >> FIRST_DEAD
    if needs & NO_NEMESIS_SURVIVOR:
        for other in g.crew:
            if other.role != NONE and has(NEMESIS_SURVIVORS, other.role):
                seats |= bit(other.seat)
    if has(seats, c.seat):  # Then only being the sole survivor will do.
        seats = bit(g.players) - 1
    return seats & ~bit(c.seat)
