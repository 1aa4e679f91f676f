"""Naming the target of a Shoot or Burst, one's own or one that is ordered (R-CMD)."""

from mypy_extensions import i64

from nemesis_env.core.agenda import Choice
from nemesis_env.core.bits import has, when
from nemesis_env.retaliation.actions import BURST, CARD, EXIT, INTRUDER, NO, SHOOT
from nemesis_env.retaliation.character import Character
from nemesis_env.retaliation.content.board import directions_of, gap_towards
from nemesis_env.retaliation.content.characters import CHAIN_OF_COMMAND
from nemesis_env.retaliation.rules.bursting import BurstWith, burstable
from nemesis_env.retaliation.rules.cards import react
from nemesis_env.retaliation.rules.figures import figures_in, targeted, targets_among
from nemesis_env.retaliation.rules.shooting import ShootWith
from nemesis_env.retaliation.rules.weapons import (
    MAY_BURST,
    MAY_SHOOT,
    ON_THE_MOVE,
    ORDERED,
    can_fire,
)
from nemesis_env.retaliation.state import State


def shoot_targets(g: State, c: Character, shot: i64) -> i64:
    """As figures."""
    if shot & MAY_SHOOT and g.in_combat(c) and can_fire(g, c, shot, False):
        return figures_in(g, c.room)
    return 0


def burst_targets(g: State, c: Character, shot: i64) -> i64:
    corridors = when(shot & MAY_BURST != 0, burstable(g, c.room))
    return when(corridors != 0 and can_fire(g, c, shot, True) != 0, corridors)


def can_aim(g: State, c: Character, shot: i64) -> bool:
    return burst_targets(g, c, shot) != 0 or shoot_targets(g, c, shot) != 0


class TakeAim(Choice):
    """For the shot `detail` of the seat `subject`."""

    def offer(self, g: State) -> None:
        c = g.crew[self.subject]
        if not c.active or not g.crew[self.seat].active:
            return
        if self.detail & ON_THE_MOVE:
            if g.move.shot is None:
                return
            g.offer(NO)
        g.offer_each(EXIT, directions_of(burst_targets(g, c, self.detail), c.room))
        g.offer_each(INTRUDER, targets_among(g, shoot_targets(g, c, self.detail)))

    def choose(self, g: State, action: i64) -> None:
        if action == NO:
            return
        c = g.crew[self.subject]
        if self.detail & ON_THE_MOVE:
            g.move.shot = None
        if action >= INTRUDER:
            figure = targeted(g, figures_in(g, c.room), action - INTRUDER)
            g.push(ShootWith(c.seat, figure, self.detail))
        else:
            g.push(BurstWith(c.seat, gap_towards(c.room, action - EXIT), self.detail))
        if self.detail & ORDERED:
            command(g, self.seat, c, SHOOT if action >= INTRUDER else BURST)


def command(g: State, commander: i64, c: Character, action: i64) -> None:
    """The step just pushed is a Command's effect on the Character, who may cancel it."""
    if c.seat != commander:
        g.tell("command", "{other} commands {seat}: {action}", commander, c.seat, action)
        g.push(Obey(c.seat, commander, action))


class Obey(Choice):
    """`subject` has commanded the action `detail`."""

    def offer(self, g: State) -> None:
        g.offer(NO)
        if has(g.crew[self.seat].hand, CHAIN_OF_COMMAND):
            g.offer(CARD + CHAIN_OF_COMMAND)

    def choose(self, g: State, action: i64) -> None:
        if action != NO:
            react(g, g.crew[self.seat], CHAIN_OF_COMMAND)
            g.agenda.pop()
