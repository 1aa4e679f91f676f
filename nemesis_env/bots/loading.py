"""Turning a bot's name into a bot."""

from nemesis_env.bots.pilots import PILOTS
from nemesis_env.bots.protocol import Bot
from nemesis_env.core.options import one_of


def load_bot(name: str) -> Bot:
    return PILOTS[one_of("bot", name, PILOTS)]()
