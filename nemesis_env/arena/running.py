"""Playing a whole match, in this process or in several."""

import multiprocessing
import signal
import sys
from collections.abc import Callable, Generator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import closing, redirect_stdout
from functools import partial

from nemesis_env.arena.match import Match, SeatResult
from nemesis_env.arena.results import Results
from nemesis_env.bots.loading import bot_maker, load_bot
from nemesis_env.core.options import integer

DEALS_PER_TASK = 25
MAX_JOBS = 1024


def play_match(
    match: Match, jobs: int = 1, advance: Callable[[int], None] = lambda games: None
) -> Results:
    """The results do not depend on `jobs`. `advance` is told of each further lot of games played.

    Raises ValueError, before any game, for a bot that cannot be loaded.
    """
    jobs = integer("jobs", jobs, 1, MAX_JOBS)
    with redirect_stdout(sys.stderr):
        for name in match.bots:
            load_bot(name)
    results = Results(match)
    with closing(_play_tasks(match, jobs)) as tasks:
        for seats in tasks:
            results.add(seats)
            advance(len(seats) // match.options.players)
    return results


def _play_tasks(match: Match, jobs: int) -> Generator[list[SeatResult], None, None]:
    starts = range(0, match.deals, DEALS_PER_TASK)
    play = partial(_play_deals, match)
    if jobs == 1:
        yield from map(play, starts)
        return
    pool = ProcessPoolExecutor(
        jobs,
        multiprocessing.get_context("spawn"),  # Forking is unsafe once torch or Rich has threads.
        initializer=signal.signal,
        initargs=(signal.SIGINT, signal.SIG_DFL),  # Ctrl-C ends a worker at once, and quietly.
    )
    try:
        yield from pool.map(play, starts)
    except BrokenProcessPool as error:
        raise ChildProcessError(
            "a worker process died; a bot may have crashed it or run out of memory"
        ) from error
    finally:
        pool.shutdown(cancel_futures=True)


def _play_deals(match: Match, start: int) -> list[SeatResult]:
    with redirect_stdout(sys.stderr):  # What a bot prints must not mix with the results.
        makers = {name: bot_maker(name) for name in match.bots}
        return [
            seat
            for deal in range(start, min(start + DEALS_PER_TASK, match.deals))
            for rotation in range(len(match.rotations))
            for seat in match.play(deal, rotation, makers)
        ]
