"""`nemesis arena`: play bots against each other."""

import json
import os
import sys
from functools import partial
from typing import Annotated

import typer
from rich.console import Console

from nemesis_env.arena import Match, play_match
from nemesis_env.arena.report import standings_table
from nemesis_env.cli.console import progress_bar, short_errors

BY_SEAT = "Fix them by seat: ids separated by commas, with `any` for a seat left to the deal."


def _game_option(text: str) -> typer.models.OptionInfo:
    option: typer.models.OptionInfo = typer.Option(help=text, rich_help_panel="Game options")
    return option


def arena(
    bots: Annotated[
        list[str],
        typer.Argument(
            metavar="BOT...",
            help="random, a policy file, module:Class or file.py:Class. "
            "The last one fills the spare seats.",
        ),
    ],
    games: Annotated[int, typer.Option(help="Games to play, rounded up to whole deals.")] = 1000,
    seed: Annotated[int, typer.Option(help="Fixes the deals and the bots' luck.")] = 0,
    jobs: Annotated[int, typer.Option(help="Processes. The results do not depend on it.")] = 1,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON instead.")] = False,
    game: Annotated[str, _game_option("The game to play.")] = "lockdown",
    players: Annotated[int | None, _game_option("4 by default; 1 to 5.")] = None,
    mode: Annotated[str | None, _game_option("competitive by default, or coop.")] = None,
    rules: Annotated[str | None, _game_option("house by default, or published.")] = None,
    characters: Annotated[str | None, _game_option(BY_SEAT)] = None,
    objectives: Annotated[str | None, _game_option(BY_SEAT)] = None,
) -> None:
    """Play bots against each other, and print how often each wins and survives."""
    sys.path.append(os.getcwd())  # For module:Class. An installed command does not look here.
    given = {
        "players": players,
        "mode": mode,
        "rules": rules,
        "characters": _by_seat(characters),
        "objectives": _by_seat(objectives),
    }
    options = {name: value for name, value in given.items() if value is not None}
    with short_errors(), progress_bar() as bar:
        match = Match(bots, games, seed=seed, game=game, **options)
        results = play_match(match, jobs, partial(bar.advance, bar.add_task("", total=match.games)))
    standings = results.standings()
    for standing in standings:
        if standing.forfeits:
            typer.echo(f"{standing.name} first forfeited {standing.first_forfeit}", err=True)
    if as_json:
        typer.echo(json.dumps(results.as_dict(), indent=2))
    else:
        caption = f"{match.games:,} games, {match.deals:,} deals, seed {seed}; 95% intervals"
        Console().print(standings_table(standings, caption))


def _by_seat(ids: str | None) -> list[str | None] | None:
    if ids is None:
        return None
    return [None if id_ == "any" else id_ for id_ in map(str.strip, ids.split(","))]
