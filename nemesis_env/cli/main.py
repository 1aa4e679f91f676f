"""The `nemesis` command."""

import os
import sys

import typer

from nemesis_env.cli.arena import arena
from nemesis_env.cli.bench import bench
from nemesis_env.cli.play import play
from nemesis_env.cli.replay import replay
from nemesis_env.cli.train import train

app = typer.Typer(
    help="Train, compare, watch and play against agents for Nemesis: Lockdown and Retaliation.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
for command in (train, arena, play, replay, bench):
    app.command()(command)


@app.callback()
def _look_here_for_bots() -> None:
    sys.path.append(os.getcwd())  # For module:Class. An installed command does not look here.
