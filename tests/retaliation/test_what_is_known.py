"""What a seat is told and can work out, and that a Reaction it never saw leaves no trace."""

import pytest
from support.knowing import differences, knowledge
from support.retaliation.scene import Scene

import nemesis_env
from nemesis_env.retaliation import progress
from nemesis_env.retaliation.content.characters import CONTAMINATION
from nemesis_env.retaliation.content.intruders import ADULT, TOKEN_ADULTS
from nemesis_env.retaliation.content.items import ITEM_IDS
from nemesis_env.retaliation.content.wounds import WOUND_IDS
from nemesis_env.retaliation.rules.cards import discard, draw
from nemesis_env.retaliation.rules.noise import NoiseRoll

FIELDS = nemesis_env.observation_slices("retaliation")


def observed(s, role, field):
    return s.game.observe(s.roles.index(role))[FIELDS[field]].tolist()


def attacked(role, card):
    def build(held):
        s = Scene("recon", role)
        s.hand(role, card if held else "rest", "search")
        s.attack("adult", role, "a11")
        return s

    return build


def commanded(held):
    s = Scene("officer", "recon")
    s.path("a4", "a5")
    s.hand("officer", "first_in_command", "search")
    s.hand("recon", "chain_of_command" if held else "rest", "search")
    s.act("card:first_in_command", "do:order", "exit:e", noise="4")
    return s


@pytest.mark.covers("R-INFO-4")
@pytest.mark.parametrize(
    ("window", "build"),
    [
        ("defend", attacked("contractor", "duck_and_cover")),
        ("stay_calm", attacked("officer", "stay_calm")),
        ("obey", commanded),
    ],
)
def test_a_declined_reaction_looks_like_one_never_held(window, build):
    held, lacking = build(True), build(False)
    assert (held.decision, held.game.current_player) == (window, 1)
    assert not held.game.view(0).decision
    held.play("no")
    assert (lacking.decision, lacking.game.current_player) == ("act", 0)
    assert not differences(knowledge(held.game, 0), knowledge(lacking.game, 0))


@pytest.mark.covers("R-INFO-2")
@pytest.mark.parametrize("active", [False, True])
def test_whoever_sets_the_anti_aircraft_first_sees_how_it_lay(s, active):
    s.g.anti_aircraft = active
    s.put("recon", "a5", "life_support_control_b")
    s.play("do:set_anti_aircraft")
    assert s.decision == "target"
    assert observed(s, "recon", "anti_aircraft") == [not active, active, 0]
    assert observed(s, "medical_support", "anti_aircraft") == [0, 0, 1]


@pytest.mark.covers("R-INFO-1")
@pytest.mark.parametrize(("face", "backs"), [("1", {4}), ("hazard", {2, 3, 4})])
def test_a_tokens_back_is_remembered_if_it_was_drawn_for_a_corridor(s, face, backs):
    s.corridor("a3-a4", noise=True)
    s.room("a4", secure=1)
    s.next_tokens("adult 4")
    s.script(noise=face)
    s.run(NoiseRoll(0))
    copies = [s.game.determinize(seed, 1).table for seed in range(40)]
    assert {TOKEN_ADULTS[g.token_piles[ADULT].under[-1]] for g in copies} == backs


def test_wounds_and_weapons_are_observed_by_kind(s):
    s.wound("medical_support", "leg", "arm")
    wounds = [WOUND_IDS.index("arm") + 1, WOUND_IDS.index("leg") + 1]
    assert observed(s, "recon", "seat_1.wound_kinds") == wounds
    assert observed(s, "recon", "seat_1.weapons") == [ITEM_IDS.index("carbine") + 1, 0]


def test_the_owner_observes_which_item_is_broken(s):
    s.give("recon", "gatling_gun")
    s.break_item("gatling_gun")
    items = dict(zip(ITEM_IDS, observed(s, "recon", "items"), strict=True))
    assert (items["gatling_gun"], items["assault_rifle"]) == (2, 1)


def test_contamination_that_a_reshuffle_shows_to_be_in_the_hand_stays_there_in_copies(s):
    def held_in_copies():
        copies = [s.game.determinize(seed, 0).table.crew[1] for seed in range(30)]
        return {(c.hand & CONTAMINATION).bit_count() for c in copies}

    c = s["medical_support"]
    s.hand("medical_support", "clean", "clean", "search")
    c.discards, c.deck = c.deck, 0
    draw(s.g, c, 1)
    assert held_in_copies() == {2}
    discard(s.g, c, 1 << (c.hand.bit_length() - 1))
    assert held_in_copies() == {1}


def test_an_objective_with_two_alternatives_is_shaped_as_one_condition(scene):
    def score(objective):
        s = scene("recon", "officer", "contractor", objectives=[objective, None, None])
        return progress.progress(s.g, s["recon"])

    assert score("an_old_feud") == score("the_great_hunt")
    assert score("shutdown") == pytest.approx(score("an_old_feud") + progress.PER_UNMET_CONDITION)
