"""The Gymnasium environment: one seat, with bots in the others."""

from typing import Any, cast

import gymnasium
import numpy as np
from numpy.typing import NDArray

from nemesis_env.bots.protocol import Bot, ask, reset_bot
from nemesis_env.core.chance import SEED_LIMIT
from nemesis_env.core.errors import IllegalActionError
from nemesis_env.core.game import Game
from nemesis_env.core.ledger import Ledger
from nemesis_env.core.options import checked_seed, integer
from nemesis_env.envs.archive import CALLER, Record
from nemesis_env.envs.host import (
    RENDER_FPS,
    RENDER_MODES,
    Host,
    NotStarted,
    box,
    jupyter_svg,
    seat_info,
)
from nemesis_env.envs.opponents import Opponent, Opponents, is_bot, line_up, maker, name_of

Observation = NDArray[np.uint8]


class SingleSeatEnv(gymnasium.Env[Observation, Any]):
    """If the seat is knocked out, its last step plays the game to the end and pays the result.

    `opponents` is one bot for all the other seats, or one for each, clockwise from the learner.
    """

    metadata = {"render_modes": RENDER_MODES, "render_fps": RENDER_FPS}  # noqa: RUF012 - Gymnasium's form

    def __init__(
        self,
        game: str = "lockdown",
        *,
        opponents: Opponents = "random",
        seat: int | None = None,
        render_mode: str | None = None,
        on_illegal: str = "raise",
        log: bool = False,
        record: Record = False,
        **options: Any,
    ) -> None:
        self._host = host = Host(game, render_mode, on_illegal, log, record, options)
        players = host.options.players
        self._fixed_seat = None if seat is None else integer("seat", seat, 0, players - 1)
        given = line_up(opponents, players - 1)
        self._opponents = _seat_opponents(given, game)
        self._names = [CALLER, *map(name_of, given)]
        self.render_mode = render_mode
        self.observation_space = box(host.definition.observation)
        self.action_space = gymnasium.spaces.Discrete(len(host.definition.action_names))
        self.observation_slices = host.definition.observation.slices()
        self.game = cast(Game, NotStarted())
        self.seat = self._fixed_seat or 0

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        position = self._host.position(options)
        seed = None if seed is None else checked_seed(seed)
        super().reset(seed=seed)
        self._start(position or self._host.deal(self._draw(SEED_LIMIT) if seed is None else seed))
        # Bots can, very rarely, finish a game before the learner's first decision.
        while self.game.is_over:
            if position is not None:
                raise ValueError(f'seat {self.seat} has no decision left in options["game"]')
            self._start(self._host.deal(self._draw(SEED_LIMIT)))
        return self._show(), seat_info(self.game, self.seat)

    def _draw(self, limit: int) -> int:
        return int(self.np_random.integers(limit))

    def _start(self, game: Game) -> None:
        self.game = game
        inside = [s for s in range(game.players) if game.fate(s).in_play]
        self.seat = (
            inside[self._draw(len(inside))] if self._fixed_seat is None else self._fixed_seat
        )
        if self._host.archive:
            places = [(seat - self.seat) % game.players for seat in range(game.players)]
            bots = [None, *self._opponents]
            game.record([self._names[n] for n in places], [bots[n] for n in places])
        self._ledger = Ledger(game, self._host.options.shaped)
        for steps, bot in enumerate(self._opponents, 1):
            reset_bot(bot, (self.seat + steps) % game.players, self._draw(SEED_LIMIT))
        self._let_opponents_play()

    def _let_opponents_play(self) -> None:
        game = self.game
        while not game.is_over and game.current_player != self.seat:
            bot = self._opponents[(game.current_player - self.seat) % game.players - 1]
            action = ask(bot, game)
            try:
                game.step(action)
            except IllegalActionError as error:
                raise RuntimeError(f"the opponent {type(bot).__name__} failed: {error}") from error

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        game = self.game
        if not game.is_over and game.current_player != self.seat:
            raise RuntimeError("an opponent failed during the last step; call reset()")
        try:
            game.step(action)
        except IllegalActionError as error:
            self._host.refuse(game, error)
        self._let_opponents_play()
        if self._host.archive and game.is_over:
            self._host.archive.keep(game)
        reward = self._ledger.collect(self.seat)
        return self._show(), reward, game.is_over, False, seat_info(self.game, self.seat)

    def _show(self) -> Observation:
        if self.render_mode == "human":  # Gymnasium draws this mode at every step.
            self.render()
        return self.game.observe(self.seat)

    def action_masks(self) -> NDArray[np.bool_]:
        return self.game.action_mask(self.seat).view(np.bool_)

    def state(self) -> NDArray[np.uint8]:
        return self.game.state(self.seat)

    def render(self) -> Any:
        return self._host.render(self.game, self.seat)

    def close(self) -> None:
        self._host.close()

    def _repr_svg_(self) -> str | None:
        return jupyter_svg(self.game, self.seat)


def _seat_opponents(opponents: list[Opponent], game: str) -> list[Bot]:
    bots: list[Bot] = []
    for opponent in opponents:
        unseated = is_bot(opponent) and not any(opponent is bot for bot in bots)
        bots.append(cast(Bot, opponent) if unseated else maker(opponent, game)())
    return bots
