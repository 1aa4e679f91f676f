import pytest
from support.declaring import ammo, known_items


def traders(scene, *others):
    """The Sentry has a Medkit and the SMG, the Hacker a Decoy and the Smart Gun."""
    s = scene("sentry", "hacker", *others)
    s.give("sentry", "medkit")
    s.give("hacker", "decoy")
    return s


@pytest.mark.covers("L-TRADE-2")
def test_trade_needs_another_character_here_and_no_intruder(scene):
    s = traders(scene)
    s.put("hacker", 6)
    assert "do:trade" not in s.legal
    s.put("hacker", 4)
    assert "do:trade" in s.legal
    s.intruder("larva", 4)
    assert "do:trade" not in s.legal


@pytest.mark.covers("L-TRADE-1", "L-TRADE-2", "L-OOT-4")
def test_a_swap_is_offered_answered_and_confirmed(scene):
    s = traders(scene)
    s.give("sentry", "smg", ammo=2)
    s.play("do:trade", "seat:+1")
    assert s.legal == ["done", "item:medkit", "item:smg"]
    s.play("item:medkit", "item:smg")
    assert (s.decider, s.view("hacker").question.getting) == ("hacker", ("medkit", "smg"))
    s.play("item:decoy", "done")
    assert (s.decider, s.view("sentry").question.getting) == ("sentry", ("decoy",))
    assert s.items_of("sentry") == ["medkit", "smg"]
    s.play("yes", "done")
    assert (s.items_of("sentry"), s.items_of("hacker")) == (
        ["decoy"],
        ["medkit", "smg", "smart_gun"],
    )
    assert ammo(s, "hacker", "smg") == 2
    assert (s["sentry"].hand_size, s["hacker"].hand_size, s.g.actions_left) == (4, 5, 1)


@pytest.mark.covers("L-TRADE-1", "L-TRADE-2", "L-OOT-4")
@pytest.mark.parametrize("refusal", [["no"], ["item:decoy", "done", "no"]])
def test_either_side_can_call_a_trade_off(scene, refusal):
    s = traders(scene)
    s.play("do:trade", "seat:+1", "item:medkit", "done", *refusal)
    assert (s.items_of("sentry"), s.items_of("hacker")) == (
        ["medkit", "smg"],
        ["decoy", "smart_gun"],
    )
    assert (s.decision, s.decider) == ("trade_partner", "hacker")


@pytest.mark.covers("L-TRADE-2")
def test_a_gift_needs_no_confirmation_but_a_request_does(scene):
    s = traders(scene)
    s.play("do:trade", "seat:+1", "item:medkit", "done", "done")
    assert (s.decision, s.items_of("sentry")) == ("trade_partner", ["smg"])
    s.play("seat:+1", "done", "item:smg")
    assert (s.decision, s.decider) == ("confirm_trade", "hacker")
    s.play("yes")
    assert s.items_of("sentry") == []


@pytest.mark.covers("L-TRADE-1", "L-TRADE-2", "L-OOT-4")
def test_everyone_here_may_make_one_offer_to_each_other_from_the_payer_on(scene):
    s = traders(scene, "lab_rat", "janitor")
    s.pass_turn()
    s.play("do:trade")
    offers = []
    while s.decision == "trade_partner":
        proposer = s.decider
        s.play(s.legal[1], "done")
        offers.append((proposer, s.decider))
        s.play("no")
    assert offers == [
        ("hacker", "janitor"), ("hacker", "sentry"),
        ("janitor", "sentry"), ("janitor", "hacker"),
        ("sentry", "hacker"), ("sentry", "janitor"),
    ]  # fmt: skip


@pytest.mark.covers("L-TRADE-1", "L-INFO-24")
def test_a_pair_can_trade_in_secret_from_the_payer(scene):
    s = traders(scene, "janitor")
    s.play("do:trade", "done", "seat:+1", "item:decoy", "done", "done")
    assert s.items_of("janitor") == ["decoy", "nailgun"]
    assert known_items(s, "hacker", "janitor") == ["decoy", "nailgun"]
    assert s.view("sentry").characters[2].unknown_items == ("red",)
    assert not any("decoy" in event.text for event in s.game.history(0))


@pytest.mark.covers("L-INFO-24")
def test_onlookers_see_the_colours_of_an_offer_and_the_things_they_already_know(scene):
    s = traders(scene, "janitor")
    s.play("do:trade", "seat:+1", "item:medkit", "item:smg", "no")
    told = [event.text for event in s.game.history(2) if event.text.startswith("sentry shows")]
    assert told[1:] == ["sentry shows a green Item", "sentry shows smg"]


@pytest.mark.covers("L-TRADE-2")
def test_like_items_can_be_offered_together(scene):
    s = traders(scene)
    s.give("sentry", "medkit")
    s.play("do:trade", "seat:+1", "item:medkit", "item:medkit", "done", "done")
    assert s.items_of("hacker") == ["decoy", "medkit", "medkit", "smart_gun"]


@pytest.mark.covers("L-TRADE-2")
def test_full_hands_can_swap_since_the_sets_change_hands_together(scene):
    s = traders(scene)
    s.give("sentry", "egg")
    s.give("hacker", "corpse")
    s.play("do:trade", "seat:+1", "item:egg", "item:corpse", "yes")
    assert (s.items_of("sentry")[-1], s.items_of("hacker")[-1]) == ("corpse", "egg")
    assert s.decision == "trade_partner"


@pytest.mark.covers("L-TRADE-2", "L-OOT-7")
def test_a_receiver_over_the_limit_drops_down_to_it(scene):
    s = traders(scene)
    s.give("sentry", "egg")
    s.give("hacker", "corpse")
    s.play("do:trade", "seat:+1", "item:smg", "item:egg", "done")
    for thing in ("corpse", "egg"):
        assert (s.decision, s.decider) == ("free_hand", "hacker")
        s.play(f"item:{thing}")
    assert (s.decision, s.at(4).objects) == ("trade_partner", ("egg", "corpse"))


@pytest.mark.covers("L-ITEM-3")
def test_a_traded_weapon_keeps_its_magazine(scene):
    s = traders(scene)
    s.give("sentry", "extended_magazine")
    s.play("item:extended_magazine", "do:trade", "seat:+1", "item:smg", "done")
    smg = next(item for item in s.sheet("hacker").items if item.id == "smg")
    assert (smg.ammo, smg.magazine) == (7, True)


@pytest.mark.covers("item:duct_tape")
def test_a_binding_ends_when_the_pair_is_traded(scene):
    s = traders(scene)
    s.give("sentry", "duct_tape")
    s.give("sentry", "pistol")
    s.play("item:duct_tape", "do:trade", "seat:+1", "item:pistol", "item:smg", "done")
    assert (s.decision, s.decider) == ("free_hand", "hacker")


@pytest.mark.covers("L-OOT-17")
def test_an_items_trigger_is_its_holders_to_decide_whoever_first_owned_it(scene):
    s = traders(scene)
    s.play("do:trade", "seat:+1", "item:smg", "done", "done")
    s.pass_turn()
    s.intruder("adult", 4)
    s.script(advantage="blank")
    s.play("do:shoot", "item:smg")
    assert (s.decision, s.decider) == ("reroll", "hacker")
