"""The game options, as the commands take them."""

from functools import partial
from typing import Annotated, Any

import typer

_BY_SEAT = "Fix them by seat: ids separated by commas, with `any` for a seat left to the deal."


def panel(panel: str, text: str, *names: str, metavar: str | None = None) -> Any:
    return typer.Option(*names, help=text, metavar=metavar, rich_help_panel=panel)


_game = partial(panel, "Game options")

GameName = Annotated[str | None, _game("lockdown by default, or retaliation.")]
Players = Annotated[int | None, _game("4 by default; 1 to 5.")]
Mode = Annotated[str | None, _game("competitive by default, or coop.")]
Rules = Annotated[str | None, _game("Lockdown: house by default, or published.")]
Exertion = Annotated[bool | None, _game("Retaliation: on by default.")]
Deadly = Annotated[bool | None, _game("Retaliation: off by default.")]
Mission = Annotated[str | None, _game("Retaliation: fix the Mission Task.")]
Tasks = Annotated[int | None, _game("Retaliation: co-op tasks; one a player by default.")]
BySeat = Annotated[str | None, _game(_BY_SEAT)]

_NAMES = ("game", "players", "mode", "rules", "exertion", "deadly", "mission", "tasks")


def game_options(context: typer.Context) -> dict[str, Any]:
    """Those that the command was given."""
    given = {name: context.params[name] for name in _NAMES}
    for name in ("characters", "objectives"):
        if (ids := context.params[name]) is not None:
            given[name] = [None if id_ == "any" else id_ for id_ in map(str.strip, ids.split(","))]
    return {name: value for name, value in given.items() if value is not None}
