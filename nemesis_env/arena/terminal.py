"""A match's results in the terminal."""

from rich.console import Group
from rich.table import Column, Table
from rich.text import Text

from nemesis_env.arena.results import BREAKDOWNS
from nemesis_env.arena.tables import Figures, Grid, breakdown_grid, main_grids, summary


def report(results: Figures, width: int, breakdowns: bool = False) -> Group:
    grids = list(main_grids(results).values())
    if breakdowns:
        grids += [breakdown_grid(results, by) for by in BREAKDOWNS]
    return Group(*(_table(grid, width) for grid in grids if grid.rows), Text(summary(results)))


def _table(grid: Grid, width: int) -> Table:
    # A plain string would be read as markup.
    first, *rest = map(Text, grid.headings)
    table = Table(
        Column(first, overflow="fold"),
        *(Column(heading, justify="right", overflow="fold") for heading in rest),
        title=grid.title,
        title_justify="left",
    )
    columns = zip(grid.headings, *grid.rows, strict=True)
    crowded = sum(max(map(len, column)) + 3 for column in columns) >= width
    for name, *cells in grid.rows:
        if crowded:  # Rich would break an interval in the middle.
            cells = [cell.replace(" (", "\n(") for cell in cells]
        table.add_row(Text(name), *map(Text, cells))
    return table
