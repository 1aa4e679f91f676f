"""The scene of a game that is in hand."""

from collections.abc import Sequence

from nemesis_env.core.game import Game
from nemesis_env.core.view import View
from nemesis_env.replay.guides import GUIDES
from nemesis_env.replay.scene import Scene
from nemesis_env.replay.svg import picture


def scene_of(subject: Game | View, names: Sequence[str] = ()) -> Scene:
    """A view shows what its seat knows, and a game everything. `names` says who plays."""
    names = names or [""] * subject.players
    if isinstance(subject, Game):
        return GUIDES[subject.options.game].overview(subject, names)
    return GUIDES[subject.game].scene(subject, names, False)


def board_svg(subject: Game | View) -> str:
    """The board as an SVG document: a game's with every secret, a view's as its seat knows it."""
    return picture(scene_of(subject))
