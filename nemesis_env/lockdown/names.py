"""How the log and the view write the engine's numbers."""

from collections.abc import Callable
from typing import Final

from nemesis_env.core.bits import members
from nemesis_env.core.text import each, listed
from nemesis_env.lockdown.actions import ACTIONS
from nemesis_env.lockdown.content import board, intruders, items, tokens
from nemesis_env.lockdown.content.characters import CARD_IDS, ROLE_IDS, labels_of
from nemesis_env.lockdown.content.computer import COMPUTER_IDS
from nemesis_env.lockdown.content.fates import CAUSES
from nemesis_env.lockdown.content.objectives import OBJECTIVE_IDS
from nemesis_env.lockdown.content.tiles import TILE_IDS
from nemesis_env.lockdown.content.wounds import WOUND_DESIGN, WOUNDS


def room_name(room: int) -> str:
    return board.ROOM_NAMES[room]


def corridor_name(corridor: int) -> str:
    return "technical" if corridor == board.TECHNICAL else board.CORRIDOR_NAMES[corridor]


def card_names(cards: int) -> tuple[str, ...]:
    return tuple([CARD_IDS[members(labels_of(1 << card))[0]] for card in members(cards)])


def item_name(piece: int) -> str:
    return items.ITEM_IDS[items.KIND_OF[piece]]


def wound_name(card: int) -> str:
    return WOUNDS[WOUND_DESIGN[card]].id


def attack_name(card: int) -> str:
    blood = intruders.BLOOD[card] or "retreat"
    return f"{intruders.ATTACKS[intruders.ATTACK_DESIGN[card]].id} [{blood}]"


def event_name(card: int) -> str:
    event = intruders.EVENTS[card]
    movers = "".join([intruders.SPECIES[s][0].upper() for s in members(event.movers)])[::-1]
    return f"{event.id} [{movers} {','.join(map(str, event.numbers))}]"


def token_name(token: int) -> str:
    face = intruders.TOKENS[token]
    species = intruders.SPECIES[face.species]
    return species if face.species == intruders.BLANK else f"{species} {face.light}/{face.dark}"


def exploration_name(token: int) -> str:
    return f"{tokens.SYMBOLS[tokens.EXPLORATION_SYMBOL[token]]} {tokens.EXPLORATION_ITEMS[token]}"


def css_name(face: int) -> str:
    return tokens.CSS_TOKENS[tokens.CSS_DESIGN[face]].id


def contingency_name(face: int) -> str:
    return tokens.CONTINGENCIES[tokens.CONTINGENCY_DESIGN[face]].id


# By the field of a log template that they fill. Seats are named by the state.
NAMERS: Final[dict[str, Callable[[int], str]]] = {
    "n": str,
    "total": str,
    "room": room_name,
    "origin": room_name,
    "corridor": corridor_name,
    "corridors": each(corridor_name),
    "tile": TILE_IDS.__getitem__,
    "exploration": exploration_name,
    "symbol": tokens.SYMBOLS.__getitem__,
    "face": tokens.FACES.__getitem__,
    "cards": lambda cards: listed(card_names(cards)),
    "item": item_name,
    "colour": items.COLOURS.__getitem__,
    "wound": wound_name,
    "species": intruders.SPECIES.__getitem__,
    "token": token_name,
    "attack": attack_name,
    "attacks": each(attack_name),
    "event": event_name,
    "events": each(event_name),
    "weakness": lambda card: intruders.WEAKNESSES[card].id,
    "computer": COMPUTER_IDS.__getitem__,
    "css": css_name,
    "contingency": contingency_name,
    "place": lambda place: board.POWER_PLACES[place],
    "places": each(lambda place: board.POWER_PLACES[place]),
    "character": ROLE_IDS.__getitem__,
    "characters": each(ROLE_IDS.__getitem__),
    "objectives": each(OBJECTIVE_IDS.__getitem__),
    "cause": CAUSES.__getitem__,
    "action": lambda action: ACTIONS.names[action].partition(":")[2],
}
