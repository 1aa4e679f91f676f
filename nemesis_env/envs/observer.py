"""Observing a batch's games, without writing a position again while it stays as it was."""

from typing import Any, Final, final

from librt.vecs import extend, vec
from mypy_extensions import i64, mypyc_attr, u8

from nemesis_env.core.agenda import Table
from nemesis_env.core.definition import Definition

_FORGOTTEN: Final = vec[u8]()


@final
@mypyc_attr(serializable=True)
class Observer:
    """Naming targets and picking cards change only the open decision, which comes last."""

    def __init__(self, definition: Definition[Any], games: i64) -> None:
        self.definition = definition
        self.blank = definition.observation.zeros
        fields = definition.observation.slices()
        self.position_size: i64 = fields["decision"].start if "decision" in fields else 0
        self.blank_decision = self.blank[self.position_size :]
        self.positions = vec[vec[u8]]([_FORGOTTEN for _ in range(games)])

    def forget(self, index: i64) -> None:
        self.positions[index] = _FORGOTTEN

    def append(self, out: vec[u8], index: i64, table: Table) -> vec[u8]:
        """Add the deciding seat's observation."""
        start = len(out)
        position = self.positions[index]
        if len(position):
            out = extend(extend(out, position), self.blank_decision)
            self.definition.revise(table, out, start)
        else:
            out = extend(out, self.blank)
            self.definition.observe(table, table.decider, out, start)
            self.positions[index] = out[start : start + self.position_size]
        return out

    def __reduce__(self) -> tuple[Any, ...]:
        return Observer, (self.definition, len(self.positions))
