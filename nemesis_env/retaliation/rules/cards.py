"""A Character's own cards: drawing, paying, playing and discarding."""

from mypy_extensions import i64

from nemesis_env.core.bits import below, bit, count, highest
from nemesis_env.retaliation.character import Character
from nemesis_env.retaliation.content.characters import ACTION_CARDS, CONTAMINATION
from nemesis_env.retaliation.content.streams import ACTION_STREAM
from nemesis_env.retaliation.state import State


def draw(g: State, c: Character, number: i64) -> None:
    if c.discards and number > count(c.deck):  # The new deck will be the discards, which are open.
        c.exposed_contamination = count((c.hand | c.deck) & CONTAMINATION)
    c.take_into_hand(g, c.lift(g, ACTION_STREAM + c.seat, number, ACTION_CARDS))


def can_draw(c: Character) -> bool:
    return c.deck | c.discards != 0


def leave_hand(c: Character, cards: i64) -> None:
    gone = count(c.hand & cards & CONTAMINATION)
    c.exposed_contamination = max(c.exposed_contamination - gone, 0)
    c.hand &= ~cards
    c.exposed &= ~cards


def still_pickable(cards: i64, picked: i64) -> i64:
    """The Action cards that may still join a set, which is built in ascending order."""
    return cards & ACTION_CARDS & ~below(highest(picked) + 1) if picked else cards & ACTION_CARDS


def pay(c: Character, cards: i64) -> None:
    leave_hand(c, cards)
    c.discards |= cards


def discard(g: State, c: Character, cards: i64) -> None:
    if cards:
        pay(c, cards)
        g.tell("discard", "{seat} discards {cards}", c.seat, cards)


def lay_on_table(c: Character, card: i64) -> None:
    """It stays out of any shuffle until it has been resolved (R-ROUND-8)."""
    leave_hand(c, bit(card))
    c.playing |= bit(card)


def clear_table(c: Character) -> None:
    c.discards |= c.playing
    c.playing = 0


def react(g: State, c: Character, card: i64) -> None:
    pay(c, bit(card))
    g.tell("reaction", "{seat} reacts with {cards}", c.seat, bit(card))


def gather(c: Character) -> None:
    """Shuffle hand, deck and discards into one deck."""
    c.deck = c.cards
    c.hand = c.discards = c.exposed = c.exposed_contamination = 0
