"""Which way out to count on, and how long there is to reach it."""

from typing import Final, final

from mypy_extensions import i64

from nemesis_env.bots.retaliation.heuristic.aims import NO_LANDER_ESCAPE, Aims
from nemesis_env.bots.retaliation.heuristic.walks import Walks
from nemesis_env.bots.retaliation.heuristic.weights import Weights
from nemesis_env.core.bits import NONE, bit, count, has, lowest
from nemesis_env.retaliation.character import Character
from nemesis_env.retaliation.content.board import HIBERNATORIUM, LANDING_ZONE, LAST_ROUND, distance
from nemesis_env.retaliation.content.characters import ACTION_CARDS
from nemesis_env.retaliation.content.fates import (
    ABOARD,
    APPROACHING,
    BY_HIBERNATION,
    BY_LANDER,
    BY_SHUTTLE,
    LANDED,
)
from nemesis_env.retaliation.content.objectives import conditions
from nemesis_env.retaliation.content.rooms import ESCAPE_SHUTTLE
from nemesis_env.retaliation.effects.catalogue import ROOM_COST
from nemesis_env.retaliation.rules.leaving import is_open
from nemesis_env.retaliation.state import State

_BY_LANDER: Final[i64] = conditions("data_by_lander")
_BY_ESCAPE: Final[i64] = _BY_LANDER | conditions(
    "data_escaped egg_escaped two_eggs_escaped two_samples"
)


def landing_odds(g: State, c: Character, w: Weights) -> float:
    """That the Lander will land, or has. Only the last to set the Anti-Aircraft can be sure."""
    if g.lander != APPROACHING:
        return 1.0 if g.lander == LANDED else 0.0
    if g.shut_down:
        return 1.0
    if g.anti_aircraft_viewer == c.seat:
        return 0.0 if g.anti_aircraft else 1.0
    return 0.5 if g.anti_aircraft_viewer == NONE else 1.0 / (1.0 + w.distrust)


def sleep_odds(g: State, w: Weights, aims: Aims) -> float:
    """That hibernating would do."""
    if g.autodestruction != NONE:
        return 0.0
    return w.sleep * w.wrong_exit if aims.wanted & _BY_ESCAPE else w.sleep


def _is_nearer(g: State, other: Character, c: Character, rooms: i64) -> bool:
    return distance(other.room, rooms, g.links) < distance(c.room, rooms, g.links)


@final
class WayOut:
    """With none in sight, `way` is NONE and `odds` 0."""

    def __init__(self, g: State, c: Character, w: Weights, aims: Aims, walks: Walks) -> None:
        self.g = g
        self.w = w
        self.funds = count(c.hand & ACTION_CARDS)
        self.way: i64 = NONE
        self.room = c.room
        self.odds = 0.0  # That it will serve.
        self.merit = 0.0
        last = LAST_ROUND if g.autodestruction == NONE else min(g.autodestruction - 1, LAST_ROUND)
        self.last_round = self.deadline = last
        self.rivals = (g.active_seats() | g.seats_that_are(ABOARD)) & ~bit(c.seat) != 0
        self.lander_use = self._lander_use(aims, walks)
        landing = max(g.lander_round, g.round) if g.lander == APPROACHING else g.round
        self._consider(BY_LANDER, LANDING_ZONE, landing_odds(g, c, w) * self.lander_use, walks)
        self.merit -= w.waiting * float(landing - g.round) * self.odds
        if g.hibernatorium_active and has(g.discovered, HIBERNATORIUM):
            self._consider(BY_HIBERNATION, HIBERNATORIUM, sleep_odds(g, w, aims), walks)
        shuttle = g.rooms_showing(ESCAPE_SHUTTLE)
        if shuttle and not g.shuttle_gone:
            odds = w.shuttle * (w.wrong_exit if aims.wanted & _BY_LANDER else 1.0)
            for other in g.crew:  # It has one seat.
                if other is not c and other.active and _is_nearer(g, other, c, shuttle):
                    odds *= w.contested
            self._consider(BY_SHUTTLE, lowest(shuttle), odds, walks)
        self.open = self.way != NONE and is_open(g, self.way)
        if self.way == BY_LANDER and self.rivals and not g.coop:  # They will not wait.
            self.deadline = min(last, landing)

    def _lander_use(self, aims: Aims, walks: Walks) -> float:
        """How far a Lander that lands would serve."""
        g, w = self.g, self.w
        use = w.wrong_exit if aims.wanted & NO_LANDER_ESCAPE else 1.0
        if g.lander == LANDED and not walks.moves[LANDING_ZONE] and not g.seats_that_are(ABOARD):
            return use
        landing = g.lander_round if g.lander == APPROACHING else g.round
        if landing > self.last_round + 2:  # Too far to shift it.
            return use * w.left_behind
        if not self.rivals or float(walks.moves[LANDING_ZONE] + ROOM_COST) <= self.moves_by(
            landing
        ):
            return use
        return 0.0 if g.seats_that_are(ABOARD) else use * w.left_behind

    def _consider(self, way: i64, room: i64, odds: float, walks: Walks) -> None:
        merit = odds * self.w.exit - walks.cost[room]
        if odds > 0.0 and (self.way == NONE or merit > self.merit):
            self.way, self.room, self.odds, self.merit = way, room, min(odds, 1.0), merit

    def moves_by(self, last_round: i64) -> float:
        """The Moves that can be made by the end of that Round."""
        return float(self.funds) + self.w.pace * float(last_round - self.g.round)
