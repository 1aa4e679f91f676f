"""The small marks that the board is made of, as SVG. Each has a shape or a letter of its own."""

from collections.abc import Sequence
from functools import lru_cache
from html import escape
from typing import NamedTuple

from nemesis_env.replay.scene import Door, Pack

PAPER, WHITE, INK, GREY, RULE, WASH = "#f6f4ee", "#fff", "#1d232b", "#566070", "#c3c5c4", "#e6e4dc"
NIGHT, DUSK, SHADE = "#454e5e", "#b9c2d1", "#d9dde2"
FLAME, SIGNAL, DANGER, GOOD, STEEL = "#c2410c", "#ffd43b", "#8f1030", "#17694a", "#1f5fa8"
SEAT_COLOURS = ["#56b4e9", "#f0a830", "#4fd1a1", "#e79cc8", "#c5b8f5"]
FONT = "DejaVu Sans"
FIGURE = 20  # The height of a Character or Intruder.

# Roughly the font's, in ems. It is a wide one, so the others that a browser may use fit too.
_NARROW = dict.fromkeys(" .,:;'ijlI/·", 0.31) | dict.fromkeys("()frt-", 0.39)
_WIDTHS = _NARROW | dict.fromkeys("csz", 0.53) | dict.fromkeys("mMW%", 0.95)
_WIDTHS |= dict.fromkeys("ABCDGHKNOQRUVXw×", 0.76)  # noqa: RUF001


class Mark(NamedTuple):
    """Something drawn about the origin, to be set in a row."""

    width: float
    svg: str


@lru_cache(4096)
def _ems(word: str) -> float:
    return sum(_WIDTHS.get(letter, 0.63) for letter in word)


def measure(words: str, size: float, bold: bool = False) -> float:
    return _ems(words) * size * (1.14 if bold else 1)


def clipped(words: str, width: float, size: float, bold: bool = False) -> str:
    if measure(words, size, bold) <= width:
        return words
    words = words[: int(width / size / 0.3)]
    while words and measure(words + "…", size, bold) > width:
        words = words[:-1]
    return words + "…"


def wrapped(words: str, width: float, size: float, indent: float = 0) -> list[str]:
    rows, used, space = [""], indent, measure(" ", size)
    for word in words.split():
        length = measure(word, size)
        if used + length > width and used:
            rows.append("")
            used = 0
        rows[-1] += f" {word}" if rows[-1] else word
        used += length + space
    return rows if words else []


def text(
    x: float,
    y: float,
    words: str,
    size: float = 12,
    fill: str = INK,
    bold: bool = False,
    anchor: str = "start",
) -> str:
    style = f' fill="{fill}"' * (fill != INK) + ' font-weight="bold"' * bold
    style += f' text-anchor="{anchor}"' * (anchor != "start")
    return f'<text x="{x:.0f}" y="{y:.0f}" font-size="{size:g}"{style}>{escape(words)}</text>'


def box(x: float, y: float, width: float, height: float, fill: str, more: str = "") -> str:
    place = f'x="{x:.0f}" y="{y:.0f}" width="{width:.0f}" height="{height:.0f}"'
    return f'<rect {place} fill="{fill}" {more}/>'


def stroke(colour: str, width: float = 1, dashed: bool = False) -> str:
    return f'stroke="{colour}" stroke-width="{width:g}"' + ' stroke-dasharray="4 3"' * dashed


def at(x: float, y: float, svg: str, turn: float = 0) -> str:
    rotation = f" rotate({turn:.0f})" * bool(turn)
    return f'<g transform="translate({x:.0f} {y:.0f}){rotation}">{svg}</g>'


def row(x: float, y: float, marks: Sequence[Mark], room: float, zoom: float = 1) -> list[str]:
    """Side by side about (x, y), and no wider than `room`."""
    width = row_width(marks)
    zoom = min(zoom, room / max(width, 1))
    scale = f" scale({zoom:.2f})" * (zoom != 1)
    placed, left = [], -width / 2
    for mark in marks:
        placed.append(at(left + mark.width / 2, 0, mark.svg))
        left += mark.width + 2
    return [f'<g transform="translate({x:.0f} {y:.0f}){scale}">', *placed, "</g>"] * bool(marks)


def row_width(marks: Sequence[Mark]) -> float:
    return sum(mark.width + 2 for mark in marks) - 2


def character(seat: int) -> Mark:
    disc = f'<circle r="9.5" fill="{SEAT_COLOURS[seat]}" {stroke(INK, 1.5)}/>'
    return Mark(FIGURE, disc + text(0, 5, str(seat), 13, bold=True, anchor="middle"))


def intruders(pack: Pack) -> Mark:
    name = f"{pack.number if pack.number > 1 else ''}{pack.species[:1].upper()}"
    left, right = measure(name, 12, True) + 8, 13 * bool(pack.damage)
    start = -(left + right) / 2
    svg = box(start, -9, left + right, 18, DANGER, stroke(WHITE))
    svg += text(start + left / 2, 4, name, 12, WHITE, True, "middle")
    if pack.damage:
        svg += box(start + left - 1, -7, right - 1, 14, WHITE)
        svg += text(start + left + right / 2 - 1.5, 4, str(pack.damage), 10, DANGER, True, "middle")
    return Mark(left + right, svg)


def noise() -> Mark:
    diamond = f'<path d="M0-9 9 0 0 9-9 0z" fill="{SIGNAL}" {stroke(INK)}/>'
    return Mark(18, diamond + text(0, 4, "!", 11, bold=True, anchor="middle"))


def door(state: Door) -> Mark:
    """Across a corridor that runs from left to right."""
    if state == "closed":
        return Mark(8, box(-3, -12, 6, 24, INK, stroke(WHITE)))
    if state == "open":
        return Mark(8, box(-2, -11, 4, 6, GREY) + box(-2, 5, 4, 6, GREY))
    return Mark(12, f'<path d="M-5-9 5 9M5-9-5 9" {stroke(FLAME, 2.5)}/>')


def tag(words: str, fill: str, ink: str = WHITE, size: float = 9, edge: str = "") -> Mark:
    width = measure(words, size, True) + 6
    plate = box(-width / 2, -7, width, 14, fill, f'rx="3" {edge and stroke(edge)}')
    return Mark(width, plate + text(0, size * 0.37, words, size, ink, True, "middle"))


def shadow(right: float, bottom: float) -> str:
    """The black corner of a dark Room."""
    return f'<path d="M{right:.0f} {bottom - 14:.0f}v9q0 5-5 5h-9z"/>'


def badge(words: str) -> Mark:
    return tag(words, GOOD, size=8)


def value(numbers: str) -> Mark:
    return tag(numbers, WHITE, INK, 10, GREY)


def hatch(exits: str, noisy: bool) -> Mark:
    if noisy:
        return tag(f"T {exits} !", SIGNAL, INK, edge=INK)
    return tag(f"T {exits}", PAPER, GREY, edge=RULE)
