"""`nemesis play`: take a seat against bots."""

import shlex
import signal
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from nemesis_env.cli import options
from nemesis_env.cli.console import fail, on_stop, short_errors
from nemesis_env.files import make_folder, reserve


def play(
    context: typer.Context,
    more_bots: Annotated[list[str] | None, typer.Argument(hidden=True, metavar="BOT")] = None,
    bots: Annotated[
        list[str] | None,
        typer.Option(
            metavar="BOT...",
            help="Clockwise from you; the last fills the spare seats. heuristic by default. "
            "A Python bot runs with your rights.",
        ),
    ] = None,
    record: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Where to save the game. By default, a new file here."),
    ] = None,
    resume: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Go on with a saved game.")
    ] = None,
    seat: Annotated[int | None, typer.Option(help="Yours; 0 by default.")] = None,
    seed: Annotated[int | None, typer.Option(help="Fixes the deal; a new one by default.")] = None,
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
    """Play a game yourself, against bots. It is saved as you go."""
    # Imported late, to keep the other commands quick.
    from nemesis_env.cli import seating
    from nemesis_env.cli.sitting import Sitting
    from nemesis_env.replay.format import SUFFIX

    named, given = [*(bots or []), *(more_bots or [])], options.game_options(context)
    if resume is not None and (given or seed is not None):
        fail("a saved game keeps its options and seed, so --resume takes none")
    if record is not None and record != resume and record.exists():
        onward = f"--resume {shlex.quote(str(record))}"
        fail(f"{record} exists. Choose a new file, or go on with it: {onward}")
    with short_errors():
        if resume is None:
            start = seating.deal(named, seat or 0, seed, given)
        else:
            start, own = seating.resume(resume, named, seat)
            record = record or (resume if own else None)
        table = Sitting(start)
        first = table.replay()
        path = record or reserve(Path(), start.options.game, SUFFIX)[0]
        make_folder(path.parent)
        first.save(path)  # So that a file which cannot be written is found out now.
        try:
            with suppress(KeyboardInterrupt), on_stop():
                table.play(path)
        finally:
            with on_stop(signal.SIG_IGN):  # Saving takes a second, in which another may come.
                table.replay().save(path)
            _say_what_next(table.game.is_over, path)


def _say_what_next(over: bool, path: Path) -> None:
    file, page = shlex.quote(str(path)), shlex.quote(f"{path.with_suffix('')}.html")
    if over:
        typer.echo(f"Saved. To watch it with every secret: nemesis replay {file} --html {page}")
    else:
        typer.echo(f"\nSaved. To go on: nemesis play --resume {file}")
