"""Time the interfaces on recorded games, for each game, table size, kind of play and batch size.

The actions are chosen beforehand, so a bot's thinking is not timed. `--workers` times the clock
instead of the processor, and needs idle cores.
"""

import argparse
import itertools
import statistics
import time
from collections.abc import Callable, Iterator
from typing import Any

import nemesis_env
from nemesis_env import BatchEnv
from nemesis_env.games import GAMES

DECISIONS = 30_000  # For each figure, at least.
BATCH_STEPS = 300  # At least, so that a large batch gets past its openings.
Played = list[tuple[int, list[int]]]


def rate(count: int, work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return count / (time.process_time() - start)


def record(game: str, players: int, bot: str) -> Played:
    played: Played = []
    while sum(len(actions) for _, actions in played) < DECISIONS:
        seed, actions = len(played), []
        state = nemesis_env.new_game(game, players=players, seed=seed)
        player: Any = nemesis_env.load_bot(bot)
        player.reset(0, seed)
        while not state.is_over:
            actions.append(player.pick(state.table))
            state.step(actions[-1])
        played.append((seed, actions))
    return played


def single_games(game: str, players: int, played: Played) -> Iterator[float]:
    env = nemesis_env.env(game, players=players)

    def aec() -> None:
        for seed, actions in played:
            env.reset(seed=seed)
            rest = iter(actions)
            for _ in env.agent_iter():
                env.step(None if env.last()[2] else next(rest))

    def loop() -> None:
        for seed, actions in played:
            state = nemesis_env.new_game(game, players=players, seed=seed)
            for action in actions:
                state.observe(state.current_player)
                state.legal_actions()
                state.step(action)

    decisions = sum(len(actions) for _, actions in played)
    yield decisions / len(played)
    yield rate(decisions, aec)
    yield rate(decisions, loop)
    middles = []
    for seed, actions in played:
        middles.append(nemesis_env.new_game(game, players=players, seed=seed))
        for action in actions[: len(actions) // 2]:
            middles[-1].step(action)
    middles *= DECISIONS // len(middles)
    yield rate(len(middles), lambda: all(state.clone() for state in middles))
    yield rate(len(middles), lambda: all(state.determinize(1) for state in middles))


def batch_rate(game: str, players: int, bot: str, games: int) -> float:
    batch = BatchEnv(game, games, players=players, seed=0)
    batch.reset()
    steps, spent = max(BATCH_STEPS, DECISIONS // games), 0.0
    for _ in range(steps):
        actions = batch.advice(bot)
        start = time.process_time()
        batch.step(actions)
        spent += time.process_time() - start
    return steps * games / spent


def speed_up(game: str, games: int, workers: int) -> float:
    batches = [BatchEnv(game, games, seed=0, workers=number) for number in (1, workers)]

    def seconds(batch: BatchEnv) -> float:
        start = time.perf_counter()
        for _ in range(DECISIONS // games + 1):
            batch.step(batch.sample_actions())
        return time.perf_counter() - start

    for batch in batches:
        batch.reset()
        for _ in range(BATCH_STEPS):
            batch.step(batch.sample_actions())
    return statistics.median(seconds(batches[0]) / seconds(batches[1]) for _ in range(15))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, nargs="+", default=[1, 256, 16_384])
    parser.add_argument("--workers", type=int)
    args = parser.parse_args()
    if args.workers:
        for game, games in itertools.product(GAMES, args.games):
            if games >= args.workers:
                print(f"{game}, {games} games: {speed_up(game, games, args.workers):.2f}x")
        return
    print(
        "game | players | play | per game | aec | game | clone | determinize",
        *args.games,
        sep=" | ",
    )
    for game, players, bot in itertools.product(GAMES, (1, 5), ("random", "heuristic")):
        figures = list(single_games(game, players, record(game, players, bot)))
        figures += [batch_rate(game, players, bot, games) for games in args.games]
        cells = [f"{float(f'{figure:.3g}'):,.0f}" for figure in figures]
        print(game, players, bot, *cells, sep=" | ", flush=True)


if __name__ == "__main__":
    main()
