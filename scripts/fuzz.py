#!/usr/bin/env python3
"""Play seeded games over all options, check the invariants, and count what the games reached.

Of every 36 games, 6 are among random bots, 6 among heuristic ones, 8 among adversaries (always
pass, never pass, always trade, burn everything) and 5 at tables that mix all these. In the other
11 the players are steered and given things, so that they reach rare rules.

One game in 40 keeps a log. Effects, Items gained, rolls and draws are counted in those alone.

A long run can be made in parts, each with its own --seed and --save, and then summed by naming
their files. To replay a failure: --games 1 --seed ITS_SEED --every 1
"""

import os
import pickle
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

sys.path.append(str(Path(__file__).resolve().parent.parent / "tests"))

from support.kits import KITS
from support.survey import Survey, fuzz

import nemesis_env
from nemesis_env.files import write_whole

CHUNK = 1000
SHOWN_FAILURES = 3
UNLIKELY = 1e-4  # As a p-value. With some 17 dice and decks, 1 sound run in 600 meets it by luck.


def main(
    parts: Annotated[
        list[Path] | None,
        typer.Argument(
            exists=True,
            dir_okay=False,
            help="Your own files from --save (pickles), to sum instead of playing.",
        ),
    ] = None,
    game: Annotated[str, typer.Option(help=", ".join(KITS))] = "lockdown",
    games: Annotated[int, typer.Option(min=1)] = 2000,
    seed: Annotated[int, typer.Option(min=0, help="That of the first game.")] = 0,
    jobs: Annotated[int, typer.Option(min=1)] = 1,
    every: Annotated[int, typer.Option(min=1, help="Decisions between checks.")] = 200,
    save: Annotated[Path | None, typer.Option(help="Keep the counts so far in this file.")] = None,
) -> None:
    if game not in KITS:
        raise typer.BadParameter(f"game must be one of {', '.join(KITS)}")
    total = add_up(parts) if parts else play(game, range(seed, seed + games), jobs, every, save)
    sound = report(total)
    if not parts:
        engine = "compiled" if nemesis_env.COMPILED else "interpreted"
        seconds = sum(os.times()[:4])
        print(f"{engine} engine, {seconds:.0f} s of CPU, {games / seconds:.0f} games a CPU second")
    raise typer.Exit(0 if sound else 1)


def play(game: str, seeds: range, jobs: int, every: int, save: Path | None) -> Survey:
    chunks = [seeds[start : start + CHUNK] for start in range(0, len(seeds), CHUNK)]
    total = Survey(game)
    with ProcessPoolExecutor(jobs) as pool:
        for part in pool.map(partial(fuzz, every=every, game=game), chunks):
            total.merge(part)
            if save:
                write_whole(save, pickle.dumps(total))
    return total


def add_up(files: list[Path]) -> Survey:
    total: Survey
    total, *others = [pickle.loads(file.read_bytes()) for file in files]
    try:
        for part in others:
            total.merge(part)
    except ValueError as error:
        raise typer.BadParameter(str(error)) from error
    return total


def report(total: Survey) -> bool:
    """Print it all, and say whether every game and all the odds were sound."""
    tables, odds = total.tables(), total.odds()
    for title, table in tables.items():
        print(title)
        for name, number in table.items():
            print(f"  {name:<40}{number:>12,}")
    print("Rolls and draws compared with their odds")
    for title, (number, p) in odds.items():
        print(f"  {title:<40}{number:>12,}  p = {p:.2g}")
    never = {title: [n for n in table if not table[n]] for title, table in tables.items()}
    never |= {"Effects": total.missed_effects(), "Legal actions": total.never_legal()}
    print("Never seen")
    for title, names in never.items():
        for name in names:
            print(f"  {title}: {name}")
    skewed = [title for title, (_, p) in odds.items() if p < UNLIKELY]
    for title in skewed:
        print(f"FAILED odds: {title}")
    for rank, (seed, trace) in enumerate(total.failures.items()):
        print(f"FAILED seed {seed}:", trace if rank < SHOWN_FAILURES else trace.splitlines()[-1])
    games, failures = sum(map(len, total.seeds)), len(total.failures) + len(skewed)
    print(f"{games:,} games, {total.answers.total():,} decisions, {failures} failures")
    return not failures


if __name__ == "__main__":
    typer.run(main)
