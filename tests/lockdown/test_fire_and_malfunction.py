import pytest
from support.fights import exploit, harm, nest_eggs
from support.scene import corridors, rooms

from nemesis_env.lockdown.rules.event_phase import FireDamage

covers = pytest.mark.covers
FAR_AWAY = [2, 5, 7, 8, 9, 10, 11, 12, 14, 15, 16, 17]  # Neither Room 4 nor Room 6.


@pytest.fixture
def s(scene):
    return scene("sentry", "survivor")


def burn(s, *cards, event=()):
    s.script(attack=cards, event=event)
    s.run(FireDamage())


def thermite(s, exit_):
    """The Sentry throws a Fire and a Malfunction next door."""
    s.give("sentry", "thermite_charge")
    s.play("item:thermite_charge", f"exit:{exit_}")


@covers("L-FIRE-1", "L-MALF-1")
def test_a_special_room_takes_both_markers_and_an_unexplored_one_only_fire(s):
    thermite(s, 1)
    thermite(s, 2)
    assert (s.g.fire, s.g.malfunction) == (rooms(6, 1), rooms(6))


@covers("L-FIRE-1", "L-MALF-1")
def test_a_second_marker_is_ignored_even_with_empty_pools(s):
    s.g.fire, s.g.malfunction = rooms(6, *FAR_AWAY[:11]), rooms(6, *FAR_AWAY[:9])
    thermite(s, 1)
    assert not s.game.is_over


@covers("L-MALF-1")
@pytest.mark.parametrize("room", [(10, "nest"), (9, "contaminated_room")])
def test_two_rooms_take_no_malfunction_and_need_no_marker(s, room):
    s.put("sentry", *room)
    s.power("S-03")
    s.g.malfunction_markers = 0
    s.event("damage")
    assert (s.g.malfunction, s.game.is_over) == (0, False)


@covers("L-FIRE-4", "L-MALF-3")
@pytest.mark.parametrize(
    ("fires", "malfunctions", "destroyed"), [(11, 9, False), (12, 0, True), (0, 10, True)]
)
def test_the_last_marker_is_safe_and_the_next_is_the_end(s, fires, malfunctions, destroyed):
    s.g.fire, s.g.malfunction = rooms(*FAR_AWAY[:fires]), rooms(*FAR_AWAY[:malfunctions])
    thermite(s, 1)
    assert s.game.is_over == s.g.destroyed == destroyed


@covers("L-FIRE-4", "L-MALF-3", "event:noise_in_corridors")
@pytest.mark.parametrize(("fires", "malfunctions"), [(11, 0), (0, 9)])
def test_a_shrunken_pool_runs_out_one_marker_sooner(s, fires, malfunctions):
    s.g.fire, s.g.malfunction = rooms(*FAR_AWAY[:fires]), rooms(*FAR_AWAY[:malfunctions])
    s.g.noise = corridors("T")
    s.event("noise_in_corridors")
    thermite(s, 1)
    assert s.g.destroyed


@covers("L-FIRE-1", "L-MALF-1")
def test_removed_markers_return_to_their_pools(scene):
    s = scene("janitor", "survivor")
    s.g.fire, s.g.malfunction = rooms(4, *FAR_AWAY[:11]), rooms(4, *FAR_AWAY[:9])
    s.hand("janitor", "clean_up", "rest")
    s.give("janitor", "toolbelt")
    s.play("card:clean_up", "do:put_out_fire", "item:toolbelt", "do:repair")
    facility = s.view("janitor").facility
    assert (facility.fire_markers_left, facility.malfunction_markers_left) == (1, 1)


@covers("L-FIRE-1", "L-MALF-2")
def test_fire_blocks_nothing_and_a_malfunction_all_but_search(s):
    s.put("sentry", 10, "transmitter_control_room", counter=2)
    uses = {"card:search", "do:send_signal", "do:computer"}
    s.g.fire = rooms(10)
    assert uses <= set(s.legal)
    s.g.malfunction = rooms(10)
    assert uses & set(s.legal) == {"card:search"}


@covers("L-MALF-2")
@pytest.mark.parametrize(("broken", "cards"), [([], 6), ([22], 5)])
def test_a_malfunction_costs_the_isolation_rooms_extra_card(s, broken, cards):
    s.g.malfunction = rooms(*broken)
    s.script(event="power_surge", bag="blank")
    s.pass_all()
    assert s["survivor"].hand_size == cards


@covers("L-FIRE-2", "L-FIRE-1")
def test_fire_wounds_only_as_ones_own_turn_ends_and_does_not_spread(s):
    s.g.fire = rooms(6)
    s.script(noise="silence", event="power_surge", bag="blank")
    s.play("do:move", "exit:1")
    assert s["sentry"].light_wounds == 0
    s.pass_turn()
    assert s["sentry"].light_wounds == 1
    s.pass_all()
    assert (harm(s, "sentry"), s.g.fire) == ((1, 0, 0), rooms(6))


@covers("L-FIRE-3")
def test_fire_injures_each_intruder_in_it(s):
    s.g.fire = rooms(4, 9)
    for species, room in [("adult", 4), ("larva", 9), ("creeper", 9), ("adult", 13)]:
        s.intruder(species, room, injuries=int(species == "creeper"))
    burn(s, "cut [5]", "cut [2]")
    assert [s.intruders_in(room) for room in (4, 9, 13)] == [[("adult", 1)], [], [("adult", 0)]]


@covers("L-FIRE-3")
def test_an_intruder_that_retreats_into_another_fire_is_burned_once(s):
    s.g.fire = rooms(9, 13)
    s.intruder("adult", 9)
    burn(s, "cut [retreat]", event="hatching")
    assert s.intruders_in(13) == [("adult", 1)]


@covers("L-FIRE-3")
@pytest.mark.parametrize(("explored", "stock"), [(True, 4), (False, 5)])
def test_each_burning_room_loses_one_uncarried_egg(s, explored, stock):
    s.room(10, "nest", explored=explored)
    s.g.fire = rooms(2, 4, 10)
    s.give("sentry", "egg")
    s.lay(2, "egg")
    s.lay(2, "egg")
    burn(s)
    assert (nest_eggs(s), s.at(2).objects) == (stock, ("egg",))
    assert "egg" in s.items_of("sentry")


@covers("weakness:fire_weakness")
def test_fire_weakness_adds_one_injury_in_the_room_of_those_who_know_it(scene):
    s = scene("sentry", "hacker")
    exploit(s, "sentry", "fire_weakness")
    exploit(s, "hacker", "fire_weakness")
    s.g.fire = rooms(4, 9)
    s.intruder("adult", 4)
    s.intruder("adult", 9)
    burn(s, "cut [5]", "cut [4]")
    assert (s.intruders_in(4), s.intruders_in(9)) == ([("adult", 2)], [("adult", 1)])
