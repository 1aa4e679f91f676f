"""What the games' scenes share: laying out a map, and the parts that read alike in both."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any, Literal

from nemesis_env.core.definition import Fate
from nemesis_env.core.text import counted
from nemesis_env.core.view import View
from nemesis_env.replay import scene
from nemesis_env.replay.scene import End, Heading, Line, Meter, Pack, Panel

Point = tuple[int, int]


def plain(name: object) -> str:
    return str(name).replace("_", " ")


def room_name(tile: str | None) -> str:
    return re.sub(r" [abc]$", lambda end: end[0].upper(), plain(tile or "").removesuffix(" room"))


def spread(cells: Sequence[Point], width: int, height: int) -> list[Point]:
    """The middles of Rooms of this size, from their columns and rows, so as to fill the map."""
    columns, rows = (max(axis) for axis in zip(*cells, strict=True))
    across = (scene.MAP_RIGHT - scene.MAP_LEFT - width) / columns
    down = (scene.MAP_BOTTOM - scene.MAP_TOP - height) / rows
    left, top = scene.MAP_LEFT + width / 2, scene.MAP_TOP + height / 2
    return [(round(left + x * across), round(top + y * down)) for x, y in cells]


def wall(room: Point, towards: Point, width: int, height: int) -> End:
    """Where the straight way to another Room leaves this one."""
    dx, dy = towards[0] - room[0], towards[1] - room[1]
    share = 0.5 / max(abs(dx) / width, abs(dy) / height)
    return End(round(room[0] + dx * share), round(room[1] + dy * share))


def packs(intruders: Iterable[tuple[str, int]]) -> tuple[Pack, ...]:
    return tuple(Pack(species, n, damage) for (species, damage), n in Counter(intruders).items())


def lines(**texts: object) -> tuple[Line, ...]:
    """Those that are not empty."""
    return tuple(Line(plain(label), plain(text)) for label, text in texts.items() if text)


def some(*parts: object) -> str:
    return ", ".join(str(part) for part in parts if part)


def heading(title: str, view: View, all_seeing: bool, *status: object) -> Heading:
    if view.is_over:
        winners = [f"seat {seat}" for seat, fate in enumerate(view.fates) if fate.result == "won"]
        status = (status[0], "game over", f"won by {some(*winners) or 'nobody'}")
    witness = "Every secret shown" if all_seeing else f"As seat {view.seat} knows it"
    return Heading(title, " · ".join(plain(part) for part in status if part), witness)


def turn(characters: Sequence[Any], seat: int | None, actions_left: int | None) -> str:
    if seat is None:
        return ""
    left = "" if actions_left is None else f", {max(actions_left, 0)} of 2 Actions left"
    return f"turn of {characters[seat].name} (seat {seat}){left}"


def hand(view: Any, c: Any, all_seeing: bool) -> str:
    """Of a Character's record in either game."""
    known = view.hand if c.seat == view.seat and not all_seeing else c.known_in_hand
    unseen = c.hand_size - len(known)
    return some(known and counted(known), unseen and f"{unseen} unseen") or "empty"


def panel(
    c: Any,
    fate: Fate,
    names: Sequence[str],
    place: str,
    acting: bool,
    meters: tuple[Meter, ...],
    details: tuple[Line, ...],
) -> Panel:
    look: Literal["waiting", "acting", "out", "won"] = "acting" if acting else "waiting"
    status = some(place, c.passed and "passed", fate.status != "active" and fate.status)
    if not fate.in_play:
        look = "won" if fate.result == "won" else "out"
        status = some(
            fate.way_out and f"left by {fate.way_out}",
            fate.cause_of_death and f"died: {fate.cause_of_death}",
        )
    if fate.status == "dead":
        meters = ()  # Death need not have emptied them.
    result = "" if fate.result == "died" else fate.result.upper()
    character = plain(c.name or "not drafted")
    status = plain(some(result, status))
    return Panel(c.seat, len(names), character, names[c.seat], status, look, meters, details)
