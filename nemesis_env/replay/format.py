"""The replay file: gzipped JSON."""

import gzip
import hashlib
import json
import os
import zlib
from collections.abc import Iterable
from itertools import pairwise
from pathlib import Path
from typing import Annotated, NamedTuple, TypeVar

from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from nemesis_env.core.chance import SEED_LIMIT
from nemesis_env.core.log import Event
from nemesis_env.core.options import MAX_PLAYERS
from nemesis_env.files import MIB, check_file, check_size, write_whole
from nemesis_env.replay.scene import Part, Seat, Text

FORMAT = 1
SUFFIX = ".replay"
MAX_BYTES = 16 * MIB  # Packed or unpacked. A long game is under 1 MiB unpacked.
MAX_PLACES = 256

T = TypeVar("T")
# A report of every fault could fill the memory.
Many = Annotated[tuple[T, ...], Field(fail_fast=True)]
Index = Annotated[int, Field(ge=0)]
Number = Annotated[float, Field(allow_inf_nan=False)]


class Entry(NamedTuple):
    """An event of the log."""

    kind: Text
    seat: Seat | None
    text: Text
    viewers: Many[Seat] | None


class Decision(NamedTuple):
    seat: Seat
    question: Text
    choice: Text
    odds: Many[tuple[Text, Number]]  # The likeliest choices of a bot that says.
    value: Number | None


class Frame(NamedTuple):
    """A position, and the decision taken there."""

    moment: Index  # It orders the frames of all timelines.
    events: Index  # How many had happened, seen or not.
    changes: Many[tuple[Annotated[int, Field(ge=0, lt=MAX_PLACES)], Index | None]]
    decision: Decision | None


Timeline = Annotated[Many[Frame], Field(min_length=1)]


class Replay(NamedTuple):
    """A recorded game. A frame's `changes` put members of `parts` in places of the scene."""

    rules: int
    options: dict[Text, Text | bool | int | Many[Text | None] | None]
    seed: Annotated[int, Field(ge=0, lt=SEED_LIMIT)] | None  # None if it began from a position.
    players: Annotated[Many[Text], Field(min_length=1, max_length=MAX_PLAYERS)]
    actions: Many[Text]  # By name, which outlasts a change to the action table.
    forfeited: bool  # By the seat that was to decide after the last action.
    digest: Text  # Of what happened, whatever its wording.
    events: Many[Entry]
    parts: Many[Part]
    overview: Timeline
    seats: Many[Timeline]

    def __repr__(self) -> str:
        return f"<Replay of {self.options.get('game')}, {len(self.actions)} decisions>"

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the file whole or not at all. The same game gives the same bytes."""
        record = {"nemesis_replay": FORMAT, **self._asdict()}
        content = json.dumps(record, separators=(",", ":")).encode()
        write_whole(Path(path), gzip.compress(content, 6, mtime=0))


def digest(log: Iterable[Event]) -> str:
    facts = [(event.kind, event.fields, event.viewers) for event in log]
    return hashlib.sha256(json.dumps(facts).encode()).hexdigest()


class _Envelope(BaseModel, extra="allow"):
    nemesis_replay: int


_REPLAY = TypeAdapter(Replay)


def load_replay(path: str | os.PathLike[str]) -> Replay:
    """Raises ValueError for a file that is not a whole replay. Nothing in one is ever run."""
    try:
        return _parsed(_unpacked(Path(path)))
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        raise ValueError(f"cannot read the replay {path}: {reason}") from error


def _unpacked(path: Path) -> bytes:
    check_file(path, MAX_BYTES)
    try:
        with gzip.open(path) as file:
            content = file.read(MAX_BYTES + 1)
    except (EOFError, gzip.BadGzipFile, zlib.error) as error:
        raise ValueError(f"it is damaged, or not a replay ({error})") from error
    check_size(len(content), MAX_BYTES)
    return content


def _parsed(content: bytes) -> Replay:
    try:
        envelope = _Envelope.model_validate_json(content)
    except ValidationError as error:
        raise ValueError("it is not a replay") from error
    if envelope.nemesis_replay != FORMAT:
        raise ValueError(
            f"it has format {envelope.nemesis_replay}, and this release reads format {FORMAT}"
        )
    try:
        replay = _REPLAY.validate_python(envelope.model_extra)
    except ValidationError as error:
        place = ".".join(map(str, error.errors()[0]["loc"][:2]))
        raise ValueError(f"it is damaged, at {place!r}") from error
    timelines = (replay.overview, *replay.seats)
    frames = [frame for timeline in timelines for frame in timeline]
    steps = (pair for timeline in timelines for pair in pairwise(timeline))
    if any(a.moment >= b.moment or a.events > b.events for a, b in steps):
        raise ValueError("it is damaged: its positions are out of order")
    if (
        len(replay.seats) != len(replay.players)
        or max(frame.events for frame in frames) > len(replay.events)
        or any((part or 0) >= len(replay.parts) for frame in frames for _, part in frame.changes)
    ):
        raise ValueError("it is damaged: its positions do not fit its seats, events and parts")
    return replay
