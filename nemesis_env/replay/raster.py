"""The board as an array of pixels."""

import io
import re
from functools import lru_cache
from importlib.metadata import distribution

import numpy as np
import resvg_py
from numpy.typing import NDArray
from PIL import Image

from nemesis_env.core.game import Game
from nemesis_env.core.view import View
from nemesis_env.replay.board import scene_of
from nemesis_env.replay.scene import HEIGHT, WIDTH, Part, Scene
from nemesis_env.replay.shapes import PAPER, measure
from nemesis_env.replay.svg import STYLE, draw

# Matplotlib's copy of the font, so that a machine with none draws the same pixels.
_FOLDER = distribution("matplotlib").locate_file("matplotlib/mpl-data/fonts/ttf")
_FONTS = [f"{_FOLDER}/DejaVuSans.ttf", f"{_FOLDER}/DejaVuSans-Bold.ttf"]
_LINE = re.compile(
    r'<text x="(?P<x>-?\d+)" y="(?P<y>-?\d+)" font-size="(?P<size>[\d.]+)"'
    r"(?P<style>[^>]*)>(?P<words>[^<]*)</text>"
)


def frame(subject: Game | View) -> NDArray[np.uint8]:
    return pixels(scene_of(subject))


def pixels(scene: Scene) -> NDArray[np.uint8]:
    """Height by width by RGB."""
    image = Image.new("RGB", (WIDTH, HEIGHT), PAPER)
    for part in filter(None, scene):
        for tile, corner in _tiles(part):
            image.paste(tile, corner, tile)
    return np.array(image)


@lru_cache(256)
def _tiles(part: Part) -> list[tuple[Image.Image, tuple[int, int]]]:
    """resvg is slow to set text, and most lines are as they were in the last frame, here or
    elsewhere. So a part's shapes and each of its lines are drawn apart, and kept."""
    x, y, bounds, elements = draw(part)
    shapes, lines = [], []
    for element in elements:
        if line := _LINE.fullmatch(element):
            tile, (left, top) = _line(line["style"], float(line["size"]), line["words"])
            lines.append((tile, (x + int(line["x"]) + left, y + int(line["y"]) + top)))
        elif not element.startswith("<title>"):
            shapes.append(element)
    if shapes:
        lines.insert(0, (_shapes("".join(shapes), bounds), (x + bounds[0], y + bounds[1])))
    return lines


@lru_cache(2048)
def _line(style: str, size: float, words: str) -> tuple[Image.Image, tuple[int, int]]:
    width = int(measure(words, size, bold=True) * 1.1 + size)
    left = -width if '"end"' in style else -width // 2 if '"middle"' in style else -2
    top = -int(size) - 1
    svg = f'<text font-size="{size}"{style}>{words}</text>'
    return _drawn(svg, (left, top, left + width + 2, int(size / 2))), (left, top)


def _drawn(body: str, bounds: tuple[int, int, int, int]) -> Image.Image:
    left, top, right, bottom = bounds
    width, height = right - left, bottom - top
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="{left} {top} {width} {height}" {STYLE}>{body}</svg>'
    )
    png = resvg_py.svg_to_bytes(svg, skip_system_fonts=True, font_files=_FONTS)
    return Image.open(io.BytesIO(png)).convert("RGBA")


_shapes = lru_cache(256)(_drawn)
