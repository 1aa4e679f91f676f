"""Matches between bots."""

from nemesis_env.arena.match import Match
from nemesis_env.arena.reproduction import Reproduction, reproduce
from nemesis_env.arena.results import Difference, Results, Standing
from nemesis_env.arena.running import play_match

__all__ = ["Difference", "Match", "Reproduction", "Results", "Standing", "play_match", "reproduce"]
