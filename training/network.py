"""The policy and value network, arranged for speed on a CPU."""

from itertools import pairwise
from typing import Any, Self

import numpy as np
import torch
from gymnasium import spaces
from numpy.typing import NDArray
from sb3_contrib.common.maskable.distributions import MaskableCategoricalDistribution, MaybeMasks
from sb3_contrib.common.maskable.policies import MaskableActorCriticPolicy
from stable_baselines3.common.torch_layers import BaseFeaturesExtractor
from stable_baselines3.common.type_aliases import Schedule
from torch import Tensor, nn
from torch.nn import functional

from nemesis_env.bots.policy import Layer

IMPOSSIBLE = -1e30  # A logit. It is finite so that its share of the entropy is 0, not NaN.


def compute_dtype(precision: str) -> torch.dtype:
    """bfloat16 about doubles the speed on a processor that has it, and is very slow elsewhere."""
    native = any(torch.cpu.get_capabilities().get(name) for name in ("avx512_bf16", "amx_bf16"))
    halved = precision == "bfloat16" or (precision == "auto" and native)
    return torch.bfloat16 if halved else torch.float32


def _parameters(layer: nn.Module) -> tuple[Tensor, Tensor]:
    return layer.get_parameter("weight"), layer.get_parameter("bias")


def _dense(x: Tensor, weight: Tensor, bias: Tensor, dtype: torch.dtype) -> Tensor:
    return functional.linear(x.to(dtype), weight.to(dtype), bias.to(dtype))


class Trunk(BaseFeaturesExtractor):
    """ReLU layers that the policy and the value share.

    Inputs are standardised against a `sample` of observations, which about halves the decisions
    needed. A share of each value's upper bound is added to its variance, so rare ones stay small.
    """

    mean: Tensor
    scale: Tensor

    def __init__(
        self,
        space: spaces.Box[np.uint8],
        sample: NDArray[np.uint8],
        hidden: list[int],
        dtype: torch.dtype,
    ) -> None:
        super().__init__(space, hidden[-1])
        self.dtype = dtype
        variance, mean = torch.var_mean(torch.tensor(sample, dtype=torch.float32), 0)
        self.register_buffer("mean", mean)
        self.register_buffer("scale", 0.4 * (variance + 0.05 * torch.tensor(space.high)).rsqrt())
        self.layers = nn.ModuleList(
            nn.Linear(*sizes) for sizes in pairwise([space.shape[0], *hidden])
        )

    def weights(self) -> list[tuple[Tensor, Tensor]]:
        """Each layer's weight and bias. Standardising is folded into the first: it is cheaper."""
        (weight, bias), *rest = map(_parameters, self.layers)
        weight = weight * self.scale
        return [(weight, bias - weight @ self.mean), *rest]

    def forward(self, x: Tensor) -> Tensor:
        for weight, bias in self.weights():
            x = _dense(x, weight, bias, self.dtype).relu_()
        return x.float()


class LegalCategorical(MaskableCategoricalDistribution):
    """A softmax over the legal actions alone, which are about 4 among hundreds.

    Row i of `log_probs` belongs to the ids in row i of `legal`, which is padded with -1.
    """

    def proba_distribution(self, action_logits: Tensor) -> Self:
        self.logits = action_logits
        return self

    def apply_masking(self, masks: MaybeMasks) -> None:
        allowed = np.asarray(masks, np.bool_).reshape(self.logits.shape)
        rows, actions = np.divmod(np.flatnonzero(allowed), self.action_dim)
        counts = np.bincount(rows, minlength=len(allowed))
        if not counts.all():
            raise ValueError("an action mask allows no action")
        legal = np.full((len(allowed), counts.max()), -1)
        legal[rows, np.arange(len(rows)) - (counts.cumsum() - counts)[rows]] = actions
        self.legal = torch.from_numpy(legal)
        logits = self.logits.gather(1, self.legal.clamp(min=0)).float()
        self.log_probs = logits.masked_fill(self.legal < 0, IMPOSSIBLE).log_softmax(1)

    def log_prob(self, actions: Tensor) -> Tensor:
        return torch.where(self.legal == actions[:, None], self.log_probs, 0).sum(1)

    def entropy(self) -> Tensor:
        return -(self.log_probs.exp() * self.log_probs).sum(1)

    def sample(self) -> Tensor:
        gumbel = -(-torch.rand_like(self.log_probs).clamp(min=1e-10).log()).log()
        return self._best(self.log_probs + gumbel)

    def mode(self) -> Tensor:
        return self._best(self.log_probs)

    def _best(self, scores: Tensor) -> Tensor:
        return self.legal.gather(1, scores.argmax(1, keepdim=True)).squeeze(1)


class SelfPlayPolicy(MaskableActorCriticPolicy):
    """Unlike its parent, it must always be given `action_masks`."""

    features_extractor: Trunk

    def __init__(
        self,
        observation_space: spaces.Box[np.uint8],
        action_space: spaces.Discrete[Any],
        lr_schedule: Schedule,
        sample: NDArray[np.uint8],
        hidden: list[int],
        precision: str,
    ) -> None:
        dtype = compute_dtype(precision)
        super().__init__(
            observation_space,
            action_space,
            lr_schedule,
            net_arch=[],
            features_extractor_class=Trunk,
            features_extractor_kwargs={"sample": sample, "hidden": hidden, "dtype": dtype},
            optimizer_kwargs={"eps": 1e-5, "fused": True},
        )
        self.action_dist = LegalCategorical(int(action_space.n))

    def extract_features(self, obs: Any, features_extractor: Any = None) -> Tensor:
        # The parent would first copy the bytes to float32.
        return self.features_extractor.forward(obs)

    def _get_action_dist_from_latent(self, latent_pi: Tensor) -> Any:
        logits = _dense(latent_pi, *_parameters(self.action_net), self.features_extractor.dtype)
        return self.action_dist.proba_distribution(logits)

    def export(self) -> list[Layer]:
        """The layers of a policy file."""
        return [
            Layer(weight.numpy(force=True).T, bias.numpy(force=True))
            for weight, bias in [*self.features_extractor.weights(), _parameters(self.action_net)]
        ]
