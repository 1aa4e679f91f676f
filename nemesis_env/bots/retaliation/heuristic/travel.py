"""The worth of Moves, Doors, Secure tokens and ways out."""

from mypy_extensions import i64

from nemesis_env.bots.retaliation.heuristic.plan import NEVER, Plan
from nemesis_env.bots.retaliation.heuristic.way_out import landing_odds
from nemesis_env.core.bits import NONE, bit, has, lowest
from nemesis_env.retaliation.content.board import ROOMS, across, distance, either_end
from nemesis_env.retaliation.content.fates import BY_LANDER
from nemesis_env.retaliation.content.items import PERIMETER_SECURITY_DEVICE
from nemesis_env.retaliation.content.rooms import REACTOR
from nemesis_env.retaliation.effects.language import Verb
from nemesis_env.retaliation.move import CAUTIOUS, DUCKING, QUIET, SHIELDED
from nemesis_env.retaliation.rules.doors import DESTROY
from nemesis_env.retaliation.rules.figures import figures_in
from nemesis_env.retaliation.rules.items import works
from nemesis_env.retaliation.rules.markers import room_for_secure


def go(p: Plan, verb: Verb, corridor: i64) -> float:
    return moving(p, corridor, verb.amount)


def moving(p: Plan, corridor: i64, manner: i64) -> float:
    g, d, here = p.g, p.dangers, p.c.room
    there = across(corridor, here)
    gain = _progress(p, there) + d.combat(here) + _air(p, there) - _air(p, here)
    ends_turn = g.actions_left <= 1 or not p.funds
    gain += d.fire(here) - d.fire(there) * (1.0 if ends_turn else p.w.scorch)
    if not manner & SHIELDED:
        figures = figures_in(g, here) | figures_in(g, ROOMS + corridor)
        gain -= d.attacks_of(figures) - (d.attacks_of(figures, 1) if manner & DUCKING else 0.0)
    known = has(g.discovered, there)
    secured = manner & CAUTIOUS != 0 and (not known or room_for_secure(g, there) > 0)
    secured = secured or (known and d.secured(there))
    if not known:
        if not works(g, p.c, PERIMETER_SECURITY_DEVICE):
            gain -= p.w.entrance * d.hazard(secured, p.funds)
    elif not manner & QUIET:
        gain -= d.noise_roll(there, secured, p.funds)
    gain -= d.combat(there) * (p.w.occupied if p.funds else 1.0)
    settling = 1.0 if p.funds <= 1 else p.w.passing_by
    return gain + settling * (d.event(here, d.secured(here)) - d.event(there, secured))


def _air(p: Plan, room: i64) -> float:
    return p.w.fresh_air * p.errands.breath if p.g.breathable(room) else 0.0


def _progress(p: Plan, there: i64) -> float:
    route = p.route
    if route.out.way == NONE and route.leaving:
        return 0.0
    nearer = route.onward.cost[p.c.room] - route.onward.cost[there]
    gain = nearer + p.tempo if nearer > 0.0 else nearer - p.tempo
    return p.w.idle * gain if route.leaving and not route.out.open and not route.late else gain


def scout(p: Plan, verb: Verb, corridor: i64) -> float:
    useful = not verb.by_robot and p.on_the_way(corridor)
    return p.w.entrance * p.dangers.hazard(True, p.funds) + p.w.explore if useful else 0.0


def door(p: Plan, verb: Verb, corridor: i64) -> float:
    """Open one that is in the way, or Close one on Intruders."""
    g, here = p.g, p.c.room
    if verb.by_robot:
        return NEVER
    if has(either_end(g.closed_doors), corridor):
        return p.w.closed_door + p.tempo if p.on_the_way(corridor) else NEVER
    if verb.amount == DESTROY or not has(g.intruder_corridors, corridor) or not p.staying:
        return NEVER
    if p.on_the_way(corridor):
        return NEVER
    d = p.dangers
    return p.w.close_door * p.w.event_entry * d.lurker(here, corridor, d.secured(here), 4)


def secure(p: Plan, verb: Verb, choice: i64) -> float:
    g, d, here = p.g, p.dangers, p.c.room
    if verb.room(g, p.c) != here or not p.staying:
        return 0.0
    gain = d.event(here, False) - d.event(here, True)
    for _ in range(i64(g.secure[here])):
        gain *= p.w.passing_by
    return gain * (1.0 + p.w.passing_by * float(verb.amount - 1))


def reinforce(p: Plan, verb: Verb, corridor: i64) -> float:
    if verb.by_robot or not p.staying:
        return 0.0
    return p.w.reinforce * p.dangers.disturbance(p.c.room, corridor, True, 4)


def leave(p: Plan, verb: Verb, choice: i64) -> float:
    route = p.route
    return p.w.exit if route.leaving and route.out.way == verb.amount else NEVER


def shift_lander(p: Plan, verb: Verb, later: i64) -> float:
    """So that it lands when the Character is back."""
    g, route = p.g, p.route
    if route.out.way != BY_LANDER:
        return NEVER
    moves = float(route.moves - p.funds)
    rounds = float(g.lander_round - g.round)
    if later:
        return p.w.shift if moves > p.w.pace * rounds and rounds < 3.0 else NEVER
    if moves > p.w.pace * (rounds - 1.0):
        return NEVER
    blind = rounds < 3.0 and landing_odds(g, p.c, p.w) <= 0.5
    return p.w.shift * (p.w.blind_landing if blind else 1.0)


def drive(p: Plan, verb: Verb, choice: i64) -> float:
    g = p.g
    corridors = g.passable(g.robot_room) & ~g.unexplored
    while corridors:
        if robot_step(p, lowest(corridors)) > 0.0:
            return p.route.drive()
        corridors &= corridors - 1
    return 0.0


def robot_step(p: Plan, corridor: i64) -> float:
    g = p.g
    if not p.route.drive():
        return NEVER
    reactor = g.rooms_showing(REACTOR)
    there = across(corridor, g.robot_room)
    return float(distance(g.robot_room, reactor, g.links) - distance(there, reactor, g.links))


def fetch_robot(p: Plan, verb: Verb, choice: i64) -> float:
    return p.route.drive() if p.g.rooms_showing(REACTOR) == bit(p.c.room) else 0.0
