"""A folder that keeps one piece of work, a match or a run, with a record of what it holds."""

import fcntl
import json
import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from nemesis_env.files import MIB, check_file, draft_of, make_folder, write_whole

MAX_RECORD = MIB


@contextmanager
def claim(out: Path, refusal: str) -> Iterator[None]:
    """Make a folder if need be, and keep it from other processes that claim it."""
    make_folder(out)
    lock = os.open(out, os.O_RDONLY)
    try:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise ValueError(refusal) from None
        yield
    finally:
        os.close(lock)


def is_new(record: Path) -> bool:
    """Its folder is empty, but for what a crash while writing it would leave."""
    return set(record.parent.iterdir()) <= {draft_of(record)}


def write_record(path: Path, record: Mapping[str, Any]) -> None:
    write_whole(path, f"{json.dumps(record, indent=2, allow_nan=False)}\n".encode())


@contextmanager
def read_record(path: Path, version: int) -> Iterator[dict[str, Any]]:
    """A fault met in using the record is put down to the file."""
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


def changes(before: Mapping[str, Any], now: Mapping[str, Any]) -> dict[str, str]:
    """For each key whose value differs, the difference in words."""
    return {
        key: f"{key} was {before.get(key)!r} and is now {now.get(key)!r}"
        for key in {**before, **now}
        if before.get(key) != now.get(key)
    }
