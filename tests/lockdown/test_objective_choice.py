"""Keeping one of two Objectives when the first Intruder appears."""

import pytest
from support.scene import corridors
from support.stage import CREW, end_game, kill, offered, outcome, save

from nemesis_env.core.bits import bitset
from nemesis_env.lockdown.content.objectives import OBJECTIVE_IDS
from nemesis_env.lockdown.rules.noise import NoiseRoll


def encounter(s, token):
    s.g.noise = corridors((4, 6))
    s.bag("adult 3/4")
    s.script(noise="1", bag=token)
    s.run(NoiseRoll(0))


def deal(s, role, *ids):
    s[role].objectives = s[role].dealt_objectives = bitset(map(OBJECTIVE_IDS.index, ids))


@pytest.mark.covers("L-CRIT-1", "L-OOT-2")
def test_all_the_living_keep_one_objective_seeing_the_intruder_before_its_surprise(scene):
    s = scene(*CREW[:4])
    kill(s, "hacker")
    save(s, "janitor")
    s.hand("sentry", "search")
    encounter(s, "adult")
    for role in ("sentry", "janitor", "xenobiologist"):
        assert (s.decider, s.decision) == (role, "keep_objective")
        assert (s.intruders_in(4), s["sentry"].light_wounds) == ([("adult", 0)], 0)
        pair = s.sheet(role).objectives
        assert tuple(offered(s, "objective:")) == pair
        if role == "xenobiologist":
            s.script(attack="cut")
        s.play(f"objective:{pair[1]}")
        assert s.sheet(role).objectives == pair[1:]
    assert (s.decision, s["sentry"].light_wounds) == ("act", 1)


@pytest.mark.covers("L-CRIT-1", "L-OOT-2")
def test_a_later_chooser_learns_nothing_of_an_earlier_choice(scene):
    seen = []
    for choice in (0, 1):
        s = scene("sentry", "hacker")
        encounter(s, "adult")
        s.play(s.legal[choice])
        seen.append((s.game.observe(1).tobytes(), str(s.view("hacker")), s.game.history(1)))
    assert seen[0] == seen[1]


@pytest.mark.covers("L-CRIT-1")
def test_an_intruder_placed_by_an_event_forces_the_choice(scene):
    s = scene("sentry", "hacker")
    s.power()
    s.wound("sentry", "leg")
    s.event("scent_of_blood")
    assert s.decision == "keep_objective"


@pytest.mark.covers("L-CRIT-1", "L-CRIT-5")
def test_a_blank_an_egg_a_lodged_larva_or_a_death_does_not_force_the_choice(scene):
    s = scene(*CREW[:3])
    encounter(s, "blank")
    s.put("hacker", 8, "nest")
    s.hand("hacker")
    s.event("hatching")
    assert s["hacker"].larva
    s.lay(4, "egg")
    kill(s, "janitor")
    assert s.decision == "act"
    assert [len(s.sheet(role).objectives) for role in s.roles] == [2, 2, 2]


@pytest.mark.covers("L-CRIT-5")
@pytest.mark.parametrize(
    ("knowledge", "other_escapes", "wins"), [(8, True, True), (1, False, True), (1, True, False)]
)
def test_with_no_choice_made_either_objective_will_do(scene, knowledge, other_escapes, wins):
    s = scene("sentry", "hacker")
    deal(s, "sentry", "corp_target_2", "pers_expert")
    s["sentry"].knowledge = knowledge
    save(s, *s.roles[: 1 + other_escapes])
    end_game(s)
    assert ("sentry" in outcome(s)[0]) == wins


@pytest.mark.covers("L-CRIT-1")
def test_the_objective_that_was_given_up_cannot_win(scene):
    s = scene("sentry", "hacker")
    deal(s, "sentry", "corp_target_2", "pers_expert")
    encounter(s, "adult")
    s.play("objective:pers_expert")
    s.play(s.legal[0])
    save(s, "sentry")
    end_game(s)
    assert outcome(s) == ([], ["sentry"])
    assert s.view("hacker").characters[0].objectives == ("pers_expert",)


@pytest.mark.covers("L-CRIT-1", "L-ROOM-TRANSMITTER")
def test_the_transmitter_does_not_show_the_objective_that_was_given_up(scene):
    s = scene("sentry", "hacker")
    deal(s, "hacker", "corp_target_1", "pers_expert")
    encounter(s, "adult")
    s.play(s.legal[0], "objective:pers_expert")
    s["hacker"].signal = True
    s.put("sentry", 8, "transmitter_control_room")
    s.play("do:read_objectives")
    assert s.view("sentry").characters[1].objectives == ("pers_expert",)
