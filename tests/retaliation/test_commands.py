"""Commands, and the cards that shift the Lander."""

import pytest

covers = pytest.mark.covers
ME, MEDIC = "recon", "medical_support"


@pytest.fixture
def s(scene):
    s = scene("officer", ME, MEDIC)
    s.path("a4", "a5", "b4")
    s.put(ME, "a5")
    s.put(MEDIC, "b4")
    return s


@covers("card:first_in_command", "R-CMD-1", "R-CMD-2", "R-OOT-7")
def test_an_ordered_move_costs_its_maker_nothing_and_draws_no_attack(s):
    s.life_support("")
    s[ME].passed = True
    s.intruder("adult", "a5-b4")
    s.hand("officer", "first_in_command")
    s.play("card:first_in_command", "do:order")
    assert (s.decider, s.legal) == ("officer", ["do:move", "do:burst"])
    s.act("do:move", noise="1")
    assert (s.where(ME), s.noisy(), s[ME].hand_size, s[ME].oxygen) == ("a4", ["a3-a4"], 5, 7)


@covers("R-CMD-1", "R-CMD-2", "R-OOT-7")
def test_the_commander_names_the_target_and_the_other_the_weapon(s):
    s.give(ME, "handgun")
    s.intruder("adult", "a5")
    s.intruder("drone", "a5")
    s.hand("officer", "first_in_command")
    s.play("card:first_in_command", "do:order")
    assert (s.decider, s.legal) == ("officer", ["intruder:drone_0", "intruder:adult_0"])
    s.play("intruder:drone_0")
    assert s.decider == ME
    s.act("item:handgun", shoot="critical")
    assert s.intruders("a5") == ["adult"]


@covers("card:chain_of_command", "R-CMD-1", "R-LAND-2")
def test_an_order_goes_down_the_ranks_and_not_through_doors(scene):
    s = scene(ME, "officer", MEDIC)
    s.g.lander_round = 14
    s.put(MEDIC, "a5")
    s.corridor("a5-b4")
    s.door("a5-a4")
    s.hand(ME, "chain_of_command")
    s.play("card:chain_of_command")
    assert s.facility.lander_round == 13
    s.door("a5-a4", "open")
    s.hand(ME, "chain_of_command")
    s.play("card:chain_of_command", "do:order")
    assert s.view(ME).question.other_seat == 2


@covers("card:chain_of_command", "R-CMD-3", "R-OOT-6", "R-CMD-2")
def test_a_cancelled_command_still_uses_its_card_and_action(s):
    s.hand("officer", "first_in_command")
    s.hand(ME, "chain_of_command")
    s.play("card:first_in_command", "do:order", "exit:e", "card:chain_of_command")
    assert (s.where(ME), s.hand_of(ME), s.hand_of("officer")) == ("a5", [], [])
    assert s.facility.actions_left == 1


@covers("card:fire_at_will", "R-GEN-10")
def test_fire_at_will_gives_each_one_burst(s):
    s.put(ME, "a4")
    s.put(MEDIC, "a4")
    s.arm(ME)
    s.intruder("adult", "a4-a5")
    s.intruder("adult", "a3-a4", number=2)
    s.hand("officer", "fire_at_will")
    s.act("card:fire_at_will", "do:volley", "exit:ne", "intruder:adult_0", burst="1")
    assert (s.decider, s.view("officer").question.other_seat) == ("officer", 2)
    s.act("exit:e", "intruder:adult_0", burst="1")
    assert (s.intruders("a3-a4"), s.intruders("a4-a5")) == (["adult"], [])
    assert s.tokens_of(MEDIC, "carbine") == ["half_ammo"]


@covers("card:stay_calm")
def test_stay_calm_gives_a_card_to_each_in_a_room(s):
    s.put(MEDIC, "a5")
    s.hand("officer", "stay_calm")
    s.hand(ME, "chain_of_command")
    s.play("card:stay_calm", "do:rally", "room:a5", "card:chain_of_command")
    assert [c.hand_size for c in s.g.crew] == [0, 0, 6]


@covers("card:officers_channel")
def test_the_channel_carries_another_cards_command_anywhere(s):
    s.door("a4-a5")
    s.hand("officer", "officers_channel", "stay_calm")
    s.play("card:officers_channel", "do:channel", "room:b4")
    assert (s[MEDIC].hand_size, s.facility.actions_left) == (6, 1)
    assert s.sheet("officer").discards == ("stay_calm", "officers_channel")


@covers("card:lets_go", "R-MOVE-6")
@pytest.mark.parametrize("empty", [True, False])
def test_lets_go_takes_a_companion_through_an_empty_corridor(s, empty):
    s.put(ME, "a4")
    s.hand("officer", "lets_go")
    if not empty:
        s.intruder("adult", "a4-a5")
    s.act(
        "card:lets_go",
        "do:lead",
        "exit:e",
        *["seat:+1"] * empty,
        noise="4",
        attack=["a9"] * (not empty),
    )
    assert (s.where("officer"), s.where(ME)) == ("a5", "a5" if empty else "a4")


@covers("R-LAND-2", "R-LAND-3")
@pytest.mark.parametrize(
    "card", ["first_in_command", "fire_at_will", "stay_calm", "lets_go", "officers_channel"]
)
def test_shifting_the_lander_onto_the_marker_lands_it(scene, card):
    s = scene("officer")
    s.g.round, s.g.anti_aircraft = 9, False
    s.hand("officer", card)
    s.play(
        f"card:{card}", *["do:shift_lander"] * (card in ("stay_calm", "lets_go")), "shift:sooner"
    )
    assert s.facility.lander == "landed"


@covers("R-CMD-1", "R-OOT-6")
@pytest.mark.parametrize(
    ("species", "where", "order", "aim"),
    [
        ("adult", "a3-a4", ["exit:e"], ("do:move", "a5-b4", None)),
        ("adult", "a5-b4", ["do:burst"], ("do:burst", "a5-b4", None)),
        ("drone", "a5", [], ("do:shoot", None, "drone")),
    ],
)
def test_the_aim_of_an_order_is_known_before_cancelling_it(s, species, where, order, aim):
    s.intruder(species, where)
    s.hand("officer", "first_in_command")
    s.hand(ME, "chain_of_command")
    s.play("card:first_in_command", "do:order", *order)
    question = s.view(ME).question
    assert (question.command, question.corridor, question.intruder) == aim
