"""A match's results as one HTML page that needs no other file."""

from collections.abc import Sequence

from jinja2 import Environment, PackageLoader, StrictUndefined

from nemesis_env.arena import plots, tables
from nemesis_env.arena.results import BREAKDOWNS
from nemesis_env.arena.rows import SeatResult


def render(results: tables.Figures, replays: Sequence[tuple[SeatResult, str]] = ()) -> str:
    """`replays` pairs a seat's row with the address of its game's page."""
    loader = PackageLoader("nemesis_env.arena", ".")
    jinja = Environment(loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True)
    sections = []
    for key, grid in tables.main_grids(results).items():
        plot = ""
        if key in ("bots", "teams"):
            plot = plots.rates({entry["name"]: entry for entry in results[key]})
        elif key in ("differences", "team_differences"):
            plot = plots.rates({tables.pair_name(entry): entry for entry in results[key]}, True)
        sections.append((grid, plot))
    breakdowns = [
        (grid, plots.breakdown(results, by))
        for by in BREAKDOWNS
        if (grid := tables.breakdown_grid(results, by)).rows
    ]
    return jinja.get_template("report.html.jinja").render(
        results=results,
        summary=tables.summary(results),
        sections=sections,
        replays=replays,
        breakdowns=breakdowns,
        plotted_bots=len(plots.COLOURS),
    )
