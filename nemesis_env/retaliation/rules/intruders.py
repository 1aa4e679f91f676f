"""Intruders arriving (R-CORR-4, R-ATK-2) and hunting (R-IMOVE). `cause` is as in R-GEN-14."""

from mypy_extensions import i64

from nemesis_env.core.agenda import Step
from nemesis_env.core.bits import NONE, below, bit, count, has, highest, lowest
from nemesis_env.retaliation.content.board import (
    CORRIDOR_LOAD,
    LANDING_ZONE,
    ROOMS,
    ends_of,
    gaps_around,
    nearest,
    spread,
)
from nemesis_env.retaliation.content.fates import ABOARD, ACTIVE, LANDED
from nemesis_env.retaliation.content.intruders import FIGURES_OF, QUEEN, SPECIES_OF
from nemesis_env.retaliation.rules.attacks import AT_ANYONE, ENTRY, Attack
from nemesis_env.retaliation.rules.doors import destroy_door
from nemesis_env.retaliation.rules.figures import (
    figures_in,
    largest,
    largest_first,
    load_of,
    put_figure,
    remove_figure,
    spare_figure,
)
from nemesis_env.retaliation.state import State


def enter_room(g: State, figure: i64, room: i64, cause: i64, attacks: bool = True) -> None:
    put_figure(g, figure, room)
    if room == LANDING_ZONE and g.lander == LANDED:
        g.push(_EmptyLander())
    if attacks and g.seats_in(bit(room)):
        g.push(Attack(cause, figure, room | AT_ANYONE | ENTRY))


class _EmptyLander(Step):
    """R-LAND-6. If everyone else has Passed or is gone, so have they (R-LAND-5)."""

    def run(self, g: State) -> None:
        passed = True
        for c in g.crew:
            passed = passed and (c.passed or not c.active)
        for c in g.in_turn_order(g.seats_that_are(ABOARD)):
            c.status = ACTIVE
            c.passed = passed
            g.fate_changes += 1
            g.tell("disembark", "{seat} is driven out of the Lander", c.seat)


def _enter_corridor(g: State, figure: i64, space: i64, origin: i64) -> None:
    """If it can be made to fit. `origin` is the Room that it comes from, or NONE."""
    present = figures_in(g, space)
    excess = load_of(present | bit(figure)) - CORRIDOR_LOAD
    smaller = present & ~below(figure) & ~FIGURES_OF[SPECIES_OF[figure]]
    if excess > count(smaller):
        return
    put_figure(g, figure, space)
    for _ in range(excess):
        displaced = highest(smaller)
        smaller &= ~bit(displaced)
        if origin == NONE:
            g.tell("displace", "{species} is crowded out of {space}", SPECIES_OF[displaced], space)
            remove_figure(g, displaced)
        else:
            put_figure(g, displaced, origin)


def place(g: State, species: i64, space: i64, cause: i64, attacks: bool = True) -> None:
    figure = spare_figure(g, species)
    if figure == NONE:
        return
    if space < ROOMS:
        enter_room(g, figure, space, cause, attacks)
    else:
        _enter_corridor(g, figure, space, NONE)


def place_in_corridor(g: State, species: i64, corridor: i64, number: i64) -> None:
    for _ in range(number):
        place(g, species, ROOMS + corridor, NONE)


def step_to(g: State, figures: i64, space: i64, cause: i64) -> None:
    """One step of a group, to an adjacent space (R-IMOVE-4, R-IMOVE-5)."""
    origin: i64 = g.spaces[lowest(figures)]
    if destroy_door(g, min(origin, space), max(origin, space) - ROOMS):
        return
    if space < ROOMS and g.seats_in(bit(space)):
        figures = bit(largest(g, figures))
    for figure in largest_first(g, figures):
        if space < ROOMS:
            enter_room(g, figure, space, cause)
        else:
            _enter_corridor(g, figure, space, origin)


def lowest_room(g: State, rooms: i64) -> i64:
    """By printed id, like the next."""
    return _least(g.tiles, rooms)


def lowest_corridor(g: State, corridors: i64) -> i64:
    return _least(g.corridor_tiles, corridors)


def _least(tiles: bytes, places: i64) -> i64:
    best = lowest(places)
    while places:
        if tiles[lowest(places)] < tiles[best]:
            best = lowest(places)
        places &= places - 1
    return best


def hunt(g: State, figures: i64, cause: i64) -> None:
    """One step towards the nearest Character (R-IMOVE-2, R-IMOVE-3)."""
    space: i64 = g.spaces[lowest(figures)]
    start = bit(space) if space < ROOMS else ends_of(space - ROOMS) & g.discovered
    prey = g.seats_in(nearest(start, g.character_rooms(), g.links))
    if not prey:
        return
    target = bit(g.crew[cause if cause != NONE and has(prey, cause) else g.first_of(prey)].room)
    if space >= ROOMS:
        step_to(g, figures, lowest_room(g, nearest(target, start, g.links)), cause)
    elif target != start:
        onward = nearest(target, spread(start, g.links) & ~start, g.links)
        routes = g.adjacent(space) & gaps_around(onward)
        step_to(g, figures, ROOMS + lowest_corridor(g, _roomy(g, routes, figures) or routes), cause)


def _roomy(g: State, corridors: i64, figures: i64) -> i64:
    """Those that the whole group fits into."""
    roomy: i64 = 0
    while corridors:
        if load_of(figures | figures_in(g, ROOMS + lowest(corridors))) <= CORRIDOR_LOAD:
            roomy |= corridors & -corridors
        corridors &= corridors - 1
    return roomy


def activate_queen(g: State, cause: i64) -> None:
    """R-QUEEN-1."""
    space: i64 = g.spaces[QUEEN]
    g.tell("activate_queen", "The Queen is activated")
    if space < ROOMS and g.seats_in(bit(space)):
        g.push(Attack(cause, QUEEN, space | AT_ANYONE))
    else:
        hunt(g, bit(QUEEN), cause)
