"""What a game package provides, so that nothing above it needs to know which game it is."""

from collections.abc import Mapping
from typing import Any, Generic, NamedTuple, TypeVar

from librt.vecs import vec
from mypy_extensions import i64, u8

from nemesis_env.core.agenda import Table
from nemesis_env.core.layout import Layout
from nemesis_env.core.options import Options

S = TypeVar("S")


class Fate(NamedTuple):
    """Where a seat stands, or how its game ended. A part that does not apply is empty."""

    status: str
    way_out: str
    cause_of_death: str
    result: str

    @property
    def in_play(self) -> bool:
        return not self.way_out and not self.cause_of_death


class Role(NamedTuple):
    """What a seat plays and plays for. A part that it has not chosen yet is empty."""

    character: str
    objective: str


class Dealer:
    """Sets up games under one set of options."""

    def __init__(self, options: Options) -> None:
        self.options = options

    def deal(self, seed: i64, log: bool) -> Table:
        """A new game at its first decision."""
        raise NotImplementedError

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.options,)


class Definition(Generic[S]):
    """`version` rises when play changes; `encoding` when the observation or action table does."""

    def __init__(
        self,
        name: str,
        version: int,
        encoding: int,
        action_names: tuple[str, ...],
        observation: Layout,
        state: Layout,
    ) -> None:
        self.name = name
        self.version = version
        self.encoding = encoding
        self.action_names = action_names
        self.observation = observation
        self.state = state

    def dealer(self, options: Mapping[str, Any]) -> Dealer:
        """Check the options, raising ValueError for a bad one."""
        raise NotImplementedError

    def copy(self, g: S) -> S:
        raise NotImplementedError

    def redraw(self, g: S, seat: i64) -> None:
        """Replace all that the seat cannot know, drawing on the game's chance."""
        raise NotImplementedError

    def write_position(self, g: S, seat: i64, out: vec[u8], start: i64) -> None:
        """Write the seat's observation over zeros, up to the field `decision`."""
        raise NotImplementedError

    def write_decision(self, g: S, out: vec[u8], start: i64) -> None:
        """Complete the decider's observation, if it has that field."""

    def write_secrets(self, g: S, seat: i64, out: vec[u8], start: i64) -> None:
        """Write what the all-seeing state adds to the seat's observation."""
        raise NotImplementedError

    def observe(self, g: Any, seat: i64, out: vec[u8], start: i64) -> None:
        table: Table = g
        self.write_position(g, seat, out, start)
        if seat == table.decider:
            self.write_decision(g, out, start)

    def reveal(self, g: S, seat: i64, out: vec[u8], start: i64) -> None:
        self.observe(g, seat, out, start)
        self.write_secrets(g, seat, out, start)

    def progress(self, g: S, seat: i64) -> float:
        """The score whose changes the shaped reward pays, from the seat's knowledge alone."""
        raise NotImplementedError

    def fate(self, g: S, seat: i64) -> Fate:
        raise NotImplementedError

    def role(self, g: S, seat: i64) -> Role:
        """The truth, which other seats may not know."""
        raise NotImplementedError

    def decision(self, g: S) -> str:
        """The name of the open decision."""
        raise NotImplementedError

    def view(self, sample: Any, seat: int) -> Any:
        """Wrap a game that was determinized for the seat in the game's own View."""
        raise NotImplementedError

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickle, (type(self), self.version)


def _unpickle(cls: Any, version: int) -> Any:
    definition = cls()
    if definition.version != version:
        raise ValueError(
            f"this {definition.name} game was saved under rules version {version}, "
            f"and version {definition.version} is installed"
        )
    return definition
