"""PettingZoo's parallel API, by its own conversion of a turn-based game."""

from typing import Any

from pettingzoo.utils.conversions import turn_based_aec_to_parallel_wrapper

from nemesis_env.core.errors import IllegalActionError
from nemesis_env.envs.aec import NemesisEnv

ByAgent = dict[str, Any]


class ParallelNemesisEnv(turn_based_aec_to_parallel_wrapper[str, Any, Any]):
    """Only the action of the agent whose `info` has `deciding` set is played.

    That key replaces the conversion's `active_agent`, which tells every agent who is asked.
    """

    def __init__(self, game: str = "lockdown", **options: Any) -> None:
        super().__init__(NemesisEnv(game, **options))
        self.agents = self.possible_agents.copy()  # So that an early step says to reset.

    def reset(self, seed: int | None = None, options: Any = None) -> tuple[ByAgent, ByAgent]:
        observations, infos = super().reset(seed, options)  # type: ignore[no-untyped-call]
        return observations, self._own(infos)

    def step(self, actions: ByAgent) -> tuple[ByAgent, ByAgent, ByAgent, ByAgent, ByAgent]:
        decider = self.aec_env.agent_selection
        if self.agents and decider not in actions:
            raise IllegalActionError(f"{decider} is deciding, and has no entry in {actions!r}")
        result = super().step(actions)  # type: ignore[no-untyped-call]
        observations, rewards, terminations, truncations, infos = result
        return observations, rewards, terminations, truncations, self._own(infos)

    def _own(self, infos: ByAgent) -> ByAgent:
        decider = self.aec_env.agent_selection if self.agents else None
        for info in infos.values():
            info.pop("active_agent", None)
        return {agent: {**info, "deciding": agent == decider} for agent, info in infos.items()}
