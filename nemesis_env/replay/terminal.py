"""A scene as text, 80 columns wide."""

import textwrap
from collections.abc import Iterable

from nemesis_env.replay import scene
from nemesis_env.replay.scene import Corridor, Pack, Panel, Room, Scene

COLUMNS = 80
_PITCH = 5  # Lines from one row of Rooms to the next.
KEY = (
    "@0 seat 0   ! Noise   # closed Door   F Fire   M Malfunction   ? unexplored",
    "Intruders go by their initials: 2A is two Adults, Q the Queen, L a Larva",
)


class _Canvas:
    def __init__(self, lines: int) -> None:
        self.cells = [[" "] * COLUMNS for _ in range(lines)]

    def write(self, line: int, column: int, words: str) -> None:
        column = max(0, min(column, COLUMNS - len(words)))
        if 0 <= line < len(self.cells):
            self.cells[line][column : column + len(words)] = words

    def centre(self, line: int, column: int, words: str) -> None:
        self.write(line, column - len(words) // 2, words)


def _column(x: float) -> int:
    return int((x - scene.MAP_LEFT) * COLUMNS / (scene.MAP_RIGHT - scene.MAP_LEFT + 1))


def map_lines(parts: Scene) -> list[str]:
    """The Rooms in their places, less the empty rows above and below."""
    rooms = [part for part in parts if isinstance(part, Room)]
    rows = sorted({room.y for room in rooms})
    canvas = _Canvas(len(rows) * _PITCH)
    for corridor in (part for part in parts if isinstance(part, Corridor) and rows):
        first, last = (
            min(range(len(rows)), key=lambda row: abs(rows[row] - end.y))
            for end in (corridor.start, corridor.end)
        )
        _corridor(canvas, corridor, *sorted((first, last)))
    for room in rooms:
        if room.look != "empty":
            _room(canvas, room, rows.index(room.y) * _PITCH)
    return "\n".join("".join(line).rstrip() for line in canvas.cells).strip("\n").split("\n")


def _packs(intruders: Iterable[Pack]) -> str:
    counts: dict[str, int] = {}
    for species, number, _ in intruders:
        counts[species[:1].upper()] = counts.get(species[:1].upper(), 0) + number
    return "".join(f"{n if n > 1 else ''}{letter}" for letter, n in counts.items())


def _corridor(canvas: _Canvas, corridor: Corridor, top: int, bottom: int) -> None:
    start, end = sorted((corridor.start, corridor.end), key=lambda end: (end.y, end.x))
    closed = "closed" in (corridor.door, start.door, end.door)
    marks = "#" * closed + "!" * corridor.noise + _packs(corridor.intruders)
    middle = _column((start.x + end.x) / 2)
    if top == bottom:
        left, right = _column(start.x) - 1, _column(end.x) + 1
        canvas.write(top * _PITCH + 1, left, "─" * (right - left + 1))
        canvas.centre(top * _PITCH + 1, middle, marks)
        return
    stroke = "│" if start.x == end.x else "\\" if start.x < end.x else "/"
    for line in range(top * _PITCH + 4, bottom * _PITCH):
        canvas.write(line, middle, stroke + marks * (line == top * _PITCH + 4))


def _room(canvas: _Canvas, room: Room, line: int) -> None:
    width = max(_column(scene.MAP_LEFT + room.width) + 1, 3)
    inside, left = width - 2, _column(room.x) - width // 2
    flags = "F" * room.fire + "M" * room.malfunction
    name = room.name if room.look == "known" else "?" + room.name.strip("()")
    for gap in (" @", ",", ""):  # The clearest that fits.
        crew = "@" * bool(room.seats) + gap.join(map(str, room.seats))
        figures = " ".join(filter(None, [crew, _packs(room.intruders)]))
        if len(figures) <= inside:
            break
    first, *rest = textwrap.wrap(name, inside, break_long_words=False) or [""]
    canvas.write(line, left, f"┌{room.label}{flags:─>{max(inside - len(room.label), 0)}}┐")
    for row, words in enumerate((first, " ".join(rest)), 1):
        canvas.write(line + row, left, f"│{_shortened(words, inside):<{inside}}│")
    canvas.write(line + 3, left, f"└{figures:─<{inside}}┘")


def _shortened(name: str, width: int) -> str:
    """Rooms that share a name are told apart by a last letter, so that is kept."""
    first, _, last = name.rpartition(" ")
    return f"{first[: width - 2].rstrip()} {last}" if len(last) == 1 and first else name[:width]


def panel_title(panel: Panel) -> str:
    player = f" ({panel.player})" * bool(panel.player)
    meters = [f"{label} {value}/{limit}" for label, value, limit in panel.meters]
    return f"@{panel.seat} {panel.character}{player}: {', '.join([panel.status, *meters])}"


def status_lines(parts: Scene, final: bool = False) -> list[str]:
    """The heading, the Sections and, unless the position is final, what is due on the track."""
    found, zones = [], []
    for part in parts:
        if isinstance(part, scene.Heading):
            found.append(f"{part.title} · {part.status}")
        elif isinstance(part, scene.Track) and not final:
            due = [f"{', '.join(notes)} at {label}" for label, notes in part.cells if notes]
            found += [f"Coming up, by {part.name}: {'; '.join(due)}"] * bool(due)
        elif isinstance(part, scene.Zone):
            zones.append(part.text)
    return [*found, "; ".join(zones)]
