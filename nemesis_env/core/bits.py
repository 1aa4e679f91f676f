"""Sets of cards, rooms or seats as the bits of one integer, and rows of small numbers as bytes.

Both are immutable values, so copies of a game can share them. A set holds members 0 to 62.
"""

from collections.abc import Iterable
from typing import Final

from librt.strings import BytesWriter
from librt.vecs import append, vec
from mypy_extensions import i64, u8, u64

NONE: Final = -1
WORD: Final[u64] = 0xFFFFFFFFFFFFFFFF  # Masking by it makes interpreted integers wrap as C's do.
# Shifted left by 0 to 63 places, this number shows a different value in its top six bits each time.
_DE_BRUIJN: Final[u64] = 0x03F79D71B4CB0A89
_SHIFTS: Final = [(int(_DE_BRUIJN) << shift >> 58) % 64 for shift in range(64)]
_POSITION: Final = vec[i64]([_SHIFTS.index(top) for top in range(64)])


def bit(index: i64) -> i64:
    return 1 << index


def below(index: i64) -> i64:
    """The set of 0 to index - 1."""
    return (1 << index) - 1


def has(bits: i64, index: i64) -> bool:
    return (bits >> index) & 1 != 0


def lowest(bits: i64) -> i64:
    """The first member of a set that is not empty."""
    return _POSITION[i64((u64(bits & -bits) * _DE_BRUIJN & WORD) >> 58)]


def highest(bits: i64) -> i64:
    """The last member of a set that is not empty."""
    while bits & (bits - 1):
        bits &= bits - 1
    return lowest(bits)


def count(bits: i64) -> i64:
    # Parallel sums, because int.bit_count() is not a native operation in mypyc.
    bits -= (bits >> 1) & 0x5555555555555555
    bits = (bits & 0x3333333333333333) + ((bits >> 2) & 0x3333333333333333)
    bits = (bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0F
    bits += bits >> 8
    bits += bits >> 16
    return (bits + (bits >> 32)) & 0x7F


def nth(bits: i64, rank: i64) -> i64:
    while rank:
        bits &= bits - 1
        rank -= 1
    return lowest(bits)


def members(bits: i64) -> vec[i64]:
    found = vec[i64](capacity=count(bits))
    while bits:
        found = append(found, lowest(bits))
        bits &= bits - 1
    return found


def bitset(indices: Iterable[int]) -> i64:
    bits: i64 = 0
    for index in indices:
        bits |= bit(index)
    return bits


def put(row: bytes, index: i64, value: i64) -> bytes:
    """The row with one entry replaced."""
    writer = BytesWriter()
    writer.write(row)
    writer[index] = u8(value)
    return writer.getvalue()


def appended(row: bytes, value: i64) -> bytes:
    writer = BytesWriter()
    writer.write(row)
    writer.append(value)
    return writer.getvalue()


def inserted(row: bytes, value: i64) -> bytes:
    """An ascending row with one more entry."""
    writer = BytesWriter()
    for entry in row:
        if entry < value:
            writer.append(entry)
    writer.append(value)
    for entry in row:
        if entry > value:
            writer.append(entry)
    return writer.getvalue()


def without(row: bytes, value: i64) -> bytes:
    writer = BytesWriter()
    for entry in row:
        if entry != value:
            writer.append(entry)
    return writer.getvalue()
