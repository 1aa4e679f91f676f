"""Many games stepped at once, with arrays in and out."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, NamedTuple

import numpy as np
from gymnasium import spaces
from numpy.typing import ArrayLike, NDArray

from nemesis_env.bots.built_in import built_in
from nemesis_env.bots.loading import BotMaker
from nemesis_env.core.errors import ActionTypeError, IllegalActionError
from nemesis_env.core.game import Game
from nemesis_env.core.options import integer, one_of
from nemesis_env.core.view import View
from nemesis_env.envs.archive import CALLER, Record, archive
from nemesis_env.envs.host import Seeds, box, forfeits
from nemesis_env.envs.loop import Loop, Rows
from nemesis_env.envs.opponents import Opponent, maker, name_of
from nemesis_env.envs.team import Team
from nemesis_env.games import configure

MAX_ENVS = 1 << 18
MAX_WORKERS = 256
_INT64, _FLOAT32 = np.dtype("<i8"), np.dtype("<f4")


class BatchStep(NamedTuple):
    """The first three fields are about each slot's next decision, and the rest about the step
    just played. A finished game restarts at once, so then they are about different games."""

    observation: NDArray[np.uint8]  # (games, observation size)
    action_mask: NDArray[np.int8]  # (games, actions)
    player: NDArray[np.int64]  # (games,)
    rewards: NDArray[np.float32]  # (games, seats)
    done: NDArray[np.bool_]  # (games,)
    winners: NDArray[np.bool_]  # (games, seats)
    survivors: NDArray[np.bool_]  # (games, seats)
    seed: NDArray[np.int64]  # (games,): the finished deal's, or -1
    finished: Mapping[int, Game]  # By slot, for `fate` and the rest of the final position.


class BatchEnv:
    """`bots` maps seats to the bots that play them inside the loop. With `rotate`, each game
    moves them all a random number of places round the table.

    `workers` is how many processes share the games, this one included. With `reuse_buffers`, each
    step overwrites the last one's observations.
    """

    def __init__(
        self,
        game: str = "lockdown",
        num_envs: int = 256,
        *,
        seed: int | None = None,
        bots: Mapping[int, Opponent] | None = None,
        rotate: bool = False,
        on_illegal: str = "raise",
        workers: int = 1,
        reuse_buffers: bool = False,
        record: Record = False,
        **options: Any,
    ) -> None:
        definition, dealer = configure(game, options)
        self.options = dealer.options
        self.num_envs = integer("num_envs", num_envs, 1, MAX_ENVS)
        self.players = self.options.players
        self.observation_space = box(definition.observation)
        self.action_space = spaces.Discrete(len(definition.action_names))
        self.state_space = box(definition.state)
        self.observation_slices = definition.observation.slices()
        makers = _seat_bots(bots, self.players, game)
        self._archive = archive(record)
        named = {seat: name_of(bot) for seat, bot in (bots or {}).items()}
        names = [named.get(seat, CALLER) for seat in range(self.players)] if self._archive else []
        rotates = one_of("rotate", rotate, (False, True))
        loop = partial(Loop, definition, dealer, makers, names, rotates, forfeits(on_illegal))
        workers = integer("workers", workers, 1, min(self.num_envs, MAX_WORKERS))
        self._loop = loop(0, self.num_envs) if workers == 1 else Team(loop, self.num_envs, workers)
        self._seeds = Seeds(seed)
        self._adviser = ""
        self._shape = (self.num_envs, definition.observation.size)
        reuses = one_of("reuse_buffers", reuse_buffers, (False, True))
        self._reused = np.empty(self._shape, np.uint8) if reuses else None

    @property
    def decisions(self) -> int:
        """How many have been played so far, the bots' included."""
        return self._loop.decisions

    def reset(self, seed: int | None = None) -> BatchStep:
        """Deal new games. The first reset uses the constructor's seed, and later ones follow."""
        return self._play(self._loop.reset, self._seeds.take(seed))

    def step(self, actions: ArrayLike, skip: ArrayLike | None = None) -> BatchStep:
        """Play one action in every game not flagged in `skip`. If any is refused, none is."""
        loop = self._started()
        array = np.asarray(actions)
        if array.shape != (self.num_envs,):
            raise IllegalActionError(
                f"actions must have shape ({self.num_envs},), not {array.shape}"
            )
        if array.dtype.kind not in "iu":
            raise ActionTypeError(f"actions must be integers, not {array.dtype}")
        skipped = bytes(self.num_envs) if skip is None else np.asarray(skip, np.bool_).tobytes()
        if len(skipped) != self.num_envs:
            raise ValueError(f"skip must have {self.num_envs} flags, not {len(skipped)}")
        return self._play(loop.step, array.astype(_INT64, copy=False).tobytes(), skipped)

    def sample_actions(self) -> NDArray[np.int64]:
        """A uniformly random legal action for each game."""
        return np.frombuffer(self._started().sample_actions(), _INT64)

    def advice(self, bot: str) -> NDArray[np.int64]:
        """What a built-in bot would play in each game, from the deciding seat's knowledge."""
        make = built_in(bot, self.options.game)
        actions = self._started().each("advise", make, bot != self._adviser)
        self._adviser = bot
        return np.frombuffer(actions, _INT64)

    def appraisal(self) -> NDArray[np.float64]:
        """Each deciding seat's chance of winning, by the position score of the `search` bot."""
        make = built_in("search", self.options.game)
        return np.frombuffer(self._started().each("appraise", make), "<f8")

    def state(self) -> NDArray[np.uint8]:
        """Each deciding seat's observation followed by the secrets, for centralised critics."""
        return np.frombuffer(self._started().each("reveal"), np.uint8).reshape(self.num_envs, -1)

    def view(self, index: int) -> View:
        """The deciding seat's view of one game."""
        game = self._game(index)
        return game.view(game.current_player)

    def game(self, index: int) -> Game:
        """A copy of one game, secrets included."""
        return self._game(index).clone()

    def close(self) -> None:
        """Let go of the games, and end the workers. A reset starts anew."""
        self._loop.close()

    def _game(self, index: int) -> Game:
        return self._started().game(integer("index", index, 0, self.num_envs - 1))

    def _started(self) -> Loop | Team:
        if not self._loop.started:
            raise RuntimeError("call reset() before using the batch")
        return self._loop

    def _play(self, play: Callable[..., Rows], *arguments: object) -> BatchStep:
        observation = np.empty(self._shape, np.uint8) if self._reused is None else self._reused
        masks, players, rewards, done, winners, survivors, seeds, finished = play(
            *arguments, observation.ravel().data
        )
        if self._archive:
            for game in finished.values():
                self._archive.keep(game)
        games, by_seat = self.num_envs, (self.num_envs, self.players)
        return BatchStep(
            observation,
            np.ndarray((games, len(masks) // games), np.int8, masks),
            np.ndarray(games, _INT64, players),
            np.ndarray(by_seat, _FLOAT32, rewards),
            np.ndarray(games, np.bool_, done),
            np.ndarray(by_seat, np.bool_, winners),
            np.ndarray(by_seat, np.bool_, survivors),
            np.ndarray(games, _INT64, seeds),
            finished,
        )


def _seat_bots(bots: object, players: int, game: str) -> list[BotMaker | None]:
    if not isinstance(bots, Mapping | None):
        raise ValueError(f'bots must map seats to names, as in {{1: "random"}}, not {bots!r}')
    makers: list[BotMaker | None] = [None] * players
    for seat, bot in (bots or {}).items():
        makers[integer("a seat in bots", seat, 0, players - 1)] = maker(bot, game)
    if None not in makers:
        raise ValueError("bots must leave at least one seat for the caller")
    return makers
