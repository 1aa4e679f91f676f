"""Observing a batch's games, without writing a position again while it stays as it was."""

from typing import Any, final

from librt.vecs import extend, vec
from mypy_extensions import i64, mypyc_attr, u8

from nemesis_env.core.agenda import Table
from nemesis_env.core.definition import Definition


@final
@mypyc_attr(serializable=True)
class Observer:
    """Naming targets and picking cards change only the open decision, which comes last."""

    def __init__(self, definition: Definition[Any], games: i64) -> None:
        self.definition = definition
        layout = definition.observation
        cut: i64 = layout.slices().get("decision", slice(layout.size, None)).start
        self.blank_position, self.blank_decision = layout.zeros[:cut], layout.zeros[cut:]
        # Extending an empty vec fills its capacity, with no allocation.
        self.buffers = vec[vec[u8]]([vec[u8](capacity=cut) for _ in range(games)])
        self.stale = vec[bool]([True] * games)
        self.positions = vec[vec[u8]]([vec[u8]() for _ in range(games)])

    def forget(self, index: i64) -> None:
        self.stale[index] = True

    def refresh(self, index: i64, table: Table) -> None:
        if self.stale[index]:
            self.positions[index] = position = extend(self.buffers[index], self.blank_position)
            self.definition.write_position(table, table.decider, position, 0)
            self.stale[index] = False

    def append(self, out: vec[u8], index: i64, table: Table) -> vec[u8]:
        """Add the deciding seat's observation, which must have been refreshed."""
        start = len(out)
        out = extend(extend(out, self.positions[index]), self.blank_decision)
        self.definition.write_decision(table, out, start)
        return out

    def __reduce__(self) -> tuple[Any, ...]:
        return Observer, (self.definition, len(self.positions))
