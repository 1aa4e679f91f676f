"""One game between new bots, from seating them to its rows."""

import random
import sys
import traceback
from collections.abc import Mapping
from typing import SupportsIndex

import numpy as np

from nemesis_env.arena.entrants import made_by
from nemesis_env.arena.loop import Clock, Seat, advance
from nemesis_env.arena.match import Match
from nemesis_env.arena.rows import ERROR, ILLEGAL, TIMEOUT, Forfeit, Played, SeatResult, Task
from nemesis_env.bots.loading import BotMaker
from nemesis_env.bots.pilots import RandomBot
from nemesis_env.bots.protocol import reset_bot
from nemesis_env.core.chance import mix
from nemesis_env.core.errors import IllegalActionError

MAX_TRACEBACK = 10_000


def batches(maker: BotMaker) -> bool:
    return hasattr(made_by(maker), "act_batch")


def overran(limit: float) -> str:
    return f"the bot took longer than the time limit of {limit:g} s"


class Sitting:
    """`shares_luck` says that a bot may draw on the global random generators."""

    def __init__(
        self,
        match: Match,
        makers: Mapping[str, BotMaker],
        clock: Clock,
        task: Task,
        number: int,
        shares_luck: bool,
    ) -> None:
        self.match, self.clock, self.task, self.number = match, clock, task, number
        self.shares_luck = shares_luck
        self.game = match.new_game(number)
        self.names = match.seating(number)
        self.luck = match.luck(number)
        self.seats = [Seat(number, index) for index in range(len(self.names))]
        self.forfeits: dict[int, Forfeit] = {}
        self.actions: list[int] | None = [] if task.record else None
        self._seed_globals()
        for seat, name in zip(self.seats, self.names, strict=True):
            self._take(seat, makers[name])

    def _take(self, seat: Seat, maker: BotMaker) -> None:
        known = self.task.forfeits.get((self.number, seat.index))
        if known:
            seat.stops_at = known.decision
            if known.decision == 0:
                return self._forfeit(seat, known)
        self.clock.start(seat)
        try:
            seat.take(maker())
            seat.waits = batches(maker)
            reset_bot(seat.bot, seat.index, mix(self.luck, seat.index))
        except BaseException as error:
            return self.fail(seat, error)
        if self.clock.elapsed() > self.clock.limit:
            self.overrun(seat)
        self.clock.running = False

    def advance(self) -> Seat | None:
        """Play to the end, or return the seat whose bot is to decide in a batch."""
        while True:
            self.clock.running = False
            try:
                seat = advance(self.game, self.seats, self.clock, self.actions)
            except BaseException as error:
                if not self.clock.running:
                    error.add_note(f"The engine failed in game {self.number}.")
                    raise
                self.fail(self.seats[self.game.current_player], error)
                continue
            if seat is None:
                return None
            if seat.decisions == seat.stops_at:
                self._forfeit(seat, self.task.forfeits[self.number, seat.index])
            elif seat.waits:
                return seat
            else:
                self.overrun(seat)

    def answer(self, seat: Seat, answer: SupportsIndex, nanoseconds: int) -> None:
        """Play what a batch chose for the waiting seat."""
        try:
            action = self.game.check(answer)
        except BaseException as error:
            return self.fail(seat, error)
        seat.nanoseconds += nanoseconds
        if self.actions is not None:
            self.actions.append(action)
        self.game.step(action)

    def fail(self, seat: Seat, error: BaseException) -> None:
        report = traceback.TracebackException.from_exception(error)
        # The arena's own frames tell the bot's author nothing.
        while report.stack and "nemesis_env/arena/" in report.stack[0].filename:
            del report.stack[0]
        text = "".join(report.format()).rstrip()[-MAX_TRACEBACK:]
        # A bot's own search can raise this too, on its copy of the game.
        answered = all("nemesis_env/core/" in frame.filename for frame in report.stack)
        kind = ILLEGAL if answered and isinstance(error, IllegalActionError) else ERROR
        self._forfeit(seat, Forfeit(kind, seat.decisions, text))

    def overrun(self, seat: Seat) -> None:
        self._forfeit(seat, Forfeit(TIMEOUT, seat.decisions, overran(self.match.time_limit)))

    def _forfeit(self, seat: Seat, forfeit: Forfeit) -> None:
        # Random play takes over, because ending the game would cost the other seats too.
        self.forfeits[seat.index] = forfeit
        seat.stand_in = RandomBot(mix(self.luck, seat.index))
        self._seed_globals()  # A replay skips the failed call, and so whatever that drew.

    def _seed_globals(self) -> None:
        if self.shares_luck:
            seed = int(mix(self.luck, -2 - len(self.forfeits))) % 2**32
            random.seed(seed)
            np.random.seed(seed)
            if "torch" in sys.modules:
                sys.modules["torch"].manual_seed(seed)

    def result(self, batch: int) -> Played:
        return Played([self._row(seat, batch) for seat in self.seats], self.actions)

    def _row(self, seat: Seat, batch: int) -> SeatResult:
        game, index = self.game, seat.index
        fate, role = game.fate(index), game.definition.role(game.table, index)
        row = SeatResult(
            self.number,
            self.match.deal(self.number),
            game.seed,
            index,
            self.names[index],
            index in game.winners,
            index in game.survivors,
            fate.result,
            role.character,
            role.objective,
            fate.way_out,
            fate.cause_of_death,
            seat.decisions,
            seat.nanoseconds,
            batch,
            forfeit="",
            traceback="",
        )
        # A known forfeit stands even if an unseeded bot's game took another course this time.
        forfeit = self.forfeits.get(index) or self.task.forfeits.get((self.number, index))
        if forfeit is None:
            return row
        return row._replace(
            won=False,
            survived=False,
            result="forfeit",
            way_out="",
            cause_of_death="",
            decisions=forfeit.decision,
            forfeit=forfeit.kind,
            traceback=forfeit.traceback,
        )
