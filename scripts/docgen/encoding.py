"""The page on action ids, decisions, and the bytes of the observation and the state."""

import re
from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from docgen.markdown import code, listed, page, table
from nemesis_env.core.layout import Field
from nemesis_env.games import GAMES
from nemesis_env.lockdown import layout, names
from nemesis_env.lockdown.content import board, intruders, items, tokens
from nemesis_env.lockdown.content.characters import CARD_IDS, DECKS, ROLE_IDS
from nemesis_env.lockdown.content.computer import COMPUTER_IDS
from nemesis_env.lockdown.content.fates import STATUSES
from nemesis_env.lockdown.content.objectives import CONDITIONS, OBJECTIVE_IDS
from nemesis_env.lockdown.content.tiles import TILE_IDS
from nemesis_env.lockdown.content.wounds import WOUNDS
from nemesis_env.lockdown.decisions import DECISIONS
from nemesis_env.lockdown.effects.language import EFFECT_NAMES

_GROUPS = {
    "": "Words that need no group. `no` declines, `done` closes a set, `here` is your own Room and "
    "`eggs` the Eggs as a target",
    "card": "A card in your hand: to play, pay with or discard",
    "item": "An Item or Object: to use, take, give or drop. `_2` and up name further copies at "
    "hand that differ, by Ammo, colour or owner",
    "exit": "An exit of your Room. One with two numbers goes by the lower",
    "room": "A Room by its number",
    "corridor": "A Corridor by the Rooms at its ends",
    "intruder": "An Intruder of one Room; within a species, the most injured first",
    "seat": "A player, counted clockwise from you",
    "wound": "One of your Serious Wounds",
    "deck": "An Item deck",
    "power": "A place that holds a Power token",
    "power_token": "A Power token by its number",
    "css": "A CSS token, in the order they were dealt: 1 is the first to launch",
    "shift": "Which way a CSS token moves",
    "contingency": "A Contingency token by its public position",
    "on_top": "Which of two foreseen cards stays on top, in the order of `foreseen_events` or "
    "`foreseen_attacks`",
    "character": "A Character in the draft",
    "objective": "The Objective to keep",
    "do": "A basic Action, a Room's Action, or one option of a card, Item or Computer card",
}


class Order(NamedTuple):
    """What the bytes of some fields stand for. A shorter field holds only the first values."""

    name: str
    values: Sequence[str]
    fields: str


_ORDERS = [
    Order("Rooms", [names.room_name(room) for room in range(board.ROOMS)],
          "position unexplored fire malfunction item_counters intruders largest_intruder objects "
          "secret.exploration"),
    Order("Corridors", [names.corridor_name(c) for c in range(board.CORRIDORS + 1)],
          "noise closed_doors destroyed_doors"),
    Order("Tiles", TILE_IDS,
          "here_tile tile_rooms tile_nearness tile_trouble secret.tile_rooms secret.tile_nearness"),
    Order("Signed tiles", layout.SIGNED_TILES, "exit_0.to_tile"),
    Order("Exploration symbols", tokens.SYMBOLS[tokens.SILENCE :], "exploration_seen symbol"),
    Order("Time slots", [str(slot) for slot in range(board.START_TIME + 1)], "time"),
    Order("Species", intruders.SPECIES, "bag attacker"),
    Order("Events", [names.event_name(card) for card in range(len(intruders.EVENTS))],
          "events_out foreseen_events event"),
    Order("Attack names", [card.id for card in intruders.ATTACKS], "attacks_out attack_card"),
    Order("Attack cards", [names.attack_name(card) for card in range(len(intruders.BLOOD))],
          "foreseen_attacks"),
    Order("Weaknesses", [card.id for card in intruders.WEAKNESSES], "weaknesses secret.weaknesses"),
    Order("Computer cards", COMPUTER_IDS, "computer"),
    Order("Contingencies", [token.id for token in tokens.CONTINGENCIES],
          "contingencies_ruled_out secret.contingency"),
    Order("Cards", CARD_IDS, "hand picked_cards secret.seat_0.hand"),
    Order("Item kinds", items.ITEM_IDS, "items giving getting secret.seat_0.items"),
    Order("Crafted Items", [item.id for item in items.ITEMS if item.recipe], "crafted_stock"),
    Order("Loaded Items", [items.LABELS[label] for label in layout.LOADED_LABELS], "ammo"),
    Order("Objectives", OBJECTIVE_IDS, "objectives secret.seat_0.objectives"),
    Order("Conditions", CONDITIONS, "unmet"),
    Order("Statuses", STATUSES, "seat_0.status"),
    Order("Characters", ROLE_IDS, "seat_0.character"),
    Order("Wounds", [wound.id for wound in WOUNDS], "seat_0.wounds"),
    Order("Decisions", [name for _, name, _ in DECISIONS], "decision"),
    Order("Effects", EFFECT_NAMES, "effect"),
    Order("Die faces", tokens.FACES, "face"),
]  # fmt: skip
_REPEATED = re.compile(r"(.*(?:seat|exit)_)(\d)\.")


def _span(start: int, size: int) -> str:
    return str(start) if size == 1 else f"{start}-{start + size - 1}"


def _codes(values: Iterable[str]) -> str:
    return listed(map(code, values))


def _actions(action_names: Sequence[str]) -> str:
    rows = []
    start = 0
    for group, run in groupby([name.rpartition(":") for name in action_names], lambda p: p[0]):
        labels = [label for _, _, label in run]
        prefix = code(f"{group}:") if group else ""
        meaning = _GROUPS[group] if group or not start else "See the first row"
        rows.append([_span(start, len(labels)), prefix, _codes(labels), meaning])
        start += len(labels)
    return table(["Ids", "Prefix", "Names, in order", "Meaning"], rows)


def _fields(fields: Sequence[Field]) -> str:
    """One row a field, except that each seat's or exit's block after the first is a single row."""
    order_of = {field: order.name for order in _ORDERS for field in order.fields.split()}
    rows: list[list[object]] = []
    for block, run in groupby(fields, _later_copy):
        if block:
            first, *others = run
            size = first.size + sum(field.size for field in others)
            rows.append([_span(first.start, size), code(f"{block}*"), "", "As the first", ""])
        else:
            rows += [
                [_span(f.start, f.size), code(f.name), f.high, f.meaning, order_of.get(f.name, "")]
                for f in run
            ]
    return table(["Bytes", "Field", "Most", "Meaning", "Order"], rows)


def _later_copy(field: Field) -> str:
    match = _REPEATED.match(field.name)
    return match[0] if match and match[2] != "0" else ""


def _orders(fields: Sequence[Field]) -> str:
    sizes = {field.name: field.size for field in fields}
    rows = []
    for order in _ORDERS:
        longest = max(sizes[field] for field in order.fields.split())
        if longest > len(order.values):
            raise ValueError(f"a field has more bytes than the order {order.name!r} has values")
        rows.append([order.name, _codes(order.values[:longest])])
    return table(["Order", "Values"], rows)


def encoding_page() -> str:
    game = GAMES["lockdown"]
    decks = [[code(id_), _codes(names.card_names(DECKS[i]))] for i, id_ in enumerate(ROLE_IDS)]
    return page(
        "Actions and observations",
        f"Lockdown, encoding version {game.encoding}: {len(game.action_names)} actions, an "
        f"observation of {game.observation.size} `uint8` values and a state of {game.state.size}. "
        "None of these depends on the options or the number of players.",
        "```python\n"
        "import nemesis_env\n\n"
        'game = nemesis_env.new_game("lockdown", seed=1)\n'
        'fields = nemesis_env.observation_slices("lockdown")\n'
        'print(game.observe(0)[fields["bag"]])\n'
        "print([game.action_name(action) for action in game.legal_actions()])\n"
        "```",
        "## Actions",
        "An Action of the game is several small decisions: what to do, which option, each target, "
        "then each card to pay. An id always names the same thing, and the open decision says what "
        "is done with it. The engine takes any decision that has only one option. A set is built "
        "by adding its members in ascending order. `action_names()` lists every name by id.",
        _actions(game.action_names),
        "## Decisions",
        table(
            ["Index", "Decision", "Question"],
            [[i, code(name), question] for i, (_, name, question) in enumerate(DECISIONS)],
        ),
        "## Observation",
        "One seat's knowledge. `seat_0` is your own seat, and the others follow clockwise. "
        "`exit_0` is the exit numbered 1; where two numbers share a corridor, the higher has only "
        "its Noise. "
        f"*Nearness* is {board.LONGEST_WALK + 1} less the moves on foot, whatever the Doors; 0 "
        "means unknown. The fields from `decision` onwards are 0 unless you are deciding. "
        "*Most* is a byte's upper bound, and *Order* names a row of [Orders](#orders).",
        _fields(game.observation.fields),
        "## State",
        "For centralised critics: the deciding seat's observation, then these secrets. Seats are "
        "counted from the deciding one. `state_slices()` gives the ranges by name.",
        _fields(game.state.fields[len(game.observation.fields) :]),
        "## Orders",
        "What each byte of a field stands for. A field shorter than its order holds the first "
        "values. For each other seat, `other_objectives` follows the order of Objectives: from "
        "the first in a competitive game, and from the first `solo_` one in co-op.",
        _orders(game.state.fields),
        "A seat's `discards` follow its Character's deck:",
        table(["Character", "Cards"], decks),
    )
