"""The report's plots, as inline SVG."""

import io
import warnings
from collections.abc import Mapping, Sequence
from typing import Any

import matplotlib.style
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from nemesis_env.arena.tables import SHARES, Figures, parts

COLOURS = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9"]  # Okabe and Ito's.
MARKERS = "osD^vP"
MAX_ROWS = 60  # The tables have the rest.
MAX_LABEL = 36
ROW_INCHES = 0.28
STYLE = {
    "svg.fonttype": "none",
    "text.parse_math": False,  # A name with two $ in it is no formula.
    "font.family": "sans-serif",
    "font.size": 10,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.spines.left": False,
    "axes.grid": True,
    "axes.grid.axis": "x",
    "axes.axisbelow": True,
    "grid.color": "#e3e3e3",
    "ytick.left": False,
}


def rates(entries: Mapping[str, Figures], against_zero: bool = False) -> str:
    """Wins and survivals side by side, with a row for each entry."""
    names = list(entries)[:MAX_ROWS]
    with matplotlib.style.context(["default", STYLE]):
        figure = Figure((9, 0.9 + ROW_INCHES * len(names)), layout="constrained")
        titles = {"win_rate": "Wins", "survival_rate": "Survives"}
        for axes, key in zip(figure.subplots(1, 2, sharey=True), titles, strict=True):
            for row, name in enumerate(names):
                _interval(axes, row, entries[name], key, 0)
            _label(axes, names)
            axes.set_title(titles[key], fontsize=10)
            if against_zero:
                axes.axvline(0, color="#333333", linewidth=1)
            else:
                axes.set_xlim(left=0)
        return _svg(figure)


def breakdown(results: Figures, by: str) -> str:
    """Bars for shares, and intervals for win rates, of as many bots as there are colours."""
    found = parts(results, by)
    bots = [bot["name"] for bot in results["bots"]][: len(COLOURS)]
    step = 0.8 / len(bots)
    with matplotlib.style.context(["default", STYLE]):
        inches = len(found) * max(ROW_INCHES, 0.13 * len(bots) + 0.08)
        figure = Figure((9, 0.7 + max(inches, 0.24 * len(bots))), layout="constrained")
        axes = figure.subplots()
        handles: dict[int, Any] = {}
        for row, entries in enumerate(found.values()):
            for index, part in enumerate(entries[: len(bots)]):
                place = row - 0.4 + step * (index + 0.5)
                if part is None:
                    continue
                if by in SHARES:
                    axes.barh(place, part["share"], step, color=COLOURS[index])
                else:
                    _interval(axes, place, part, "win_rate", index)
                handles[index] = axes.containers[-1]
            if row % 2:
                axes.axhspan(row - 0.5, row + 0.5, color="#f5f5f5", zorder=0)
        _label(axes, list(found))
        axes.set_xlim(left=0)
        shown = sorted(handles)
        names = [_short(bots[index]) for index in shown]
        figure.legend([handles[i] for i in shown], names, loc="outside right upper", frameon=False)
        return _svg(figure)


def _interval(axes: Axes, place: float, entry: Figures, key: str, series: int) -> None:
    value, (low, high) = entry[key], entry[f"{key}_ci"]
    margins = [[max(0, value - low)], [max(0, high - value)]]
    axes.errorbar(
        value, place, xerr=margins, fmt=MARKERS[series], ms=5, color=COLOURS[series], clip_on=False
    )


def _label(axes: Axes, names: Sequence[str]) -> None:
    axes.set_yticks(range(len(names)), map(_short, names))
    axes.set_ylim(len(names) - 0.5, -0.5)
    axes.xaxis.set_major_locator(MaxNLocator(6, steps=[1, 2, 5, 10]))
    axes.xaxis.set_major_formatter(lambda share, _: f"{round(100 * share, 6) + 0:g}%")


def _short(name: str) -> str:
    half = MAX_LABEL // 2
    return name if len(name) <= MAX_LABEL else f"{name[:half]}…{name[1 - half :]}"


def _svg(figure: Figure) -> str:
    text = io.StringIO()
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")  # The browser draws the text.
        unsigned = dict.fromkeys(("Creator", "Date", "Format", "Type"))
        figure.savefig(text, format="svg", metadata=unsigned)
    return "<svg" + text.getvalue().partition("<svg")[2]
