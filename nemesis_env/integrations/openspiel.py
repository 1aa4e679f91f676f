"""OpenSpiel: importing this registers each game, as in `pyspiel.load_game("nemesis_lockdown")`."""

import hashlib
import math
from collections.abc import Callable
from typing import Any

import numpy as np

from nemesis_env.core.chance import SEED_LIMIT
from nemesis_env.core.game import Game
from nemesis_env.core.options import MAX_PLAYERS
from nemesis_env.envs.turns import Turns
from nemesis_env.games import GAMES, configure
from nemesis_env.integrations import needs

with needs("openspiel"):
    import pyspiel

# A game opens with chance nodes that spell its seed, and all later luck follows from that.
DIGITS, BASE = 9, 128
OUTCOMES = [(digit, 1 / BASE) for digit in range(BASE)]
MAX_GAME_LENGTH = 100_000  # OpenSpiel wants a figure. Games are hundreds of times shorter.
BY_SEAT = {"characters", "objectives"}


def _game_type(name: str) -> Any:
    defaults = configure(name, {})[1].options.as_dict()
    del defaults["game"]
    kinds = pyspiel.GameType
    return kinds(
        short_name=f"nemesis_{name}",
        long_name=f"Nemesis: {name.title()}",
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC,
        information=kinds.Information.IMPERFECT_INFORMATION,
        utility=kinds.Utility.GENERAL_SUM,
        reward_model=kinds.RewardModel.REWARDS,
        max_num_players=MAX_PLAYERS,
        min_num_players=1,
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification={key: "" if x is None else x for key, x in defaults.items()},
    )


class NemesisGame(pyspiel.Game):  # type: ignore[misc]
    name: str

    def __init__(self, parameters: dict[str, Any]) -> None:
        # OpenSpiel has no None, so "" stands for it. A comma would end a list's parameter.
        options = {key: value for key, value in parameters.items() if value != ""}
        for key in options.keys() & BY_SEAT:
            options[key] = [None if id_ == "any" else id_ for id_ in options[key].split()]
        self.definition, self.dealer = configure(self.name, options)
        shaped = self.dealer.options.shaped
        info = pyspiel.GameInfo(
            num_distinct_actions=len(self.definition.action_names),
            max_chance_outcomes=BASE,
            num_players=self.dealer.options.players,
            min_utility=-math.inf if shaped else 0.0,
            max_utility=math.inf if shaped else 1.0,
            max_game_length=MAX_GAME_LENGTH,
        )
        super().__init__(_game_type(self.name), info, parameters)

    def new_initial_state(self) -> "NemesisState":
        return NemesisState(self)

    def state_of(self, position: Game) -> "NemesisState":
        """A state that plays on from a copy of the position. Its history and returns start here."""
        state = NemesisState(self)
        state.turns = Turns(position.clone(), self.dealer.options.shaped)
        return state

    def max_chance_nodes_in_history(self) -> int:
        return DIGITS

    def make_py_observer(self, kind: Any = None, parameters: Any = None) -> "Observer":
        if parameters or (
            kind and not (kind.public_info and kind.private_info.name == "SINGLE_PLAYER")
        ):
            raise ValueError("the only observer is of one seat's public and private knowledge")
        return Observer(self.definition.observation.size, bool(kind and kind.perfect_recall))


class NemesisState(pyspiel.State):  # type: ignore[misc]
    """A waiting seat keeps its last observation, and is paid when it is next asked.

    OpenSpiel makes a new state for every clone and every tensor, so making one deals nothing.
    """

    def __init__(self, game: NemesisGame) -> None:
        super().__init__(game)
        self.turns: Turns | None = None
        self.memories = [b""] * game.num_players()  # Digests of what each seat saw and chose.
        self._paid: dict[int, float] = {}
        self._returns = [0.0] * game.num_players()

    def current_player(self) -> Any:
        if self.turns is None:
            return pyspiel.PlayerId.CHANCE
        return pyspiel.PlayerId.TERMINAL if self.is_terminal() else self.turns.game.current_player

    def is_terminal(self) -> bool:
        return self.turns is not None and self.turns.game.is_over

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return OUTCOMES.copy()

    def _legal_actions(self, player: int) -> list[int]:
        return self.turns.game.legal_actions() if self.turns else []

    def _apply_action(self, action: int) -> None:
        if self.turns is None:
            self._deal([*self.history(), action])
            return
        seat = self.turns.game.current_player
        self._paid = self.turns.step(action)
        seen = b"%b%b%d" % (self.memories[seat], self.turns.seen[seat], action)
        self.memories[seat] = hashlib.blake2b(seen, digest_size=16).digest()
        for seat, reward in self._paid.items():
            self._returns[seat] += reward

    def _deal(self, digits: list[int]) -> None:
        if not 0 <= digits[-1] < BASE:
            raise ValueError(f"a chance outcome must be from 0 to {BASE - 1}, not {digits[-1]}")
        if len(digits) == DIGITS:
            game, seed = self.get_game(), sum(d * BASE**place for place, d in enumerate(digits))
            options, table = game.dealer.options, game.dealer.deal(seed, False)
            self.turns = Turns(Game(game.definition, options, table), options.shaped)

    def _action_to_string(self, player: int, action: int) -> str:
        if player == pyspiel.PlayerId.CHANCE:
            return f"seed:{action}"
        return str(self.get_game().definition.action_names[action])

    def rewards(self) -> list[float]:
        return [self._paid.get(seat, 0.0) for seat in range(len(self._returns))]

    def returns(self) -> list[float]:
        return self._returns.copy()

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> Any:
        """A world that fits the seat's knowledge. It keeps nothing of the other seats' pasts."""
        if self.turns is None:
            return self.get_game().new_initial_state()
        seed = int(sampler() * SEED_LIMIT) % SEED_LIMIT
        state = self.get_game().state_of(self.turns.game.determinize(seed, player))
        state.memories[player] = self.memories[player]
        state.turns.seen[player] = self.turns.seen[player]
        return state

    def __str__(self) -> str:
        if self.turns is None:
            return f"dealing: {self.history()}"
        return f"{self.turns.game!r} {self.turns.game.state().data.hex()}"


class Observer:
    """The strings are keys for tables and trees. For reading, there is `Game.view`."""

    def __init__(self, size: int, perfect_recall: bool) -> None:
        self._recalls = perfect_recall
        self.tensor: Any = None if perfect_recall else np.zeros(size, np.float32)
        self.dict = {} if perfect_recall else {"observation": self.tensor}

    def set_from(self, state: NemesisState, player: int) -> None:
        if not self._recalls:
            self.tensor[:] = state.turns.observe(player) if state.turns else 0

    def string_from(self, state: NemesisState, player: int) -> str:
        if state.turns is None:
            return f"seat {player}"
        memory = state.memories[player] if self._recalls else b""
        shown = memory + state.turns.observe(player).tobytes()
        return f"seat {player} {state.legal_actions(player)} {shown.hex()}"


def load_game(game: str = "lockdown", **options: Any) -> NemesisGame:
    """`pyspiel.load_game`, by our name for the game."""
    loaded: NemesisGame = pyspiel.load_game(f"nemesis_{game}", options)
    return loaded


for _name in GAMES:
    # OpenSpiel lets go of this only after Python has shut down, which a class survives.
    pyspiel.register_game(_game_type(_name), type("NemesisGame", (NemesisGame,), {"name": _name}))
