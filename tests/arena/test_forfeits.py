import os
import signal
from contextlib import closing

import psutil
import pytest

from nemesis_env.arena import Match, play_match
from nemesis_env.arena.referee import Referee
from nemesis_env.arena.rows import Task

TIME_LIMIT = 0.5


def play(bot, other="bots.py:Careless"):
    """Two deals from both seats. The bot is in seat 1 in games 1 and 3."""
    match = Match({"faulty": f"bots.py:{bot}", "sound": other}, 4, players=2, time_limit=TIME_LIMIT)
    with closing(Referee(match)) as referee:
        played = referee.play(Task(range(4), referee.load().batched, {}))
    return [row for game in played for row in game.seats]


def forfeits(rows):
    return [(row.game, row.seat, row.forfeit, row.decisions) for row in rows if row.forfeit]


def course(rows):
    return [row._replace(nanoseconds=0, forfeit="", traceback="") for row in rows]


@pytest.mark.parametrize(
    ("bot", "kind", "decision", "words"),
    [
        ("Raises", "error", 3, ["bots.py", "in fail", "RuntimeError: no <b>idea</b>"]),
        ("Exits", "error", 3, ["SystemExit: 3"]),
        ("Illegal", "illegal", 3, ["legal actions: "]),
        ("MisstepsInItsSearch", "error", 3, ["in fail", "IllegalActionError"]),
        ("Silent", "illegal", 3, ["not an integer"]),
        ("BadReset", "error", 0, ["in reset", "KeyError: 1"]),
        ("Spins", "timeout", 3, ["in fail", "time limit of 0.5 s"]),
        ("HangsInC", "timeout", 3, ["in fail", "time limit of 0.5 s"]),
        ("HangsInReset", "timeout", 0, ["in reset"]),
        ("Quits", "crash", 3, ["exited with code 0"]),
        ("Segfaults", "crash", 3, ["in fail", "Segmentation fault"]),
        ("Killed", "crash", 3, ["Killed"]),
        ("BatchRaises", "error", 1, ["in act_batch", "not seat 1"]),
        ("BatchQuits", "crash", 1, ["exited with code 1"]),
        ("BatchTooShort", "error", 1, ["gave 0 actions for 1 views"]),
    ],
)
def test_only_the_faulty_seat_forfeits_and_the_match_goes_on(bot, kind, decision, words):
    rows = play(bot)
    assert len(rows) == 8
    assert forfeits(rows) == [(1, 1, kind, decision), (3, 1, kind, decision)]
    assert all(word in rows[3].traceback for word in words), rows[3].traceback
    assert "nemesis_env/arena" not in rows[3].traceback


def test_the_game_takes_the_same_course_however_the_seat_was_forfeited():
    assert course(play("Raises")) == course(play("Killed"))


def test_two_seats_of_one_game_can_both_kill_their_process():
    match = Match(["bots.py:HangsInInit", "bots.py:Quits"], 1, players=2, time_limit=TIME_LIMIT)
    with closing(Referee(match)) as referee:
        (game,) = referee.play(Task(range(1), False, {}))
    assert forfeits(game.seats) == [(0, 0, "timeout", 0), (0, 1, "crash", 3)]


def test_crashes_give_the_same_results_for_any_number_of_jobs():
    match = Match(["bots.py:Quits", "random"], 12)
    one, two = (play_match(match, jobs).as_dict()["bots"] for jobs in (1, 2))
    assert one == two
    assert [bot["forfeits"] for bot in one] == [3, 0]
    assert one[0]["first_forfeit"].startswith("in game 1, seat 1:\n")


def test_a_built_in_bot_is_not_blamed_for_a_worker_that_was_killed():
    match, others, killed = Match(["random"], 100), psutil.Process().children(), []

    def kill_the_worker(games):
        for child in [] if killed else psutil.Process().children():
            if child not in others and "nemesis_env" in " ".join(child.cmdline()):
                killed.append(child)
                os.kill(child.pid, signal.SIGKILL)

    assert (
        play_match(match, 1, kill_the_worker).as_dict()["bots"]
        == (play_match(match).as_dict()["bots"])
    )
    assert len(killed) == 1


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
@pytest.mark.parametrize("bot", ["Bystander", "BatchBystander"])
def test_a_kill_that_does_not_come_again_is_not_put_down_to_the_bot(folder, bot, stop):
    (folder / "signal").write_text(str(int(stop)))
    disturbed = play(bot)
    assert not (folder / "signal").exists()
    assert (forfeits(disturbed), course(disturbed)) == ([], course(play(bot)))


def test_a_worker_that_is_killed_as_it_loads_is_replaced(folder):
    (folder / "signal").write_text(str(int(signal.SIGKILL)))
    with (folder / "bots.py").open("a") as file:
        file.write("_signal_once()\n")
    assert (forfeits(play("Seeded")), (folder / "signal").exists()) == ([], False)


def test_a_bot_file_that_changes_during_the_match_stops_it(folder):
    with closing(Referee(Match(["bots.py:Quits"], 1))) as referee:
        referee.load()
        with (folder / "bots.py").open("a") as file:
            file.write("# Edited.\n")
        with pytest.raises(ValueError, match=r"another version of the bot bots\.py:Quits"):
            referee.play(Task(range(1), False, {}))
