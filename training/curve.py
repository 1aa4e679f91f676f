"""The picture of a run's learning."""

import csv
import io
from pathlib import Path

import matplotlib.style
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from nemesis_env.arena.plots import COLOURS, STYLE

TITLES = {"win_rate": "Wins, by seat", "survival_rate": "Survives"}


def learning_curve(log: Path, opponent: str | None) -> bytes:
    """A PNG of the rates in training, and in evaluations with their 95% intervals."""
    with log.open(newline="") as file:
        rows = list(csv.DictReader(file))

    def series(key: str) -> tuple[list[float], list[float]]:
        filled = [row for row in rows if row[key]]
        return [int(row["decisions"]) / 1e6 for row in filled], [float(row[key]) for row in filled]

    with matplotlib.style.context(["default", STYLE, {"axes.grid.axis": "both"}]):
        figure = Figure((9, 3.4), layout="constrained")
        for axes, rate in zip(figure.subplots(1, 2), TITLES, strict=True):
            axes.plot(*series(f"rollout/{rate}"), color="#aaaaaa", lw=0.8, label="in training")
            sides = [("", "evaluated", "o-"), ("opponent_", f"{opponent} beside it", "s--")]
            for (whose, label, style), colour in zip(sides, COLOURS, strict=False):
                millions, rates = series(f"eval/{whose}{rate}")
                if rates:
                    low, high = (series(f"eval/{whose}{rate}_{end}")[1] for end in ("low", "high"))
                    axes.plot(millions, rates, style, color=colour, label=label, markersize=4)
                    axes.fill_between(millions, low, high, color=colour, alpha=0.15, lw=0)
            axes.set(title=TITLES[rate], xlabel="Million decisions", ylim=(0, None))
            axes.yaxis.set_major_formatter(PercentFormatter(1))
        figure.legend(
            *axes.get_legend_handles_labels(), loc="outside lower center", ncols=3, frameon=False
        )
        picture = io.BytesIO()
        figure.savefig(picture, format="png", dpi=100)
    return picture.getvalue()
