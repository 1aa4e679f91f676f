import pytest
from support.fights import arm, attacks, dead, harm, piles, scar

from nemesis_env.core.bits import count
from nemesis_env.lockdown.content.wounds import WOUND_DESIGN
from nemesis_env.lockdown.names import wound_name

covers = pytest.mark.covers


@pytest.fixture
def s(scene):
    return scene("sentry", "survivor")


def strike(s, card, wound=()):
    """An Adult attacks the Sentry."""
    s.intruder("adult", 4)
    attacks(s, card, wound=wound)


def cost(s, *actions):
    """The cards that leave the Sentry's hand for an Action."""
    before = s["sentry"].hand_size
    s.play(*actions)
    return before - s["sentry"].hand_size


def next_round(s):
    s.script(event="power_surge", bag="blank")
    s.pass_all()


@covers("L-WOUND-1", "L-WOUND-3")
@pytest.mark.parametrize(("before", "after"), [(0, (2, 0)), (1, (0, 1)), (2, (1, 1))])
def test_light_wounds_come_one_at_a_time_and_the_third_turns_serious(s, before, after):
    s.power()
    s["sentry"].light_wounds = before
    strike(s, "cut", ["leg"] * after[1])
    assert harm(s, "sentry")[:2] == after


@covers("L-WOUND-1", "L-WOUND-2")
def test_the_second_of_two_light_wounds_can_kill(s):
    s.power()
    scar(s, "sentry", 2)
    s["sentry"].light_wounds = 2
    strike(s, "cut", "leg")
    assert dead(s, "sentry")


@covers("L-WOUND-2", "L-WOUND-5")
@pytest.mark.parametrize("dressed", [False, True])
@pytest.mark.parametrize("card", ["blood_chase", "perched_in_the_dark"])
def test_any_wound_kills_at_three_serious_wounds(s, card, dressed):
    scar(s, "sentry", 3, dressed=dressed)
    strike(s, card)
    assert dead(s, "sentry")


@covers("L-WOUND-4")
def test_a_serious_wound_is_public_and_leaves_the_light_count(s):
    s["sentry"].light_wounds = 2
    strike(s, "perched_in_the_dark", "knee")
    seen = s.view("survivor").characters[0]
    assert (seen.serious_wounds, seen.light_wounds) == (("knee",), 2)


@covers("L-WOUND-4")
def test_the_deck_has_four_body_cards_and_three_of_each_other():
    deck = [wound_name(card) for card in range(len(WOUND_DESIGN))]
    others = ["leg", "hand", "arm", "bleeding", "knee", "eyes", "guts"]
    assert sorted(deck) == sorted(["body"] * 4 + others * 3)


@covers("L-WOUND-4", "L-WOUND-5")
def test_copies_do_not_stack_but_each_must_be_dressed(s):
    s.wound("sentry", "bleeding", "bleeding")
    s.give("sentry", "medkit")
    s.play("item:medkit")
    assert s.sheet("sentry").serious_wounds == s.sheet("sentry").dressed_wounds == ("bleeding",)
    s.pass_turn()
    assert s["sentry"].light_wounds == 1


@covers("L-WOUND-5")
def test_the_owner_picks_what_to_dress_and_only_a_dressed_wound_heals(s):
    s.wound("sentry", "body", "leg")
    s.give("sentry", "medkit")
    s.give("sentry", "medkit")
    s.play("item:medkit")
    assert s.legal == ["wound:body", "wound:leg"]
    s.play("wound:leg", "item:medkit", "do:heal_serious")
    assert (s.sheet("sentry").serious_wounds, s.sheet("sentry").dressed_wounds) == (("body",), ())
    assert count(s.g.wound_deck.discards) == 1


@covers("wound:body", "L-WOUND-4")
@pytest.mark.parametrize(
    ("room", "copies", "dressed", "cards"),
    [(4, 1, False, 4), (4, 2, False, 4), (22, 1, False, 5), (4, 1, True, 5)],
)
def test_body_draws_one_card_fewer(s, room, copies, dressed, cards):
    s.put("sentry", room)
    s.wound("sentry", *["body"] * copies, dressed=dressed)
    s.hand("sentry", "rest")
    next_round(s)
    assert s["sentry"].hand_size == cards


@covers("wound:leg", "wound:knee")
@pytest.mark.parametrize(
    ("wounds", "combat", "cards"),
    [
        (["leg"], False, 1),
        (["leg"], True, 2),
        (["leg", "leg"], True, 2),
        (["knee"], False, 2),
        (["knee", "leg"], True, 3),
    ],
)
def test_leg_and_knee_make_moving_dearer(s, wounds, combat, cards):
    s.wound("sentry", *wounds)
    if combat:
        s.intruder("adult", 4)
    s.script(attack=["evolve"] * combat, noise="silence")
    assert cost(s, "do:move", "exit:1") == cards


@covers("wound:knee")
def test_knee_slows_only_the_first_move_careful_or_not(s):
    s.wound("sentry", "knee")
    assert cost(s, "do:careful_move", "exit:1", "exit:4") == 3
    s.script(noise="silence")
    assert cost(s, "do:move", "exit:1") == 1


@covers("wound:knee")
def test_knee_costs_nothing_after_the_first_turn(s):
    s.wound("sentry", "knee")
    s.hand("sentry", "search", "rest", "repairs", "stun", "quarantine")
    s.intruder("larva", 4)
    s.script(advantage=["blank", "hit1"], noise="silence")
    s.play("do:shoot", "no", "do:shoot", "no")
    s.pass_turn()
    assert cost(s, "do:move", "exit:1") == 1


@covers("wound:hand")
def test_hand_makes_item_actions_dearer_but_not_shooting(s):
    s.wound("sentry", "hand")
    s.give("sentry", "research_documents")
    assert cost(s, "item:research_documents", "do:gain_knowledge") == 2
    s.intruder("larva", 4)
    s.script(advantage="hit1")
    assert cost(s, "do:shoot", "no") == 1


@covers("wound:hand")
def test_hand_leaves_crafting_and_unlocking_alone(s):
    s.wound("sentry", "hand")
    for item in ("toolbelt", "fire_blanket", "power_cell"):
        s.give("sentry", item)
    assert cost(s, "do:unlock_quest") == 1
    assert cost(s, "do:craft") == 1


@covers("wound:arm", "L-WOUND-4")
def test_arm_leaves_one_hand_slot_at_once(s):
    arm(s, "sentry", "smg", "egg", "medkit")
    strike(s, "perched_in_the_dark", "arm")
    assert s.legal == ["item:smg", "item:egg"]
    s.play("item:egg")
    assert (s.items_of("sentry"), s.at(4).objects) == (["medkit", "smg"], ("egg",))


@covers("wound:arm", "L-WOUND-5")
@pytest.mark.parametrize(("dressed", "decision"), [(False, "free_hand"), (True, "act")])
def test_dressing_an_arm_gives_the_slot_back(s, dressed, decision):
    s.wound("sentry", "arm", dressed=dressed)
    s.lay(4, "egg")
    s.play("do:pick_up")
    assert s.decision == decision


@covers("wound:bleeding", "L-WOUND-4")
@pytest.mark.parametrize(
    ("copies", "dressed", "taken"), [(1, False, 1), (2, False, 1), (1, True, 0)]
)
def test_bleeding_wounds_on_a_pass(s, copies, dressed, taken):
    s.wound("sentry", *["bleeding"] * copies, dressed=dressed)
    s.pass_turn()
    assert s["sentry"].light_wounds == taken


@covers("wound:bleeding")
def test_bleeding_wounds_on_a_forced_pass_but_not_after_two_actions(s):
    s.wound("sentry", "bleeding")
    s.script(noise=["silence"] * 2)
    s.play("do:move", "exit:1", "do:move", "exit:1")
    assert (s.decider, s["sentry"].light_wounds) == ("survivor", 0)
    s.give("sentry", "neutralizer")
    s.pass_turn()
    s.script(event="power_surge", bag="blank")
    s.play("item:neutralizer")
    assert s["sentry"].light_wounds == 1


@covers("wound:guts")
@pytest.mark.parametrize(
    ("actions", "cards"),
    [
        (["do:send_signal"], 3),
        (["do:computer", "do:move_rover"], 2),
        (["card:defense_plan", "do:room_action"], 1),
    ],
)
def test_guts_makes_room_and_computer_actions_dearer_unless_a_card_pays(s, actions, cards):
    s.wound("sentry", "guts")
    s.put("sentry", 10, "transmitter_control_room")
    s.hand("sentry", "defense_plan", "search", "rest", "repairs")
    s.g.computer = 0
    s.g.computer_deck.pile = 0b10
    assert cost(s, *actions) == cards
    assert s["sentry"].signal or s.g.rover_away


@covers("L-DEATH-1")
def test_death_leaves_a_corpse_and_objects_and_opens_the_gate(s):
    arm(s, "sentry", "flamethrower", "egg", "medkit")
    scar(s, "sentry", 3)
    s["sentry"].larva = True
    tokens, stock, pool = s["sentry"].tokens, piles(s).crafted_stock, s.g.pool
    green_cards = s.g.item_decks[2].size()
    strike(s, "cut")
    assert (s.at(4).seats, s.at(4).objects, s.at(4).corpses_of) == ((), ("egg", "corpse"), (0,))
    assert (piles(s).crafted_stock, piles(s).item_discards) == (stock, ())
    assert s.g.item_decks[2].size() == green_cards
    assert (s["sentry"].tokens, s.g.pool) == (0, pool | tokens)
    assert (count(s.g.wound_deck.discards), s["sentry"].larva) == (3, False)
    assert s.view("survivor").characters[0].objectives == ()
    assert s.g.gate_open


@covers("L-DEATH-1")
def test_the_pool_is_shuffled_when_tokens_join_it(s):
    scar(s, "sentry", 3)
    s["survivor"].tokens_seen |= s.g.pool
    strike(s, "cut")
    pool = [token for token in s.view("survivor").contingency_tokens if token.in_pool]
    assert [token.face for token in pool] == [None] * 4


@covers("L-DEATH-1", "L-DEATH-2")
def test_death_ends_the_turn_and_the_dead_take_no_more(s):
    scar(s, "sentry", 3)
    s.intruder("larva", 4)
    s.script(combat="blank")
    s.play("do:melee")
    assert s.decider == "survivor"
    next_round(s)
    s.script(event="damage", bag="blank")
    s.pass_turn()
    assert (s.g.time, s.decider) == (13, "survivor")


@covers("L-DEATH-1", "L-DEATH-2")
def test_the_last_death_ends_the_game_and_the_dead_win_nothing(s):
    for role, room in [("sentry", 4), ("survivor", 22)]:
        scar(s, role, 3)
        s.intruder("adult", room)
    attacks(s, "cut", "cut")
    assert (s.game.is_over, s.game.winners, s.game.survivors) == (True, (), ())
