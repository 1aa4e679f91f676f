"""A policy in the arena: true wins, on deals that training never sees."""

from pathlib import Path

from nemesis_env.arena import Match, Samples, play_match
from nemesis_env.arena.folder import REPLAYS
from nemesis_env.bots.policy import load_policy
from nemesis_env.core.chance import mix
from nemesis_training.settings import Config

_SEED_POSITION = -5  # So it is not a seed that a user's own match would have either.


def evaluate(policy: Path, config: Config) -> dict[str, float]:
    """The rates and their intervals, by column of the log. Every call meets the same deals.

    Sample games go beside the policy, in a folder named for the decisions that it has trained on.
    """
    bots: dict[str, str | Path] = {"policy": policy.absolute()}
    if config.evaluation.against and config.options.players > 1:
        bots["opponent"] = config.evaluation.against
    options = config.options.as_dict()
    options["reward"] = "win"
    match = Match(bots, config.evaluation.games, seed=mix(config.seed, _SEED_POSITION), **options)
    folder = policy.parent / REPLAYS / str(load_policy(policy).header.decisions)
    samples = Samples(folder, config.evaluation.replays, ["policy"])
    figures = {}
    for standing in play_match(match, samples=samples).standings():
        whose = "opponent_" * (standing.name == "opponent")
        for rate in ("win_rate", "survival_rate"):
            figures[whose + rate] = getattr(standing, rate)
            low, high = getattr(standing, f"{rate}_ci")
            figures |= {f"{whose}{rate}_low": low, f"{whose}{rate}_high": high}
    return figures
