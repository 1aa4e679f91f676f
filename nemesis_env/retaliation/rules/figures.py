"""Finding, placing and removing Intruder models, with none of the consequences."""

from librt.vecs import append, vec
from mypy_extensions import i64

from nemesis_env.core.bits import NONE, bit, count, has, lowest, put, when
from nemesis_env.retaliation.content.board import ROOMS
from nemesis_env.retaliation.content.intruders import (
    DRONE,
    FIGURES_OF,
    LARVA,
    QUEEN,
    QUEEN_LOAD,
    SPECIES_OF,
    TELLING_HITS,
)
from nemesis_env.retaliation.state import State


def is_at(g: State, figure: i64, space: i64) -> bool:
    return has(g.figures, figure) and i64(g.spaces[figure]) == space


def infested(g: State, space: i64) -> bool:
    if space < ROOMS:
        return has(g.intruder_rooms, space)
    return has(g.intruder_corridors, space - ROOMS)


def figures_in(g: State, space: i64) -> i64:
    found: i64 = 0
    rest = when(infested(g, space), g.figures)
    while rest:
        if i64(g.spaces[lowest(rest)]) == space:
            found |= rest & -rest
        rest &= rest - 1
    return found


def load_of(figures: i64) -> i64:
    return count(figures) + when(has(figures, QUEEN), QUEEN_LOAD - 1)


def largest(g: State, figures: i64) -> i64:
    """Within a species: in a Room before in a Corridor (R-MOVE-3), then fewest Hits (R-GEN-3)."""
    best = lowest(figures)
    rest = figures & FIGURES_OF[SPECIES_OF[best]] & ~bit(best)
    while rest:
        if _precedence(g, lowest(rest)) < _precedence(g, best):
            best = lowest(rest)
        rest &= rest - 1
    return best


def _precedence(g: State, figure: i64) -> i64:
    return g.hits[figure] if g.spaces[figure] < ROOMS else TELLING_HITS + 1


def largest_first(g: State, figures: i64) -> vec[i64]:
    order = vec[i64](capacity=count(figures))
    while figures:
        figure = largest(g, figures)
        order = append(order, figure)
        figures &= ~bit(figure)
    return order


def target_of(g: State, figure: i64) -> i64:
    """Its place among the `intruder:` actions."""
    if figure == QUEEN:
        return 0
    species: i64 = SPECIES_OF[figure]
    return 1 + (species - DRONE) * (TELLING_HITS + 1) + i64(g.hits[figure])


def targets_among(g: State, figures: i64) -> i64:
    targets: i64 = 0
    while figures:
        targets |= bit(target_of(g, lowest(figures)))
        figures &= figures - 1
    return targets


def targeted(g: State, figures: i64, target: i64) -> i64:
    while target_of(g, lowest(figures)) != target:
        figures &= figures - 1
    return lowest(figures)


def spare_figure(g: State, species: i64) -> i64:
    """NONE if the pool has none. A Larva on a Character's board is out of it (R-CONT-3)."""
    spare = FIGURES_OF[species] & ~g.figures
    if species == LARVA:
        for c in g.crew:
            spare &= spare - 1 if c.larva else spare
    return lowest(spare) if spare else NONE


def set_hits(g: State, figure: i64, hits: i64) -> None:
    if i64(g.hits[figure]) != hits:
        g.hits = put(g.hits, figure, hits)


def _lift(g: State, figure: i64) -> None:
    g.figures &= ~bit(figure)
    space: i64 = g.spaces[figure]
    if figures_in(g, space):
        return
    if space < ROOMS:
        g.intruder_rooms &= ~bit(space)
    else:
        g.intruder_corridors &= ~bit(space - ROOMS)


def remove_figure(g: State, figure: i64) -> None:
    _lift(g, figure)
    if figure != QUEEN:
        set_hits(g, figure, 0)


def put_figure(g: State, figure: i64, space: i64) -> None:
    species: i64 = SPECIES_OF[figure]
    if has(g.figures, figure):
        template = "{species} goes from {origin} to {space}"
        g.tell("intruder_move", template, species, g.spaces[figure], space)
        _lift(g, figure)
    else:
        g.tell("intruder", "{species} appears in {space}", species, space)
    g.figures |= bit(figure)
    g.spaces = put(g.spaces, figure, space)
    if space < ROOMS:
        g.intruder_rooms |= bit(space)
        return
    g.intruder_corridors |= bit(space - ROOMS)
    g.noise &= ~bit(space - ROOMS)
    if figure != QUEEN:
        set_hits(g, figure, 0)
