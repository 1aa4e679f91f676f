"""The folder that keeps a match: its settings, its rows so far and, at the end, its reports."""

import json
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO

from nemesis_env.arena import sheet
from nemesis_env.arena.dispatch import BATCH
from nemesis_env.arena.match import Match
from nemesis_env.arena.results import FORMAT, Results
from nemesis_env.arena.rows import SeatResult
from nemesis_env.arena.samples import Samples
from nemesis_env.files import write_whole
from nemesis_env.folders import changes, claim, is_new, read_record, write_record

SETTINGS, ROWS, RESULTS, REPORT = "match.json", "seats.csv", "results.json", "report.html"
REPLAYS = "replays"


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
    record, now = saved(out), json.loads(json.dumps(match.settings()))
    faults = list(changes(record["settings"], now).values())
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
        write_record(self.out / RESULTS, results)

    def _write(self, content: bytes) -> None:
        self.rows.write(content)
        self.rows.flush()


@contextmanager
def open_folder(out: Path, results: Results, resume: bool) -> Iterator[Folder]:
    """Raises ValueError, changing nothing, if the folder holds anything but this match."""
    with claim(out, f"another match is being played in {out}"):
        if is_new(out / SETTINGS):
            record = {"settings": results.match.settings(), "versions": results.versions}
            write_record(out / SETTINGS, {"format": FORMAT, **record})
        elif resume:
            check_same(out, results.match, results.versions)
        else:
            unfinished = (out / SETTINGS).exists() and not (out / RESULTS).exists()
            advice = "finish its match with --resume, or " * unfinished
            raise ValueError(f"{out} is not empty; {advice}choose a new folder")
        with (out / ROWS).open("ab") as rows:
            yield Folder(out, results, rows)
