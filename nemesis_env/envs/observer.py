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
        # Extending an empty vec fills the room that it has, with no allocation.
        self.rooms = vec[vec[u8]]([vec[u8](capacity=cut) for _ in range(games)])
        self.positions = vec[vec[u8]]([vec[u8]() for _ in range(games)])

    def append(self, out: vec[u8], index: i64, table: Table, stands: bool) -> vec[u8]:
        """Add the deciding seat's observation. `stands` says that the position is as it was."""
        position = self.positions[index]
        if not (stands and len(position)):
            self.positions[index] = position = extend(self.rooms[index], self.blank_position)
            self.definition.write_position(table, table.decider, position, 0)
        start = len(out)
        out = extend(extend(out, position), self.blank_decision)
        self.definition.write_decision(table, out, start)
        return out

    def __reduce__(self) -> tuple[Any, ...]:
        return Observer, (self.definition, len(self.positions))
