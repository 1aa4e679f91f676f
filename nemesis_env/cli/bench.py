"""`nemesis bench`: how fast each interface runs under random legal play."""

from typing import Annotated

import typer
from rich.console import Console
from rich.table import Column, Table

from nemesis_env.bench.adapters import adapter_workloads
from nemesis_env.bench.ours import workloads
from nemesis_env.bench.peers import installed_peers
from nemesis_env.bench.timing import measure, one_core
from nemesis_env.cli.console import print_json, short_errors
from nemesis_env.core.game import COMPILED


def bench(
    game: Annotated[str, typer.Option(help="The game to time.")] = "lockdown",
    players: Annotated[int, typer.Option(help="Players at the table.")] = 4,
    num_envs: Annotated[int, typer.Option(help="Games in the batch.")] = 256,
    seconds: Annotated[float, typer.Option(min=0.01, help="CPU seconds for each row.")] = 2.0,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON instead.")] = False,
) -> None:
    """Time each interface and installed adapter on one core, beside OpenSpiel and PettingZoo."""
    with short_errors():
        ours = workloads(game, players, num_envs)
    with one_core():  # Before torch is imported, so that it starts no threads for other cores.
        adapters, extras = adapter_workloads(game, players, num_envs)
        peers, missing = installed_peers()
        rates = measure(ours + adapters + peers, seconds)
    for extra in extras:
        typer.echo(f'No figures for {extra}: pip install ".[{extra}]"', err=True)
    if missing:
        typer.echo(f'No figures for {", ".join(missing)}: pip install ".[bench]"', err=True)
    if as_json:
        return print_json({"compiled": COMPILED, "rows": [rate._asdict() for rate in rates]})
    table = Table(
        Column(no_wrap=True), box=None, caption=None if COMPILED else "The engine is not compiled."
    )
    for heading in ("per second", "games/s", "per game", "against"):
        table.add_column(heading, justify="right", no_wrap=True)
    for rate in rates:
        table.add_row(
            rate.name,
            f"{rate.per_second:,.0f}",
            f"{rate.games_per_second:,.0f}" if rate.games_per_second else "",
            f"{rate.per_second / rate.games_per_second:.0f}" if rate.games_per_second else "",
            f"{rate.peer_ratio:.1f}x {rate.peer}" if rate.peer_ratio else "",
        )
    Console().print(table)
