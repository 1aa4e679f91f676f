"""The policy and value network, arranged for speed on a CPU."""

from itertools import pairwise
from typing import Any

import numpy as np
import torch
from gymnasium import spaces
from numpy.typing import NDArray
from sb3_contrib.common.maskable.policies import MaskableActorCriticPolicy
from stable_baselines3.common.torch_layers import BaseFeaturesExtractor
from stable_baselines3.common.type_aliases import Schedule
from torch import Tensor, nn
from torch.nn import functional

from nemesis_env.bots.policy import Layer, add_target_scores, outputs
from nemesis_env.games import GAMES
from nemesis_training.distribution import LegalCategorical
from nemesis_training.sparse import sparse_product

CRITIC_WIDTH = 64


def compute_dtype(precision: str, device: torch.device) -> torch.dtype:
    """bfloat16 about doubles the speed on a processor that has it, and is very slow elsewhere."""
    if device.type == "cuda":
        native = torch.cuda.is_bf16_supported(including_emulation=False)
    else:
        native = any(torch.cpu.get_capabilities().get(name) for name in ("avx512_bf16", "amx_bf16"))
    halved = precision == "bfloat16" or (precision == "auto" and native)
    return torch.bfloat16 if halved else torch.float32


def _dense(x: Tensor, layer: Any, dtype: torch.dtype) -> Tensor:
    return functional.linear(x.to(dtype), layer.weight.to(dtype), layer.bias.to(dtype))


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
        return torch.addmm(bias.to(self.dtype), x.to(self.dtype), weight.to(self.dtype))


class Trunk(BaseFeaturesExtractor):
    """ReLU layers that the policy and the value share. They see one seat's observation alone."""

    def __init__(
        self, space: spaces.Box[np.uint8], first: ByteLayer, hidden: list[int], dtype: torch.dtype
    ) -> None:
        super().__init__(space, hidden[-1])
        self.dtype = dtype
        self.first = first
        self.layers = nn.ModuleList(nn.Linear(*sizes) for sizes in pairwise(hidden))

    def forward(self, x: Tensor) -> Tensor:
        x = self.first(x[:, : len(self.first.mean)]).relu_()
        for layer in self.layers:
            x = _dense(x, layer, self.dtype).relu_()
        return x


class SelfPlayPolicy(MaskableActorCriticPolicy):
    """Unlike its parent, it must always be given `action_masks`.

    Its input is an observation, or a `state()`, whose secrets then reach the value alone.
    """

    features_extractor: Trunk
    action_dist: LegalCategorical

    def __init__(
        self,
        observation_space: spaces.Box[np.uint8],
        action_space: spaces.Discrete[Any],
        lr_schedule: Schedule,
        game: str,
        sample: NDArray[np.uint8],
        hidden: list[int],
        dtype: torch.dtype,
    ) -> None:
        layout, high = GAMES[game].observation, observation_space.high
        first = ByteLayer(sample[:, : layout.size], high[: layout.size], hidden[0], dtype)
        super().__init__(
            observation_space,
            action_space,
            lr_schedule,
            net_arch=[],
            features_extractor_class=Trunk,
            features_extractor_kwargs={"first": first, "hidden": hidden, "dtype": dtype},
        )
        self.observed, self.targets, self.dtype = layout.size, layout.targets, dtype
        self.action_dist = LegalCategorical(int(action_space.n))
        self.action_net = nn.Linear(hidden[-1], outputs(game))
        self.init_weights(self.action_net, gain=0.01)
        self.critic = nn.Linear(hidden[-1], CRITIC_WIDTH)
        self.value_net = nn.Linear(CRITIC_WIDTH, 1)
        self.secrets = None
        if len(high) > layout.size:
            secret = slice(layout.size, None)
            self.secrets = ByteLayer(sample[:, secret], high[secret], CRITIC_WIDTH, dtype)
        self.optimizer = torch.optim.Adam(self.parameters(), lr_schedule(1), eps=1e-5, fused=True)

    def _distribution(self, obs: Tensor, features: Tensor, masks: Any) -> LegalCategorical:
        last = _dense(features, self.action_net, self.dtype).float()
        self.action_dist.proba_distribution(add_target_scores(last, obs, self.targets))
        self.action_dist.apply_masking(masks)
        return self.action_dist

    def _values(self, obs: Tensor, features: Tensor) -> Tensor:
        hidden = _dense(features, self.critic, self.dtype)
        if self.secrets is not None:
            hidden = hidden + self.secrets(obs[:, self.observed :])
        values: Tensor = self.value_net(hidden.relu().float())
        return values

    def assess(self, obs: Any, action_masks: Any) -> tuple[LegalCategorical, Tensor]:
        features = self.features_extractor(obs)
        return self._distribution(obs, features, action_masks), self._values(obs, features)

    def forward(
        self, obs: Tensor, deterministic: bool = False, action_masks: Any = None
    ) -> tuple[Tensor, Tensor, Tensor]:
        distribution, values = self.assess(obs, action_masks)
        actions = distribution.get_actions(deterministic)
        return actions, values, distribution.log_prob(actions)

    def evaluate_actions(
        self, obs: Tensor, actions: Tensor, action_masks: Any = None
    ) -> tuple[Tensor, Tensor, Tensor]:
        distribution, values = self.assess(obs, action_masks)
        return values, distribution.log_prob(actions), distribution.entropy()

    def get_distribution(self, obs: Any, action_masks: Any = None) -> LegalCategorical:
        return self._distribution(obs, self.features_extractor(obs), action_masks)

    def predict_values(self, obs: Any) -> Tensor:
        return self._values(obs, self.features_extractor(obs))

    def export(self) -> list[Layer]:
        """The layers of a policy file."""
        later: list[Any] = [*self.features_extractor.layers, self.action_net]
        pairs = [self.features_extractor.first.folded(), *[(x.weight.T, x.bias) for x in later]]
        return [Layer(weight.numpy(force=True), bias.numpy(force=True)) for weight, bias in pairs]
