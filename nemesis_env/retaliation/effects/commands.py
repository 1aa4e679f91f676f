"""Commands (R-CMD). With an `amount` of ANYWHERE, every Room is in range."""

from typing import Final

from mypy_extensions import i64

from nemesis_env.core.agenda import Choice, Step
from nemesis_env.core.bits import bit, has, when
from nemesis_env.retaliation.actions import BURST, CARD, EXIT, MOVE, SHOOT
from nemesis_env.retaliation.character import Character
from nemesis_env.retaliation.content.board import directions_of, gap_towards, rooms_beyond
from nemesis_env.retaliation.content.characters import STAY_CALM
from nemesis_env.retaliation.effects.language import AtRoom, AtSeat
from nemesis_env.retaliation.move import BY_EMPTY_CORRIDOR
from nemesis_env.retaliation.rules.aiming import TakeAim, can_aim, command
from nemesis_env.retaliation.rules.cards import can_draw, draw
from nemesis_env.retaliation.rules.movement import Depart, ways_on
from nemesis_env.retaliation.rules.weapons import ANY_WEAPON, MAY_BURST, MAY_SHOOT, ORDERED
from nemesis_env.retaliation.state import State

ANYWHERE: Final = 1
_SHOOT: Final = ANY_WEAPON | MAY_SHOOT | ORDERED
_BURST: Final = ANY_WEAPON | MAY_BURST | ORDERED


def _in_range(g: State, c: Character, reach: i64) -> i64:
    """As seats."""
    if reach == ANYWHERE:
        return g.active_seats()
    return g.seats_in(bit(c.room) | rooms_beyond(c.room, g.passable(c.room)))


def _safe_moves(g: State, c: Character) -> i64:
    return when(not g.in_combat(c), ways_on(g, c, BY_EMPTY_CORRIDOR))


class Order(AtSeat):
    def choices(self, g: State, c: Character) -> i64:
        reached = _in_range(g, c, self.amount)
        seats: i64 = 0
        for other in g.crew:
            junior = has(reached, other.seat) and other.role < c.role
            if junior and (_safe_moves(g, other) or can_aim(g, other, _SHOOT | _BURST)):
                seats |= bit(other.seat)
        return seats

    def take(self, g: State, c: Character, choice: i64) -> None:
        g.push(ChooseOrder(c.seat, choice))


class ChooseOrder(Choice):
    """For the seat `subject`, like the next."""

    def offer(self, g: State) -> None:
        other = g.crew[self.subject]
        if _safe_moves(g, other):
            g.offer(MOVE)
        if can_aim(g, other, _SHOOT):
            g.offer(SHOOT)
        if can_aim(g, other, _BURST):
            g.offer(BURST)

    def choose(self, g: State, action: i64) -> None:
        if action == MOVE:
            g.push(OrderMove(self.seat, self.subject))
        else:
            g.push(TakeAim(self.seat, self.subject, _SHOOT if action == SHOOT else _BURST))


class OrderMove(Choice):
    def offer(self, g: State) -> None:
        other = g.crew[self.subject]
        g.offer_each(EXIT, directions_of(_safe_moves(g, other), other.room))

    def choose(self, g: State, action: i64) -> None:
        other = g.crew[self.subject]
        g.push(Depart(other.seat, gap_towards(other.room, action - EXIT)))
        command(g, self.seat, other, MOVE)


class _ToARoom(AtRoom):
    """A Command to each Character of a Room, in Turn order."""

    def able(self, g: State, c: Character) -> bool:
        raise NotImplementedError

    def tell(self, g: State, commander: Character, c: Character) -> None:
        raise NotImplementedError

    def choices(self, g: State, c: Character) -> i64:
        reached = _in_range(g, c, self.amount)
        rooms: i64 = 0
        for other in g.crew:
            if has(reached, other.seat) and self.able(g, other):
                rooms |= bit(other.room)
        return rooms

    def take(self, g: State, c: Character, choice: i64) -> None:
        present = g.in_turn_order(g.seats_in(bit(choice)))
        for index in range(len(present) - 1, -1, -1):
            self.tell(g, c, present[index])


class FireAtWill(_ToARoom):
    def able(self, g: State, c: Character) -> bool:
        return can_aim(g, c, _BURST)

    def tell(self, g: State, commander: Character, c: Character) -> None:
        g.push(TakeAim(commander.seat, c.seat, _BURST))


class Rally(_ToARoom):
    def able(self, g: State, c: Character) -> bool:
        return can_draw(c)

    def tell(self, g: State, commander: Character, c: Character) -> None:
        g.push(_DrawOne(c.seat))
        command(g, commander.seat, c, CARD + STAY_CALM)


class _DrawOne(Step):
    def run(self, g: State) -> None:
        draw(g, g.crew[self.seat], 1)
