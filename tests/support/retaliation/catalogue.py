"""Retaliation's census and adversaries. The dice are written out here on purpose."""

from collections import Counter

from nemesis_env.core.bits import NONE, members
from nemesis_env.retaliation import names
from nemesis_env.retaliation.content import fates, intruders, items, objectives, wounds
from nemesis_env.retaliation.content.characters import CARD_IDS, FIRST_CONTAMINATION
from nemesis_env.retaliation.content.events import EVENT_IDS
from nemesis_env.retaliation.content.exertion import EXERTION_IDS
from nemesis_env.retaliation.content.exploration import EXPLORATION_IDS
from nemesis_env.retaliation.content.robots import ROBOT_IDS
from nemesis_env.retaliation.effects.basic_actions import BASIC_USES
from nemesis_env.retaliation.effects.catalogue import USES_BY_TILE
from nemesis_env.retaliation.effects.item_actions import ITEM_USES
from support.census import Census, Source, fate_names, held_objectives, named
from support.contests import ALWAYS, NEVER, OFTEN
from support.matches import weigh
from support.retaliation.players import NAMES

_ARSON = "sabotage demolition flamethrower rpg_launcher remote_detonator grenade throw_grenade"
_WANTS = {
    "always_pass": {"pass": ALWAYS},
    "never_pass": {"pass": NEVER, "drop": NEVER, "card": 5, "item": 5},
    "always_trade": {"trade": ALWAYS, "search": 20, "item": 2, "pass": 0.1, "drop": 0.01},
    "burn_everything": dict.fromkeys([*_ARSON.split(), "start_autodestruction"], OFTEN)
    | dict.fromkeys(("repair", "put_out_fire", "put_out_any_fire", "sprinkle"), NEVER)
    | {"search": 50, "shoot": 50, "burst": 50, "move": 5, "pass": 0.1, "drop": 0.01},
}
ADVERSARIES = {style: weigh(NAMES, wanted) for style, wanted in _WANTS.items()}


def _bag_draws(history, players):
    bag = Counter(blank=1)  # The log tells of the rest as they are put in.
    for event in history:
        if event.kind == "bag":
            fields = dict(event.fields)
            bag[fields["species"]] += int(fields["n"])
        elif event.kind == "bag_token":
            species = dict(event.fields)["species"]
            yield species, bag
            bag[species] -= species != "blank"


def _goals(game):
    g, held = game.table, [*held_objectives(game)]
    yield from held
    for task in members(g.coop_tasks):
        yield f"task: {objectives.COOP_TASK_IDS[task]}", g.winners != 0
    if g.mission_task != NONE:
        yield (
            f"mission: {objectives.MISSION_TASK_IDS[g.mission_task]}",
            ("official_order", True) in held,
        )


def _die(title, kind, field, faces):
    return Source(title, Counter(faces.split()), ((kind, field),), die=True)


def _deck(title, cards, kind, field):
    return Source(title, Counter(cards), ((kind, field),))


def _item_deck(colour):
    first = items.COLOURS.index(colour) * items.DECK_SIZE
    cards = named(lambda card: names.item_name(first + card), items.DECK_SIZE)
    return Source(f"Items found, {colour}", cards, (("found", "item"),), f"the {colour} deck")


_SOURCES = [
    _die("Noise die", "noise_roll", "noise", "1 2 2 3 3 4 4 4 hazard hazard"),
    _die("Shoot die", "shoot_roll", "face", "2 3 4 4 5 5 ammo critical"),
    _die("Burst die", "burst_roll", "n", "1 1 1 2 3 4"),
    _deck("Events", EVENT_IDS, "event", "event"),
    _deck(
        "Attack cards",
        named(names.attack_name, len(intruders.ATTACK_DESIGN)),
        "attack_card",
        "attack",
    ),
    _deck(
        "Queen cards",
        named(names.queen_card_name, len(intruders.QUEEN_CARDS)),
        "queen_card",
        "queen_card",
    ),
    _deck("Serious Wounds", wounds.WOUND_IDS, "wound", "wound"),
    _deck("Exploration cards", EXPLORATION_IDS, "exploration", "exploration"),
    _deck("Corridor values", "1234", "corridor", "n"),
    _deck("Robots", ROBOT_IDS, "robot", "robot"),
    *map(_item_deck, items.COLOURS),
]

CENSUS = Census(
    plays={
        "Action cards played": [f"card:{id_}" for id_ in CARD_IDS[:FIRST_CONTAMINATION]],
        "Exertion cards played": [f"exertion:{id_}" for id_ in EXERTION_IDS],
        "Items used": [f"item:{id_}" for id_ in ITEM_USES],
        "Basic Actions": [NAMES[use.effects[0].action] for use in BASIC_USES] + ["pass", "drop"],
        "Room Actions": [NAMES[use.effects[0].action] for uses in USES_BY_TILE for use in uses],
    },
    playing={"act"},
    endings=["facility_destroyed", "time_ran_out", "nobody_inside"],
    fates=fate_names(["won", "died", "objective_failed"], fates.WAYS_OUT, fates.CAUSES),
    objectives=[
        *objectives.OBJECTIVE_IDS,
        *(f"task: {id_}" for id_ in objectives.COOP_TASK_IDS),
        *(f"mission: {id_}" for id_ in objectives.MISSION_TASK_IDS),
    ],
    goals=_goals,
    items=items.ITEM_IDS,
    gaining="item",
    sources=_SOURCES,
    species=intruders.SPECIES,
    bag_draws=_bag_draws,
)
