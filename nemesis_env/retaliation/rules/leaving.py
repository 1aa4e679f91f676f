"""The Lander (R-LAND), and the ways out (R-EXIT)."""

from mypy_extensions import i64

from nemesis_env.core.agenda import Choice, Step
from nemesis_env.core.bits import NONE, bit, when
from nemesis_env.retaliation.actions import NO, YES
from nemesis_env.retaliation.character import Character
from nemesis_env.retaliation.content.board import HIBERNATORIUM, LANDING_ZONE
from nemesis_env.retaliation.content.fates import (
    ABOARD,
    APPROACHING,
    BY_HIBERNATION,
    BY_LANDER,
    BY_SHUTTLE,
    ESCAPED,
    HIBERNATING,
    LANDED,
    LAUNCHED,
    SHOT_DOWN,
)
from nemesis_env.retaliation.content.rooms import ESCAPE_SHUTTLE
from nemesis_env.retaliation.rules.ending import end_if_deserted
from nemesis_env.retaliation.rules.noise import NoiseRoll
from nemesis_env.retaliation.state import State


def meet_lander(g: State) -> None:
    """R-LAND-3."""
    if g.lander == APPROACHING and g.lander_round == g.round:
        g.lander = SHOT_DOWN if g.anti_aircraft else LANDED
        g.tell("lander", "The Lander is shot down" if g.anti_aircraft else "The Lander lands")
        retire_anti_aircraft(g)


def retire_anti_aircraft(g: State) -> None:
    g.anti_aircraft = False
    g.anti_aircraft_viewer = NONE


def is_open(g: State, way: i64) -> bool:
    if way == BY_LANDER:
        return g.lander == LANDED
    return not g.shuttle_gone if way == BY_SHUTTLE else g.hibernatorium_active


def open_ways_out(g: State) -> i64:
    """The Rooms from which one could leave now, Malfunctions apart."""
    rooms = when(is_open(g, BY_SHUTTLE), g.rooms_showing(ESCAPE_SHUTTLE))
    rooms |= when(is_open(g, BY_LANDER), bit(LANDING_ZONE))
    return rooms | when(is_open(g, BY_HIBERNATION), bit(HIBERNATORIUM) & g.discovered)


def try_to_leave(g: State, c: Character, way: i64) -> None:
    g.push(_Leave(c.seat, way))
    g.push(NoiseRoll(c.seat))


class _Leave(Step):
    def run(self, g: State) -> None:
        c = g.crew[self.seat]
        if not c.active:
            return
        if g.in_combat(c):
            g.tell("fail_to_leave", "{seat} cannot leave with an Intruder there", c.seat)
        elif self.subject == BY_LANDER:
            c.status = ABOARD
            g.fate_changes += 1
            g.tell("board", "{seat} boards the Lander", c.seat)
        else:
            g.shuttle_gone = g.shuttle_gone or self.subject == BY_SHUTTLE
            _depart(g, c, self.subject)
            end_if_deserted(g)


def _depart(g: State, c: Character, way: i64) -> None:
    c.status = HIBERNATING if way == BY_HIBERNATION else ESCAPED
    c.way_out = way
    c.holds_exertion = False
    g.fate_changes += 1
    g.tell("leave", "{seat} leaves by {way}", c.seat, way)


class LaunchLander(Choice):
    """R-LAND-7."""

    def offer(self, g: State) -> None:
        if g.crew[self.seat].status == ABOARD:
            g.offer(NO)
            g.offer(YES)

    def choose(self, g: State, action: i64) -> None:
        if action == YES:
            g.lander = LAUNCHED
            for c in g.in_turn_order(g.seats_that_are(ABOARD)):
                _depart(g, c, BY_LANDER)
            end_if_deserted(g)
