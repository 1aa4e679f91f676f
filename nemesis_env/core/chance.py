"""The one door through which chance enters a game."""

from typing import Any, Final, final

from librt.strings import BytesWriter
from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr, u8, u64

from nemesis_env.core.bits import WORD, bit, count, lowest, nth

STREAMS: Final = 32
SEED_LIMIT: Final = 1 << 63

_GOLDEN: Final[u64] = 0x9E3779B97F4A7C15
_UNUSED: Final = vec[i64]([0] * STREAMS)


def mix(seed: i64, position: i64) -> i64:
    """Output `position` of the SplitMix64 sequence that starts at `seed`, cut to 63 bits."""
    z = (u64(seed) + u64(position + 1) * _GOLDEN) & WORD
    z = ((z ^ (z >> 30)) * 0xBF58476D1CE4E5B9) & WORD
    z = ((z ^ (z >> 27)) * 0x94D049BB133111EB) & WORD
    return i64((z ^ (z >> 31)) >> 1)


def scale(luck: i64, size: i64) -> i64:
    """Turn an output of `mix` into a number below `size`."""
    return ((luck >> 23) * size) >> 40


@final
@mypyc_attr(acyclic=True)
class Chance:
    """Independent random streams, one for each deck and die.

    Every random event is a draw of one member from a set. A test fixes the next draws of a
    stream by listing, in `script[stream]`, the set that each must come from.
    """

    def __init__(self, seed: i64 = 0) -> None:
        self.seed = seed
        self.draws = _UNUSED[:]
        self.script: dict[int, list[int]] | None = None

    def draw(self, stream: i64, cards: i64) -> i64:
        script = self.script
        if script is not None and script.get(stream):
            wanted: i64 = script[stream].pop(0)
            if not wanted & cards:
                raise LookupError(f"the card scripted for stream {stream} is not in its pile")
            return lowest(wanted & cards)
        position = self.draws[stream]
        self.draws[stream] = position + 1
        return nth(cards, scale(mix(self.seed, stream << 32 | position), count(cards)))

    def draw_several(self, stream: i64, cards: i64, number: i64) -> i64:
        drawn: i64 = 0
        for _nth in range(number):
            drawn |= bit(self.draw(stream, cards & ~drawn))
        return drawn

    def deal(self, stream: i64, cards: i64, row: bytes, places: i64) -> bytes:
        """The row with a different one of `cards` at each of `places`."""
        writer = BytesWriter()
        writer.write(row)
        while places:
            card = self.draw(stream, cards)
            cards &= ~bit(card)
            writer[lowest(places)] = u8(card)
            places &= places - 1
        return writer.getvalue()

    def copy(self) -> "Chance":
        twin = Chance(self.seed)
        twin.draws = self.draws[:]
        if self.script is not None:
            twin.script = {stream: draws[:] for stream, draws in self.script.items()}
        return twin

    def __getstate__(self) -> dict[str, Any]:
        return {"seed": self.seed, "draws": list(self.draws), "script": self.script}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.seed = state["seed"]
        self.draws = vec[i64](state["draws"])
        self.script = state["script"]
