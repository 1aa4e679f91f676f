"""Contamination cards, scans, Larvae and Eclosion (R-CONT)."""

from mypy_extensions import i64

from nemesis_env.core.bits import bit, count
from nemesis_env.core.deck import PUBLIC
from nemesis_env.retaliation.character import Character
from nemesis_env.retaliation.content.characters import CONTAMINATION, INFECTED
from nemesis_env.retaliation.content.streams import BLIND_STREAM, CONTAMINATION_STREAM
from nemesis_env.retaliation.rules.cards import discard, draw, gather, leave_hand
from nemesis_env.retaliation.state import State


def blind_pick(g: State, c: Character, number: i64) -> i64:
    """So many of the hand's Contamination cards, which cannot be told apart."""
    held = c.hand & CONTAMINATION
    return held if number == count(held) else g.chance.draw_several(BLIND_STREAM, held, number)


def add_contamination(g: State, c: Character) -> None:
    if g.contamination_deck:
        card = bit(g.chance.draw(CONTAMINATION_STREAM, g.contamination_deck))
        g.contamination_deck &= ~card
        c.discards |= card
        g.tell("contamination", "{seat} gains a Contamination card", c.seat)


def gain_larva(g: State, c: Character) -> None:
    if not c.larva:
        c.larva = True
        g.tell("larva", "{seat} now carries a Larva", c.seat)


def _remove(c: Character, cards: i64, infected: i64, clean: i64) -> None:
    """The cards leave the game. At most so many of them were of each sort."""
    leave_hand(c, cards)
    c.deck &= ~cards
    c.discards &= ~cards
    c.known_infected = max(c.known_infected - infected, 0)
    c.seen_infected = max(c.seen_infected - infected, 0)
    c.known_clean = max(c.known_clean - clean, 0)
    c.seen_clean = max(c.seen_clean - clean, 0)


def remove_unscanned(g: State, c: Character, cards: i64) -> None:
    cards &= CONTAMINATION
    if cards:
        _remove(c, cards, count(cards), count(cards))
        g.tell("remove_contamination", "{seat} is rid of {n} Contamination", c.seat, count(cards))


def remove_scanned(g: State, c: Character, cards: i64) -> None:
    infected = count(cards & INFECTED)
    clean = count(cards) - infected
    _remove(c, cards, infected, clean)
    g.infected_gone += infected
    g.clean_gone += clean


def scan(g: State, c: Character, cards: i64, openly: bool) -> None:
    """What follows a scan either shows everyone the count, or just whether any was Infected."""
    infected = count(cards & INFECTED)
    clean = count(cards) - infected
    c.seen_infected = max(c.seen_infected, infected)
    c.seen_clean = max(c.seen_clean, clean)
    c.known_infected = max(c.known_infected, infected if openly else min(infected, 1))
    if openly or not infected:
        c.known_clean = max(c.known_clean, clean)
    template = "{seat} scans {total} Contamination: {n} Infected"
    g.whisper(PUBLIC if openly else bit(c.seat), "scan", template, c.seat, count(cards), infected)


def infection(g: State, c: Character, resting: bool) -> None:
    """R-CONT-2."""
    cards = c.hand & CONTAMINATION
    if not cards:
        return
    scan(g, c, cards, resting)
    if cards & INFECTED:
        gain_larva(g, c)
    if resting:
        remove_scanned(g, c, cards & ~INFECTED)
    discard(g, c, c.hand & CONTAMINATION)


def ecloses(g: State, c: Character) -> bool:
    """R-CONT-4, from a fresh shuffle of all their cards: does the Larva kill them?"""
    gather(c)
    g.tell("eclosion", "{seat} faces Eclosion", c.seat)
    draw(g, c, 4)
    fatal = c.hand & CONTAMINATION != 0
    discard(g, c, c.hand)
    return fatal
