"""What the commands share: their output, short errors, and the ways of being stopped."""

import json
import signal
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NoReturn

import typer
from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeRemainingColumn

INTERRUPTED = 130
MAX_ERROR = 1000


def fail(message: object) -> NoReturn:
    text, half = str(message), MAX_ERROR // 2
    if len(text) > MAX_ERROR:  # It quotes a huge value.
        text = f"{text[:half]} ... {text[-half:]}"
    typer.echo(f"error: {text}", err=True)
    raise typer.Exit(1)


@contextmanager
def short_errors() -> Iterator[None]:
    """Bad input raises ValueError, and trouble with a file OSError. Neither needs a traceback."""
    try:
        yield
    except OSError as error:
        fail(f"{error.filename}: {error.strerror}" if error.filename else error)
    except ValueError as error:
        fail(error)


@contextmanager
def on_stop(handler: Any = signal.default_int_handler) -> Iterator[None]:
    """By default `kill` and a closed terminal act as Ctrl-C does, unless `nohup` forbids it."""
    stops = (signal.SIGINT, signal.SIGHUP, signal.SIGTERM)
    heard = [number for number in stops if signal.getsignal(number) != signal.SIG_IGN]
    before = {number: signal.signal(number, handler) for number in heard}
    try:
        yield
    finally:
        for number, earlier in before.items():
            signal.signal(number, earlier)


def print_json(value: object) -> None:
    typer.echo(json.dumps(value, indent=2, allow_nan=False))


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
