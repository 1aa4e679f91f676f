"""The cheapest walks across the Facility. An empty slot can only be the last step of one."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from nemesis_env.bots.retaliation.heuristic.dangers import Dangers
from nemesis_env.core.bits import bit, has, lowest, when
from nemesis_env.retaliation.content.board import CORRIDORS, ROOMS, across, either_end
from nemesis_env.retaliation.rules.figures import figures_in

FAR: Final = 99.0
_FAR: Final = vec[float]([FAR] * ROOMS)
_NO_MOVES: Final = vec[i64]([0] * ROOMS)
_FREE: Final = vec[float]([0.0] * (ROOMS + CORRIDORS))


def tolls(dangers: Dangers) -> vec[float]:
    """By space, what it adds to a step."""
    g, w = dangers.g, dangers.w
    toll = _FREE[:]
    rest = g.intruder_rooms | g.fire
    while rest:
        room = lowest(rest)
        rest &= rest - 1
        toll[room] = w.occupied * dangers.attacks_of(figures_in(g, room))
        toll[room] += w.scorch * dangers.fire(room)
    rest = g.intruder_corridors | either_end(g.closed_doors)
    while rest:
        space = ROOMS + lowest(rest)
        toll[space] = w.blocked * dangers.attacks_of(figures_in(g, space))
        if rest & -rest & either_end(g.closed_doors):
            toll[space] += w.closed_door
        rest &= rest - 1
    return toll


@final
class Walks:
    """From every Room to one."""

    def __init__(self, dangers: Dangers, toll: vec[float], end: i64) -> None:
        g, w = dangers.g, dangers.w
        cost = self.cost = _FAR[:]
        moves = self.moves = _NO_MOVES[:]
        cost[end] = 0.0
        changed = bit(end)
        while changed:
            room = lowest(changed)
            changed &= changed - 1
            onward = cost[room] + w.step + (toll[room] if has(g.discovered, room) else w.explore)
            corridors = g.adjacent(room)
            while corridors:
                corridor = lowest(corridors)
                corridors &= corridors - 1
                before = across(corridor, room)
                total = onward + toll[ROOMS + corridor]
                if total < cost[before]:
                    cost[before] = total
                    moves[before] = moves[room] + (1 if total - onward == 0.0 else 2)
                    changed |= when(has(g.discovered, before), bit(before))
