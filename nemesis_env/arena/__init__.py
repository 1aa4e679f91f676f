"""Matches between bots."""

from nemesis_env.arena.match import Match
from nemesis_env.arena.results import Results, Standing
from nemesis_env.arena.running import play_match

__all__ = ["Match", "Results", "Standing", "play_match"]
