"""What the commands share: progress bars and short errors, both on standard error."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NoReturn

import typer
from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeRemainingColumn

INTERRUPTED = 130


def fail(message: object) -> NoReturn:
    typer.echo(f"error: {message}", err=True)
    raise typer.Exit(1)


@contextmanager
def short_errors() -> Iterator[None]:
    """Bad input raises ValueError, and trouble with a file OSError. Neither needs a traceback."""
    try:
        yield
    except (OSError, ValueError) as error:
        fail(error)


def progress_bar() -> Progress:
    """It is drawn only on a terminal, and leaves nothing behind."""
    console = Console(stderr=True)
    return Progress(
        BarColumn(bar_width=None),
        TaskProgressColumn(),
        TimeRemainingColumn(),
        TextColumn("{task.description}", markup=False),
        console=console,
        transient=True,
        refresh_per_second=2,
        disable=not console.is_interactive,
    )
