"""Intruders moving and attacking, the Queen, and what attacks do."""

import pytest

from nemesis_env.retaliation.rules.bag import DevelopBag
from nemesis_env.retaliation.rules.noise import Hazard

covers = pytest.mark.covers
ME, MEDIC = "recon", "medical_support"


def stir(s, orientation="-", **draws):
    """An Event that moves those in such Corridors and then in Rooms, and harms nobody."""
    s.g.event_deck.reshuffle()
    s.event(
        {"-": "system_failure", "/": "the_queen_awakens", "\\": "breaking_in"}[orientation], **draws
    )


@covers("R-IMOVE-1", "R-IMOVE-5", "R-IMOVE-6", "R-ROUND-6")
def test_a_group_can_move_twice_but_only_the_largest_enters_company(s):
    s.path("a4", "a5", "b4")
    s.intruder("adult", "a5-b4", number=2)
    s.intruder("larva", "a4-a6")
    stir(s)
    assert (s.intruders("a4-a5"), s.intruders("a4-a6")) == (["adult", "adult"], ["larva"])
    s.intruder("drone", "a4-a5")
    stir(s, attack="a11")
    assert (s.intruders("a4"), s.intruders("a4-a5")) == (["drone"], ["adult", "adult"])


@covers("R-IMOVE-2")
@pytest.mark.parametrize(
    ("first", "far", "taken"), [(0, False, "a4-a5"), (1, False, "a5-b4"), (1, True, "a4-a5")]
)
def test_the_nearest_is_hunted_and_turn_order_breaks_ties(s, first, far, taken):
    s.path("a4", "a5", "b4", "c4")
    s.put(MEDIC, "c4" if far else "b4")
    s.g.first_player = first
    s.intruder("adult", "a5")
    stir(s, "\\")
    assert s.intruders(taken) == ["adult"]


@covers("R-IMOVE-2", "R-GEN-14", "R-QUEEN-1", "R-BAG-2")
def test_the_queen_goes_alone_for_whoever_drew_her_token(s):
    s.path("a4", "a5", "b4")
    s.put(MEDIC, "b4")
    s.intruder("queen", "a5")
    s.intruder("adult", "a5")
    s.next_tokens("queen")
    s.run(Hazard(1))
    assert (s.intruders("a5-b4"), s.intruders("a5")) == (["queen"], ["adult"])


@covers("R-QUEEN-1", "R-SEC-3")
def test_an_activated_queen_in_company_attacks(s):
    s.room("a4", secure=1)
    s.intruder("queen", "a4")
    s.next_tokens("queen")
    s.script(attack="a12")
    s.run(DevelopBag())
    assert (s[ME].damage, s.at("a4").secure) == (2, 1)


@covers("R-IMOVE-3")
@pytest.mark.parametrize(("crowd", "taken"), [(4, "a6-b5"), (5, "a5-b5")])
def test_the_lowest_id_is_taken_unless_it_is_full(s, crowd, taken):
    s.path("a4", "a5", "b5")
    s.room("a6")
    s.corridor("a5-b5", 409)
    s.corridor("a6-b5", 408)
    s.intruder("larva", "a6-b5", number=crowd)
    s.intruder("adult", "b5", number=2)
    stir(s, "/")
    assert s.intruders(taken)[:2] == ["adult", "adult"]


@covers("R-IMOVE-4", "R-DOOR-6")
def test_a_closed_door_is_destroyed_and_the_group_stays(s):
    s.intruder("adult", "a5", number=2)
    s.door("a5-a4")
    stir(s)
    assert (s.doors("a4-a5"), len(s.intruders("a5"))) == ({"a5": "destroyed"}, 2)


@covers("R-CORR-3", "R-CORR-4", "R-FIGHT-7", "R-QUEEN-2")
def test_a_larger_mover_displaces_the_smallest(s):
    s.intruder("queen", "a5", 3)
    s.intruder("adult", "a5", 2)
    s.intruder("adult", "a4-a5", number=2)
    s.intruder("larva", "a4-a5", number=2)
    stir(s, "\\")
    assert s.at("a4-a5").intruders == (("queen", 3), ("adult", 0), ("adult", 0))
    assert s.at("a5").intruders == (("adult", 2), ("larva", 0), ("larva", 0))


@covers("R-CORR-4", "R-FIGHT-7")
def test_a_larger_placed_arrival_sends_the_smallest_to_the_pool(s):
    s.intruder("larva", "a4-a5", number=3)
    s.intruder("adult", "a3", 4)
    s.corridor("a3-a4", noise=True)
    s.event("no_way_out", noise=["4", "4"])
    assert s.intruders("a4-a5") == ["adult"] * 4 + ["larva"] * 2
    assert (s.hits("a3-a4"), s.noisy()) == ([0] * 5, [])


@covers("R-ATK-4", "R-HP-1", "R-HP-2")
@covers("attack:a1", "attack:a2", "attack:a3", "attack:a4", "attack:a5", "attack:a6", "attack:a7")
@covers("attack:a9", "attack:a10", "attack:a11", "attack:a12", "attack:a13", "attack:a14")
@covers("attack:a15")
@pytest.mark.parametrize(
    ("card", "lines"),
    [  # For an Adult, a Drone and the Queen: Health lost, W for a wound, C, and L for a Larva.
        ("a1", "WC WC WC"), ("a2", "1 WW 1"), ("a3", "2C WW 2C"), ("a4", "3 WW 3"),
        ("a5", "1C WC WC"), ("a6", "2C WC WC"), ("a7", "2 2 CL"), ("a9", "C C C"),
        ("a10", "1C 1C 1C"), ("a11", "1 1 1"), ("a12", "2 2 2"), ("a13", "2 2 2"),
        ("a14", "C C WC"), ("a15", "1C 1C WC"),
    ],
)  # fmt: skip
def test_each_attack_card_on_the_healthy(scene, card, lines):
    for species, line in zip(("adult", "drone", "queen"), lines.split(), strict=True):
        s = scene(ME, exertion=False)
        s.attack(species, ME, card, wound=["eyes"] * line.count("W"))
        damage = int(line[0]) if line[0].isdigit() else 3 * line.count("W")
        assert (s[ME].damage, len(s[ME].wounds)) == (damage, line.count("W"))
        assert (s[ME].contamination, s[ME].larva) == (line.count("C"), "L" in line)


@covers("R-ATK-4", "R-HP-1", "R-HP-3")
@pytest.mark.parametrize(
    ("species", "card", "before", "after"),
    [
        ("adult", "a1", 6, 9), ("adult", "a1", 5, 5), ("drone", "a2", 3, 3), ("drone", "a2", 6, 9),
        ("queen", "a14", 3, 9), ("queen", "a5", 6, 9), ("adult", "a12", 7, 9),
        ("adult", "a11", 7, 8),
    ],
)  # fmt: skip
def test_what_kills_the_hurt(alone, species, card, before, after):
    alone.damage(ME, before)
    alone.attack(species, ME, card, wound=["eyes"] * (before == after))
    assert alone.fate(ME).cause_of_death == "attack" if after == 9 else alone[ME].damage == after


@covers("attack:a5")
def test_fury_falls_on_everyone_there(s):
    s.attack("drone", MEDIC, "a5", wound=["eyes", "leg"])
    assert [s.sheet(role).serious_wounds for role in s.roles] == [("eyes",), ("leg",)]


@covers("attack:a8", "R-GEN-13")
def test_a_miss_reshuffles_the_deck_with_itself(s):
    s.attack("adult", ME, "a11")
    s.attack("adult", ME, "a8")
    assert (s[ME].damage, s.view(ME).piles["attack"].size) == (1, 20)


@covers("attack:a13")
@pytest.mark.parametrize(("species", "room"), [("drone", "a5"), ("adult", "a4")])
def test_blood_sense_follows_with_no_entry_attack(s, species, room):
    s.room("a5", secure=1)
    s.intruder(species, "a4", 2)
    s.act("do:move", "exit:e", attack="a13", noise="4")
    assert (s.at(room).intruders, s.at("a5").secure, len(s.attacks())) == (((species, 2),), 1, 1)


@covers("R-ATK-5", "R-CONT-1", "R-CONT-3")
def test_a_larva_contaminates_and_leaves_the_map(s):
    s.attack("larva", ME)
    s.attack("larva", ME)
    assert (s[ME].larva, s.sheet(ME).discards, s.intruders("a4")) == (
        True,
        ("contamination",) * 2,
        [],
    )
    s.intruder("larva", "a5", number=5)
    s.next_tokens("larva")
    s.run(Hazard(1))
    assert not s[MEDIC].larva
    s.g.contamination_deck = 0
    s.attack("queen", MEDIC, "a7")
    assert (s[MEDIC].larva, s[MEDIC].contamination) == (True, 0)


@covers(
    "R-ATK-3", "R-CMD-3", "R-OOT-2", "R-OOT-3", "R-INFO-4", "card:duck_and_cover", "card:stay_calm"
)
def test_the_chances_to_stop_an_attack_come_in_order(scene):
    s = scene("contractor", ME, "officer")
    s.hand("contractor", "duck_and_cover")
    s.hand("officer", "stay_calm")
    s["officer"].passed = True
    s.give(ME, "bayonet")
    s.attack("adult", "contractor")
    assert s.legal == ["no", "seat:+1", "seat:+2"]
    s.play("seat:+1")
    assert (s.decider, s.legal) == (ME, ["no", "item:bayonet"])
    told = s.log
    s.play("no")
    assert s.log == told
    s.play("card:stay_calm")
    assert [c.discards for c in s.view(ME).characters] == [("duck_and_cover",), (), ("stay_calm",)]
    assert (s.view(ME).piles["attack"].size, s.facility.actions_left) == (20, 2)


def wound_her(s, card, **draws):
    s.act("do:shoot", shoot="critical", queen=card, **draws)


@covers("R-QUEEN-3", "R-FIGHT-8", "queen:q1", "queen:q4", "queen:q5", "queen:q8", "R-REPEL-1")
@pytest.mark.parametrize(("card", "left"), [("q1", 11), ("q4", 10), ("q5", 10), ("q8", 9)])
def test_a_queen_card_repels_her(alone, card, left):
    alone.intruder("queen", "a4", 2)
    wound_her(alone, card)
    alone.play("exit:ne")
    assert (alone.at("a3-a4").intruders, alone.facility.queen_cards) == ((("queen", 0),), left)


@covers("queen:q2", "queen:q10", "queen:q11")
@pytest.mark.parametrize(("card", "left"), [("q2", 11), ("q10", 8), ("q11", 8)])
def test_a_queen_card_activates_her(alone, card, left):
    alone.intruder("queen", "a4")
    wound_her(alone, card, attack="a11")
    assert (alone[ME].damage, alone.facility.queen_cards) == (1, left)


@covers("queen:q3", "queen:q6", "queen:q7", "queen:q9", "queen:q12")
@pytest.mark.parametrize(
    ("card", "left", "outcome"),
    [
        ("q3", 11, lambda s: not s.intruders("a4") and not s.facility.queen_dead),
        ("q6", 10, lambda s: s.view(ME).bag["queen"] == 9),
        ("q7", 10, lambda s: (s[ME].hand_size, s[MEDIC].hand_size) == (6, 5)),
        ("q9", 9, lambda s: s.noisy() == ["a3-a4"]),
        ("q12", 8, lambda s: s.at("a4").malfunction),
    ],
)
def test_the_other_queen_cards(alone, card, left, outcome):
    alone.intruder("queen", "a4")
    wound_her(alone, card, noise=["1"] * (card == "q9"))
    assert (outcome(alone), alone.facility.queen_cards) == (True, left)


@covers("R-QUEEN-2", "R-QUEEN-3")
def test_one_action_causes_one_card_after_the_roll(s):
    s.intruder("queen", "a4", 4)
    s.act("do:shoot", shoot="ammo", queen="q12")
    assert (s.tokens_of(ME, "assault_rifle"), s.facility.queen_cards) == (["half_ammo"], 8)
    s.act("yes", shoot="critical")
    assert (s.facility.queen_cards, s.facility.queen_hits) == (8, 0)
    s.act("do:melee", "no", shoot="5", attack="a9")
    assert s.facility.queen_hits == 1


@covers("R-QUEEN-4")
def test_her_last_card_still_acts_and_then_she_is_dead(alone):
    alone.intruder("queen", "a4")
    alone.g.queen_cards = 2
    wound_her(alone, "q10", attack="a11")
    assert (alone[ME].damage, alone.facility.queen_dead, alone.intruders("a4")) == (1, True, [])


@covers("R-REPEL-1", "R-REPEL-2")
@pytest.mark.parametrize(
    ("beyond", "where"), [("slot", "a4-a5"), ("medic", "a5"), ("door", "a4-a5")]
)
def test_from_a_corridor_she_is_repelled_to_the_far_room(s, beyond, where):
    if beyond != "slot":
        s.put(MEDIC, "a5")
    if beyond == "door":
        s.door("a5-a4")
    s.intruder("queen", "a4-a5", 4)
    s.act("do:burst", "intruder:queen", burst="1", queen="q1", attack=["a11"] * (beyond == "medic"))
    assert (s.intruders(where), s[MEDIC].damage) == (["queen"], beyond == "medic")
    assert s.doors("a4-a5") == ({"a5": "destroyed"} if beyond == "door" else {})


@covers("R-REPEL-1")
def test_with_no_source_she_goes_to_the_lowest_id(s):
    s.room("a5", fire=True)
    s.corridor("a5-b4", 101)
    s.intruder("queen", "a5", 4)
    s.intruder_phase(queen="q1")
    assert s.intruders("a5-b4") == ["queen"]
