"""The folder that keeps a match: its settings, its rows so far and, at the end, its reports."""

import fcntl
import json
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO

from nemesis_env.arena import sheet
from nemesis_env.arena.dispatch import BATCH
from nemesis_env.arena.match import Match
from nemesis_env.arena.referee import changes
from nemesis_env.arena.results import FORMAT, Results
from nemesis_env.arena.rows import SeatResult
from nemesis_env.arena.samples import Samples
from nemesis_env.files import MIB, check_file, draft_of, write_whole

SETTINGS, ROWS, RESULTS, REPORT = "match.json", "seats.csv", "results.json", "report.html"
REPLAYS = "replays"
MAX_RECORD = MIB


def as_json(value: object) -> str:
    return json.dumps(value, indent=2, allow_nan=False)


@contextmanager
def read_record(path: Path, version: int) -> Iterator[dict[str, Any]]:
    """The JSON that says what a folder holds. A fault met in using it is put down to the file."""
    try:
        record = json.loads(check_file(path, MAX_RECORD).read_bytes())
        if record["format"] != version:
            raise ValueError(
                f"it has format {record['format']!r}, and this release reads {version}"
            )
        yield record
    except (json.JSONDecodeError, UnicodeError, RecursionError, LookupError, TypeError) as error:
        raise ValueError(f"{path} is damaged") from error
    except ValueError as error:
        raise ValueError(f"{path}: {error}") from error


def saved(out: Path) -> dict[str, Any]:
    """The `settings` and `versions` of the match in a folder."""
    path = out / SETTINGS
    if not path.is_file():
        raise ValueError(f"{out} holds no match: it has no {SETTINGS}")
    with read_record(path, FORMAT) as record:
        Match(**record["settings"])
        return {part: {**record[part]} for part in ("settings", "versions")}


def check_same(out: Path, match: Match, versions: dict[str, Any]) -> None:
    """Raises ValueError unless the folder's games are the ones that this match would play."""
    record, now = saved(out), json.loads(as_json(match.settings()))
    before = record["settings"]
    faults = [f"{n} was {before.get(n)!r} and is now {now.get(n)!r}" for n in changes(before, now)]
    faults = faults or [f"the {n} has changed" for n in changes(record["versions"], versions)]
    if faults:
        raise ValueError(f"{out} holds a different match: {'; '.join(faults)}")


class Folder:
    def __init__(self, out: Path, results: Results, rows: BinaryIO) -> None:
        self.out, self.results, self.rows = out, results, rows

    def recall(self, batched: bool, samples: Samples) -> None:
        """Add the games already played to the results, and drop a torn end."""
        match, end = self.results.match, 0
        waiting: list[SeatResult] = []
        for rows, offset in sheet.read_games(self.out / ROWS, match):
            waiting += rows
            games = rows[0].game + 1
            if not batched or games % BATCH == 0 or games == match.games:
                self.results.add(waiting)
                for first in range(0, len(waiting), len(rows)):
                    samples.note(waiting[first : first + len(rows)])
                waiting, end = [], offset
        if not (self.out / RESULTS).exists():
            self.rows.truncate(end)
            self._write(b"" if end else sheet.HEADER)
        elif self.results.games < match.games:
            raise ValueError(f"the match in {self.out} is finished, but its {ROWS} was changed")

    def append(self, rows: Sequence[SeatResult]) -> None:
        """Call this before the rows are added to the results."""
        self._write(sheet.encode(rows, self.results.first_forfeits))

    def finish(self, samples: Samples) -> None:
        if (self.out / RESULTS).exists():
            return
        from nemesis_env.arena.page import render  # Imported late: matplotlib is slow to load.

        os.fsync(self.rows.fileno())
        results = self.results.as_dict()
        links = [
            (sample.row, Path(os.path.relpath(page, self.out)).as_posix())
            for sample, page in samples.write_pages().items()
        ]
        write_whole(self.out / REPORT, render(results, links).encode(errors="backslashreplace"))
        write_whole(self.out / RESULTS, f"{as_json(results)}\n".encode())

    def _write(self, content: bytes) -> None:
        self.rows.write(content)
        self.rows.flush()


@contextmanager
def claim(out: Path, refusal: str) -> Iterator[None]:
    """Make a folder if need be, and keep it from other processes that claim it."""
    out.mkdir(parents=True, exist_ok=True)
    lock = os.open(out, os.O_RDONLY)
    try:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise ValueError(refusal) from None
        yield
    finally:
        os.close(lock)


@contextmanager
def open_folder(out: Path, results: Results, resume: bool) -> Iterator[Folder]:
    """Raises ValueError, changing nothing, if the folder holds anything but this match."""
    with claim(out, f"another match is being played in {out}"):
        if set(out.iterdir()) <= {draft_of(out / SETTINGS)}:
            record = {"settings": results.match.settings(), "versions": results.versions}
            write_whole(out / SETTINGS, f"{as_json({'format': FORMAT, **record})}\n".encode())
        elif resume:
            check_same(out, results.match, results.versions)
        else:
            unfinished = (out / SETTINGS).exists() and not (out / RESULTS).exists()
            advice = "finish its match with --resume, or " * unfinished
            raise ValueError(f"{out} is not empty; {advice}choose a new folder")
        with (out / ROWS).open("ab") as rows:
            yield Folder(out, results, rows)
