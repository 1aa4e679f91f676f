"""The PettingZoo AEC environment. It does its own checks, so it needs no wrappers."""

from typing import Any, cast

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from nemesis_env.core.errors import IllegalActionError
from nemesis_env.core.game import Game
from nemesis_env.core.options import one_of
from nemesis_env.envs.archive import Record
from nemesis_env.envs.host import (
    RENDER_FPS,
    RENDER_MODES,
    Host,
    NotStarted,
    Seeds,
    box,
    jupyter_svg,
)
from nemesis_env.envs.turns import Turns

Observation = dict[str, NDArray[Any]]


class NemesisEnv(AECEnv[str, Any, Any]):
    """Players who are knocked out stay in `agents`, and are terminated with everyone at the end.

    A waiting agent keeps its last observation, and is paid when it is next selected.
    """

    def __init__(
        self,
        game: str = "lockdown",
        *,
        render_mode: str | None = None,
        on_illegal: str = "raise",
        log: bool = False,
        record: Record = False,
        **options: Any,
    ) -> None:
        self._host = host = Host(game, render_mode, on_illegal, log, record, options)
        self.metadata = {
            "name": f"nemesis_{game}_v0",
            "render_modes": RENDER_MODES,
            "render_fps": RENDER_FPS,
            "is_parallelizable": False,
        }
        self.render_mode = render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(host.options.players)]
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self._no_rewards = dict.fromkeys(self.possible_agents, 0.0)
        actions = len(host.definition.action_names)
        self.action_spaces = {agent: spaces.Discrete(actions) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=box(host.definition.observation),
                action_mask=spaces.Box(0, 1, (actions,), np.int8),
            )
            for agent in self.possible_agents
        }
        self.state_space = box(host.definition.state)
        self.observation_slices = host.definition.observation.slices()
        self.game = cast(Game, NotStarted())
        # So that a loop begun before a reset gets as far as the error that says so.
        self.agents = self.possible_agents.copy()
        self.agent_selection = self.agents[0]
        self._seeds = Seeds(None)

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[self._known(agent)]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[self._known(agent)]

    def _known(self, agent: str) -> str:
        return agent if agent in self._seats else one_of("agent", agent, self._seats)

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """With a seed, deal the game that `new_game` deals; later resets follow from it."""
        position = self._host.position(options)
        deal = self._seeds.take(seed)
        self.game = game = position or self._host.deal(deal)
        if self._host.archive:
            game.record(self.possible_agents)
        self._turns = Turns(game, self._host.options.shaped)
        self.agents = self.possible_agents.copy()
        self._pay({})
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = self.terminations.copy()
        self.agent_selection = self.agents[game.current_player]
        self._report()
        if self.render_mode == "human":
            self.render()

    def observe(self, agent: str) -> Observation:
        seat = self._seats[self._known(agent)]
        mask = self.game.action_mask(seat)
        return {"observation": self._turns.observe(seat), "action_mask": mask}

    def step(self, action: Any) -> None:
        game = self.game
        if game.is_over:
            self._leave(action)
            return
        try:
            paid = self._turns.step(action)
        except IllegalActionError as error:
            self._host.refuse(game, error)
            paid = self._turns.pay()
        if paid or self._paid:
            self._pay(paid)
        self.agent_selection = self.possible_agents[game.current_player]
        if game.table.fate_changes != self._reported:
            self._report()
        if self.render_mode == "human":
            self.render()

    def _pay(self, paid: dict[int, float]) -> None:
        self._paid = paid
        self.rewards = rewards = self._no_rewards.copy()
        for seat in paid:
            rewards[self.possible_agents[seat]] = paid[seat]
        self._cumulative_rewards = rewards.copy()

    def _report(self) -> None:
        game = self.game
        self._reported = game.table.fate_changes
        self.infos = {agent: game.fate(seat)._asdict() for agent, seat in self._seats.items()}
        if game.is_over:
            self.terminations = dict.fromkeys(self.agents, True)
            self.agent_selection = self.agents[0]
            if self._host.archive:
                self._host.archive.keep(game)

    def _leave(self, action: Any) -> None:
        if not self.agents:
            raise IllegalActionError("the game is over and every agent has left; call reset()")
        if action is not None:
            raise IllegalActionError(
                f"the game is over, so the action must be None, not {action!r}"
            )
        self._was_dead_step(None)

    def state(self) -> NDArray[np.uint8]:
        return self.game.state()

    def render(self) -> str | NDArray[np.uint8] | None:
        """What the selected agent knows."""
        return self._host.render(self.game, self._seats[self.agent_selection])

    def close(self) -> None:
        self._host.close()

    def _repr_svg_(self) -> str | None:
        return jupyter_svg(self.game, self._seats[self.agent_selection])
