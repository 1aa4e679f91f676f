"""Where to go next: the best errand that leaves time to get out, or else the way out."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from nemesis_env.bots.retaliation.heuristic.aims import Aims
from nemesis_env.bots.retaliation.heuristic.dangers import Dangers
from nemesis_env.bots.retaliation.heuristic.errands import ROBOT_TO_REACTOR, Errands
from nemesis_env.bots.retaliation.heuristic.walks import FAR, Walks, tolls
from nemesis_env.bots.retaliation.heuristic.way_out import WayOut, sleep_odds
from nemesis_env.core.bits import NONE, below, bit, count, has, lowest
from nemesis_env.retaliation.content.board import (
    CORRIDORS,
    HIBERNATORIUM,
    PRINTED_GAPS,
    SECTION_GAPS,
    SECTION_ROOMS,
    distance,
    gaps_at,
    links_of,
    rooms_beyond,
)
from nemesis_env.retaliation.content.objectives import CONDITION_IDS, conditions
from nemesis_env.retaliation.content.rooms import COMPUTERS, ESCAPE_SHUTTLE, REACTOR, STACKS
from nemesis_env.retaliation.effects.catalogue import ROOM_COST

_EVERY_GAP: Final[i64] = links_of(below(CORRIDORS))
_BESIDE_HIBERNATORIUM: Final[i64] = rooms_beyond(HIBERNATORIUM, PRINTED_GAPS)
_A_ROOMS: Final[i64] = CONDITION_IDS.index("a_rooms")
_B_ROOMS: Final[i64] = conditions("b_rooms")
_SECTION_A_EXPLORED: Final[i64] = conditions("section_a_explored")


@final
class Route:
    def __init__(self, dangers: Dangers) -> None:
        g, c, w = dangers.g, dangers.c, dangers.w
        self.g, self.c, self.w = g, c, w
        self.toll = tolls(dangers)
        self.aims = Aims(g, c, w)
        self.around = Walks(dangers, self.toll, c.room)
        out = self.out = WayOut(g, c, w, self.aims, self.around)
        self.errands = Errands(dangers, self.aims, out)
        self.home = self.around if out.room == c.room else Walks(dangers, self.toll, out.room)
        self.prizes = self.errands.prizes()

        self.goal = out.room
        self.leaving = True  # No errand is worth its walk.
        self.worth = -FAR if out.way == NONE else -out.odds * self.home.cost[c.room]
        self.moves = self.home.moves[c.room] + ROOM_COST  # Until it is out, by way of the goal.
        self._consider_rooms()
        self._consider_slots()
        self.onward = self.home if self.goal == out.room else Walks(dangers, self.toll, self.goal)
        stop = self.goal if self.leaving else self._on_the_way()
        if stop != self.goal:
            self.goal, self.onward = stop, Walks(dangers, self.toll, stop)
        self.late = float(self.moves) + w.pace > out.moves_by(out.deadline)

    def _consider(self, room: i64, prize: float, steps: i64, work: i64) -> None:
        """An errand that takes so many more steps from the Room, and then so many cards."""
        g, c, w, out = self.g, self.c, self.w, self.out
        if prize <= 0.0 or self.around.cost[room] >= FAR:
            return
        there = self.around.cost[room] + self.toll[room] - self.toll[c.room]
        worth = prize - there - w.quest * float(steps) - w.card * float(work)
        worth -= out.odds * (self.home.cost[room] + w.step * float(steps))
        moves = self.around.moves[room] + 2 * steps + work + self.home.moves[room] + ROOM_COST
        if float(moves) > out.moves_by(out.deadline):
            worth -= out.odds * w.exit * w.too_late
        if not g.breathable(room) and moves > self.home.moves[c.room] + ROOM_COST + work:
            beyond = float(moves) - w.stamina * float(self.errands.reserve)
            worth -= out.odds * w.airless * max(beyond, 0.0)
        if g.coop and room != c.room and has(g.character_rooms(), room):
            worth -= w.teammate * prize
        if worth > self.worth:
            self.goal, self.leaving, self.worth, self.moves = room, False, worth, moves

    def _on_the_way(self) -> i64:
        """A lesser errand comes first if it is nearer, and worth its detour."""
        g, w, here = self.g, self.w, self.c.room
        around, onward = self.around.cost, self.onward.cost
        stop = self.goal
        most = 0.0
        rooms = g.discovered & ~g.malfunction & ~bit(self.goal)
        while rooms:
            room = lowest(rooms)
            rooms &= rooms - 1
            detour = around[room] + self.toll[room] - self.toll[here] + onward[room] - onward[here]
            gain = w.side_errand * self.prizes[g.tiles[room]] - detour - w.card * float(ROOM_COST)
            if gain > most and around[room] < around[self.goal]:
                stop, most = room, gain
        return stop

    def _consider_rooms(self) -> None:
        g = self.g
        drive = self.drive()
        rooms = g.discovered
        while rooms:
            room = lowest(rooms)
            rooms &= rooms - 1
            prize = self.prizes[g.tiles[room]]
            if has(g.malfunction, room):
                self._consider(room, prize - self.w.broken_room, 0, 2 * ROOM_COST)
            else:
                self._consider(room, prize, 0, ROOM_COST)
            if drive and (room == g.robot_room or g.shows(room, COMPUTERS)):
                self._consider(room, drive, 0, ROOM_COST)

    def drive(self) -> float:
        """The worth of bringing the Robot nearer to the Reactor."""
        g = self.g
        ready = g.robot_works and g.placed_tiles & REACTOR != 0
        return self.w.drive * self.errands.towards(ROBOT_TO_REACTOR) if ready else 0.0

    def _consider_slots(self) -> None:
        """The Rooms that are still to be found."""
        g, errands = self.g, self.errands
        for section in range(i64(3)):
            hidden = STACKS[section] & ~g.placed_tiles
            if hidden:
                prize = self._hidden(hidden) + self.w.discovery * errands.towards(
                    bit(_A_ROOMS + section)
                )
                self._quest(SECTION_ROOMS[section], prize, count(hidden) // 2)
        if not has(g.discovered, HIBERNATORIUM):
            prize = errands.towards(_B_ROOMS)
            if g.hibernatorium_active:
                prize += errands.another_way(sleep_odds(g, self.w, self.aims))
            self._quest(_BESIDE_HIBERNATORIUM, prize, 0)
        if self.aims.unmet & _SECTION_A_EXPLORED:
            slots = self._frontier(SECTION_GAPS[0])
            self._quest(slots, self.aims.stake, count(slots) - 1)

    def _hidden(self, tiles: i64) -> float:
        """The worth of finding the tiles of one stack."""
        errands = self.errands
        prize = errands.towards(ROBOT_TO_REACTOR) if tiles & REACTOR else 0.0
        if tiles & ESCAPE_SHUTTLE:
            prize += self.w.find_shuttle[errands.mode] * errands.another_way(self.w.shuttle)
        prizes: vec[float] = self.prizes
        while tiles:
            prize += prizes[lowest(tiles)]
            tiles &= tiles - 1
        return prize

    def _frontier(self, corridors: i64) -> i64:
        """The empty slots that these Corridors lead to."""
        g = self.g
        slots: i64 = 0
        rest = below(len(g.tiles)) & ~g.discovered
        while rest:
            if gaps_at(lowest(rest)) & g.unexplored & corridors:
                slots |= rest & -rest
            rest &= rest - 1
        return slots

    def _quest(self, slots: i64, prize: float, tries: i64) -> None:
        """For a prize in one of the slots, which may take so many more tries to find."""
        slots &= ~self.g.discovered
        frontier = self._frontier(self.g.unexplored) if slots and prize > 0.0 else 0
        while frontier:
            slot = lowest(frontier)
            frontier &= frontier - 1
            steps = distance(slot, slots, _EVERY_GAP)
            if steps != NONE:
                self._consider(slot, prize - self.w.explore, steps + tries, ROOM_COST)
