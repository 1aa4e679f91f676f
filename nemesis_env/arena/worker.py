"""The process in which bots run. It plays the tasks that its referee sends."""

import faulthandler
import mmap
import os
import signal
import sys
import time
import traceback
from collections import defaultdict
from collections.abc import Iterator
from multiprocessing.connection import Connection
from typing import Any, NamedTuple

import nemesis_env
from nemesis_env.arena.entrants import made_by
from nemesis_env.arena.loop import Clock, Seat
from nemesis_env.arena.match import Match
from nemesis_env.arena.rows import Played, Task
from nemesis_env.arena.sitting import Sitting, batches

STACK_SIGNAL = signal.SIGUSR1
SEND_EVERY = 0.05  # Seconds. Games not yet sent are played again if a bot kills the process.


class Loaded(NamedTuple):
    versions: dict[str, Any]  # Of all the code and weights that decide the results.
    batched: bool
    explaining: list[str]  # The bots that have `explain`.


class Worker:
    def __init__(self, match: Match, clock: Clock) -> None:
        self.match, self.clock = match, clock
        self.makers = {name: bot.load(match.options.game) for name, bot in match.entrants.items()}
        self.shares_luck = not all(bot.built_in for bot in match.entrants.values())

    def loaded(self) -> Loaded:
        versions = {"release": nemesis_env.__version__, "rules": self.match.definition.version}
        for name, entrant in self.match.entrants.items():
            versions[f"bot {name}"] = entrant.digest(self.makers[name])
        explaining = [
            name for name, make in self.makers.items() if hasattr(made_by(make), "explain")
        ]
        return Loaded(versions, any(map(batches, self.makers.values())), explaining)

    def play(self, task: Task) -> Iterator[list[Played]]:
        """The games in order, a few at a time. Played together, it is all of them or none."""
        if task.together:
            yield self._play_together(task, task.games)
            return
        played: list[Played] = []
        sent = time.monotonic()
        for number in task.games:
            played += self._play_together(task, range(number, number + 1))
            if number == task.games[-1] or time.monotonic() - sent > SEND_EVERY:
                yield played
                played, sent = [], time.monotonic()

    def _play_together(self, task: Task, games: range) -> list[Played]:
        """Nothing, if one of several games has a forfeit: a batch cannot tell whose it was."""
        sittings = [
            Sitting(self.match, self.makers, self.clock, task, number, self.shares_luck)
            for number in games
        ]
        unfinished = sittings
        while unfinished:
            waiting = defaultdict(list)
            for sitting in unfinished:
                if seat := sitting.advance():
                    waiting[sitting.names[seat.index]].append((sitting, seat))
            for batch in waiting.values():
                self._decide(batch)
            if len(games) > 1 and any(sitting.forfeits for sitting in unfinished):
                return []
            unfinished = [sitting for batch in waiting.values() for sitting, _ in batch]
        self.clock.clear()
        return [sitting.result(len(games)) for sitting in sittings]

    def _decide(self, batch: list[tuple[Sitting, Seat]]) -> None:
        views = [sitting.game.view(seat.index) for sitting, seat in batch]
        first, asked = batch[0]
        self.clock.start(asked)
        try:
            answers = list(asked.bot.act_batch(views))
            if len(answers) != len(batch):
                raise ValueError(f"act_batch gave {len(answers)} actions for {len(batch)} views")
        except BaseException as error:
            if len(batch) > 1:  # It may not fail again on single views, so say it now.
                print(f"a batch failed, so its games are played singly: {error!r}", file=sys.stderr)
            return first.fail(asked, error)
        elapsed = self.clock.elapsed()
        if elapsed > self.clock.limit:
            return first.overrun(asked)
        for (sitting, seat), answer in zip(batch, answers, strict=True):
            sitting.answer(seat, answer, elapsed // len(batch))


def main() -> None:
    """Its arguments are open files: a connection, the clock's mark, and a place for stacks."""
    line, marks, stacks = map(int, sys.argv[1:])
    del sys.argv[1:]
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # An exception would be put down to a bot.
    os.set_inheritable(line, False)
    connection = Connection(line)
    faulthandler.enable(stacks, all_threads=False)
    faulthandler.register(STACK_SIGNAL, stacks, all_threads=False, chain=True)
    match = connection.recv()
    try:
        worker = Worker(match, Clock(memoryview(mmap.mmap(marks, 0)).cast("q"), match.time_limit))
    except ValueError as error:
        return connection.send(ValueError(str(error)))
    try:
        connection.send(worker.loaded())
        while True:
            for played in worker.play(connection.recv()):
                connection.send(played)
    except (EOFError, ConnectionError):
        return  # The referee has gone.
    except Exception:
        connection.send(RuntimeError(f"a worker failed:\n{traceback.format_exc()}"))
