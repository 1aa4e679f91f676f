"""Sets of cards, rooms or seats as the bits of one integer, and rows of small numbers as bytes.

Both are immutable values, so copies of a game can share them. A set holds members 0 to 62.
"""

from collections.abc import Iterable
from typing import Final

from librt.strings import BytesWriter
from librt.vecs import append, vec
from mypy_extensions import i64, u8, u64

NONE: Final = -1
LOW_BYTE: Final = 0xFF  # Of an integer that holds a small number beneath some flags.
WORD: Final[u64] = 0xFFFFFFFFFFFFFFFF  # Masking by it makes interpreted integers wrap as C's do.


def bit(index: i64) -> i64:
    return 1 << index


def below(index: i64) -> i64:
    """The set of 0 to index - 1."""
    return (1 << index) - 1


def has(bits: i64, index: i64) -> bool:
    return (bits >> index) & 1 != 0


def when(condition: bool, bits: i64) -> i64:
    """The set, or the empty one: with no branch to mispredict, and nothing for mypyc to box."""
    return bits & -i64(condition)


def lowest(bits: i64) -> i64:
    """The first member of a set that is not empty."""
    return count((bits & -bits) - 1)


def highest(bits: i64) -> i64:
    """The last member of a set that is not empty."""
    bits |= bits >> 1
    bits |= bits >> 2
    bits |= bits >> 4
    bits |= bits >> 8
    bits |= bits >> 16
    return count(bits | bits >> 32) - 1


def count(bits: i64) -> i64:
    # int.bit_count() is slow in mypyc, and C compilers turn this idiom into one instruction.
    word = u64(bits)
    word -= (word >> 1) & 0x5555555555555555
    word = (word & 0x3333333333333333) + ((word >> 2) & 0x3333333333333333)
    word = (word + (word >> 4)) & 0x0F0F0F0F0F0F0F0F
    return i64((word * 0x0101010101010101 & WORD) >> 56)


def nth(bits: i64, rank: i64) -> i64:
    """The member with `rank` others before it, found with no branch to mispredict."""
    return _quarter(bits, rank, _quarter(bits, rank, _quarter(bits, rank, 0, 16), 4), 1)


def _quarter(bits: i64, rank: i64, start: i64, width: i64) -> i64:
    """Of four stretches from `start`, where the one with that member begins."""
    passed = when(count(bits & below(start + width)) <= rank, width)
    passed += when(count(bits & below(start + 2 * width)) <= rank, width)
    return start + passed + when(count(bits & below(start + 3 * width)) <= rank, width)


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
    writer.append(u8(value))
    return writer.getvalue()


def inserted(row: bytes, value: i64) -> bytes:
    """An ascending row with one more entry."""
    writer = BytesWriter()
    for entry in row:
        if entry < value:
            writer.append(entry)
    writer.append(u8(value))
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
