"""Wounds (L-WOUND), Slime, Larvae and death (L-DEATH). Harm to one who is not active is ignored."""

from mypy_extensions import i64

from nemesis_env.core.bits import bit, count, lowest, members
from nemesis_env.lockdown.character import Character
from nemesis_env.lockdown.content.items import BATTLE_SUIT, FIRST_CORPSE, OBJECTS
from nemesis_env.lockdown.content.wounds import WOUND_COPIES, WOUND_DESIGN
from nemesis_env.lockdown.rules.cards import gain_contamination
from nemesis_env.lockdown.rules.ending import check_who_is_left
from nemesis_env.lockdown.rules.facility import open_gate
from nemesis_env.lockdown.rules.items import drop, is_kind, lay_object, mind_hand_limit
from nemesis_env.lockdown.rules.knowledge import return_tokens_to_pool
from nemesis_env.lockdown.rules.victory import record_death
from nemesis_env.lockdown.state import State


def light_wound(g: State, c: Character, cause: i64) -> None:
    if not c.active:
        return
    g.tell("light_wound", "{seat} takes a Light Wound ({cause})", c.seat, cause)
    if count(c.wounds) == 3:
        die(g, c, cause)
    elif c.light_wounds == 2:
        c.light_wounds = 0
        serious_wound(g, c, cause)
    else:
        c.light_wounds += 1


def serious_wound(g: State, c: Character, cause: i64) -> None:
    if not c.active:
        return
    if count(c.wounds) == 3:
        g.tell("fatal_wound", "{seat} takes a fourth Serious Wound", c.seat)
        die(g, c, cause)
        return
    card = g.wound_deck.draw(g.chance)
    c.wounds |= bit(card)
    g.tell("serious_wound", "{seat} takes a Serious Wound: {wound} ({cause})", c.seat, card, cause)
    mind_hand_limit(g, c)


def wound_designs(cards: i64) -> i64:
    designs: i64 = 0
    while cards:
        designs |= bit(WOUND_DESIGN[lowest(cards)])
        cards &= cards - 1
    return designs


def dress(g: State, c: Character, cards: i64) -> None:
    c.dressed |= cards
    for card in members(cards):
        g.tell("dress", "{seat} dresses {wound}", c.seat, card)


def heal(g: State, c: Character, design: i64) -> None:
    card = lowest(c.dressed & WOUND_COPIES[design])
    c.wounds &= ~bit(card)
    c.dressed &= ~bit(card)
    g.wound_deck.discard(card)
    g.tell("heal", "{seat} heals {wound}", c.seat, card)


def gain_slime(g: State, c: Character) -> None:
    if c.active and not c.slime:
        c.slime = True
        g.tell("slime", "{seat} is Slimed", c.seat)


def lose_slime(g: State, c: Character) -> None:
    if c.slime:
        c.slime = False
        g.tell("slime_off", "{seat} loses their Slime", c.seat)


def reeks(c: Character) -> bool:
    """Does Slime turn this Character's Silence into Danger?"""
    return c.slime and not c.kinds & BATTLE_SUIT


def gain_larva(g: State, c: Character) -> None:
    if not c.larva:
        c.larva = True
        g.tell("larva", "{seat} now carries a Larva", c.seat)


def lose_larva(g: State, c: Character) -> None:
    if c.larva:
        c.larva = False
        g.tell("larva_off", "{seat} is rid of their Larva", c.seat)


def contaminate(g: State, c: Character) -> None:
    if c.active:
        gain_contamination(g, c)


def infest(g: State, c: Character) -> None:
    """L-ATK-3."""
    if c.active:
        gain_larva(g, c)
        gain_contamination(g, c)


def die(g: State, c: Character, cause: i64) -> None:
    if c.active:
        lay_down(g, c, cause)
        check_who_is_left(g)


def lay_down(g: State, c: Character, cause: i64) -> None:
    """L-DEATH-1, short of its last step. Their Items and cards stay with them, out of play."""
    record_death(g, c, cause)
    lay_object(g, FIRST_CORPSE + c.seat, c.room)
    for piece in c.items:
        if is_kind(piece, OBJECTS):
            drop(g, c, piece)
    return_tokens_to_pool(g, c)
    c.larva = False
    c.chased_by = 0
    if not g.coop:  # There they are kept for a revival (L-COOP-5).
        g.wound_deck.discards |= c.wounds
        c.wounds = c.dressed = 0
    open_gate(g)
