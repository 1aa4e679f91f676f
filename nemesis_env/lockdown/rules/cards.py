"""A Character's own cards: drawing, discarding, and Contamination (L-CONT)."""

from mypy_extensions import i64

from nemesis_env.core.agenda import Choice
from nemesis_env.core.bits import NONE, below, bit, count, highest, lowest, members
from nemesis_env.core.deck import PUBLIC
from nemesis_env.lockdown.actions import CARD, DONE
from nemesis_env.lockdown.character import Character
from nemesis_env.lockdown.content.characters import (
    ACTION_CARDS,
    CLEAN,
    CONTAMINATION,
    CONTAMINATION_LABEL,
    FIRST_CONTAMINATION,
    INFECTED,
    SEARCHES,
    copies_of,
    labels_of,
)
from nemesis_env.lockdown.content.tokens import ACTION_STREAM, BLIND_STREAM
from nemesis_env.lockdown.state import State


def take_from_deck(g: State, c: Character, number: i64) -> i64:
    """Lift cards off the Character's deck, shuffling the discards when it runs out (L-ROUND-2)."""
    return c.lift(g, ACTION_STREAM + c.seat, number, ACTION_CARDS)


def draw(g: State, c: Character, number: i64) -> i64:
    drawn = take_from_deck(g, c, number)
    c.take_into_hand(g, drawn)
    return drawn


def _leave_hand(c: Character, cards: i64) -> None:
    c.hand &= ~cards
    # Nobody can tell which of the two Searches went.
    alike = SEARCHES if cards & SEARCHES and c.exposed & SEARCHES != SEARCHES else 0
    c.exposed &= ~(cards | alike)
    if cards & CONTAMINATION:
        gone = count(cards & CONTAMINATION)
        c.infected_in_hand = max(c.infected_in_hand - gone, 0)
        c.clean_in_hand = max(c.clean_in_hand - gone, 0)


def pay(c: Character, cards: i64) -> None:
    _leave_hand(c, cards)
    c.discards |= cards


def discard(g: State, c: Character, cards: i64) -> None:
    pay(c, cards)
    if cards:
        g.tell("discard", "{seat} discards {cards}", c.seat, cards)


def card_in_hand(c: Character, label: i64) -> i64:
    """One Action card of the hand with this label, as a set."""
    return bit(lowest(c.hand & copies_of(label)))


def play_reaction(g: State, c: Character, label: i64) -> None:
    card = card_in_hand(c, label)
    pay(c, card)
    g.tell("reaction", "{seat} plays {cards}", c.seat, card)


def blind_contamination(g: State, c: Character, number: i64) -> i64:
    """Contamination cards from the hand, picked at random since they all look alike."""
    held = c.hand & CONTAMINATION
    if number >= count(held):
        return held
    return g.chance.draw_several(BLIND_STREAM, held, number)


def shuffle_all(g: State, c: Character) -> None:
    c.deck = c.cards
    c.discards = 0
    _leave_hand(c, c.hand)
    g.tell("reshuffle", "{seat} shuffles all their cards into a new deck", c.seat)


def gain_contamination(g: State, c: Character) -> i64:
    """L-CONT-1. Returns the card as a set, which is empty if the deck was."""
    card = g.contamination_deck.draw(g.chance)
    if card == NONE:
        return 0
    c.discards |= bit(FIRST_CONTAMINATION + card)
    g.tell("contamination", "{seat} gains a Contamination card", c.seat)
    return bit(FIRST_CONTAMINATION + card)


def scan(g: State, c: Character, cards: i64) -> i64:
    """Scan the Contamination cards among these, and return them. The counts are public."""
    in_hand = not cards & ~c.hand  # Asked of all the cards: where the Contamination lies is secret.
    cards &= CONTAMINATION
    if cards:
        c.known_infected = max(c.known_infected, count(cards & INFECTED))
        c.known_clean = max(c.known_clean, count(cards & CLEAN))
        if in_hand:
            c.infected_in_hand = max(c.infected_in_hand, count(cards & INFECTED))
            c.clean_in_hand = max(c.clean_in_hand, count(cards & CLEAN))
        template = "{seat} scans {total} Contamination: {n} Infected"
        g.tell("scan", template, c.seat, count(cards), count(cards & INFECTED))
    return cards


def remove_contamination(g: State, c: Character, cards: i64) -> None:
    """Put scanned cards under the Contamination deck (L-CONT-3)."""
    if not cards:
        return
    infected = count(cards & INFECTED)
    clean = count(cards & CLEAN)
    c.known_infected = max(c.known_infected - infected, 0)
    c.known_clean = max(c.known_clean - clean, 0)
    c.infected_in_hand = max(c.infected_in_hand - infected, 0)
    c.clean_in_hand = max(c.clean_in_hand - clean, 0)
    c.hand &= ~cards
    c.deck &= ~cards
    c.discards &= ~cards
    for card in members(cards >> FIRST_CONTAMINATION):
        g.contamination_deck.put_under(card, PUBLIC)
    g.tell("remove_contamination", "{seat} removes {n} Contamination", c.seat, count(cards))


def pickable(g: State, cards: i64) -> i64:
    """The Action cards that may still join the set being picked: it is built in ascending order."""
    if g.picked_contamination:
        return 0
    cards &= ACTION_CARDS
    return cards & ~below(highest(g.picked_cards) + 1) if g.picked_cards else cards


def pick(g: State, cards: i64, label: i64) -> None:
    if label == CONTAMINATION_LABEL:
        g.picked_contamination += 1
    else:
        g.picked_cards |= bit(lowest(pickable(g, cards) & copies_of(label)))


def take_picked(g: State, c: Character) -> i64:
    cards = g.picked_cards | blind_contamination(g, c, g.picked_contamination)
    g.picked_cards = g.picked_contamination = 0
    return cards


class DiscardAny(Choice):
    """Pick any cards of the hand, one at a time, then discard them together."""

    def offer(self, g: State) -> None:
        hand = g.crew[self.seat].hand
        g.offer(DONE)
        g.offer_each(CARD, labels_of(pickable(g, hand)))
        if count(hand & CONTAMINATION) > g.picked_contamination:
            g.offer(CARD + CONTAMINATION_LABEL)

    def choose(self, g: State, action: i64) -> None:
        c = g.crew[self.seat]
        if action == DONE:
            self.finish(g, c, take_picked(g, c))
        else:
            pick(g, c.hand, action - CARD)
            g.push(self)

    def finish(self, g: State, c: Character, picked: i64) -> None:
        raise NotImplementedError


class DiscardOne(Choice):
    """Discard one Action card, if there is one."""

    def offer(self, g: State) -> None:
        g.offer_each(CARD, labels_of(g.crew[self.seat].hand & ACTION_CARDS))

    def choose(self, g: State, action: i64) -> None:
        c = g.crew[self.seat]
        discard(g, c, card_in_hand(c, action - CARD))
