"""Checking files before they are read, and writing ones that a crash cannot leave half done."""

import errno
import itertools
import os
from contextlib import suppress
from pathlib import Path

KIB, MIB, GIB = 1 << 10, 1 << 20, 1 << 30


def check_file(path: Path, limit: int) -> Path:
    """Raises ValueError unless it is a plain file of at most `limit` bytes, or OSError."""
    size = path.stat().st_size
    if not path.is_file():  # A pipe or a device has no size, and may never end.
        raise ValueError("it is a folder" if path.is_dir() else "it is not a plain file")
    check_size(size, limit)
    return path


def check_size(size: int, limit: int) -> None:
    if size > limit:
        unit, name = max(u for u in ((KIB, "KiB"), (MIB, "MiB"), (GIB, "GiB")) if u[0] <= limit)
        raise ValueError(f"it is larger than {limit // unit} {name}")


def make_folder(path: Path) -> None:
    try:
        path.mkdir(parents=True, exist_ok=True)
    except FileExistsError:
        raise NotADirectoryError(errno.ENOTDIR, os.strerror(errno.ENOTDIR), str(path)) from None


def draft_of(path: Path) -> Path:
    return path.with_name(f".{path.name}.partial")


def reserve(folder: Path, stem: str, suffix: str, first: int = 1) -> tuple[Path, int]:
    """Create an empty file with the lowest free number from `first`. No two processes share one."""
    for number in itertools.count(first):
        path = folder / f"{stem}-{number:04}{suffix}"
        with suppress(FileExistsError):
            path.touch(exist_ok=False)
            break
    return path, number


def write_whole(path: Path, content: bytes) -> None:
    """Write the file whole or not at all."""
    draft = draft_of(path)
    try:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:  # It names the draft or, on a full disk, no file at all.
        raise OSError(error.errno, error.strerror, str(path)) from error
    finally:
        with suppress(OSError):
            draft.unlink()
