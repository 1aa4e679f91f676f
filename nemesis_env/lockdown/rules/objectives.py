"""What the Objectives ask for, and the choice between two of them (L-CRIT-1)."""

from typing import Final

from mypy_extensions import i64

from nemesis_env.core.agenda import Choice
from nemesis_env.core.bits import NONE, bit, count, has, members
from nemesis_env.lockdown.actions import OBJECTIVE
from nemesis_env.lockdown.character import Character
from nemesis_env.lockdown.content.board import SECTION_ROOMS
from nemesis_env.lockdown.content.characters import NEMESIS_SURVIVORS
from nemesis_env.lockdown.content.fates import DEAD, EVACUATED, IN_BUNKER
from nemesis_env.lockdown.content.items import EGG, FIRST_OBJECT
from nemesis_env.lockdown.content.objectives import CONDITIONS, NEEDS, OBJECTIVES, conditions
from nemesis_env.lockdown.state import State

SIGNAL: Final[i64] = conditions("signal")
_TOKEN_ACTIVE: Final[i64] = conditions("token_active")
_KNOWLEDGE_5: Final[i64] = conditions("knowledge_5")
_KNOWLEDGE_8: Final[i64] = conditions("knowledge_8")
_CARRYING_EGG: Final[i64] = conditions("carrying_egg")
_ITEMS_7: Final[i64] = conditions("items_7")
_EXIT_POD: Final[i64] = conditions("exit_pod_or_bunker")
_EXIT_BUNKER: Final[i64] = conditions("exit_pod_or_bunker exit_bunker")
_RESEARCHED_1: Final[i64] = conditions("researched_1")
_RESEARCHED_2: Final[i64] = conditions("researched_2")
_NEST_DESTROYED: Final[i64] = conditions("nest_destroyed")
_QUEEN_DEAD: Final[i64] = conditions("queen_dead")
_EXPLORED_UPPER: Final[i64] = conditions("explored_upper")
_EXPLORED_LOWER: Final[i64] = conditions("explored_lower")
_BACKUP_RESTORED: Final[i64] = conditions("backup_restored")
_EXPLOSION: Final[i64] = conditions("destroyed nest_destroyed queen_dead")
_NOT_DESTROYED: Final[i64] = conditions("not_destroyed")
_SOLE_SURVIVOR: Final[i64] = conditions("sole_survivor")
_OTHER_SURVIVOR: Final[i64] = conditions("other_survivor")
_NO_NEMESIS_SURVIVOR: Final[i64] = conditions("no_nemesis_survivor")
FIRST_DEAD: Final[i64] = CONDITIONS.index("dead_1")


def conditions_met(g: State, c: Character) -> i64:
    """The conditions that hold for the Character now. All of them are public."""
    return _personal(c) | _of_the_facility(g) | _of_the_crew(g, c)


def _personal(c: Character) -> i64:
    met: i64 = 0
    if c.signal:
        met |= SIGNAL
    if c.token_active:
        met |= _TOKEN_ACTIVE
    if c.knowledge >= 5:
        met |= _KNOWLEDGE_5
    if c.knowledge >= 8:
        met |= _KNOWLEDGE_8
    if c.kinds & EGG:
        met |= _CARRYING_EGG
    if len(c.items) >= 7 and c.items[6] < FIRST_OBJECT:  # Objects sort last, and are not Items.
        met |= _ITEMS_7
    if c.way_out == EVACUATED:
        met |= _EXIT_POD
    if c.way_out == IN_BUNKER:
        met |= _EXIT_BUNKER
    return met


def _of_the_facility(g: State) -> i64:
    met = _EXPLOSION if g.destroyed else _NOT_DESTROYED
    if g.researched:
        met |= _RESEARCHED_1
    if count(g.researched) >= 2:
        met |= _RESEARCHED_2
    if not g.nest_eggs:
        met |= _NEST_DESTROYED
    if g.queen_dead:
        met |= _QUEEN_DEAD
    if not (SECTION_ROOMS[0] | SECTION_ROOMS[1]) & ~g.explored:
        met |= _EXPLORED_UPPER
    if not (SECTION_ROOMS[1] | SECTION_ROOMS[2]) & ~g.explored:
        met |= _EXPLORED_LOWER
    if g.backup_restored:
        met |= _BACKUP_RESTORED
    return met


def _of_the_crew(g: State, c: Character) -> i64:
    met = _NO_NEMESIS_SURVIVOR
    for other in g.crew:
        if not other.alive:
            met |= bit(FIRST_DEAD + other.seat)
            continue
        if other.role != NONE and has(NEMESIS_SURVIVORS, other.role):
            met &= ~_NO_NEMESIS_SURVIVOR
        if other is not c:
            met |= _OTHER_SURVIVOR
    return met | _SOLE_SURVIVOR if c.alive and not met & _OTHER_SURVIVOR else met


def fulfils(met: i64, objectives: i64) -> bool:
    """Do these conditions satisfy one of the Objectives? Either of two will do (L-CRIT-5)."""
    for objective in members(objectives):
        if not NEEDS[objective] & ~met:
            return True
        if OBJECTIVES[objective].or_sole_survivor and met & _SOLE_SURVIVOR:
            return True
    return False


def call_for_objectives(g: State) -> None:
    """The first Intruder has appeared: every living player keeps one Objective."""
    if not g.coop:
        g.push_for_each(KeepObjective, ~g.seats_with_status(DEAD))


class KeepObjective(Choice):
    def offer(self, g: State) -> None:
        g.offer_each(OBJECTIVE, g.crew[self.seat].objectives)

    def choose(self, g: State, action: i64) -> None:
        c = g.crew[self.seat]
        c.objectives = bit(action - OBJECTIVE)
        c.chose_objective = True
        g.whisper(bit(c.seat), "keep_objective", "{seat} keeps {objectives}", c.seat, c.objectives)
