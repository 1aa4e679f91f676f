"""The replays that a match keeps."""

import re
import shutil
from pathlib import Path

import pytest

from nemesis_env.arena import Match, Samples, play_match
from nemesis_env.replay import load_replay, resimulate

EXPLAINING = """
class Sure:
    def act(self, view):
        return view.legal_actions[0]

    def explain(self, view):
        return {view.legal_actions[0]: 1.0}, 0.5


class Muddled(Sure):
    def explain(self, view):
        raise KeyError("muddle")
"""


def replays(out):
    return {path.name: path.read_bytes() for path in Path(out, "replays").iterdir()}


def test_the_report_links_to_each_bots_first_win_and_loss_even_after_a_resume(outcome):
    match = Match({"<b>": "heuristic"}, 16, players=1, objectives=["solo_expert"])
    play_match(match, out="whole")
    _, rows = outcome("whole")
    firsts = [next(row for row in rows if row["won"] == won) for won in "10"]
    report = Path("whole/report.html").read_text(encoding="utf-8")
    links = re.findall(r'href="(replays/.*?)"', report)
    assert links == [f"replays/game-{row['game']}.html" for row in firsts]
    for link, row in zip(links, firsts, strict=True):
        assert "Seat 0: &lt;b&gt;" in Path("whole", link).read_text(encoding="utf-8")
        game = resimulate(load_replay(Path("whole", link).with_suffix(".replay")))
        assert (game.seed, game.fate(0).result) == (int(row["deal_seed"]), row["result"])

    shutil.copytree("whole", "cut", ignore=shutil.ignore_patterns("*.html", "results.json"))
    Path("cut/seats.csv").write_bytes(Path("whole/seats.csv").read_bytes()[:-20])
    play_match(match, out="cut", resume=True)
    assert replays("cut") == replays("whole")


@pytest.mark.parametrize(("bot", "values"), [("Sure", {0.5}), ("Muddled", {None})])
def test_a_bots_opinions_are_kept_and_its_faults_cost_only_those(bot, values, capsys):
    Path("explaining.py").write_text(EXPLAINING)
    play_match(Match([f"explaining.py:{bot}"], 3, players=1), samples=Samples("replays", 2))
    assert sorted(replays(".")) == ["game-0.replay", "game-1.replay"]
    frames = load_replay("replays/game-1.replay").overview
    assert {frame.decision.value for frame in frames if frame.decision} == values
    assert ("KeyError('muddle')" in capsys.readouterr().err) == (bot == "Muddled")


def test_a_match_without_a_folder_writes_nothing(folder):
    play_match(Match(["random"], 2))
    assert [path.name for path in folder.iterdir()] == ["bots.py"]
