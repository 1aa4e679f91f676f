"""PettingZoo's parallel API, by its own conversion of a turn-based game."""

from typing import Any

from pettingzoo.utils.conversions import turn_based_aec_to_parallel_wrapper

from nemesis_env.envs.aec import NemesisEnv

ByAgent = dict[str, Any]


class ParallelNemesisEnv(turn_based_aec_to_parallel_wrapper[str, Any, Any]):
    """Only the action of `info["active_agent"]` is played.

    The conversion leaves that key out after a reset, and later overwrites it in dicts that it has
    already returned. Here every step has it, in dicts of its own.
    """

    def __init__(self, game: str = "lockdown", **options: Any) -> None:
        super().__init__(NemesisEnv(game, **options))

    def reset(self, seed: int | None = None, options: Any = None) -> tuple[ByAgent, ByAgent]:
        observations, infos = super().reset(seed, options)  # type: ignore[no-untyped-call]
        return observations, self._with_active_agent(infos)

    def step(self, actions: ByAgent) -> tuple[ByAgent, ByAgent, ByAgent, ByAgent, ByAgent]:
        result = super().step(actions)  # type: ignore[no-untyped-call]
        observations, rewards, terminations, truncations, infos = result
        return observations, rewards, terminations, truncations, self._with_active_agent(infos)

    def _with_active_agent(self, infos: ByAgent) -> ByAgent:
        active = self.aec_env.agent_selection if self.agents else ""
        return {agent: {**info, "active_agent": active} for agent, info in infos.items()}
