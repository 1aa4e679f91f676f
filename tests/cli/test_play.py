"""`nemesis play` and `nemesis replay`."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from support.replays import play_on, recorded, rewritten
from typer.testing import CliRunner

import nemesis_env
from nemesis_env.bots.loading import load_bot
from nemesis_env.bots.protocol import ask, reset_bot
from nemesis_env.cli.main import app
from nemesis_env.cli.sitting import Sitting
from nemesis_env.replay import load_replay, resimulate, save_replay
from nemesis_env.replay.staging import plain

ALWAYS_FIRST = ["1"] * 1000
SENTRY = "--players 2 --seed 2 --bots random --characters sentry,any --record a"


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())


def nemesis(command, *answers):
    return CliRunner().invoke(app, command.split(), input="".join(f"{a}\n" for a in answers))


def save_unfinished(path):
    game = nemesis_env.new_game(players=2, seed=1)
    game.record()
    save_replay(play_on(game, 6), path)


def write_bot(**bodies):
    methods = {"act": "return view.legal_actions[0]"} | bodies
    lines = [f"    def {name}(self, view, *_): {body}\n" for name, body in methods.items()]
    Path("bad.py").write_text("class Bad:\n" + "".join(lines))


def solo_ending(name, wanted):
    """The game in which the heuristic first meets such a fate, and the screen if one types it."""
    for seed in range(500):
        game, bot = nemesis_env.new_game(name, players=1, seed=seed), load_bot("heuristic")
        reset_bot(bot, 0, seed)
        typed = []
        while not game.is_over:
            action = ask(bot, game)
            typed.append(game.legal_actions().index(action) + 1)
            game.step(action)
        if wanted(game.fate(0)):
            output = nemesis(f"play --game {name} --players 1 --seed {seed}", *typed).output
            return game, " ".join(output.rpartition("game over")[2].split())
    pytest.fail("the heuristic never ends so")


def test_a_win_is_announced(kit):
    _, ending = solo_ending(kit.name, lambda fate: fate.result == "won")
    assert ("You won" in ending, "Coming up" in ending) == (True, False)


def test_a_survivor_who_lost_is_shown_the_objective_again(kit):
    _, ending = solo_ending(kit.name, lambda fate: fate.result == "objective_failed")
    reasons = ending.partition("an Objective was not met")[2]
    assert "Objective" in reasons or "Task" in reasons


def test_a_death_after_escaping_is_explained():
    game, ending = solo_ending("lockdown", lambda fate: fate.cause_of_death == "contingency")
    assert f"You left by {game.fate(0).way_out}, but died: contingency" in ending
    assert f"Contingency {plain(game.view(0).possible_contingencies[0])}: It kills" in ending


def test_a_whole_game_is_played_saved_and_told(kit):
    command = f"play --game {kit.name} --players 3 --seat 1 --seed 4 --bots random random"
    result = nemesis(command, *ALWAYS_FIRST)
    assert result.exit_code == 0
    replay = load_replay(f"{kit.name}-0001.replay")
    game = resimulate(replay)
    assert (replay.players, game.is_over) == (("random", "you", "random"), True)
    assert f"You died: {plain(game.fate(1).cause_of_death)}" in result.output

    said = " ".join(result.output.split())
    secret = [e.text for e in replay.events if e.viewers and 1 not in e.viewers]
    assert secret
    assert [text for text in secret if text in said] == []
    death = next(n for n, e in enumerate(replay.events) if (e.kind, e.seat) == ("death", 1))
    told = [e.text for e in (*replay.events[: death + 1], replay.events[-1]) if e.viewers is None]
    assert [text for text in told if text not in said] == []

    everything = nemesis(f"replay {kit.name}-0001.replay").output
    mine = nemesis(f"replay {kit.name}-0001.replay --seat 1").output
    assert (secret[0] in everything, "seed: 4" in everything) == (True, True)
    assert (secret[0] in mine, "seed" in mine) == (False, False)


def test_a_turn_shows_the_map_the_hand_the_objective_and_what_each_choice_does():
    output = nemesis(f"play {SENTRY} --objectives pers_queen,any", "q").output
    roles = {"characters": ["sentry", None], "objectives": ["pers_queen", None]}
    hand = resimulate(load_replay("a")).view(0).hand
    assert nemesis_env.new_game(players=2, **roles).options == resimulate(load_replay("a")).options
    assert all(plain(card) in output for card in hand)
    assert "Queen Hunt: send the Signal and the Queen is dead" in output
    assert "┌004" in output
    assert "  1  pass: Take no more turns this round" in output


@pytest.mark.parametrize(("rules", "shared"), [("published", True), ("house", False)])
def test_a_turn_shows_the_objectives_that_the_whole_team_must_meet(rules, shared):
    output = nemesis(f"play {SENTRY} --mode coop --rules {rules}", "q").output
    assert output.rpartition("── You ")[2].count("  Objective ") == 1 + shared
    assert ("The team wins" in output) == shared


def test_a_typo_asks_again_and_looking_plays_nothing():
    typos = ["", "0", "99", "-1", "1.0", "²", "pass!", "\x1b[A"]
    result = nemesis(f"play {SENTRY}", *typos, "map", "t", "c", "log", "?", "back", " Q ")
    assert result.exit_code == 0
    assert result.output.count("is not a choice") == len(typos) - 1
    assert "nothing to take back" in result.output
    assert [f.decision for f in load_replay("a").seats[0] if f.decision] == []


def test_half_a_letter_is_a_typo():
    result = CliRunner().invoke(app, f"play {SENTRY}".split(), input=b"\xc3\n")
    assert (result.exit_code, "is not a choice" in result.output) == (0, True)


def test_back_undoes_a_choice_only_until_it_has_had_an_effect():
    nemesis(f"play {SENTRY}", "1", "2", "back", "back", "quit")
    assert "pass" not in load_replay("a").actions
    assert "nothing to take back" in nemesis("play --resume a", "1", "1", "back").output
    assert "pass" in load_replay("a").actions


def test_a_game_that_is_left_and_resumed_is_the_game_played_straight_through(kit):
    start = f"play --game {kit.name} --players 1 --seed 4 --bots random --record"
    nemesis(f"{start} whole", *ALWAYS_FIRST)
    assert "nemesis play --resume parts" in nemesis(f"{start} parts", "1", "1", "quit").output
    nemesis("play --resume parts", "1", "1")  # The input ends.
    assert len(load_replay("parts").actions) == 4
    nemesis("play --resume parts", *ALWAYS_FIRST)
    assert Path("parts").read_bytes() == Path("whole").read_bytes()


@pytest.mark.parametrize("stop", [signal.SIGHUP, signal.SIGKILL])
def test_a_closed_terminal_or_a_kill_loses_no_decision(stop):
    nemesis(f"play {SENTRY}-left", "1", "quit")
    command = [sys.executable, "-m", "nemesis_env.cli", "play", *SENTRY.split()]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as child:
        child.stdin.write(b"1\n")
        child.stdin.flush()
        while b"do you discard" not in (line := child.stdout.readline()):
            assert line
        child.send_signal(stop)
        child.wait()
    assert load_replay("a").actions[-1] == "pass"
    assert nemesis("replay a --seat 0 --html a.html").exit_code == 0
    nemesis("play --resume a", "quit")
    assert Path("a").read_bytes() == Path("a-left").read_bytes()


def test_a_decision_is_saved_before_the_bots_reply():
    write_bot(act="__import__('shutil').copy('a', 'seen'); return view.legal_actions[0]")
    nemesis("play --players 2 --seed 1 --bots bad.py:Bad --record a", "1", "1", "quit")
    seen, last = (load_replay(file) for file in ("seen", "a"))
    deciders = [frame.decision.seat for frame in last.overview if frame.decision]
    assert deciders[len(seen.actions) - 1 : len(seen.actions) + 1] == [0, 1]


def test_ctrl_c_while_it_saves_does_not_lose_the_game(monkeypatch):
    replay = Sitting.replay

    def interrupted(table):
        if table.game.recording.actions:
            os.kill(os.getpid(), signal.SIGINT)
        return replay(table)

    monkeypatch.setattr(Sitting, "replay", interrupted)
    assert nemesis("play --players 1 --record a", "1", "quit").exit_code == 0
    assert len(load_replay("a").actions) == 1


def test_taking_over_a_seat_leaves_the_replay_as_it_was():
    save_unfinished("theirs")
    before = Path("theirs").read_bytes()
    result = nemesis("play --resume theirs --seat 1 --bots random", "quit")
    assert "--resume lockdown-0001.replay" in result.output
    assert load_replay("lockdown-0001.replay").players == ("random", "you")
    assert Path("theirs").read_bytes() == before


def test_a_bot_that_cannot_explain_itself_does_not_lose_the_game():
    write_bot(explain="return 1 / 0")
    result = nemesis("play --players 2 --seed 1 --bots bad.py:Bad --record a", *"1111")
    assert (result.exit_code, "without probabilities" in result.output) == (0, True)
    assert sum(frame.decision is not None for frame in load_replay("a").seats[0]) == 4


@pytest.mark.parametrize(
    ("method", "fault"),
    [
        ({"act": "return -1"}, "it chose an illegal action"),  # Its legal ones are a secret.
        ({"act": "return None"}, "it chose an illegal action"),
        ({"reset": "return 1 / 0"}, "ZeroDivisionError: division by zero"),
    ],
)
def test_a_bots_fault_is_told_in_one_line(method, fault):
    write_bot(**method)
    result = nemesis("play --players 2 --seed 1 --bots bad.py:Bad", "1")
    assert result.stderr == f"error: the bot bad.py:Bad failed: {fault}\n"


def test_a_failing_bot_leaves_a_saved_game_and_a_file_cannot_run_code():
    write_bot(act="return 1 / 0")
    result = nemesis("play --players 2 --bots bad.py:Bad --record a", "1")
    assert (result.exit_code, "bad.py:Bad failed: ZeroDivisionError" in result.output) == (1, True)
    assert "not trusted to run code" in nemesis("play --resume a").output
    assert nemesis("play --resume a --bots random").exit_code == 0
    assert load_replay("a").players == ("you", "random")


@pytest.mark.parametrize(
    ("command", "complaint"),
    [
        ("play --record done", "done exists"),
        ("play --resume done", "that game is over"),
        ("play --resume old", "version 0 of lockdown's rules"),
        ("play --resume old --players 2", "--resume takes none"),
        ("play --seat 4", "seat must be an integer from 0 to 3"),
        ("play --bots nobody", "unknown bot 'nobody'"),
        ("play --players 2 --bots random random", "2 bots were named for 1 other"),
        ("replay absent", "cannot read the replay absent: No such file"),
        ("replay done --seat 3 --html out", "seat must be an integer from 0 to 2"),
        ("replay done --html done", "would overwrite done"),
        ("replay done --html old", "would overwrite old"),
        ("play --resume unnamed --seat 0", "Name the bots again with --bots"),
    ],
)
def test_bad_input_gets_a_short_error_and_changes_no_file(command, complaint):
    _, replay = recorded("lockdown")
    replay.save("done")
    rewritten(replay, Path("old"), rules=0)
    save_unfinished("unnamed")
    files = {path: path.read_bytes() for path in Path().iterdir()}
    result = nemesis(command)
    assert (result.exit_code, result.output.count("\n")) == (1, 1)
    assert complaint in result.output
    assert {path: path.read_bytes() for path in Path().iterdir()} == files
