"""Noise rolls and Hazards (R-NOISE)."""

from mypy_extensions import i64

from nemesis_env.core.agenda import Step
from nemesis_env.core.bits import below, bit, has, lowest, when
from nemesis_env.retaliation.content.board import ROOMS
from nemesis_env.retaliation.content.dice import HAZARD, NOISE_DIE
from nemesis_env.retaliation.content.streams import NOISE_STREAM
from nemesis_env.retaliation.rules.bag import draw_for
from nemesis_env.retaliation.rules.facility import answers_to
from nemesis_env.retaliation.rules.figures import figures_in, largest
from nemesis_env.retaliation.rules.intruders import step_to
from nemesis_env.retaliation.rules.markers import place_noise, remove_noise
from nemesis_env.retaliation.state import State


def roll_noise(g: State, seat: i64) -> i64:
    face: i64 = NOISE_DIE[g.chance.draw(NOISE_STREAM, below(len(NOISE_DIE)))]
    g.tell("noise_roll", "{seat} rolls the Noise die: {noise}", seat, face)
    return face


class NoiseRoll(Step):
    """With a `subject` of 1, a Hazard does nothing."""

    def run(self, g: State) -> None:
        c = g.crew[self.seat]
        if not c.active:
            return
        face = roll_noise(g, c.seat)
        if face != HAZARD:
            picked: i64 = 0
            rest = g.adjacent(c.room)
            while rest:
                picked |= when(answers_to(g, lowest(rest), face), rest & -rest)
                rest &= rest - 1
            _disturb(g, c.seat, picked, c.room)
        elif not self.subject:
            draw_for(g, c.room, c.seat)


def _disturb(g: State, seat: i64, corridors: i64, room: i64) -> None:
    """R-NOISE-2, for the first of the Corridors and then for the rest."""
    if not corridors:
        return
    corridor = lowest(corridors)
    if corridors != bit(corridor):
        g.push(_Disturb(seat, corridors & ~bit(corridor), room))
    if has(g.intruder_corridors, corridor):
        step_to(g, bit(largest(g, figures_in(g, ROOMS + corridor))), room, seat)
    elif has(g.noise, corridor):
        resolve_noise(g, corridor, seat)
    else:
        place_noise(g, bit(corridor))


class _Disturb(Step):
    def run(self, g: State) -> None:
        _disturb(g, self.seat, self.subject, self.detail)


def resolve_noise(g: State, corridor: i64, cause: i64) -> None:
    if has(g.noise, corridor):
        remove_noise(g, corridor)
        draw_for(g, ROOMS + corridor, cause)


class Hazard(Step):
    def run(self, g: State) -> None:
        c = g.crew[self.seat]
        if c.active:
            g.tell("hazard", "{seat} meets a Hazard", c.seat)
            draw_for(g, c.room, c.seat)
