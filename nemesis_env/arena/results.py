"""Adding up a match as its games come in."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import combinations
from typing import Any, NamedTuple

import numpy as np

from nemesis_env.arena.match import Match
from nemesis_env.arena.rows import SeatResult
from nemesis_env.arena.statistics import Interval, Sums, rate_interval
from nemesis_env.arena.tally import SURVIVALS, WINS, Deals, Ladder, Tally

FORMAT = 1
BREAKDOWNS = ("result", "cause_of_death", "way_out", "character", "objective", "seat")
ROWS_AT_ONCE = 2000


class Standing(NamedTuple):
    """Of a bot, a team, or some of a bot's seats."""

    name: str
    games: int  # The seats that it played.
    wins: int
    win_rate: float
    win_rate_ci: Interval
    survivals: int
    survival_rate: float
    survival_rate_ci: Interval


class Difference(NamedTuple):
    """`a` less `b`, on the same deals."""

    a: str
    b: str
    win_rate: float
    win_rate_ci: Interval
    survival_rate: float
    survival_rate_ci: Interval
    win_ratio: float | None
    win_ratio_ci: tuple[float, float | None]


class Results:
    """Figures can be read once every game has been added."""

    def __init__(self, match: Match) -> None:
        self.match = match
        self.versions: dict[str, Any] = {}
        self.games = 0
        self.forfeits: defaultdict[str, Counter[str]] = defaultdict(Counter)  # By bot and kind.
        self.first_forfeits: dict[str, str] = {}
        self.decisions: Counter[str] = Counter()
        self.nanoseconds: Counter[str] = Counter()
        self._bots = Ladder(match.bots)
        self._teams = Ladder([match.team(table) for table in match.tables if match.coop])
        self._parts = {name: Tally[tuple[str, Any]]() for name in BREAKDOWNS}
        self._games = Tally[None]()
        self._rows: list[SeatResult] = []

    def add(self, rows: Sequence[SeatResult]) -> None:
        """Whole games, in order."""
        for row in rows:
            self.decisions[row.bot] += row.decisions
            self.nanoseconds[row.bot] += row.nanoseconds
            if row.forfeit:
                self.forfeits[row.bot][row.forfeit] += 1
                place = f"in game {row.game}, seat {row.seat}:\n"
                self.first_forfeits.setdefault(row.bot, place + row.traceback)
        players = self.match.options.players
        self.games += len(rows) // players
        self._rows += rows
        if len(self._rows) >= ROWS_AT_ONCE or self.games == self.match.games:
            whole = len(self._rows) - len(self._rows) % (players * len(self.match.rotations))
            if whole:
                self._tally(self._rows[:whole])
                del self._rows[:whole]

    def _tally(self, rows: list[SeatResult]) -> None:
        column = dict(zip(SeatResult._fields, zip(*rows, strict=True), strict=True))
        deals, bots = Deals(column["deal"], column["won"], column["survived"]), column["bot"]
        self._bots.add(deals, bots)
        for name, tally in self._parts.items():
            tally.add(deals, zip(bots, column[name], strict=True))
        players = self.match.options.players
        won, survived = (
            np.any(hits.reshape(-1, players), 1).tolist() for hits in (deals.won, deals.survived)
        )
        self._games.add(Deals(column["deal"][::players], won, survived), [None] * len(won))
        if self.match.coop:
            teams = [self.match.team(bots[i : i + players]) for i in range(0, len(bots), players)]
            self._teams.add(deals, [team for team in teams for _ in range(players)])

    def standings(self) -> list[Standing]:
        """One for each distinct bot, in the order they were named."""
        return [_standing(self._bots, bot, bot) for bot in self.match.bots]

    def differences(self) -> list[Difference]:
        """For each pair of bots."""
        return [_difference(self._bots, a, b) for a, b in combinations(self.match.bots, 2)]

    def teams(self) -> list[Standing]:
        """One for each table of a co-op match."""
        return [_standing(self._teams, team, team) for team in self._teams.groups]

    def team_differences(self) -> list[Difference]:
        """Each team against the last."""
        teams = list(self._teams.groups)
        return [_difference(self._teams, team, teams[-1]) for team in teams[:-1]]

    def ratings(self) -> dict[str, float]:
        """Of the bots or, in co-op, of the teams."""
        return (self._teams if self.match.coop else self._bots).ratings()

    def breakdown(self, bot: str, by: str) -> list[Standing]:
        """The bot's seats, split by one of BREAKDOWNS. Those it does not apply to are "none"."""
        tally = self._parts[by]
        groups = sorted(group for group in tally.groups if group[0] == bot)
        return [_standing(tally, group, str(group[1]) or "none") for group in groups]

    def as_dict(self) -> dict[str, Any]:
        """Everything but `timing` follows from the settings alone."""
        match, ratings = self.match, self.ratings()
        decided = self._games.sums(None, WINS)
        return {
            "format": FORMAT,
            "options": match.game_options(),
            "seed": match.seed,
            "schedule": match.schedule,
            "time_limit": match.time_limit,
            "versions": self.versions,
            "games": match.games,
            "deals": match.deals,
            **_rate("winner", decided),
            "decisions_per_game": self.decisions.total() / match.games,
            "bots": [
                self._entry(bot, None if match.coop else ratings[bot.name])
                for bot in self.standings()
            ],
            "differences": [difference._asdict() for difference in self.differences()],
            "teams": [{**team._asdict(), "rating": ratings[team.name]} for team in self.teams()],
            "team_differences": [difference._asdict() for difference in self.team_differences()],
            "timing": {
                bot: {"seconds_per_decision": self.nanoseconds[bot] / 1e9 / (asked or 1)}
                for bot in match.bots
                for asked in [self.decisions[bot]]
            },
        }

    def _entry(self, bot: Standing, rating: float | None) -> dict[str, Any]:
        return {
            **bot._asdict(),
            "rating": rating,
            "decisions_per_game": self.decisions[bot.name] / bot.games,
            "forfeits": self.forfeits[bot.name].total(),
            "forfeits_by_kind": dict(sorted(self.forfeits[bot.name].items())),
            "first_forfeit": self.first_forfeits.get(bot.name),
            "breakdowns": {
                by: [
                    {**part._asdict(), "share": part.games / bot.games}
                    for part in self.breakdown(bot.name, by)
                ]
                for by in BREAKDOWNS
            },
        }


def _rate(name: str, sums: Sums) -> dict[str, Any]:
    return {f"{name}_rate": sums.rate, f"{name}_rate_ci": rate_interval(sums)}


def _standing(tally: Tally[Any], group: Any, name: str) -> Standing:
    wins, survivals = tally.sums(group, WINS), tally.sums(group, SURVIVALS)
    rates = _rate("win", wins) | _rate("survival", survivals)
    return Standing(name, wins.seats, wins=wins.hits, survivals=survivals.hits, **rates)


def _difference(ladder: Ladder, a: str, b: str) -> Difference:
    wins, survivals = ladder.pair(a, b, WINS), ladder.pair(a, b, SURVIVALS)
    return Difference(
        a,
        b,
        wins.a - wins.b,
        wins.difference_interval(),
        survivals.a - survivals.b,
        survivals.difference_interval(),
        wins.a / wins.b if wins.b else None,
        wins.ratio_interval(),
    )
