"""Starts the `nemesis` command.

It is outside nemesis_env because importing any part of that takes long enough to be interrupted.
"""

import sys


def main() -> None:
    try:
        from nemesis_env.cli.main import app

        app()
    except KeyboardInterrupt:  # Once a command is running, Typer does the same.
        sys.exit(130)
