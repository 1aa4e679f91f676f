"""The board as SVG. Every picture of a game, on any screen, is drawn here."""

import math
from collections.abc import Sequence
from functools import lru_cache
from html import escape
from typing import NamedTuple

from nemesis_env.replay import scene, shapes
from nemesis_env.replay.scene import HEIGHT, MAP_BOTTOM, MAP_LEFT, MAP_RIGHT, WIDTH, Line
from nemesis_env.replay.shapes import (
    GREY,
    INK,
    RULE,
    WASH,
    WHITE,
    Mark,
    at,
    box,
    clipped,
    measure,
    row,
    stroke,
    text,
    wrapped,
)

STYLE = f'font-family="{shapes.FONT}, Verdana, sans-serif" fill="{INK}"'
_MAP_WIDTH = MAP_RIGHT - MAP_LEFT
_PANELS_LEFT, _PANELS_TOP, _LEGEND_TOP = MAP_RIGHT + 10, 32, HEIGHT - 42


class Drawing(NamedTuple):
    """Elements about the point (x, y). They stay within `bounds`: left, top, right and bottom."""

    x: int
    y: int
    bounds: tuple[int, int, int, int]
    elements: Sequence[str]

    def pieces(self) -> list[str]:
        return [f'<g transform="translate({self.x} {self.y})">', *self.elements, "</g>"]


def picture(parts: scene.Scene) -> str:
    body = "".join(piece for part in parts if part for piece in draw(part).pieces())
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}" width="{WIDTH}" '
        f'style="max-width:100%;height:auto" role="img" {STYLE}>'
        f"{box(0, 0, WIDTH, HEIGHT, shapes.PAPER)}{body}</svg>"
    )


@lru_cache(1024)
def draw(part: scene.Part) -> Drawing:
    match part:
        case scene.Heading():
            return _heading(part)
        case scene.Track():
            return _track(part)
        case scene.Zone():
            return _zone(part)
        case scene.Room():
            return _room(part)
        case scene.Corridor():
            return _corridor(part)
        case scene.Panel():
            return _panel(part)
        case scene.Facts():
            height = _LEGEND_TOP - MAP_BOTTOM - 8
            elements = _paragraphs(0, 0, _MAP_WIDTH, height, part.lines)
            return Drawing(MAP_LEFT, MAP_BOTTOM + 6, (0, 0, _MAP_WIDTH + 8, height + 2), elements)
        case scene.Legend():
            return _legend(part)


def _heading(part: scene.Heading) -> Drawing:
    elements = [
        text(MAP_LEFT, 22, part.title, 17, bold=True),
        text(MAP_LEFT + measure(part.title, 17, True) + 16, 22, part.status, 14),
        text(WIDTH - 8, 22, part.witness, 14, GREY, True, "end"),
    ]
    return Drawing(0, 0, (0, 0, WIDTH, 30), elements)


def _track(part: scene.Track) -> Drawing:
    step = _MAP_WIDTH / max(len(part.cells), 1)
    elements = []
    for index, cell in enumerate(part.cells):
        x, now, past = index * step, index == part.now, index < part.now
        fill, ink = (INK, WHITE) if now else (WASH, GREY) if past else (WHITE, INK)
        elements.append(box(x + 1, 1, step - 2, 44, fill, "" if past else stroke(RULE)))
        notes = (part.name,) * (now and not cell.notes) + cell.notes
        middle = x + step / 2
        elements.append(text(middle, 16, cell.label, 13, ink, not past, "middle"))
        for line, note in enumerate(notes):
            size = min(10, 24 // len(notes))
            elements.append(
                text(middle, 19 + (line + 1) * (size + 1), note, size, ink, False, "middle")
            )
    return Drawing(MAP_LEFT, 31, (0, 0, _MAP_WIDTH + 1, 48), elements)


def _zone(part: scene.Zone) -> Drawing:
    width = part.right - part.left
    fill, ink = (WHITE, shapes.GOOD) if part.on else (shapes.NIGHT, WHITE)
    elements = [
        box(0, 1, width, 17, fill, f'rx="8" {stroke(ink if part.on else fill)}'),
        text(width / 2, 14, part.text, 11, ink, True, "middle"),
    ]
    return Drawing(part.left, 81, (-1, 0, width + 1, 20), elements)


def _room(part: scene.Room) -> Drawing:
    width, height, explored = part.width, part.height, part.look == "known"
    x, y, bounds = part.x - width // 2, part.y - height // 2, (-3, -15, width + 3, height + 3)
    if part.look == "empty":
        label = text(width / 2, height / 2 + 4, part.label, 12, "#8b919a", anchor="middle")
        return Drawing(x, y, bounds, [label])
    fills = (shapes.SHADE, shapes.DUSK) if part.dark else (shapes.PAPER, WHITE)
    fill, ink, quiet = fills[explored], INK, shapes.NIGHT
    edge = stroke(shapes.FLAME, 3.5) if part.fire else stroke(INK, 1.5, dashed=not explored)
    elements = [
        f"<title>{escape(' '.join([part.label, part.name, part.notes]))}</title>",
        box(0, 0, width, height, fill, f'rx="6" {edge}'),
        text(5, 15, part.label + " ?" * (not explored and not part.fire), 12, ink, True),
    ]
    elements += [shapes.shadow(width, height)] * part.dark
    tags = [shapes.badge(part.badge)] * bool(part.badge)
    tags += [shapes.tag("FIRE", shapes.FLAME, size=8)] * part.fire
    tags += [shapes.tag("MALF", shapes.STEEL, size=8)] * part.malfunction
    elements += row(width - 3 - shapes.row_width(tags) / 2, 11, tags, width)
    if part.hatch:
        mark = shapes.hatch(part.hatch, part.hatch_noise)
        elements.append(at(2 + mark.width / 2, -7, mark.svg))

    crew, foes = [*map(shapes.character, part.seats)], [*map(shapes.intruders, part.intruders)]
    crew += map(shapes.value, part.tokens)
    together = shapes.row_width(crew + foes) <= width * 1.05
    # Many kinds of Intruder take two rows, if that leaves the Room a line for its name.
    split = len(foes) // 2 if len(foes) > 3 and (not crew or height > 90) else 0
    rows = [crew + foes] if together else [crew, foes[:split], foes[split:]]
    rows = [marks for marks in rows if marks]
    room = max(1, (height - 18 - len(rows) * (shapes.FIGURE + 1)) // 12)
    name = wrapped(part.name, width - 8, 11)
    if part.notes and len(name) >= room > 1:  # The notes may change; the name was seen before.
        name = [" ".join(name)]
    said = [(words, 11, ink if explored else quiet) for words in name]
    said += [(words, 10, quiet) for words in wrapped(part.notes, width - 8, 10)]
    for line, (words, size, colour) in enumerate(said[:room]):
        words += "…" * (line == room - 1 < len(said) - 1)
        elements.append(text(5, 28 + 12 * line, clipped(words, width - 6, size), size, colour))
    for line, marks in enumerate(rows):
        zoom = 1.3 if together else 1
        y_row = height - 2 - (line + 0.5 * zoom) * (shapes.FIGURE + 1)
        elements += row(width / 2, y_row, marks, width - 4, zoom)
    return Drawing(x, y, bounds, elements)


def _corridor(part: scene.Corridor) -> Drawing:
    start, end = part.start, part.end
    x, y = (start.x + end.x) // 2, (start.y + end.y) // 2
    dx, dy = end.x - start.x, end.y - start.y
    length, angle = math.hypot(dx, dy) or 1, math.degrees(math.atan2(dy, dx))
    line = f'<path d="M{start.x - x} {start.y - y}l{dx} {dy}" '
    elements = [f"<title>{escape(part.name)}</title>"]
    if part.look == "reinforced":
        elements += [f"{line}{stroke(shapes.STEEL, 10)}/>", f"{line}{stroke(WHITE, 3)}/>"]
    else:
        elements.append(f"{line}{stroke('#7d8591', 3, part.look == 'unexplored')}/>")
    for near, way in ((start, 1), (end, -1)):
        ux, uy = way * dx / length, way * dy / length
        if near.door:
            door, away = shapes.door(near.door).svg, 14 if dx and dy else 7
            elements.append(at(near.x - x + away * ux, near.y - y + away * uy, door, angle))
        if near.label:
            elements.append(_exit_label(near.x - x, near.y - y, ux, uy, near.label))
    shift = 8 / length * bool(part.door and part.noise)  # Each makes way for the other.
    if part.door:
        elements.append(at(-dx * shift, -dy * shift, shapes.door(part.door).svg, angle))
    marks = [shapes.value(part.label)] * bool(part.label) + [shapes.noise()] * part.noise
    marks += map(shapes.intruders, part.intruders)
    elements += row(dx * shift * 0.8, dy * shift * 0.8, marks, 96 if dy else max(length - 24, 20))
    across = max(abs(dx) // 2 + 34, 50 * bool(part.intruders or part.label))
    down = abs(dy) // 2 + 26
    return Drawing(x, y, (-across, -down, across, down), elements)


def _exit_label(x: float, y: float, ux: float, uy: float, label: str) -> str:
    """Against the wall, and beside the corridor, which leaves along (ux, uy)."""
    anchor = "start" if ux > 0 or abs(ux) < 0.1 else "end"
    if abs(uy) < 0.1:
        return text(x + 2 * ux, y + (-14 if ux > 0 else 22), label, 10, GREY, anchor=anchor)
    if abs(ux) < 0.1:
        return text(x + 13, y + (11 if uy > 0 else -3), label, 10, GREY)
    return text(x + 8 * ux / abs(ux), y + (2 if uy > 0 else 6), label, 10, GREY, anchor=anchor)


def _panel(part: scene.Panel) -> Drawing:
    step = min((_LEGEND_TOP - _PANELS_TOP) // part.players, 264)
    width, height = WIDTH - 8 - _PANELS_LEFT, step - 5
    edge = {"acting": stroke(INK, 3), "won": stroke(shapes.GOOD, 3)}.get(part.look, stroke(RULE))
    named = 30 + measure(part.character, 13, True)
    player = clipped(part.player, width - named - 14, 11)
    whole = "\n".join([part.player, *(f"{label}: {words}" for label, words in part.lines)])
    elements = [
        f"<title>{escape(whole)}</title>",
        box(0, 0, width, height, WASH if part.look == "out" else WHITE, f'rx="6" {edge}'),
        at(16, 15, shapes.character(part.seat).svg),
        text(30, 20, part.character, 13, bold=True),
        text(width - 6, 20, player, 11, GREY, anchor="end"),
    ]
    status = part.status + ", ACTING" * (part.look == "acting")
    ink = shapes.GOOD if part.look == "won" else INK
    elements.append(text(6, 38, clipped(status, width - 10, 11, True), 11, ink, True))
    x = 6.0
    for label, value, limit in part.meters:
        caption = f"{label} {value}"
        elements.append(text(x, 53, caption, 11))
        x += measure(f"{label} 0", 11) + 4
        for pips, fill in ((range(value), INK), (range(value, limit), "none")):
            path = "".join(f"M{x + 7 * pip:.0f}.5 44.5h4v9h-4z" for pip in pips)
            elements += [f'<path d="{path}" fill="{fill}" {stroke(GREY)}/>'] * bool(path)
        x += 7 * limit + 8
    elements += _paragraphs(6, 57, width - 12, height - 59, part.lines)
    return Drawing(
        _PANELS_LEFT, _PANELS_TOP + part.seat * step, (-2, -2, width + 2, height + 2), elements
    )


def _paragraphs(x: int, y: int, width: int, height: int, lines: Sequence[Line]) -> list[str]:
    """In the largest type that fits."""
    for size in (13, 12, 11, 10, 9):
        rows = [
            (label * (not number), words)
            for label, whole in lines
            for number, words in enumerate(
                wrapped(whole, width, size, measure(label, size, True) + 8)
            )
        ]
        room = int(height / (size * 1.2))
        if len(rows) <= room:
            break
    step = min(size * 1.35, height / max(len(rows[:room]), 1))
    elements = []
    for number, (label, words) in enumerate(rows[:room]):
        baseline, indent = y + size + number * step, 0.0
        if label:
            elements.append(text(x, baseline, label, size, GREY, True))
            indent = measure(label, size, True) + 8
        words += "…" * (number == room - 1 < len(rows) - 1)
        elements.append(text(x + indent, baseline, words, size))
    return elements


def _symbol(name: scene.Symbol) -> Mark:
    match name:
        case "open" | "closed" | "destroyed":
            return Mark(14, f'<g transform="scale(.75)">{shapes.door(name).svg}</g>')
        case "dark":
            return Mark(20, box(-10, -7, 20, 14, shapes.DUSK, 'rx="4"') + shapes.shadow(10, 7))
        case "unexplored":
            return Mark(20, box(-10, -7, 20, 14, "none", f'rx="3" {stroke(INK, 1.5, True)}'))
        case "reinforced":
            return Mark(20, box(-10, -5, 20, 10, shapes.STEEL) + box(-10, -2, 20, 3, WHITE))
    return {
        "seat": shapes.character(0),
        "intruder": shapes.intruders(scene.Pack("adult", 2, 1)),
        "noise": shapes.noise(),
        "hatch": shapes.hatch("3", False),
        "badge": shapes.badge("S2"),
        "value": shapes.value("2"),
    }.get(name, Mark(-5, ""))


def _legend(part: scene.Legend) -> Drawing:
    elements, x, y = [], 0.0, 11
    for name, caption in (*part.entries, ("text", "MALF Malfunction")):
        mark = _symbol(name)
        width = mark.width + 5 + measure(caption, 11)
        if x + width > WIDTH - 2 * MAP_LEFT:
            x, y = 0, y + 19
        elements += [
            at(x + mark.width / 2, y, mark.svg),
            text(x + mark.width + 5, y + 4, caption, 11, GREY),
        ]
        x += width + 20
    return Drawing(MAP_LEFT, _LEGEND_TOP, (-2, 0, WIDTH - MAP_LEFT, HEIGHT - _LEGEND_TOP), elements)
