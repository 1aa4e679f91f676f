import pytest

from nemesis_env import load_bot, new_game
from nemesis_env.arena import Match, play_match
from nemesis_env.bots.loading import PRETRAINED_FILE


def test_it_is_as_strong_as_the_heuristic_or_more():
    """An observation byte or an action id that has moved makes it far weaker."""
    ours, theirs = play_match(Match(["pretrained", "heuristic"], 600, seed=1)).standings()
    assert ours.name == "pretrained"
    assert ours.win_rate_ci[1] > theirs.win_rate
    assert ours.survival_rate_ci[0] > 0.15


def test_it_is_small_and_plays_lockdown_alone():
    assert PRETRAINED_FILE.stat().st_size < 5_000_000
    with pytest.raises(ValueError, match="it plays lockdown, not retaliation"):
        load_bot("pretrained", "retaliation")


def test_a_file_of_its_name_does_not_replace_it(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "pretrained").write_text("notes")
    view = new_game(seed=0).view(0)
    assert load_bot("pretrained").act(view) in view.legal_actions
