"""Lockdown's census and adversaries. The dice are written out here on purpose."""

from collections import Counter
from itertools import pairwise

from nemesis_env.lockdown import names
from nemesis_env.lockdown.content import board, fates, intruders, items, tiles, tokens, wounds
from nemesis_env.lockdown.content.characters import CARD_IDS, CONTAMINATION_LABEL
from nemesis_env.lockdown.content.computer import COMPUTER_IDS
from nemesis_env.lockdown.content.objectives import OBJECTIVE_IDS
from nemesis_env.lockdown.effects.basic_actions import BASIC_ACTIONS
from nemesis_env.lockdown.effects.item_actions import ITEM_ACTIONS
from nemesis_env.lockdown.effects.room_actions import USES_BY_TILE
from support.census import Census, Source, fate_names, held_objectives, named
from support.contests import ALWAYS, NEVER, OFTEN
from support.matches import weigh
from support.players import ENDINGS, NAMES

_ARSON = "sabotage demolition thermite_charge grenade flamethrower shoot vent start_autodestruction"
_WANTS = {
    "always_pass": {"pass": ALWAYS},
    "never_pass": {"pass": NEVER, "drop": NEVER, "card": 5, "item": 5},
    "always_trade": {"trade": ALWAYS, "search": 20, "item": 2, "pass": 0.1, "drop": 0.01},
    "burn_everything": dict.fromkeys(_ARSON.split(), OFTEN)
    | dict.fromkeys(("repair", "repairs", "basic_repairs", "put_out_fire", "clean_up"), NEVER)
    | {"search": 50, "red": 50, "move": 5, "craft": 5, "pass": 0.1, "drop": 0.01},
}
ADVERSARIES = {style: weigh(NAMES, wanted) for style, wanted in _WANTS.items()}


def _bag_draws(history, players):
    bag = Counter(adult=3 + players, larva=4, creeper=1, queen=1, blank=1)
    met = None  # The token of an Encounter leaves the bag only if its Intruder appears.
    for before, event in pairwise(history):
        if event.kind == "add_token":
            bag[dict(event.fields)["species"]] += 1
        elif event.kind in ("bag", "encounter"):
            species = dict(event.fields)["token"].split()[0]
            if (before.kind, event.kind) != ("bag", "encounter"):  # There the Queen is not redrawn.
                yield species, bag
            if event.kind == "encounter":
                met = None if species == "blank" else species
            elif species in ("larva", "creeper"):
                bag[species] -= 1
        elif met and event.kind in ("appear", "no_miniature"):
            bag[met] -= event.kind == "appear"
            met = None


def _die(title, kind, field, faces, cue=""):
    return Source(title, Counter(faces.split()), ((kind, field),), cue, die=True)


def _item_deck(colour):
    first = items.COLOURS.index(colour) * items.DECK_SIZE
    cards = named(lambda card: names.item_name(first + card), items.DECK_SIZE)
    return Source(f"Items found, {colour}", cards, (("found", "item"),), f"the {colour} deck")


def _tile_in(number):
    type_ = board.SLOTS[number - 1].tile
    cards = Counter(tile.id for tile in tiles.TILES if tile.type == type_)
    title = f"Tile dealt to {number:03}"
    return Source(title, cards, dealt=lambda g: tiles.TILE_IDS[g.tiles[number - 1]])


def _first_of(title, namer, size, row):
    return Source(title, named(namer, size), dealt=lambda g: namer(getattr(g, row)[0]))


_SOURCES = [
    _die("Noise die", "noise_roll", "symbol", "1 1 2 2 3 3 4 4 silence danger"),
    _die("Combat die", "roll", "face", "blank blank creeper adult hit1 hit2", "Combat"),
    _die("Advantage die", "roll", "face", "blank adult hit1 hit2 adv_pay adv_hit", "Advantage"),
    Source(
        "Events",
        named(names.event_name, len(intruders.EVENTS)),
        (("event", "event"), ("retreat", "event"), ("foresee", "events")),
    ),
    Source(
        "Attack cards",
        named(names.attack_name, len(intruders.BLOOD)),
        (
            ("attack_card", "attack"),
            ("attack_miss", "attack"),
            ("blood", "attacks"),
            ("foresee", "attacks"),
        ),
    ),
    Source(
        "Serious Wounds",
        named(names.wound_name, len(wounds.WOUND_DESIGN)),
        (("serious_wound", "wound"),),
    ),
    # Set-up never turns up Lock-down (L-SETUP-10).
    Source(
        "Computer cards",
        Counter({card: int(card != "lock_down") for card in COMPUTER_IDS}),
        (("computer", "computer"),),
    ),
    Source(
        "Weaknesses", Counter(card.id for card in intruders.WEAKNESSES), (("weakness", "weakness"),)
    ),
    *map(_item_deck, items.COLOURS),
    _tile_in(1),
    _tile_in(8),
    _first_of("Token in 001", names.exploration_name, len(tokens.EXPLORATION_ITEMS), "exploration"),
    _first_of("First CSS token", names.css_name, len(tokens.CSS_DESIGN), "css_faces"),
    _first_of(
        "Active Contingency", names.contingency_name, tokens.CONTINGENCY_TOKENS, "contingency_faces"
    ),
]

CENSUS = Census(
    plays={
        "Action cards played": [f"card:{id_}" for id_ in CARD_IDS[:CONTAMINATION_LABEL]],
        "Items used": [f"item:{id_}" for id_ in [*ITEM_ACTIONS, "glowstick"]],
        "Basic Actions": [NAMES[use.effects[0].action] for use in BASIC_ACTIONS]
        + ["do:unlock_quest", "pass", "drop"],
        "Room Actions": [NAMES[use.effects[0].action] for uses in USES_BY_TILE for use in uses],
    },
    playing={"act", "interrupt", "defend", "surprise_check", "ignore_darkness", "skip_noise_roll"},
    endings=ENDINGS,
    fates=fate_names(
        ["won", "died", "objective_failed", "beaten_to_safety"],
        fates.WAYS_OUT.values(),
        fates.CAUSES,
    ),
    objectives=OBJECTIVE_IDS,
    goals=held_objectives,
    items=items.ITEM_IDS,
    gaining="gain",
    sources=_SOURCES,
    species=intruders.SPECIES,
    bag_draws=_bag_draws,
)
