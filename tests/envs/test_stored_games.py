"""Whole games kept as text, so that a change to the rules shows as a diff.

A file gives the options, then each choice (`> seat: action`) among the events it led to.
After a deliberate change, rewrite the files with NEMESIS_REWRITE_GAMES=1 and read the diff.
"""

import json
import os
from pathlib import Path

import pytest

import nemesis_env

GAMES = sorted(Path(__file__).parents[1].glob("*/stored_games/*.txt"))


def narrate(header, choices):
    game = nemesis_env.new_game(log=True, **json.loads(header))
    lines, told = [header], 0
    choices = iter(choices)
    while True:
        events = game.history(None)
        lines += [event.text for event in events[told:]]
        told = len(events)
        if game.is_over:
            return lines
        # Once a changed rule has led elsewhere, any legal choice keeps the game going.
        legal = [game.action_name(action) for action in game.legal_actions()]
        choice = next(choices, None)
        choice = choice if choice in legal else legal[-1]
        lines.append(f"> {game.current_player}: {choice}")
        game.step(game.action_id(choice))


@pytest.mark.parametrize("path", GAMES, ids=lambda path: f"{path.parts[-3]}-{path.stem}")
def test_a_stored_game_plays_out_as_written(path):
    stored = path.read_text(encoding="utf-8").splitlines()
    played = narrate(stored[0], [line.split()[-1] for line in stored if line.startswith(">")])
    if os.environ.get("NEMESIS_REWRITE_GAMES"):
        path.write_text("\n".join(played) + "\n", encoding="utf-8")
    assert played == stored


def test_there_are_stored_games(kit):
    assert sum(path.parts[-3] == kit.name for path in GAMES) >= 3
