"""`nemesis replay`: look at a recorded game."""

from pathlib import Path
from typing import Annotated

import typer

from nemesis_env.cli.console import fail, short_errors
from nemesis_env.files import make_folder, write_whole


def replay(
    file: Annotated[Path, typer.Argument(help="A replay file.")],
    html: Annotated[
        Path | None, typer.Option(metavar="OUT", help="Write a page that plays it in a browser.")
    ] = None,
    seat: Annotated[
        int | None, typer.Option(metavar="K", help="Leave out all that this seat did not know.")
    ] = None,
) -> None:
    """Print a recorded game's log and last position, or make a page of it."""
    # Imported late, to keep the other commands quick.
    from nemesis_env.cli.screen import Screen
    from nemesis_env.replay import load_replay, replay_html
    from nemesis_env.replay.witness import account

    with short_errors():
        loaded = load_replay(file)
        if html is not None:
            if html.exists() and (html.samefile(file) or html.suffix not in (".html", ".htm")):
                fail(f"--html would overwrite {html}, which is not a page")
            page = replay_html(loaded, seat)
            make_folder(html.parent)
            write_whole(html, page.encode())
            return typer.echo(f"Wrote {html}", err=True)
        known = account(loaded, seat)
    screen = Screen()
    screen.say("; ".join(f"{name}: {value}" for name, value in known.facts.items()))
    for event in known.events:
        typer.echo(event.text)
    last = known.scene()
    screen.board(last, final=True)
    screen.table(last)
