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
        self.blank = definition.observation.zeros
        fields = definition.observation.slices()
        self.position_size: i64 = fields["decision"].start if "decision" in fields else 0
        # Extending an empty vec fills the room that it has, with no allocation.
        self.rooms = vec[vec[u8]]([vec[u8](capacity=len(self.blank)) for _ in range(games)])
        self.rows = vec[vec[u8]]([vec[u8]() for _ in range(games)])

    def observe(self, index: i64, table: Table, stands: bool) -> vec[u8]:
        """The deciding seat's observation, good until the next call for this game."""
        row = self.rows[index]
        if stands and len(row):
            for place in range(self.position_size, len(row)):
                row[place] = 0
            self.definition.revise(table, row, 0)
        else:
            self.rows[index] = row = extend(self.rooms[index], self.blank)
            self.definition.observe(table, table.decider, row, 0)
        return row

    def __reduce__(self) -> tuple[Any, ...]:
        return Observer, (self.definition, len(self.rows))
