"""The Trade protocol (L-TRADE-2)."""

from mypy_extensions import i64

from nemesis_env.core.agenda import Choice
from nemesis_env.core.bits import NONE, appended, bit
from nemesis_env.core.deck import PUBLIC
from nemesis_env.lockdown.actions import DONE, ITEM, NO, SEAT, YES
from nemesis_env.lockdown.character import Character
from nemesis_env.lockdown.content.items import DECK_SIZE
from nemesis_env.lockdown.rules.items import (
    label_of,
    labelled,
    mind_hand_limit,
    receive,
    release,
    show,
)
from nemesis_env.lockdown.state import State


def open_trade(g: State, payer: Character) -> None:
    present = g.seats_in(bit(payer.room))
    order = g.clockwise(present, payer.seat)
    for index in range(len(order) - 1, -1, -1):
        g.push(ChoosePartner(order[index].seat, present & ~bit(order[index].seat)))


class ChoosePartner(Choice):
    """Make an offer to one of the seats in `subject`, or make no more."""

    def offer(self, g: State) -> None:
        g.offer(DONE)
        g.offer_each(SEAT, g.relative(self.subject, self.seat))

    def choose(self, g: State, action: i64) -> None:
        if action != DONE:
            partner = g.seat_after(self.seat, action - SEAT)
            g.push(ChoosePartner(self.seat, self.subject & ~bit(partner)))
            g.push(MakeOffer(self.seat, partner))


def _offer_items(g: State, c: Character) -> None:
    """The things that may still join the set: it is built in ascending order."""
    last = label_of(c.items, g.picked_items[-1]) if g.picked_items else NONE
    options: i64 = 0
    for piece in c.items:
        if piece not in g.picked_items and label_of(c.items, piece) >= last:
            options |= bit(label_of(c.items, piece))
    g.offer(DONE)
    g.offer_each(ITEM, options)


def _pick_item(g: State, c: Character, action: i64) -> None:
    g.picked_items = appended(g.picked_items, labelled(g, c.items, action - ITEM, g.picked_items))


def _show_picked(g: State, seat: i64, partner: i64) -> bytes:
    pieces = bytes(sorted(g.picked_items))
    g.picked_items = b""
    g.tell("show", "{seat} shows {other} a set of {n}", seat, partner, len(pieces))
    for piece in pieces:
        show(g, piece, bit(partner))
        viewers: i64 = g.item_viewers[piece]
        if viewers != PUBLIC:
            g.tell("shown_back", "{seat} shows a {colour} Item", seat, piece // DECK_SIZE)
        g.whisper(viewers, "shown", "{seat} shows {item}", seat, piece)
    return pieces


class MakeOffer(Choice):
    """The set to show the partner `subject`."""

    def offer(self, g: State) -> None:
        _offer_items(g, g.crew[self.seat])

    def choose(self, g: State, action: i64) -> None:
        if action == DONE:
            g.offered = _show_picked(g, self.seat, self.subject)
            g.push(AnswerOffer(self.subject, self.seat))
        else:
            _pick_item(g, g.crew[self.seat], action)
            g.push(self)


class AnswerOffer(Choice):
    """Refuse the proposer `subject`, or name a set to give back."""

    def offer(self, g: State) -> None:
        if not g.picked_items:
            g.offer(NO)
        _offer_items(g, g.crew[self.seat])

    def choose(self, g: State, action: i64) -> None:
        if action == NO:
            _call_off(g, self.seat)
        elif action != DONE:
            _pick_item(g, g.crew[self.seat], action)
            g.push(self)
        elif g.picked_items:
            g.returned = _show_picked(g, self.seat, self.subject)
            g.push(ConfirmTrade(self.subject, self.seat))
        else:
            _exchange(g, g.crew[self.subject], g.crew[self.seat])


class ConfirmTrade(Choice):
    """The proposer's last word to the partner `subject`."""

    def offer(self, g: State) -> None:
        g.offer(NO)
        g.offer(YES)

    def choose(self, g: State, action: i64) -> None:
        if action == YES:
            _exchange(g, g.crew[self.seat], g.crew[self.subject])
        else:
            _call_off(g, self.seat)


def _call_off(g: State, seat: i64) -> None:
    g.tell("no_trade", "{seat} refuses the trade", seat)
    g.offered = g.returned = b""


def _hand_over(g: State, giver: Character, taker: Character, pieces: bytes) -> None:
    if pieces:
        g.tell("trade", "{seat} gives {other} a set of {n}", giver.seat, taker.seat, len(pieces))
    for piece in pieces:
        release(giver, piece)
        receive(g, taker, piece)
        g.whisper(g.item_viewers[piece], "traded", "{seat} receives {item}", taker.seat, piece)


def _exchange(g: State, proposer: Character, partner: Character) -> None:
    g.tell("deal", "{seat} and {other} agree", proposer.seat, partner.seat)
    _hand_over(g, proposer, partner, g.offered)
    _hand_over(g, partner, proposer, g.returned)
    g.offered = g.returned = b""
    mind_hand_limit(g, partner)
    mind_hand_limit(g, proposer)
