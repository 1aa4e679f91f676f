"""The action table and observation of Retaliation."""

from docgen.layouts import Order, action_table, codes, field_table, order_table
from docgen.markdown import code, page, table
from nemesis_env.games import GAMES
from nemesis_env.retaliation import layout, progress
from nemesis_env.retaliation.content import characters, intruders, objectives
from nemesis_env.retaliation.content.events import EVENT_IDS
from nemesis_env.retaliation.content.exploration import EXPLORATION_IDS
from nemesis_env.retaliation.content.fates import STATUSES
from nemesis_env.retaliation.content.gear import TOKENS
from nemesis_env.retaliation.content.robots import ROBOT_IDS
from nemesis_env.retaliation.content.rooms import TILE_IDS
from nemesis_env.retaliation.decisions import DECISIONS
from nemesis_env.retaliation.effects.catalogue import EFFECT_NAMES
from nemesis_env.retaliation.names import card_names

_GROUPS = {
    "": "Words that need no group. `no` declines and `done` closes a set. `belt` and `robot` hold "
    "Gear, `here` is the Room to repair, and `backpack` asks for a Backpack Item in a Trade",
    "card": "A card in your hand: to play, pay with or discard",
    "item": "An Item: to use, keep, give, repair or throw away, or to put a token on",
    "exertion": "An Exertion card: to keep or to use",
    "exit": "A Corridor by its direction: from your Room, the Robot's, or that of whom you order",
    "room": "A Room by its [slot](rules/retaliation/cards/board.md#map)",
    "corridor": "A Corridor by its two slots",
    "door": "An end of a Corridor. From afar, `near` is the first slot of its name",
    "section": "A Section",
    "intruder": "An Intruder of one space, by species and Hits",
    "seat": "A player, counted clockwise from you",
    "gear": "A kind of Gear token to take",
    "token": "A Gear token by where it lies. A weapon's half token goes before a full one",
    "wound": "One of your Serious Wounds",
    "health": "How much Health to restore",
    "deck": "An Item deck",
    "shift": "Which way the Lander moves",
    "anti_aircraft": "The token to leave on top",
    "character": "A Character in the draft",
    "objective": "The Objective to keep",
    "do": "A basic action, or one option of a Room, card, Item, the Robot or your Gear",
}

_ORDERS = [
    Order("Tiles", TILE_IDS, "here_tile tile_nearness"),
    Order("Robots", ROBOT_IDS, "robot"),
    Order("Events", EVENT_IDS, "events_out"),
    Order("Attack cards", intruders.ATTACK_IDS, "attacks_out"),
    Order("Exploration cards", EXPLORATION_IDS, "explorations_left"),
    Order("Species", intruders.SPECIES, "intruder_concerned"),
    Order("Gear", TOKENS, "token_concerned"),
    Order("Mission Tasks", objectives.MISSION_TASK_IDS, "mission_task"),
    Order("Tasks", objectives.COOP_TASK_IDS, "tasks"),
    Order("Conditions", objectives.CONDITION_IDS, "met unmet"),
    Order("Statuses", STATUSES, "seat_0.status"),
    Order("Characters", characters.ROLE_IDS, "seat_0.character"),
    Order("Decisions", [decision.name for decision in DECISIONS], "decision"),
    Order("Effects", EFFECT_NAMES, "effect"),
]

_TERMS = [
    ["Each unmet condition of the nearer Objective, or of the tasks", progress.PER_UNMET_CONDITION],
    ["Each Discovered Room", progress.PER_ROOM_DISCOVERED],
    ["A way out is open, or you took one", progress.A_WAY_OUT_IS_OPEN],
    ["Inside: each Move to an open way out, up to 5", progress.PER_MOVE_FROM_A_WAY_OUT],
    ["Inside: each Health lost", progress.PER_DAMAGE],
    ["Inside: each Oxygen below 7", progress.PER_MISSING_OXYGEN],
    ["Inside or safe: a Larva", progress.WITH_LARVA],
    ["Inside or safe: each Contamination card, up to 3", progress.PER_CONTAMINATION],
    ["Died inside", progress.DIED_INSIDE],
    ["Escaped or hibernating; half of it while aboard", progress.REACHED_SAFETY],
    ["Survived", progress.SURVIVED],
    ["Forfeited, in place of all but the first row", progress.FORFEITED],
]


def encoding_page() -> str:
    game = GAMES["retaliation"]
    decks = zip(characters.ROLE_IDS, characters.DECKS, strict=True)
    return page(
        "Retaliation: actions, observations and rewards",
        f"Encoding version {game.encoding}: {len(game.action_names)} actions, an observation of "
        f"{game.observation.size} `uint8` values and a state of {game.state.size}. None of these "
        "depends on the [options](rules/retaliation/README.md#options) or the number of players.",
        "```python\n"
        "import nemesis_env\n\n"
        'game = nemesis_env.new_game("retaliation", seed=1)\n'
        'fields = nemesis_env.observation_slices("retaliation")\n'
        'rooms = game.observe(0)[fields["room_0.tile"].start : fields["room_22.largest"].stop]\n'
        "print(rooms.reshape(23, -1))\n"
        "```",
        "## Actions",
        "An Action of the game is several small decisions: what to do, which option, each card to "
        "pay, then each target. The engine takes any decision that has only one option. Cards to "
        "pay or discard are named in ascending order.",
        action_table(game.action_names, _GROUPS),
        "## Decisions",
        table(
            ["Index", "Decision", "Question"],
            [[d.index, code(d.name), d.question] for d in DECISIONS],
        ),
        "## Observation",
        "One seat's knowledge. The blocks `room_N`, `corridor_N`, `exit_N` and `seat_N` are tables "
        "in the order of the actions with those prefixes, so `seat_0` is your own. *Nearness* is "
        f"{layout.FAR} less the Moves, whatever the Doors and at least 1; 0 means that there is no "
        "such place. The fields from `decision` onwards are 0 unless you are deciding. *Most* is a "
        "byte's upper bound, and *Order* names a row of [Orders](#orders).",
        field_table(game.observation.fields, _ORDERS),
        "## State",
        "For centralised critics: the deciding seat's observation, then these secrets.",
        field_table(game.state.fields[len(game.observation.fields) :], _ORDERS),
        "## Orders",
        order_table(game.state.fields, _ORDERS),
        "Fields that go by card of a Character's deck follow these:",
        table(
            ["Character", "Cards"], [[code(id_), codes(card_names(deck))] for id_, deck in decks]
        ),
        "## Shaped reward",
        'With `reward="shaped"`, each step pays the change in this score, on top of 1 for a win.',
        table(["Term", "Score"], _TERMS),
    )
