"""`nemesis arena`: play bots against each other."""

import sys
from contextlib import redirect_stdout
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from rich.console import Console

from nemesis_env.cli import options
from nemesis_env.cli.console import INTERRUPTED, fail, print_json, progress_bar, short_errors

if TYPE_CHECKING:
    from nemesis_env.arena import Match

_match = partial(options.panel, "Match")
_output = partial(options.panel, "Output")
_work = partial(options.panel, "Where to play")


def arena(
    context: typer.Context,
    bots: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="BOT...",
            help="A built-in or installed name, a policy file, module:Class or file.py:Class, "
            "each with an optional LABEL= before it. A Python bot runs with your rights.",
        ),
    ] = None,
    games: Annotated[int | None, _match("1000 by default; rounded up to whole deals.")] = None,
    seed: Annotated[int | None, _match("Fixes the deals and the bots' luck; 0 by default.")] = None,
    schedule: Annotated[
        str | None,
        _match(
            "lineup: one table, whose spare seats the last bot fills. field: each bot alone "
            "against the last. round-robin: every mix; the default for more bots than seats."
        ),
    ] = None,
    time_limit: Annotated[float | None, _match("Seconds for a decision; 10 by default.")] = None,
    as_json: Annotated[bool, _output("Print JSON instead of tables.", "--json")] = False,
    breakdowns: Annotated[bool, _output("Print the breakdowns too.", "--breakdowns")] = False,
    out: Annotated[Path | None, _output("A new folder for the JSON, CSV and HTML report.")] = None,
    replays: Annotated[
        int | None, _output("Wins, and losses, of each bot to keep in --out; 1 by default.")
    ] = None,
    resume: Annotated[bool, _output("Finish the match in --out.", "--resume")] = False,
    reproduce: Annotated[
        int | None, _output("Narrate one game of the match in --out.", metavar="GAME")
    ] = None,
    jobs: Annotated[
        int | None, _work("Processes: 1 by default, -1 for every core. Results do not change.")
    ] = None,
    ray: Annotated[str | None, _work("Play on this Ray cluster.", metavar="ADDRESS")] = None,
    game: options.GameName = None,
    players: options.Players = None,
    mode: options.Mode = None,
    rules: options.Rules = None,
    exertion: options.Exertion = None,
    deadly: options.Deadly = None,
    mission: options.Mission = None,
    tasks: options.Tasks = None,
    characters: options.BySeat = None,
    objectives: options.BySeat = None,
) -> None:
    """Play bots against each other, and print how often each wins and survives."""
    # Imported late, to keep the other commands quick.
    from nemesis_env.arena import Match, Samples, folder, play_match
    from nemesis_env.arena.terminal import report

    given = {
        "bots": bots or None,
        "games": games,
        "seed": seed,
        "schedule": schedule,
        "time_limit": time_limit,
        **options.game_options(context),
    }
    settings: dict[str, Any] = {name: value for name, value in given.items() if value is not None}
    revisits = resume or reproduce is not None
    if revisits and out is None:
        fail("--resume and --reproduce need the match's folder: give --out")
    if replays is not None and out is None:
        fail("--replays needs a folder to keep them in: give --out")
    if not bots and not revisits:
        fail("name at least one bot, as in: nemesis arena heuristic random")
    with short_errors():
        if out is not None and not bots:
            settings = folder.saved(out)["settings"] | settings
        match = Match(**settings)
        if out is not None and reproduce is not None:
            return _narrate(out, reproduce, match, as_json)
        samples = None if out is None or replays is None else Samples(out / folder.REPLAYS, replays)
        try:
            with progress_bar() as bar, redirect_stdout(sys.stderr):  # Ray prints its notices.
                advance = partial(bar.advance, bar.add_task("", total=match.games))
                results = play_match(
                    match, jobs, advance, out=out, resume=resume, ray=ray, samples=samples
                )
        except KeyboardInterrupt:
            advice = "With --out, a match can be resumed" if out is None else "--resume finishes it"
            typer.echo(f"Interrupted. {advice}", err=True)
            raise typer.Exit(INTERRUPTED) from None
    for name, forfeit in results.first_forfeits.items():
        typer.echo(f"{name} first forfeited {forfeit}", err=True)
    if as_json:
        print_json(results.as_dict())
    else:
        console = Console()
        console.print(report(results.as_dict(), console.width, breakdowns))
    if out is not None:
        typer.echo(f"The report is {out / folder.REPORT}", err=True)


def _narrate(out: Path, number: int, match: "Match", as_json: bool) -> None:
    from nemesis_env.arena import reproduce

    game, actions, seats = reproduce(out, number, match)
    if as_json:
        rows = [seat._asdict() for seat in seats]
        record = {"options": match.game_options(), "seed": game.seed, "actions": actions}
        return print_json({**record, "seats": rows})
    for event in game.history(None):
        typer.echo(event.text)
    for seat in seats:
        forfeit = f" ({seat.forfeit}) at its decision {seat.decisions}" if seat.forfeit else ""
        typer.echo(f"Seat {seat.seat}, {seat.bot}: {seat.result}{forfeit}")
