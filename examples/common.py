"""The command line and the final report that the examples share."""

import argparse

from nemesis_env import GAMES, SingleSeatEnv, load_bot
from nemesis_env.arena import Results
from nemesis_env.bots.loading import BotMaker

import numpy as np
import scipy.stats
import torch

EVALUATION_SEED = 1 << 40


def parser(description: str | None, steps: int) -> argparse.ArgumentParser:
    torch.set_num_threads(1)  # These networks are too small to gain from more.
    flags = argparse.ArgumentParser(description=description)
    flags.add_argument("--game", choices=GAMES, default=next(iter(GAMES)))
    flags.add_argument("--steps", type=int, default=steps, help="decisions to train on")
    flags.add_argument("--games", type=int, default=1000, help="games to evaluate on")
    flags.add_argument("--seed", type=int, default=0)
    return flags


def shaped_return(make: BotMaker, game: str, games: int) -> str:
    """The mean of one seat among random bots, with its 95% t interval."""
    env, bot, returns = SingleSeatEnv(game, reward="shaped"), make(), np.zeros(games)
    for index in range(games):
        env.reset(seed=EVALUATION_SEED + index)
        while not env.game.is_over:
            returns[index] += env.step(bot.act(env.game.view(env.seat)))[1]
    low, high = scipy.stats.ttest_1samp(returns, 0).confidence_interval()
    return f"{returns.mean():.3f} ({low:.3f} to {high:.3f})"


def report(results: Results, agent: BotMaker) -> None:
    game, games = results.match.options.game, results.games
    for bot in results.standings():
        print(
            f"{bot.name} in the arena: wins {bot.win_rate:.1%}, "
            f"survives {bot.survival_rate:.1%}, forfeits {results.forfeits[bot.name].total()}"
        )
    for name, make in {"agent": agent, "random": lambda: load_bot("random")}.items():
        print(f"{name}'s shaped return: {shaped_return(make, game, games)}")
