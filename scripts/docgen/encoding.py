"""The page on action ids, decisions, and the bytes of the observation and the state."""

from docgen.layouts import Order, action_table, codes, field_table, order_table
from docgen.markdown import code, page, table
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


def encoding_page() -> str:
    game = GAMES["lockdown"]
    decks = [[code(id_), codes(names.card_names(DECKS[i]))] for i, id_ in enumerate(ROLE_IDS)]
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
        action_table(game.action_names, _GROUPS),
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
        field_table(game.observation.fields, _ORDERS),
        "## State",
        "For centralised critics: the deciding seat's observation, then these secrets. Seats are "
        "counted from the deciding one. `state_slices()` gives the ranges by name.",
        field_table(game.state.fields[len(game.observation.fields) :], _ORDERS),
        "## Orders",
        "What each byte of a field stands for. A field shorter than its order holds the first "
        "values. For each other seat, `other_objectives` follows the order of Objectives: from "
        "the first in a competitive game, and from the first `solo_` one in co-op.",
        order_table(game.state.fields, _ORDERS),
        "A seat's `discards` follow its Character's deck:",
        table(["Character", "Cards"], decks),
    )
