"""Who sits where in which deal, and playing one game of that schedule."""

import os
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from nemesis_env.bots.loading import BotMaker, describe
from nemesis_env.bots.pilots import RandomBot
from nemesis_env.bots.protocol import Bot, ask, reset_bot
from nemesis_env.core.chance import mix
from nemesis_env.core.game import Game
from nemesis_env.core.options import checked_seed, integer
from nemesis_env.games import configure

MAX_GAMES = 10**9
# Positions in the seed's sequence. BatchEnv uses 0 and up, so training never sees these deals.
DEALS, LUCK = -2, -3


class SeatResult(NamedTuple):
    deal: int
    seat: int
    bot: str
    won: bool
    survived: bool
    forfeit: str | None  # Why, if it did.


class Match:
    """The last bot named fills the spare seats, and each deal is played from every rotation.

    `games` is rounded up to whole deals.
    """

    def __init__(
        self,
        bots: Sequence[str | os.PathLike[str]],
        games: int,
        *,
        seed: int | None = 0,
        game: str = "lockdown",
        **options: Any,
    ) -> None:
        self._definition, self._dealer = configure(game, options)
        self.options = self._dealer.options
        self.seed = checked_seed(seed)
        players = self.options.players
        if isinstance(bots, str) or not all(isinstance(bot, str | os.PathLike) for bot in bots):
            raise ValueError(f"bots must be a list of names, not {bots!r}")
        if not 1 <= len(bots) <= players:
            raise ValueError(f"name from 1 to {players} bots for this table, not {len(bots)}")
        seats = [os.fspath(bot) for bot in [*bots, *[bots[-1]] * (players - len(bots))]]
        self.bots = list(dict.fromkeys(seats))
        # A rotation that seats the bots as an earlier one did would add nothing.
        self.rotations = list(dict.fromkeys((*seats[-n:], *seats[:-n]) for n in range(players)))
        self.deals = -(-integer("games", games, 1, MAX_GAMES) // len(self.rotations))
        self.games = self.deals * len(self.rotations)

    def play(self, deal: int, rotation: int, makers: Mapping[str, BotMaker]) -> list[SeatResult]:
        """Play one game with new bots, so that none remembers the deal from another seat."""
        table = self._dealer.deal(mix(mix(self.seed, DEALS), deal), False)
        game = Game(self._definition, self.options, table)
        luck = mix(mix(mix(self.seed, LUCK), deal), rotation)
        names = self.rotations[rotation]
        bots: dict[int, Bot] = {}
        forfeits: dict[int, str] = {}

        def forfeit(seat: int, error: BaseException) -> None:
            # Random play takes over, because ending the game would cost the other seats too.
            forfeits[seat] = f"in deal {deal}, seat {seat}: {describe(error)}"
            bots[seat] = RandomBot(mix(luck, seat))

        for seat, name in enumerate(names):
            try:
                bots[seat] = makers[name]()
                reset_bot(bots[seat], seat, mix(luck, seat))
            except (Exception, SystemExit) as error:
                forfeit(seat, error)
        while not game.is_over:
            seat = game.current_player
            try:
                action = game.check(ask(bots[seat], game))
            except (Exception, SystemExit) as error:
                if seat in forfeits:
                    raise
                forfeit(seat, error)
            else:
                game.step(action)
        return [
            SeatResult(
                deal,
                seat,
                name,
                won=seat in game.winners and seat not in forfeits,
                survived=seat in game.survivors and seat not in forfeits,
                forfeit=forfeits.get(seat),
            )
            for seat, name in enumerate(names)
        ]
