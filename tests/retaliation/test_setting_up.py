"""Set-up, options, and the printed data."""

from collections import Counter

import pytest

import nemesis_env
from nemesis_env.retaliation.content import board, dice, intruders, items
from nemesis_env.retaliation.content.characters import DECKS, ROLE_IDS
from nemesis_env.retaliation.names import card_names

covers = pytest.mark.covers
ME, MEDIC = "recon", "medical_support"


def new(seed=0, **options):
    return nemesis_env.new_game("retaliation", seed=seed, log=True, **options)


def drafted(game):
    """Takes the last option of each choice, and returns them as (decision, player number)."""
    asked = []
    while game.decision != "act":
        asked.append((game.decision, game.view(game.current_player).me.number))
        game.step(game.legal_actions()[-1])
    return asked


@covers("R-SETUP-1", "R-MAP-1", "R-LAND-1")
def test_the_board():
    doors = set()
    for seed in range(20):
        view = new(seed).view(0)
        doors |= {door for corridor in view.corridors.values() for door in corridor.doors}
    f = view.facility
    assert (f.round, f.lander_round, f.autodestruction, f.life_support) == (1, 10, None, ())
    assert (f.hibernatorium_active, f.anti_aircraft_active) == (False, None)
    assert (f.eggs, f.store) == (5, (4, 4, 4, 4))
    assert view.robot == (None, "b1", False, ("ammo", "oxygen"))
    assert [room.name for room in view.rooms.values() if room.tile] == ["a4"]
    assert dict(view.rooms["a4"].exits) == {"ne": "a3-a4", "e": "a4-a5", "se": "a4-a6"}
    assert doors == {("a4", "open")}
    assert Counter(room.section for room in view.rooms.values()) == {"a": 8, "b": 7, "c": 8}
    assert len(board.CORRIDOR_NAMES) == 50
    assert 30 < sum(new(seed).table.anti_aircraft for seed in range(100)) < 70


@covers("R-SETUP-2", "R-SETUP-3", "R-GEN-1", "R-EXE-1")
@pytest.mark.parametrize("players", range(1, 6))
def test_the_bag_and_the_decks(players):
    view = new(players=players).view(0)
    assert view.bag == {"queen": 0, "drone": 0, "adult": 3 + players, "larva": 2, "blank": 1}
    sizes = {"exploration": 12, "event": 20, "attack": 20, "queen": 12, "wound": 27}
    sizes |= {"contamination": 27, "red": 30, "yellow": 30, "green": 30, "support": 24}
    assert {name: pile.size for name, pile in view.piles.items()} == sizes | {"exertion": 8}
    assert bool(view.tasks) == (players == 1)


@covers("R-SETUP-4", "R-SETUP-6", "R-SETUP-8", "R-SETUP-9", "R-OOT-1")
def test_the_drafts_go_by_player_number():
    game = new(players=3, characters=["recon", "contractor", "officer"])
    numbers = [c.number for c in game.view(0).characters]
    assert len(game.legal_actions()) == 7
    drafters = sorted({1, 2, 3} - {numbers[1]}, reverse=True)
    asked = drafted(game)
    assert [n for decision, n in asked if decision == "take_equipment"] == drafters
    assert list(dict.fromkeys(n for _, n in asked[-3:])) == [3, 2, 1]
    assert game.view(0).piles["support"].size == 17
    assert all(len(c.belt) == 4 for c in game.view(0).characters)
    game = new(players=5)
    assert len(game.legal_actions()) == 2
    assert [n for decision, n in drafted(game) if decision == "draft"] == [1, 2, 3, 4, 5]
    assert {new(seed).view(0).me.number for seed in range(30)} == {1, 2, 3, 4}


@covers("R-SETUP-5", "R-OBJ-3")
def test_cards_for_larger_tables_are_left_out():
    views = [new(seed, players=2).view(0) for seed in range(150)]
    assert {view.me.objectives[0] for view in views} == {
        "official_order",
        "ulterior_motive",
        "self_serving",
    }
    assert {view.me.objectives[1] for view in views} == {
        "the_right_moment_to_strike", "greener_pastures", "crews_favorite", "luxurious_offer",
        "shutdown", "the_great_hunt", "veni_vidi_vici",
    }  # fmt: skip
    assert {view.mission_task for view in views} == {
        "escort_mission", "essential_data", "facility_restart", "perimeter_clearing",
        "primary_samples",
    }  # fmt: skip


@covers("R-SETUP-7", "R-SETUP-10", "R-EXE-2")
@covers("character:officer", "character:recon", "character:heavy_gun_operator")
@covers("character:combat_engineer", "character:medical_support", "character:contractor")
@pytest.mark.parametrize(
    ("role", "weapon", "ammo", "card"),
    [
        ("officer", "sawed_off_shotgun", 1, "first_in_command"),
        ("recon", "assault_rifle", 1, "sprint"),
        ("heavy_gun_operator", "bf_gun", 2, "breakthrough"),
        ("combat_engineer", "automatic_shotgun", 1, "fast_repairs"),
        ("medical_support", "carbine", 1, "first_aid"),
        ("contractor", "handgun", 1, "basic_secure"),
    ],
)
def test_each_character_starts_whole_and_armed(role, weapon, ammo, card):
    game = new(players=2, characters=[role, None])
    drafted(game)
    me = game.view(0).me
    assert (me.room, me.damage, me.oxygen, me.hand_size, me.deck_size) == ("a4", 0, 7, 5, 5)
    assert me.exertion_marker
    assert {item.id: item.tokens for item in me.items}[weapon] == ("ammo",) * ammo
    assert ("bulletproof_vest" in [item.id for item in me.items]) == (role == "contractor")
    assert {"search", "rest", "demolition", card} <= set(card_names(DECKS[ROLE_IDS.index(role)]))
    assert game.view(game.current_player).me.number == 1


@covers("R-COOP-1")
def test_coop_reveals_tasks_in_place_of_objectives():
    view = new(mode="coop", players=3).view(0)
    assert (len(view.tasks), view.mission_task, view.me.objectives) == (3, None, ())
    for seed in range(10):
        tasks = set(new(seed, players=1, tasks=11).view(0).tasks)
        assert (len(tasks), len(tasks & {"closedown", "shutdown"})) == (11, 1)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"rules": "house"}, "unknown option 'rules' for retaliation; .* exertion, deadly"),
        ({"exertion": "no"}, "exertion must be one of True, False"),
        ({"tasks": 2}, "tasks is an option of solo and co-op games only"),
        ({"tasks": True, "players": 1}, "tasks must be one of None, 1, 2"),
        ({"mission": "eradication", "mode": "coop"}, "mission is an option of competitive games"),
        ({"mission": "eradication", "players": 2}, "with 2 players, mission must be one of"),
        ({"objectives": {0: "corporate_contract"}}, "objectives must be one of 'official_order'"),
        ({"objectives": {0: "quarantine"}, "mode": "coop"}, "must be one of 'clean_up'"),
        ({"objectives": {0: "closedown", 1: "shutdown"}, "mode": "coop"}, "exclude each other"),
        ({"objectives": {0: "faceoff", 1: "shutdown"}, "mode": "coop", "tasks": 1}, "more tasks"),
        ({"characters": {0: "sentry"}}, "characters must be one of 'contractor'"),
    ],
)
def test_a_bad_option_is_refused(options, message):
    with pytest.raises(ValueError, match=message):
        new(**options)


def test_options_fix_the_mission_an_objective_and_tasks():
    view = new(mission="eradication", objectives={0: "quarantine"}).view(0)
    assert (view.mission_task, view.me.objectives) == ("eradication", ("quarantine",))
    assert "faceoff" in new(mode="coop", objectives={2: "faceoff"}).view(0).tasks


def test_a_shot_kills_an_adult_with_the_printed_odds():
    kills = [
        sum(face == dice.CRITICAL or 2 <= face <= hits for face in dice.SHOOT_DIE)
        for hits in range(1, 6)
    ]
    assert kills == [1, 2, 3, 5, 7]


@covers("R-CORR-1")
def test_the_quantities_are_those_of_the_box():
    decks = Counter(items.ITEMS[kind].deck for kind in items.KIND_OF)
    assert decks == {"red": 30, "yellow": 30, "green": 30, "support": 24, "character": 7, "nest": 5}
    assert [tokens.bit_count() for tokens in intruders.TOKENS_OF] == [9, 8, 16, 6, 1]
    loose = [n for tile, n in enumerate(board.TILE_NUMBERS) if board.LOOSE_TILES >> tile & 1]
    assert Counter(number // 100 for number in loose) == dict.fromkeys((1, 2, 3, 4), 10)
    assert (board.WITH_DOOR_SLOT & board.LOOSE_TILES).bit_count() == 12


def test_a_frontier_spreads_exactly_along_each_corridor():
    for gap, (a, b) in enumerate(zip(board.FIRST_END, board.SECOND_END, strict=True)):
        link = board.links_of(1 << gap)
        for room in range(23):
            ends = 1 << a | 1 << b if room in (a, b) else 1 << room
            assert board.spread(1 << room, link) == ends
