"""The Exertion module."""

import pytest
from support.retaliation.scene import gap

from nemesis_env.retaliation.content.intruders import ADULT, FIGURES_OF
from nemesis_env.retaliation.effects.fighting import Blast, RepelAll
from nemesis_env.retaliation.rules.exertion import exertion_deck

covers = pytest.mark.covers
ME, MEDIC = "recon", "medical_support"


PAIR = ["last_stand", "catch_a_breath"]


def deck_size(s):
    return s.view(ME).piles["exertion"].size


@covers("R-EXE-3", "R-EXE-4", "R-EXE-19", "R-EXE-24", "R-EXE-35", "R-OOT-13", "R-INFO-2")
def test_passing_the_marker_earns_one_secret_card_once(s):
    s.damage(ME, 4)
    s.attack("adult", ME, "a4", exertion=PAIR)
    assert (s[ME].damage, s.legal) == (7, ["exertion:last_stand", "exertion:catch_a_breath"])
    s.play("exertion:catch_a_breath")
    mine, theirs = s.view(ME), s.view(MEDIC)
    assert (mine.me.exertion, mine.exertion_returned) == ("catch_a_breath", "last_stand")
    seen = theirs.characters[0]
    assert (seen.exertion_marker, seen.holds_exertion, seen.exertion) == (False, True, None)
    assert not any(card in str(theirs) + str(theirs.history) for card in PAIR)
    s[ME].damage = 5
    s.attack("adult", ME, "a11")
    assert (s.decision, deck_size(s), s.sheet(ME).exertion) == ("act", 7, "catch_a_breath")


@covers("R-EXE-2")
def test_the_base_game_has_no_marker(scene):
    s = scene(ME, MEDIC, exertion=False)
    s.damage(ME, 5)
    s.attack("adult", ME, "a11")
    assert (s.decision, s[ME].holds_exertion, deck_size(s)) == ("act", False, 0)


@covers("R-EXE-20")
@pytest.mark.parametrize("cause", ["fire", "wound", "bleeding", "weapon"])
def test_any_cause_counts(s, cause):
    s.wound(ME, "bleeding" if cause == "bleeding" else "leg")
    s.damage(ME, 5)
    s.script(exertion=PAIR)
    if cause == "wound":
        s.attack("adult", ME, "a1", wound="eyes")
    elif cause == "weapon":
        s.arm(ME, "plasma_gun")
        s.g.plasma_charge = 1
        s.intruder("adult", "a4")
        s.act("do:shoot", shoot="ammo")
    else:
        s.room("a4", fire=cause == "fire")
        s.pass_turn()
    assert (s.decider, s.decision) == (ME, "keep_exertion")


@covers("R-EXE-21", "R-EXE-34")
def test_the_whole_line_comes_first_and_each_returns_a_card_before_the_next_draws(s):
    s.wound(ME, "leg")
    s.wound(MEDIC, "leg")
    s.g.first_player = 1
    s.intruder("drone", "a4", number=2)
    s.intruder_phase(
        attack="a5", wound=["eyes", "eyes"], exertion=["frantic_search", "catch_a_breath"]
    )
    assert (s.decider, s[ME].contamination, len(s.attacks())) == (MEDIC, 1, 1)
    s.act("exertion:frantic_search", exertion=["catch_a_breath", "last_stand"])
    assert (s.decider, len(s.attacks())) == (ME, 1)
    s.act("exertion:last_stand", attack="a9")
    assert deck_size(s) == 6


@covers("R-EXE-34")
def test_two_copies_earn_no_redraw(s):
    s.damage(ME, 5)
    s.attack("adult", ME, "a11", exertion=["last_stand", "last_stand"])
    assert (s.sheet(ME).exertion, deck_size(s)) == ("last_stand", 7)


@covers("R-EXE-22")
def test_a_lethal_blow_draws_nothing(s):
    s.damage(ME, 3)
    s.attack("queen", ME, "a14")
    assert (s.fate(ME).status, deck_size(s)) == ("dead", 8)


@covers("R-EXE-23")
@pytest.mark.parametrize(("card", "triggers"), [("a11", False), ("a12", True)])
def test_armor_and_the_marker_go_together_or_not_at_all(s, card, triggers):
    s.give(ME, "tactical_armor")
    s.damage(ME, 5)
    s.attack("adult", ME, card, exertion=PAIR * triggers)
    assert (s[ME].holds_exertion, "tactical_armor" in s.items_of(ME)) == (triggers, not triggers)


@covers("R-EXE-5", "R-EXE-7", "R-EXE-8", "R-EXE-14", "R-EXE-15", "R-EXE-25", "R-EXE-32")
@covers("exertion:adrenaline_rush")
def test_adrenaline_rush_is_one_action_for_no_cards_even_in_combat(s):
    s.exert(ME, "adrenaline_rush")
    s.wound(ME, "hand")
    s.hand(ME)
    s.intruder("adult", "a4")
    assert s.legal == ["pass", "drop", "exertion:adrenaline_rush"]
    s.play("exertion:adrenaline_rush")
    assert (s[ME].hand_size, s[ME].oxygen, s.facility.actions_left) == (3, 6, 1)
    assert (s.view(MEDIC).characters[0].exertion, deck_size(s)) == ("adrenaline_rush", 7)
    assert s.offered("exertion:") == []


@covers("R-EXE-32")
def test_adrenaline_rush_goes_above_five_and_draws_what_there_is(s):
    s.exert(ME, "adrenaline_rush")
    s.hand(ME, *s.view(ME).hand, *s.view(ME).deck)
    assert s.offered("exertion:") == []
    s.discards(ME, "clean")
    s.play("exertion:adrenaline_rush")
    assert (s[ME].hand_size, s.hand_of(ME)[-1]) == (11, "contamination")


@covers("R-EXE-6", "R-EXE-13", "R-EXE-27")
@pytest.mark.parametrize("card", ["adrenaline_rush", "last_stand", "frantic_search"])
def test_oxygen_that_is_not_there_cannot_be_spent(s, card):
    s.exert(ME, card)
    s.intruder("adult", "a4")
    s.tokens(ME, "oxygen")
    s[ME].oxygen = 0
    assert s.offered("exertion:") == []
    s[ME].oxygen = 1
    s.play(f"exertion:{card}")
    assert (s[ME].oxygen, s[ME].suffocating) == (0, False)


@covers("R-EXE-9", "R-EXE-16", "R-EXE-17", "R-EXE-28", "R-EXE-29", "exertion:oxygen_tank_explosion")
@pytest.mark.parametrize(("oxygen", "suffocating"), [(5, False), (0, False), (0, True)])
def test_the_explosion_clears_a_corridor_and_empties_the_tank(s, oxygen, suffocating):
    s.exert(ME, "oxygen_tank_explosion")
    s[ME].oxygen, s[ME].suffocating = oxygen, suffocating
    s.intruder("adult", "a3-a4")
    s.door("a4-a3")
    assert s.offered("exertion:") == []
    for species in ("queen", "drone", "larva"):
        s.intruder(species, "a4-a5")
    s.act("exertion:oxygen_tank_explosion", queen="q7")
    assert (s.intruders("a4-a5"), s.facility.queen_cards) == (["queen"], 10)
    assert (s[ME].oxygen, s[ME].suffocating, s[ME].damage) == (0, suffocating, 0)


@covers("R-EXE-10", "R-EXE-18", "R-EXE-31", "R-REPEL-3", "exertion:last_stand")
def test_last_stand_repels_each_where_it_is_told(s):
    s.exert(ME, "last_stand")
    assert s.offered("exertion:") == []
    s.door("a4-a3")
    s.intruder("adult", "a4-a6", number=6)
    for species in ("larva", "adult", "drone", "queen"):
        s.intruder(species, "a4")
    s.play("exertion:last_stand", "exit:e", "exit:ne", "exit:ne", "exit:se")
    assert (s.intruders("a4-a5"), s.intruders("a4")) == (["queen"], ["drone", "adult", "larva"])
    assert (s.doors("a3-a4"), s.attacks()) == ({"a4": "destroyed"}, [])


def test_other_readings_of_the_icons_would_work(s):
    s.intruder("adult", "a4-a5")
    s.intruder("drone", "a4-a5")
    s.intruder("drone", "a4")
    assert not RepelAll(FIGURES_OF[ADULT]).possible(s.g, s[ME])
    Blast(2, FIGURES_OF[ADULT]).take(s.g, s[ME], gap("a4-a5"))
    assert s.intruders("a4-a5") == ["drone"]


@covers("R-EXE-11", "R-EXE-26", "R-EXE-30", "exertion:catch_a_breath", "R-OXY-4")
@pytest.mark.parametrize(("mine", "theirs", "after"), [(5, 7, [7, 7]), (7, 0, [7, 3])])
def test_catch_a_breath_can_be_handed_over(s, mine, theirs, after):
    s.exert(ME, "catch_a_breath")
    assert s.offered("exertion:") == []
    s[ME].oxygen, s[MEDIC].oxygen, s[MEDIC].suffocating = mine, theirs, not theirs
    s.play("exertion:catch_a_breath", *["yes"] * (not theirs))
    assert ([c.oxygen for c in s.g.crew], s[MEDIC].suffocating) == (after, False)


@covers("R-EXE-12", "R-EXE-33", "exertion:frantic_search")
def test_frantic_search_keeps_two_of_three(s):
    s.exert(ME, "frantic_search")
    s.g.item_decks[1].pile = 0
    s.play("exertion:frantic_search")
    assert s.legal == ["deck:red", "deck:green"]
    s.act(
        "deck:red",
        "item:ammo",
        "do:gain_ammo",
        "item:flashbang",
        red=["grenade", "ammo", "flashbang"],
    )
    assert (s.items_of(ME), s.tokens_of(ME)) == (["flashbang", "assault_rifle"], ["ammo"])
    assert s.view(ME).piles["red"].underneath == ("grenade",)


@covers("R-EXE-26", "R-GEN-12")
def test_the_card_is_not_in_the_hand(s):
    s.exert(MEDIC, "last_stand")
    s.give(ME, "military_taser")
    s.play("item:military_taser", "seat:+1")
    assert (s.hand_of(MEDIC), s[MEDIC].holds_exertion) == ([], True)


@covers("R-EXE-36")
@pytest.mark.parametrize("mode", ["competitive", "coop"])
def test_only_a_body_keeps_its_card(scene, mode):
    s = scene(ME, MEDIC, mode=mode)
    s.exert(ME, "frantic_search")
    s.damage(ME, 8)
    s.attack("adult", ME, "a11")
    assert (s[ME].holds_exertion, s.view(MEDIC).characters[0].exertion) == (mode == "coop", None)
    assert deck_size(s) == 7


@covers("R-EXE-35")
def test_a_returned_card_cannot_be_with_someone_who_drew_earlier(scene):
    s = scene(ME, MEDIC, "officer")
    s.exert(MEDIC, "last_stand")
    s.damage(ME, 5)
    s.attack("adult", ME, "a11", exertion=["catch_a_breath", "frantic_search"])
    s.play("exertion:catch_a_breath")
    s.exert("officer", "last_stand")
    copies = [s.game.determinize(seed, 0).table for seed in range(80)]
    assert {g.crew[1].exertion for g in copies} == {0, 1, 2}
    assert {g.crew[2].exertion for g in copies} == {0, 1, 2, 4}
    assert {exertion_deck(g).bit_count() for g in copies} == {5}
