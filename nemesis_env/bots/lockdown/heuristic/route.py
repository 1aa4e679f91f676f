"""The best walk from every Room: past the prizes that are worth their detour, to a way out."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from nemesis_env.bots.lockdown.heuristic.beliefs import known_rooms
from nemesis_env.bots.lockdown.heuristic.goals import Goals
from nemesis_env.bots.lockdown.heuristic.hand import DEMOLITION, DOOR_TOOLS, EMERGENCY_KEY
from nemesis_env.bots.lockdown.heuristic.hazards import SAFE_HAND
from nemesis_env.bots.lockdown.heuristic.prizes import prizes
from nemesis_env.bots.lockdown.heuristic.ways_out import NO_WAY, bunker, isolation, pod, strain
from nemesis_env.core.bits import bit, has, lowest
from nemesis_env.lockdown.content.board import (
    ALL_CORRIDORS,
    CORRIDORS_OF,
    ELEVATOR,
    ELEVATOR_ROOMS,
    EXIT_ROOM,
    ISOLATION_ROOM,
    NEXT_DOOR,
    ROOMS,
    across,
    distance,
)
from nemesis_env.lockdown.content.tiles import POD_ROOMS

_UNREACHED: Final = -99.0
_SWEEPS: Final = 12


def exploring(goals: Goals) -> float:
    """Turning over an Exploration token, which may need the last Malfunction marker."""
    g = goals.g
    last_straw = strain(g.malfunction, g.malfunction_markers)
    return goals.w.unexplored + goals.w.save_facility * last_straw * last_straw


@final
class Route:
    """It works backwards from the ways out, and keeps one walk for each Room."""

    def __init__(self, goals: Goals) -> None:
        self.goals = goals
        self.prize = prizes(goals)
        self.toll = self._tolls()
        self.worth = vec[float]([_UNREACHED] * ROOMS)
        self.visits = vec[i64]([0] * ROOMS)  # The Rooms of each walk,
        self.moves = vec[i64]([0] * ROOMS)  # and its length.
        self.changed: i64 = 0
        self._start_at_the_ways_out()
        self._work_back()

    def _tolls(self) -> vec[float]:
        """The usual cost of entering each Room."""
        goals = self.goals
        g, w, hazards = goals.g, goals.w, goals.hazards
        step = w.step + w.step_cards * goals.clock.card + w.step_frailty * hazards.meeting
        encounter = w.step_noise * hazards.encounter(goals.c.room, SAFE_HAND - 1)
        careful = w.step_careful * goals.clock.card
        unexplored = exploring(goals)
        toll = vec[float]([step] * ROOMS)
        for room in range(i64(ROOMS)):
            if CORRIDORS_OF[room] & g.noise:
                toll[room] += min(hazards.noise_odds(room) * encounter, careful)
            if not has(g.lit, room):
                toll[room] += w.step_dark
            if not has(g.explored, room):
                toll[room] += unexplored
            if has(g.fire, room):
                toll[room] += w.step_fire * hazards.burn
            if has(g.intruder_rooms, room):
                near = has(NEXT_DOOR[goals.c.room], room)
                toll[room] += hazards.intruders(bit(room)) * (w.in_the_way if near else w.far_off)
        return toll

    def _start_at_the_ways_out(self) -> None:
        goals = self.goals
        self._way_out(ISOLATION_ROOM, isolation(goals))
        self._way_out(EXIT_ROOM, bunker(goals))
        rooms = known_rooms(goals.g, goals.c) if goals.tiles_known & POD_ROOMS else 0
        while rooms:
            room = lowest(rooms)
            rooms &= rooms - 1
            if has(POD_ROOMS, goals.g.tiles[room]):
                self._way_out(room, pod(goals, room))

    def _way_out(self, room: i64, cost: float) -> None:
        if cost < NO_WAY or room == ISOLATION_ROOM:
            self.worth[room] = max(self.worth[room], self.prize[room] - cost)
            self.visits[room] = bit(room)
            self.changed |= bit(room)

    def door(self) -> float:
        """Getting past a Closed Door."""
        c, w = self.goals.c, self.goals.w
        ready = c.hand & (DEMOLITION | EMERGENCY_KEY) != 0 or c.kinds & DOOR_TOOLS != 0
        return self.goals.clock.card * (w.door_in_hand if ready else w.door_to_find)

    def _ride(self) -> float:
        g, c, card = self.goals.g, self.goals.c, self.goals.clock.card
        if c.hand & EMERGENCY_KEY or has(g.powered, ELEVATOR):
            return self.goals.w.step + 2.0 * card
        return card * self.goals.w.key_to_find if c.cards & EMERGENCY_KEY else NO_WAY

    def _work_back(self) -> None:
        g = self.goals.g
        door, ride = self.door(), self._ride()
        lifts = ELEVATOR_ROOMS & ~(g.malfunction | g.intruder_rooms) if ride < NO_WAY else 0
        for _ in range(_SWEEPS):
            rooms = self.changed
            while rooms:
                room = lowest(rooms)
                rooms &= rooms - 1
                self.changed &= ~bit(room)
                onward = self.worth[room] - self.toll[room]
                corridors = CORRIDORS_OF[room] & ALL_CORRIDORS
                while corridors:
                    corridor = lowest(corridors)
                    corridors &= corridors - 1
                    closed = has(g.closed_doors, corridor)
                    self._extend(across(corridor, room), room, onward - door if closed else onward)
                origins = lifts & ~bit(room) if has(ELEVATOR_ROOMS, room) else 0
                while origins:
                    self._extend(lowest(origins), room, self.worth[room] - ride)
                    origins &= origins - 1

    def _extend(self, origin: i64, room: i64, worth: float) -> None:
        """Put a step from `origin` before the walk from `room`, if that is better and in time."""
        if not has(self.visits[room], origin):
            worth += self.prize[origin]
        if worth <= self.worth[origin]:
            return
        moves = self.moves[room] + 1
        if moves > self.moves[origin] and self.worth[origin] != _UNREACHED:
            goals = self.goals
            if float(moves + distance(goals.c.room, origin)) > goals.clock.reach:
                return
        self.worth[origin] = worth
        self.visits[origin] = self.visits[room] | bit(origin)
        self.moves[origin] = moves
        self.changed |= bit(origin)
