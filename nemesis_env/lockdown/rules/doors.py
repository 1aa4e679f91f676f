"""Doors (L-DOOR), and the Venting token that depends on them."""

from mypy_extensions import i64

from nemesis_env.core.agenda import Choice, Step
from nemesis_env.core.bits import NONE, bit, count, has, lowest, members
from nemesis_env.lockdown.actions import CORRIDOR
from nemesis_env.lockdown.content.board import ALL_CORRIDORS, CORRIDORS_OF
from nemesis_env.lockdown.content.tokens import DOOR_TOKENS
from nemesis_env.lockdown.state import State


def open_doors(g: State) -> i64:
    return ALL_CORRIDORS & ~(g.closed_doors | g.destroyed_doors)


def _unseal(g: State, corridors: i64) -> None:
    g.closed_doors &= ~corridors
    if g.venting != NONE and corridors & CORRIDORS_OF[g.venting]:
        g.venting = NONE
        g.tell("venting_stopped", "The Venting token comes off")


def reopen_doors(g: State, corridors: i64) -> None:
    corridors &= g.closed_doors
    if corridors:
        g.tell("door_open", "Door opens in {corridors}", corridors)
        _unseal(g, corridors)


def destroy_doors(g: State, corridors: i64) -> None:
    for corridor in members(corridors):
        g.tell("door_destroyed", "The Door in {corridor} is destroyed", corridor)
    g.destroyed_doors |= corridors
    _unseal(g, corridors)


def close_doors(g: State, seat: i64, corridors: i64) -> None:
    """Close those that are open. `seat` picks a Door to open whenever a token is lacking."""
    corridors &= open_doors(g)
    if corridors:
        g.push(_CloseDoors(seat, corridors, corridors))


def toggle_door(g: State, seat: i64, corridor: i64) -> None:
    if has(g.closed_doors, corridor):
        reopen_doors(g, bit(corridor))
    else:
        close_doors(g, seat, bit(corridor))


class _CloseDoors(Step):
    """Close the corridors in `subject`; `detail` is all that this effect closes."""

    def run(self, g: State) -> None:
        rest = self.subject
        while rest and count(g.closed_doors | g.destroyed_doors) < DOOR_TOKENS:
            g.closed_doors |= rest & -rest
            g.tell("door_closed", "The Door in {corridor} closes", lowest(rest))
            rest &= rest - 1
        if rest:
            g.push(TakeDoorToken(self.seat, rest, self.detail))


class TakeDoorToken(Choice):
    """L-DOOR-5, with the arguments of the closing that it holds up."""

    def offer(self, g: State) -> None:
        g.offer_each(CORRIDOR, g.closed_doors & ~self.detail)

    def choose(self, g: State, action: i64) -> None:
        reopen_doors(g, bit(action - CORRIDOR))
        g.push(_CloseDoors(self.seat, self.subject, self.detail))
