"""The invariants that any game has, and the words that each game's own are written in."""

from functools import cache

import numpy as np

from nemesis_env.core.bits import NONE


def every(number):
    return (1 << number) - 1


def as_set(row):
    """A row of cards as a sum of bits, so that a repeated card spoils the total."""
    return sum([1 << card for card in row if card != NONE])


def partition(what, whole, *parts):
    union = 0
    for part in parts:
        assert not union & part, f"{what}: {union & part:#x} is in two places"
        union |= part
    assert union == whole, f"{what}: {whole ^ union:#x} is lost or foreign"


def check_deck(what, size, deck, *elsewhere):
    assert len(deck.under) == len(deck.under_viewers), f"{what}: viewers do not match the cards"
    loose = as_set([*deck.under, deck.top])
    partition(what, every(size), deck.pile, deck.discards, deck.peeked, loose, *elsewhere)


def check_table(game):
    _check_progress(game)
    _check_space("state", game.definition.state, game.state())
    for seat in range(game.players):
        _check_space("observation", game.definition.observation, game.observe(seat))


def _check_progress(game):
    g, legal = game.table, game.legal_actions()
    if g.over:
        assert (legal, g.decider, g.agenda.size) == ([], NONE, 0), "a finished game asks for more"
        assert not g.winners & ~g.survivors or g.coop, "the dead have won"
        if g.forfeiter == NONE:
            assert g.survivors == as_set([c.seat for c in g.crew if c.alive]), "wrong survivors"
            assert all(g.crew[s].way_out != NONE for s in game.survivors), "a survivor is inside"
        return
    assert legal, "the mask is empty"
    assert legal == sorted(set(legal)), "the legal actions are repeated or out of order"
    assert game.action_mask(g.decider).nonzero()[0].tolist() == legal, "the mask is wrong"
    assert g.agenda.top().seat == g.decider, "the wrong seat is deciding"
    assert g.crew[g.decider].alive, "the dead are deciding"
    assert not g.winners | g.survivors, "a result before the end"


@cache
def _highs(space):
    return np.frombuffer(space.highs(), np.uint8)


def _check_space(name, space, values):
    over = values > _highs(space)
    if over.any():
        place = over.argmax()
        field = next(f for f in space.fields if f.start <= place < f.start + f.size)
        raise AssertionError(f"{name} field {field.name} holds {values[place]} > {field.high}")
