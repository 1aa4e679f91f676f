"""Numbering the physical cards of a deck, so that a pile is a bit set."""

from collections.abc import Iterable

from librt.vecs import vec
from mypy_extensions import i64

from nemesis_env.core.bits import bitset


def designs(copies: Iterable[int]) -> bytes:
    """For each physical card, the index of its design."""
    return bytes([design for design, number in enumerate(copies) for _ in range(number)])


def cards_by_design(design_of: bytes) -> vec[i64]:
    """For each design, the set of its physical cards."""
    return vec[i64](
        [
            bitset([card for card, own in enumerate(design_of) if own == design])
            for design in range(max(design_of) + 1)
        ]
    )
