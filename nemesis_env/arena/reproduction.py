"""Playing one game of a saved match again."""

import os
from contextlib import closing
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from nemesis_env.arena import folder, sheet
from nemesis_env.arena.dispatch import BATCH
from nemesis_env.arena.match import Match
from nemesis_env.arena.referee import Referee
from nemesis_env.arena.rows import Forfeit, SeatResult, Task
from nemesis_env.core.game import Game
from nemesis_env.core.options import integer


class Reproduction(NamedTuple):
    game: Game  # At its end, with its history.
    actions: list[int]
    seats: list[SeatResult]


def reproduce(out: str | os.PathLike[str], number: int, match: Match | None = None) -> Reproduction:
    """The game whose rows have that `game` number. Give `match` if its bots were objects.

    Raises ValueError if a bot has changed, or the game does not end as its rows say.
    """
    out = Path(out)
    match = match or Match(**folder.saved(out)["settings"])
    number = integer("the game", number, 0, match.games - 1)
    with closing(Referee(match)) as referee:
        folder.check_same(out, match, referee.load().versions)
        rows, _ = next(islice(sheet.read_games(out / folder.ROWS, match), number, None), ([], 0))
        if not rows:
            raise ValueError(f"{out / folder.ROWS} does not reach game {number}")
        first = number if rows[0].batch == 1 else number - number % BATCH
        games = range(first, first + rows[0].batch)
        forfeits = {
            (number, row.seat): Forfeit(row.forfeit, row.decisions, row.traceback)
            for row in rows
            if row.forfeit
        }
        played = referee.play(Task(games, len(games) > 1, forfeits, record=True))[number - first]
    if [row._replace(nanoseconds=0) for row in rows] != [
        row._replace(nanoseconds=0) for row in played.seats
    ]:
        raise ValueError(
            f"game {number} went differently this time: a bot's choices depend on more than "
            "its views and the seed given to reset"
        )
    assert played.actions is not None
    game = match.new_game(number, log=True)
    for action in played.actions:
        game.step(action)
    return Reproduction(game, played.actions, rows)
