"""Lockdown's environment page."""

from docgen import environment
from docgen.layouts import Order, action_table, codes, field_table, order_table
from docgen.markdown import code, page, table
from nemesis_env.games import GAMES
from nemesis_env.lockdown import layout, names, progress
from nemesis_env.lockdown.content import board, intruders, items, tokens
from nemesis_env.lockdown.content.characters import CARD_IDS, DECKS, ROLE_IDS
from nemesis_env.lockdown.content.computer import COMPUTER_IDS
from nemesis_env.lockdown.content.fates import CAUSES, STATUSES, WAYS_OUT
from nemesis_env.lockdown.content.objectives import CONDITIONS, OBJECTIVE_IDS
from nemesis_env.lockdown.content.rule_sets import RULE_SETS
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

_TERMS = [
    ["Signal sent", progress.SIGNAL_SENT, "Always"],
    ["Each level of Knowledge, up to 5", progress.PER_KNOWLEDGE, "Always"],
    ["Knowledge of 5 or more", progress.KNOWS_ENOUGH, "Always"],
    ["Each unmet condition of the nearer Objective", progress.PER_UNMET_CONDITION, "Always"],
    ["A Larva", progress.LARVA, "Inside or safe"],
    ["Each Contamination card, up to 3", progress.PER_CONTAMINATION, "Inside or safe"],
    ["Each Light Wound; a Serious one is three", progress.PER_LIGHT_WOUND, "Inside"],
    ["Each move to the Isolation Room, or to the Exit Room if it is nearer and can be left from",
     progress.PER_MOVE_FROM_A_WAY_OUT, "Inside"],
    ["Died inside", progress.DIED_INSIDE, ""],
    ["Reached safety", progress.REACHED_SAFETY, ""],
    ["Survived the Victory Check", progress.SURVIVED, ""],
    ["Forfeited", progress.FORFEITED, "In place of every other term"],
]  # fmt: skip

_VIEW = [
    ("rooms", "The board. Room *n* is `rooms[n - 1]`"),
    ("css_tokens contingency_tokens", "The tokens, with the faces that you have seen"),
    ("possible_contingencies", "Those that could be the Active one"),
]


def environment_page() -> str:
    game = GAMES["lockdown"]
    decks = [[code(id_), codes(names.card_names(DECKS[i]))] for i, id_ in enumerate(ROLE_IDS)]
    return page(
        "Nemesis: Lockdown",
        environment.summary("lockdown"),
        "Characters wake in a base on Mars that Intruders have overrun. Each must get to safety "
        "before time runs out, outlive the final checks and meet a secret Objective. The "
        "[rules](rules/README.md) have their own pages.",
        "```python\n"
        "import nemesis_env\n\n"
        'game = nemesis_env.new_game("lockdown", seed=1)\n'
        'fields = nemesis_env.observation_slices("lockdown")\n'
        'print(game.observe(0)[fields["bag"]])\n'
        "print([game.action_name(action) for action in game.legal_actions()])\n"
        "```",
        *environment.options(
            [
                [
                    "`rules`",
                    codes(f'"{name}"' for name in RULE_SETS),
                    "Which of [the two rule sets](rules/lockdown/rule-sets.md) is played",
                ]
            ]
        ),
        *environment.rewards(_TERMS),
        *environment.fates(
            STATUSES, WAYS_OUT.values(), CAUSES, ["objective_failed", "beaten_to_safety"]
        ),
        "## Actions",
        "An Action of the game is several [small decisions](environments.md#decisions): what to "
        "do, which option, each target, then each card to pay.",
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
        "The deciding seat's observation, then these secrets. Seats are counted from that one.",
        field_table(game.state.fields[len(game.observation.fields) :], _ORDERS),
        "## Orders",
        "What each byte of a field stands for. A field shorter than its order holds the first "
        "values. For each other seat, `other_objectives` follows the order of Objectives: from "
        "the first in a competitive game, and from the first `solo_` one in co-op.",
        order_table(game.state.fields, _ORDERS),
        "A seat's `discards` follow its Character's deck:",
        table(["Character", "Cards"], decks),
        *environment.view(_VIEW),
    )
