"""A replay as one HTML page that needs no other file."""

import base64
import hashlib
from importlib.resources import files

from jinja2 import Environment, StrictUndefined

from nemesis_env.replay import shapes
from nemesis_env.replay.format import Replay
from nemesis_env.replay.scene import HEIGHT, WIDTH
from nemesis_env.replay.svg import STYLE, draw
from nemesis_env.replay.witness import account


def replay_html(replay: Replay, seat: int | None = None) -> str:
    """With `seat`, the page holds only what that seat knew."""
    known = account(replay, seat)
    timelines = [{"seat": seat, "frames": known.frames}]
    if seat is None:
        timelines += [{"seat": n, "frames": frames} for n, frames in enumerate(replay.seats)]
    # Successive states of a part share most of their elements, so each is sent once.
    pieces: dict[str, int] = {}
    parts = [
        [pieces.setdefault(piece, len(pieces)) for piece in draw(part).pieces()]
        for part in known.parts
    ]
    script = _source("viewer.js")
    jinja = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True)
    jinja.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    return jinja.from_string(_source("viewer.html.jinja")).render(
        known=known,
        timelines=timelines,
        data={"timelines": timelines, "events": known.events, "parts": parts, "pieces": [*pieces]},
        size=(WIDTH, HEIGHT),
        style=STYLE,
        shapes=shapes,
        script=script,
        digest=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )


def _source(name: str) -> str:
    return files("nemesis_env.replay").joinpath(name).read_text(encoding="utf-8")
