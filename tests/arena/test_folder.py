import json
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest

import nemesis_env
from nemesis_env.arena import Match, play_match, reproduce

FILES = ["match.json", "report.html", "results.json", "seats.csv"]
FORMULA = '=HYPERLINK("x", "y")'


@pytest.fixture(autouse=True)
def no_plots(monkeypatch):
    """They and the replays take a second to draw, and have tests of their own."""
    monkeypatch.setattr("nemesis_env.arena.page.render", lambda results, replays: "")
    monkeypatch.setattr("nemesis_env.arena.samples.Samples.wanted", lambda self, match: False)


def contents(out):
    return {path.name: path.read_bytes() for path in Path(out).iterdir()}


def cut(out, copy, keep):
    """A copy of a finished match, as it would be if its rows had stopped after `keep` bytes."""
    Path(copy).mkdir()
    shutil.copy(f"{out}/match.json", copy)
    Path(copy, "seats.csv").write_bytes(Path(out, "seats.csv").read_bytes()[:keep])


def test_the_folder_holds_the_figures_and_a_row_for_each_seat(outcome):
    results = play_match(Match({FORMULA: "random", "plain": "random"}, 8), out="a/b")
    assert sorted(contents("a/b")) == FILES
    figures, rows = outcome("a/b")
    assert figures == json.loads(json.dumps(results.as_dict())) | {"timing": None}
    assert figures["format"] == 1
    assert [(r["game"], r["seat"]) for r in rows] == [(g, s) for g in "01234567" for s in "0123"]
    assert [row["bot"] for row in rows[:2]] == [f"'{FORMULA}", "plain"]
    assert sum(int(row["decisions"]) for row in rows) == 8 * figures["decisions_per_game"]


def test_a_match_resumes_from_a_torn_write(outcome):
    match = Match({FORMULA: "bots.py:Raises", "b": "random"}, 16)
    play_match(match, out="whole")
    text = Path("whole/seats.csv").read_bytes()
    line_ends = [index + 1 for index, byte in enumerate(text) if byte == ord("\n")]
    # In the header, in a traceback, within a game, and short of only the last newline.
    for keep in (5, text.index(b"RuntimeError"), line_ends[22], len(text) - 1):
        cut("whole", f"cut{keep}", keep)
        played = []
        play_match(match, 1, played.append, out=f"cut{keep}", resume=True)
        assert outcome(f"cut{keep}") == outcome("whole")
        assert played[0] == max(0, text[:keep].count(b"\n") - 1) // 4


def test_rows_that_a_spreadsheet_saved_again_are_refused_and_kept():
    match = Match(["random"], 2)
    play_match(match, out="out")
    Path("out/results.json").unlink()
    Path("out/seats.csv").write_text(Path("out/seats.csv").read_text(), "utf-8-sig", newline="\r\n")
    before = contents("out")
    with pytest.raises(ValueError, match=r"seats\.csv was changed"):
        play_match(match, out="out", resume=True)
    assert contents("out") == before


def test_a_batched_match_resumes_at_a_whole_batch_and_its_games_can_be_reproduced(outcome):
    match = Match(["bots.py:Batched"], 80, players=1)
    play_match(match, out="whole")
    cut("whole", "cut", -500)
    played = []
    play_match(match, 1, played.append, out="cut", resume=True)
    assert (played, outcome("cut")) == ([64, 16], outcome("whole"))
    (row,) = reproduce("cut", 70).seats
    assert (row.game, row.batch) == (70, 16)


@pytest.mark.parametrize(("stop", "jobs"), [(signal.SIGINT, "1"), (signal.SIGKILL, "2")])
def test_a_stopped_match_leaves_no_process_and_resumes(request, outcome, stop, jobs):
    Path("block").touch()
    line = f"-m nemesis_env.cli arena bots.py:Blocks random --games 60 --out out --jobs {jobs}"
    command = subprocess.Popen(
        [sys.executable, *line.split(), "--time-limit", "600"],
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # Jobs may ignore it.
    )
    request.addfinalizer(command.kill)
    while not Path("blocked").exists():
        assert command.poll() is None, command.stderr.read()
        time.sleep(0.02)
    match = Match(["bots.py:Blocks", "random"], 60, time_limit=600)
    with pytest.raises(ValueError, match="another match is being played in out"):
        play_match(match, out="out", resume=True)
    descendants = psutil.Process(command.pid).children(recursive=True)
    assert "sleep" in [process.name() for process in descendants]
    command.send_signal(stop)
    message = command.communicate(timeout=20)[1]  # Every descendant holds this pipe open.
    if stop == signal.SIGINT:
        assert (command.returncode, message) == (130, "Interrupted. --resume finishes it\n")
    Path("block").unlink()
    with pytest.raises(ValueError, match="finish its match with --resume"):
        play_match(match, out="out")
    play_match(match, out="out", resume=True)
    play_match(match, out="whole")
    assert outcome("out") == outcome("whole")


def test_a_result_is_never_overwritten(folder):
    bots = ["bots.py:Seeded"]
    first = play_match(Match(bots, 3), out="out", resume=True)
    before = contents("out")
    assert play_match(Match(bots, 3), out="out", resume=True).as_dict() == first.as_dict()
    with pytest.raises(ValueError, match="out is not empty; choose a new folder"):
        play_match(Match(bots, 3), out="out")
    with pytest.raises(ValueError, match="games was 3 and is now 4; rules was 'house' and is now"):
        play_match(Match(bots, 4, rules="published"), out="out", resume=True)
    with pytest.raises(ValueError, match="holds no match"):
        play_match(Match(bots, 3), out=".", resume=True)
    with (folder / "bots.py").open("a") as file:
        file.write("# Edited.\n")
    with pytest.raises(ValueError, match=r"the bot bots\.py:Seeded has changed"):
        play_match(Match(bots, 3), out="out", resume=True)
    assert contents("out") == before


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("{", "is damaged"),
        ("[]", "is damaged"),
        ('{"format": 2}', "has format 2"),
        ('{"format": 1, "settings": {}, "versions": {}}', "is damaged"),
        pytest.param("[" * 100_000, "is damaged", id="deep"),
        pytest.param(" " * 2**20 + "{}", "larger than 1 MiB", id="large"),
    ],
)
def test_damaged_settings_are_refused(folder, text, message):
    (folder / "match.json").write_text(text)
    with pytest.raises(ValueError, match=message):
        reproduce(".", 0)


def test_a_game_is_reproduced_from_its_rows_forfeits_included(outcome):
    bots = ["bots.py:Killed", "bots.py:Raises", "bots.py:Careless"]
    play_match(Match(bots, 3, players=3), out="out")
    rows = outcome("out")[1]
    assert [row["forfeit"] for row in rows[1::3]] == ["error", "crash", ""]
    for number in range(3):
        game, actions, _ = reproduce("out", number)
        own = rows[3 * number : 3 * number + 3]
        again = nemesis_env.new_game(players=3, seed=int(own[0]["deal_seed"]), log=True)
        for action in actions:
            again.step(action)
        assert again.is_over
        assert again.history(None) == game.history(None)
        assert [game.fate(seat).cause_of_death for seat in (0, 2)] == [
            own[seat]["cause_of_death"] for seat in (0, 2)
        ]


def test_a_game_that_cannot_be_reproduced_says_so():
    play_match(Match(["bots.py:Unrepeatable"], 2), out="out")
    with pytest.raises(ValueError, match="game 0 went differently"):
        reproduce("out", 0)
    cut("out", "cut", -1)
    with pytest.raises(ValueError, match="does not reach game 1"):
        reproduce("cut", 1)
