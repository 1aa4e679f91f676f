"""How the published game ends, and its Victory Check."""

import pytest
from support.scene import rooms
from support.stage import (
    CREW,
    calm_round,
    causes,
    contingency,
    die,
    drive,
    end_game,
    experts,
    faces_known,
    in_room,
    launch,
    launch_now,
    lock_in,
    near_death,
    outcome,
    save,
)

from nemesis_env.core.bits import below

ACTION_CARDS = ["search", "rest", "repairs", "stun"]


def one_in_each_place(scene):
    s = scene(*CREW[:4])
    for role, way in [("hacker", "isolation"), ("janitor", "pod"), ("xenobiologist", "bunker")]:
        save(s, role, way=way)
    s.intruder("queen", 27)
    contingency(s, "save_all")
    return s


@pytest.mark.covers("L-END-1")
def test_at_s_the_active_die_while_the_locked_in_the_intruders_and_the_nest_live(scene):
    s = one_in_each_place(scene)
    s.g.time = 1
    s.pass_all()
    assert causes(s) == ["time_ran_out", "", "", ""]
    assert s.intruders_in(27) == [("queen", 0)]
    assert not {"destroyed", "queen_dead", "nest_destroyed"} & set(s.view("hacker").conditions_met)


@pytest.mark.covers("L-END-2")
@pytest.mark.parametrize(
    ("marker", "placed", "event"), [("fire", 12, "thats_hot"), ("malfunction", 10, "kickstopper")]
)
def test_running_out_of_markers_destroys_all_in_the_facility(scene, marker, placed, event):
    s = one_in_each_place(scene)
    setattr(s.g, marker, below(placed) << 2)
    s.event(event)
    assert causes(s) == ["facility_destroyed", "facility_destroyed", "", ""]
    assert s.g.figures == 0
    assert {"destroyed", "queen_dead", "nest_destroyed"} <= set(s.view("janitor").conditions_met)


@pytest.mark.covers("L-END-2")
def test_one_waiting_in_a_pod_dies_with_the_facility(scene):
    s = in_room(scene, "cargo_sending_system_a")
    launch_now(s, "all")
    s.play("do:enter_pod")
    s.g.fire = below(12)
    s.event("thats_hot")
    assert s.fate("sentry") == ("dead", "", "facility_destroyed", "died")


@pytest.mark.covers("L-END-3")
@pytest.mark.parametrize("leave", [die, lock_in, drive, launch])
def test_the_game_ends_with_its_last_active_character_and_no_more_is_played(scene, leave):
    s = scene("sentry", "hacker")
    s.g.time = 10
    save(s, "hacker", way="isolation")
    contingency(s, "save_all")
    s.intruder("larva", 27)
    s.g.fire = rooms(27)
    leave(s)
    assert outcome(s)[1] == (["hacker"] if leave is die else ["sentry", "hacker"])
    assert (s.g.time, s.intruders_in(27), s.g.lit != 0) == (10, [("larva", 0)], True)


@pytest.mark.covers("L-END-3")
@pytest.mark.parametrize("leave", [die, lock_in, drive, launch])
def test_one_remaining_character_plays_on_alone(scene, leave):
    s = scene("sentry", "hacker")
    leave(s)
    calm_round(s)
    assert (s.game.is_over, s.decider) == (False, "hacker")


@pytest.mark.covers("L-END-3")
def test_play_goes_on_to_the_launch_while_anyone_waits_in_a_pod(scene):
    s = scene("sentry", "hacker")
    launch(s)
    contingency(s, "save_all")
    near_death(s, "hacker")
    s.g.fire = rooms(4)
    s.pass_turn()
    assert (causes(s), outcome(s)[1]) == (["", "fire"], ["sentry"])


@pytest.mark.covers("L-END-4")
def test_with_nobody_safe_everyone_loses_and_there_is_no_victory_check(scene):
    s = scene("sentry", "hacker", objectives=["corp_target_2", "corp_target_1"])
    end_game(s)
    assert outcome(s) == ([], [])
    assert 0 not in faces_known(s, "sentry")
    assert s.view("sentry").characters[1].objectives == ()


@pytest.mark.covers("L-WIN-1")
def test_the_contingency_applies_after_an_explosion_too(scene):
    s = experts(scene)
    s["hacker"].signal = True
    s.g.autodestruction = 0
    end_game(s, "signal")
    assert causes(s) == ["contingency", ""]


@pytest.mark.covers("L-WIN-1")
def test_each_step_of_the_victory_check_is_finished_for_everyone_before_the_next(scene):
    s = experts(scene, 4)
    s["sentry"].signal = s["hacker"].signal = s["xenobiologist"].signal = True
    for role in ("hacker", "janitor"):
        s.deck(role, "infected")
    s.script_draws("hacker", "search", "search", "rest", "infected")
    end_game(s, "signal")
    steps = [e.text for e in s.game.history(None) if e.kind in ("death", "objective")]
    assert steps == [
        "janitor dies (contingency)",
        "hacker dies (contamination)",
        "sentry survives and reveals pers_expert",
        "xenobiologist survives and reveals pers_expert",
    ]


@pytest.mark.covers("L-WIN-1")
def test_clean_contamination_cards_alone_bring_no_draw(scene):
    s = experts(scene)
    s.deck("sentry", *["clean"] * 20)
    end_game(s)
    assert causes(s) == ["", ""]
    assert "final_draw" not in [event.kind for event in s.game.history(None)]


@pytest.mark.covers("L-WIN-1")
@pytest.mark.parametrize("pile", ["hand", "deck", "discards"])
@pytest.mark.parametrize(
    ("fourth", "cause"), [("stun", ""), ("clean", "contamination"), ("infected", "contamination")]
)
def test_an_infected_card_anywhere_brings_a_draw_of_four_in_which_any_contamination_kills(
    scene, pile, fourth, cause
):
    s = experts(scene)
    getattr(s, pile)("sentry", "infected", "clean", "search")
    s.script_draws("sentry", *ACTION_CARDS[:3], fourth)
    end_game(s)
    assert causes(s) == [cause, ""]


@pytest.mark.covers("L-WIN-1")
@pytest.mark.parametrize(("fourth", "cause"), [("stun", ""), ("clean", "contamination")])
def test_a_larva_brings_the_draw_with_no_infected_card(scene, fourth, cause):
    s = experts(scene)
    s["sentry"].larva = True
    s.deck("sentry", "clean")
    s.script_draws("sentry", *ACTION_CARDS[:3], fourth)
    end_game(s)
    assert causes(s) == [cause, ""]


@pytest.mark.covers("L-WIN-2", "L-WIN-3")
@pytest.mark.parametrize("winners", range(4))
def test_any_number_can_win_and_those_who_fail_are_still_survivors(scene, winners):
    s = experts(scene, 3)
    for role in s.roles[winners:]:
        s[role].knowledge = 7
    end_game(s)
    assert outcome(s) == (list(s.roles[:winners]), list(s.roles))


@pytest.mark.covers("L-WIN-3")
@pytest.mark.parametrize("killer", ["contingency", "contamination"])
def test_one_killed_by_the_victory_check_did_not_survive_for_anyones_objective(scene, killer):
    s = scene(*CREW[:4], objectives=["pers_together", "corp_target_1", None, None])
    save(s, "sentry", way="pod")
    save(s, "hacker", "janitor")
    if killer == "contamination":
        s.deck("sentry", "infected")
        s.script_draws("sentry", "infected")
    end_game(s, "pods" if killer == "contingency" else "save_all")
    assert s.fate("sentry") == ("dead", "pod", killer, "died")
    assert s.fate("hacker").result == "won"


@pytest.mark.covers("L-WIN-3")
def test_deaths_at_or_after_the_end_place_no_corpse_or_creeper(scene):
    s = scene("sentry", "hacker")
    save(s, "hacker", way="isolation")
    s["hacker"].larva = True
    s.deck("hacker", "infected")
    s.script_draws("hacker", "infected")
    end_game(s)
    assert causes(s) == ["time_ran_out", "contamination"]
    assert (s.g.floor_objects, s.g.figures) == (0, 0)
