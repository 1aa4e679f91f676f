"""Earning an Exertion card (R-EXE)."""

from typing import Final

from mypy_extensions import i64

from nemesis_env.core.agenda import Choice, Step
from nemesis_env.core.bits import NONE, below, bit
from nemesis_env.retaliation.actions import EXERTION
from nemesis_env.retaliation.character import Character
from nemesis_env.retaliation.content.characters import HEAVILY_INJURED
from nemesis_env.retaliation.content.exertion import EXERTION_COPIES, EXERTION_DESIGN
from nemesis_env.retaliation.content.streams import EXERTION_STREAM
from nemesis_env.retaliation.state import State


def without_one(cards: i64, design: i64) -> i64:
    copies = cards & EXERTION_COPIES[design]
    return cards & ~(copies & -copies)


def exertion_deck(g: State) -> i64:
    """Every card that nobody has kept. It is shuffled after each draw, so it has no order."""
    cards = below(len(EXERTION_DESIGN))
    for c in g.crew:
        if c.exertion != NONE:
            cards = without_one(cards, c.exertion)
    return cards


def watch_exertion(g: State) -> None:
    """Call before a sentence that may cost Health: markers are checked after it (R-EXE-21)."""
    if g.exertion:
        g.push(_TRIGGER)


class _Trigger(Step):
    def run(self, g: State) -> None:
        seats: i64 = 0
        for c in g.crew:
            if c.exertion_marker and c.damage >= HEAVILY_INJURED and c.active:
                seats |= bit(c.seat)
        if seats:
            g.push(self)
            _draw_two(g, g.crew[g.first_of(seats)])


_TRIGGER: Final = _Trigger()


def _draw_two(g: State, c: Character) -> None:
    c.exertion_marker = False
    g.tell("exertion", "{seat} reaches the Exertion marker", c.seat)
    cards = exertion_deck(g)
    if not cards:  # R-EXE-34
        return
    first = g.chance.draw(EXERTION_STREAM, cards)
    c.exertion = EXERTION_DESIGN[first]
    c.holds_exertion = True
    for other in g.crew:
        c.exertion_order += 1 if other.exertion != NONE else 0
    if cards != bit(first):
        c.exertion_returned = EXERTION_DESIGN[g.chance.draw(EXERTION_STREAM, cards & ~bit(first))]
        g.push(KeepExertion(c.seat))


class KeepExertion(Choice):
    def offer(self, g: State) -> None:
        c = g.crew[self.seat]
        g.offer_each(EXERTION, bit(c.exertion) | bit(c.exertion_returned))

    def choose(self, g: State, action: i64) -> None:
        c = g.crew[self.seat]
        if action - EXERTION != c.exertion:
            c.exertion_returned = c.exertion
            c.exertion = action - EXERTION
        template = "{seat} keeps {exertion} and returns {returned}"
        g.whisper(bit(c.seat), "exertion_kept", template, c.seat, c.exertion, c.exertion_returned)
