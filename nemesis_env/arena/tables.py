"""A match's figures as rows of text, for the terminal and for the HTML report."""

from typing import Any, NamedTuple

Figures = dict[str, Any]  # `Results.as_dict()`, or an entry of it.

# The others are best read as win rates.
SHARES = ("result", "cause_of_death", "way_out")


class Grid(NamedTuple):
    title: str
    headings: list[str]
    rows: list[list[str]]


def summary(results: Figures) -> str:
    return (
        f"Games: {results['games']:,}. Deals: {results['deals']:,}. Seed: {results['seed']}. "
        f"Games with a winner: {_rate(results, 'winner_rate')}.\n"
        f"Decisions a game: {results['decisions_per_game']:,.0f}. Brackets hold 95% intervals."
    )


def main_grids(results: Figures) -> dict[str, Grid]:
    """Those that have rows, by the key of `results` that each shows."""
    grids = {
        "teams": _standings("Teams", "team", results["teams"]),
        "team_differences": _differences("Teams against the last", results["team_differences"]),
        "bots": _standings("Bots", "bot", results["bots"]),
        "differences": _differences("Paired differences", results["differences"]),
        "timing": _conduct(results),
    }
    return {key: grid for key, grid in grids.items() if grid.rows}


def parts(results: Figures, by: str) -> dict[str, list[Figures | None]]:
    """For each value of a breakdown, each bot's entry. Shares come commonest first."""
    found: dict[str, list[Figures | None]] = {}
    for index, bot in enumerate(results["bots"]):
        for part in bot["breakdowns"][by]:
            found.setdefault(part["name"], [None] * len(results["bots"]))[index] = part
    if by not in SHARES:
        return dict(sorted(found.items()))
    found.pop("none", None)
    return dict(sorted(found.items(), key=lambda item: -sum(p["share"] for p in item[1] if p)))


def breakdown_grid(results: Figures, by: str) -> Grid:
    def cell(part: Figures | None) -> str:
        if part is None:
            return "-"
        if by in SHARES:
            return f"{part['share']:.1%}"
        return f"{_rate(part, 'win_rate')} of {part['games']:,}"

    name = by.replace("_", " ")
    return Grid(
        f"Share of seats by {name}" if by in SHARES else f"Win rate by {name}",
        [name, *(bot["name"] for bot in results["bots"])],
        [[value, *map(cell, entries)] for value, entries in parts(results, by).items()],
    )


def _standings(title: str, kind: str, entries: list[Figures]) -> Grid:
    rated = len(entries) > 1 and entries[0]["rating"] is not None
    return Grid(
        title,
        [kind, "seats", "wins", "survives", *["rating"] * rated],
        [
            [
                entry["name"],
                f"{entry['games']:,}",
                _rate(entry, "win_rate"),
                _rate(entry, "survival_rate"),
                *([f"{entry['rating']:+.0f}"] if rated else []),
            ]
            for entry in entries
        ],
    )


def _differences(title: str, entries: list[Figures]) -> Grid:
    return Grid(
        f"{title}, in percentage points",
        ["pair", "wins", "survives", "win ratio"],
        [
            [pair_name(e), _points(e, "win_rate"), _points(e, "survival_rate"), _ratio(e)]
            for e in entries
        ],
    )


def _conduct(results: Figures) -> Grid:
    return Grid(
        "Decisions and forfeits",
        ["bot", "decisions a seat", "time a decision", "forfeits"],
        [
            [
                bot["name"],
                f"{bot['decisions_per_game']:,.0f}",
                _duration(results["timing"][bot["name"]]["seconds_per_decision"]),
                ", ".join(f"{n:,} {kind}" for kind, n in bot["forfeits_by_kind"].items()) or "0",
            ]
            for bot in results["bots"]
        ],
    )


def pair_name(difference: Figures) -> str:
    return f"{difference['a']} vs {difference['b']}"


def _rate(entry: Figures, key: str) -> str:
    low, high = entry[f"{key}_ci"]
    return f"{entry[key]:.1%} ({100 * low:.1f}-{100 * high:.1f})"


def _points(entry: Figures, key: str) -> str:
    low, high = entry[f"{key}_ci"]
    return f"{100 * entry[key]:+.1f} ({100 * low:+.1f}, {100 * high:+.1f})"


def _ratio(entry: Figures) -> str:
    low, high = entry["win_ratio_ci"]
    ratio = "-" if entry["win_ratio"] is None else f"{entry['win_ratio']:.2f}"
    return f"{ratio} ({low:.2f}{' or more' if high is None else f'-{high:.2f}'})"


def _duration(seconds: float) -> str:
    return f"{seconds * 1e3:,.1f} ms" if seconds >= 1e-3 else f"{seconds * 1e6:.1f} us"
