"""The heuristic does what a competent player would in positions that leave little doubt."""

import pytest
from support.bot_games import decisions
from support.stage import in_room, launch_now

import nemesis_env
from nemesis_env.core.bits import bitset
from nemesis_env.lockdown.content.tokens import CONTINGENCIES, CONTINGENCY_DESIGN


def choice(s):
    s.g.reopen()
    return s.game.action_name(nemesis_env.load_bot("heuristic").act(s.view(s.decider)))


def has_seen(s, role, *ids):
    """These Contingency tokens, and no others."""
    rest = list(range(len(CONTINGENCY_DESIGN)))
    seen = []
    for id_ in ids:
        seen.append(next(f for f in rest if CONTINGENCIES[CONTINGENCY_DESIGN[f]].id == id_))
        rest.remove(seen[-1])
    s.g.contingency_faces = bytes([rest[0], *seen, *rest[1:]])
    s[role].tokens_seen = bitset(range(1, len(ids) + 1))


def ready_to_leave(s, role):
    s[role].signal, s[role].knowledge = True, 8


def at_home(scene, tile, objective="pers_together", **options):
    """With plain cards, so that the Room's Action has one way to be taken."""
    crew = ("sentry", "hacker", "janitor", "survivor")
    s = in_room(scene, tile, *crew, objectives=[objective, None, None, None], **options)
    s.hand("sentry", "demolition", "interruption", "rest", "repairs", "quarantine")
    return s


def test_it_sends_the_signal(scene):
    assert choice(at_home(scene, "transmitter_control_room")) == "do:send_signal"


def test_it_skips_the_signal_once_both_blue_tokens_are_ruled_out(scene):
    s = at_home(scene, "transmitter_control_room")
    has_seen(s, "sentry", "signal", "signal")
    assert choice(s) != "do:send_signal"


def test_it_mends_the_room_that_it_needs(scene):
    s = at_home(scene, "transmitter_control_room")
    s.g.malfunction |= 1 << s["sentry"].room
    assert choice(s) == "card:repairs"


def test_it_analyses_what_it_carries(scene):
    s = at_home(scene, "laboratory", "corp_research")
    s.give("sentry", "carcass")
    assert choice(s) == "do:analyse"


def test_it_starts_autodestruction_only_for_an_objective_that_needs_it(scene):
    for objective, wanted in (("corp_cover_up", True), ("pers_together", False)):
        s = at_home(scene, "cooling_system", objective)
        s["sentry"].token_active = True
        assert (choice(s) == "do:start_autodestruction") == wanted


def test_it_gets_rid_of_a_larva(scene):
    s = at_home(scene, "decon_room")
    s["sentry"].larva = True
    assert choice(s) == "do:decontaminate"


def test_it_shoots_a_larva_rather_than_run_from_it(scene):
    s = at_home(scene, "cave_entrance")
    s.intruder("larva", 8)
    assert choice(s) == "do:shoot"


def test_it_runs_from_the_queen_when_unarmed(scene):
    s = at_home(scene, "cave_entrance")
    s.disarm("sentry")
    s.intruder("queen", 8)
    assert choice(s) == "do:move"


def test_it_locks_in_when_its_work_is_done(scene):
    s = at_home(scene, "archive", "pers_expert")
    ready_to_leave(s, "sentry")
    s.put("sentry", 22)
    s.g.time, s.g.isolation_open = 5, True
    assert choice(s) == "do:lock_in"


def test_it_takes_a_pod_that_it_knows_will_launch_unless_pods_are_doomed(scene):
    for ruled_out in ("pods", "isolation"):
        s = at_home(scene, "cargo_sending_system_a", "pers_expert")
        ready_to_leave(s, "sentry")
        launch_now(s, "all")
        s["sentry"].css_seen = 1
        has_seen(s, "sentry", "save_all", *["knowledge", "signal"] * 2, ruled_out)
        assert (choice(s) == "do:enter_pod") == (ruled_out == "pods")


@pytest.mark.skipif(not nemesis_env.COMPILED, reason="too slow interpreted")
def test_it_wins_with_its_favourite_characters_and_by_every_way_out():
    wins, seen = 0, set()
    for seed in range(400):
        *_, (game, _, _) = decisions("heuristic", seed, rules="published")
        wins += len(game.winners)
        for seat in game.winners:
            seen |= {game.fate(seat).way_out, game.definition.role(game.table, seat).character}
    assert wins > 0.1 * 4 * 400  # Random play wins 0.2%.
    assert seen >= {"isolation", "pod", "bunker", "survivor", "lab_rat", "janitor", "sentry"}
