"""Bots: objects with an `act(view)` method."""

from nemesis_env.bots.loading import load_bot
from nemesis_env.bots.protocol import Bot

__all__ = ["Bot", "load_bot"]
