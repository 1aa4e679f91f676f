"""Pictures of the board, replay files, and the page that plays them."""

from nemesis_env.replay.board import board_svg
from nemesis_env.replay.format import Replay, load_replay
from nemesis_env.replay.page import replay_html
from nemesis_env.replay.recorder import make_replay, save_replay
from nemesis_env.replay.resuming import resimulate

__all__ = [
    "Replay",
    "board_svg",
    "load_replay",
    "make_replay",
    "replay_html",
    "resimulate",
    "save_replay",
]
