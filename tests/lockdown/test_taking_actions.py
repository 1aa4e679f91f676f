import pytest
from support.flow import facility
from support.scene import rooms

from nemesis_env.lockdown.content.computer import COMPUTER_IDS
from nemesis_env.lockdown.rules.event_phase import IntrudersAttack


def in_archive(scene, role="sentry"):
    """A powered Computer Room, with card B face up."""
    s = scene(role, "survivor")
    s.put(role, 10, "archive", counter=1)
    s.g.computer_deck.pile |= 1 << s.g.computer
    s.g.computer = COMPUTER_IDS.index("b")
    s.g.computer_deck.pile &= ~(1 << s.g.computer)
    return s


@pytest.mark.covers("L-ACT-1")
@pytest.mark.parametrize(
    "action",
    [
        ["do:pick_up"],
        ["card:demolition"],
        ["item:caffeine_pills"],
        ["do:use_archive", "contingency:6"],
        ["do:computer", "do:gain_knowledge"],
    ],
)
def test_an_action_from_any_source_uses_one_of_the_two_even_at_cost_0(scene, action):
    s = in_archive(scene)
    s.lay(10, "carcass")
    s.give("sentry", "caffeine_pills")
    s.g.computer_deck.pile &= ~(1 << COMPUTER_IDS.index("lock_down"))
    s.play(*action)
    assert (s.decision, facility(s).actions_left) == ("act", 1)


@pytest.mark.covers("L-ACT-2")
@pytest.mark.parametrize(
    "paid", [("search", "search"), ("search", "rest"), ("search", "stun"), ("rest", "stun")]
)
def test_any_action_cards_may_pay_and_they_go_face_up(scene, paid):
    s = scene("sentry", "hacker")
    s.hand("sentry", "search", "search", "rest", "stun", "clean")
    s.game.step(s.game.action_id("do:use_repository"))
    for card in paid:
        if s.decision == "pay":
            assert not {"card:contamination", "done"} & set(s.legal)
            s.game.step(s.game.action_id(f"card:{card}"))
    assert s.decision == "act"
    assert s.view("hacker").characters[0].discards == paid


@pytest.mark.covers("L-ACT-2", "L-GEN-5")
def test_contamination_never_pays(scene):
    s = scene("sentry", "hacker")
    s.hand("sentry", "search", "clean", "infected")
    assert "do:move" in s.legal
    assert "do:careful_move" not in s.legal
    s.hand("sentry", "clean", "clean")
    assert s.legal == ["pass", "drop"]


@pytest.mark.covers("L-ACT-2")
def test_an_action_card_is_discarded_as_well_as_its_cost(scene):
    s = scene("sentry", "hacker")
    s.g.malfunction = rooms(4)
    s.hand("sentry", "repairs", "clean")
    assert "card:repairs" not in s.legal
    s.hand("sentry", "repairs", "rest", "stun")
    s.play("card:repairs", "card:stun")
    assert (s.hand_of("sentry"), s.sheet("sentry").discards) == (["rest"], ("repairs", "stun"))


@pytest.mark.covers("L-ACT-3")
def test_combat_marks_limit_actions_and_an_unmarked_one_is_always_legal(scene):
    s = scene("survivor", "hacker")
    s.hand("survivor", "rest", "desperate_attack", "demolition", "clean")
    assert [a for a in s.legal if a.startswith("card:")] == ["card:demolition", "card:rest"]
    s.intruder("adult", 22)
    cards = [a for a in s.legal if a.startswith("card:")]
    assert cards == ["card:demolition", "card:desperate_attack"]


@pytest.mark.covers("L-ACT-3")
@pytest.mark.parametrize(
    ("option", "markers"), [("do:repair", (True, False)), ("do:put_out_fire", (False, True))]
)
def test_only_one_of_a_cards_options_is_taken(scene, option, markers):
    s = scene("janitor", "hacker")
    s.g.fire = s.g.malfunction = rooms(4)
    s.hand("janitor", "clean_up")
    s.play("card:clean_up", option)
    assert (s.decision, (s.at(4).fire, s.at(4).malfunction)) == ("act", markers)


@pytest.mark.covers("L-ACT-4")
def test_an_action_needs_its_full_cost_with_any_surcharge(scene):
    s = scene("sentry", "hacker")
    s.wound("sentry", "guts")
    s.hand("sentry", "search", "rest")
    assert "do:use_repository" not in s.legal
    s.hand("sentry", "search", "rest", "stun")
    s.play("do:use_repository")
    assert s.hand_of("sentry") == []


@pytest.mark.covers("L-ACT-4")
def test_a_reshuffle_caused_by_an_action_includes_the_card_just_played(scene):
    s = scene("survivor", "hacker")
    s.wound("survivor", "leg")
    s.hand("survivor", "obstinate")
    s["survivor"].deck = 0
    s.play("card:obstinate")
    assert s.hand_of("survivor") == ["obstinate"]


@pytest.mark.covers("L-ACT-4")
def test_targets_and_payment_come_before_the_interruption_window(scene):
    s = scene("sentry", "hacker")
    s.hand("hacker", "interruption")
    s.play("do:move", "exit:2", "card:rest")
    assert s.decision == "interrupt"
    view = s.view("hacker")
    assert (view.question.action, view.question.target_room) == ("do:move", 1)
    assert (view.characters[0].discards, view.characters[0].room) == (("rest",), 4)


@pytest.mark.covers("L-ACT-4")
def test_ammo_counters_and_components_are_spent_after_the_window(scene):
    s = scene("sentry", "hacker", "janitor", "survivor")
    for role in s.roles:
        s.put(role, 3, "surgery", counter=1)
        s.hand(role, "interruption")
    s.hand("sentry", "search", "rest", "stun")
    s.lay(3, "egg")
    s.give("sentry", "reagent")
    s.give("sentry", "medkit")
    s.play("card:search", "card:interruption", "no", "no")
    s.play("do:craft", "card:interruption", "no")
    for _ in range(3):
        s.pass_turn()
    s.play("do:shoot", "card:interruption")
    assert s.at(3).item_counter == 1
    held = [(item.id, item.ammo) for item in s.sheet("sentry").items]
    assert held == [("reagent", None), ("medkit", None), ("smg", 5)]


def equipped(scene):
    """Everything is at hand for each basic Action that is not a fight."""
    s = scene("sentry", "hacker")
    s.lay(4, "carcass")
    s.give("sentry", "reagent")
    s.give("sentry", "medkit")
    return s


BASIC = {"move", "careful_move", "pick_up", "trade", "craft", "shoot", "melee"}


@pytest.mark.covers("L-ACT-5")
def test_each_basic_action_has_its_side_of_combat(scene):
    def basic(s):
        return {name for name in BASIC if f"do:{name}" in s.legal}

    s = equipped(scene)
    assert basic(s) == {"move", "careful_move", "pick_up", "trade", "craft"}
    s.intruder("adult", 4)
    assert basic(s) == {"move", "shoot", "melee"}


@pytest.mark.covers("L-ACT-5")
@pytest.mark.parametrize("name", sorted(BASIC))
def test_a_careful_move_costs_2_and_every_other_basic_action_1(scene, name):
    s = equipped(scene)
    if name in ("shoot", "melee"):
        s.intruder("adult", 4)
    cost = 2 if name == "careful_move" else 1
    for size in range(3):
        s.hand("sentry", *["rest", "stun"][:size])
        assert (f"do:{name}" in s.legal) == (size >= cost)


@pytest.mark.covers("L-ACT-5")
def test_searching_resting_and_repairing_need_their_cards(scene):
    s = scene("sentry", "hacker")
    s.put("sentry", 3, "surgery", counter=2)
    s.g.malfunction = rooms(3)
    s.hand("sentry", "stun", "quarantine", "clean")
    assert s.legal == ["pass", "drop", "do:move", "do:careful_move"]
    s.hand("sentry", "search", "rest", "repairs", "clean")
    assert {"card:search", "card:rest", "card:repairs"} <= set(s.legal)


@pytest.mark.covers("L-ACT-7")
def test_a_reaction_in_ones_own_turn_uses_no_action(scene):
    s = scene("lab_rat", "survivor")
    s.hand("lab_rat", "search", "rest", "inconspicuous")
    s.intruder("larva", 22)
    s.room(26)
    s.script(noise="silence")
    s.play("do:move", "exit:1", "card:search", "seat:+1")
    assert (s["survivor"].larva, s.sheet("lab_rat").discards) == (True, ("search", "inconspicuous"))
    assert (s.decider, facility(s).actions_left) == ("lab_rat", 1)


@pytest.mark.covers("L-ACT-7")
def test_a_reaction_is_played_only_in_its_window_in_anyones_turn(scene):
    s = scene("survivor", "lab_rat")
    s.hand("survivor", "interruption", "search", "rest")
    s.hand("lab_rat", "inconspicuous")
    s.give("survivor", "glowstick")
    assert not {"card:interruption", "item:glowstick"} & set(s.legal)
    s.intruder("larva", 22)
    s.run(IntrudersAttack())
    s.play("seat:+1")
    assert (s["survivor"].larva, s.decider, facility(s).actions_left) == (True, "survivor", 2)


@pytest.mark.covers("L-ACT-8")
def test_a_room_action_needs_presence_peace_and_no_malfunction(scene):
    s = scene("sentry", "hacker")
    assert "do:start_alert" not in s.legal
    s.put("sentry", 13)
    s.g.fire = rooms(13)
    s.power()
    assert "do:start_alert" in s.legal
    s.g.malfunction = rooms(13)
    assert "do:start_alert" not in s.legal
    s.g.malfunction = 0
    s.intruder("larva", 13)
    assert "do:start_alert" not in s.legal


@pytest.mark.covers("L-ACT-9")
def test_a_lent_room_action_is_one_action_at_the_cards_cost(scene):
    s = in_archive(scene)
    s.hand("sentry", "defense_plan", "rest")
    s.play("card:defense_plan", "do:room_action", "contingency:6")
    assert (s["sentry"].knowledge, s.hand_of("sentry")) == (3, ["rest"])
    assert facility(s).actions_left == 1


@pytest.mark.covers("L-ACT-9")
def test_a_lent_computer_action_is_one_action_at_the_cards_cost(scene):
    s = in_archive(scene, "hacker")
    s.power()
    s.hand("hacker", "neuralink", "rest")
    s.script(computer="a")
    s.play("card:neuralink", "do:gain_knowledge")
    assert (s["hacker"].knowledge, s.hand_of("hacker")) == (2, ["rest"])
    assert facility(s).actions_left == 1


@pytest.mark.covers("L-ACT-9")
@pytest.mark.parametrize("obstacle", ["used", "broken"])
def test_a_lent_action_keeps_the_conditions_that_the_card_does_not_waive(scene, obstacle):
    s = in_archive(scene)
    s["sentry"].token_active = obstacle == "used"
    s.g.malfunction = rooms(10) if obstacle == "broken" else 0
    s.hand("sentry", "defense_plan")
    s.play("card:defense_plan")
    assert s.view("sentry").question.effects == ("peek_tiles",)


@pytest.mark.covers("L-ACT-10")
def test_unlocking_needs_its_condition_and_no_combat(scene):
    s = scene("survivor", "hacker")
    assert "do:unlock_quest" not in s.legal
    s.put("survivor", 4)
    assert "do:unlock_quest" in s.legal
    s.intruder("larva", 4)
    assert "do:unlock_quest" not in s.legal


@pytest.mark.covers("L-ACT-10")
def test_unlocking_is_a_basic_action_that_costs_1_despite_a_malfunction(scene):
    s = scene("survivor", "hacker")
    s.put("survivor", 4)
    s.g.malfunction = rooms(4)
    s.wound("survivor", "hand", "guts")
    s.play("do:unlock_quest")
    assert (s["survivor"].hand_size, facility(s).actions_left) == (4, 1)
    assert "do:unlock_quest" not in s.legal


@pytest.mark.covers("L-ACT-10")
def test_a_heavy_quest_item_takes_a_hand_slot_once_unlocked(scene):
    s = scene("survivor", "hacker")
    s.put("survivor", 4)
    s.give("survivor", "egg")
    s.give("survivor", "carcass")
    s.play("do:unlock_quest")
    assert s.legal == ["item:assault_rifle", "item:egg", "item:carcass"]
