"""The five switches, each against the published rule."""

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
    in_room,
    launch,
    launch_now,
    lock_in,
    near_death,
    outcome,
    save,
)

import nemesis_env
from nemesis_env.core.bits import count


def rivals(scene, players, rules="house"):
    """Everyone's Objective is met, and nobody has left yet."""
    s = scene(*CREW[:players], rules=rules, objectives=["pers_clean_house"] * players)
    s.g.nest_eggs = 0
    contingency(s, "save_all")
    return s


def test_the_house_rules_are_the_default():
    def tokens(**options):
        seen = nemesis_env.new_game(players=2, seed=1, **options).view(0).contingency_tokens
        return sum(token.holder == 0 for token in seen)

    assert (tokens(), tokens(rules="house"), tokens(rules="published")) == (1, 1, 2)


# Competitive winners


@pytest.mark.parametrize(
    ("rules", "winners"), [("house", ["janitor"]), ("published", ["sentry", "hacker", "janitor"])]
)
def test_only_the_first_to_safety_wins_and_the_others_still_survive(scene, rules, winners):
    s = rivals(scene, 3, rules)
    save(s, "janitor", way="isolation")
    s["hacker"].knowledge = 8
    save(s, "hacker", way="pod")
    drive(s)
    assert outcome(s) == (winners, ["sentry", "hacker", "janitor"])


@pytest.mark.parametrize(
    "spoil",
    [
        lambda c: setattr(c, "knowledge", 7),
        lambda c: setattr(c, "signal", False),
        lambda c: setattr(c, "larva", True),
    ],
    ids=["objective", "contingency", "infection"],
)
def test_the_first_to_safety_is_taken_among_those_who_qualify(scene, spoil):
    s = experts(scene, 3, rules="house")
    for c in s.g.crew:
        c.signal = True
    spoil(s["sentry"])
    end_game(s, "signal")
    assert outcome(s)[0] == ["hacker"]


def test_nobody_wins_if_nobody_qualifies(scene):
    s = experts(scene, rules="house")
    s["sentry"].knowledge = s["hacker"].knowledge = 7
    end_game(s)
    assert outcome(s) == ([], ["sentry", "hacker"])


def test_one_beaten_to_safety_counts_as_a_survivor_for_objectives(scene):
    objectives = ["corp_target_2", "pers_expert", "pers_together", None]
    s = scene(*CREW[:4], rules="house", objectives=objectives)
    s["hacker"].knowledge = 8
    save(s, "sentry", "janitor", "hacker")
    end_game(s)
    assert outcome(s) == (["janitor"], ["sentry", "hacker", "janitor"])


def two_pods(scene, players, face="all"):
    s = rivals(scene, players)
    s.put("sentry", 8, "cargo_sending_system_a")
    s.put("hacker", 9, "cargo_sending_system_b")
    launch_now(s, face)
    return s


@pytest.mark.parametrize(
    ("knowledge", "first_player", "winner"),
    [((2, 3), 0, "hacker"), ((3, 2), 1, "sentry"), ((2, 2), 0, "sentry"), ((2, 2), 1, "hacker")],
)
def test_within_one_launch_knowledge_decides_then_turn_order(
    scene, knowledge, first_player, winner
):
    s = two_pods(scene, 2)
    s["sentry"].knowledge, s["hacker"].knowledge = knowledge
    s.g.first_player = first_player
    s.play("do:enter_pod", "do:enter_pod")
    assert outcome(s) == ([winner], ["sentry", "hacker"])


def test_entering_a_pod_is_not_yet_safety(scene):
    s = two_pods(scene, 3)
    s.put("janitor", 1)
    s.g.gate_open = True
    s.play("do:enter_pod", "do:enter_pod", "do:leave_by_rover")
    assert outcome(s) == (["janitor"], ["sentry", "hacker", "janitor"])


# Last one inside


@pytest.mark.parametrize("leave", [die, lock_in, drive, launch])
def test_with_two_players_the_first_death_or_exit_ends_the_game(scene, leave):
    s = rivals(scene, 2)
    leave(s)
    if leave is launch:
        assert not s.game.is_over  # One waiting in a Pod is inside.
        s.pass_turn()
    assert s.fate("hacker") == ("dead", "", "last_inside", "died")
    assert outcome(s)[0] == ([] if leave is die else ["sentry"])


@pytest.mark.parametrize("leave", [die, lock_in, drive, launch])
def test_play_goes_on_with_two_inside(scene, leave):
    s = rivals(scene, 3)
    leave(s)
    calm_round(s)
    assert not s.game.is_over


def test_the_locked_in_are_not_counted_as_inside(scene):
    s = rivals(scene, 3)
    save(s, "janitor", way="isolation")
    drive(s)
    assert causes(s) == ["", "last_inside", ""]


def test_one_waiting_in_a_pod_can_be_the_last_inside(scene):
    s = two_pods(scene, 2)
    s.play("do:enter_pod")
    near_death(s, "hacker")
    s.g.fire = rooms(9)
    s.pass_turn()
    assert causes(s) == ["last_inside", "fire"]


def test_the_test_waits_for_the_whole_launch(scene):
    s = two_pods(scene, 3)
    s.play("do:enter_pod", "do:enter_pod")
    s.pass_turn()
    assert causes(s) == ["", "", "last_inside"]


def test_one_whose_pod_stays_behind_can_be_the_last_inside(scene):
    s = two_pods(scene, 2, "b")
    s.script(wound="leg")
    s.play("do:enter_pod", "do:enter_pod")
    assert causes(s) == ["last_inside", ""]


def test_the_last_inside_sets_off_a_running_autodestruction(scene):
    s = rivals(scene, 2)
    s.g.autodestruction = 12
    lock_in(s)
    assert causes(s) == ["facility_destroyed", "last_inside"]


def test_the_last_inside_does_not_survive_for_anyones_objective(scene):
    s = scene("sentry", "hacker", rules="house", objectives=["corp_target_2", None])
    contingency(s, "save_all")
    drive(s)
    assert outcome(s) == (["sentry"], ["sentry"])
    assert not s.g.destroyed


@pytest.mark.parametrize("options", [{"rules": "published"}, {"rules": "house", "mode": "coop"}])
def test_the_last_inside_plays_on_in_the_published_game_and_in_coop(scene, options):
    s = scene("sentry", "hacker", **options)
    drive(s)
    calm_round(s)
    assert s.decider == "hacker"


def test_a_solo_player_is_not_the_last_inside(scene):
    s = in_room(scene, "guard_room", "sentry", rules="house")
    launch_now(s, "all")
    calm_round(s)
    assert s.fate("sentry").status == "active"


# Infection at the end


@pytest.mark.parametrize(("rules", "cause"), [("house", "contamination"), ("published", "")])
@pytest.mark.parametrize("where", ["larva", "hand", "deck", "discards"])
def test_a_larva_or_any_infected_card_kills_with_no_draw(scene, rules, cause, where):
    s = experts(scene, rules=rules)
    if where == "larva":
        s["sentry"].larva = True
    else:
        getattr(s, where)("sentry", "infected")
    if rules == "published":
        s.script_draws("sentry", "search", "rest", "repairs", "stun")
    end_game(s)
    assert causes(s) == [cause, ""]


def test_clean_contamination_does_not_kill(scene):
    s = experts(scene, rules="house")
    s.deck("sentry", *["clean"] * 20)
    end_game(s)
    assert outcome(s)[0] == ["sentry"]


def test_the_infected_die_before_objectives_are_judged(scene):
    s = scene("sentry", "hacker", rules="house", objectives=["corp_target_2", None])
    s["hacker"].larva = True
    save(s, "sentry", "hacker")
    end_game(s)
    assert outcome(s) == (["sentry"], ["sentry"])


# Co-op


@pytest.mark.parametrize(
    ("knowledge", "safe", "house", "published"),
    [
        ((8, 8, 8), 3, ["sentry", "hacker", "janitor"], 3),
        ((8, 8, 8), 2, ["sentry", "hacker"], 3),
        ((1, 8, 1), 3, ["hacker"], 3),
        ((1, 1, 8), 2, [], 0),
    ],
)
def test_in_coop_the_survivors_who_meet_their_own_objective_win_together(
    scene, knowledge, safe, house, published
):
    winners = {}
    for rules in ("house", "published"):
        s = scene(*CREW[:3], rules=rules, mode="coop", objectives=["solo_expert"] * 3)
        for c, level in zip(s.g.crew, knowledge, strict=True):
            c.knowledge = level
        save(s, *s.roles[:safe])
        end_game(s)
        winners[rules] = outcome(s)[0]
    assert winners == {"house": house, "published": list(CREW[:published])}


@pytest.mark.parametrize(("rules", "winners"), [("house", ["sentry"]), ("published", [])])
def test_a_teammates_failed_objective_costs_nothing(scene, rules, winners):
    s = scene(*CREW[:2], rules=rules, mode="coop", objectives=["solo_expert", "solo_specimen"])
    s["sentry"].knowledge = 8
    save(s, *s.roles)
    end_game(s)
    assert outcome(s)[0] == winners


@pytest.mark.parametrize(("rules", "winners"), [("house", 1), ("published", 2)])
def test_a_signal_counts_only_for_its_sender(scene, rules, winners):
    s = scene(*CREW[:2], rules=rules, mode="coop", objectives=["solo_expert", "solo_nest"])
    s["sentry"].knowledge, s["sentry"].signal = 8, True
    s.g.nest_eggs = 0
    save(s, *s.roles)
    end_game(s)
    assert outcome(s)[0] == list(s.roles[:winners])


def test_coop_objectives_are_face_up_and_no_tokens_are_dealt(scene):
    s = scene(*CREW[:3], rules="house", mode="coop")
    assert [len(c.objectives) for c in s.view("sentry").characters] == [1, 1, 1]
    assert [c.tokens for c in s.g.crew] == [0, 0, 0]


# Contingency tokens


@pytest.mark.parametrize(("players", "published"), [(1, 2), (2, 2), (3, 1), (4, 1), (5, 1)])
def test_one_contingency_token_each_at_any_player_count(scene, players, published):
    for rules, each in [("house", 1), ("published", published)]:
        g = scene(*CREW[:players], rules=rules).g
        assert [count(c.tokens) for c in g.crew] == [each] * players
        assert count(g.pool) == 6 - each * players
