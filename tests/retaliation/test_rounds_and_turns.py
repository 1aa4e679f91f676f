"""Rounds, Turns, paying, Oxygen, and choosing an Objective."""

import pytest

covers = pytest.mark.covers
ME, MEDIC = "recon", "medical_support"


def turns(s):
    return [text.removeprefix("Turn of ") for text in s.log if text.startswith("Turn of ")]


@covers("R-ROUND-1", "R-ROUND-2", "R-ROUND-3", "R-ROUND-7", "R-GEN-2")
def test_turns_go_round_until_all_have_passed_and_then_the_start_moves_on(scene):
    s = scene(ME, MEDIC, "officer")
    s.play("do:secure", "do:secure")
    s.pass_turn()
    s.play("do:secure")
    s.pass_turn()
    s.calm_round()
    assert turns(s) == [ME, MEDIC, "officer", ME, MEDIC]
    assert (s.facility.round, s.sheet(ME).hand_size, s.sheet(MEDIC).passed) == (2, 5, False)


@covers("R-ROUND-7", "R-GEN-11")
def test_the_start_skips_those_who_have_left_and_nobody_discards_down(scene):
    s = scene(ME, MEDIC, "officer")
    s.leave(MEDIC, "hibernation")
    s.hand(ME, "search", "rest", "demolition", "repairs", "secure", "sprint")
    s.hand(MEDIC)
    s.cleanup()
    assert (s.facility.first_player, s[ME].hand_size, s[MEDIC].hand_size) == (2, 6, 0)


@covers("R-ACT-1", "R-ACT-2", "card:contamination")
@pytest.mark.parametrize(
    ("action", "cost"),
    [("move", 1), ("secure", 1), ("trade", 1), ("move_cautiously", 2), ("restock", 2)],
)
def test_only_action_cards_pay(s, action, cost):
    s.hand(ME, *["search", "rest"][: cost - 1], "clean", "clean")
    assert f"do:{action}" not in s.legal
    s.hand(ME, *["search", "rest"][:cost])
    s.play(f"do:{action}")
    assert s.hand_of(ME) == []


@covers("R-ACT-1", "R-ACT-3")
def test_a_card_cannot_pay_for_itself(s):
    s.room("a4", malfunction=True)
    s.hand(ME, "repairs")
    assert "card:repairs" not in s.legal
    s.hand(ME, "repairs", "search", "rest")
    s.play("card:repairs", "card:rest")
    assert (s.sheet(ME).discards, s.at("a4").malfunction) == (("rest", "repairs"), False)


@covers("R-GEN-4", "R-ACT-2")
def test_combat_bars_what_is_marked_so(s):
    calm = {"do:secure", "do:move_cautiously", "do:trade", "do:restock"}
    s.intruder("adult", "a4-a5")
    assert calm <= set(s.legal)
    s.intruder("larva", "a4")
    assert s.offered("do:") == ["move", "shoot", "burst", "melee"]


@covers("R-ACT-4", "R-CONT-1")
def test_passing_discards_any_cards(s):
    s.hand(ME, "search", "rest", "clean", "infected")
    s.play("pass", "card:rest", "card:contamination", "done")
    assert (s.hand_of(ME), s.decider) == (["search", "contamination"], MEDIC)


@covers("R-ROUND-8")
def test_the_discards_become_the_deck_without_the_card_being_played(scene):
    s = scene("officer", MEDIC)
    s.hand("officer", "stay_calm")
    s.discards("officer", *s.view("officer").deck)
    s.play("card:stay_calm", "do:rally")
    sheet = s.sheet("officer")
    assert (sheet.discards, sheet.hand_size, sheet.deck_size) == (("stay_calm",), 1, 8)


@covers("R-ROUND-9")
def test_the_fortieth_action_is_the_last(s):
    s[ME].actions_taken = 39
    s.play("do:secure")
    assert s.legal == ["pass", "drop"]


@covers("R-ROUND-3", "R-OXY-1", "R-FIRE-1")
def test_a_turn_costs_oxygen_and_fire_burns_but_not_in_skipped_turns(s):
    s.life_support("bc")
    s.room("a4", fire=True)
    s.pass_turn()
    s.play("do:secure", "do:secure")
    assert s.decider == MEDIC
    assert [(c.oxygen, c.damage) for c in s.g.crew] == [(6, 1), (6, 1)]


@covers("R-OXY-3", "R-OXY-4", "R-OXY-1")
@pytest.mark.parametrize(
    ("active", "before", "after"),
    [
        ("", (1, False), (0, False, "")),
        ("", (0, False), (0, True, "")),
        ("", (0, True), (0, False, "suffocation")),
        ("a", (0, True), (0, False, "")),
    ],
)
def test_running_out_of_oxygen(s, active, before, after):
    s.life_support(active)
    s[ME].oxygen, s[ME].suffocating = before
    s.pass_turn()
    assert (s[ME].oxygen, s[ME].suffocating, s.fate(ME).cause_of_death) == after


@covers("R-ROUND-4")
def test_leaving_ends_the_turn_with_no_oxygen_lost(s):
    s.life_support("")
    s.put(ME, "a5", "escape_shuttle", fire=True)
    s.act("do:take_shuttle", noise="4")
    assert (s.decider, s[ME].oxygen, s[ME].damage) == (MEDIC, 7, 0)


@covers("R-OBJ-1")
def test_the_sooner_an_objective_is_chosen_the_more_cards_it_draws(scene):
    s = scene(ME, MEDIC, "officer", "contractor", "combat_engineer", objectives=None)
    for role, drawn in zip(s.roles, (3, 2, 2, 1, 1), strict=True):
        kept = s.offered("objective:")[1]
        s.play(f"objective:{kept}")
        assert (s[role].hand_size, s.facility.actions_left) == (5 + drawn, 2)
        assert (s.sheet(role).objectives, s.offered("objective:")) == ((kept,), [])
        if role != "combat_engineer":
            s.pass_turn()


@covers("R-OBJ-1")
def test_the_last_chance_to_choose_is_after_the_second_action(scene):
    s = scene(ME, MEDIC, objectives=None)
    s.play("do:secure", "do:secure")
    assert (s.legal[0], len(s.legal), s.decider) == ("done", 3, ME)
    s.play("done")
    s.pass_turn()
    assert s.decider == ME


@covers("R-ROUND-5", "R-FIRE-1", "R-QUEEN-5")
def test_fire_hits_intruders_and_eggs(s):
    s.room("a5", "nest", fire=True)
    for species, hits in (("queen", 1), ("adult", 5), ("larva", 0)):
        s.intruder(species, "a5", hits)
    s.intruder_phase()
    assert (s.at("a5").intruders, s.facility.eggs) == ((("queen", 2), ("adult", 6)), 4)
    s.g.hits = bytes([4]) + s.g.hits[1:]
    s.intruder_phase(queen="q3")
    assert (s.intruders("a5"), s.facility.queen_cards) == (["adult"], 11)


@covers("R-ROUND-5", "R-GEN-3", "R-GEN-10", "R-ATK-1", "R-SEC-3")
def test_intruders_attack_in_map_order_largest_first_and_go_on_to_the_next(scene):
    s = scene(ME, MEDIC, "officer")
    s.put("officer", "a3")
    s.room("a4", secure=3)
    s.damage(ME, 8)
    for species, room in (("adult", "a4"), ("drone", "a4"), ("adult", "a3")):
        s.intruder(species, room)
    s.intruder_phase(attack=["a9", "a11", "a12"])
    assert s.attacks() == ["adult attacks officer", f"drone attacks {ME}", f"adult attacks {MEDIC}"]
    assert s.at("a4").secure == 3
