"""Retaliation's environment page."""

from docgen import environment
from docgen.layouts import Order, action_table, codes, field_table, order_table
from docgen.markdown import code, page, table
from nemesis_env.games import GAMES
from nemesis_env.retaliation import layout, progress
from nemesis_env.retaliation.content import characters, intruders, objectives
from nemesis_env.retaliation.content.events import EVENT_IDS
from nemesis_env.retaliation.content.exploration import EXPLORATION_IDS
from nemesis_env.retaliation.content.fates import CAUSES, STATUSES, WAYS_OUT
from nemesis_env.retaliation.content.gear import TOKENS
from nemesis_env.retaliation.content.robots import ROBOT_IDS
from nemesis_env.retaliation.content.rooms import TILE_IDS
from nemesis_env.retaliation.dealing import VARIANTS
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

_OPTIONS = [
    ["`exertion`", codes(VARIANTS["exertion"]),
     "The [Exertion module](rules/retaliation/exertion.md)"],
    ["`deadly`", codes(VARIANTS["deadly"]),
     "Corridors also answer to their second Noise value (R-NOISE-6)"],
    ["`mission`", "`None`, or an [id](rules/retaliation/cards/objectives.md)",
     "Fixes the Mission Task of a competitive game"],
    ["`tasks`", f"`None`, or 1 to {VARIANTS['tasks'][-1]}",
     "How many tasks a solo or co-op game has; by default one a player. There, `objectives` "
     "fixes tasks"],
]  # fmt: skip

_TERMS = [
    ["Each unmet condition of the nearer Objective, or of the tasks",
     progress.PER_UNMET_CONDITION, "Always"],
    ["Each Discovered Room", progress.PER_ROOM_DISCOVERED, "Always"],
    ["A way out is open, or you took one", progress.A_WAY_OUT_IS_OPEN, "Always"],
    ["A Larva", progress.WITH_LARVA, "Inside or safe"],
    ["Each Contamination card, up to 3", progress.PER_CONTAMINATION, "Inside or safe"],
    ["Each Move to an open way out, up to 5", progress.PER_MOVE_FROM_A_WAY_OUT, "Inside"],
    ["Each Health lost", progress.PER_DAMAGE, "Inside"],
    ["Each Oxygen below 7", progress.PER_MISSING_OXYGEN, "Inside"],
    ["Died inside", progress.DIED_INSIDE, ""],
    ["Escaped or hibernating", progress.REACHED_SAFETY, "Half of it while aboard"],
    ["Survived", progress.SURVIVED, ""],
    ["Forfeited", progress.FORFEITED, "In place of all but the first row"],
]  # fmt: skip

_VIEW = [
    ("rooms corridors", "The map, by the names in the `room:` and `corridor:` actions"),
    ("robot bag", "The Robot, and the bag's tokens by type"),
    ("mission_task tasks", "The Mission Task, or the tasks of a solo or co-op game"),
    ("exertion_returned", "The Exertion card that you drew and did not keep"),
]


def environment_page() -> str:
    game = GAMES["retaliation"]
    decks = zip(characters.ROLE_IDS, characters.DECKS, strict=True)
    return page(
        "Nemesis: Retaliation",
        environment.summary("retaliation"),
        "A squad lands at an infested Facility, whose map grows as it is explored. Each Character "
        "must escape or hibernate within 14 Rounds and meet a secret Objective. Any number can "
        "win; in solo and co-op all win or lose together, the dead included. The "
        "[rules](rules/retaliation/README.md) have their own pages.",
        "```python\n"
        "import nemesis_env\n\n"
        'game = nemesis_env.new_game("retaliation", seed=1)\n'
        'fields = nemesis_env.observation_slices("retaliation")\n'
        'rooms = game.observe(0)[fields["room_0.tile"].start : fields["room_22.largest"].stop]\n'
        "print(rooms.reshape(23, -1))\n"
        "```",
        *environment.options(_OPTIONS),
        *environment.rewards(_TERMS),
        *environment.fates(STATUSES, WAYS_OUT, CAUSES, ["objective_failed"]),
        "A Survivor who still holds two Objectives has one last decision after leaving.",
        "## Actions",
        "An Action of the game is several [small decisions](environments.md#decisions): what to "
        "do, which option, each card to pay, then each target.",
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
        "The deciding seat's observation, then these secrets. Seats are counted from that one.",
        field_table(game.state.fields[len(game.observation.fields) :], _ORDERS),
        "## Orders",
        order_table(game.state.fields, _ORDERS),
        "Fields that go by card of a Character's deck follow these:",
        table(
            ["Character", "Cards"], [[code(id_), codes(card_names(deck))] for id_, deck in decks]
        ),
        *environment.view(_VIEW),
    )
