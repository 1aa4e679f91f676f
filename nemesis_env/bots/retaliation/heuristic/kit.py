"""What a Character's cards, Items and Gear tokens are worth to them."""

from typing import Final

from mypy_extensions import i64

from nemesis_env.bots.retaliation.heuristic.weights import Weights
from nemesis_env.core.bits import NONE, bit, bitset, count, has, lowest, when
from nemesis_env.retaliation.character import Character
from nemesis_env.retaliation.content.board import either_end, spread
from nemesis_env.retaliation.content.characters import CARD_IDS, FULL_OXYGEN
from nemesis_env.retaliation.content.fates import APPROACHING
from nemesis_env.retaliation.content.gear import GEAR_KINDS
from nemesis_env.retaliation.content.items import ARMOR, EGG, HEAVY, ITEM_IDS, RANGED
from nemesis_env.retaliation.rules.items import free_hands
from nemesis_env.retaliation.rules.supplies import ready_weapons
from nemesis_env.retaliation.state import State


def _cards(ids: str) -> i64:
    return bitset([CARD_IDS.index(id_) for id_ in ids.split()])


REPAIRS: Final[i64] = _cards("repairs fast_repairs")
_DEMOLITION: Final[i64] = _cards("demolition")
_SHIFTS: Final[i64] = _cards(
    "chain_of_command first_in_command fire_at_will stay_calm lets_go officers_channel"
)
_TANKS: Final[i64] = bitset([ITEM_IDS.index("oxygen_tank"), ITEM_IDS.index("heavy_oxygen_tank")])
OXYGEN_A_TOKEN: Final = 3


def needed_cards(g: State, c: Character) -> i64:
    """Those that what lies at hand calls for."""
    doors = g.adjacent(c.room) & either_end(g.closed_doors) != 0
    broken = g.malfunction & spread(bit(c.room), g.links) != 0 or c.kinds & g.broken_items != 0
    return when(doors, _DEMOLITION) | when(doors or broken, REPAIRS)


def card_worth(g: State, w: Weights, card: i64, needed: i64) -> float:
    worth = w.held_card[card] + (w.needed_card if has(needed, card) else 0.0)
    return worth + w.card if has(_SHIFTS, card) and g.lander == APPROACHING else worth


def cheapest_cards(g: State, c: Character, w: Weights, cards: i64, number: i64) -> i64:
    needed = needed_cards(g, c)
    chosen: i64 = 0
    for _ in range(number):
        least: i64 = NONE
        lowest_worth = 0.0
        rest = cards & ~chosen
        while rest:
            worth = card_worth(g, w, lowest(rest), needed)
            if least == NONE or worth < lowest_worth:
                least, lowest_worth = lowest(rest), worth
            rest &= rest - 1
        chosen |= bit(least)
    return chosen


def tokens_held(g: State, c: Character, kind: i64) -> i64:
    return count(c.slots & g.gear.holding(kind))


def token_worth(w: Weights, kind: i64, held: i64) -> float:
    """Of one more."""
    worth = w.token[kind]
    for _ in range(held):
        worth *= w.another[kind]
    return worth


def best_tokens(g: State, c: Character, w: Weights, kinds: i64, number: i64) -> tuple[i64, float]:
    """The kinds among the best filling of so many slots, and its worth."""
    taken: i64 = 0  # Four bits a kind.
    chosen: i64 = 0
    total = 0.0
    for _ in range(when(kinds != 0, number)):
        best: i64 = 0
        most = 0.0
        for kind in range(i64(GEAR_KINDS)):
            worth = token_worth(w, kind, tokens_held(g, c, kind) + (taken >> 4 * kind & 15))
            if has(kinds, kind) and worth > most:
                best, most = kind, worth
        taken += bit(4 * best)
        chosen |= bit(best)
        total += most
    return chosen, total


def oxygen_reserve(g: State, c: Character) -> i64:
    return c.oxygen + OXYGEN_A_TOKEN * (count(c.slots & g.gear.oxygen) + count(c.kinds & _TANKS))


def breath(w: Weights, reserve: i64) -> float:
    """The worth of one Oxygen."""
    return w.breath[min(reserve, FULL_OXYGEN)]


def item_worth(g: State, c: Character, w: Weights, kind: i64) -> float:
    """Of one that is held. A Character's last gun is the last thing that they give up."""
    if has(RANGED, kind) and ready_weapons(g, c) == bit(kind):
        return w.item[kind] + w.mend_weapon[0]
    if kind == EGG:  # It was taken for a reason.
        return w.death
    return w.item[kind] * (w.parry if has(g.broken_items, kind) else 1.0)


def gain_of_item(g: State, c: Character, w: Weights, kind: i64) -> float:
    """Less the worth of what would have to make way for it."""
    rivals = when(has(ARMOR, kind), c.kinds & ARMOR)
    if has(HEAVY, kind) and free_hands(g, c) <= 0:
        rivals = c.kinds & HEAVY
    loss = w.death if rivals else 0.0
    while rivals:
        loss = min(loss, item_worth(g, c, w, lowest(rivals)))
        rivals &= rivals - 1
    return w.item[kind] - loss + (breath(w, oxygen_reserve(g, c)) if has(_TANKS, kind) else 0.0)
