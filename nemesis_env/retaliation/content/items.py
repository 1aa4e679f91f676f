"""Items. A *kind* is a row of ITEMS, and a *piece* one physical card or Egg.

Piece n lies in deck n // DECK_SIZE: red, yellow, green, then the Support Equipment. The Character
Items and the Eggs follow. What using an Item does is in effects/item_actions.py.
"""

from typing import Final, NamedTuple

from librt.vecs import vec
from mypy_extensions import i64

from nemesis_env.core.bits import bitset, has
from nemesis_env.core.copies import designs


class Item(NamedTuple):
    id: str
    deck: str
    copies: int
    # regular, heavy, ranged, melee or armor; then once (one use) and unlimited (needs no Ammo).
    traits: str
    slots: str = ""  # For Gear tokens.
    passive: str = ""


def _support(id_: str, traits: str, slots: str = "", passive: str = "") -> Item:
    return Item(id_, "support", 1, traits, slots, passive)


def _own(id_: str, traits: str, slots: str, passive: str) -> Item:
    return Item(id_, "character", 1, traits, slots, passive)


ITEMS: Final = [
    Item("ammo", "red", 7, "regular once"),
    Item("anti_aircraft_codes", "red", 1, "regular once"),
    Item("exploring_drone", "red", 2, "regular once"),
    Item("flashbang", "red", 3, "regular once"),
    Item("grenade", "red", 5, "regular once"),
    Item("military_taser", "red", 6, "heavy once"),
    Item("personal_log_codes", "red", 1, "regular once"),
    Item("portable_barrier", "red", 2, "regular once"),
    Item("remote_detonator", "red", 3, "heavy once"),
    Item("duct_tape", "yellow", 5, "regular once"),
    Item("fire_extinguisher", "yellow", 5, "heavy once"),
    Item("oxygen_tank", "yellow", 8, "regular once"),
    Item("phosphates", "yellow", 5, "regular once"),
    Item("robot_controller", "yellow", 1, "heavy"),
    Item("tools", "yellow", 6, "regular once"),
    Item("adrenaline_injection", "green", 3, "regular once"),
    Item("antiseptic", "green", 3, "regular once"),
    Item("caffeine_pills", "green", 3, "regular once"),
    Item("emergency_life_support_codes", "green", 1, "regular once"),
    Item("heavy_oxygen_tank", "green", 3, "heavy once"),
    Item("medical_stapler", "green", 5, "regular once"),
    Item("medkit", "green", 4, "heavy once"),
    Item("medpack", "green", 4, "regular once"),
    Item("stimulants", "green", 3, "regular once"),
    Item("termination_codes", "green", 1, "regular once"),
    _support("assault_shotgun", "ranged", "ammo",
             "You may give up its Ammo to prevent an attack on you; the attacker takes 1 Hit"),
    _support("drum_mag_rifle", "ranged", "ammo ammo ammo"),
    _support("flamethrower", "ranged unlimited", "",
             "Firing costs 1 Oxygen without Life Support. Special or Ammo face: Fire in your Room"),
    _support("gatling_gun", "ranged", "ammo ammo",
             "Each Burst offers a second one free of Ammo. Special: it gets a Malfunction"),
    _support("grenade_launcher", "ranged", "ammo grenade grenade",
             "A Burst may open with its Grenades, and may then stop there"),
    _support("hand_cannon", "ranged", "ammo", "Burst results and Shoot numbers are 1 lower"),
    _support("plasma_gun", "ranged unlimited", "",
             "Special or Ammo face: lose 2 Health for each charge on it, then add a charge"),
    _support("sonic_gun", "ranged unlimited", "",
             "A Burst deals at most 2. Special or Ammo face: Malfunction on your Room"),
    _support("submachine_gun", "ranged", "ammo", "The Ammo face also deals a Critical"),
    _support("bayonet", "melee", "",
             "Needs no Hand beside a Ranged Weapon. It may break to prevent an attack"),
    _support("entrenching_tool", "melee"),
    _support("tactical_hatchet", "melee", "",
             "It may take a Malfunction to turn a Melee into a Critical"),
    _support("autoloader_belt", "armor", "ammo ammo", "Your Weapons can spend the Ammo here"),
    _support("biohazard_armor", "armor", "medpack", "Lose 1 Health in place of each Contamination"),
    _support("heavy_armor", "armor", "medpack",
             "You may lose 2 Health in place of a Serious Wound"),
    _support("tactical_armor", "armor", "medpack", "An attack takes 1 Health less"),
    _support("utility_vest", "armor", "any any"),
    _support("engineering_equipment", "heavy"),
    _support("noise_scanner", "heavy"),
    _support("perimeter_security_device", "heavy", "", "Hazards do nothing while you explore"),
    _support("portable_device", "heavy"),
    _support("rpg_launcher", "heavy once"),
    _support("security_system_control", "heavy"),
    _support("supporting_robot_controller", "heavy"),
    _own("sawed_off_shotgun", "ranged", "ammo",
         "A Shoot may spend Ammo to Repel an Adult, with no Hit or roll"),
    _own("assault_rifle", "ranged", "ammo", "Each Shoot offers a second one, for Ammo"),
    _own("bf_gun", "ranged", "ammo ammo",
         "A Burst deals at least 2. Special: it gets a Malfunction"),
    _own("automatic_shotgun", "ranged", "ammo",
         "A Shoot gives 2 Hits before the roll. The Critical face spends Ammo too"),
    _own("carbine", "ranged", "ammo", "A target that outlives a Shoot takes 1 more Hit"),
    _own("handgun", "ranged", "ammo", "Burst results are 1 lower"),
    _own("bulletproof_vest", "armor", "", "It is used up in place of your next Serious Wound"),
    Item("egg", "nest", 5, "heavy"),
]  # fmt: skip
ITEM_IDS: Final = [item.id for item in ITEMS]
KINDS: Final = 57
KIND_OF: Final = designs([item.copies for item in ITEMS])

COLOURS: Final = ["red", "yellow", "green"]
RED: Final = 0
YELLOW: Final = 1
GREEN: Final = 2
SUPPORT: Final = 3
DECK_SIZE: Final = 30
SUPPORT_CARDS: Final = 24
SUPPORT_SHOWN: Final = 7
FIRST_SUPPORT: Final = 90
FIRST_CHARACTER_ITEM: Final = 114
FIRST_EGG: Final = 121
EGGS: Final = 5
FIRST_SUPPORT_KIND: Final[i64] = KIND_OF[FIRST_SUPPORT]


def _with(trait: str) -> i64:
    return bitset([kind for kind, item in enumerate(ITEMS) if trait in item.traits.split()])


# Sets of kinds.
REGULAR: Final[i64] = _with("regular")
RANGED: Final[i64] = _with("ranged")
WEAPONS: Final[i64] = RANGED | _with("melee")
HEAVY: Final[i64] = WEAPONS | _with("heavy")
ARMOR: Final[i64] = _with("armor")
ONE_USE: Final[i64] = _with("once")
NEEDS_NO_AMMO: Final[i64] = _with("unlimited")
REGULAR_CARDS: Final = vec[i64](  # By colour.
    [
        bitset([card for card in range(DECK_SIZE) if has(REGULAR, KIND_OF[first + card])])
        for first in range(0, FIRST_SUPPORT, DECK_SIZE)
    ]
)

ASSAULT_RIFLE: Final[i64] = ITEM_IDS.index("assault_rifle")
ASSAULT_SHOTGUN: Final[i64] = ITEM_IDS.index("assault_shotgun")
AUTOLOADER_BELT: Final[i64] = ITEM_IDS.index("autoloader_belt")
AUTOMATIC_SHOTGUN: Final[i64] = ITEM_IDS.index("automatic_shotgun")
BAYONET: Final[i64] = ITEM_IDS.index("bayonet")
BF_GUN: Final[i64] = ITEM_IDS.index("bf_gun")
BIOHAZARD_ARMOR: Final[i64] = ITEM_IDS.index("biohazard_armor")
BULLETPROOF_VEST: Final[i64] = ITEM_IDS.index("bulletproof_vest")
CARBINE: Final[i64] = ITEM_IDS.index("carbine")
EGG: Final[i64] = ITEM_IDS.index("egg")
ENGINEERING_EQUIPMENT: Final[i64] = ITEM_IDS.index("engineering_equipment")
FLAMETHROWER: Final[i64] = ITEM_IDS.index("flamethrower")
GATLING_GUN: Final[i64] = ITEM_IDS.index("gatling_gun")
GRENADE_LAUNCHER: Final[i64] = ITEM_IDS.index("grenade_launcher")
HAND_CANNON: Final[i64] = ITEM_IDS.index("hand_cannon")
HANDGUN: Final[i64] = ITEM_IDS.index("handgun")
HEAVY_ARMOR: Final[i64] = ITEM_IDS.index("heavy_armor")
PERIMETER_SECURITY_DEVICE: Final[i64] = ITEM_IDS.index("perimeter_security_device")
PLASMA_GUN: Final[i64] = ITEM_IDS.index("plasma_gun")
ROBOT_CONTROLLER: Final[i64] = ITEM_IDS.index("robot_controller")
SAWED_OFF_SHOTGUN: Final[i64] = ITEM_IDS.index("sawed_off_shotgun")
SECURITY_SYSTEM_CONTROL: Final[i64] = ITEM_IDS.index("security_system_control")
SONIC_GUN: Final[i64] = ITEM_IDS.index("sonic_gun")
SUBMACHINE_GUN: Final[i64] = ITEM_IDS.index("submachine_gun")
TACTICAL_ARMOR: Final[i64] = ITEM_IDS.index("tactical_armor")
TACTICAL_HATCHET: Final[i64] = ITEM_IDS.index("tactical_hatchet")
