"""RLlib's new API stack: every seat an agent, and PPO with masks."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from gymnasium import spaces

from nemesis_env.envs.aec import NemesisEnv
from nemesis_env.integrations import needs

with needs("rllib"):
    import torch
    from ray.rllib.algorithms.ppo import PPOConfig
    from ray.rllib.algorithms.ppo.ppo_catalog import PPOCatalog
    from ray.rllib.algorithms.ppo.torch.default_ppo_torch_rl_module import DefaultPPOTorchRLModule
    from ray.rllib.core.columns import Columns
    from ray.rllib.core.rl_module.rl_module import RLModuleSpec
    from ray.rllib.env.multi_agent_env import MultiAgentEnv

POLICY = "shared"
ILLEGAL_LOGIT = -1e9  # Finite, so that PPO's KL term is too.

ByAgent = dict[Any, Any]


class NemesisMultiAgentEnv(MultiAgentEnv):
    """`config` holds the game's options. A step shows the next decider, and the last one all."""

    def __init__(self, config: Mapping[str, Any] | None = None) -> None:
        self.aec = aec = NemesisEnv(**(config or {}))
        self.agents, self.possible_agents = list(aec.possible_agents), list(aec.possible_agents)
        self.observation_spaces = {agent: aec.observation_space(agent) for agent in aec.agents}
        self.action_spaces = {agent: aec.action_space(agent) for agent in aec.agents}
        super().__init__()  # type: ignore[no-untyped-call]

    def reset(self, *, seed: int | None = None, options: Any = None) -> tuple[ByAgent, ByAgent]:
        self.aec.reset(seed, options)
        return self._show([self.aec.agent_selection])

    def step(  # type: ignore[override]
        self, action_dict: ByAgent
    ) -> tuple[ByAgent, ByAgent, ByAgent, ByAgent, ByAgent]:
        aec = self.aec
        aec.step(action_dict[aec.agent_selection])
        over = aec.game.is_over
        agents = aec.agents if over else [aec.agent_selection]
        observations, infos = self._show(agents)
        rewards = {agent: aec.rewards[agent] for agent in agents}
        terminations = dict.fromkeys([*agents, "__all__"], over)
        return observations, rewards, terminations, dict.fromkeys(terminations, False), infos

    def render(self) -> Any:
        return self.aec.render()

    def close(self) -> None:
        self.aec.close()

    def _show(self, agents: list[str]) -> tuple[ByAgent, ByAgent]:
        return (
            {agent: self.aec.observe(agent) for agent in agents},
            {agent: self.aec.infos[agent].copy() for agent in agents},
        )


class _Catalog(PPOCatalog):
    def __init__(self, observation_space: Any, action_space: Any, model_config_dict: Any) -> None:
        shape = observation_space["observation"].shape
        super().__init__(spaces.Box(0, 255, shape, np.float32), action_space, model_config_dict)


class MaskedPPOModule(DefaultPPOTorchRLModule):
    """RLlib's default network, as `model_config` shapes it, with illegal actions masked."""

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs | {"catalog_class": _Catalog})  # type: ignore[no-untyped-call]

    def _forward(self, batch: dict[str, Any], **kwargs: Any) -> dict[str, Any]:
        return _masked(super()._forward(_plain(batch), **kwargs), batch)

    def _forward_train(self, batch: dict[str, Any], **kwargs: Any) -> dict[str, Any]:
        return _masked(super()._forward_train(_plain(batch), **kwargs), batch)

    def compute_values(self, batch: dict[str, Any], embeddings: Any = None) -> Any:
        return super().compute_values(_plain(batch), embeddings)


def _plain(batch: dict[str, Any]) -> dict[str, Any]:
    return {**batch, Columns.OBS: batch[Columns.OBS]["observation"].float()}


def _masked(output: dict[str, Any], batch: dict[str, Any]) -> dict[str, Any]:
    legal = batch[Columns.OBS]["action_mask"].bool()
    logits = torch.where(legal, output[Columns.ACTION_DIST_INPUTS], ILLEGAL_LOGIT)
    return output | {Columns.ACTION_DIST_INPUTS: logits}


def self_play_config(game: str = "lockdown", **options: Any) -> PPOConfig:
    """PPO in which every seat trains the module named `POLICY`."""
    env_config = {"game": game, **options}
    NemesisMultiAgentEnv(env_config)  # So that a bad option is refused here, not on a worker.
    config = PPOConfig()  # type: ignore[no-untyped-call]
    # RLlib's start-up check plays an action without looking at the mask.
    config.environment(NemesisMultiAgentEnv, env_config=env_config, disable_env_checking=True)
    config.multi_agent(policies={POLICY}, policy_mapping_fn=lambda *_, **__: POLICY)
    config.rl_module(rl_module_spec=RLModuleSpec(MaskedPPOModule))
    return config
