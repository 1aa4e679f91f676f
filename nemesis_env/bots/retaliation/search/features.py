"""A position as numbers, from one seat's side: the input of the position score."""

from typing import Final

from mypy_extensions import i64

from nemesis_env.bots.network import Features
from nemesis_env.bots.retaliation.heuristic.aims import Aims
from nemesis_env.bots.retaliation.heuristic.dangers import Dangers
from nemesis_env.bots.retaliation.heuristic.kit import oxygen_reserve, tokens_held
from nemesis_env.bots.retaliation.heuristic.route import Route
from nemesis_env.bots.retaliation.heuristic.way_out import landing_odds
from nemesis_env.bots.retaliation.heuristic.weights import WEIGHTS
from nemesis_env.core.bits import NONE, bit, count, has, highest, lowest, when
from nemesis_env.retaliation.character import Character
from nemesis_env.retaliation.content.board import (
    HIBERNATORIUM,
    LANDING_ZONE,
    ROOMS,
    SECTION_OF,
    distance,
)
from nemesis_env.retaliation.content.characters import ACTION_CARDS, ROLE_IDS
from nemesis_env.retaliation.content.fates import ABOARD, APPROACHING, DEAD
from nemesis_env.retaliation.content.gear import GEAR_KINDS
from nemesis_env.retaliation.content.intruders import ADULT, BLANK, FIGURES_OF, QUEEN, TOKENS_OF
from nemesis_env.retaliation.content.items import KINDS
from nemesis_env.retaliation.content.objectives import (
    MISSION_TASKS,
    OBJECTIVE_DESIGN,
    OBJECTIVES,
    PLAYER_CONDITIONS,
)
from nemesis_env.retaliation.content.rooms import STACKS
from nemesis_env.retaliation.rules.figures import figures_in
from nemesis_env.retaliation.rules.objectives import objective_of, still_needed, wanted_dead
from nemesis_env.retaliation.state import State

_OBJECTIVES: Final[i64] = len(OBJECTIVES)
_TASKS: Final[i64] = len(MISSION_TASKS)
_ROLES: Final[i64] = len(ROLE_IDS)
_FAR: Final = 6.0  # Moves.


def features(g: State, c: Character) -> Features:
    """Those of one who is still inside come last, and are left out for one who is not."""
    f = Features()
    dangers = Dangers(g, c, WEIGHTS)
    route = Route(dangers) if c.active else None
    aims = Aims(g, c, WEIGHTS) if route is None else route.aims
    _facility(f, g, c)
    _standing(f, g, c, aims)
    _others(f, g, c, aims)
    if route is not None:
        _condition(f, g, c, dangers)
        _surroundings(f, g, c, dangers)
        _prospects(f, g, route)
    return f


def _facility(f: Features, g: State, c: Character) -> None:
    f.flag(g.coop)
    f.share(g.players, 5.0)
    f.share(g.round, 10.0)
    f.members(bit(g.lander), 4)
    f.members(bit(min(g.lander_round - g.round, 4)) if g.lander == APPROACHING else 0, 5)
    f.number(landing_odds(g, c, WEIGHTS))
    f.flag(g.hibernatorium_active)
    f.flag(has(g.discovered, HIBERNATORIUM))
    f.flag(g.shuttle_gone)
    f.flag(g.autodestruction != NONE)
    f.share(when(g.autodestruction != NONE, g.autodestruction - g.round), 5.0)
    f.members(g.life_support, 3)
    f.share(count(g.fire), 5.0)
    f.share(count(g.figures), 12.0)
    f.flag(has(g.figures, QUEEN))
    f.share(count(g.bag & TOKENS_OF[QUEEN]), float(count(g.bag)))
    for section in range(i64(3)):
        f.share(count(STACKS[section] & ~g.placed_tiles), 3.0)
    f.flag(has(g.malfunction, LANDING_ZONE))
    f.flag(has(g.fire, LANDING_ZONE))
    f.share(count(figures_in(g, LANDING_ZONE)), 2.0)
    f.share(count(g.adjacent(LANDING_ZONE) & g.intruder_corridors), 2.0)


def _standing(f: Features, g: State, c: Character, aims: Aims) -> None:
    f.members(bit(c.status), DEAD + 1)
    f.flag(c.larva)
    f.flag(c.seen_infected > 0)
    f.members(bit(min(c.contamination, 4)), 5)
    f.flag(c.data)
    f.members(aims.met, PLAYER_CONDITIONS)
    f.members(aims.unmet, PLAYER_CONDITIONS)
    f.share(count(aims.unmet), 2.0)
    f.number(aims.stake)
    f.members(when(not g.coop, bit(max(g.mission_task, 0))), _TASKS)
    held: i64 = 0
    met = False
    lost = idly_lost = 1.0
    cards = c.objectives
    while cards:
        goal = objective_of(lowest(cards))
        held |= bit(OBJECTIVE_DESIGN[lowest(cards)])
        met = met or goal.met_by(aims.met)
        lost *= 1.0 - aims.chance(goal, True)
        idly_lost *= 1.0 - aims.chance(goal, False)
        cards &= cards - 1
    f.members(held, _OBJECTIVES)
    f.flag(met)
    f.number(1.0 - lost)
    f.number(1.0 - idly_lost)


def _others(f: Features, g: State, c: Character, aims: Aims) -> None:
    f.share(count(g.active_seats() & ~bit(c.seat)), 3.0)
    f.share(count(g.seats_that_are(ABOARD) & ~bit(c.seat)), 1.0)
    f.share(count(g.seats_that_are(DEAD)), 3.0)
    f.share(count(g.seats_in(bit(LANDING_ZONE)) & ~bit(c.seat)), 2.0)
    needs = when(not g.coop, still_needed(g, objective_of(highest(c.objectives | 1)), aims.met))
    victim = junior = c
    for other in g.crew:
        victim = other if other is not c and wanted_dead(g, other, needs) else victim
        junior = other if other.role < junior.role else junior
    for other in (victim, junior):
        inside = other is not c and other.active
        f.flag(inside)
        f.flag(other is not c and other.alive and not inside)
        f.share(when(inside, other.damage), 6.0)
        f.share(when(inside, distance(other.room, bit(LANDING_ZONE), g.links)), _FAR)
        f.flag(other is not c and other.larva)


def _condition(f: Features, g: State, c: Character, dangers: Dangers) -> None:
    f.members(bit(c.role), _ROLES)
    f.members(bit(c.damage), 9)
    f.share(c.damage, 6.0)
    f.share(len(c.wounds), 2.0)
    f.members(c.ailments, 9)
    f.share(c.oxygen, 7.0)
    f.share(oxygen_reserve(g, c), 10.0)
    f.members(bit(min(oxygen_reserve(g, c), 6)), 6)
    f.flag(c.suffocating)
    f.share(count(c.hand & ACTION_CARDS), 5.0)
    f.members(c.kinds & ~g.broken_items, KINDS)
    f.flag(dangers.armed)
    for kind in range(i64(GEAR_KINDS)):
        f.share(tokens_held(g, c, kind), 2.0)
    f.flag(c.slots & g.gear.half != 0)
    f.members(when(c.holds_exertion, bit(max(c.exertion, 0))), 5)
    f.flag(c.exertion_marker)
    f.number(dangers.attack(ADULT))
    f.flag(c.seat == g.first_player)


def _surroundings(f: Features, g: State, c: Character, dangers: Dangers) -> None:
    room = c.room
    f.members(bit(SECTION_OF[room]), 3)
    f.flag(g.breathable(room))
    f.flag(has(g.fire, room))
    f.flag(dangers.secured(room))
    f.share(count(g.company(c)), 2.0)
    present = figures_in(g, room)
    beside: i64 = 0
    corridors = g.adjacent(room) & g.intruder_corridors
    while corridors:
        beside |= figures_in(g, ROOMS + lowest(corridors))
        corridors &= corridors - 1
    for species in range(i64(BLANK)):
        f.share(count(present & FIGURES_OF[species]), 1.0)
        f.share(count(beside & FIGURES_OF[species]), 3.0)
    f.share(g.hits[lowest(present)] if present else 0, 3.0)
    f.share(count(g.adjacent(room) & g.noise), 2.0)


def _prospects(f: Features, g: State, route: Route) -> None:
    out, room = route.out, route.c.room
    f.members(bit(out.way + 1), 4)
    f.number(out.odds)
    f.flag(route.leaving)
    f.flag(route.late)
    f.flag(out.way != NONE and out.room == room)
    f.flag(route.goal == room)
    f.flag(has(g.discovered, route.goal))
    f.flag(has(g.malfunction, route.goal))
    f.number(max(min(route.worth, 2.0), -2.0))
    f.number(min(route.home.cost[room], 2.0))
    f.number(min(route.onward.cost[room], 2.0))
    f.number(min(route.around.cost[LANDING_ZONE], 2.0))
    f.share(route.home.moves[room], _FAR)
    f.share(route.moves, 2.0 * _FAR)
    f.number(max(min(out.moves_by(out.deadline) - float(route.moves), 12.0), -6.0) / _FAR)
