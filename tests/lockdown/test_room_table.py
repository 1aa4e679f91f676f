import pytest
from support.scene import rooms
from support.stage import in_room, offered

from nemesis_env.lockdown.content.tiles import TILES

ALL_DECKS = ["red", "yellow", "green"]
# Type, colour and Computer, as printed in the reference.
TABLE = {
    "archive": ("1", "white", True),
    "cargo_sending_system_a": ("1", "white", False),
    "cave_entrance": ("1", "red", False),
    "cooling_system": ("1", "yellow", True),
    "decon_room": ("1", "green", False),
    "emergency_room": ("1", "green", False),
    "laboratory": ("1", "green", True),
    "nest": ("1", "", False),
    "power_generator": ("1", "yellow", False),
    "transmitter_control_room": ("1", "red", True),
    "cargo_sending_system_b": ("2", "white", False),
    "cargo_sending_system_c": ("2", "white", False),
    "contaminated_room": ("2", "white", False),
    "css_control_system": ("2", "white", True),
    "defense_control_room": ("2", "red", True),
    "guard_room": ("2", "red", False),
    "surgery": ("2", "green", False),
    "testing_lab": ("2", "green", True),
    "vent_control_room": ("2", "yellow", True),
    "alert_room": ("special", "", False),
    "backup_power_supply": ("special", "", False),
    "elevator_room": ("special", "", False),
    "staircase": ("special", "", False),
    "isolation_room": ("special", "", False),
    "repository": ("special", "", False),
}
SPECIAL_SLOTS = {
    "alert_room": 13,
    "backup_power_supply": 19,
    "elevator_room": 7,
    "staircase": 5,
    "isolation_room": 22,
    "repository": 4,
}
ACTIONS = {
    "archive": "use_archive",
    "cargo_sending_system_a": "enter_pod",
    "cave_entrance": "crawl",
    "cooling_system": "start_autodestruction",
    "decon_room": "decontaminate",
    "emergency_room": "dress_all heal_serious heal_light",
    "laboratory": "analyse",
    "nest": "take_egg",
    "power_generator": "flip_power",
    "transmitter_control_room": "send_signal",
    "cargo_sending_system_b": "enter_pod",
    "cargo_sending_system_c": "enter_pod",
    "contaminated_room": "",
    "css_control_system": "control_css",
    "defense_control_room": "defend_by_counter defend_by_malfunction",
    "guard_room": "take_gear",
    "surgery": "surgery",
    "testing_lab": "take_neutralizer",
    "vent_control_room": "vent",
    "alert_room": "start_alert take_contingency",
    "backup_power_supply": "restore_power",
    "elevator_room": "call_elevator",
    "staircase": "",
    "isolation_room": "lock_in",
    "repository": "use_repository",
}
BASIC = {"move", "careful_move", "computer", "unlock_quest", "shoot", "melee"}


def standing_on(scene, tile):
    """The Sentry alone on the tile, with something for every Room Action to work on."""
    if tile in SPECIAL_SLOTS:
        s = scene("sentry", "hacker")
        s.put("sentry", SPECIAL_SLOTS[tile])
    else:
        s = in_room(scene, tile, counter=0 if tile == "nest" else 1)
    s.put("hacker", 2)
    c = s["sentry"]
    c.slime, c.knowledge, c.light_wounds = True, 4, 1
    s.wound("sentry", "body")
    s.wound("sentry", "leg", dressed=True)
    s.give("sentry", "egg")
    s.intruder("adult", 18)
    s.g.time, s.g.isolation_open = 10, True
    return s


def room_actions(s):
    return set(offered(s, "do:")) - BASIC


@pytest.mark.covers("L-ROOM-TABLE")
def test_the_tiles_are_those_of_the_table():
    assert {tile.id: (tile.type, tile.colour, tile.computer) for tile in TILES} == TABLE


@pytest.mark.covers("L-ROOM-TABLE")
@pytest.mark.parametrize("tile", TABLE)
def test_the_table_decides_the_computer_and_the_search_deck(scene, tile):
    _, colour, computer = TABLE[tile]
    s = standing_on(scene, tile)
    assert ("do:computer" in s.legal) == computer
    assert ("card:search" in s.legal) == bool(colour)
    if colour:
        s.play("card:search")
        if colour == "white":
            assert offered(s, "deck:") == ALL_DECKS
        else:
            assert f"sentry draws from the {colour} deck" in s.log


@pytest.mark.covers("L-ROOM-TABLE")
@pytest.mark.parametrize("tile", TABLE)
def test_room_actions_cost_two_and_the_elevators_one(scene, tile):
    s = standing_on(scene, tile)
    cards = ["search"] if tile == "elevator_room" else ["search", "rest"]
    s.hand("sentry", *cards)
    assert room_actions(s) == set(ACTIONS[tile].split())
    s.hand("sentry", *cards[1:], "clean")
    assert room_actions(s) == set()


@pytest.mark.covers("L-ACT-8")
@pytest.mark.parametrize("tile", [tile for tile, actions in ACTIONS.items() if actions])
def test_room_actions_survive_fire_and_darkness_but_not_a_malfunction_or_combat(scene, tile):
    s = standing_on(scene, tile)
    here = s["sentry"].room + 1
    s.g.fire = rooms(here)
    s.power("elevator")
    assert room_actions(s) == set(ACTIONS[tile].split())
    s.g.malfunction = rooms(here)
    assert room_actions(s) == set()
    s.g.malfunction = 0
    s.intruder("adult", here)
    assert room_actions(s) == set()
