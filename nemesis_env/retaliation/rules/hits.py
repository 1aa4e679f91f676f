"""Hits and Criticals (R-FIGHT-5, R-FIGHT-7, R-FIGHT-8), and the Queen's track.

`cause` is the seat that dealt them, or NONE.
"""

from mypy_extensions import i64

from nemesis_env.core.agenda import Choice
from nemesis_env.core.bits import bit, has, lowest
from nemesis_env.retaliation.actions import DONE, INTRUDER
from nemesis_env.retaliation.content.board import ROOMS
from nemesis_env.retaliation.content.dice import CRITICAL
from nemesis_env.retaliation.content.intruders import (
    DRONE,
    FIGURES_OF,
    LARVA,
    QUEEN,
    QUEEN_TRACK,
    SPECIES_OF,
    TELLING_HITS,
)
from nemesis_env.retaliation.rules.figures import (
    figures_in,
    is_at,
    remove_figure,
    set_hits,
    targeted,
    targets_among,
)
from nemesis_env.retaliation.state import State


def _kill(g: State, figure: i64) -> None:
    g.tell("kill", "{species} dies in {space}", SPECIES_OF[figure], g.spaces[figure])
    remove_figure(g, figure)


def hits_to_kill(figure: i64) -> i64:
    """In a Corridor."""
    return 2 if SPECIES_OF[figure] == DRONE else 1


def hit(g: State, figure: i64, hits: i64, cause: i64) -> None:
    """So many Hits, or a CRITICAL."""
    if not has(g.figures, figure):
        return
    if figure == QUEEN:
        _hit_queen(g, QUEEN_TRACK if hits == CRITICAL else hits, cause)
    elif hits == CRITICAL or SPECIES_OF[figure] == LARVA:
        _kill(g, figure)
    elif g.spaces[figure] < ROOMS:
        set_hits(g, figure, min(g.hits[figure] + hits, TELLING_HITS))
        g.tell("hit", "{species} now has {n} Hits", SPECIES_OF[figure], g.hits[figure])
    elif hits >= hits_to_kill(figure):
        _kill(g, figure)


def hit_all(g: State, figures: i64, hits: i64, cause: i64) -> None:
    """The Queen's card waits on the agenda, so any deaths come before it."""
    while figures:
        hit(g, lowest(figures), hits, cause)
        figures &= figures - 1


def _hit_queen(g: State, hits: i64, cause: i64) -> None:
    if g.queen_spent:
        return
    set_hits(g, QUEEN, min(g.hits[QUEEN] + hits, QUEEN_TRACK))
    g.tell("hit", "The Queen's track is at {n}", g.hits[QUEEN])
    if g.hits[QUEEN] == QUEEN_TRACK:
        # Imported late: her cards make her attack, and a defence against an attack can hit her.
        from nemesis_env.retaliation.rules.queen import QueenCard

        g.queen_spent = True
        g.push(QueenCard(cause))


def expose_queen(g: State) -> None:
    """An Action begins, or what counts as one, and may cause one more card (R-QUEEN-3)."""
    g.queen_spent = g.hits[QUEEN] == QUEEN_TRACK


def vulnerable(g: State, figure: i64, space: i64) -> bool:
    """Is it still there, and can this Action still harm it?"""
    return is_at(g, figure, space) and not (figure == QUEEN and g.queen_spent)


class ShareHits(Choice):
    """Deal `detail` Hits in the Corridor `subject`, one Intruder at a time."""

    def offer(self, g: State) -> None:
        figures = figures_in(g, ROOMS + self.subject)
        if g.queen_spent:
            figures &= ~bit(QUEEN)
        if self.detail < 2:
            figures &= ~FIGURES_OF[DRONE]
        if figures and self.detail:
            g.offer(DONE)
            g.offer_each(INTRUDER, targets_among(g, figures))

    def choose(self, g: State, action: i64) -> None:
        if action != DONE:
            figure = targeted(g, figures_in(g, ROOMS + self.subject), action - INTRUDER)
            hit(g, figure, hits_to_kill(figure), self.seat)
            g.push(ShareHits(self.seat, self.subject, self.detail - hits_to_kill(figure)))
