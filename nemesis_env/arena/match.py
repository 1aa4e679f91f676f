"""A match's settings, and who sits where in each of its games."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from nemesis_env.arena.entrants import Bots, enter
from nemesis_env.arena.schedule import LINEUP, ROUND_ROBIN, SCHEDULES, Seating, rotations, tables
from nemesis_env.core.chance import mix
from nemesis_env.core.game import Game
from nemesis_env.core.options import checked_seed, integer, one_of
from nemesis_env.games import configure

GAMES = 1000
MAX_GAMES = 10**9
TIME_LIMIT = 10.0
MAX_TIME_LIMIT = 10**6
# Positions in the seed's sequence. BatchEnv uses 0 and up, so training never sees these deals.
DEALS, LUCK, ORDER = -2, -3, -4


class Match:
    """Each deal is played by every table of the schedule, from every rotation of the seats.

    `games` is rounded up to whole deals. `time_limit` is the seconds that one call may take.
    """

    def __init__(
        self,
        bots: Bots,
        games: int = GAMES,
        *,
        seed: int | None = 0,
        schedule: str | None = None,
        time_limit: float = TIME_LIMIT,
        game: str = "lockdown",
        **options: Any,
    ) -> None:
        self.definition, self._dealer = configure(game, options)
        self.options = self._dealer.options
        self.seed = checked_seed(seed)
        if not isinstance(time_limit, int | float) or not 0 < time_limit <= MAX_TIME_LIMIT:
            raise ValueError(
                f"the time limit must be above 0 and at most {MAX_TIME_LIMIT} seconds, "
                f"not {time_limit!r}"
            )
        self.time_limit = float(time_limit)
        entrants, players = enter(bots), self.options.players
        self.entrants = {entrant.name: entrant for entrant in entrants}
        self.bots = list(self.entrants)
        self._named = [entrant.name for entrant in entrants]
        if schedule is None:
            schedule = LINEUP if len(entrants) <= players else ROUND_ROBIN
        self.schedule = one_of("schedule", schedule, SCHEDULES)
        self.coop = self.options.mode == "coop" and players > 1
        self.tables = tables(self.schedule, self._named, players, self.coop)
        self.rotations = [seating for table in self.tables for seating in rotations(table)]
        asked = -(-integer("games", games, 1, MAX_GAMES) // len(self.rotations))
        self.deals = min(asked, MAX_GAMES // len(self.rotations))
        self.games = self.deals * len(self.rotations)

    def deal(self, number: int) -> int:
        """The deal of a game. Both count from 0."""
        return number // len(self.rotations)

    def seating(self, number: int) -> Seating:
        deal, rotation = divmod(number, len(self.rotations))
        if self.schedule != ROUND_ROBIN:
            return self.rotations[rotation]
        # Swapping the names keeps the set of tables, and varies who sits after whom.
        order = mix(mix(self.seed, ORDER), deal)
        shuffled = sorted(range(len(self.bots)), key=lambda index: mix(order, index))
        return tuple(self.bots[shuffled[self.bots.index(bot)]] for bot in self.rotations[rotation])

    def new_game(self, number: int, log: bool = False) -> Game:
        table = self._dealer.deal(mix(mix(self.seed, DEALS), self.deal(number)), log)
        return Game(self.definition, self.options, table)

    def luck(self, number: int) -> int:
        """The source of the bots' seeds. Each game has its own, unrelated to the deal."""
        deal, rotation = divmod(number, len(self.rotations))
        return mix(mix(mix(self.seed, LUCK), deal), rotation)

    def team(self, table: Iterable[str]) -> str:
        members = Counter(sorted(table, key=self.bots.index))
        return " + ".join(bot if n == 1 else f"{n} x {bot}" for bot, n in members.items())

    def game_options(self) -> dict[str, Any]:
        return {name: value for name, value in self.options.as_dict().items() if name != "reward"}

    def settings(self) -> dict[str, Any]:
        """The arguments that give this match again, unless a bot was given as an object."""
        return {
            "bots": [self._argument(name) for name in self._named],
            "games": self.games,
            "seed": self.seed,
            "schedule": self.schedule,
            "time_limit": self.time_limit,
            **self.game_options(),
        }

    def _argument(self, name: str) -> tuple[str, str]:
        source = self.entrants[name].source
        return name, source if isinstance(source, str) else "<an object given in Python>"
