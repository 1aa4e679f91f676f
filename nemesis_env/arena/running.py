"""Playing a whole match."""

import os
from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing
from functools import partial
from importlib.util import find_spec
from pathlib import Path

from nemesis_env.arena.dispatch import Plays, dispatch
from nemesis_env.arena.folder import REPLAYS, open_folder
from nemesis_env.arena.match import Match
from nemesis_env.arena.referee import Referee
from nemesis_env.arena.results import Results
from nemesis_env.arena.samples import Samples
from nemesis_env.core.options import as_integer, integer

ALL_CORES = -1
MAX_JOBS = 4096


def play_match(
    match: Match,
    jobs: int | None = None,
    advance: Callable[[int], None] = lambda games: None,
    *,
    out: str | os.PathLike[str] | None = None,
    resume: bool = False,
    ray: str | None = None,
    samples: Samples | None = None,
) -> Results:
    """Play in `jobs` worker processes: by default one here, or one for each of a cluster's CPUs.

    The results do not depend on `jobs`, on `ray` or on resuming. `advance` is told of each further
    lot of games played. Raises ValueError, before any game, for a bot that cannot be loaded.
    `samples` says which games to keep as replays: with `out`, by default a win and a loss a bot.
    """
    jobs = _checked_jobs(jobs, ray)
    if resume and out is None:
        raise ValueError("resuming needs the match's folder: give --out")
    if ray is not None and not find_spec("ray"):
        raise ValueError('Ray needs the ray extra. In the nemesis-env folder: pip install ".[ray]"')
    if ray in ("", "local"):  # Ray would start a cluster, listening on every interface.
        raise ValueError("--ray needs a running cluster's address, or auto; here, use --jobs")
    results = Results(match)
    samples = samples or Samples(Path(out or "", REPLAYS), int(out is not None))
    with ExitStack() as held:
        # Even for a cluster, the bots are loaded here first, to see what its workers must load.
        count = 1 if ray is not None else min(match.games, jobs or _cores())
        local = [held.enter_context(closing(Referee(match))) for _ in range(count)]
        loaded = local[0].load()
        results.versions, samples.explaining = loaded.versions, loaded.explaining
        for referee in local:
            referee.expected = loaded
        referees: Sequence[Plays] = local
        if ray is not None:
            from nemesis_env.arena.cluster import remote_referees

            local[0].close()
            referees = held.enter_context(remote_referees(ray, jobs, match, loaded))
        folder = None
        if out is not None:
            folder = held.enter_context(open_folder(Path(out), results, resume))
            folder.recall(loaded.batched, samples)
            advance(results.games)
        left = range(results.games, match.games)
        lots = dispatch(referees, left, loaded.batched, partial(samples.wanted, match))
        for games in held.enter_context(closing(lots)):
            for played in games if samples.wanted(match) else ():
                samples.offer(match, played)  # Before its rows, so that a resumed match has it.
            rows = [row for played in games for row in played.seats]
            if folder:
                folder.append(rows)
            results.add(rows)
            advance(len(games))
        if folder:
            folder.finish(samples)
    return results


def _checked_jobs(jobs: int | None, ray: str | None) -> int | None:
    """None stands for every core."""
    if jobs is None:
        return 1 if ray is None else None
    if as_integer(jobs) == ALL_CORES:
        return None
    try:
        return integer("jobs", jobs, 1, MAX_JOBS)
    except ValueError as error:
        raise ValueError(f"{error}; {ALL_CORES} uses every core") from None


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):  # A batch system may grant fewer than the machine has.
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
