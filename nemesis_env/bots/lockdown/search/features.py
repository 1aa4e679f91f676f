"""A position as numbers, from one seat's side: the input of the position score."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from nemesis_env.bots.lockdown.heuristic.aims import easier_objective
from nemesis_env.bots.lockdown.heuristic.beliefs import (
    KILLS_IN_PODS,
    KILLS_LOCKED_IN,
    NEEDS_KNOWLEDGE,
    NEEDS_SIGNAL,
    known_rooms,
    outlives_infection,
    unscanned,
)
from nemesis_env.bots.lockdown.heuristic.goals import SAFE_LEVEL, Goals
from nemesis_env.bots.lockdown.heuristic.hand import REPAIRS
from nemesis_env.bots.lockdown.heuristic.plan import Plan
from nemesis_env.bots.lockdown.heuristic.ways_out import bunker, isolation, pod, strain
from nemesis_env.bots.lockdown.heuristic.weights import WEIGHTS
from nemesis_env.bots.network import Features
from nemesis_env.core.bits import NONE, bit, count, has, lowest
from nemesis_env.lockdown.character import Character
from nemesis_env.lockdown.content.board import (
    CORRIDORS_OF,
    EXIT_ROOM,
    ISOLATION_ROOM,
    ROOMS,
    SECTION_ROOMS,
    distance,
)
from nemesis_env.lockdown.content.characters import CONTAMINATION, MAX_KNOWLEDGE, ROLES
from nemesis_env.lockdown.content.fates import DEAD, EVACUATED, LOCKED_IN
from nemesis_env.lockdown.content.intruders import BLANK, FIGURES_OF, TOKENS_OF
from nemesis_env.lockdown.content.items import ITEMS, WEAPONS
from nemesis_env.lockdown.content.objectives import OBJECTIVES
from nemesis_env.lockdown.content.tiles import POD_ROOMS, tiles
from nemesis_env.lockdown.content.wounds import WOUNDS
from nemesis_env.lockdown.rules.intruders import figures_in
from nemesis_env.lockdown.rules.items import total_ammo
from nemesis_env.lockdown.rules.objectives import FIRST_DEAD, conditions_met, fulfils
from nemesis_env.lockdown.rules.wounds import wound_designs
from nemesis_env.lockdown.state import State

_LANDMARKS: Final = vec[i64](
    [
        lowest(tiles(id_))
        for id_ in ("transmitter_control_room", "archive", "laboratory", "nest", "decon_room")
    ]
)
_FAR: Final = 6.0  # Moves.
_ITEM_KINDS: Final[i64] = len(ITEMS)
_OBJECTIVES: Final[i64] = len(OBJECTIVES)


def features(g: State, c: Character) -> Features:
    """Those of one who is still inside come last, and are left out for one who is not."""
    f = Features()
    plan = Plan(g, c, WEIGHTS) if c.active else None
    goals = Goals(g, c, WEIGHTS) if plan is None else plan.goals
    _facility(f, g, goals)
    _standing(f, g, c, goals)
    _rivals(f, g, c, goals)
    if plan is not None:
        _condition(f, g, c)
        _surroundings(f, g, c, plan)
        _landmarks(f, g, c, plan)
    return f


def _facility(f: Features, g: State, goals: Goals) -> None:
    f.flag(g.switches != 0)
    f.flag(g.coop)
    f.members(bit(g.players - 1), 5)
    f.flag(g.over)
    f.members(bit(g.time), 16)
    f.share(max(goals.clock.rounds_left, 0), 8.0)
    f.flag(g.isolation_open)
    f.flag(g.alert != NONE)
    f.flag(g.autodestruction != NONE)
    f.flag(g.autodestruction_red)
    f.flag(g.gate_open)
    f.flag(g.rover_away)
    f.number(strain(g.fire, g.fire_markers))
    f.number(strain(g.malfunction, g.malfunction_markers))
    f.share(count(g.fire), 6.0)
    f.share(count(g.malfunction), 6.0)
    f.share(count(g.explored), 27.0)


def _spared(c: Character, odds: vec[float]) -> float:
    """By the Contingency, as things stand."""
    chance = 1.0 if c.signal else 1.0 - odds[NEEDS_SIGNAL]
    chance -= 0.0 if c.knowledge >= SAFE_LEVEL else odds[NEEDS_KNOWLEDGE]
    chance -= odds[KILLS_IN_PODS] if c.status == EVACUATED else 0.0
    return chance - odds[KILLS_LOCKED_IN] if c.status == LOCKED_IN else chance


def _standing(f: Features, g: State, c: Character, goals: Goals) -> None:
    met = conditions_met(g, c)
    f.members(bit(c.status), DEAD)
    f.flag(c.signal)
    f.flag(c.knowledge >= SAFE_LEVEL)
    f.number(2.0 * goals.unsent)
    f.number(2.0 * goals.unlearned)
    f.number(4.0 * goals.odds[KILLS_IN_PODS])
    f.number(4.0 * goals.odds[KILLS_LOCKED_IN])
    f.number(goals.healthy)
    f.number(goals.healthy * _spared(c, goals.odds))
    f.members(bit(easier_objective(g, c, met)), _OBJECTIVES)
    f.members(goals.unmet, FIRST_DEAD)
    f.flag(has(goals.needs >> FIRST_DEAD, c.seat))
    f.flag(fulfils(met, c.objectives))
    f.flag(not c.chose_objective)
    f.share(count(g.researched), 2.0)


def _rivals(f: Features, g: State, c: Character, goals: Goals) -> None:
    """Sums over the others, and then over those whom the Objective wants dead."""
    for marked in (False, True):
        inside = safe = earlier = spared = wounds = far = hardy = 0.0
        for other in g.crew:
            if other is c or not other.alive or (marked and not has(goals.marked, other.seat)):
                continue
            chance = _spared(other, goals.odds) * outlives_infection(
                g, other, other.larva or other.known_infected > 0, unscanned(other)
            )
            # Having what the seat has, they are likely to be spared whenever the seat is.
            if (other.signal or not c.signal) and min(c.knowledge, SAFE_LEVEL) <= other.knowledge:
                hardy += 0.5
            if other.way_out == NONE:
                inside += 0.5
                wounds += float(3 * count(other.wounds) + other.light_wounds) / 12.0
                far += float(distance(other.room, ISOLATION_ROOM)) / 12.0
                spared += 0.5 * chance
            else:
                safe += 0.5
                earlier += chance if c.active or other.safe_order < c.safe_order else 0.0
        f.number(inside)
        f.number(safe)
        f.number(earlier)
        f.number(spared)
        f.number(wounds)
        f.number(far)
        f.number(hardy)
    f.members(bit(count(g.active_seats())), 4)


def _condition(f: Features, g: State, c: Character) -> None:
    f.members(bit(c.role), len(ROLES))
    f.members(bit(c.knowledge - 1), MAX_KNOWLEDGE)
    f.members(bit(count(c.wounds)), 4)
    f.share(c.light_wounds, 2.0)
    f.members(wound_designs(c.undressed), len(WOUNDS))
    f.share(count(c.dressed), 2.0)
    f.flag(c.slime)
    f.flag(c.larva)
    f.flag(c.known_infected > 0)
    f.flag(c.token_active)
    f.share(count(c.cards & CONTAMINATION), 3.0)
    f.share(count(c.hand & CONTAMINATION), 2.0)
    f.flag(c.hand & REPAIRS != 0)
    f.members(c.kinds, _ITEM_KINDS)
    f.share(len(c.items), 5.0)
    f.share(total_ammo(g, c, WEAPONS), 4.0)
    f.flag(g.first_player == c.seat)


def _room(f: Features, g: State, room: i64, p: Plan) -> None:
    f.flag(has(g.intruder_rooms, room))
    f.flag(has(g.malfunction, room))
    f.flag(has(g.fire, room))
    f.number(p.hazards.noise_odds(room))


def _surroundings(f: Features, g: State, c: Character, p: Plan) -> None:
    here = c.room
    f.members(bit(here), ROOMS)
    _room(f, g, here, p)
    f.flag(has(g.lit, here))
    f.flag(g.company(c) != 0)
    f.flag(g.closed_doors & CORRIDORS_OF[here] != 0)
    f.flag(g.counters[here] > 0)
    f.number(2.0 * p.threat)
    f.number(2.0 * p.hazards.lurkers(here))
    f.number(2.0 * p.hazards.meeting)
    f.members(g.powered, 4)
    f.flag(g.backup_power)
    present = figures_in(g, bit(here))
    for species in range(i64(BLANK)):
        f.share(count(g.bag & TOKENS_OF[species]), 5.0)
        f.share(count(g.figures & FIGURES_OF[species]), 3.0)
        f.share(count(present & FIGURES_OF[species]), 1.0)
    f.share(g.injuries[lowest(present)] if present else 0, 3.0)
    worth = max(p.route.worth[here], -2.0)
    f.number(worth)
    f.number(p.errand)
    f.number(worth + p.unfinished)
    f.share(p.route.moves[here], _FAR)
    f.number(min(isolation(p.goals), 2.0))
    f.number(min(bunker(p.goals), 2.0))
    f.share(distance(here, ISOLATION_ROOM), _FAR)
    f.share(distance(here, EXIT_ROOM), _FAR)
    f.share(p.goals.clock.until_open, 7.0)
    _room(f, g, ISOLATION_ROOM, p)
    _room(f, g, EXIT_ROOM, p)
    f.share(count(p.route.visits[here] & g.intruder_rooms), 2.0)
    f.share(count(g.nest_eggs), 5.0)
    for section in SECTION_ROOMS:
        f.share(count(section & ~g.explored), 5.0)


def _landmarks(f: Features, g: State, c: Character, p: Plan) -> None:
    known = known_rooms(g, c)
    for tile in _LANDMARKS:
        room: i64 = g.tiles.index(tile) if has(p.goals.tiles_known, tile) else NONE
        found = room != NONE
        f.flag(found)
        f.flag(room == c.room)
        f.share(distance(c.room, room) if found else 0, _FAR)
        f.share(distance(room, ISOLATION_ROOM) if found else 0, _FAR)
        f.number(p.route.prize[room] if found else 0.0)
        f.flag(found and has(g.malfunction, room))
        f.flag(found and has(g.intruder_rooms, room))
    best = 2.0
    while known:
        if has(POD_ROOMS, g.tiles[lowest(known)]):
            best = min(best, pod(p.goals, lowest(known)))
        known &= known - 1
    f.number(best)
    f.flag(has(POD_ROOMS, g.tiles[c.room]))
