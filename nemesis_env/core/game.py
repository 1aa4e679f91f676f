"""One game in progress: the interface beneath every environment."""

import pickle
import zlib
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Final, SupportsIndex, final

import numpy as np
from mypy_extensions import i64, mypyc_attr
from numpy.typing import NDArray

from nemesis_env.core.agenda import Table
from nemesis_env.core.bits import NONE, members
from nemesis_env.core.chance import SEED_LIMIT, Chance, mix
from nemesis_env.core.definition import Definition, Fate
from nemesis_env.core.errors import ActionTypeError, IllegalActionError
from nemesis_env.core.log import Event
from nemesis_env.core.options import Options, as_integer, integer
from nemesis_env.core.recording import Recording

if TYPE_CHECKING:
    from nemesis_env.core.view import View

COMPILED: Final = not __file__.endswith(".py")

# Without this, determinizing with the seed of the deal would deal the true secrets again.
_REDRAW: Final = 1 << 50
_VIEW_SEED: Final = 0x5EED5EED5EED5EED  # Unlike any that a caller would determinize with.

_AS_ARRAY: Final[Any] = np.frombuffer
_UINT8: Final[Any] = np.dtype(np.uint8)
_INT8: Final[Any] = np.dtype(np.int8)


@final
@mypyc_attr(serializable=True)
class Game:
    """The true game, secrets included. Bots get a `view` of it instead."""

    def __init__(self, definition: Definition[Any], options: Options, table: Table) -> None:
        self.definition = definition
        self.options = options
        self.table = table
        self.recording: Recording | None = None

    @property
    def players(self) -> int:
        return self.table.players

    @property
    def seed(self) -> int:
        return self.table.chance.seed

    @property
    def current_player(self) -> int:
        """The seat that must decide, or -1 once the game is over."""
        return self.table.decider

    @property
    def is_over(self) -> bool:
        return self.table.over

    @property
    def winners(self) -> tuple[int, ...]:
        return tuple(members(self.table.winners))

    @property
    def survivors(self) -> tuple[int, ...]:
        return tuple(members(self.table.survivors))

    @property
    def decision(self) -> str:
        """The name of the open decision; empty once the game is over."""
        return "" if self.table.over else self.definition.decision(self.table)

    def legal_actions(self) -> list[int]:
        return self.table.offers.to_list()

    def action_name(self, action: SupportsIndex) -> str:
        names = self.definition.action_names
        return names[_within("action", action, len(names))]

    def action_id(self, name: str) -> int:
        if name not in self.definition.action_names:
            raise ValueError(f"{self.definition.name} has no action named {name!r}")
        return self.definition.action_names.index(name)

    def step(self, action: SupportsIndex) -> None:
        self.play(self.check(action))

    def play(self, action: i64) -> bool:
        """Step with an action that is known to be legal. The result is that of `Table.play`."""
        recording = self.recording
        if recording is not None:
            recording.actions.append(action)
        return self.table.play(action)

    def record(self, names: Sequence[str] = (), bots: Sequence[Any] = ()) -> None:
        """Keep the actions from here on, for a replay. By seat, say who plays, if you like."""
        named = list(names) or [""] * self.players
        seated = list(bots) or [None] * self.players
        if isinstance(names, str) or {len(named), len(seated)} != {self.players}:
            raise ValueError(f"names and bots must be lists with one entry a seat: {self.players}")
        kept = self.recording
        if kept is None:
            self.recording = Recording(self.definition.copy(self.table), named, seated, [])
        else:
            self.recording = Recording(kept.start, named, seated, kept.actions)

    def check(self, action: object) -> i64:
        """The action as an id, if it is legal. Otherwise raise IllegalActionError."""
        number = action if type(action) is int else as_integer(action)
        if number is None:
            raise ActionTypeError(self.refusal(action))
        if not 0 <= number < len(self.definition.action_names) or not self.table.offers.holds(
            number
        ):
            raise IllegalActionError(self.refusal(number))
        return number

    def refusal(self, action: object) -> str:
        """Why the action cannot be played, and what can."""
        names = self.definition.action_names
        if type(action) is not int:
            what = f"{action!r} (a {type(action).__name__}, not an integer)"
        elif 0 <= action < len(names):
            what = f"{action} ({names[action]})"
        else:
            what = f"{action} (ids run from 0 to {len(names) - 1})"
        if self.table.over:
            return f"action {what} is illegal: the game is over"
        legal = ", ".join([f"{a} ({names[a]})" for a in self.legal_actions()])
        return (
            f"action {what} is illegal for seat {self.current_player} "
            f"in the decision {self.decision!r}; legal actions: {legal}"
        )

    def forfeit(self) -> None:
        """End the game at once, unwon, through the fault of the deciding seat."""
        if self.table.over:
            raise ValueError("cannot forfeit: the game is over")
        self.table.forfeiter = self.table.decider
        self.table.finish()

    def fate(self, seat: SupportsIndex) -> Fate:
        """Where the seat stands, or how its game ended and why. This is public."""
        number = self.seat_number(seat)
        fate = self.definition.fate(self.table, number)
        if self.table.forfeiter == NONE:
            return fate
        return fate._replace(result="forfeit" if number == self.table.forfeiter else "abandoned")

    def observe(self, seat: SupportsIndex) -> NDArray[np.uint8]:
        out = self.definition.observation.zeros[:]
        self.definition.observe(self.table, self.seat_number(seat), out, 0)
        observation: NDArray[np.uint8] = _AS_ARRAY(bytearray(out), _UINT8)
        return observation

    def action_mask(self, seat: SupportsIndex) -> NDArray[np.int8]:
        """1 for each action that the seat may take now: none unless it is deciding."""
        out = bytearray(len(self.definition.action_names))
        if self.seat_number(seat) == self.table.decider:
            self.table.offers.mark(out, 0)
        mask: NDArray[np.int8] = _AS_ARRAY(out, _INT8)
        return mask

    def state(self, seat: SupportsIndex | None = None) -> NDArray[np.uint8]:
        """A seat's observation (by default the decider's), then the secrets: for critics."""
        number = max(self.table.decider, 0) if seat is None else self.seat_number(seat)
        out = self.definition.state.zeros[:]
        self.definition.reveal(self.table, number, out, 0)
        state: NDArray[np.uint8] = _AS_ARRAY(bytearray(out), _UINT8)
        return state

    def view(self, seat: SupportsIndex) -> "View":
        # Built on a determinized copy, so a bot that digs into it finds no secret.
        number = self.seat_number(seat)
        view: View = self.definition.view(self.determinize(_VIEW_SEED, number), number)
        return view

    def history(self, seat: SupportsIndex | None) -> list[Event]:
        """The events that the seat saw; with None, every event."""
        log = self.table.log
        if log is None:
            raise ValueError("this game keeps no history; make it with log=True")
        if seat is None:
            return log.copy()
        number = self.seat_number(seat)
        return [event.told_to(number) for event in log if event.seen_by(number)]

    def clone(self) -> "Game":
        twin = Game(self.definition, self.options, self.definition.copy(self.table))
        if self.recording is not None:
            twin.recording = self.recording.copy()
        return twin

    def determinize(self, seed: SupportsIndex, seat: SupportsIndex | None = None) -> "Game":
        """A copy with all that the seat (by default the deciding one) cannot know redrawn."""
        if seat is None and self.table.over:
            raise ValueError("the game is over and no seat is deciding, so name the seat")
        number = self.table.decider if seat is None else self.seat_number(seat)
        table: Table = self.definition.copy(self.table)
        table.chance = Chance(mix(_within("seed", seed, SEED_LIMIT), _REDRAW))
        if table.log is not None:
            table.log = self.history(number)
        self.definition.redraw(table, number)
        return Game(self.definition, self.options.public, table)

    def seat_number(self, seat: object) -> i64:
        return _within("seat", seat, self.table.players)

    def __copy__(self) -> "Game":
        return self.clone()

    def __deepcopy__(self, memo: object) -> "Game":
        return self.clone()

    def __reduce__(self) -> tuple[Any, ...]:
        # Pickle has no checksum, so a changed bit could otherwise give another game.
        kept = self.recording
        past = None if kept is None else (kept.start, kept.names, kept.actions)
        packed = pickle.dumps((self.definition, self.options, self.table, past))
        # The bots are the caller's own objects, and so are left to the caller's pickler.
        return _unpickle, (packed, zlib.crc32(packed), None if kept is None else kept.bots)

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, Game)
            and self.options == other.options
            and snapshot(self.table) == snapshot(other.table)
        )

    def __repr__(self) -> str:
        moment = "over" if self.is_over else f"seat {self.current_player} to {self.decision}"
        return f"<Game {self.definition.name}, {self.players} players, {moment}>"

    def _repr_svg_(self) -> str:
        """The board with every secret shown, for Jupyter."""
        from nemesis_env.replay import board_svg  # Imported late: the engine draws nothing.

        svg: str = board_svg(self)
        return svg


def _unpickle(packed: bytes, checksum: int, bots: Any) -> Game:
    if zlib.crc32(packed) != checksum:
        raise ValueError("this pickled game is damaged: it does not match its checksum")
    definition, options, table, past = pickle.loads(packed)
    game = Game(definition, options, table)
    if past is not None:
        game.recording = Recording(past[0], past[1], bots, past[2])
    return game


def _within(name: str, value: object, limit: int) -> i64:
    if type(value) is int and 0 <= value < limit:  # The usual case, without a call into Python.
        return value
    return integer(name, value, 0, limit - 1)


def snapshot(value: Any) -> Any:
    """A part of a game's state as nested built-in values, for comparing."""
    if value is None or isinstance(value, (int, str, bytes, tuple)):
        return value
    if isinstance(value, list):
        return [snapshot(entry) for entry in value]
    if isinstance(value, dict):
        return {key: snapshot(entry) for key, entry in value.items()}
    return {"class": type(value).__name__, **snapshot(value.__getstate__())}
