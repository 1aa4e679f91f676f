"""Matches between bots."""

from nemesis_env.arena.match import Match
from nemesis_env.arena.reproduction import Reproduction, reproduce
from nemesis_env.arena.results import Difference, Results, Standing
from nemesis_env.arena.running import play_match
from nemesis_env.arena.samples import Samples

__all__ = [
    "Difference",
    "Match",
    "Reproduction",
    "Results",
    "Samples",
    "Standing",
    "play_match",
    "reproduce",
]
