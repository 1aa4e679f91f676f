"""How the log and the view write the engine's numbers."""

from collections.abc import Callable
from typing import Final

from nemesis_env.core.bits import members
from nemesis_env.core.text import each, listed
from nemesis_env.retaliation.actions import ACTIONS
from nemesis_env.retaliation.content.board import CORRIDOR_NAMES, ROOM_NAMES, SECTIONS
from nemesis_env.retaliation.content.characters import CARD_IDS, FIRST_CONTAMINATION, ROLE_IDS
from nemesis_env.retaliation.content.dice import NOISE_FACES, SHOOT_FACES
from nemesis_env.retaliation.content.events import EVENT_IDS
from nemesis_env.retaliation.content.exertion import EXERTION_IDS
from nemesis_env.retaliation.content.exploration import EXPLORATION_IDS
from nemesis_env.retaliation.content.fates import CAUSES, WAYS_OUT
from nemesis_env.retaliation.content.gear import HOLDERS, TOKENS
from nemesis_env.retaliation.content.intruders import (
    ATTACK_DESIGN,
    ATTACK_IDS,
    ATTACKS,
    QUEEN_CARD_IDS,
    QUEEN_CARDS,
    SPECIES,
)
from nemesis_env.retaliation.content.items import COLOURS, ITEM_IDS, KIND_OF
from nemesis_env.retaliation.content.objectives import (
    COOP_TASK_IDS,
    MISSION_TASK_IDS,
    OBJECTIVE_DESIGN,
    OBJECTIVE_IDS,
)
from nemesis_env.retaliation.content.robots import ROBOT_IDS
from nemesis_env.retaliation.content.rooms import TILE_IDS
from nemesis_env.retaliation.content.wounds import COPIES, WOUND_IDS

SPACE_NAMES: Final = ROOM_NAMES + CORRIDOR_NAMES
DECK_NAMES: Final = [*COLOURS, "support"]


def card_names(cards: int) -> tuple[str, ...]:
    return tuple([CARD_IDS[min(card, FIRST_CONTAMINATION)] for card in members(cards)])


def _cards(cards: int) -> str:
    return listed(card_names(cards))


def item_name(piece: int) -> str:
    return ITEM_IDS[KIND_OF[piece]]


def wound_name(card: int) -> str:
    return WOUND_IDS[card // COPIES]


def attack_name(card: int) -> str:
    return f"{ATTACK_IDS[ATTACK_DESIGN[card]]} {ATTACKS[ATTACK_DESIGN[card]].name}"


def queen_card_name(card: int) -> str:
    return f"{QUEEN_CARD_IDS[card]} {QUEEN_CARDS[card][1]}"


def objective_name(card: int) -> str:
    return OBJECTIVE_IDS[OBJECTIVE_DESIGN[card]]


def _action(action: int) -> str:
    return ACTIONS.names[action].rpartition(":")[2]


def _activity(active: int) -> str:
    return "active" if active else "inactive"


# By the field of a log template that they fill. Seats are named by the state.
NAMERS: Final[dict[str, Callable[[int], str]]] = {
    "n": str,
    "total": str,
    "action": _action,
    "activity": _activity,
    "attack": attack_name,
    "cards": _cards,
    "cause": CAUSES.__getitem__,
    "character": ROLE_IDS.__getitem__,
    "characters": each(ROLE_IDS.__getitem__),
    "corridor": CORRIDOR_NAMES.__getitem__,
    "deck": DECK_NAMES.__getitem__,
    "event": EVENT_IDS.__getitem__,
    "exertion": EXERTION_IDS.__getitem__,
    "returned": EXERTION_IDS.__getitem__,
    "exploration": EXPLORATION_IDS.__getitem__,
    "face": SHOOT_FACES.__getitem__,
    "holder": HOLDERS.__getitem__,
    "item": item_name,
    "items": each(ITEM_IDS.__getitem__),
    "mission": MISSION_TASK_IDS.__getitem__,
    "noise": NOISE_FACES.__getitem__,
    "objectives": each(objective_name),
    "origin": SPACE_NAMES.__getitem__,
    "queen_card": queen_card_name,
    "robot": ROBOT_IDS.__getitem__,
    "room": ROOM_NAMES.__getitem__,
    "section": SECTIONS.__getitem__,
    "space": SPACE_NAMES.__getitem__,
    "species": SPECIES.__getitem__,
    "tasks": each(COOP_TASK_IDS.__getitem__),
    "tile": TILE_IDS.__getitem__,
    "token": TOKENS.__getitem__,
    "way": WAYS_OUT.__getitem__,
    "wound": wound_name,
}
