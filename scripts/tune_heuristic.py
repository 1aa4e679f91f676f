"""Fit a heuristic's weights by self-play, and write them back into its weights.py.

Every seat of every game plays with its own random variation of the weights, and the weights then
move towards the variations that did better. Run it on a compiled install.
"""

import ast
import importlib
import multiprocessing
from functools import partial
from pathlib import Path
from types import ModuleType

import numpy as np
import typer

from nemesis_env.bots.pilots import Pilot
from nemesis_env.core.bits import lowest
from nemesis_env.games import configure
from nemesis_env.lockdown.content.objectives import NEEDS
from nemesis_env.lockdown.rules.objectives import KeepObjective

BOTS = Path(__file__).parents[1] / "nemesis_env/bots"
_ALONE_OR_TOGETHER = [{"players": 1}, {"mode": "coop"}]
TABLES = {
    "lockdown": [*[{"rules": "published"}] * 4, *[{"rules": "house"}] * 4, *_ALONE_OR_TOGETHER],
    "retaliation": [*[{}] * 7, {"players": 2}, *_ALONE_OR_TOGETHER],
}
SURVIVAL = {"lockdown": 0.3, "retaliation": 0.15}  # What surviving is worth, beside 1 for a win.
VARIED = 0.3  # The share of the weights that a variation changes,
SPREAD = 0.4  # and by how much, as a log.
PULL = 0.002  # Back to the start, so that a weight that hardly matters does not wander.
PAIRS_A_TASK = 250

# In Lockdown, a share of the Objectives are kept at random, so that hard ones get practice.
SLIPS = 0.3
BY_CONDITION = ("condition", "haste", "overtime")
RARITY = 8  # Those weights bear on few seats, so they take longer steps.


def part(game: str, name: str) -> ModuleType:
    return importlib.import_module(f"nemesis_env.bots.{game}.heuristic.{name}")


def literals(game: str, text: str) -> list[tuple[str, int | None, ast.Constant]]:
    """Each weight in the source: its attribute, its place in that list, and its number."""
    found: list[tuple[str, int | None, ast.Constant]] = []
    for line in ast.walk(ast.parse(text)):
        if not (isinstance(line, ast.Assign) and isinstance(line.targets[0], ast.Attribute)):
            continue
        name, value = line.targets[0].attr, line.value
        if isinstance(value, ast.Call):
            ids = getattr(part(game, "weights"), ast.unparse(value.args[0]))
            found += [(name, ids.index(entry.arg), entry.value) for entry in value.keywords]
        elif isinstance(value, ast.List):
            found += [(name, place, entry) for place, entry in enumerate(value.elts)]
        else:
            found.append((name, None, value))
    return found


def rewritten(game: str, text: str, values: np.ndarray) -> str:
    lines = text.splitlines(keepends=True)
    numbers = [number for _, _, number in literals(game, text)]
    for number, value in sorted(zip(numbers, values, strict=True), key=lambda n: -n[0].col_offset):
        line = lines[number.lineno - 1]
        digits = np.format_float_positional(value, 2, fractional=False, trim="0")
        lines[number.lineno - 1] = (
            line[: number.col_offset] + digits + line[number.end_col_offset :]
        )
    return "".join(lines)


def bot_with(game: str, places: list[tuple[str, int | None]], values: np.ndarray) -> Pilot:
    weights = part(game, "weights").Weights()
    for (name, place), value in zip(places, values.tolist(), strict=True):
        if place is None:
            setattr(weights, name, value)
        else:
            getattr(weights, name)[place] = value
    return part(game, "bot").HeuristicBot(weights)


def slope(
    game: str, places: list[tuple[str, int | None]], logs: np.ndarray, seed: int
) -> np.ndarray:
    """Play each deal twice, with opposite variations. The last entries are wins and survivals."""
    random = np.random.default_rng(seed)
    total = np.zeros(len(logs) + 2)
    conditions = np.array([1 << place if name in BY_CONDITION else 0 for name, place in places])
    for options in TABLES[game]:
        dealer = configure(game, options)[1]
        shape = (dealer.options.players, len(logs))
        for pair in range(PAIRS_A_TASK // len(TABLES[game])):
            change = random.choice([-1, 0, 1], shape, p=[VARIED / 2, 1 - VARIED, VARIED / 2])
            if pair % 2:
                change[1:] = change[0]
            deal = int(random.integers(2**62))
            slips = random.random(len(change)) < SLIPS
            for sign in (1, -1):
                bots = [
                    bot_with(game, places, np.exp(logs + sign * SPREAD * row)) for row in change
                ]
                table = dealer.deal(deal, False)
                while not table.over:
                    if slips[table.decider] and isinstance(table.agenda.top(), KeepObjective):
                        table.play(table.offers.at(deal % table.offers.size))
                    else:
                        table.play(bots[table.decider].pick(table))
                seats = np.arange(table.players)
                won, survived = table.winners >> seats & 1, table.survivors >> seats & 1
                credit = 1
                if conditions.any():
                    needs = np.array([[NEEDS[lowest(c.objectives)]] for c in table.crew])
                    credit = np.where(conditions, RARITY * (needs & conditions != 0), 1)
                total[:-2] += sign * (won + SURVIVAL[game] * survived) @ (credit * change)
                total[-2:] += won.mean(), survived.mean()
    return total / (2 * PAIRS_A_TASK)


def main(
    game: str, steps: int = 100, tasks: int = 8, rate: float = 4.0, seed: int = 0, jobs: int = 2
) -> None:
    """Each step plays 500 games a task. The result is the mean of the last quarter of the steps."""
    source = BOTS / game / "heuristic/weights.py"
    found = literals(game, source.read_text("utf-8"))
    places = [(name, place) for name, place, _ in found]
    path = [np.log([number.value for _, _, number in found])]
    with multiprocessing.get_context("spawn").Pool(jobs) as pool:
        for step in range(steps):
            seeds = [(seed * steps + step) * tasks + task for task in range(tasks)]
            mean = np.mean(pool.map(partial(slope, game, places, path[-1]), seeds, 1), axis=0)
            path.append(path[-1] + rate * (mean[:-2] - PULL * (path[-1] - path[0])))
            print(f"step {step}: {mean[-2]:.1%} win and {mean[-1]:.1%} survive", flush=True)
    tuned = np.exp(np.mean(path[-(steps // 4 + 1) :], axis=0))
    source.write_text(rewritten(game, source.read_text("utf-8"), tuned), "utf-8")


if __name__ == "__main__":
    typer.run(main)
