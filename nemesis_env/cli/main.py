"""The `nemesis` command."""

import typer

from nemesis_env.cli.arena import arena
from nemesis_env.cli.bench import bench
from nemesis_env.cli.train import train

app = typer.Typer(
    help="Train, compare and time agents for the board games Nemesis: Lockdown and Retaliation.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
for command in (train, arena, bench):
    app.command()(command)
