"""What Exertion does to survival and wins: the arena plays the same deals with it and without."""

import csv
import tempfile
from pathlib import Path

import numpy as np
import typer

from nemesis_env.arena import Match, play_match
from nemesis_env.arena.statistics import Pair, Sums, rate_interval

OUTCOMES = ("survived", "won")


def by_deal(match: Match, jobs: int) -> dict[str, np.ndarray]:
    """For each deal: its seats, and how many of them had each outcome."""
    with tempfile.TemporaryDirectory() as folder:
        play_match(match, jobs=jobs, out=folder)
        with Path(folder, "seats.csv").open(newline="", encoding="utf-8") as file:
            rows = list(csv.DictReader(file))
    deals = [int(row["deal"]) for row in rows]
    counts = {name: np.bincount(deals, [int(row[name]) for row in rows]) for name in OUTCOMES}
    return {name: each.astype(int) for name, each in counts.items()} | {"seats": np.bincount(deals)}


def sums(seats: np.ndarray, hits: np.ndarray) -> Sums:
    totals = (seats.sum(), hits.sum(), seats @ seats, hits @ hits, seats @ hits)
    return Sums(len(seats), *map(int, totals))


def main(
    bot: str = "heuristic", games: int = 20_000, players: int = 4, seed: int = 0, jobs: int = 1
) -> None:
    settings = {"game": "retaliation", "games": games, "players": players, "seed": seed}
    on, off = (by_deal(Match([bot], exertion=used, **settings), jobs) for used in (True, False))
    for name in OUTCOMES:
        rates = [sums(side["seats"], side[name]) for side in (on, off)]
        for label, rate in zip(("with", "without"), rates, strict=True):
            low, high = rate_interval(rate)
            print(f"{name} {label} Exertion: {rate.rate:.2%} ({low:.2%} to {high:.2%})")
        pair = Pair(*rates, int(on[name] @ off[name]))
        low, high = pair.difference_interval()
        print(f"{name}, difference: {pair.a - pair.b:+.2%} ({low:+.2%} to {high:+.2%})")


if __name__ == "__main__":
    typer.run(main)
