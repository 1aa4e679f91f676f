"""Testing the conditions of Objectives and tasks (R-OBJ)."""

from typing import Final

from mypy_extensions import i64

from nemesis_env.core.bits import NONE, bit, count, has, lowest, when
from nemesis_env.retaliation.character import Character
from nemesis_env.retaliation.content.board import (
    HIBERNATORIUM,
    LANDING_ZONE,
    SECTION_GAPS,
    links_of,
    nearest,
)
from nemesis_env.retaliation.content.fates import BY_LANDER
from nemesis_env.retaliation.content.items import EGG, FIRST_EGG
from nemesis_env.retaliation.content.objectives import (
    CONDITION_IDS,
    COOP_TASKS,
    MISSION_TASKS,
    OBJECTIVE_DESIGN,
    OBJECTIVES,
    PLAYER_CONDITIONS,
    SAMPLE_TASKS,
    Goal,
    conditions,
)
from nemesis_env.retaliation.content.rooms import CONTROL_C, REACTOR, STACKS
from nemesis_env.retaliation.state import State

_A_ROOMS: Final[i64] = CONDITION_IDS.index("a_rooms")
_B_ROOMS: Final[i64] = conditions("b_rooms")
_SECTION_A_EXPLORED: Final[i64] = conditions("section_a_explored")
_SUPPLY_ROUTE: Final[i64] = conditions("supply_route")
_HIBERNATORIUM_ACTIVE: Final[i64] = conditions("hibernatorium_active")
_REACTOR_SHUT_DOWN: Final[i64] = conditions("reactor_shut_down")
_ALL_LIFE_SUPPORT: Final[i64] = conditions("all_life_support")
_NO_LIFE_SUPPORT: Final[i64] = conditions("no_life_support")
_FACILITY_STANDS: Final[i64] = conditions("facility_stands")
_QUEEN_DEAD: Final[i64] = conditions("queen_dead")
_NEST_DESTROYED: Final[i64] = conditions("nest_destroyed")
_ROBOT_WAS_IN_REACTOR: Final[i64] = conditions("robot_was_in_reactor")
_ROBOT_IN_REACTOR: Final[i64] = conditions("robot_in_reactor")
_DATA_ESCAPED: Final[i64] = conditions("data_escaped")
_DATA_BY_LANDER: Final[i64] = conditions("data_by_lander")
_EGG_ESCAPED: Final[i64] = conditions("egg_escaped")
_TWO_EGGS_ESCAPED: Final[i64] = conditions("two_eggs_escaped")
_TWO_SAMPLES: Final[i64] = conditions("two_samples")
_CONTAMINATION_ESCAPED: Final[i64] = conditions("contamination_escaped")
_NO_LANDER_ESCAPE: Final[i64] = conditions("no_lander_escape")
_TASK_MET: Final[i64] = conditions("task_met")
_TASK_FAILED: Final[i64] = conditions("task_failed")
_HOLDS_DATA: Final[i64] = conditions("holds_data")
_NO_OTHER_DATA: Final[i64] = conditions("no_other_data")
_HOLDS_EGG: Final[i64] = conditions("holds_egg")
_SOLE_SURVIVOR: Final[i64] = conditions("sole_survivor")
_LOWEST_RANK_SURVIVES: Final[i64] = conditions("lowest_rank_survives")
_HIGHEST_RANK_DIES: Final[i64] = conditions("highest_rank_dies")
_PLAYER_DIES: Final[i64] = PLAYER_CONDITIONS - 1  # Plus the player's number.


def conditions_met(g: State, me: Character) -> i64:
    """All are public."""
    met = _of_the_facility(g) | _of_those_who_escaped(g) | _of_the_crew(g, me)
    if g.mission_task == NONE:
        return met
    return met | (_TASK_MET if MISSION_TASKS[g.mission_task].met_by(met) else _TASK_FAILED)


def _of_the_facility(g: State) -> i64:
    met: i64 = 0
    for section in range(i64(3)):
        if not STACKS[section] & ~g.placed_tiles:
            met |= bit(_A_ROOMS + section)
    if not has(g.discovered, HIBERNATORIUM):
        met &= ~_B_ROOMS
    if not g.unexplored & SECTION_GAPS[0]:
        met |= _SECTION_A_EXPLORED
    if g.reinforced:
        route = links_of(g.reinforced & ~g.unexplored)
        if nearest(bit(LANDING_ZONE), g.rooms_showing(CONTROL_C), route):
            met |= _SUPPLY_ROUTE
    met |= when(g.hibernatorium_active, _HIBERNATORIUM_ACTIVE)
    met |= when(g.shut_down, _REACTOR_SHUT_DOWN)
    met |= when(g.life_support == 7, _ALL_LIFE_SUPPORT)
    met |= when(not g.life_support, _NO_LIFE_SUPPORT)
    met |= when(not (g.destroyed or g.autodestruction != NONE), _FACILITY_STANDS)
    met |= when(g.queen_dead or g.destroyed, _QUEEN_DEAD)
    met |= when(not g.eggs or g.destroyed, _NEST_DESTROYED)
    met |= when(g.robot_was_in_reactor, _ROBOT_WAS_IN_REACTOR)
    return met | when(g.shows(g.robot_room, REACTOR), _ROBOT_IN_REACTOR)


def eggs_held(c: Character) -> i64:
    eggs: i64 = 0
    if c.holds(EGG):
        for piece in c.items:
            eggs += 1 if piece >= FIRST_EGG else 0
    return eggs


def _of_those_who_escaped(g: State) -> i64:
    met = _NO_LANDER_ESCAPE
    eggs: i64 = 0
    samples: i64 = 0
    contamination: i64 = 0
    for c in g.crew:
        if not c.escaped:
            continue
        if c.way_out == BY_LANDER:
            met = met & ~_NO_LANDER_ESCAPE | when(c.data, _DATA_BY_LANDER)
        met |= when(c.data, _DATA_ESCAPED)
        eggs += eggs_held(c)
        samples += 1 if c.alive and c.holds(EGG) else 0
        contamination += c.contamination
    met |= when(eggs != 0, _EGG_ESCAPED)
    met |= when(eggs >= 2, _TWO_EGGS_ESCAPED)
    met |= when(samples >= min(g.players, 2), _TWO_SAMPLES)
    return met | when(contamination >= 3, _CONTAMINATION_ESCAPED)


def _of_the_crew(g: State, me: Character) -> i64:
    met = _SOLE_SURVIVOR | _NO_OTHER_DATA
    junior = senior = me
    for c in g.crew:
        junior = c if c.role < junior.role else junior
        senior = c if c.role > senior.role else senior
        if c is me:  # One's own death meets no Objective.
            continue
        if c.alive:
            met &= ~(_SOLE_SURVIVOR | when(c.data, _NO_OTHER_DATA))
        else:
            met |= bit(_PLAYER_DIES + c.number)
    met |= when(junior is not me and junior.alive, _LOWEST_RANK_SURVIVES)
    met |= when(senior is not me and not senior.alive, _HIGHEST_RANK_DIES)
    return met | when(me.data, _HOLDS_DATA) | when(me.holds(EGG), _HOLDS_EGG)


def coop_needs(g: State) -> i64:
    """R-COOP-2."""
    needs = when(g.coop_tasks & SAMPLE_TASKS == SAMPLE_TASKS, _TWO_SAMPLES)
    rest = g.coop_tasks
    while rest:
        needs |= COOP_TASKS[lowest(rest)].needs
        rest &= rest - 1
    return needs


def objective_of(card: i64) -> Goal:
    return OBJECTIVES[OBJECTIVE_DESIGN[card]]


def spelled_out(g: State, needs: i64) -> i64:
    """With the Mission Task's own conditions in place of its being met."""
    return MISSION_TASKS[g.mission_task].needs if needs & _TASK_MET else needs


def still_needed(g: State, goal: Goal, met: i64) -> i64:
    """The unmet conditions of both alternatives of a goal, unless it is met."""
    return when(not goal.met_by(met), spelled_out(g, goal.needs | goal.or_else) & ~met)


def fewest_needed(g: State, goal: Goal, met: i64) -> i64:
    """How many conditions its nearer alternative lacks."""
    return min(count(spelled_out(g, goal.needs) & ~met), count(spelled_out(g, goal.or_else) & ~met))


def wanted_dead(g: State, c: Character, needs: i64) -> bool:
    """Do these conditions of another player's single the Character out?"""
    if needs & _HIGHEST_RANK_DIES:
        outranked = False
        for other in g.crew:
            outranked = outranked or other.role > c.role
        return not outranked
    return has(needs, _PLAYER_DIES + c.number) or (c.data and needs & _NO_OTHER_DATA != 0)
