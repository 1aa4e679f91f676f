"""What every Event card shares: who moves and where, and what becomes of the card."""

import pytest
from support.fights import piles
from support.scene import corridors, rooms

covers = pytest.mark.covers

# Each card, with its movers and numbers in its name, and whether it is removed afterwards.
CARDS = {
    "blood_trace [BQ 2]": False,
    "blood_trace [CBQ 3]": False,
    "blue_screen [ABQ 3]": True,
    "bulkheads_open [AB 1]": False,
    "consuming_fire [CBQ 2]": False,
    "coolant_leak [ABQ 1]": True,
    "damage [CA 3]": False,
    "egg_protection [BQ 4]": False,
    "fire_in_the_hole [CA 1]": False,
    "hatching [AB 2]": False,
    "kickstopper [ABQ 2,4]": True,
    "leaving_the_shell [BQ 1]": False,
    "leaving_the_shell [CBQ 4]": False,
    "lurking [CA 2]": False,
    "nest [CBQ 1]": False,
    "noise_in_corridors [AB 3]": False,
    "panic [AB 4]": False,
    "power_surge [BQ 3]": False,
    "sanitary_network_failure [ABQ 2]": True,
    "scent_of_blood [CA 4]": False,
    "short_circuit [ABQ 4]": True,
    "thats_hot [ABQ 1,3]": True,
}
FROM_ROOM_22 = {"1": 26, "2": 27, "3": 21, "4": 23, "2,4": 26, "1,3": 27}


@pytest.fixture
def s(scene):
    return scene("sentry", "hacker")


@covers("L-EVENT-1")
@pytest.mark.parametrize("card", CARDS)
def test_the_types_shown_move_by_the_numbers_shown(s, card):
    _, movers, numbers = card.replace("[", "").rstrip("]").split()
    room = FROM_ROOM_22[numbers]
    s.put("hacker", room, "guard_room" if room == 21 else "cave_entrance")
    for species in ("queen", "breeder", "adult", "creeper", "larva"):
        s.intruder(species, 22)
    s.event(card)
    assert {species[0].upper() for species, _ in s.intruders_in(room)} == set(movers)


@covers("L-EVENT-1")
@pytest.mark.parametrize(("card", "removed"), CARDS.items())
def test_a_card_is_discarded_or_else_removed_with_a_reshuffle(s, card, removed):
    earlier = "damage [CA 3]" if card.startswith("power_surge") else "power_surge [BQ 3]"
    s.event(earlier)
    s.event(card)
    assert piles(s).removed_events == (card,) * removed
    assert set(piles(s).event_discards) == (set() if removed else {earlier, card})
    assert s.g.event_deck.size() == (21 if removed else 20)


@covers("L-EVENT-1")
def test_intruders_in_combat_stay_and_so_do_those_the_first_move_puts_there(s):
    s.intruder("queen", 4)
    s.intruder("adult", 1)
    s.event("kickstopper")
    assert s.intruders_in(4) == [("queen", 0), ("adult", 0)]


@covers("L-EVENT-1")
def test_one_stopped_by_a_door_still_tries_the_second_number(s):
    s.intruder("adult", 13)
    s.g.closed_doors = corridors((9, 13))
    s.event("kickstopper")
    assert (s.intruders_in(10), s.g.destroyed_doors) == ([("adult", 0)], corridors((9, 13)))


@covers("L-EVENT-1")
def test_the_move_comes_before_the_effect_and_darkness_is_extra(s):
    s.power("S-02")
    s.intruder("adult", 19)
    s.event("damage")
    assert s.g.malfunction == rooms(18, 4)
