"""A match's results as a table."""

from collections.abc import Iterable

from rich.table import Column, Table
from rich.text import Text

from nemesis_env.arena.results import Standing


def standings_table(standings: Iterable[Standing], caption: str) -> Table:
    table = Table(Column("bot", overflow="fold"), caption=Text(caption))
    for heading in ("seats", "wins", "survives", "forfeits"):
        table.add_column(heading, justify="right", no_wrap=True)
    for standing in standings:
        table.add_row(
            Text(standing.name),  # A plain string would be read as markup.
            f"{standing.games:,}",
            _rate(standing.win_rate, standing.win_rate_ci),
            _rate(standing.survival_rate, standing.survival_rate_ci),
            f"{standing.forfeits:,}",
        )
    return table


def _rate(rate: float, interval: tuple[float, float]) -> str:
    return f"{rate:.1%} ({100 * interval[0]:.1f}-{100 * interval[1]:.1f})"
