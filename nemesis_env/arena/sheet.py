"""The CSV file of a match. It is also the record from which a match resumes."""

import csv
import io
import json
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import Any, get_type_hints

from nemesis_env.arena.match import Match
from nemesis_env.arena.rows import SeatResult

HEADER = (",".join(SeatResult._fields) + "\n").encode()
_FORMULA = ("=", "+", "-", "@")
_FLAGS = {"0": False, "1": True}
_READERS = [_FLAGS.__getitem__ if t is bool else t for t in get_type_hints(SeatResult).values()]
_BOT, _WON, _SURVIVED = map(SeatResult._fields.index, ("bot", "won", "survived"))


def encode(rows: Iterable[SeatResult], explained: Iterable[str]) -> bytes:
    """A line for each. A bot's traceback is kept once, unless it is already `explained`."""
    text, explained = io.StringIO(), set(explained)
    writer = csv.writer(text, lineterminator="\n")
    for row in rows:
        cells: list[Any] = [*row[:-1], ""]
        cells[_BOT], cells[_WON], cells[_SURVIVED] = _as_text(row.bot), +row.won, +row.survived
        if row.forfeit and row.bot not in explained:
            explained.add(row.bot)
            cells[-1] = json.dumps(row.traceback)  # On one line, and never a formula.
        writer.writerow(cells)
    return text.getvalue().encode()


def read_games(path: Path, match: Match) -> Iterator[tuple[list[SeatResult], int]]:
    """Each game's rows and the offset at which they end, up to the first that is torn or wrong."""
    with path.open("rb") as file:
        if not HEADER.startswith(file.readline().rstrip(b"\0")):  # A power cut can leave zeros.
            raise ValueError(
                f"{path} was changed, as by a spreadsheet, so its games cannot be read"
            )
        for number in range(match.games):
            seating = match.seating(number)
            try:
                lines = zip(islice(file, len(seating)), seating, strict=True)
                rows = [_decode(line, bot) for line, bot in lines]
            except (ValueError, KeyError, csv.Error):
                return
            if any((row.game, row.seat) != (number, seat) for seat, row in enumerate(rows)):
                return
            yield rows, file.tell()


def _as_text(name: str) -> str:
    """Spreadsheets would run a cell that begins like a formula."""
    return f"'{name}" if name.lstrip().startswith(_FORMULA) else name


def _decode(line: bytes, bot: str) -> SeatResult:
    cells = next(csv.reader([line.decode()]))
    row = SeatResult._make(read(cell) for read, cell in zip(_READERS, cells, strict=True))
    if not line.endswith(b"\n") or row.bot != _as_text(bot):
        raise ValueError("not the row that the schedule has next")
    return row._replace(bot=bot, traceback=row.traceback and json.loads(row.traceback))
