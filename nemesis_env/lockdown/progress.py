"""The score whose changes the shaped reward pays. It reads only what the seat knows."""

from typing import Final

from mypy_extensions import i64

from nemesis_env.core.bits import NONE, count, has, members
from nemesis_env.lockdown.character import Character
from nemesis_env.lockdown.content.board import EXIT_ROOM, ISOLATION_ROOM, distance
from nemesis_env.lockdown.content.characters import CONTAMINATION
from nemesis_env.lockdown.content.items import SUITS
from nemesis_env.lockdown.content.objectives import NEEDS
from nemesis_env.lockdown.content.tokens import SAFE_KNOWLEDGE
from nemesis_env.lockdown.rules.objectives import conditions_met
from nemesis_env.lockdown.state import State

# Kept whatever happens later, so that they are worth earning even when survival is unlikely.
SIGNAL_SENT: Final = 0.2
PER_KNOWLEDGE: Final = 0.05  # Up to 5,
KNOWS_ENOUGH: Final = 0.1  # which is safe from Code Yellow.
PER_UNMET_CONDITION: Final = -0.02

# While inside. Dying there replaces these, and costs more than they usually add up to.
PER_MOVE_FROM_A_WAY_OUT: Final = -0.03
PER_LIGHT_WOUND: Final = -0.01  # A Serious Wound counts as three.
DIED_INSIDE: Final = -0.4

# While inside or safe.
LARVA: Final = -0.1
PER_CONTAMINATION: Final = -0.03  # Up to 3 cards. Which are Infected is a secret.

REACHED_SAFETY: Final = 0.3
SURVIVED: Final = 1.0
FORFEITED: Final = -0.5  # In place of every other term.


def progress(g: State, c: Character) -> float:
    if c.seat == g.forfeiter:  # Or giving up would pay better than playing.
        return FORFEITED
    if c.role == NONE:
        return 0.0
    score = PER_KNOWLEDGE * int(min(c.knowledge, 5))
    score += PER_UNMET_CONDITION * int(_unmet(g, c))
    if has(SAFE_KNOWLEDGE, c.knowledge):
        score += KNOWS_ENOUGH
    if c.signal:
        score += SIGNAL_SENT
    safe = c.way_out != NONE
    if not c.alive and not safe:
        return score + DIED_INSIDE
    score += PER_CONTAMINATION * int(min(count(c.cards & CONTAMINATION), 3))
    if c.larva:
        score += LARVA
    if safe:
        return score + REACHED_SAFETY + (SURVIVED if has(g.survivors, c.seat) else 0.0)
    score += PER_LIGHT_WOUND * int(c.light_wounds + 3 * count(c.wounds))
    return score + PER_MOVE_FROM_A_WAY_OUT * int(_moves_from_a_way_out(g, c))


def _moves_from_a_way_out(g: State, c: Character) -> i64:
    moves = distance(c.room, ISOLATION_ROOM)
    # Otherwise whole tables learn to wait in the Exit Room for a Rover that carries one.
    if g.gate_open and (not g.rover_away or c.kinds & SUITS):
        return min(moves, distance(c.room, EXIT_ROOM))
    return moves


def _unmet(g: State, c: Character) -> i64:
    """For the nearer of the Objectives held."""
    met = conditions_met(g, c)
    fewest: i64 = 63
    for objective in members(c.objectives):
        fewest = min(fewest, count(NEEDS[objective] & ~met))
    return fewest
