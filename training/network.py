"""The policy and value network, arranged for speed on a CPU."""

from functools import partial
from typing import Any

import numpy as np
import torch
from gymnasium import spaces
from numpy.typing import NDArray
from sb3_contrib.common.maskable.policies import MaskableActorCriticPolicy
from stable_baselines3.common.type_aliases import Schedule
from torch import Tensor, nn
from torch.nn import functional

from nemesis_env.bots.policy import Layer
from nemesis_env.bots.policy_network import VALUE_SCALE, forward, shapes
from nemesis_env.games import GAMES
from nemesis_training.distribution import LegalCategorical
from nemesis_training.optimizer import MuonAdam
from nemesis_training.sparse import sparse_product
from nemesis_training.tables import chance_from_bytes

CRITIC_WIDTH = 64


def compute_dtype(precision: str, device: torch.device) -> torch.dtype:
    """bfloat16 about doubles the speed on a processor that has it, and is very slow elsewhere."""
    if device.type == "cuda":
        native = torch.cuda.is_bf16_supported(including_emulation=False)
    else:
        native = any(torch.cpu.get_capabilities().get(name) for name in ("avx512_bf16", "amx_bf16"))
    halved = precision == "bfloat16" or (precision == "auto" and native)
    return torch.bfloat16 if halved else torch.float32


def _dense(layer: Any, dtype: torch.dtype, x: Tensor) -> Tensor:
    return functional.linear(x.to(dtype), layer.weight.to(dtype), layer.bias.to(dtype)).float()


class ByteLayer(nn.Module):
    """A linear layer on bytes, which it standardises against a `sample` of them.

    That about halves the decisions needed. A share of each value's upper bound is added to its
    variance, so that rare ones stay small.
    """

    mean: Tensor
    scale: Tensor

    def __init__(
        self, sample: NDArray[np.uint8], high: NDArray[np.uint8], width: int, dtype: torch.dtype
    ) -> None:
        super().__init__()
        self.dtype = dtype
        variance, mean = torch.var_mean(torch.tensor(sample, dtype=torch.float32), 0)
        self.register_buffer("mean", mean)
        self.register_buffer("scale", 0.4 * (variance + 0.05 * torch.tensor(high)).rsqrt())
        self.weight = nn.Parameter(torch.randn(len(high), width) * (2 / len(high)) ** 0.5)
        self.bias = nn.Parameter(torch.zeros(width))

    def folded(self) -> tuple[Tensor, Tensor]:
        """The weight and bias for raw bytes."""
        weight = self.weight * self.scale[:, None]
        return weight, self.bias - self.mean @ weight

    def forward(self, x: Tensor) -> Tensor:
        weight, bias = self.folded()
        if x.is_cpu and self.dtype == torch.float32:
            return sparse_product(x, weight) + bias
        return (x.to(self.dtype) @ weight.to(self.dtype)).float() + bias


class SelfPlayPolicy(MaskableActorCriticPolicy):
    """Unlike its parent, it must always be given `action_masks`, which are among its inputs.

    It takes an observation, followed by whatever the `critic` is told, which reaches a second
    value alone. `sample` is some states, with their masks.
    """

    action_dist: LegalCategorical

    def __init__(
        self,
        observation_space: spaces.Box[np.uint8],
        action_space: spaces.Discrete[Any],
        lr_schedule: Schedule,
        game: str,
        sample: tuple[NDArray[np.uint8], NDArray[np.uint8]],
        width: int,
        depth: int,
        critic: str,
        dtype: torch.dtype,
    ) -> None:
        super().__init__(observation_space, action_space, lr_schedule, [], ortho_init=False)
        del self.action_net, self.value_net  # The last layer holds both.
        layout, high, (states, masks) = GAMES[game].observation, observation_space.high, sample
        self.observed, self.targets, self.dtype = layout.size, layout.targets, dtype
        self.action_dist = LegalCategorical(int(action_space.n))
        inputs = np.hstack([states[:, : layout.size], masks])
        highs = np.hstack([high[: layout.size], np.ones_like(masks[0])])
        self.first = ByteLayer(inputs, highs, width, dtype)
        self.layers = nn.ModuleList(nn.Linear(*shape) for shape in shapes(game, width, depth)[1:])
        self.init_weights(self.layers[-1], gain=0.01)
        self.told = critic
        if critic == "state":
            secret = slice(layout.size, None)
            self.secrets = ByteLayer(states[:, secret], high[secret], CRITIC_WIDTH, dtype)
        if critic != "observation":
            self.critic = nn.Linear(width, CRITIC_WIDTH)
            self.insight = nn.Linear(CRITIC_WIDTH, 1)
            self.init_weights(self.insight, gain=0.01)
        hidden: list[Any] = [self.first, *self.layers[:-1]]
        self.optimizer = MuonAdam(self, [layer.weight for layer in hidden], lr_schedule(1))

    def assess(self, obs: Any, action_masks: Any) -> tuple[LegalCategorical, Tensor]:
        """A column of values from the observation, and then the critic's, if it knows more."""
        masks = torch.as_tensor(action_masks, dtype=torch.uint8, device=obs.device)
        first = self.first(torch.hstack([obs[:, : self.observed], masks.reshape(len(obs), -1)]))
        layers = [partial(_dense, layer, self.dtype) for layer in self.layers]
        logits, values, features = forward(first, obs, layers, self.targets, torch)
        values = values[:, None]
        if self.told != "observation":
            values = torch.hstack(
                [values, self._informed(obs[:, self.observed :], features, values)]
            )
        self.action_dist.proba_distribution(logits).apply_masking(action_masks)
        return self.action_dist, values

    def _informed(self, told: Tensor, features: Tensor, values: Tensor) -> Tensor:
        """It learns a correction: to the first value, or to the chance that a bot gives."""
        hidden = self.critic(features)
        if self.told == "state":
            start, hidden = values.detach(), hidden + self.secrets(told)
        else:
            start = chance_from_bytes(told)
        informed: Tensor = start + VALUE_SCALE * self.insight(hidden.relu())
        return informed

    def forward(
        self, obs: Tensor, deterministic: bool = False, action_masks: Any = None
    ) -> tuple[Tensor, Tensor, Tensor]:
        distribution, values = self.assess(obs, action_masks)
        actions = distribution.get_actions(deterministic)
        return actions, values[:, -1:], distribution.log_prob(actions)

    def evaluate_actions(
        self, obs: Tensor, actions: Tensor, action_masks: Any = None
    ) -> tuple[Tensor, Tensor, Tensor]:
        distribution, values = self.assess(obs, action_masks)
        return values[:, -1:], distribution.log_prob(actions), distribution.entropy()

    def get_distribution(self, obs: Any, action_masks: Any = None) -> LegalCategorical:
        return self.assess(obs, action_masks)[0]

    def export(self) -> list[Layer]:
        """The layers of a policy file."""
        later: list[Any] = list(self.layers)
        pairs = [self.first.folded(), *[(layer.weight.T, layer.bias) for layer in later]]
        return [Layer(weight.numpy(force=True), bias.numpy(force=True)) for weight, bias in pairs]
