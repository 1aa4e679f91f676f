"""The main and Darkness parts of each Event card."""

import pytest
from support.fights import arm, dead, harm, in_bag, leave_eggs, nest_eggs, piles, scar
from support.scene import corridors, rooms

from nemesis_env.core.bits import NONE

covers = pytest.mark.covers
AROUND_4 = corridors((4, 6), (1, 4), (3, 4))
AROUND_9 = corridors((9, 10), (9, 13), (8, 9), "T")


@pytest.fixture
def s(scene):
    """The Sentry is in Room 4 of S-01 and the Survivor in Room 22 of S-03."""
    s = scene("sentry", "survivor")
    s.g.intruder_seen = True
    return s


@pytest.fixture
def dusk(s):
    """The Sentry is in Darkness and the Survivor is not."""
    s.power("S-02", "S-03", "elevator")
    return s


def bleed(s, role, *hand):
    scar(s, role, 1)
    s.hand(role, *hand)


@covers("event:blood_trace")
@pytest.mark.parametrize("card", ["blood_trace [BQ 2]", "blood_trace [CBQ 3]"])
def test_blood_trace_draws_a_sections_free_intruders_past_any_door(s, card):
    bleed(s, "sentry")
    s.put("survivor", 3, "guard_room")
    s.g.closed_doors = AROUND_4
    for species, room in [("adult", 1), ("larva", 2), ("adult", 3), ("adult", 6), ("adult", 9)]:
        s.intruder(species, room)
    s.event(card)
    assert s.intruders_in(4) == [("adult", 0), ("larva", 0)]
    assert (s.g.intruder_rooms, s.g.closed_doors) == (rooms(3, 4, 6, 9), AROUND_4)


@covers("event:blood_trace")
@pytest.mark.parametrize(
    ("hand", "dressed", "power", "drawn"),
    [
        (["clean"], False, ["S-01"], False),
        ([], True, ["S-01"], False),
        (["rest"], False, [], True),
        (["rest"], True, [], False),
    ],
)
def test_blood_trace_needs_blood_and_empty_hands_or_darkness(s, hand, dressed, power, drawn):
    s.power(*power)
    s.hand("sentry", *hand)
    scar(s, "sentry", 1, dressed=dressed)
    s.intruder("adult", 1)
    s.event("blood_trace")
    assert s.g.intruder_rooms == rooms(4 if drawn else 1)


@covers("event:blood_trace")
@pytest.mark.parametrize("hand", [[], ["rest"]])
def test_blood_trace_prefers_the_lowest_room_by_either_part(dusk, hand):
    dusk.put("survivor", 2)
    bleed(dusk, "sentry")
    bleed(dusk, "survivor", *hand)
    dusk.intruder("adult", 1)
    dusk.event("blood_trace")
    assert dusk.g.intruder_rooms == rooms(2)


@covers("event:blood_trace")
@pytest.mark.parametrize("hand", [[], ["rest"]])
def test_blood_trace_works_in_each_section_and_not_on_a_staircase(s, hand):
    s.put("sentry", 6)
    bleed(s, "sentry", *hand)
    bleed(s, "survivor")
    for room in (4, 5, 18):
        s.intruder("adult", room)
    s.event("blood_trace")
    assert s.g.intruder_rooms == rooms(4, 5, 22)


@pytest.fixture
def computers(dusk):
    """Only Rooms 11 and 20 have an explored, powered, working Computer."""
    dusk.room(1, "testing_lab")
    dusk.room(8, "archive", explored=False)
    dusk.room(9, "guard_room")
    dusk.room(10, "laboratory")
    dusk.room(11, "cooling_system")
    dusk.room(20, "transmitter_control_room")
    dusk.g.malfunction = rooms(10)
    return dusk


@covers("event:blue_screen", "L-MALF-2")
def test_blue_screen_breaks_the_lowest_live_computer(computers):
    computers.event("blue_screen")
    assert computers.g.malfunction == rooms(10, 11)


@covers("event:short_circuit", "L-MALF-2")
def test_short_circuit_burns_every_live_computer(computers):
    computers.event("short_circuit")
    assert computers.g.fire == rooms(11, 20)


@covers("event:bulkheads_open")
def test_bulkheads_open_every_closed_door_but_not_the_gate(dusk):
    dusk.g.closed_doors = corridors((1, 4), (21, 22))
    dusk.g.destroyed_doors = dusk.g.noise = corridors((4, 6))
    dusk.event("bulkheads_open")
    assert (dusk.g.closed_doors, dusk.g.destroyed_doors) == (0, corridors((4, 6)))
    assert (dusk.g.noise, dusk.g.gate_open) == (AROUND_4, False)


@covers("event:consuming_fire")
def test_consuming_fire_empties_burning_rooms_and_spreads_one_step(s):
    s.room(9, "guard_room", counter=3)
    s.room(10, "archive", counter=2)
    s.g.fire = rooms(9)
    s.g.closed_doors, s.g.destroyed_doors = corridors((9, 13)), corridors((8, 9))
    s.event("consuming_fire")
    assert s.g.fire == rooms(8, 9, 10)
    assert (s.at(9).item_counter, s.at(10).item_counter) == (0, 2)


@covers("event:consuming_fire")
def test_an_unexplored_burning_room_keeps_its_items(s):
    s.room(3, "guard_room", explored=False, token="silence 1")
    s.g.fire = rooms(3)
    s.event("consuming_fire")
    s.play("do:move", "exit:3")
    assert s.at(3).item_counter == 1


@covers("event:coolant_leak")
@pytest.mark.parametrize(
    ("broken", "running", "autodestruction"), [([], NONE, NONE), ([10], NONE, 12), ([10], 14, 14)]
)
def test_coolant_leak_breaks_the_cooling_or_starts_autodestruction(
    s, broken, running, autodestruction
):
    s.room(10, "cooling_system")
    s.g.malfunction, s.g.autodestruction = rooms(*broken), running
    s.event("coolant_leak")
    assert (s.g.malfunction, s.g.autodestruction) == (rooms(10), autodestruction)


@covers(
    "event:coolant_leak", "event:fire_in_the_hole", "event:nest", "event:sanitary_network_failure"
)
@pytest.mark.parametrize(
    "card", ["coolant_leak", "fire_in_the_hole", "nest", "sanitary_network_failure"]
)
def test_a_face_down_tile_is_not_given_away(s, card):
    s.event(card)
    assert (s.g.fire, s.g.malfunction, s.g.noise, s.g.autodestruction) == (0, 0, 0, NONE)


@covers("event:damage")
def test_damage_breaks_the_rooms_of_grown_intruders_and_of_those_in_darkness(dusk):
    for species, room in [("queen", 2), ("breeder", 5), ("breeder", 9), ("larva", 7)]:
        dusk.intruder(species, room)
    dusk.intruder("adult", 19)  # It moves to 18,
    dusk.intruder("creeper", 18)  # and this one to 19.
    dusk.event("damage")
    assert dusk.g.malfunction == rooms(2, 5, 18, 4)


@covers("event:egg_protection")
def test_egg_protection_gives_one_encounter_each_even_in_combat(scene):
    s = scene("sentry", "survivor", "hacker", "janitor")
    s.put("sentry", 10, "nest")
    s.put("janitor", 10)
    s.give("sentry", "egg")
    s.give("survivor", "egg")
    s.lay(4, "egg")
    s.intruder("larva", 22)
    s.g.first_player = 1
    s.script(bag=["creeper", "adult", "larva"])
    s.event("egg_protection")
    assert s.intruders_in(22) == [("creeper", 0), ("larva", 0)]
    assert (s.intruders_in(10), s.intruders_in(4)) == ([("adult", 0), ("larva", 0)], [])


@covers("event:egg_protection")
def test_egg_protection_contaminates_those_in_darkness(dusk):
    dusk.event("egg_protection")
    assert (harm(dusk, "sentry"), harm(dusk, "survivor")) == ((0, 0, 1), (0, 0, 0))


@covers("event:fire_in_the_hole")
def test_fire_in_the_hole_burns_the_pod_rooms_and_the_empty_handed_in_them(scene):
    s = scene("sentry", "survivor", "hacker")
    s.put("sentry", 10, "cargo_sending_system_a")
    s.put("survivor", 9, "cargo_sending_system_b")
    s.room(12, "cargo_sending_system_c")
    s.hand("sentry")
    s.hand("survivor", "clean")
    s.hand("hacker")
    s.script(wound="leg")
    s.event("fire_in_the_hole")
    assert s.g.fire == rooms(9, 10, 12)
    assert [s.sheet(role).serious_wounds for role in s.roles] == [("leg",), (), ()]


@covers("event:hatching", "L-ATK-3")
@pytest.mark.parametrize("eggs", [5, 0])
@pytest.mark.parametrize(("hand", "infested"), [([], True), (["rest"], False)])
def test_hatching_infests_in_the_nest_or_adds_a_larva_token(s, eggs, hand, infested):
    leave_eggs(s, eggs)
    s.put("sentry", 10, "nest")
    s.hand("sentry", *hand)
    s.power("S-03")
    s.event("hatching")
    assert (nest_eggs(s), in_bag(s, "larva")) == (max(eggs - 1, 0), 4 if infested else 5)
    assert (s["sentry"].larva, harm(s, "sentry")) == (infested, (0, 0, int(infested)))


@covers("event:hatching")
@pytest.mark.parametrize(("hand", "infested"), [([], True), (["rest"], False)])
def test_hatching_infests_elsewhere_in_darkness_and_still_adds_the_token(dusk, hand, infested):
    dusk.hand("sentry", *hand)
    dusk.hand("survivor")
    dusk.event("hatching")
    assert (dusk["sentry"].larva, dusk["survivor"].larva) == (infested, False)
    assert (nest_eggs(dusk), in_bag(dusk, "larva")) == (4, 5)


@covers("event:kickstopper")
def test_kickstopper_stops_the_elevator(s):
    s.event("kickstopper")
    assert s.view("sentry").facility.powered == ("S-01", "S-02", "S-03")
    assert s.g.malfunction == rooms(2, 7, 18)


@covers("event:leaving_the_shell", "L-CONT-6")
@pytest.mark.parametrize("card", ["leaving_the_shell [BQ 1]", "leaving_the_shell [CBQ 4]"])
def test_leaving_the_shell_scans_a_new_card_for_each_host(s, card):
    s["sentry"].larva = s["survivor"].larva = True
    s.script(contamination=["clean", "infected"])
    s.event(card)
    assert (s.sheet("sentry").discards, s["sentry"].larva) == (("contamination",), True)
    assert (dead(s, "survivor"), s.intruders_in(22)) == (True, [("creeper", 0)])


@covers("event:leaving_the_shell")
def test_a_host_is_safe_when_the_contamination_deck_is_empty(s):
    s["sentry"].larva = True
    s.g.contamination_deck.pile = 0
    s.event("leaving_the_shell")
    assert (dead(s, "sentry"), s.sheet("sentry").discards) == (False, ())


@covers("event:leaving_the_shell")
@pytest.mark.parametrize(("second", "larva"), [("infected", True), ("clean", False)])
def test_leaving_the_shell_turns_over_four_cards_of_the_others(s, second, larva):
    s.hand("sentry", "repairs", "infected")
    s.deck("sentry", "clean", "clean", "infected")
    s.script_draws("sentry", "clean", second, "rest", "stun")
    s.event("leaving_the_shell")
    assert sorted(s.sheet("sentry").discards) == ["contamination", "contamination", "rest", "stun"]
    assert (s["sentry"].larva, s.hand_of("sentry")) == (larva, ["repairs", "contamination"])


@covers("event:leaving_the_shell")
def test_leaving_the_shell_reshuffles_a_short_deck(s):
    s.hand("sentry", "repairs")
    c = s["sentry"]
    c.discards, c.deck = c.deck & c.deck - 1, c.deck & -c.deck
    s.event("leaving_the_shell")
    assert (len(s.sheet("sentry").discards), s.sheet("sentry").deck_size) == (4, 5)


@covers("event:lurking")
def test_lurking_hides_the_free_intruders_and_those_in_dark_rooms_attack(dusk):
    dusk.bag()
    for species, room in [("queen", 9), ("larva", 2), ("adult", 4), ("creeper", 4), ("adult", 22)]:
        dusk.intruder(species, room)
    dusk.script(attack=["cut", "infecting_the_host"])
    dusk.event("lurking")
    assert (dusk.g.intruder_rooms, piles(dusk).bag) == (rooms(4, 22), ("queen", "larva", "blank"))
    assert (harm(dusk, "sentry"), harm(dusk, "survivor")) == ((2, 0, 2), (0, 0, 0))


@covers("event:nest")
def test_nest_fills_the_corridors_of_the_nest_and_of_those_in_darkness(dusk):
    dusk.room(14, "nest")
    dusk.g.noise = corridors((4, 6), (13, 14))
    dusk.event("nest")
    assert dusk.g.noise == AROUND_4 | corridors((13, 14), (14, 15), "T")


@covers("event:noise_in_corridors")
@pytest.mark.parametrize(("noise", "left"), [([], (12, 10)), (["T"], (11, 9))])
def test_noise_in_corridors_adds_a_marker_or_shrinks_the_pools(s, noise, left):
    s.g.noise = corridors(*noise)
    s.event("noise_in_corridors")
    facility = s.view("sentry").facility
    assert (facility.fire_markers_left, facility.malfunction_markers_left) == left
    assert s.g.noise == corridors("T")


@covers("event:noise_in_corridors")
def test_an_empty_pool_loses_nothing_and_the_facility_stands(s):
    s.g.noise, s.g.fire = corridors("T"), rooms(*range(5, 17))
    s.event("noise_in_corridors")
    assert (s.g.fire_markers, s.g.malfunction_markers, s.game.is_over) == (12, 9, False)


@covers("event:noise_in_corridors")
def test_noise_in_corridors_wounds_at_dark_entrances(scene):
    s = scene("sentry", "survivor", "hacker")
    s.power("S-02")
    s.put("sentry", 6)
    s.put("hacker", 9, "guard_room")
    s.event("noise_in_corridors")
    assert [s[role].light_wounds for role in s.roles] == [1, 0, 0]


@covers("event:panic")
@pytest.mark.parametrize(
    ("hand", "power", "ammo"),
    [([], ["S-01"], 3), (["clean"], ["S-01"], 5), (["rest"], [], 3), ([], [], 3)],
)
def test_panic_costs_two_ammo_once_with_empty_hands_or_in_darkness(s, hand, power, ammo):
    s.power(*power)
    s.hand("sentry", *hand)
    s.event("panic")
    assert s.sheet("sentry").items[0].ammo == ammo


@covers("event:panic", "L-OOT-14")
def test_the_owner_picks_the_weapons_that_lose_ammo(scene):
    s = scene("survivor", "sentry")
    s.hand("sentry")
    s.give("sentry", "pistol")
    s.event("panic")
    assert (s.decider, s.legal) == ("sentry", ["item:pistol", "item:smg"])
    s.play("item:smg", "item:pistol")
    assert [item.ammo for item in s.sheet("sentry").items] == [2, 4]


@covers("event:panic", "L-OOT-14")
def test_with_too_little_ammo_the_owner_drops_an_item(s):
    s.hand("sentry")
    arm(s, "sentry", "medkit", "probe_arm", "egg")
    smg = s.give("sentry", "smg", ammo=1)
    s.event("panic")
    assert s.legal == ["item:medkit", "item:smg", "item:probe_arm"]
    s.play("item:medkit")
    assert (s.g.ammo[smg], len(s.g.item_decks[2].under), piles(s).item_discards) == (1, 1, ())


@covers("event:panic")
def test_panic_takes_no_object_and_no_locked_quest_item(s):
    s.hand("survivor")
    s.give("survivor", "egg")
    s.event("panic")
    assert (s.items_of("survivor"), s["survivor"].quest_locked) == (["egg"], True)


@covers("L-OOT-14")
def test_the_owner_picks_the_card_that_smoke_costs(scene):
    s = scene("sentry", "hacker")
    s.hand("hacker", "search", "rest", "clean")
    s.give("sentry", "smoke_grenade")
    s.intruder("adult", 4)
    s.script(noise="silence")
    s.play("item:smoke_grenade", "exit:1")
    assert (s.decider, s.legal) == ("hacker", ["card:search", "card:rest"])
    s.play("card:rest")
    assert s.sheet("hacker").discards == ("rest",)


@covers("event:power_surge")
@pytest.mark.parametrize("active", [True, False])
def test_power_surge_leaves_the_time_token_inactive(s, active):
    s.g.backup_power = active
    s.event("power_surge")
    assert (s.g.backup_power, len(s.view("sentry").facility.powered)) == (False, 4)


@covers("event:sanitary_network_failure")
def test_sanitary_network_failure_breaks_the_green_rooms(s):
    for room, tile in [(9, "surgery"), (10, "laboratory"), (11, "archive"), (12, "guard_room")]:
        s.room(room, tile)
    s.event("sanitary_network_failure")
    assert s.g.malfunction == rooms(9, 10)


@covers("event:scent_of_blood")
def test_scent_of_blood_makes_noise_around_the_bleeding(s):
    s.put("sentry", 9, "guard_room")
    scar(s, "sentry", 1)
    scar(s, "survivor", 1, dressed=True)
    s.event("scent_of_blood")
    assert (s.g.noise, s.g.figures) == (AROUND_9, 0)


@covers("event:scent_of_blood")
def test_in_darkness_one_adult_joins_the_bleeding_who_are_out_of_combat(scene):
    s = scene("sentry", "hacker", "survivor", "janitor")
    s.power()
    s.put("janitor", 13)
    for role in ("sentry", "hacker", "survivor"):
        bleed(s, role)
    s.intruder("larva", 22)
    bag = s.g.bag
    s.event("scent_of_blood")
    assert [s.intruders_in(room) for room in (4, 22, 13)] == [[("adult", 0)], [("larva", 0)], []]
    assert (s.g.bag, s.g.noise & AROUND_4) == (bag, AROUND_4)


@covers("event:scent_of_blood")
def test_that_adult_can_be_the_first_intruder(dusk):
    dusk.g.intruder_seen = False
    scar(dusk, "sentry", 1)
    dusk.event("scent_of_blood")
    assert dusk.decision == "keep_objective"


@covers("event:thats_hot")
@pytest.mark.parametrize(("explored", "burning"), [(True, [10, 19]), (False, [19])])
def test_thats_hot_burns_the_power_rooms(s, explored, burning):
    s.room(10, "power_generator", explored=explored)
    s.event("thats_hot")
    assert s.g.fire == rooms(*burning)
