"""Named ranges of the flat action table and of the flat observation."""

from collections.abc import Iterable
from typing import NamedTuple, final

from librt.vecs import extend, vec
from mypy_extensions import i64, u8

from nemesis_env.core.bits import lowest


@final
class ActionTable:
    def __init__(self) -> None:
        self.names: list[str] = []

    def add(self, name: str) -> i64:
        """The id of the action with this name, which is new only if the name is."""
        if name not in self.names:
            self.names.append(name)
        return self.names.index(name)

    def group(self, prefix: str, names: Iterable[object]) -> i64:
        """Add consecutive actions `prefix:name`, and return the first id."""
        first = len(self.names)
        self.names.extend([f"{prefix}:{name}" for name in names])
        return first


class Field(NamedTuple):
    name: str
    start: int
    size: int
    high: int  # The largest value that one of its bytes can hold.
    meaning: str


class Targets(NamedTuple):
    """Blocks of bytes that describe, each in the same way, what some consecutive actions name."""

    action: int  # The first of them.
    number: int
    start: int
    size: int  # Of one block.


@final
class Layout:
    def __init__(self) -> None:
        self.fields: list[Field] = []
        self.targets: list[Targets] = []
        self.size: i64 = 0
        self.zeros = vec[u8]()  # Copying these is the quickest way to a blank one.

    def add(self, name: str, size: int, high: int, meaning: str) -> i64:
        """Add a field, and return where it starts."""
        start = self.size
        self.fields.append(Field(name, start, size, high, meaning))
        self.size += size
        self.zeros = extend(self.zeros, bytes(size))
        return start

    def include(self, prefix: str, part: "Layout") -> None:
        for field in part.fields:
            self.add(prefix + field.name, field.size, field.high, field.meaning)

    def repeat(self, prefix: str, part: "Layout", times: int, action: int | None = None) -> i64:
        """Add numbered copies of another layout, and return where the first starts.

        With an `action`, the copies describe the targets of that action and those after it.
        """
        start = self.size
        if action is not None:
            self.targets.append(Targets(action, times, start, part.size))
        for number in range(times):
            self.include(f"{prefix}{number}.", part)
        return start

    def slices(self) -> dict[str, slice]:
        return {f.name: slice(f.start, f.start + f.size) for f in self.fields}

    def highs(self) -> bytes:
        return b"".join([bytes([field.high]) * field.size for field in self.fields])


def flag(value: bool) -> u8:
    return u8(value)


def write_set(out: vec[u8], start: i64, bits: i64) -> None:
    """Set one byte for each member of a set."""
    while bits:
        out[start + lowest(bits)] = 1
        bits &= bits - 1
