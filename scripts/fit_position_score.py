"""Fit the search bot's position score to games of the heuristic, and write it into the package.

Run it on a compiled install, with the `train` extra, whenever the heuristic or the features change.
"""

import multiprocessing
from pathlib import Path

import numpy as np
import safetensors.numpy
import typer

from nemesis_env.bots.heuristic.bot import HeuristicBot
from nemesis_env.bots.search.features import features
from nemesis_env.bots.search.score import FILE, chance, take_back_victory_check
from nemesis_env.games import configure
from nemesis_env.lockdown.dealing import Draft
from nemesis_env.lockdown.rules.objectives import KeepObjective

TARGET = Path(__file__).parents[1] / "nemesis_env/bots/search" / FILE
TABLES = [
    {"rules": rules, **options}
    for rules in ("published", "house")
    for options in [*[{}] * 16, *[{"players": n} for n in (1, 2, 3, 5)], {"mode": "coop"}]
]
WIDTHS = [96, 32, 1]
SLIPS = 0.3  # The share of Characters and Objectives that are kept at random.
TRACE = 0.6  # TD(lambda): how far a target looks past the next round.
GAMES_A_TASK = 50 * len(TABLES)
BATCH = 2048


def row(table, character, inputs: int) -> np.ndarray:
    found = features(table, character)
    values = np.zeros(inputs, np.float16)
    values[memoryview(found.places)] = memoryview(found.values)
    return values


def play(task: tuple[int, int]) -> tuple[np.ndarray, np.ndarray]:
    """Each living seat at the start of each round and at the end, a seat's game after another's.

    Beside each position: whether the seat won, if it is the seat's last, or else NaN.
    """
    seed, inputs = task
    random = np.random.default_rng(seed)
    dealers = [configure("lockdown", options)[1] for options in TABLES]
    bot, rows, results = HeuristicBot(), [], []
    for number in range(GAMES_A_TASK):
        table = dealers[number % len(dealers)].deal(int(random.integers(2**62)), False)
        seen = [[] for _ in table.crew]
        time = table.time
        while not table.over:
            # Search tries every Character and Objective, so the score must know them all.
            free = isinstance(table.agenda[-1], Draft | KeepObjective) and random.random() < SLIPS
            table.play(int(random.choice(table.offers.to_list())) if free else bot.pick(table))
            if table.over:
                take_back_victory_check(table)
            if table.over or (table.time < time and not table.event_phase):
                time = table.time
                for c in table.crew:
                    if c.alive:
                        seen[c.seat].append(row(table, c, inputs))
        for seat, positions in enumerate(seen):
            rows += positions
            if positions:
                results += [*[np.nan] * (len(positions) - 1), table.winners >> seat & 1]
    return np.array(rows), np.array(results, np.float32)


def targets(predicted: np.ndarray, results: np.ndarray) -> np.ndarray:
    target = np.nan_to_num(results)
    for _ in range(16):  # No game has more rounds.
        onward = np.roll((1 - TRACE) * predicted + TRACE * target, -1)
        target = np.where(np.isnan(results), onward, results)
    return target


def main(tasks: int = 100, epochs: int = 8, seed: int = 0, jobs: int = 2) -> None:
    """Each task is 2,100 games."""
    import torch  # Late, so that the processes that play do without it.

    table = configure("lockdown", {"characters": ["hacker"], "players": 1})[1].deal(0, False)
    inputs = features(table, table.crew[0]).size
    with multiprocessing.get_context("spawn").Pool(jobs) as pool:
        played = pool.map(play, [(seed * tasks + task, inputs) for task in range(tasks)], 1)
    results = np.concatenate([results for _, results in played])
    positions = torch.from_numpy(np.concatenate([rows for rows, _ in played]))
    del played
    torch.manual_seed(seed)
    torch.set_flush_denormal(True)  # Decaying weights would otherwise slow it severalfold.
    layers = [torch.nn.Linear(a, b) for a, b in zip([inputs, *WIDTHS], WIDTHS, strict=False)]
    network = torch.nn.Sequential(*[m for layer in layers for m in (layer, torch.nn.ReLU())][:-1])

    def predict(rows: torch.Tensor) -> torch.Tensor:
        return chance(network(rows.float())[:, 0], torch.sqrt)

    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.1)
    steps = epochs * -(-len(positions) // BATCH)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 0.004, steps, pct_start=0.1)
    ends = np.flatnonzero(~np.isnan(results))
    predicted = outcome = np.repeat(results[ends], np.diff(ends, prepend=-1))
    for epoch in range(epochs):
        target = torch.from_numpy(targets(predicted, results))
        for batch in torch.randperm(len(positions)).split(BATCH):
            guess = predict(positions[batch]).clamp(1e-5, 1 - 1e-5)
            loss = torch.nn.functional.binary_cross_entropy(guess, target[batch])
            optimiser.zero_grad()
            loss.backward()
            optimiser.step()
            schedule.step()
        with torch.no_grad():
            predicted = torch.cat([predict(part) for part in positions.split(BATCH)]).numpy()
        explained = 1 - np.mean((predicted - outcome) ** 2) / outcome.var()
        print(f"epoch {epoch}: explains {explained:.2%} of the outcomes' variance", flush=True)
    tensors = {}
    for index, layer in enumerate(layers):
        tensors[f"{index}.weight"] = layer.weight.detach().numpy().T.astype(np.float16, order="C")
        tensors[f"{index}.bias"] = layer.bias.detach().numpy()
    safetensors.numpy.save_file(tensors, TARGET)


if __name__ == "__main__":
    typer.run(main)
