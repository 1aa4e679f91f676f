"""Writing files that a crash cannot leave half done."""

import itertools
import os
from contextlib import suppress
from pathlib import Path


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
    finally:
        draft.unlink(missing_ok=True)
