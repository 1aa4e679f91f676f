import pytest
from support.flow import facility, set_status, told
from support.scene import corridors, rooms
from support.stage import calm_round, near_death

IDLE = "do:use_repository"  # With no components it changes nothing but the hand. It costs 2.


@pytest.mark.covers("L-ROUND-1")
def test_the_steps_of_a_round_come_in_order(scene):
    s = scene("sentry", "hacker")
    s.g.time = 10
    s.power("S-01", "S-02", "S-03")
    s.g.power_tokens = bytes([0, 1, 2, 3])
    s.g.venting = 9 - 1
    s.g.noise = corridors((13, 14))
    s.g.fire = rooms(13)
    s.intruder("larva", 4)
    s.intruder("larva", 13)
    s.hand("hacker")
    start = len(s.log)
    calm_round(s)
    steps = "pass pass vent launch time power quiet attack burn event bag round draw first_player"
    kinds = [event.kind for event in s.game.history(None)[start:]]
    assert [kind for kind in kinds if kind in steps.split()] == steps.split()


@pytest.mark.covers("L-ROUND-1")
def test_the_next_round_waits_for_all_that_bag_development_sets_off(scene):
    s = scene("sentry", "hacker")
    s.g.intruder_seen = True
    s.g.noise = corridors((1, 4))
    s.hand("sentry", "search")
    s.bag("adult 3/4")
    s.script(event="power_surge", bag=["adult", "adult"], noise="2", attack="blood_chase")
    s.pass_all()
    assert s["sentry"].light_wounds == 1  # Surprised with one card, before drawing up to five.
    assert s["sentry"].hand_size == 5


@pytest.mark.covers("L-ROUND-2")
@pytest.mark.parametrize(
    ("room", "broken", "size"), [(4, False, 5), (4, True, 5), (22, False, 6), (22, True, 5)]
)
def test_hands_refill_to_five_or_six_in_a_working_isolation_room(scene, room, broken, size):
    s = scene("sentry", "hacker")
    s.put("sentry", room)
    s.g.malfunction = rooms(room) if broken else 0
    s.hand("sentry", "stun", "clean")
    calm_round(s)
    assert len(s.hand_of("sentry")) == size
    assert {"stun", "contamination"} <= set(s.hand_of("sentry"))


@pytest.mark.covers("L-ROUND-2")
def test_the_isolation_room_gives_its_sixth_card_in_round_1(scene):
    assert told(scene("survivor", "hacker"), "draw", "n") == ["6", "5"]


@pytest.mark.covers("L-ROUND-2", "L-COMP-10")
@pytest.mark.parametrize(("held", "deck", "discards"), [(3, 0, 5), (2, 5, 0)])
def test_discards_are_shuffled_only_when_a_card_must_come_from_an_empty_deck(
    scene, held, deck, discards
):
    s = scene("sentry", "hacker")
    c = s["sentry"]
    c.discards, c.hand, c.deck = c.cards, 0, 0
    s.deck("sentry", "stun", "quarantine")
    s.hand("sentry", *["rest", "repairs", "demolition"][:held])
    calm_round(s)
    assert {"stun", "quarantine"} <= set(s.hand_of("sentry"))
    me = s.sheet("sentry")
    assert (me.hand_size, me.deck_size, len(me.discards)) == (5, deck, discards)


@pytest.mark.covers("L-ROUND-2")
def test_drawing_stops_when_deck_and_discards_are_both_empty(scene):
    s = scene("sentry", "hacker")
    s.hand("sentry", "stun")
    s["sentry"].deck = 0
    calm_round(s)
    assert s.hand_of("sentry") == ["stun"]


@pytest.mark.covers("L-ROUND-2")
def test_a_large_hand_is_kept_and_those_off_the_map_draw_nothing(scene):
    s = scene("sentry", "hacker")
    s.hand("sentry", *["clean"] * 8)
    s.hand("hacker")
    set_status(s, "hacker", "locked_in")
    calm_round(s)
    assert (s["sentry"].hand_size, s["hacker"].hand_size) == (8, 0)


@pytest.mark.covers("L-ROUND-3")
def test_the_first_player_token_moves_clockwise_from_round_2(scene):
    s = scene("sentry", "hacker", "janitor")
    openers = [s.decider]
    for _ in range(3):
        calm_round(s)
        openers.append(s.decider)
    assert openers == ["sentry", "hacker", "janitor", "sentry"]


@pytest.mark.covers("L-ROUND-3")
def test_the_first_player_token_skips_those_who_are_not_active(scene):
    s = scene("sentry", "hacker", "janitor")
    set_status(s, "hacker", "locked_in")
    calm_round(s)
    assert facility(s).first_player == 2


@pytest.mark.covers("L-ROUND-3")
def test_turn_order_still_counts_from_a_first_player_who_has_died(scene):
    s = scene("sentry", "hacker", "janitor", "survivor")
    calm_round(s)
    s.put("hacker", 13)
    s.g.fire = rooms(13)
    near_death(s, "hacker")
    s.script(event="lurking", bag="adult", noise=["silence"] * 3)
    s.pass_all()
    assert s.fate("hacker").status == "dead"
    assert told(s, "noise_roll", "seat") == ["janitor", "survivor", "sentry"]
    assert s.decider == "janitor"


@pytest.mark.covers("L-TURN-1")
def test_turns_go_round_among_those_who_have_not_passed(scene):
    s = scene("sentry", "hacker", "janitor")
    s.hand("janitor", "search", "search", "rest", "demolition", "clean_up", "emergency_key",
           "maintenance_plan", "jury_rigging")  # fmt: skip
    s.play(IDLE, IDLE)
    s.pass_turn()
    s.play(IDLE, IDLE)
    s.pass_turn()
    s.play(IDLE, IDLE)
    turns = ["sentry", "hacker", "janitor", "sentry", "janitor", "janitor"]
    assert told(s, "turn", "seat") == turns


@pytest.mark.covers("L-TURN-2")
def test_a_turn_is_two_actions_which_may_be_the_same(scene):
    s = scene("sentry", "hacker")
    s.play(IDLE)
    assert s.decider == "sentry"
    assert "done" not in s.legal  # The only way to stop at one Action is to Pass.
    s.play(IDLE)
    assert (s.decider, s["sentry"].passed) == ("hacker", False)


@pytest.mark.covers("L-TURN-2")
@pytest.mark.parametrize("actions", [[], [IDLE]])
def test_a_pass_ends_the_turn_before_either_action(scene, actions):
    s = scene("sentry", "hacker")
    s.play(*actions)
    s.pass_turn()
    assert (s.decider, s["sentry"].passed) == ("hacker", True)


@pytest.mark.covers("L-TURN-2")
def test_a_player_who_cannot_act_must_pass(scene):
    s = scene("sentry", "survivor", "hacker")
    s.hand("survivor")
    s.pass_turn()
    assert (s.decider, s["survivor"].passed) == ("hacker", True)


@pytest.mark.covers("L-TURN-2")
def test_no_third_action_is_offered_with_the_last_chance_to_drop(scene):
    s = scene("sentry", "hacker")
    s.give("sentry", "egg")
    s.play(IDLE, IDLE)
    assert (s.decider, s.legal) == ("sentry", ["done", "drop"])


@pytest.mark.covers("L-TURN-3")
@pytest.mark.parametrize(
    ("discarded", "kept"),
    [
        (["done"], ["search", "stun", "contamination"]),
        (["card:stun", "done"], ["search", "contamination"]),
        (["card:contamination"], ["search", "stun"]),
        (["card:search", "card:stun", "card:contamination"], []),
    ],
)
def test_passing_is_free_in_combat_and_discards_any_cards(scene, discarded, kept):
    s = scene("sentry", "hacker")
    s.intruder("adult", 4)
    s.hand("sentry", "search", "stun", "clean")
    s.play("pass", *discarded)
    assert (s.decider, s.hand_of("sentry")) == ("hacker", kept)
    assert len(s.sheet("sentry").discards) == 3 - len(kept)


@pytest.mark.covers("L-TURN-3")
def test_a_player_left_with_no_cards_gets_a_later_turn_to_pass(scene):
    s = scene("sentry", "hacker")
    s.hand("sentry", "search", "search", "rest", "stun")
    s.play(IDLE, IDLE)
    s.pass_turn()
    assert (s.decider, s.legal) == ("sentry", ["pass", "drop"])


@pytest.mark.covers("L-TURN-4")
def test_a_forced_pass_ends_the_turn_and_counts_as_a_pass(scene):
    s = scene("sentry", "hacker")
    s.wound("sentry", "bleeding")
    s.give("sentry", "neutralizer")
    s.play("item:neutralizer")
    assert (s.decider, s["sentry"].light_wounds) == ("hacker", 1)
    s.play(IDLE, IDLE)
    assert s.decider == "hacker"


@pytest.mark.covers("L-TURN-5")
def test_fire_wounds_at_the_end_of_every_turn_up_to_the_pass(scene):
    s = scene("sentry", "hacker")
    s.g.fire = rooms(4)
    s.play(IDLE)
    assert s["sentry"].light_wounds == 0
    s.play(IDLE)
    s.pass_turn()
    s.script(event="power_surge", bag="blank")
    s.pass_turn()
    assert told(s, "light_wound", "seat") == ["sentry", "hacker", "sentry"]


@pytest.mark.covers("L-TURN-5")
def test_walking_through_fire_does_no_harm(scene):
    s = scene("sentry", "hacker")
    s.g.fire = rooms(6)
    s.script(noise="silence")
    s.play("do:move", "exit:1", "do:move", "exit:1")
    assert (s.decider, s["sentry"].light_wounds) == ("hacker", 0)


@pytest.mark.covers("L-TURN-5")
def test_a_turn_ends_with_discards_then_bleeding_then_fire(scene):
    s = scene("sentry", "hacker")
    s.g.fire = rooms(4)
    s.wound("sentry", "bleeding")
    s.wound("hacker", "bleeding")
    s.play("pass", "card:rest")
    assert s["sentry"].light_wounds == 0
    s.play("done")
    assert told(s, "light_wound", "cause") == ["bleeding", "fire"]
    s.play(IDLE, IDLE)  # A turn with no Pass has only the Fire.
    assert told(s, "light_wound", "cause")[2:] == ["fire"]


@pytest.mark.covers("L-TURN-6")
def test_a_player_who_has_passed_can_still_be_traded_with(scene):
    s = scene("survivor", "lab_rat")
    s.give("lab_rat", "medkit")
    s.pass_turn()
    s.play("do:trade", "seat:+1", "item:medkit")
    assert (s.decision, s.decider) == ("answer_offer", "survivor")


@pytest.mark.covers("L-TURN-6")
def test_a_player_who_has_passed_can_still_interrupt(scene):
    s = scene("sentry", "hacker")
    s.hand("sentry", "interruption")
    s.pass_turn()
    s.play("card:demolition", "card:interruption")
    assert not s.at(4).malfunction


@pytest.mark.covers("L-TURN-7")
def test_after_48_actions_in_a_phase_a_player_may_only_pass(scene):
    s = scene("survivor", "lab_rat")
    s.hand("survivor", "search", "obstinate")
    s.wound("survivor", "leg", "arm", dressed=True)
    s["survivor"].deck = 0  # So Obstinate draws itself back for ever.
    s["lab_rat"].passed = True
    for _ in range(47):
        s.play("card:obstinate")
    s.script(event="power_surge", bag="blank")
    s.play("card:obstinate")
    assert (s.decision, s.decider) == ("discard_on_passing", "survivor")
    s.play("done")
    s.pass_turn()
    assert "card:obstinate" in s.legal
