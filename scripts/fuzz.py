#!/usr/bin/env python3
"""Play seeded games over all options, check the invariants, and print what the games reached.

Game number n uses the seed SEED + n. To replay a failure: --games 1 --seed ITS_SEED --every 1
"""

import os
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

sys.path.append(str(Path(__file__).resolve().parent.parent / "tests"))

from support.kits import KITS
from support.survey import Survey, survey

import nemesis_env

CHUNK = 250
SHOWN_FAILURES = 3


def main(
    game: Annotated[str, typer.Option(help=", ".join(KITS))] = "lockdown",
    games: Annotated[int, typer.Option(min=1)] = 2000,
    seed: Annotated[int, typer.Option(min=0)] = 0,
    jobs: Annotated[int, typer.Option(min=1)] = 1,
    every: Annotated[int, typer.Option(min=1, help="Decisions between checks.")] = 25,
) -> None:
    if game not in KITS:
        raise typer.BadParameter(f"game must be one of {', '.join(KITS)}")
    seeds = range(seed, seed + games)
    chunks = [seeds[start : start + CHUNK] for start in range(0, games, CHUNK)]
    total = Survey(game)
    with ProcessPoolExecutor(jobs) as pool:
        for part in pool.map(partial(survey, every=every, game=game), chunks):
            total.merge(part)
    report(total)
    engine = "compiled" if nemesis_env.COMPILED else "interpreted"
    print(
        f"\n{games:,} games, {total.decisions.total():,} decisions, {len(total.failures)} failures;"
        f" {engine} engine, {sum(os.times()[:4]):.0f} s of CPU"
    )
    raise typer.Exit(1 if total.failures else 0)


def report(total: Survey) -> None:
    for title in ("styles", "endings", "fates", "decisions"):
        print(title.capitalize())
        for name, number in sorted(getattr(total, title).items()):
            print(f"  {name:<28}{number:>12,}")
    print("Decisions not reached:", ", ".join(total.missed_decisions()) or "none")
    print("Effects not reached:", "; ".join(total.missed_effects()) or "none")
    print("Actions never legal:", ", ".join(total.never_legal()) or "none")
    for rank, (seed, trace) in enumerate(total.failures.items()):
        print(f"FAILED seed {seed}:", trace if rank < SHOWN_FAILURES else trace.splitlines()[-1])


if __name__ == "__main__":
    typer.run(main)
