"""The odds of what a seat cannot see, from what it has seen."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from nemesis_env.core.bits import below, bit, count, has, lowest
from nemesis_env.lockdown.character import Character
from nemesis_env.lockdown.content.characters import (
    ACTION_CARDS,
    CONTAMINATION,
    CONTAMINATION_CARDS,
    INFECTED_CARDS,
)
from nemesis_env.lockdown.content.rule_sets import INFECTION_ALWAYS_KILLS
from nemesis_env.lockdown.content.tokens import (
    CONTINGENCIES,
    CONTINGENCY_COPIES,
    CSS_DESIGN,
    CSS_TOKENS,
)
from nemesis_env.lockdown.state import State

_CODES: Final = [token.id for token in CONTINGENCIES]
NEEDS_KNOWLEDGE: Final[i64] = _CODES.index("knowledge")
NEEDS_SIGNAL: Final[i64] = _CODES.index("signal")
KILLS_IN_PODS: Final[i64] = _CODES.index("pods")
KILLS_LOCKED_IN: Final[i64] = _CODES.index("isolation")
CLEAN_ODDS: Final[float] = 1 - INFECTED_CARDS / CONTAMINATION_CARDS
_FINAL_DRAW: Final = 4
_LAUNCHES: Final = vec[i64]([CSS_TOKENS[design].launches for design in CSS_DESIGN])


def _faces(row: bytes, seen: i64) -> i64:
    faces: i64 = 0
    while seen:
        faces |= bit(row[lowest(seen)])
        seen &= seen - 1
    return faces


def contingency_odds(g: State, c: Character) -> vec[float]:
    """For each design, that it is the Active one: any token that the seat has not seen may be."""
    unseen = ~_faces(g.contingency_faces, c.tokens_seen)
    odds = vec[float]([0.0] * len(CONTINGENCY_COPIES))
    total = 0.0
    for design in range(i64(len(odds))):
        lost: i64 = c.lost_faces[design]
        odds[design] = float(count(CONTINGENCY_COPIES[design] & unseen) - lost)
        total += odds[design]
    for design in range(i64(len(odds))):
        odds[design] /= total
    return odds


def launch_odds(g: State, c: Character, token: i64, tile: i64) -> float:
    """That a CSS token launches the Pod of a tile."""
    if has(c.css_seen, token):
        faces = bit(g.css_faces[token])
    else:
        faces = below(len(_LAUNCHES)) & ~_faces(g.css_faces, c.css_seen)
    launching: i64 = 0
    for face in range(i64(len(_LAUNCHES))):
        launching += faces >> face & _LAUNCHES[face] >> tile & 1
    return float(launching) / float(count(faces))


def unscanned(c: Character) -> i64:
    return count(c.cards & CONTAMINATION) - c.known_infected - c.known_clean


def unscanned_in_hand(c: Character) -> i64:
    held = count(c.hand & CONTAMINATION) - c.infected_in_hand - c.clean_in_hand
    return min(held, unscanned(c))


def outlives_infection(g: State, c: Character, infected: bool, doubtful: i64) -> float:
    """The odds at the Victory Check, with a Larva or Infected card, or so many that may be."""
    clean = 0.0 if infected else 1.0
    for _ in range(doubtful):
        clean *= CLEAN_ODDS
    if g.switches & INFECTION_ALWAYS_KILLS:
        return clean
    lucky = 1.0
    for drawn in range(i64(_FINAL_DRAW)):
        lucky *= float(count(c.cards & ACTION_CARDS) - drawn) / float(count(c.cards) - drawn)
    return clean + (1.0 - clean) * lucky


def known_rooms(g: State, c: Character) -> i64:
    """Those whose tile the seat has seen."""
    return g.explored | c.tiles_seen


def known_tiles(g: State, c: Character) -> i64:
    return _faces(g.tiles, known_rooms(g, c))
