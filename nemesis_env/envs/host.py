"""What the PettingZoo and Gymnasium environments share: one game, its options and its spaces."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from nemesis_env.core.chance import mix
from nemesis_env.core.errors import ActionTypeError, IllegalActionError
from nemesis_env.core.game import Game
from nemesis_env.core.layout import Layout
from nemesis_env.core.options import checked_seed, one_of
from nemesis_env.envs.archive import Record, archive
from nemesis_env.games import configure

RENDER_MODES = ["ansi", "human", "rgb_array"]
RENDER_FPS = 4


def forfeits(on_illegal: str) -> bool:
    return one_of("on_illegal", on_illegal, ("raise", "forfeit")) == "forfeit"


def box(layout: Layout) -> spaces.Box[np.uint8]:
    return spaces.Box(0, np.frombuffer(layout.highs(), np.uint8), dtype=np.uint8)


def seat_info(game: Game, seat: int) -> dict[str, Any]:
    return {"seat": seat, "action_mask": game.action_mask(seat), **game.fate(seat)._asdict()}


def jupyter_svg(game: object, seat: int) -> str | None:
    return game.view(seat)._repr_svg_() if isinstance(game, Game) else None


class Seeds:
    """A given seed, or a fresh one, and then an endless series that follows from it."""

    def __init__(self, seed: int | None) -> None:
        self._first = checked_seed(seed)
        self._taken = 0

    def take(self, restart: int | None) -> int:
        if restart is not None:
            self._first, self._taken = checked_seed(restart), 0
        self._taken += 1
        # The offset keeps clear of the positions that a game's own streams draw on.
        return self._first if self._taken == 1 else mix(self._first, (1 << 40) + self._taken)


class Host:
    def __init__(
        self,
        game: str,
        render_mode: str | None,
        on_illegal: str,
        log: bool,
        record: Record,
        options: dict[str, Any],
    ) -> None:
        if "seed" in options:
            raise ValueError("an environment takes its seed in reset(seed=...)")
        self.definition, self.dealer = configure(game, options)
        self.options = self.dealer.options
        self.render_mode = one_of("render_mode", render_mode, [None, *RENDER_MODES])
        self.forfeits = forfeits(on_illegal)
        self.log = one_of("log", log, (False, True)) or render_mode in ("ansi", "human")
        self.archive = archive(record)
        self._window: Any = None

    def deal(self, seed: int) -> Game:
        return Game(self.definition, self.options, self.dealer.deal(seed, self.log))

    def position(self, options: Mapping[str, Any] | None) -> Game | None:
        """A copy of the game that `reset(options={"game": game})` starts from, if any."""
        if not isinstance(options, Mapping | None):
            raise ValueError(f'options must be a dict such as {{"game": game}}, not {options!r}')
        game = (options or {}).get("game")
        if game is None:
            return None
        if not isinstance(game, Game):
            raise ValueError(f'options["game"] must be a Game from new_game, not {game!r}')
        theirs, ours = game.options.as_dict(), self.options.as_dict()
        for name in ("game", "players", "mode", *dict(self.options.variant)):
            if theirs[name] != ours[name]:
                raise ValueError(
                    f'options["game"] has {name}={theirs[name]!r}, '
                    f"but this environment has {name}={ours[name]!r}"
                )
        if game.is_over:
            raise ValueError('options["game"] is already over')
        position = game.clone()
        if self.log and position.table.log is None:
            position.table.log = []
        return position

    def refuse(self, game: Game, error: IllegalActionError) -> None:
        """Answer an illegal action. One of the wrong type is a fault even when others forfeit."""
        if not self.forfeits or isinstance(error, ActionTypeError) or game.is_over:
            raise error
        game.forfeit()

    def render(self, game: Game, seat: int) -> str | NDArray[np.uint8] | None:
        """What the seat knows. The drawing libraries are loaded only for a picture."""
        if self.render_mode == "ansi":
            return str(game.view(seat))
        if self.render_mode == "rgb_array":
            from nemesis_env.replay.raster import frame

            return frame(game.view(seat))
        if self.render_mode == "human":
            from nemesis_env.replay.window import Window

            self._window = self._window or Window(RENDER_FPS)
            self._window.show(game.view(seat))
        return None

    def close(self) -> None:
        if self._window is not None:
            self._window.close()
        self._window = None

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_window": None}


class NotStarted:
    """Stands in for the game until the first reset."""

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        raise RuntimeError("call reset() before using the environment")
