"""What a game keeps so that a replay can be made of it."""

from typing import Any, final

from mypy_extensions import mypyc_attr

from nemesis_env.core.agenda import Table


@final
@mypyc_attr(serializable=True)
class Recording:
    """A position and the actions since. `names` and `bots` go by seat; a bot may be None."""

    def __init__(self, start: Table, names: list[str], bots: list[Any], actions: list[int]) -> None:
        self.start = start
        self.names = names
        self.bots = bots
        self.actions = actions

    def copy(self) -> "Recording":
        return Recording(self.start, self.names, self.bots, self.actions.copy())
