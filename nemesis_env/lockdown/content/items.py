"""Items and Objects. What using an Item does is in effects/item_actions.py.

A *kind* is a row of ITEMS. A *piece* is one physical card or token: the three decks come first,
thirty pieces each, then the Crafted, Starting and Quest Items, then the Objects.
"""

from typing import Final, NamedTuple

from librt.vecs import vec
from mypy_extensions import i64

from nemesis_env.core.bits import bitset

COLOURS: Final = ["red", "yellow", "green"]
DECK_SIZE: Final = 30
DECK_PIECES: Final = 90
_PILES: Final = [*COLOURS, "crafted", "starting", "quest", "object"]


class Item(NamedTuple):
    id: str
    copies: dict[str, int]  # By pile. Every count in the three decks is D.
    source: str
    heavy: bool = False
    once: bool = False
    component: str = ""
    recipe: tuple[str, ...] = ()
    weapon: str = ""  # "energy" or "classic".
    ammo: tuple[int, int] = (0, 0)  # Starting and maximum Ammo, or uses.
    passive: str = ""  # What it does other than through its own Action.


ITEMS: Final = [
    Item("weapon_battery", {"red": 9, "yellow": 2}, "N", once=True, component="battery"),
    Item("glowstick", {"red": 4}, "D", once=True,
         passive="Reaction: ignore Darkness for one Intruder token, Attack card or Event card"),
    Item("grenade", {"red": 3}, "N", once=True),
    Item("thermite_charge", {"red": 3}, "L", once=True),
    Item("smoke_grenade", {"red": 2}, "N", once=True),
    Item("recon_drone", {"red": 2}, "N", once=True),
    Item("security_key", {"red": 2}, "D", once=True),
    Item("decoy", {"red": 1}, "N", once=True),
    Item("extended_magazine", {"red": 1}, "N"),
    Item("prototype_rifle", {"red": 1}, "N", heavy=True, weapon="energy", ammo=(3, 6),
         passive="On a double hit you may spend 1 more Ammo for 1 more Injury"),
    Item("prototype_shotgun", {"red": 1}, "N", heavy=True, weapon="energy", ammo=(1, 2),
         passive="Every face but the blank injures; single and double hits deal 1 more"),
    Item("prototype_pistol", {"red": 1}, "N", heavy=True, weapon="energy", ammo=(2, 3),
         passive="You may reroll once a shot"),
    Item("toolbelt", {"yellow": 6}, "N", once=True, component="tool"),
    Item("reagent", {"yellow": 5}, "L", once=True, component="fire"),
    Item("fire_blanket", {"yellow": 4}, "L", once=True, component="fabric"),
    Item("duct_tape", {"yellow": 3}, "N", once=True),
    Item("flashlight", {"yellow": 3}, "D", heavy=True, component="battery",
         passive="Your Encounters use the lower surprise number in Darkness"),
    Item("cave_plans", {"yellow": 2}, "N", once=True),
    Item("clothes", {"yellow": 2, "green": 3}, "L", once=True, component="fabric"),
    Item("power_cell", {"yellow": 2}, "D", once=True, component="battery"),
    Item("facility_plans", {"yellow": 1}, "N", once=True),
    Item("medkit", {"green": 5}, "L", once=True, component="med"),
    Item("medical_stapler", {"green": 4}, "N", once=True),
    Item("caffeine_pills", {"green": 4}, "D", once=True),
    Item("antiseptic", {"green": 3}, "N", once=True, component="fire"),
    Item("research_documents", {"green": 3}, "D", once=True),
    Item("scalpel", {"green": 2}, "L", once=True, component="tool"),
    Item("analyze_toolset", {"green": 2}, "L", once=True, component="med"),
    Item("adrenaline", {"green": 2}, "N", once=True),
    Item("military_drugs", {"green": 2}, "N", once=True),
    Item("neutralizer", {"crafted": 3}, "L", once=True, recipe=("fire", "med")),
    Item("taser", {"crafted": 3}, "L", once=True, recipe=("battery", "tool")),
    Item("flamethrower", {"crafted": 3}, "L", heavy=True, recipe=("fire", "tool"),
         weapon="classic", ammo=(4, 4),
         passive="Every face but the blank injures; a double hit also sets your Room on Fire"),
    Item("enviro_suit", {"crafted": 3}, "L", heavy=True, recipe=("tool", "fabric"),
         passive="Lets you leave for the Bunker without the Rover"),
    Item("pistol", {"crafted": 3}, "L", heavy=True, recipe=("battery", "tool"),
         weapon="energy", ammo=(3, 3), passive="A double hit counts as a single hit"),
    Item("smg", {"starting": 1}, "D", heavy=True, weapon="energy", ammo=(5, 5),
         passive="Once a shot you may spend 1 more Ammo to reroll"),
    Item("smart_gun", {"starting": 1}, "D", heavy=True, weapon="energy", ammo=(3, 3),
         passive="The Advantage die's two special faces give their better result for no card"),
    Item("nailgun", {"starting": 1}, "D", heavy=True, weapon="classic", ammo=(4, 4),
         passive="A double hit deals 1 Injury"),
    Item("probe_arm", {"starting": 1}, "L", ammo=(2, 2)),
    Item("assault_rifle", {"quest": 1}, "L", heavy=True, weapon="energy", ammo=(5, 5),
         passive="A shot that injures deals 1 more"),
    Item("wail", {"quest": 1}, "L", once=True),
    Item("overmind", {"quest": 1}, "D"),
    Item("cheat_codes", {"quest": 1}, "D", once=True),
    Item("pressure_washer", {"quest": 1}, "D", heavy=True, ammo=(3, 3)),
    Item("battle_suit", {"quest": 1}, "L",
         passive="Slime and Fire do not affect you; serves as an Enviro-Suit"),
    Item("egg", {"object": 8}, "L", heavy=True),
    Item("carcass", {"object": 8}, "L", heavy=True),
    Item("corpse", {"object": 5}, "L", heavy=True),
]  # fmt: skip
ITEM_IDS: Final = [item.id for item in ITEMS]

KIND_OF: Final = bytes(
    [k for pile in _PILES for k, item in enumerate(ITEMS) for _ in range(item.copies.get(pile, 0))]
)
PIECES: Final[i64] = len(KIND_OF)
FIRST_PIECE: Final = bytes([KIND_OF.index(kind) for kind in range(len(ITEMS))])


def kinds(*ids: str) -> i64:
    return bitset([ITEM_IDS.index(id_) for id_ in ids])


def piece(id_: str) -> i64:
    return FIRST_PIECE[ITEM_IDS.index(id_)]


def with_component(component: str) -> i64:
    return kinds(*[item.id for item in ITEMS if item.component == component])


HEAVY: Final[i64] = kinds(*[item.id for item in ITEMS if item.heavy])
ONE_USE: Final[i64] = kinds(*[item.id for item in ITEMS if item.once])
WEAPONS: Final[i64] = kinds(*[item.id for item in ITEMS if item.weapon])
ENERGY_WEAPONS: Final[i64] = kinds(*[item.id for item in ITEMS if item.weapon == "energy"])
CRAFTED: Final[i64] = kinds(*[item.id for item in ITEMS if item.recipe])
COMPONENTS: Final[i64] = kinds(*[item.id for item in ITEMS if item.component])
OBJECTS: Final[i64] = kinds("egg", "carcass", "corpse")
ALL_ITEMS: Final[i64] = kinds(*ITEM_IDS) & ~OBJECTS
SPECIMENS: Final[i64] = kinds("egg", "carcass")
SUITS: Final[i64] = kinds("enviro_suit", "battle_suit")
BATTLE_SUIT: Final[i64] = kinds("battle_suit")
FLASHLIGHT: Final[i64] = kinds("flashlight")
EGG: Final[i64] = kinds("egg")
GLOWSTICK: Final[i64] = ITEM_IDS.index("glowstick")
PROBE_ARM: Final[i64] = piece("probe_arm")
MAGAZINE: Final[i64] = piece("extended_magazine")
MAGAZINE_AMMO: Final = 2

HEAVY_IN_DECK: Final = vec[i64](
    [
        bitset([card for card in range(DECK_SIZE) if ITEMS[KIND_OF[first + card]].heavy])
        for first in range(0, DECK_PIECES, DECK_SIZE)
    ]
)

# For each kind, the kinds that supply the first and the second symbol of its recipe.
RECIPES: Final = {
    kind: (with_component(item.recipe[0]), with_component(item.recipe[1]))
    for kind, item in enumerate(ITEMS)
    if item.recipe
}

# The Crafted stock and the Objects are bit sets counted from these pieces.
FIRST_CRAFTED: Final = DECK_PIECES
CRAFTED_PIECES: Final = 15
FIRST_OBJECT: Final[i64] = piece("egg")
OBJECT_PIECES: Final = 21
EGG_TOKENS: Final = 0xFF
CARCASS_TOKENS: Final = 0xFF00
FIRST_CORPSE: Final = 16  # Then one for each seat.
NEST_EGGS: Final = 5


def _versions(item: Item) -> int:
    """How many copies one Character could hold and tell apart."""
    if item.heavy and item.id not in ("egg", "carcass"):
        return sum(item.copies.values())  # By Ammo, binding or owner.
    return len(item.copies)  # By the colour of their backs.


# A *label* names a piece in an action: its kind, and which version of those at hand it is.
LABELS: Final = [
    item.id if version == 0 else f"{item.id}_{version + 1}"
    for item in ITEMS
    for version in range(_versions(item))
]
FIRST_LABEL: Final = bytes([LABELS.index(id_) for id_ in ITEM_IDS])
KIND_OF_LABEL: Final = bytes([k for k, item in enumerate(ITEMS) for _ in range(_versions(item))])
# Equal for pieces that are interchangeable.
VERSION_OF: Final = bytes(
    [
        number
        if _versions(ITEMS[kind]) > len(ITEMS[kind].copies)
        else KIND_OF.index(kind, min(number // DECK_SIZE * DECK_SIZE, DECK_PIECES))
        for number, kind in enumerate(KIND_OF)
    ]
)
