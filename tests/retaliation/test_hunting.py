"""The engine's bit-parallel hunt, against R-IMOVE written out as a plain search of the spaces."""

import random

import pytest
from support.retaliation.scene import Scene

from nemesis_env.core.bits import bit, members
from nemesis_env.retaliation.content import board
from nemesis_env.retaliation.content.rooms import TILE_IDS
from nemesis_env.retaliation.names import SPACE_NAMES
from nemesis_env.retaliation.rules import facility, figures, intruders


def random_map(rng):
    s = Scene("recon", "officer", "contractor")
    g = s.g
    tiles = rng.sample([tile for tile in range(25) if tile not in (13, 17)], 21)
    for tile in tiles[: rng.randrange(2, 22)]:
        if g.unexplored:
            (room,) = members(board.ends_of(rng.choice(members(g.unexplored))) & ~g.discovered)
            facility.lay_room(g, room, tile)
            facility.lay_corridors(g, room, rng.getrandbits(6) | rng.getrandbits(6))
    for c in g.crew:
        c.room = rng.choice(members(g.discovered))
    g.first_player = rng.randrange(3)
    return s


def steps_from(start, neighbours):
    steps, queue = {start: 0}, [start]
    for space in queue:
        for beside in neighbours[space]:
            if beside not in steps:
                steps[beside] = steps[space] + 1
                queue.append(beside)
    return steps


def expected_step(view, origin, cause):
    ids = {name: corridor.id for name, corridor in view.corridors.items()}
    ids |= {name: TILE_IDS.index(room.tile) for name, room in view.rooms.items() if room.tile}
    neighbours = {
        space: [other for other in ids if other in space.split("-") or space in other.split("-")]
        for space in ids
    }
    away = steps_from(origin, neighbours)
    prey = min(
        view.characters,
        key=lambda c: (away[c.room], c.seat != cause, (c.seat - view.facility.first_player) % 3),
    )
    left = steps_from(prey.room, neighbours)
    nearer = [space for space in neighbours[origin] if left[space] < left[origin]]
    return min(nearer, key=ids.get, default=origin)


@pytest.mark.covers("R-IMOVE-1", "R-IMOVE-2", "R-IMOVE-3")
@pytest.mark.parametrize("seed", range(30))
def test_an_intruder_steps_towards_the_nearest_by_the_lowest_id(seed):
    rng = random.Random(seed)
    s = random_map(rng)
    view = s.game.view(0)
    for origin in [*view.corridors, *(name for name, room in view.rooms.items() if room.tile)]:
        cause = rng.randrange(-1, 3)
        figure = s.intruder("adult", origin)
        intruders.hunt(s.g, bit(figure), cause)
        assert SPACE_NAMES[s.g.spaces[figure]] == expected_step(view, origin, cause)
        figures.remove_figure(s.g, figure)
