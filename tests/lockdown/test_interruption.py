import pytest
from support.flow import facility, room_of, set_status, told

from nemesis_env.lockdown.rules.event_phase import IntrudersAttack

CREW = ("sentry", "hacker", "janitor", "xenobiologist")


def crowd(scene, *holders):
    """Four Characters in the Repository, of whom some hold an Interruption."""
    s = scene(*CREW)
    for role in holders:
        s.hand(role, "interruption", "demolition", "search")
    return s


@pytest.mark.covers("L-ACT-6", "L-OOT-3", "card:interruption")
def test_a_cancelled_action_stays_paid_and_uses_one_of_the_two(scene):
    s = crowd(scene, "hacker")
    s.play("do:move", "exit:1", "card:rest")
    assert (s.decider, s.legal) == ("hacker", ["no", "card:interruption"])
    s.play("card:interruption")
    assert (room_of(s, "sentry"), s.sheet("sentry").discards) == (4, ("rest",))
    assert s.sheet("hacker").discards == ("interruption",)
    assert (s.decider, facility(s).actions_left) == ("sentry", 1)


@pytest.mark.covers("L-ACT-6", "L-OOT-3")
def test_declining_lets_the_action_through_and_keeps_the_card(scene):
    s = crowd(scene, "hacker")
    s.play("card:demolition", "no")
    assert s.at(4).malfunction
    assert "interruption" in s.hand_of("hacker")


@pytest.mark.covers("L-ACT-6", "card:interruption")
def test_a_cancelled_one_use_item_is_still_discarded(scene):
    s = crowd(scene, "hacker")
    s.give("sentry", "thermite_charge")
    s.play("item:thermite_charge", "exit:1", "card:interruption")
    assert not s.at(6).fire
    assert s.items_of("sentry") == ["smg"]
    assert s.view("hacker").piles.item_discards == ("thermite_charge",)


@pytest.mark.covers("L-ACT-6")
def test_a_cancelled_item_that_is_not_one_use_is_kept(scene):
    s = crowd(scene, "hacker")
    s.give("sentry", "extended_magazine")
    s.play("item:extended_magazine", "card:interruption")
    assert s.items_of("sentry") == ["extended_magazine", "smg"]


@pytest.mark.covers("L-ACT-6", "L-OOT-3", "card:interruption")
def test_only_another_character_in_the_room_may_interrupt(scene):
    s = crowd(scene, "sentry", "hacker", "janitor")
    s.put("hacker", 3)
    set_status(s, "janitor", "dead")
    s.play("card:demolition")
    assert (s.decision, s.at(4).malfunction) == ("act", True)


@pytest.mark.covers("L-ACT-6", "card:interruption")
def test_a_move_is_interrupted_from_the_room_being_left_and_before_escape_attacks(scene):
    s = crowd(scene, "hacker", "janitor")
    s.put("hacker", 6)
    s.intruder("adult", 4)
    s.play("do:move", "exit:1")
    assert s.decider == "janitor"
    s.play("card:interruption")
    assert (room_of(s, "sentry"), told(s, "attack", "seat")) == (4, [])


@pytest.mark.covers("L-ACT-6", "L-OOT-3")
def test_the_others_are_asked_in_turn_order_after_the_actor(scene):
    s = crowd(scene, *CREW)
    s.pass_turn()
    s.play("card:demolition")
    asked = []
    while s.decision == "interrupt":
        asked.append(s.decider)
        s.play("no")
    assert asked == ["janitor", "xenobiologist", "sentry"]


@pytest.mark.covers("L-ACT-6", "L-OOT-3")
def test_an_interruption_opens_a_new_window_for_the_actor_and_those_who_declined(scene):
    s = crowd(scene, *CREW)
    s.play("card:demolition", "no", "card:interruption")
    asked = []
    while s.decision == "interrupt":
        asked.append(s.decider)
        s.play("no")
    assert asked == ["xenobiologist", "sentry", "hacker"]
    assert not s.at(4).malfunction


@pytest.mark.covers("L-ACT-6", "card:interruption")
@pytest.mark.parametrize("played", range(5))
def test_the_action_goes_ahead_after_an_even_number_of_interruptions(scene, played):
    s = crowd(scene, *CREW)
    s.play("card:demolition", *["card:interruption"] * played)
    while s.decision == "interrupt":
        s.play("no")
    assert s.at(4).malfunction == (played % 2 == 0)
    assert (s.decider, facility(s).actions_left) == ("sentry", 1)


@pytest.mark.covers("L-ACT-6")
def test_an_interruption_spent_as_payment_cannot_answer(scene):
    s = crowd(scene, "sentry", "hacker")
    s.play("do:move", "exit:1", "card:interruption", "card:interruption")
    assert (s.decision, room_of(s, "sentry")) == ("act", 4)


@pytest.mark.covers("L-ACT-6", "card:interruption")
def test_dropping_and_passing_cannot_be_interrupted(scene):
    s = crowd(scene, "janitor")
    s.play("drop")
    assert (s.decision, s.items_of("sentry")) == ("act", [])
    s.pass_turn()
    assert (s.decision, s.decider) == ("act", "hacker")


@pytest.mark.covers("L-ACT-6", "card:interruption")
def test_other_reactions_cannot_be_interrupted(scene):
    s = scene("survivor", "lab_rat")
    s.hand("survivor", "interruption", "search")
    s.hand("lab_rat", "inconspicuous")
    s.intruder("larva", 22)
    s.run(IntrudersAttack())
    s.play("seat:+1")
    assert (s.decision, s["survivor"].larva) == ("act", True)
