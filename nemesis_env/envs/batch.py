"""Many games stepped at once, with arrays in and out."""

from collections.abc import Mapping
from typing import Any, NamedTuple, cast

import numpy as np
from gymnasium import spaces
from numpy.typing import ArrayLike, NDArray

from nemesis_env.bots.built_in import built_in
from nemesis_env.bots.loading import BotMaker
from nemesis_env.bots.search import Search
from nemesis_env.core.errors import ActionTypeError, IllegalActionError
from nemesis_env.core.game import Game
from nemesis_env.core.options import integer, one_of
from nemesis_env.core.view import View
from nemesis_env.envs.archive import CALLER, Record, archive
from nemesis_env.envs.host import Seeds, box, forfeits
from nemesis_env.envs.loop import Loop, write_outcomes
from nemesis_env.envs.opponents import Opponent, maker, name_of
from nemesis_env.games import configure

MAX_ENVS = 1 << 18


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
    finished: dict[int, Game]  # By slot, for `fate` and the rest of the final position.


class BatchEnv:
    """`bots` maps seats to the bots that play them inside the loop. With `rotate`, each game
    moves them all a random number of places round the table.

    With `reuse_buffers`, each step overwrites the last one's observations and masks.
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
        self._loop = Loop(
            definition,
            dealer,
            _seat_bots(bots, self.players, game),
            one_of("rotate", rotate, (False, True)),
            forfeits(on_illegal),
        )
        self._archive = archive(record)
        if self._archive:
            named = {seat: name_of(bot) for seat, bot in (bots or {}).items()}
            self._loop.names = [named.get(seat, CALLER) for seat in range(self.players)]
        self._seeds = Seeds(seed)
        self._adviser = ""
        self._widths = (definition.observation.size, len(definition.action_names))
        self._buffers = (
            self._new_buffers() if one_of("reuse_buffers", reuse_buffers, (False, True)) else None
        )

    @property
    def decisions(self) -> int:
        """How many have been played so far, the bots' included."""
        return self._loop.decisions

    def reset(self, seed: int | None = None) -> BatchStep:
        """Deal new games. The first reset uses the constructor's seed, and later ones follow."""
        self._loop.reset(self.num_envs, self._seeds.take(seed))
        return self._result(bytes(4 * self.num_envs * self.players), {})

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
        finished: dict[int, Game] = {}
        return self._result(
            loop.step(array.astype("<i8", copy=False).tobytes(), skipped, finished), finished
        )

    def sample_actions(self) -> NDArray[np.int64]:
        """A uniformly random legal action for each game."""
        return np.frombuffer(bytearray(self._started().sample()), "<i8")

    def advice(self, bot: str) -> NDArray[np.int64]:
        """What a built-in bot would play in each game, from the deciding seat's knowledge."""
        actions = self._started().advise(built_in(bot, self.options.game), bot != self._adviser)
        self._adviser = bot
        return np.frombuffer(bytearray(actions), "<i8")

    def appraisal(self) -> NDArray[np.float64]:
        """Each deciding seat's chance of winning, by the position score of the `search` bot."""
        search = cast(Search, built_in("search", self.options.game)())
        return np.array([search.appraise(slot.ledger.game.table) for slot in self._started().slots])

    def state(self) -> NDArray[np.uint8]:
        """Each deciding seat's observation followed by the secrets, for centralised critics."""
        states = np.empty((self.num_envs, self._loop.definition.state.size), np.uint8)
        self._started().reveal(states.ravel().data)
        return states

    def view(self, index: int) -> View:
        """The deciding seat's view of one game."""
        game = self._game(index)
        return game.view(game.current_player)

    def game(self, index: int) -> Game:
        """A copy of one game, secrets included."""
        return self._game(index).clone()

    def close(self) -> None:
        """Let go of the games. A reset deals new ones."""
        self._loop.slots = []

    def _game(self, index: int) -> Game:
        return self._started().game(integer("index", index, 0, self.num_envs - 1))

    def _started(self) -> Loop:
        if not self._loop.slots:
            raise RuntimeError("call reset() before using the batch")
        return self._loop

    def _new_buffers(self) -> tuple[NDArray[np.uint8], bytearray]:
        observations = np.empty((self.num_envs, self._widths[0]), np.uint8)
        return observations, bytearray(self.num_envs * self._widths[1])

    def _result(self, rewards: bytes, finished: dict[int, Game]) -> BatchStep:
        games, by_seat = self.num_envs, (self.num_envs, self.players)
        observation, masks = self._buffers or self._new_buffers()
        action_mask: NDArray[np.int8] = np.ndarray((games, self._widths[1]), np.int8, masks)
        if self._buffers:
            action_mask.fill(0)
        players = bytearray(games)
        self._loop.observe(observation.ravel().data, masks, players)
        winners, survivors = bytearray(games * self.players), bytearray(games * self.players)
        write_outcomes(finished, winners, survivors)
        seed = np.empty(games, np.int64)
        seed.fill(-1)
        for index, game in finished.items():
            seed[index] = game.seed
            if self._archive:
                self._archive.keep(game)
        return BatchStep(
            observation,
            action_mask,
            np.frombuffer(players, np.uint8).astype(np.int64),
            np.ndarray(by_seat, "<f4", bytearray(rewards)),
            seed >= 0,
            np.ndarray(by_seat, np.bool_, winners),
            np.ndarray(by_seat, np.bool_, survivors),
            seed,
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
