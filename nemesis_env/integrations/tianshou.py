"""Tianshou: one seat at a time, since its multi-agent manager drops rewards paid off turn."""

from typing import Any

from gymnasium import spaces

from nemesis_env.envs.single_seat import SingleSeatEnv
from nemesis_env.integrations import needs

with needs("tianshou"):
    import torch
    from tianshou.utils.net.common import ActionReprNet


class NemesisTianshouEnv(SingleSeatEnv):
    """Observations are `{"obs", "mask"}`, the form that DQN reads.

    This is no wrapper, since Tianshou takes the spaces from beneath any wrappers.
    """

    def __init__(self, game: str = "lockdown", **options: Any) -> None:
        super().__init__(game, **options)
        mask = spaces.MultiBinary(spaces.flatdim(self.action_space))
        self.observation_space: Any = spaces.Dict(obs=self.observation_space, mask=mask)

    def _show(self) -> Any:
        return {"obs": super()._show(), "mask": self.game.action_mask(self.seat)}


class MaskedActor(ActionReprNet[Any]):
    """For PPO and its kin, which ignore the mask. `net` gives logits and a state, as `Net` does."""

    def __init__(self, net: torch.nn.Module) -> None:
        super().__init__()
        self.net = net

    def forward(self, obs: Any, state: Any = None, info: Any = None) -> tuple[torch.Tensor, Any]:
        logits, state = self.net(obs.obs, state=state, info=info)
        legal = torch.as_tensor(obs.mask, dtype=torch.bool, device=logits.device)
        return logits.masked_fill(~legal, torch.finfo(logits.dtype).min), state


class Critic(torch.nn.Module):
    """Hands `net`, such as an `MLP` with one output, the observation without its mask."""

    def __init__(self, net: torch.nn.Module) -> None:
        super().__init__()
        self.net = net

    def forward(self, obs: Any) -> Any:
        return self.net(obs.obs)
