import pytest
from support.flow import told
from support.scene import corridors


def beside(scene, token, tile="archive"):
    """The Sentry in the Alert Room, whose exit 4 leads to an unexplored Room 010."""
    s = scene("sentry", "hacker")
    s.put("sentry", 13)
    s.room(10, tile, explored=False, token=token)
    return s


def enter(s):
    s.play("do:move", "exit:4")


@pytest.mark.covers("L-EXPL-1")
@pytest.mark.parametrize("number", [1, 2, 3, 4])
def test_exploring_shows_the_tile_and_sets_its_item_counter(scene, number):
    s = beside(scene, f"door {number}")
    s.script(noise="silence")
    enter(s)
    room = s.view("hacker").rooms[10 - 1]
    assert (room.tile, room.item_counter, s["sentry"].knowledge) == ("archive", number, 1)


@pytest.mark.covers("L-EXPL-1", "L-EXPL-2")
def test_the_nest_gives_knowledge_and_takes_no_counter_or_malfunction(scene):
    s = beside(scene, "malfunction 3", "nest")
    s.script(noise="silence")
    enter(s)
    assert (s.at(10).item_counter, s.at(10).malfunction, s["sentry"].knowledge) == (0, False, 2)


@pytest.mark.covers("L-EXPL-1")
def test_a_token_is_resolved_only_once(scene):
    s = beside(scene, "silence", "nest")
    enter(s)
    s.put("sentry", 13)
    s.script(noise="1")
    enter(s)
    assert (s.g.noise, s["sentry"].knowledge) == (corridors((9, 10)), 2)


@pytest.mark.covers("L-EXPL-2", "L-MOVE-2")
def test_silence_does_nothing_and_replaces_the_roll(scene):
    s = beside(scene, "silence")
    enter(s)
    assert (s.g.noise, told(s, "noise_roll", "seat")) == (0, [])


@pytest.mark.covers("L-EXPL-2", "L-MOVE-2")
@pytest.mark.parametrize(("token", "slime"), [("danger", False), ("silence", True)])
def test_danger_or_a_slimed_silence_replaces_the_roll(scene, token, slime):
    s = beside(scene, token)
    s["sentry"].slime = slime
    enter(s)
    assert s.g.noise == corridors((9, 10), (10, 11), (10, 13))
    assert told(s, "noise_roll", "seat") == []


@pytest.mark.covers("L-EXPL-2")
def test_danger_is_resolved_even_in_an_occupied_room(scene):
    s = beside(scene, "danger")
    s.intruder("adult", 10)
    s.intruder("creeper", 11)
    enter(s)
    assert s.intruders_in(10) == [("adult", 0), ("creeper", 0)]


@pytest.mark.covers("L-EXPL-2")
@pytest.mark.parametrize("token", ["slime", "fire", "malfunction", "door"])
def test_each_other_symbol_has_its_one_effect_and_a_roll_follows(scene, token):
    s = beside(scene, token)
    s.script(noise="1")
    enter(s)
    effects = {
        "slime": s["sentry"].slime,
        "fire": s.at(10).fire,
        "malfunction": s.at(10).malfunction,
        "door": s.g.closed_doors == corridors((10, 13)),
    }
    assert [symbol for symbol, happened in effects.items() if happened] == [token]
    assert s.g.noise == corridors((9, 10))


@pytest.mark.covers("L-EXPL-2")
def test_the_slime_of_a_token_already_counts_for_the_roll(scene):
    s = beside(scene, "slime")
    s.script(noise="silence")
    enter(s)
    assert s.g.noise == corridors((9, 10), (10, 11), (10, 13))


@pytest.mark.covers("L-EXPL-2")
def test_the_door_of_a_token_is_already_closed_for_the_roll(scene):
    s = beside(scene, "door")
    s.intruder("adult", 13)
    s.script(attack="evolve", noise="danger")
    enter(s)
    assert (s.g.destroyed_doors, s.intruders_in(10)) == (corridors((10, 13)), [])


@pytest.mark.covers("L-EXPL-2", "L-DOOR-4")
def test_a_door_token_does_not_close_a_destroyed_door(scene):
    s = beside(scene, "door")
    s.g.destroyed_doors = corridors((10, 13))
    s.script(noise="silence")
    enter(s)
    assert (s.g.closed_doors, s.at(10).exits[3].door) == (0, "destroyed")


@pytest.mark.covers("L-EXPL-2")
def test_a_door_token_does_nothing_if_no_corridor_was_used(scene):
    s = scene("sentry", "hacker")
    s.room(14, "archive", explored=False, token="door")
    s.give("sentry", "cave_plans")
    s.script(noise=["silence", "silence"])
    s.play("do:move", "exit:1", "item:cave_plans", "room:014")
    assert (s.at(14).explored, s.g.closed_doors) == (True, 0)
