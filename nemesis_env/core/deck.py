"""A draw deck and its discard pile."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from nemesis_env.core.bits import NONE, appended, bit, count, has, put
from nemesis_env.core.chance import Chance

PUBLIC: Final = 255  # As a set of viewers: seen by the whole table, not just by each seat in turn.


@final
@mypyc_attr(acyclic=True)
class Deck:
    """A shuffled `pile`, sampled at each draw, between the few cards whose place is fixed."""

    def __init__(self, stream: i64 = 0, pile: i64 = 0) -> None:
        self.stream = stream
        self.pile = pile
        self.discards: i64 = 0
        self.top: i64 = NONE
        self.under = b""  # In the order they will be drawn.
        self.under_viewers = b""
        self.peeked: i64 = 0  # Cards that `peeker` has lifted off to look at.
        self.peeker: i64 = NONE  # Also the one seat that knows `top`.

    def copy(self) -> "Deck":
        twin = Deck(self.stream, self.pile)
        twin.discards = self.discards
        twin.top = self.top
        twin.under = self.under
        twin.under_viewers = self.under_viewers
        twin.peeked = self.peeked
        twin.peeker = self.peeker
        return twin

    def size(self) -> i64:
        return count(self.pile) + len(self.under) + (1 if self.top != NONE else 0)

    def draw(self, chance: Chance) -> i64:
        """The top card, after shuffling the discards if need be; NONE if there is no card."""
        card = self.top
        if card != NONE:
            self.top = NONE
            return card
        if not self.pile:
            if self.under:
                card = self.under[0]
                self.under = self.under[1:]
                self.under_viewers = self.under_viewers[1:]
                return card
            self.reshuffle()
            if not self.pile:
                return NONE
        card = chance.draw(self.stream, self.pile)
        self.pile &= ~bit(card)
        return card

    def discard(self, card: i64) -> None:
        self.discards |= bit(card)

    def put_under(self, card: i64, viewers: i64) -> None:
        self.under = appended(self.under, card)
        self.under_viewers = appended(self.under_viewers, viewers)

    def take_under(self, card: i64) -> None:
        depth = self.under.index(card)
        self.under = self.under[:depth] + self.under[depth + 1 :]
        self.under_viewers = self.under_viewers[:depth] + self.under_viewers[depth + 1 :]

    def peek(self, chance: Chance, seat: i64, number: i64) -> None:
        for _nth in range(number):
            card = self.draw(chance)
            if card != NONE:
                self.peeked |= bit(card)
        self.peeker = seat

    def foreseen(self, seat: i64) -> i64:
        """The cards that the seat is looking at, or knows to be on top."""
        if seat != self.peeker:
            return 0
        return self.peeked if self.top == NONE else bit(self.top)

    def reshuffle(self) -> None:
        """Shuffle the deck and its discards together."""
        self.pile |= self.discards
        for card in self.under:
            self.pile |= bit(card)
        if self.top != NONE:
            self.pile |= bit(self.top)
        self.discards = 0
        self.top = NONE
        self.under = self.under_viewers = b""

    def unseen(self, seat: i64) -> i64:
        """The cards of the deck whose place the seat does not know."""
        cards = self.pile
        for depth in range(len(self.under)):
            if not has(self.under_viewers[depth], seat):
                cards |= bit(self.under[depth])
        if seat != self.peeker:
            cards |= self.peeked
            if self.top != NONE:
                cards |= bit(self.top)
        return cards

    def redraw(self, chance: Chance, seat: i64, cards: i64) -> None:
        """Fill the places that the seat cannot see from `cards`; the rest become the pile."""
        for depth in range(len(self.under)):
            viewers: i64 = self.under_viewers[depth]
            if not has(viewers, seat):
                card = chance.draw(self.stream, cards)
                cards &= ~bit(card)
                self.under = put(self.under, depth, card)
            if viewers != PUBLIC:  # Who else saw the card may itself be a secret.
                self.under_viewers = put(self.under_viewers, depth, viewers & bit(seat))
        if seat != self.peeker:
            self.peeked = chance.draw_several(self.stream, cards, count(self.peeked))
            cards &= ~self.peeked
            if self.top != NONE:
                self.top = chance.draw(self.stream, cards)
                cards &= ~bit(self.top)
        self.pile = cards
