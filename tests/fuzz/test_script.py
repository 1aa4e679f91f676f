"""scripts/fuzz.py: its players, its counts, and a run made in parts."""

import os
import pickle
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest
from support.contests import ADVERSARIES, BOTS, MIXED, Contest
from support.survey import Survey, fuzz

import nemesis_env


def run(*arguments):
    script = Path(__file__).parents[2] / "scripts" / "fuzz.py"
    same_engine = os.environ | {"PYTHONPATH": str(Path(nemesis_env.__file__).parents[1])}
    command = [sys.executable, script, *map(str, arguments)]
    return subprocess.run(command, env=same_engine, text=True, capture_output=True)


def test_parts_add_up_to_the_whole_run(kit, tmp_path):
    parts = [tmp_path / "first", tmp_path / "second"]
    run("--game", kit.name, "--games", 5, "--seed", 20, "--save", parts[0], "--jobs", 2)
    parts[1].write_bytes(pickle.dumps(fuzz(range(25, 30), 1000, kit.name)))
    printed, whole = run(*parts).stdout, fuzz(range(20, 30), 1000, kit.name)
    assert printed.endswith(f"10 games, {whole.answers.total():,} decisions, 0 failures\n")
    for name, number in whole.tables()["Room Actions"].items():
        assert (f"  Room Actions: {name}\n" in printed) == (number == 0)


def test_parts_that_overlap_or_are_of_two_games_are_refused():
    with pytest.raises(ValueError, match="seed 9 would be counted twice"):
        Survey("lockdown", [range(10)]).merge(Survey("lockdown", [range(9, 20)]))
    with pytest.raises(ValueError, match="cannot add games of retaliation"):
        Survey("lockdown").merge(Survey("retaliation"))


def test_a_lap_of_seeds_plays_every_style_soundly(kit):
    lap = fuzz(range(36), 20 if nemesis_env.COMPILED else 200, kit.name)
    assert lap.failures == {}
    assert set(lap.counts["Styles"]) == {*BOTS, *ADVERSARIES, MIXED, *kit.Match.styles}


@pytest.mark.parametrize(
    ("style", "name", "wanted"),
    [
        ("always_pass", "pass", True),
        ("never_pass", "pass", False),
        ("always_trade", "do:trade", True),
    ],
)
def test_an_adversary_does_as_it_is_named(kit, style, name, wanted):
    taken = Counter()
    for seed in range(3):
        contest, menus = Contest(kit, seed, style), []
        for game in contest:
            menus.append({game.action_name(action) for action in game.legal_actions()})
        for menu, (_, action) in zip(menus, contest.answers, strict=False):
            if name in menu and menu - {name, "drop"}:
                taken[game.action_name(action) == name] += 1
    assert set(taken) == {wanted}
