"""A Trade (R-TRADE). In these steps `subject` is the other party.

What each side would give is in its Character's `in_question` or `offered_slot`.
"""

from typing import Final

from mypy_extensions import i64

from nemesis_env.core.agenda import Choice
from nemesis_env.core.bits import NONE, bit, put
from nemesis_env.retaliation.actions import BACKPACK, DONE, ITEM, NO, SEAT, TOKEN, YES
from nemesis_env.retaliation.character import Character
from nemesis_env.retaliation.content.gear import MAGAZINES
from nemesis_env.retaliation.content.items import DECK_SIZE, REGULAR
from nemesis_env.retaliation.effects.finding import offer_free_use
from nemesis_env.retaliation.effects.language import Verb
from nemesis_env.retaliation.rules.items import (
    accommodate,
    is_regular,
    receive,
    release,
    show,
    single_out,
    viewers_of,
)
from nemesis_env.retaliation.rules.supplies import Stow
from nemesis_env.retaliation.state import State

_PROPOSALS: Final = 6


def _loose_tokens(g: State, c: Character) -> i64:
    return c.slots & g.gear.filled & ~MAGAZINES


def _has_goods(g: State, c: Character) -> bool:
    return c.kinds | _loose_tokens(g, c) != 0


def _partners(g: State, c: Character) -> i64:
    seats = g.company(c)
    if seats and not _has_goods(g, c):
        for other in g.crew:
            seats &= -1 if _has_goods(g, other) else ~bit(other.seat)
    return seats


class Trade(Verb):
    def possible(self, g: State, c: Character) -> bool:
        return _partners(g, c) != 0

    def run(self, g: State, c: Character) -> None:
        g.push(ChoosePartner(c.seat))


class ChoosePartner(Choice):
    """`detail` counts the proposals made."""

    def offer(self, g: State) -> None:
        c = g.crew[self.seat]
        if self.detail:
            g.offer(DONE)
        if c.active and self.detail < _PROPOSALS:
            g.offer_each(SEAT, g.relative(_partners(g, c), c.seat))

    def choose(self, g: State, action: i64) -> None:
        if action != DONE:
            partner = g.seat_after(self.seat, action - SEAT)
            g.traders = bit(self.seat) | bit(partner)
            g.tell("proposal", "{seat} makes a proposal to {other}", self.seat, partner)
            g.push(ChoosePartner(self.seat, 0, self.detail + 1))
            g.push(Give(self.seat, partner))


def _put_forward(g: State, c: Character, action: i64) -> None:
    if action >= TOKEN:
        slot = c.offered_slot = g.gear.labelled(_loose_tokens(g, c), action - TOKEN)
        g.tell("offer", "{seat} would give {token}", c.seat, g.gear.token_in(slot))
        return
    piece = c.in_question = single_out(g, c, action - ITEM)
    if is_regular(piece):
        # Onlookers see only its colour, so they lose track of all that they knew of that colour.
        for other in c.items:
            if is_regular(other) and other // DECK_SIZE == piece // DECK_SIZE:
                g.item_viewers = put(g.item_viewers, other, g.item_viewers[other] & g.traders)
        show(g, piece, g.traders)
        g.tell("offer", "{seat} shows a {deck} Item", c.seat, piece // DECK_SIZE)
    g.whisper(viewers_of(g, piece), "offer", "{seat} would give {item}", c.seat, piece)


class Give(Choice):
    def offer(self, g: State) -> None:
        c = g.crew[self.seat]
        if _has_goods(g, g.crew[self.subject]):
            g.offer(NO)
        g.offer_each(ITEM, c.kinds)
        g.offer_each(TOKEN, g.gear.labels(_loose_tokens(g, c)))

    def choose(self, g: State, action: i64) -> None:
        if action != NO:
            _put_forward(g, g.crew[self.seat], action)
        g.push(AskFor(self.seat, self.subject))


class AskFor(Choice):
    def offer(self, g: State) -> None:
        c = g.crew[self.seat]
        partner = g.crew[self.subject]
        if c.in_question != NONE or c.offered_slot != NONE:
            g.offer(NO)
        g.offer_each(ITEM, partner.kinds & ~REGULAR)
        if partner.kinds & REGULAR:
            g.offer(BACKPACK)
        g.offer_each(TOKEN, g.gear.labels(_loose_tokens(g, partner)))

    def choose(self, g: State, action: i64) -> None:
        if action not in (NO, BACKPACK):
            _put_forward(g, g.crew[self.subject], action)
        g.push(Answer(self.subject, self.seat, 1 if action == BACKPACK else 0))


class Answer(Choice):
    """Accept or refuse. With a `detail` of 1, accept by naming a Backpack Item."""

    def offer(self, g: State) -> None:
        g.offer(NO)
        if self.detail:
            g.offer_each(ITEM, g.crew[self.seat].kinds & REGULAR)
        else:
            g.offer(YES)

    def choose(self, g: State, action: i64) -> None:
        c = g.crew[self.seat]
        if action >= ITEM:
            _put_forward(g, c, action)
            g.push(Answer(self.subject, self.seat))
            return
        other = g.crew[self.subject]
        g.traders = 0
        g.tell("trade", "{seat} accepts" if action == YES else "{seat} refuses", c.seat)
        if action == YES:
            _exchange(g, other, c)
        else:
            c.in_question = c.offered_slot = other.in_question = other.offered_slot = NONE


def _exchange(g: State, a: Character, b: Character) -> None:
    """Both things leave their owners before either has to be found a place."""
    piece_of_a, token_of_a = _give_up(g, a)
    piece_of_b, token_of_b = _give_up(g, b)
    _take_over(g, b, piece_of_a)
    _take_over(g, a, piece_of_b)
    if token_of_a != NONE:
        g.push(Stow(b.seat, token_of_a))
    if token_of_b != NONE:
        g.push(Stow(a.seat, token_of_b))


def _give_up(g: State, c: Character) -> tuple[i64, i64]:
    piece = c.in_question
    token: i64 = NONE
    if piece != NONE:
        release(g, c, piece)
    if c.offered_slot != NONE:
        token = g.gear.token_in(c.offered_slot)
        g.gear.empty(bit(c.offered_slot))
    c.in_question = c.offered_slot = NONE
    return piece, token


def _take_over(g: State, c: Character, piece: i64) -> None:
    if piece == NONE:
        return
    receive(g, c, piece)
    if is_regular(piece):
        offer_free_use(g, c, piece)
    else:
        accommodate(g, c, piece)
