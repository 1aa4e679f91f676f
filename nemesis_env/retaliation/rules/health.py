"""Health, Armor and Serious Wounds (R-HP), and gaining Contamination.

`hurt`, `contaminate` and `TakeWound` are parts of a sentence: see `watch_exertion`.
"""

from mypy_extensions import i64

from nemesis_env.core.agenda import Choice
from nemesis_env.core.bits import appended, below, bit, lowest, without
from nemesis_env.retaliation.actions import HEALTH, ITEM, NO, WOUND
from nemesis_env.retaliation.character import Character
from nemesis_env.retaliation.content.characters import HEAVILY_INJURED, SECTION_SLOTS, SKULL
from nemesis_env.retaliation.content.fates import OF_ATTACK
from nemesis_env.retaliation.content.items import (
    ARMOR,
    BIOHAZARD_ARMOR,
    BULLETPROOF_VEST,
    HEAVY_ARMOR,
)
from nemesis_env.retaliation.content.wounds import ARM, COPIES
from nemesis_env.retaliation.rules.contamination import add_contamination
from nemesis_env.retaliation.rules.death import die
from nemesis_env.retaliation.rules.exertion import watch_exertion
from nemesis_env.retaliation.rules.items import MakeRoom, discard_kind
from nemesis_env.retaliation.state import State


def hurt(g: State, c: Character, health: i64, cause: i64) -> None:
    if c.active and health > 0:
        g.tell("hurt", "{seat} loses {n} Health", c.seat, health)
        _move_marker(g, c, c.damage + health, cause)


def harm(g: State, seats: i64, health: i64, cause: i64) -> None:
    """A whole sentence."""
    watch_exertion(g)
    for c in g.in_turn_order(seats):
        hurt(g, c, health, cause)


def _move_marker(g: State, c: Character, damage: i64, cause: i64) -> None:
    c.damage = min(damage, SKULL)
    if damage >= SKULL:
        die(g, c, cause)
    elif damage >= HEAVILY_INJURED and c.kinds & ARMOR:
        discard_kind(g, c, lowest(c.kinds & ARMOR))


def contaminate(g: State, c: Character, shielded: bool = False) -> None:
    """`shielded`: this same blow found Biohazard Armor, and may have broken it (R-HP-5)."""
    if not c.active or not g.contamination_deck:
        return
    if shielded or c.holds(BIOHAZARD_ARMOR):
        hurt(g, c, 1, OF_ATTACK)  # Otherwise it cannot kill: the Armor would have broken first.
    else:
        add_contamination(g, c)


def set_wounds(c: Character, cards: bytes) -> None:
    c.wounds = cards
    c.ailments = 0
    for card in cards:
        c.ailments |= bit(card // COPIES)


def covered(c: Character) -> i64:
    """The slots of the Health track that lie under Serious Wounds."""
    return SECTION_SLOTS * i64(len(c.wounds))


class TakeWound(Choice):
    """Only an attack gives one. Heavy Armor may turn it into a loss of Health."""

    def offer(self, g: State) -> None:
        c = g.crew[self.seat]
        if c.active:
            g.offer(NO)
            if c.holds(HEAVY_ARMOR):
                g.offer(ITEM + HEAVY_ARMOR)

    def choose(self, g: State, action: i64) -> None:
        c = g.crew[self.seat]
        if action != NO:
            hurt(g, c, 2, OF_ATTACK)
        elif c.holds(BULLETPROOF_VEST):
            discard_kind(g, c, BULLETPROOF_VEST)
        else:
            card = g.wound_deck.draw(g.chance)
            set_wounds(c, appended(c.wounds, card))
            g.tell("wound", "{seat} takes a Serious Wound: {wound}", c.seat, card)
            if c.ailments & ARM:
                g.push(MakeRoom(c.seat))
            _move_marker(g, c, max(c.damage, covered(c)), OF_ATTACK)


class Restore(Choice):
    """Up to `subject` Health (R-HP-2)."""

    def offer(self, g: State) -> None:
        c = g.crew[self.seat]
        g.offer_each(HEALTH, below(min(self.subject, c.damage - covered(c))))

    def choose(self, g: State, action: i64) -> None:
        g.crew[self.seat].damage -= action - HEALTH + 1
        g.tell("restore", "{seat} restores {n} Health", self.seat, action - HEALTH + 1)


class LoseWound(Choice):
    def offer(self, g: State) -> None:
        g.offer_each(WOUND, g.crew[self.seat].ailments)

    def choose(self, g: State, action: i64) -> None:
        c = g.crew[self.seat]
        for card in c.wounds:
            if card // COPIES == action - WOUND:
                set_wounds(c, without(c.wounds, card))
                g.wound_deck.discard(card)
                g.tell("heal", "{seat} is rid of the Serious Wound {wound}", c.seat, card)
                return
