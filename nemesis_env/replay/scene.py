"""A position as things to draw. Replay files hold these, so drawing one needs no rules.

Lengths are pixels of the whole picture. A change to a record is a change of the file format.
"""

from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from nemesis_env.core.options import MAX_PLAYERS

WIDTH, HEIGHT = 1280, 864
MAP_LEFT, MAP_TOP, MAP_RIGHT, MAP_BOTTOM = 8, 116, 928, 744

# A file's text reaches terminals, so it may hold no control character.
Text = Annotated[str, Field(max_length=2000, pattern=r"^[^\x00-\x1f\x7f-\x9f\ufffe\uffff]*$")]
Seat = Annotated[int, Field(ge=0, lt=MAX_PLAYERS)]
Pixels = Annotated[int, Field(ge=0, le=WIDTH)]
Small = Annotated[int, Field(ge=0, le=99)]
Few = Field(max_length=64)
Door = Literal["", "open", "closed", "destroyed"]


class Heading(NamedTuple):
    title: Text
    status: Text
    witness: Text  # Whose knowledge this is.
    kind: Literal["heading"] = "heading"


class Cell(NamedTuple):
    label: Text
    notes: Annotated[tuple[Text, ...], Few]


class Track(NamedTuple):
    """Time, running from left to right."""

    name: Text
    cells: Annotated[tuple[Cell, ...], Few]
    now: Small
    kind: Literal["track"] = "track"


class Zone(NamedTuple):
    """A caption over some columns of the map."""

    left: Pixels
    right: Pixels
    text: Text
    on: bool
    kind: Literal["zone"] = "zone"


class Pack(NamedTuple):
    """Intruders that are alike. They are drawn as the initial of their species."""

    species: Text
    number: Small
    damage: Small


class Room(NamedTuple):
    x: Pixels  # Of the middle.
    y: Pixels
    width: Pixels
    height: Pixels
    label: Text
    name: Text = ""
    notes: Text = ""
    look: Literal["known", "unexplored", "empty"] = "empty"
    dark: bool = False
    fire: bool = False
    malfunction: bool = False
    badge: Text = ""
    tokens: Annotated[tuple[Text, ...], Few] = ()  # Drawn among the figures.
    hatch: Text = ""  # Exits that lead off the map,
    hatch_noise: bool = False  # and whether there is Noise behind them.
    seats: Annotated[tuple[Seat, ...], Few] = ()
    intruders: Annotated[tuple[Pack, ...], Few] = ()
    kind: Literal["room"] = "room"


class End(NamedTuple):
    """Where a corridor meets a Room's wall."""

    x: Pixels
    y: Pixels
    label: Text = ""
    door: Door = ""


class Corridor(NamedTuple):
    name: Text
    start: End
    end: End
    label: Text = ""
    look: Literal["known", "unexplored", "reinforced"] = "known"
    door: Door = ""  # In the middle.
    noise: bool = False
    intruders: Annotated[tuple[Pack, ...], Few] = ()
    kind: Literal["corridor"] = "corridor"


class Meter(NamedTuple):
    label: Text
    value: Small
    limit: Small


class Line(NamedTuple):
    label: Text
    text: Text


class Panel(NamedTuple):
    """One Character."""

    seat: Seat
    players: Annotated[int, Field(ge=1, le=MAX_PLAYERS)]
    character: Text
    player: Text
    status: Text
    look: Literal["waiting", "acting", "out", "won"]
    meters: Annotated[tuple[Meter, ...], Few]
    lines: Annotated[tuple[Line, ...], Few]
    kind: Literal["panel"] = "panel"


class Facts(NamedTuple):
    lines: Annotated[tuple[Line, ...], Few]
    kind: Literal["facts"] = "facts"


Symbol = Literal[
    "seat", "intruder", "noise", "open", "closed", "destroyed", "dark", "unexplored", "hatch",
    "value", "badge", "reinforced", "text",
]  # fmt: skip


class Legend(NamedTuple):
    entries: Annotated[tuple[tuple[Symbol, Text], ...], Few]
    kind: Literal["legend"] = "legend"


Part = Heading | Track | Zone | Room | Corridor | Panel | Facts | Legend
# Back to front. Within one game a place always holds the same thing, or None.
Scene = tuple[Part | None, ...]
