"""Files of format 1, which every later release must open. make_files.py wrote them."""

import gzip
import json
import shutil
from pathlib import Path

import numpy as np
import pytest
from support.runs import log_of
from typer.testing import CliRunner

import nemesis_env
from nemesis_env.arena import Match, Results, folder, page, sheet
from nemesis_env.cli.main import app
from nemesis_env.replay import load_replay, replay_html
from nemesis_env.replay.witness import account

FILES = Path(__file__).with_name("version_1")


def nemesis(*arguments):
    result = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def within(old, new):
    """Does `new` have all of `old`? Keys may be added, and numbers rounded otherwise."""
    if isinstance(old, dict):
        return all(within(value, new[key]) for key, value in old.items())
    if isinstance(old, list):
        return all(within(*pair) for pair in zip(old, new, strict=True))
    return new == (pytest.approx(old) if isinstance(old, float) else old)


@pytest.mark.parametrize("game", ["lockdown", "retaliation"])
def test_a_replay_opens_whole_with_no_rules_at_all(game, monkeypatch):
    monkeypatch.delitem(nemesis_env.GAMES, game)
    path = FILES / f"{game}.replay"
    stored, replay = json.loads(gzip.decompress(path.read_bytes())), load_replay(path)
    assert stored.pop("nemesis_replay") == 1
    assert within(stored, replay._asdict())
    assert nemesis("replay", path).count("\n") > len(replay.events) > 100
    assert sum(frame.decision is not None for frame in replay.overview) == len(replay.actions)
    for seat in (None, 0, 1):
        assert "game over" in account(replay, seat).scene()[0].status
        assert "game over" in replay_html(replay, seat)


def test_a_policy_gives_the_outputs_that_it_gave_and_plays():
    bot = nemesis_env.load_bot(FILES / "run" / "policy.safetensors")
    then = json.loads((FILES / "opinion.json").read_text())
    observation = np.frombuffer(bytes.fromhex(then["observation"]), np.uint8)
    logits, values = bot.policy.assess(observation[None], np.ones((1, len(then["outputs"]) - 1)))
    assert [*logits[0], *values] == pytest.approx(then["outputs"], rel=1e-3, abs=1e-7)
    view = nemesis_env.new_game(seed=1).view(0)
    assert bot.act(view) in view.legal_actions


def test_a_run_goes_on_to_its_end(tmp_path):
    run = shutil.copytree(FILES / "run", tmp_path / "run")
    before, record = log_of(run), json.loads((run / "run.json").read_text())
    # Other rules are refused on purpose, and are no matter of the format.
    record["versions"]["rules"] = nemesis_env.GAMES["lockdown"].version
    (run / "run.json").write_text(json.dumps(record))
    nemesis("train", "--out", run, "--resume")
    after = log_of(run)
    assert after[: len(before)] == before
    assert 0 < int(before[-1]["decisions"]) < int(after[len(before)]["decisions"])
    assert int(after[-1]["decisions"]) >= record["config"]["decisions"]


def test_the_rows_of_a_match_add_up_to_its_results():
    out = FILES / "match"
    stored, settings = json.loads((out / "results.json").read_text()), folder.saved(out)
    results = Results(Match(**settings["settings"]))
    results.versions = settings["versions"]
    for rows, _ in sheet.read_games(out / "seats.csv", results.match):
        results.add(rows)
    assert (stored["format"], results.games) == (1, 12)
    assert within(stored, results.as_dict())
    assert "heuristic vs random" in page.render(stored)
