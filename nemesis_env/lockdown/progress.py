"""The score whose changes the shaped reward pays. It reads only what the seat knows."""

from typing import Final

from mypy_extensions import i64

from nemesis_env.core.bits import NONE, count, has, members
from nemesis_env.lockdown.character import Character
from nemesis_env.lockdown.content.board import EXIT_ROOM, ISOLATION_ROOM, distance
from nemesis_env.lockdown.content.objectives import NEEDS
from nemesis_env.lockdown.rules.objectives import conditions_met
from nemesis_env.lockdown.state import State

SURVIVED: Final = 0.5
REACHED_SAFETY: Final = 0.4
DIED_INSIDE: Final = -0.2  # In place of every other term.
SIGNAL_SENT: Final = 0.1
PER_KNOWLEDGE: Final = 0.03  # Up to 5, which is safe from Code Yellow.
PER_MOVE_FROM_A_WAY_OUT: Final = -0.02
PER_UNMET_CONDITION: Final = -0.05
PER_LIGHT_WOUND: Final = -0.01  # A Serious Wound counts as three.
LARVA: Final = -0.05


def progress(g: State, c: Character) -> float:
    if c.role == NONE:
        return 0.0
    safe = c.way_out != NONE
    if not c.alive and not safe:
        return DIED_INSIDE
    score = PER_KNOWLEDGE * int(min(c.knowledge, 5))
    score += PER_UNMET_CONDITION * int(_unmet(g, c))
    if c.signal:
        score += SIGNAL_SENT
    if c.larva:
        score += LARVA
    if safe:
        return score + REACHED_SAFETY + (SURVIVED if has(g.survivors, c.seat) else 0.0)
    score += PER_LIGHT_WOUND * int(c.light_wounds + 3 * count(c.wounds))
    moves = min(distance(c.room, ISOLATION_ROOM), distance(c.room, EXIT_ROOM))
    return score + PER_MOVE_FROM_A_WAY_OUT * int(moves)


def _unmet(g: State, c: Character) -> i64:
    """For the nearer of the Objectives held."""
    met = conditions_met(g, c)
    fewest: i64 = 63
    for objective in members(c.objectives):
        fewest = min(fewest, count(NEEDS[objective] & ~met))
    return fewest
