"""Which cards to part with."""

from typing import Final

from mypy_extensions import i64

from nemesis_env.bots.lockdown.heuristic.weights import Weights
from nemesis_env.core.bits import NONE, bit, has, lowest
from nemesis_env.lockdown.content.characters import ACTION_CARDS, CARD_IDS, copies_of, labels_of
from nemesis_env.lockdown.content.items import kinds


def cards(*ids: str) -> i64:
    return sum([copies_of(CARD_IDS.index(id_)) for id_ in ids])


DEMOLITION: Final[i64] = cards("demolition")
EMERGENCY_KEY: Final[i64] = cards("emergency_key")
INTERRUPTION_CARD: Final[i64] = cards("interruption")
RESTS: Final[i64] = cards("rest", "rushed_analysis")
REPAIRS: Final[i64] = cards(
    "repairs", "basic_repairs", "it_works_for_me", "clean_up", "it_should_work"
)
DOOR_TOOLS: Final[i64] = kinds("toolbelt", "weapon_battery")


def cheapest_cards(w: Weights, hand: i64, needed: i64, number: i64) -> i64:
    """The Action cards that would be missed least."""
    chosen: i64 = 0
    for _ in range(number):
        least: i64 = NONE
        lowest_worth = 0.0
        rest = hand & ACTION_CARDS & ~chosen
        while rest:
            card = lowest(rest)
            rest &= rest - 1
            worth = w.card[lowest(labels_of(bit(card)))]
            if has(needed, card):
                worth += w.needed_card
            if least == NONE or worth < lowest_worth:
                least, lowest_worth = card, worth
        chosen |= bit(least)
    return chosen
