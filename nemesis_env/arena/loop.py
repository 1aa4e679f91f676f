"""The compiled loop that asks bots for their decisions, timing each one."""

from time import perf_counter_ns
from typing import Any, Final, final

from mypy_extensions import i64

from nemesis_env.bots.pilots import Pilot
from nemesis_env.core.game import Game

_SEAT_BITS: Final = 3
_DECISION_BITS: Final = 28
NO_CALL: Final = -1


def read_mark(mark: int) -> tuple[int, int, int]:
    """The game, seat and decision of the call that a mark stands for."""
    call, seat = divmod(mark, 1 << _SEAT_BITS)
    number, decision = divmod(call, 1 << _DECISION_BITS)
    return number, seat, decision


@final
class Seat:
    def __init__(self, game: i64, index: i64) -> None:
        self.index = index
        self.first_mark: i64 = game << (_DECISION_BITS + _SEAT_BITS) | index
        self.bot: Any = None
        self.pilot: Pilot | None = None
        self.stand_in: Pilot | None = None  # Plays once the seat is forfeited.
        self.waits = False  # For a batch.
        self.stops_at: i64 = -1  # The decision at which it is known to forfeit.
        self.decisions: i64 = 0
        self.nanoseconds: i64 = 0

    def take(self, bot: Any) -> None:
        self.bot = bot
        if isinstance(bot, Pilot):
            self.pilot = bot


@final
class Clock:
    """Times calls into bots, and shows the latest in memory that another process watches."""

    def __init__(self, marks: Any, limit: float) -> None:
        self.marks = marks
        self.limit: i64 = int(limit * 1e9)
        self.started: i64 = 0
        self.running = False  # So an exception can be put down to the bot, or to the engine.

    def start(self, seat: Seat) -> None:
        self.marks[0] = seat.first_mark | seat.decisions << _SEAT_BITS
        self.running = True
        self.started = perf_counter_ns()

    def elapsed(self) -> i64:
        now: i64 = perf_counter_ns()
        return now - self.started

    def clear(self) -> None:
        self.marks[0] = NO_CALL
        self.running = False


def advance(game: Game, seats: list[Seat], clock: Clock, actions: list[int] | None) -> Seat | None:
    """Play to the end, or return the seat that is to wait, is to stop, or overran its time."""
    table = game.table
    while not table.over:
        seat = seats[table.decider]
        stand_in = seat.stand_in
        if stand_in is not None:
            action = stand_in.pick(table)
        else:
            seat.decisions += 1
            if seat.waits or seat.decisions == seat.stops_at:
                return seat
            pilot = seat.pilot
            if pilot is None:
                view = game.view(table.decider)
                clock.start(seat)
                action = game.check(seat.bot.act(view))
            else:
                clock.start(seat)
                action = pilot.pick(table)
                if not table.offers.holds(action):
                    game.check(action)
            elapsed = clock.elapsed()
            clock.running = False
            if elapsed > clock.limit:
                return seat
            seat.nanoseconds += elapsed
        if actions is not None:
            actions.append(action)
        table.play(action)
    return None
