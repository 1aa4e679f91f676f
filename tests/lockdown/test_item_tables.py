"""The printed make-up of the Action decks and the Item piles."""

from collections import Counter

import pytest

from nemesis_env.core.bits import members
from nemesis_env.lockdown import names
from nemesis_env.lockdown.content import items

PERSONAL_CARDS = {
    "survivor": "repairs desperate_attack obstinate vents distraction",
    "lab_rat": "basic_repairs weird_metabolism sensitive_hearing feel_of_the_dark inconspicuous",
    "xenobiologist": "repairs workspace_plan pheromones field_experience vivisection",
    "hacker": "recharge neuralink bypass it_works_for_me master_plan",
    "janitor": "clean_up emergency_key maintenance_plan jury_rigging it_should_work",
    "sentry": "repairs stun quarantine facility_tour defense_plan",
}
DECKS = [
    {"weapon_battery": 9, "glowstick": 4, "grenade": 3, "thermite_charge": 3, "smoke_grenade": 2,
     "recon_drone": 2, "security_key": 2, "decoy": 1, "extended_magazine": 1, "prototype_rifle": 1,
     "prototype_shotgun": 1, "prototype_pistol": 1},
    {"toolbelt": 6, "reagent": 5, "fire_blanket": 4, "duct_tape": 3, "flashlight": 3,
     "cave_plans": 2, "weapon_battery": 2, "clothes": 2, "power_cell": 2, "facility_plans": 1},
    {"medkit": 5, "medical_stapler": 4, "caffeine_pills": 4, "clothes": 3, "antiseptic": 3,
     "research_documents": 3, "scalpel": 2, "analyze_toolset": 2, "adrenaline": 2,
     "military_drugs": 2},
]  # fmt: skip
ENERGY_WEAPONS = {
    "smg": (5, 5), "smart_gun": (3, 3), "assault_rifle": (5, 5), "pistol": (3, 3),
    "prototype_rifle": (3, 6), "prototype_shotgun": (1, 2), "prototype_pistol": (2, 3),
}  # fmt: skip
CLASSIC_WEAPONS = {"nailgun": (4, 4), "flamethrower": (4, 4)}
WEAPONS = ENERGY_WEAPONS | CLASSIC_WEAPONS
HEAVY = {*WEAPONS, "flashlight", "enviro_suit", "pressure_washer", "egg", "carcass", "corpse"}


def ids(kinds):
    return {items.ITEM_IDS[kind] for kind in members(kinds)}


@pytest.mark.covers("L-COMP-10")
@pytest.mark.parametrize("role", PERSONAL_CARDS)
def test_an_action_deck_is_five_common_and_five_personal_cards(scene, role):
    rest = "rushed_analysis" if role == "xenobiologist" else "rest"
    expected = f"search search {rest} demolition interruption {PERSONAL_CARDS[role]}".split()
    assert sorted(names.card_names(scene(role)[role].cards)) == sorted(expected)


@pytest.mark.covers("L-COMP-15")
@pytest.mark.parametrize("colour", range(3), ids=["red", "yellow", "green"])
def test_an_item_deck_holds_its_thirty_cards(scene, colour):
    pile = scene("sentry").g.item_decks[colour].pile
    assert Counter(names.item_name(30 * colour + card) for card in members(pile)) == DECKS[colour]
    assert sum(DECKS[colour].values()) == 30


@pytest.mark.covers("L-COMP-16")
def test_the_crafted_stock_holds_three_of_each_of_five_kinds(scene):
    kinds = ["neutralizer", "taser", "flamethrower", "enviro_suit", "pistol"]
    assert Counter(scene("sentry").view("sentry").piles.crafted_stock) == dict.fromkeys(kinds, 3)


@pytest.mark.covers("L-ITEM-7")
def test_weapons_have_their_printed_kind_and_ammo():
    assert ids(items.WEAPONS) == set(WEAPONS)
    assert ids(items.ENERGY_WEAPONS) == set(ENERGY_WEAPONS)
    uses = {"probe_arm": (2, 2), "pressure_washer": (3, 3)}
    assert {item.id: item.ammo for item in items.ITEMS if any(item.ammo)} == WEAPONS | uses


@pytest.mark.covers("L-ITEM-2")
def test_weapons_objects_and_three_other_items_are_heavy():
    assert ids(items.HEAVY) == HEAVY


def test_every_light_item_but_four_is_one_use():
    lasting = {"extended_magazine", "probe_arm", "overmind", "battle_suit"}
    assert ids(items.ONE_USE) == set(items.ITEM_IDS) - HEAVY - lasting


def test_items_show_their_printed_components():
    components = {
        "battery": {"weapon_battery", "flashlight", "power_cell"},
        "tool": {"toolbelt", "scalpel"},
        "fire": {"reagent", "antiseptic"},
        "fabric": {"fire_blanket", "clothes"},
        "med": {"medkit", "analyze_toolset"},
    }
    assert {symbol: ids(items.with_component(symbol)) for symbol in components} == components
    assert ids(items.COMPONENTS) == set().union(*components.values())
