"""Doors (R-DOOR)."""

from typing import Final

from mypy_extensions import i64

from nemesis_env.core.agenda import Choice
from nemesis_env.core.bits import LOW_BYTE, bit, count, has, members
from nemesis_env.retaliation.actions import CORRIDOR, DONE, DOOR
from nemesis_env.retaliation.content.board import (
    FIRST_END,
    Ends,
    across,
    either_end,
    ends_at,
    far_ends,
    near_ends,
    with_ends,
    without_ends,
)
from nemesis_env.retaliation.content.dice import DOOR_TOKENS
from nemesis_env.retaliation.state import State

# What may be done to a Door. It shares an integer with the Room that it is judged from.
WORK: Final = 1 << 8
DESTROY: Final = 1 << 9
BAR: Final = 1 << 10  # Close it, whatever is or is not there.
AT_ANY_DISTANCE: Final = 1 << 11


def door_tokens_left(g: State) -> i64:
    used = with_ends(g.closed_doors, g.destroyed_doors)
    return DOOR_TOKENS - count(used[0]) - count(used[1])


def eligible_doors(g: State, deed: i64) -> Ends:
    """The Corridor ends that it can be done to."""
    ends = g.closed_doors
    if deed & WORK and door_tokens_left(g):
        ends = with_ends(ends, without_ends(g.door_slots, g.destroyed_doors))
    elif deed & BAR:
        every = (g.corridors, g.corridors)
        ends = without_ends(every, g.closed_doors) if door_tokens_left(g) else g.destroyed_doors
    if deed & AT_ANY_DISTANCE:
        return ends
    room = deed & LOW_BYTE
    near = ends_at(room, g.corridors)
    beyond = g.reachable(room)  # R-DOOR-5
    return ends[0] & (near[0] | beyond), ends[1] & (near[1] | beyond)


def close_doors(g: State, room: i64, corridors: i64) -> None:
    """At this Room's end, in map order, while the tokens last."""
    for corridor in members(corridors & ~near_ends(g.closed_doors, room)):
        if door_tokens_left(g) or has(near_ends(g.destroyed_doors, room), corridor):
            end = ends_at(room, bit(corridor))
            g.closed_doors = with_ends(g.closed_doors, end)
            g.destroyed_doors = without_ends(g.destroyed_doors, end)
            g.tell("door", "The Door of {corridor} at {room} is Closed", corridor, room)


def destroy_door(g: State, room: i64, corridor: i64) -> bool:
    """Destroy the Door at this Room's end if it is Closed, and say whether it was."""
    if not has(near_ends(g.closed_doors, room), corridor):
        return False
    end = ends_at(room, bit(corridor))
    g.closed_doors = without_ends(g.closed_doors, end)
    g.destroyed_doors = with_ends(g.destroyed_doors, end)
    g.tell("door", "The Door of {corridor} at {room} is Destroyed", corridor, room)
    return True


class WhichDoor(Choice):
    """Do `detail` at one end of the Corridor `subject`."""

    def offer(self, g: State) -> None:
        ends = eligible_doors(g, self.detail)
        room = self.detail & LOW_BYTE
        if has(near_ends(ends, room), self.subject):
            g.offer(DOOR)
        if has(far_ends(ends, room), self.subject):
            g.offer(DOOR + 1)

    def choose(self, g: State, action: i64) -> None:
        corridor = self.subject
        room = self.detail & LOW_BYTE
        if action != DOOR:
            room = across(corridor, room)
        if self.detail & DESTROY:
            destroy_door(g, room, corridor)
        elif has(near_ends(g.closed_doors, room), corridor):
            g.closed_doors = without_ends(g.closed_doors, ends_at(room, bit(corridor)))
            g.tell("door", "The Door of {corridor} at {room} is Opened", corridor, room)
        else:
            close_doors(g, room, bit(corridor))


def work_from_afar(g: State, seat: i64, corridor: i64) -> None:
    g.push(WhichDoor(seat, corridor, WORK | AT_ANY_DISTANCE | FIRST_END[corridor]))


def workable_corridors(g: State) -> i64:
    return either_end(eligible_doors(g, WORK | AT_ANY_DISTANCE))


class SetDoors(Choice):
    """R-ROOM-7. Each Corridor of `subject` may be named once more, and those of `detail` twice."""

    def offer(self, g: State) -> None:
        g.offer(DONE)
        g.offer_each(CORRIDOR, self.subject & workable_corridors(g))

    def choose(self, g: State, action: i64) -> None:
        if action != DONE:
            named = bit(action - CORRIDOR)
            left = self.subject & ~named | self.detail & named
            g.push(SetDoors(self.seat, left, self.detail & ~named))
            work_from_afar(g, self.seat, action - CORRIDOR)
