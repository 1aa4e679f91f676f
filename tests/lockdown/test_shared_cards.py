"""Action cards that several Characters have. Search is in test_searching.py."""

import pytest
from support.declaring import options, with_card
from support.scene import corridors, rooms

from nemesis_env.lockdown.content.board import ALL_ROOMS


@pytest.mark.covers("card:rest")
def test_rest_removes_the_clean_cards_of_the_hand_only(scene):
    s = scene("sentry", "lab_rat")
    s.hand("sentry", "rest", "search", "clean", "clean")
    s.discards("sentry", "clean", "infected")
    s.play("card:rest")
    assert s.hand_of("sentry") == ["search"]
    assert (s.sheet("sentry").contamination, s["sentry"].larva) == (2, False)


@pytest.mark.covers("card:rest")
def test_rest_keeps_infected_cards_and_infects_once(scene):
    s = scene("sentry", "lab_rat")
    s.hand("sentry", "rest", "infected", "infected", "clean")
    s.play("card:rest")
    assert s.hand_of("sentry") == ["contamination"] * 2
    assert (s["sentry"].larva, s["sentry"].alive) == (True, True)


@pytest.mark.covers("card:rest")
def test_rest_kills_a_host_whose_scan_is_infected(scene):
    s = scene("sentry", "lab_rat")
    s.g.intruder_seen = s["sentry"].larva = True
    s.hand("sentry", "rest", "infected")
    s.play("card:rest")
    assert not s["sentry"].alive
    assert s.intruders_in(4) == [("creeper", 0)]


def test_rest_needs_contamination_in_hand(scene):
    s = with_card(scene, "sentry", "rest")
    s.discards("sentry", "clean")
    assert "card:rest" not in s.legal


@pytest.mark.covers("card:demolition")
def test_demolition_destroys_an_adjacent_closed_door(scene):
    s = with_card(scene, "sentry", "demolition")
    s.g.closed_doors = corridors((4, 6), (3, 4), (1, 2))
    s.play("card:demolition", "do:destroy_door")
    assert s.legal == ["exit:1", "exit:3"]
    s.play("exit:1")
    assert s.g.destroyed_doors == corridors((4, 6))
    assert s.g.closed_doors == corridors((3, 4), (1, 2))
    assert not s.g.malfunction


@pytest.mark.covers("card:demolition")
def test_demolition_puts_a_malfunction_in_the_room(scene):
    s = with_card(scene, "sentry", "demolition")
    assert options(s, "card:demolition") == ["sabotage"]
    s.play("card:demolition")
    assert s.g.malfunction == rooms(4)


@pytest.mark.covers("card:demolition")
@pytest.mark.parametrize(("room", "tile"), [(8, "nest"), (9, "contaminated_room"), (4, None)])
def test_demolition_cannot_break_what_takes_no_malfunction(scene, room, tile):
    s = with_card(scene, "sentry", "demolition")
    s.g.malfunction = rooms(4)
    s.put("sentry", room, tile)
    assert "card:demolition" not in s.legal


@pytest.mark.covers("card:demolition")
def test_demolition_with_no_marker_left_destroys_the_facility(scene):
    s = with_card(scene, "sentry", "demolition")
    s.g.malfunction = rooms(2, 5, 6, 7, 13, 16, 17, 18, 19, 22)
    s.play("card:demolition")
    assert s.game.is_over
    assert s.g.destroyed


@pytest.mark.parametrize(
    ("role", "card", "cards_left"),
    [
        pytest.param("sentry", "repairs", 1, marks=pytest.mark.covers("card:repairs")),
        pytest.param("lab_rat", "basic_repairs", 0, marks=pytest.mark.covers("card:basic_repairs")),
        pytest.param("janitor", "clean_up", 2, marks=pytest.mark.covers("card:clean_up")),
    ],
)
def test_a_repair_removes_the_malfunction_of_your_own_room(scene, role, card, cards_left):
    s = with_card(scene, role, card)
    s.put(role, 13)
    s.g.malfunction = rooms(2)
    assert f"card:{card}" not in s.legal
    s.g.malfunction = rooms(2, 13)
    s.play(f"card:{card}")
    assert s.g.malfunction == rooms(2)
    assert s[role].hand_size == cards_left


PLANS = [
    pytest.param(
        "xenobiologist", "workspace_plan", {"archive", "decon_room", "testing_lab"},
        marks=pytest.mark.covers("card:workspace_plan")),
    pytest.param(
        "hacker", "master_plan", {"archive", "transmitter_control_room", "testing_lab"},
        marks=pytest.mark.covers("card:master_plan")),
    pytest.param(
        "janitor", "maintenance_plan", {"archive", "power_generator"},
        marks=pytest.mark.covers("card:maintenance_plan")),
    pytest.param(
        "sentry", "defense_plan", {"archive", "transmitter_control_room"},
        marks=pytest.mark.covers("card:defense_plan")),
]  # fmt: skip


@pytest.mark.parametrize(("role", "card", "tiles"), PLANS)
def test_a_plan_lends_the_action_of_its_own_sort_of_room(scene, role, card, tiles):
    s = with_card(scene, role, card)
    s.power()  # Not even Master Plan needs it.
    s[role].slime, s[role].knowledge = True, 4
    lent = set()
    for room, tile in [
        (8, "archive"), (8, "decon_room"), (8, "power_generator"), (8, "transmitter_control_room"),
        (8, "nest"), (9, "testing_lab"), (9, "contaminated_room"), (13, None),
    ]:  # fmt: skip
        s.put(role, room, tile)
        if "room_action" in options(s, f"card:{card}"):
            lent.add(tile)
    assert lent == tiles


@pytest.mark.covers("L-ACT-9")
@pytest.mark.parametrize(("role", "card", "tiles"), PLANS)
def test_a_plan_makes_the_room_action_free_even_with_a_guts_wound(scene, role, card, tiles):
    s = with_card(scene, role, card)
    s.put(role, 8, "archive")
    s.wound(role, "guts")
    s.g.malfunction = rooms(8)
    assert options(s, f"card:{card}") == ["peek_tiles"]
    s.g.malfunction = 0
    s.play(f"card:{card}", "do:room_action", "contingency:6")
    assert (s[role].knowledge, s[role].hand_size, s.g.actions_left) == (3, 2, 1)


@pytest.mark.parametrize(("role", "card", "tiles"), PLANS)
def test_a_plan_shows_two_unexplored_tiles_in_private(scene, role, card, tiles):
    s = with_card(scene, role, card)
    s.room(8, "nest", explored=False)
    s.room(24, "surgery", explored=False)
    s.play(f"card:{card}")
    assert "room:004" not in s.legal
    s.play("room:008", "room:024")
    seen = {room.number: room.tile for room in s.view(role).rooms if not room.explored}
    assert {number: tile for number, tile in seen.items() if tile} == {8: "nest", 24: "surgery"}
    assert s.at(8).exploration_token is None
    assert s.view("lab_rat").rooms[7].tile is None


@pytest.mark.covers("card:defense_plan")
def test_looking_at_two_tiles_needs_only_one_to_be_left(scene):
    s = with_card(scene, "sentry", "defense_plan")
    s.g.explored = ALL_ROOMS
    assert "card:defense_plan" not in s.legal
    s.room(8, "nest", explored=False)
    s.play("card:defense_plan")
    assert s.at(8).tile == "nest"
