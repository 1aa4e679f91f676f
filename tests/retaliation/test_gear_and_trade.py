"""Tactical Gear, throwing things away, and trading."""

import pytest

covers = pytest.mark.covers
ME, MEDIC = "recon", "medical_support"


@covers("R-GEAR-2", "R-GEAR-3", "R-FIGHT-9")
def test_one_action_uses_any_number_of_tokens(s):
    s.tokens(ME, "ammo", "grenade", "oxygen", "medpack")
    assert "do:gear" not in s.legal
    s.tokens(ME, on="assault_rifle")
    s.break_item("assault_rifle")
    s[ME].oxygen, s[ME].damage = 2, 3
    s.intruder("drone", "a4-a5", number=4)
    s.act("do:gear", "do:throw_grenade", *["intruder:drone_0"] * 3, burst="4")
    s.play("do:breathe", "do:heal", "health:2", "do:load", "done")
    assert (s[ME].oxygen, s[ME].damage, s.intruders("a4-a5")) == (5, 1, ["drone"])
    assert (s.tokens_of(ME), s.tokens_of(ME, "assault_rifle"), s[ME].hand_size) == ([], ["ammo"], 4)


@covers("R-GEAR-3", "R-GEAR-1", "R-ROBOT-4")
def test_each_token_is_rearranged_once_and_a_half_stays_half(s):
    s.robot("medical")
    s.g.robot_broken = True
    s.tokens(ME, "half_ammo", on="robot")
    s.play("do:gear")
    assert (s.tokens_of(ME), s.legal) == (["half_ammo"], ["done", "drop"])
    s.play("drop", "token:assault_rifle.ammo", "do:load")
    assert s.tokens_of(ME, "assault_rifle") == ["half_ammo"]


@covers("R-GEAR-4", "R-OOT-15", "R-GEAR-1")
def test_throwing_away_is_free_and_makes_room(s):
    s.tokens(ME, "oxygen", "oxygen", "oxygen", "medpack")
    s.give(ME, "grenade")
    s.play("drop", "item:assault_rifle")
    assert (s.facility.actions_left, s.g.gear.supply(0)) == (2, 14)
    s.play("item:grenade")
    assert s.legal == ["no", "token:belt.oxygen", "token:belt.medpack"]
    s.play("token:belt.oxygen")
    assert s.tokens_of(ME) == ["grenade", "medpack", "oxygen", "oxygen"]


@covers("R-TRADE-1", "R-TRADE-2", "R-OOT-9", "R-INFO-2")
def test_a_backpack_item_is_shown_to_the_two_parties_only(scene):
    s = scene(ME, MEDIC, "officer")
    s.give(ME, "tools")
    s.give(MEDIC, "medpack", "flashbang")
    s.play("do:trade", "seat:+1", "item:tools")
    assert s.legal == ["no", "item:carbine", "backpack"]
    s.play("backpack")
    assert s.view(MEDIC).question.getting == "tools"
    s.play("item:medpack")
    assert (s.decider, s.view(ME).question[-2:]) == (ME, ("tools", "medpack"))
    s.play("yes", "do:gain_medpack", "done")
    assert (s.tokens_of(ME), s.items_of(MEDIC)) == (["medpack"], ["flashbang", "tools", "carbine"])
    assert s.view(ME).characters[1].unknown_items == ("red",)
    assert s.view("officer").characters[1].unknown_items == ("red", "yellow")


@covers("R-TRADE-2", "R-ITEM-4")
def test_an_item_keeps_its_tokens_and_malfunction_and_tokens_swap_between_full_belts(s):
    s.break_item("assault_rifle")
    s.tokens(ME, "half_ammo", on="assault_rifle")
    s.tokens(ME, *["oxygen"] * 4)
    s.tokens(MEDIC, *["medpack"] * 4)
    s.play("do:trade", "item:assault_rifle", "item:carbine", "yes")
    assert (s.broken(MEDIC), s.tokens_of(MEDIC, "assault_rifle")) == (
        ["assault_rifle"],
        ["half_ammo"],
    )
    s.play("seat:+1", "token:belt.oxygen", "token:belt.medpack", "yes")
    assert s.tokens_of(ME) == ["medpack", "oxygen", "oxygen", "oxygen"]


@covers("R-TRADE-2", "R-ROUND-9")
def test_a_trade_ends_after_six_proposals(s):
    s.play("do:trade", "no", "no", *["seat:+1", "no", "no"] * 5)
    assert (s.decision, s.items_of(MEDIC)) == ("act", ["carbine"])


def test_an_onlooker_loses_track_of_a_colour_that_is_on_offer(scene):
    s = scene(ME, MEDIC, "officer")
    s.give(ME, "tools", "phosphates")
    s.play("do:trade", "seat:+2", "item:tools", "no", "no")
    assert s.view("officer").characters[0].unknown_items == ("yellow",)
    s.play("seat:+1", "item:phosphates", "no", "yes")
    assert s.view("officer").characters[0].unknown_items == ("yellow",)


@covers("R-INFO-1", "R-TRADE-2")
def test_parting_with_one_copy_does_not_give_away_a_second(scene):
    s = scene(ME, MEDIC, "officer")
    s.give(MEDIC, "tools")
    s.give("officer", "tools")
    s.play("do:trade")
    for seat in ("seat:+1", "seat:+2"):
        s.play(seat, "no", "backpack", "item:tools", "yes")
    s.play("done", "drop", "item:tools")
    for giver in (MEDIC, "officer"):
        assert s.view(giver).characters[0].unknown_items == ("yellow",)
