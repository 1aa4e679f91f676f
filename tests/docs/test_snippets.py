import json
import re
import sys
from pathlib import Path

import pytest
from support.docs import ROOT, read
from typer.testing import CliRunner

from nemesis_env import COMPILED
from nemesis_env.cli.main import app
from nemesis_env.games import GAMES

PYTHON = r"```python\n(.*?)```"
SNIPPETS = [
    pytest.param(code, id=f"{page}-{number}")
    for page in ("README.md", "docs/environments.md", "docs/replays.md")
    for number, code in enumerate(re.findall(PYTHON, read(ROOT / page), re.DOTALL))
    if "class Coward" not in code
]


@pytest.mark.parametrize("game", GAMES)
def test_the_snippet_of_a_games_page_prints_part_of_an_observation(game, capsys):
    (code,) = re.findall(PYTHON, read(ROOT / "docs" / f"{game}.md"), re.DOTALL)
    exec(code, {})
    assert re.match(r"\[+ *\d", capsys.readouterr().out)


@pytest.mark.parametrize("code", SNIPPETS)
def test_a_snippet_runs_and_finishes_a_game(code, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {}
    exec(code, names)
    if "batch" in names:
        assert names["step"].observation.shape[0] == names["batch"].num_envs
    else:
        assert (names.get("game") or names["env"].game).is_over


def test_the_readmes_bot_plays_its_match(tmp_path, monkeypatch):
    pattern = r"```python\n([^`]*class Coward[^`]*)```\s*```sh\nnemesis (.*)"
    code, command = re.search(pattern, read(ROOT / "README.md")).groups()
    assert len(code.splitlines()) <= 10
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    Path("coward.py").write_text(code)
    fewer = [] if COMPILED else ["--games", "4"]
    assert CliRunner().invoke(app, command.split() + fewer).exit_code == 0
    coward, _ = json.loads(Path("runs/coward/results.json").read_text())["bots"]
    assert (coward["name"], coward["forfeits"]) == ("coward.py:Coward", 0)
