"""Fit a search bot's position score to games of the heuristic, and write it into the package.

Run it on a compiled install, with the `train` extra, whenever the heuristic or the features change.
"""

import multiprocessing
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np
import safetensors.numpy
import typer

from nemesis_env.bots.built_in import built_in
from nemesis_env.bots.lockdown.search import features as lockdown
from nemesis_env.bots.lockdown.search.score import take_back_victory_check
from nemesis_env.bots.network import FILE, chance
from nemesis_env.bots.retaliation.search import features as retaliation
from nemesis_env.core.bits import NONE
from nemesis_env.games import configure
from nemesis_env.retaliation.content.fates import PLAYER_PHASE

BOTS = Path(__file__).parents[1] / "nemesis_env/bots"
SIZES = [*[{}] * 16, *[{"players": n} for n in (1, 2, 3, 5)], {"mode": "coop"}]
SLIPS = 0.3  # The share of some decisions that are made at random.
TRACE = 0.6  # TD(lambda): how far a target looks past the next round.
GAMES_A_TASK = 2100
BATCH = 2048


class Subject(NamedTuple):
    tables: list[dict]
    widths: list[int]
    features: Callable
    slips_at: tuple[
        str, ...
    ]  # Search tries every answer to these, so the score must know them all.
    round_begun: Callable  # Its number; nothing between rounds.
    scored: Callable  # The Characters whose position search would score. It may change the state.


def living(table) -> list:
    if table.over:
        take_back_victory_check(table)
    return [c for c in table.crew if c.alive]


SUBJECTS = {
    "lockdown": Subject(
        [{"rules": rules, **size} for rules in ("published", "house") for size in SIZES],
        [96, 32, 1],
        lockdown.features,
        ("draft", "keep_objective"),
        lambda table: None if table.event_phase else table.time,
        living,
    ),
    "retaliation": Subject(
        [*SIZES, {"mode": "coop"}, {"exertion": False}],
        [64, 16, 1],
        retaliation.features,
        ("launch_lander",),
        lambda table: table.round if table.phase == PLAYER_PHASE else None,
        lambda table: [] if table.over else [c for c in table.crew if c.alive or table.coop],
    ),
}


def row(found, inputs: int) -> np.ndarray:
    values = np.zeros(inputs, np.float16)
    values[memoryview(found.places)] = memoryview(found.values)
    return values


def play(game: str, inputs: int, seed: int) -> tuple[np.ndarray, np.ndarray]:
    """The scored positions, from the start of each round and the end, a seat's after another's.

    Beside each position: whether the seat won, if it is the seat's last, or else NaN.
    """
    subject, random = SUBJECTS[game], np.random.default_rng(seed)
    definition = configure(game, {})[0]
    dealers = [configure(game, options)[1] for options in subject.tables]
    bot, rows, results = built_in("heuristic", game)(), [], []
    for number in range(GAMES_A_TASK):
        table = dealers[number % len(dealers)].deal(int(random.integers(2**62)), False)
        seen = [[] for _ in table.crew]
        last = subject.round_begun(table)
        while not table.over:
            free = definition.decision(table) in subject.slips_at and random.random() < SLIPS
            table.play(int(random.choice(table.offers.to_list())) if free else bot.pick(table))
            if table.over or subject.round_begun(table) not in (last, None):
                last = subject.round_begun(table)
                for c in subject.scored(table):
                    seen[c.seat].append(row(subject.features(table, c), inputs))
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


def main(game: str, tasks: int = 100, epochs: int = 8, seed: int = 0, jobs: int = 2) -> None:
    """Each task is 2,100 games."""
    import torch  # Late, so that the processes that play do without it.

    subject, table = SUBJECTS[game], configure(game, {"players": 1})[1].deal(0, False)
    while table.crew[0].role == NONE:
        table.play(table.offers.at(0))
    inputs, widths = subject.features(table, table.crew[0]).size, subject.widths
    with multiprocessing.get_context("spawn").Pool(jobs) as pool:
        played = pool.map(partial(play, game, inputs), range(seed * tasks, (seed + 1) * tasks), 1)
    results = np.concatenate([results for _, results in played])
    positions = torch.from_numpy(np.concatenate([rows for rows, _ in played]))
    del played
    torch.manual_seed(seed)
    torch.set_flush_denormal(True)  # Decaying weights would otherwise slow it severalfold.
    layers = [torch.nn.Linear(a, b) for a, b in zip([inputs, *widths], widths, strict=False)]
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
    safetensors.numpy.save_file(tensors, BOTS / game / "search" / FILE)


if __name__ == "__main__":
    typer.run(main)
