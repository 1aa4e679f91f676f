"""Retaliation's heuristic does what a competent player would where there is little doubt."""

import pytest
from support.bot_games import decisions, varied_games
from support.kits import KITS
from support.retaliation.scene import Scene

import nemesis_env
from nemesis_env.retaliation.content.exertion import EXERTION_IDS
from nemesis_env.retaliation.content.fates import SHOT_DOWN

ME = "recon"
PLAIN = ("rest", "demolition", "repairs", "shoot_first", "sprint")
compiled_only = pytest.mark.skipif(not nemesis_env.COMPILED, reason="too slow interpreted")


def table(objective="ulterior_motive", tile=None):
    """With a `tile`, the Recon stands in it, one Move from the Landing Zone."""
    s = Scene(ME, "medical_support", "officer", objectives=[objective, None, None])
    s.hand(ME, *PLAIN)
    s.tokens(ME, "ammo", "grenade", "oxygen", "oxygen")
    if tile:
        s.put(ME, "a5", tile)
    return s


def choice(s):
    s.g.reopen()
    return s.game.action_name(nemesis_env.load_bot("heuristic").act(s.view(s.decider)))


def choices(s, number):
    """Payments apart."""
    made = [choice(s)]
    while len(made) < number:
        s.play(made[-1])
        made.append(choice(s))
    return made


def test_it_makes_the_lander_safe_unless_its_objective_forbids_the_lander():
    for objective, left in (("ulterior_motive", "inactive"), ("quarantine", "active")):
        s = table(objective, "life_support_control_b")
        assert choices(s, 2) == ["do:set_anti_aircraft", f"anti_aircraft:{left}"]


def test_it_hurries_a_safe_lander_that_it_is_waiting_for():
    s = table()
    s.hand(ME, "chain_of_command", "rest")
    s.room("a4", secure=3)
    s.g.anti_aircraft, s.g.anti_aircraft_viewer = False, 0
    assert choice(s) == "card:chain_of_command"
    s.play("card:chain_of_command")
    while s.decision == "option":
        s.play(choice(s))
    assert choice(s) == "shift:sooner"


def test_it_boards_when_its_work_is_done():
    s = table()
    s.land()
    assert choice(s) == "do:board_lander"


def test_it_activates_the_hibernatorium_once_the_lander_is_lost():
    s = table(tile="life_support_control_c")
    s.g.lander = SHOT_DOWN
    assert choice(s) == "do:activate_hibernatorium"


@pytest.mark.parametrize(
    ("objective", "tile", "deed"),
    [
        ("insider_information", "server_room", "do:take_data"),
        ("luxurious_offer", "nest", "do:take_egg"),
        ("the_great_hunt", "cooling_system", "do:start_autodestruction"),
    ],
)
def test_it_uses_a_room_only_for_an_objective_that_needs_it(objective, tile, deed):
    for held in (objective, "ulterior_motive"):
        s = table(held, tile)
        s.land()
        assert (choice(s) == deed) == (held == objective)


def test_it_mends_the_room_that_it_needs():
    s = table(tile="life_support_control_b")
    s.room("a5", malfunction=True)
    assert choice(s) == "card:repairs"


def test_it_breathes_rather_than_suffocate():
    s = table()
    s.life_support("")
    s[ME].oxygen, s[ME].suffocating = 0, True
    assert choice(s) == "do:gear"


def test_it_shoots_a_larva():
    s = table()
    s.intruder("larva", "a4")
    assert choice(s) == "do:shoot"


def test_it_makes_a_last_stand_when_it_has_no_cards():
    s = table()
    s.hand(ME)
    s.damage(ME, 6)
    s.exert(ME, "last_stand")
    s.intruder("adult", "a4", number=2)
    assert choice(s) == "exertion:last_stand"


def test_it_catches_a_breath_rather_than_suffocate():
    s = table(tile="alarm_room")
    s.life_support("")
    s.tokens(ME)
    s.exert(ME, "catch_a_breath")
    s[ME].oxygen, s[ME].suffocating = 0, True
    assert choice(s) == "exertion:catch_a_breath"


def test_its_games_keep_every_invariant():
    kit = KITS["retaliation"]
    for seed, options in varied_games(kit, 100 if nemesis_env.COMPILED else 6):
        for number, (game, _, _) in enumerate(decisions("heuristic", seed, **options)):
            if number % 10 == 0:
                kit.check(game)
        kit.check(game)


@compiled_only
def test_it_wins_by_every_way_out_and_uses_every_exertion_card():
    wins, seen = 0, set()
    for seed in range(500):
        for game, _, action in decisions("heuristic", seed, game="retaliation"):
            if game.decision == "act":
                seen.add(game.action_name(action))
        wins += len(game.winners)
        seen |= {game.fate(seat).way_out for seat in game.winners}
    assert wins > 0.15 * 4 * 500
    assert seen >= {
        "lander",
        "hibernation",
        "shuttle",
        *(f"exertion:{id_}" for id_ in EXERTION_IDS),
    }
