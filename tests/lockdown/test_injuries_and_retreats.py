"""Injury checks (L-INJ), and how Intruders move, hide and run short (L-INT)."""

import pytest
from support.fights import arm, exploit, harm, in_bag, piles
from support.scene import corridors, rooms

from nemesis_env.lockdown.rules.event_phase import FireDamage

covers = pytest.mark.covers


@pytest.fixture
def s(scene):
    """The Sentry stands in Room 13, whose exits lead to 14, 9, 12 and 10."""
    s = scene("sentry", "survivor")
    s.put("sentry", 13)
    arm(s, "sentry", "pistol")
    return s


def hit(s, *cards, event=()):
    s.script(advantage="hit1", attack=cards, event=event)
    s.play("do:shoot")


@covers("L-INJ-1", "L-INJ-2")
def test_a_larva_dies_with_no_card_and_leaves_nothing(s):
    s.intruder("larva", 13)
    hit(s)
    assert (s.intruders_in(13), s.at(13).objects, in_bag(s, "larva")) == ([], (), 4)


@covers("L-INJ-1", "L-INJ-2")
@pytest.mark.parametrize(
    ("species", "cards", "blood"),
    [
        ("creeper", ["cut [2]"], 2),
        ("adult", ["evolve [4]"], 4),
        ("breeder", ["cut [2]", "cut [3]"], 5),
        ("queen", ["cut [5]", "blood_chase [4]"], 9),
    ],
)
@pytest.mark.parametrize("short", [0, 1])
def test_an_intruder_dies_when_its_injuries_reach_the_blood(s, species, cards, blood, short):
    s.intruder(species, 13, injuries=blood - 1 - short)
    bag = s.g.bag
    hit(s, *cards)
    assert s.intruders_in(13) == ([(species, blood - 1)] if short else [])
    assert s.at(13).objects == (() if short else ("carcass",))
    assert s.g.queen_dead == (species == "queen" and not short)
    assert (s.g.bag, set(piles(s).attack_discards)) == (bag, set(cards))


@covers("L-INJ-1")
def test_a_survivor_keeps_its_injuries_and_draws_anew(s):
    s.intruder("adult", 13)
    hit(s, "cut [5]")
    hit(s, "cut [2]")
    assert s.intruders_in(13) == []


@covers("L-INJ-1", "L-INT-4")
@pytest.mark.parametrize("cards", [["cut [retreat]", "cut [2]"], ["cut [2]", "evolve [retreat]"]])
def test_a_retreat_arrow_saves_it_whatever_the_other_card(s, cards):
    s.intruder("breeder", 13, injuries=9)
    hit(s, *cards, event="damage")
    assert s.intruders_in(12) == [("breeder", 10)]
    assert (s.g.malfunction, piles(s).event_discards) == (0, ("damage [CA 3]",))


@covers("weakness:frail_species")
@pytest.mark.parametrize(("before", "alive"), [(3, False), (2, True)])
def test_frail_species_lowers_the_sum_by_one(s, before, alive):
    exploit(s, "sentry", "frail_species")
    s.intruder("breeder", 13, injuries=before)
    hit(s, "cut [2]", "cut [3]")
    assert bool(s.intruders_in(13)) == alive


@covers("weakness:frail_species")
def test_frail_species_does_not_help_a_fire(s):
    exploit(s, "sentry", "frail_species")
    s.intruder("adult", 13)
    s.g.fire = rooms(13)
    s.script(attack="cut [2]")
    s.run(FireDamage())
    assert s.intruders_in(13) == [("adult", 1)]


@covers("L-INJ-3")
@pytest.mark.parametrize(
    ("card", "lives"), [("cut [5]", True), ("cut [retreat]", True), ("cut [2]", False)]
)
def test_a_taser_checks_first_and_a_survivor_retreats_once(s, card, lives):
    s.give("sentry", "taser")
    s.intruder("adult", 13, injuries=1)
    s.script(attack=card, event=["hatching"] * lives)
    s.play("item:taser")
    assert (s.intruders_in(13), s.intruders_in(9)) == ([], [("adult", 2)] * lives)


@covers("L-INT-4")
def test_a_retreat_uses_the_first_number_and_never_removes_the_card(s):
    s.intruder("adult", 13)
    hit(s, "cut [retreat]", event="kickstopper")
    assert s.intruders_in(9) == [("adult", 1)]
    assert (piles(s).event_discards, piles(s).removed_events) == (("kickstopper [ABQ 2,4]",), ())


@covers("L-INT-4", "L-INT-2")
def test_a_retreat_into_a_closed_door_destroys_it(s):
    s.intruder("adult", 13)
    s.g.closed_doors = corridors((9, 13))
    hit(s, "cut [retreat]", event="hatching")
    assert s.intruders_in(13) == [("adult", 1)]
    assert (s.g.closed_doors, s.g.destroyed_doors) == (0, corridors((9, 13)))


@covers("L-INT-6")
def test_a_retreat_may_end_with_another_character(s):
    s.put("survivor", 9, "guard_room")
    s.intruder("adult", 13)
    hit(s, "cut [retreat]", event="hatching")
    assert (s.intruders_in(9), harm(s, "survivor")) == ([("adult", 1)], (0, 0, 0))


@covers("L-INT-5")
def test_each_retreating_intruder_draws_its_own_card(s):
    s.put("sentry", 4)
    s.intruder("creeper", 13)
    s.intruder("adult", 13)
    s.g.fire = rooms(13)
    s.script(attack=["cut [retreat]", "evolve [retreat]"], event=["hatching", "damage"])
    s.run(FireDamage())
    assert (s.intruders_in(9), s.intruders_in(12)) == ([("adult", 1)], [("creeper", 1)])


@covers("L-INT-1")
def test_an_intruder_explores_nothing_and_stays_put_unless_moved(s):
    s.intruder("breeder", 19)
    s.intruder("adult", 18)
    s.event("blood_trace [BQ 2]")
    assert (s.intruders_in(20), s.intruders_in(18)) == ([("breeder", 0)], [("adult", 0)])
    assert (s.at(20).explored, s.at(20).tile) == (False, None)


@covers("L-INT-2")
def test_intruders_move_at_the_same_instant_and_once(s):
    s.intruder("breeder", 21)
    s.intruder("queen", 25)
    s.g.destroyed_doors = corridors((21, 25))
    s.event("nest")
    assert (s.intruders_in(25), s.intruders_in(21)) == ([("breeder", 0)], [("queen", 0)])


@covers("L-INT-2")
def test_a_closed_door_holds_all_who_try_it_from_either_side(s):
    for species, room in [("breeder", 21), ("creeper", 21), ("queen", 25)]:
        s.intruder(species, room)
    s.g.closed_doors = corridors((21, 25))
    s.event("nest")
    assert (len(s.intruders_in(21)), s.intruders_in(25)) == (2, [("queen", 0)])
    assert s.g.destroyed_doors == corridors((21, 25))


@covers("L-INT-3", "L-INT-2")
def test_hiding_returns_a_token_forgets_injuries_and_leaves_the_noise(s):
    s.bag()
    s.intruder("queen", 9, injuries=6)
    s.g.noise = corridors("T")
    s.event("power_surge")
    assert (s.g.figures, piles(s).bag, s.g.noise) == (0, ("queen", "blank"), corridors("T"))
    s.put("sentry", 10, "nest")
    s.script(bag="queen")
    s.event("egg_protection")
    assert s.intruders_in(10) == [("queen", 0)]


def encounter(s, token):
    """The Sentry draws a token, by carrying an Egg into Egg Protection."""
    s.give("sentry", "egg")
    s.script(bag=token)
    s.event("egg_protection")


@covers("L-INT-7")
@pytest.mark.parametrize(("bagged", "afterwards"), [(1, 6), (9, 11)])
def test_a_ninth_adult_sends_those_out_of_combat_back_to_the_bag(s, bagged, afterwards):
    s.bag(*["adult"] * bagged)
    for room in [22, 22, 1, 1, 5, 9, 20, 27]:
        s.intruder("adult", room)
    encounter(s, "adult")
    assert (s.g.intruder_rooms, len(s.intruders_in(22))) == (rooms(13, 22), 2)
    assert in_bag(s, "adult") == afterwards  # The drawn token is not among those put back.


@covers("L-INT-7", "L-INT-8")
@pytest.mark.parametrize(
    ("species", "miniatures", "room"), [("adult", 8, 22), ("creeper", 3, 1), ("larva", 6, 1)]
)
def test_with_no_miniature_the_token_goes_back_and_nothing_attacks(s, species, miniatures, room):
    s.bag(species)
    s.hand("sentry")
    for _ in range(miniatures):
        s.intruder(species, room)
    encounter(s, species)
    assert (s.intruders_in(13), len(s.intruders_in(room))) == ([], miniatures)
    assert in_bag(s, species) == 1


@covers("L-INT-8")
def test_larvae_on_character_boards_use_no_miniature(s):
    s["sentry"].larva = s["survivor"].larva = True
    for _ in range(5):
        s.intruder("larva", 1)
    encounter(s, "larva")
    assert s.intruders_in(13) == [("larva", 0)]


@covers("L-INT-7")
def test_eight_adults_stay_when_another_type_appears(s):
    for _ in range(8):
        s.intruder("adult", 1)
    encounter(s, "creeper")
    assert (len(s.intruders_in(1)), s.intruders_in(13)) == (8, [("creeper", 0)])
