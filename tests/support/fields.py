"""Classing each field of a game's state as public, private or hidden, and checking the classes."""

from collections import defaultdict
from collections.abc import Callable
from typing import NamedTuple

from nemesis_env.core.bits import has
from nemesis_env.core.game import snapshot


class Secret(NamedTuple):
    """`known(value, owner, g, seat)` is the part of the field that the seat does know."""

    known: Callable
    redrawn: bool = True  # If not, what the seat does not know is left out of its copies.


class Private(Secret):
    """Known to some seats."""


class Hidden(Secret):
    """Known to nobody, until it is looked at or turned up."""


PUBLIC = "public"
PARTS = "parts"  # Made of objects whose own fields are classed.


def classed(class_, fields):
    return dict.fromkeys(fields.split(), class_)


def nothing(value, owner, g, seat):
    return None


def deciders(value, owner, g, seat):
    return value if seat == g.decider else None


def owners(value, c, g, seat):
    return value if c.seat == seat else None


def own_pile(named):
    return lambda cards, c, g, seat: named(cards) if c.seat == seat else cards.bit_count()


def seen_objectives(seen_by):
    return lambda cards, c, g, seat: cards if has(getattr(c, seen_by), seat) else None


def open_steps(agenda, g, _, seat):
    return [snapshot(s) for s in agenda.to_list() if seat == g.decider or not s.private(g)]


def peekers(value, deck, g, seat):
    return value if seat == deck.peeker else None


TABLE = {
    **classed(PUBLIC, "players first_player decider over winners survivors forfeiter fate_changes"),
    "chance": Hidden(nothing),
    "agenda": Private(open_steps, redrawn=False),
    "offers": Private(lambda offers, g, _, seat: deciders(offers.to_list(), g, g, seat)),
    "log": Private(lambda log, g, _, seat: [e.text for e in log if e.seen_by(seat)], redrawn=False),
}
DECK = {
    **classed(PUBLIC, "stream discards peeker"),
    "pile": Hidden(lambda pile, *_: pile.bit_count()),
    "top": Private(peekers),
    "peeked": Private(peekers),
    "under": Private(
        lambda cards, deck, g, seat: [
            card if has(viewers, seat) else None
            for card, viewers in zip(cards, deck.under_viewers, strict=True)
        ]
    ),
    "under_viewers": Private(
        lambda row, deck, g, seat: [has(viewers, seat) for viewers in row], redrawn=False
    ),
}


def fields(classes, owner):
    """(class, field, the object, its value) for the object and all its parts."""
    kind = type(owner).__name__
    for name, value in owner.__getstate__().items():
        if classes[kind].get(name) is PARTS:
            for part in value if isinstance(value, list) else [value]:
                yield from fields(classes, part)
        else:
            yield kind, name, owner, value


def unclassed(classes, games):
    """The fields that are missing from the table, or that only it has."""
    found = {(kind, name) for game in games for kind, name, _, _ in fields(classes, game.table)}
    return found ^ {(k, name) for k, row in classes.items() for name in row if row[name] != PARTS}


class Comparison:
    """For each field, what determinizing did to it in any of the games, for any seat."""

    def __init__(self, classes, games):
        self.classes = {(kind, name): row[name] for kind, row in classes.items() for name in row}
        self.outcomes = defaultdict(set)
        for number, game in enumerate(games):
            for seat in range(game.players):
                tables = [game.table, *(game.determinize(seed, seat).table for seed in (0, number))]
                for rows in zip(*(fields(classes, table) for table in tables), strict=True):
                    self._compare(tables, seat, *rows)

    def _compare(self, tables, seat, true, first, second):
        (kind, name, owner, value), (_, _, twin, copied) = true, first
        class_, outcome = self.classes[kind, name], self.outcomes[kind, name]
        if snapshot(copied) != snapshot(value):
            outcome.add("changed")
        if snapshot(copied) != snapshot(second[-1]):
            outcome.add("varied")
        if isinstance(class_, Secret):
            known = class_.known(value, owner, tables[0], seat)
            if known != class_.known(copied, twin, tables[1], seat):
                outcome.add("forgotten")

    def touched(self):
        """Public fields that changed."""
        return [field for field, c in self.classes.items() if c is PUBLIC and self.outcomes[field]]

    def forgotten(self):
        return [field for field, outcome in self.outcomes.items() if "forgotten" in outcome]

    def unvaried(self):
        return self._lacking("varied", redrawn=True)

    def not_withheld(self):
        return self._lacking("changed", redrawn=False)

    def _lacking(self, outcome, redrawn):
        secret = [f for f, c in self.classes.items() if getattr(c, "redrawn", None) is redrawn]
        return [field for field in secret if outcome not in self.outcomes[field]]
