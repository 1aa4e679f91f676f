"""Repelling (R-REPEL)."""

from mypy_extensions import i64

from nemesis_env.core.agenda import Choice
from nemesis_env.core.bits import NONE, appended, bit, count, members, when
from nemesis_env.retaliation.actions import EXIT
from nemesis_env.retaliation.character import Character
from nemesis_env.retaliation.content.board import ROOMS, directions_of, ends_of, gap_towards
from nemesis_env.retaliation.content.intruders import SPECIES_OF
from nemesis_env.retaliation.rules.figures import largest, largest_first
from nemesis_env.retaliation.rules.intruders import lowest_corridor, lowest_room, step_to
from nemesis_env.retaliation.state import State


def repel(g: State, figure: i64, source: i64) -> None:
    """`source` is a seat, or NONE."""
    space: i64 = g.spaces[figure]
    room = g.crew[source].room if source != NONE and g.crew[source].active else NONE
    g.tell("repel", "{species} is Repelled from {space}", SPECIES_OF[figure], space)
    if space == room:
        g.push(Repel(source, figure, bit(figure)))
    elif space < ROOMS:
        step_to(g, bit(figure), ROOMS + lowest_corridor(g, g.adjacent(space)), NONE)
    else:
        rooms = ends_of(space - ROOMS) & g.discovered
        if room != NONE:
            rooms &= ~bit(room)
        if rooms:
            step_to(g, bit(figure), lowest_room(g, rooms), NONE)


def repel_all(g: State, c: Character, figures: i64) -> None:
    """From the Character's Room."""
    g.tell("repel", "{seat} Repels {n} from {room}", c.seat, count(figures), c.room)
    g.push(Repel(c.seat, largest(g, figures), figures))


class Repel(Choice):
    """Name a Corridor for `subject`, the next of the figures in `detail`. At the last, all go."""

    def offer(self, g: State) -> None:
        room = g.crew[self.seat].room
        g.offer_each(EXIT, directions_of(g.adjacent(room), room))

    def choose(self, g: State, action: i64) -> None:
        room = g.crew[self.seat].room
        named = appended(g.repelled_to, gap_towards(room, action - EXIT))
        order = largest_first(g, self.detail)
        if len(named) < len(order):
            g.repelled_to = named
            g.push(Repel(self.seat, order[len(named)], self.detail))
            return
        g.repelled_to = b""
        for corridor in members(g.adjacent(room)):
            group: i64 = 0
            for index in range(len(order)):
                group |= when(i64(named[index]) == corridor, bit(order[index]))
            if group:
                step_to(g, group, ROOMS + corridor, NONE)
